//! Climbing the ladder.

use lewthwaite::{
    internals::{
        chat::{Action, BoardAction},
        domain::{DAY, games::ChatGame},
        solver::{Level, Tables},
    },
    rules::Side,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::privacy::erase;
use crate::{assert_has, support::world::World};

async fn current(world: &World) -> ChatGame {
    world.live_games().await.into_iter().find(|game| game.rung().is_some()).unwrap()
}

async fn win(world: &mut World) -> String {
    world.wait(60).await;
    world.play_out(current(world).await.id.0, |_| Level::Perfect, &mut ChaCha8Rng::seed_from_u64(1)).await
}

/// Plays the worst move at every turn.
async fn lose(world: &mut World) -> String {
    let (id, mut seen) = (current(world).await.id.0, String::new());
    while let Some(game) = Some(world.game(id).await).filter(ChatGame::is_live) {
        let moves = Tables::shared().get_blocking(game.play.rules()).move_values(game.play.position());
        let (worst, _) = moves.into_iter().min_by_key(|&(_, value)| value).unwrap();
        seen = world.send(&world.move_event(&game, worst)).await;
    }
    seen
}

#[tokio::test]
async fn a_newcomer_plays_in_one_tap_wins_a_rung_and_loses_it() {
    let mut world = World::telegram().await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/start").await;
    let buttons: Vec<_> = world.latest().message.rows.concat();
    assert!(buttons.len() <= 5 && buttons[0].label.contains("Play now"));
    world.press("Ann", "Play now").await;
    win(&mut world).await;
    world.press("Ann", "Next rung").await;
    lose(&mut world).await;
    world.press("Ann", "where the win slipped").await;
    world.press("Ann", "Try again").await;
    world.say("Ann", "/stats").await;
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn every_rung_can_be_won_each_new_rule_is_explained_once_and_the_top_is_celebrated() {
    let mut world = World::discord().await;
    let (mut board, mut explained) = (world.say("Ann", "/ladder").await, Vec::new());
    for rung in 1..=20 {
        let game = current(&world).await;
        assert_has!(board, format!("Rung {rung} · Ann ⚪ vs Computer 🌑 · {}", game.play.rules()));
        assert!(game.turn() == Side::White && game.clock.is_none());
        explained.extend(board.contains("tap a green counter").then_some(rung));
        let result = win(&mut world).await;
        if rung < 20 {
            assert_has!(result, format!("Up to rung {} of 20: a new best", rung + 1));
            board = world.press("Ann", "Next rung").await;
        }
    }
    assert_eq!(explained, [1, 5, 10, 17, 18, 20]);
    assert_has!(world.board(), "reached the top of the ladder");
    assert_has!(world.press("Ann", "Share").await, "I climbed all 20 rungs", "/ladder");
    assert_has!(world.press("Ann", "Play now").await, "Rung 20");
    assert_has!(world.say("Ann", "/resign").await, "Down to rung 19");
    assert_has!(world.say("Ann", "/stats").await, "rung 19 (best 20 👑)");
    world.press("Ann", "Try again").await;
    assert_has!(win(&mut world).await, "Up to rung 20 of 20.");
}

#[tokio::test]
async fn any_end_but_a_win_costs_a_rung() {
    let mut world = World::telegram().await;
    world.say("Admin", "/start").await;
    world.rows("UPDATE people SET rung = 4, best_rung = 4").await;
    world.say("Admin", "/ladder").await;
    assert_has!(world.say("Admin", "/resign").await, "Down to rung 3");
    world.say("Admin", "/ladder").await;
    world.say("Admin", "/abort").await;
    assert_has!(world.transcript, "Down to rung 2");
    world.say("Admin", "/ladder").await;
    assert_has!(world.wait(31 * DAY).await, "Down to rung 1");
    assert_has!(world.say("Admin", "/stats").await, "rung 1 (best 4)");
}

#[tokio::test]
async fn a_game_that_is_begun_follows_its_climber_and_survives_a_restart() {
    let mut world = World::telegram().await;
    world.say("Ann", "/ladder").await;
    let (begun, group) = (current(&world).await, world.room.clone());
    world.restart_after(60).await;
    for chat in ["-2", "-1", "-2"] {
        world.go_to_group(chat);
        assert_has!(world.say("Ann", "/ladder").await, "Rung 1");
        assert_eq!(current(&world).await.play, begun.play);
    }
    assert!(world.screen.messages_in(&group).is_empty());
    assert_has!(win(&mut world).await, "Up to rung 2");
    assert_eq!(world.rows("SELECT count(*) FROM games").await, ["1"]);
}

#[tokio::test]
async fn the_solver_gives_no_help_until_the_game_is_over() {
    let mut world = World::discord().await;
    world.say("Ann", "/ladder").await;
    let (game, board) = (current(&world).await, world.latest());
    assert!(["Hint", "Undo", "Analyze"].iter().all(|label| board.button(label).is_none()));
    for action in [BoardAction::Hint, BoardAction::Undo] {
        let forged = world.pressed("Ann", &board, Action::Board(game.id, game.revision, action));
        assert_has!(world.send(&forged).await, "no hints or undo");
    }
    assert_has!(world.say("Ann", "/hint").await, "no hints or undo");
    let (start, rules) = (game.play.start(), game.play.rules());
    assert_has!(world.say("Bob", &format!("/analyze {start}")).await, "from a game on the ladder");
    world.go_to_private_chat("Ann");
    for position in start.successors(rules).map(|(_, next)| next).filter(|next| !next.is_stuck()).chain([start]) {
        for command in ["/analyze", "/play perfect", "/puzzle classic"] {
            assert_has!(world.say("Ann", &format!("{command} {position}")).await, "from a game on the ladder");
        }
    }
    world.say("Ann", "/ladder").await;
    world.say("Ann", "/resign").await;
    assert_has!(world.say("Ann", &format!("/analyze {start}")).await, "White ⚪ wins");
}

#[tokio::test]
async fn a_best_rung_is_listed_in_each_chat_that_its_climber_has_used() {
    let mut world = World::telegram().await;
    world.say("Ann", "/rules").await;
    for who in ["Ann", "Bob", "Cy"] {
        world.go_to_private_chat(who);
        world.say(who, "/ladder").await;
        win(&mut world).await;
    }
    world.go_to_group("-1");
    world.say("Bob", "/leaderboard").await;
    assert_has!(world.latest().text(), "Ladder · All time\n1. Ann · rung 2\n1. Bob · rung 2\n[");
    world.press("Bob", "Matches").await;
    world.press("Bob", "This week").await;
    world.leave("Ann", None).await;
    assert_has!(world.press("Bob", "Ladder").await, "Ladder · All time\n1. Bob · rung 2\n[");
}

#[tokio::test]
async fn a_quiet_group_sees_none_of_it_and_a_barred_member_cannot_begin() {
    let mut world = World::telegram().await;
    world.say("Admin", "/settings quiet").await;
    world.say("Admin", "/bar @Bob").await;
    assert_has!(world.say("Bob", "/ladder").await, "barred you");
    assert!(!world.say("Ann", "/ladder").await.contains("Rung"));
    assert_has!(world.press("Ann", "Open private chat").await, "Rung 1");

    let mut world = World::discord().await;
    world.say("Admin", "/settings quiet").await;
    world.say("Ann", "/ladder").await;
    let board = world.message_with("Resign");
    assert!(world.screen.state().ephemeral.contains_key(&board.id));
}

#[tokio::test]
async fn a_climb_is_exported_and_erased() {
    let mut world = World::discord().await;
    world.say("Ann", "/ladder").await;
    win(&mut world).await;
    world.press("Ann", "Next rung").await;
    world.say("Ann", "/privacy").await;
    world.press("Ann", "Export").await;
    let export: serde_json::Value =
        serde_json::from_slice(&(world.latest().message.attachment.unwrap().make_blocking)().unwrap()).unwrap();
    assert_eq!([&export["profile"][0]["best_rung"], &export["games"][1]["rung"]], [2, 2]);
    assert_eq!(export["chats_used"][0]["chat"], "-1");
    erase(&mut world, "Ann").await;
    let left = "SELECT count(*) FROM members UNION ALL SELECT count(*) FROM scores
        UNION ALL SELECT count(*) FROM people WHERE rung > 1 OR best_rung OR experience";
    assert_eq!(world.rows(left).await, ["0"; 3]);
    assert_has!(world.say("Ann", "/ladder").await, "Rung 1");
}
