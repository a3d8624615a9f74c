//! The rule sets in which the side that cannot move wins.

use lewthwaite::{
    internals::{
        chat::{Action, Answer, DeepLink, Input, MessageId, Room, RoomKind},
        solver::Level,
    },
    rules::{Position, RuleSet, Side},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{games::BLACK_WINS, world::World},
};

const GOAL: &str = "Misère: whoever cannot move wins";

#[tokio::test]
async fn the_stuck_side_wins_and_every_board_on_the_way_says_so() {
    for mut world in [World::telegram().await, World::discord().await] {
        assert_has!(world.say("Ann", "/challenge classic misère @Bob").await, "classic-misere", GOAL);
        world.press("Bob", "Accept").await;
        for (slide, who) in BLACK_WINS.iter().zip(["Ann", "Bob"].iter().cycle()) {
            assert_has!(world.board(), GOAL);
            world.play([who, who], &[slide]).await;
        }
        assert_has!(world.board(), "Ann ⚪ won by having no move left");
        assert!(!world.transcript.contains("cannot move loses"));
        assert_has!(world.board(), "Fair match");
        assert_eq!(world.rows("SELECT rules, winner FROM games").await, ["classic-misere white"]);
        assert_has!(world.say("Ann", "/review").await, GOAL, "let Ann win");
        assert_has!(world.say("Ann", "/replay").await, "the stuck side wins");
        assert!((world.latest().message.attachment.unwrap().make_blocking)().unwrap().starts_with(b"GIF89a"));
        assert_has!(world.say("Ann", "/challenge misere").await, GOAL);
    }
}

#[tokio::test]
async fn the_word_stands_alone_or_beside_a_rule_set_wherever_rules_are_chosen() {
    let ways = [
        ("misere", "convoy"),
        ("MISÈRE", "convoy"),
        ("mise\u{300}re sandwich", "sandwich"),
        ("classic misere", "classic"),
        ("rules:sandwich-misère", "sandwich"),
        ("classic-misere misere", "classic"),
    ];
    for (words, sliding) in ways {
        let mut world = World::telegram().await;
        for command in ["/analyze", "/play", "/challenge", "/match", "/seek", "/tournament"] {
            world.go_to_group(&format!("-{}", command.len() + usize::from(command.as_bytes()[1]) * 100));
            let seen = world.say("Admin", &format!("{command} {words}")).await;
            assert_has!(seen, &format!("{sliding}-misere"), GOAL);
        }
        world.say("Admin", &format!("/settings {words}")).await;
        assert_has!(world.say("Bob", "/play").await, &format!("{sliding}-misere"));
    }
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/play classic misère fair").await, "no fair start", "or convoy-misere", "shuffle]");
    assert_has!(world.say("Ann", "/play classic misere sandwich").await, "“sandwich”");
}

#[tokio::test]
async fn inline_play_puts_the_misere_that_was_typed_first() {
    let ways = [
        ("mis", "convoy-misere"),
        ("Misère sand", "sandwich-misere"),
        ("classic-m", "classic-misere"),
        ("sand", "sandwich"),
    ];
    for (typed, first) in ways {
        let mut world = World::telegram().await;
        let query = world.event("Ann", Input::InlineQuery(typed.into()));
        let Answer::Offers(mut offered) = world.handle(&query).await.answers.remove(0) else { panic!("no offers") };
        assert_eq!((offered.offers.len(), offered.offers[0].id), (6, first));
        world.room = Room { kind: RoomKind::Inline, ..world.group("inline") };
        world.screen.inherit(world.room.clone(), MessageId("inline".into()), offered.offers.remove(0).message);
        world.press("Bob", "Accept").await;
        assert_eq!(world.game(1).await.play.rules().name(), first);
    }
}

#[test]
fn the_longest_name_fits_a_button_and_a_link() {
    let (rules, at) = (RuleSet::SandwichMisere, "wwww./wwwww/wwwbb/bbbbb/bbbbb b".parse::<Position>().unwrap());
    assert!(Action::Walk(rules, at, at, "right4".parse().unwrap()).fits() && Action::Analyze(rules, at, at).fits());
    let link = DeepLink::Play(rules, Position::CENTRE, Side::White, Level::Perfect).to_string();
    assert!(link.len() <= 64, "{link}");
}

#[tokio::test]
async fn values_say_who_has_won_and_when_a_win_is_out_of_reach() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/analyze misere").await, "With best play it is a draw.");
    assert_has!(
        world.say("Ann", "/analyze misere bbwwb/wbwbw/b.bww/wbwbw/bwbwb w").await,
        "cannot move, and so has won"
    );
    assert_has!(world.say("Ann", "/analyze sandwich misere").await, "Black 🌑 wins in 66 moves");
    world.say("Ann", "/analyze classic misere bw.bw/bwwwb/wbwbb/bwbww/wbwbb w").await;
    assert_has!(world.press("Ann", "➡").await, "White ⚪ wins: after any move here");
    let long = "bwbwb/wbwbw/bwwbw/wbw.b/bwbbw w";
    assert_has!(
        world.say("Ann", &format!("/analyze sandwich misere {long}")).await,
        "more than the game has left",
        "too many for one game"
    );
    world.say("Ann", &format!("/play perfect white sandwich misere {long}")).await;
    assert_has!(world.press("Ann", "Hint").await, "holds the draw", "Neither side can force a win");
}

#[tokio::test]
async fn beating_perfect_leads_to_misere() {
    for (words, is_offered) in [("perfect", true), ("hard", false), ("perfect classic misere", false)] {
        let mut world = World::discord().await;
        world.say("Ann", &format!("/play {words}")).await;
        let result = world.play_out(1, |_| Level::Perfect, &mut ChaCha8Rng::seed_from_u64(1)).await;
        assert_has!(result, "🏆 Ann");
        assert_eq!(result.contains("Try misère"), is_offered, "{result}");
    }
}
