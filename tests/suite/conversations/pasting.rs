//! `/analyze` reads whatever the bot has printed, and refuses the rest by name.

use lewthwaite::{
    internals::{
        app::pasted,
        chat::{Input, Message, MessageId, Platform, Room, RoomKind},
        domain::{
            games::{ChatGame, Ending, Player, RunningScore, Seat, Victory},
            ids::{AccountId, LinkKey, PersonId, RoomId},
            people::{Experience, Person},
            puzzles::{Attempt, Source, Wish},
            rooms::{Controls, Theme},
            time::Zone,
        },
        solver::{Puzzle, Tables, deal_shuffle},
        view::{
            Draft, Language, Playable, Style, Vocabulary,
            analysis::{self, Assumed, Root},
            board::{self, ClockFace, Viewpoint},
            puzzles::{self, Feedback, Surroundings},
            replay,
            review::{self, Reader},
        },
    },
    rules::{Game, Position, RuleSet, Side, Start},
};
use proptest::{prelude::*, sample::select};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{
        games::{BLACK_WINS, long_game},
        screen::grid,
        world::World,
    },
};

const NAMES: &[&str] = &["Ann", "Bob B", "Sam ⭐", "W_B 5", "A convoy fan", "➡️ Dee", "علي", "a/b"];

/// What a message can come to on its way through a clipboard.
const COPIES: [fn(&str) -> String; 8] = [
    |text| text.to_owned(),
    |text| text.replace('\n', " "),
    |text| text.replace('\n', ""),
    |text| text.replace('\n', " \r\n\r\n  "),
    |text| text.replace('\u{fe0f}', "").replace(' ', "\u{a0}"),
    |text| text.replace([' ', '\u{a0}'], ""),
    |text| text.chars().flat_map(|c| [Some(c), "⚪🌑🟧⭐⭕🔷".contains(c).then_some('\u{fe0f}')]).flatten().collect(),
    |text| {
        text.chars()
            .flat_map(|c| [Some(c), (c > '\u{2600}' && !"⬅⬆⬇➡\u{fe0f}".contains(c)).then_some(' ')])
            .flatten()
            .collect()
    },
];

/// As Telegram quotes it in a reply, with a board of buttons below the text.
fn printed(message: &Message) -> String {
    let squares = message.rows.iter().take(if message.is_tapped() { 5 } else { 0 });
    let squares = squares.map(|row| row.iter().map(|square| square.label.as_str()).collect::<String>());
    [message.plain()].into_iter().chain(squares).collect::<Vec<_>>().join("\n")
}

