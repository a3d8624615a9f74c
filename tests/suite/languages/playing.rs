//! The screen refuses any message that is too long for either platform, and a debug build one that lacks an argument.

use lewthwaite::{
    internals::{
        chat::{Action, CommandName, Platform, Setting, SettingsPage, TournamentAction},
        domain::ids::TournamentId,
        view::{Language, Word},
    },
    rules::Move,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{language, says, speaking};
use crate::{
    assert_has,
    conversations::puzzles::{MONDAY, puzzle},
    support::{
        games::{BLACK_WINS, long_game},
        world::World,
    },
};

fn in_words(slide: Move, language: Language) -> String {
    format!("/move {} {}", language.word(&Word::Direction(slide.direction())), slide.count())
}

fn long_name(number: usize) -> String {
    format!("{number} Wolfeschlegelsteinhausenbergerdorff the Third")
}

async fn act(world: &mut World, who: &str, action: Action) -> String {
    world.send(&world.pressed(who, &world.latest(), action)).await
}

#[tokio::test]
async fn a_whole_game_and_a_puzzle_are_played_in_each_language_s_own_words() {
    for (language, platform) in Language::all().zip([Platform::Telegram, Platform::Discord].into_iter().cycle()) {
        let mut world = speaking(language, platform).await;
        let options = [Word::Rules(puzzle(MONDAY).rules), Word::Side(Some(puzzle(MONDAY).position.turn()))];
        world.say("Ann", &format!("/challenge @Bob {}", options.map(|word| language.word(&word)).join(" "))).await;
        let mut seen = world.say("Bob", "/accept").await;
        for (slide, who) in BLACK_WINS.iter().zip(["Ann", "Bob"].into_iter().cycle()) {
            seen = world.say(who, &in_words(slide.parse().unwrap(), language)).await;
        }
        assert!(says(&seen, language, "result-stuck"), "{seen}");

        world.go_to_private_chat("Ann");
        world.say("Ann", "/puzzle").await;
        for &slide in puzzle(MONDAY).solution.iter().step_by(2) {
            seen = world.say("Ann", &in_words(slide, language)).await;
        }
        assert!(says(&seen, language, "puzzle-solved"), "{seen}");
    }
}

#[tokio::test]
async fn every_command_and_its_buttons_answer_in_each_language() {
    for language in Language::all() {
        let mut world = speaking(language, Platform::Discord).await;
        world.say("Ann", "/challenge").await;
        world.say("Admin", "/accept").await;
        world.play(["Ann", "Admin"], &BLACK_WINS).await;
        for name in CommandName::ALL {
            world.wait(60).await;
            assert_has!(world.say("Admin", &format!("/{}", name.word())).await, "(new");
            let page = world.latest();
            for action in page.actions() {
                assert_ne!(world.send(&world.pressed("Admin", &page, action.clone())).await, "", "{action:?}");
            }
        }
        assert!(!world.transcript.contains(['{', '}', '$']) && !says(&world.transcript, language, "fault"));
        assert_eq!(world.transcript.contains("to move"), language == Language::default());
    }
}

#[tokio::test]
async fn the_longest_screens_fit_in_each_language() {
    let game = long_game(199, &mut ChaCha8Rng::seed_from_u64(1));
    let mut world = World::discord().await;
    let names: Vec<_> = (0..64).map(long_name).collect();
    world.say(&names[0], "/challenge sandwich").await;
    world.say(&names[1], "/accept").await;
    for (slide, who) in game.moves().iter().zip(names[..2].iter().cycle()) {
        world.say(who, &format!("/move {slide}")).await;
        world.wait(1).await;
    }
    world.say(&names[1], "/resign").await;
    for who in &names[..17] {
        world.say(who, "/puzzle").await;
        world.press(who, "Solve").await;
        crate::conversations::puzzles::solve(&mut world, who, &puzzle(MONDAY), 0).await;
    }
    world.say("Admin", "/tournament swiss 7d").await;
    for who in &names[2..] {
        world.press_on(who, &world.message_with("Join"), "Join").await;
    }
    world.press_on("Admin", &world.message_with("Start"), "Start").await;
    world.wait(60).await;
    for (language, theme) in Language::all().flat_map(|language| ["text", "moon"].map(|theme| (language, theme))) {
        world.say("Admin", &format!("/settings {} {theme}", language.name())).await;
        for who in [&names[0], &names[2]] {
            world.say(who, "/settings").await;
            act(&mut world, who, Action::Set(Setting::OwnLanguage(Some(language.code().to_owned())))).await;
        }
        for command in ["/replay", "/review", "/puzzle", "/leaderboard", "/games", "/stats", "/rules", "/tournament"] {
            assert_has!(world.say(&names[0], command).await, "(new");
        }
        for action in [TournamentAction::OwnGames, TournamentAction::OwnBoard] {
            assert_has!(act(&mut world, &names[2], Action::Tournament(TournamentId(1), action)).await, "Wolfe");
        }
        world.wait(60).await;
    }
}

#[tokio::test]
async fn the_chooser_names_each_language_in_itself_on_one_page() {
    for (platform, widest) in [(Platform::Telegram, 3), (Platform::Discord, 4)] {
        let mut world = speaking(language("ar"), platform).await;
        for page in [SettingsPage::OwnLanguage, SettingsPage::Language] {
            let seen = act(&mut world, "Admin", Action::Settings(page)).await;
            assert!(
                Language::all()
                    .all(|each| each.name().chars().count() <= 10 && seen.contains(&format!("[{}]", each.name())))
            );
            assert!(world.latest().message.rows.iter().all(|row| row.len() <= widest), "{seen}");
        }
        world.press("Admin", "Português").await;
        assert_eq!(world.rows("SELECT language FROM spaces WHERE language IS NOT NULL").await, ["pt-BR"]);
    }
    let nearest = ["pt-PT", "es-419", "zh-hans", "zh-TW", "de_AT.UTF-8"].map(|tag| language(tag).code());
    assert_eq!(nearest, ["pt-BR", "es", "zh-Hans", "zh-Hans", "de"]);
}