/// Each screen, with its position and whether it says whose move that is.
fn screens(rules: RuleSet, names: [&str; 2], random: &mut ChaCha8Rng) -> Vec<(Draft, Position, bool)> {
    let (table, room) =
        (Tables::shared().get_blocking(rules), Room::whole_chat(Platform::Telegram, RoomKind::Group, "-1"));
    let here = Viewpoint { id: RoomId(1), room: &room };
    let seat = |index: usize| {
        let person = Person {
            id: PersonId(index as i64),
            name: names[index].into(),
            account: Some(AccountId::new(index)),
            username: None,
        };
        Seat::new(Player::Person(person), here.id, 0)
    };
    let start = if random.random() { Position::CENTRE } else { deal_shuffle(table, random) };
    let mut game = ChatGame::new(here.id, Game::new(rules, start), (seat(0), Side::White), seat(1));
    let mut screens = Vec::new();
    for ply in 0..random.random_range(0..120) {
        let Some(slide) = game
            .play
            .position()
            .successors(rules)
            .filter(|(_, next)| ply > 90 || !next.is_stuck())
            .map(|(slide, _)| slide)
            .choose(random)
        else {
            break;
        };
        if game.is_live() {
            game.slide(slide, 0).unwrap();
        }
    }
    let position = game.play.position();
    // A board is worded differently for someone who knows the rule set.
    let experience = if random.random() { Experience::of(rules) } else { Experience::default() };
    (game.white.experience, game.black.experience) = (experience, experience);
    game.earlier_score = random.random::<bool>().then(RunningScore::default);
    if game.is_live() {
        screens.push((board::board(&game, None, ClockFace::Starting, Default::default(), here), position, true));
        screens.push((board::glimpse(&game), position, true));
        game.end(
            [
                Ending::Won(!game.turn(), Victory::Time),
                Ending::Won(Side::White, Victory::Resignation),
                Ending::Agreed,
                Ending::Aborted,
            ][random.random_range(0..4)],
        );
    }
    let is_said = matches!(game.ending, Some(Ending::Won(_, Victory::Stuck | Victory::Time)));
    let ply = random.random_range(0..=game.play.moves().len());
    let (at_ply, playable) = (game.play.positions()[ply], Playable { position, rules, last: None });
    let practice = Puzzle::practice(table, 3, random);
    let around = Surroundings {
        room: &room,
        rating: 1500,
        now: 0,
        zone: Zone::utc(),
        experience,
        crowd: Default::default(),
        has_schedule: false,
    };
    let attempt = Attempt::new(PersonId(0), Source::Practice(Wish::default()), practice.clone());
    let (day, yesterday) = (jiff::civil::date(2027, 1, 4), puzzles::Yesterday { streak: 3, solvers: Vec::new() });
    screens.extend([
        (board::board(&game, None, ClockFace::Starting, Default::default(), here), position, is_said),
        (replay::replay(&game, None), position, true),
        (
            review::review(&game, table, Some(ply), Reader::Own(None), review::Controls::First),
            at_ply,
            is_said || ply < game.play.moves().len(),
        ),
        (analysis::analysis(playable, Root::Position(start), Assumed::default(), table, &room), position, true),
        (puzzles::board(&attempt, Feedback::None, &around), practice.position, true),
        (puzzles::post(day, &practice, &yesterday, (&[], 0), (&room, LinkKey(1))), practice.position, true),
        (
            puzzles::past_solution(day, &practice, LinkKey(1), 1),
            practice.position.play(rules, practice.solution[0]).unwrap(),
            true,
        ),
    ]);
    screens
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::seeded(12) })]

    #[test]
    fn every_board_and_list_of_moves_is_read_back(seed: u64, rules in select(RuleSet::all_with_misere().collect::<Vec<_>>()), names in [select(NAMES), select(NAMES)]) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for (draft, position, is_turn_said) in screens(rules, names, &mut random) {
            for (language, theme) in Language::all().flat_map(|language| Theme::ALL.map(|theme| (language, theme))) {
                let controls = if theme != Theme::Text && random.random() { Controls::Tap } else { Controls::Arrows };
                let text = printed(&Style { theme, controls, ..Style::plain(language) }.finish(draft.clone()));
                for copy in COPIES.iter().choose_multiple(&mut random, 3).into_iter().map(|copy| copy(&text)) {
                    let reading = pasted::read(&copy, RuleSet::Classic, None, Vocabulary::of(language)).unwrap_or_else(|_| panic!("unread:\n{copy}"));
                    let Some(Start::At(start)) = reading.start else { panic!("no start:\n{copy}") };
                    let read = reading.end.map_or(start, |(_, end)| end);
                    prop_assert_eq!((grid(read), reading.rules, reading.assumed.turn), (grid(position), rules, !is_turn_said), "{}", copy);
                    prop_assert!(read == position || !is_turn_said, "{}", copy);
                }
            }
        }
    }
}

#[tokio::test]
async fn it_says_what_it_assumed_with_a_button_for_each() {
    let mut world = World::discord().await;
    let board = grid(Position::CENTRE).replace('⚪', ":white_circle:");
    assert_has!(world.say("Ann", &format!("/analyze {board}")).await, "assumed that White ⚪ moves", "assumed classic");
    let first = world.latest();
    assert_has!(world.press("Ann", "Black 🌑 to move").await, "bwbwb/wbwbw/bw.wb/wbwbw/bwbwb b");
    world.press_on("Ann", &first, "Other rules").await;
    assert_has!(world.press("Ann", "sandwich-misere").await, "Analysis · sandwich-misere");
    let given = world.say("Ann", &format!("/analyze convoy {board} black")).await;
    assert!(given.contains("convoy") && given.contains("bwbwb b") && !given.contains("assumed"), "{given}");
}

#[tokio::test]
async fn a_start_takes_moves_in_any_form_up_to_a_whole_game() {
    let mut world = World::telegram().await;
    for moves in ["up up left", "1. ⬆️ ⬆️ 2. ⬅️", "1\\. ⬆️ ⬆️ 2. ⬅️", "↑↑←", "arriba, amunt, l", "c2 c1 d1"]
    {
        assert_has!(
            world.say("Ann", &format!("/analyze centre {moves}")).await,
            "As text: bwbwb/wbwbw/bwwwb/wbbbw/bww.b b"
        );
    }
    let game = long_game(199, &mut ChaCha8Rng::seed_from_u64(1));
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    assert_has!(
        world.say("Ann", &format!("/analyze centre {}", moves.join(" "))).await,
        "assumed sandwich",
        game.position().to_string()
    );
    world.begin("/challenge").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    let replay = world.say("Ann", "/replay").await;
    assert_has!(replay, "· classic\nStart: bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w.\n1.");
    assert_has!(
        world.say("Ann", &format!("/analyze {}", world.latest().message.plain())).await,
        "White ⚪ cannot move"
    );
}

#[tokio::test]
async fn what_it_cannot_read_is_refused_by_name_and_never_becomes_the_opening() {
    let (mut world, board) = (World::telegram().await, grid(Position::CENTRE));
    for (text, reason) in [
        (board.replacen('⚪', "", 1), "I count 24"),
        (board.replacen('⚪', "🌑", 1), "12 counters of each colour"),
        (board.replacen('🟧', "❓", 1), "not a whole board"),
        (board.replace('⚪', "🔴").replace('🌑', "🟣"), "can't find a board"),
        ("Ann ⚪ vs Bob 🌑 · classic\nAnn slid ⬆️. Bob 🌑 to move".into(), "can't find a board"),
        ("⬆️ ⬆️".into(), "need the start"),
        ("shuffle up".into(), "need the start"),
        ("centre up banana left".into(), "“banana”"),
        ("centre up 7".into(), "“7”"),
        ("classic centre up down".into(), "Move 2 of that list, ⬇️, is not possible in classic"),
        ("c2".into(), "white square"),
        ("bwbwb/wbwbw/bw.wb/wbwbw w".into(), "it needs 5 rows"),
        ("banana bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w".into(), "“banana”"),
        ("x · classic\nStart: bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w.\n1. ⬆️ oops 2. ⬅️".into(), "“oops”"),
        (format!("{board} up lefft"), "“lefft”"),
        ("⚪🌑⚪🌑".into(), "can't find a board"),
        ("up ".repeat(2000), "4000 characters"),
    ] {
        let seen = world.say("Ann", &format!("/analyze {text}")).await;
        assert!(seen.contains(reason) && !seen.contains("Analysis"), "{text}: {seen}");
    }
}

#[tokio::test]
async fn it_reads_the_board_that_it_replies_to_or_one_pasted_alone_in_private() {
    let mut world = World::telegram().await;
    world.begin("/challenge convoy").await;
    world.press("Ann", "⬆").await;
    for (replied, quoted, expected) in [
        (world.latest().id, "", "convoy\n"),
        (world.latest().id, "", "bwbwb/wbwbw/bwwwb/wb.bw/bwbwb b"),
        (MessageId("other".into()), "hello", "can't find a board in the message"),
    ] {
        let mut command = world.command("/analyze");
        (command.reply_to, command.quoted) = (Some((replied, None)), Some(quoted.into()));
        assert_has!(world.send(&world.event("Cy", Input::Command(command))).await, expected);
    }
    world.go_to_private_chat("Cy");
    assert_has!(world.send(&world.event("Cy", Input::Unknown(grid(Position::CENTRE)))).await, "Analysis");
}

#[tokio::test]
async fn what_is_typed_beside_a_message_counts() {
    let (mut world, board) = (World::telegram().await, grid(Position::CENTRE));
    let (message, moved) = (format!("Ann ⚪ vs Bob 🌑 · classic\n{board}\nAnn ⚪ to move."), "bwwwb/wbbbw/bww.b b");
    for (text, expected) in [
        (format!("{message} up up left"), moved),
        (format!("Start: {}. 1. up up 2. left", Position::CENTRE), moved),
        (format!("Start: {}. 1. ⬆️ ⬆️ left", Position::CENTRE), moved),
        (format!("sandwich misere {message}"), "Analysis · sandwich-misere"),
        (format!("{message} convoy"), "Analysis · convoy"),
        ("black".into(), "bw.wb/wbwbw/bwbwb b"),
    ] {
        assert_has!(world.say("Ann", &format!("/analyze {text}")).await, expected);
    }
}
