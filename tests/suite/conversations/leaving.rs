//! Leaving never pays, and neither does removing your opponent.

use lewthwaite::{
    internals::{chat::Input, domain::HOUR},
    rules::Side,
};

use super::clubs::{begin, players};
use crate::{
    assert_has,
    support::{
        games::name_of,
        world::{World, user},
    },
};

async fn result(world: &World) -> String {
    world.rows("SELECT result, rated FROM matches ORDER BY id").await.remove(0)
}

/// Lets every clock run out, with `stays` moving whenever it is their turn.
async fn wait_out(world: &mut World, stays: &str) -> String {
    let mut seen = String::new();
    while let Some(game) = world.live_games().await.pop() {
        if name_of(&game, game.turn()) == stays {
            let slide = game.play.position().moves(game.play.rules()).next().unwrap();
            let room = world.app.store().read().await.unwrap().room(game.seat(game.turn()).room).await.unwrap();
            let mut event = world.move_event(&game, slide);
            event.room = room.unwrap().room;
            seen += &world.send(&event).await;
        }
        seen += &world.wait(HOUR).await;
    }
    seen
}

#[tokio::test]
async fn someone_who_is_behind_against_a_stranger_gains_nothing_when_a_friend_removes_them() {
    for has_private_chat in [false, true] {
        let mut world = World::telegram().await;
        if has_private_chat {
            world.go_to_private_chat("Eve");
            world.say("Eve", "/start").await;
        }
        let accept = world.ann().invite("Ann", "/match 1h").await;
        world.go_to_group("-1");
        world.say("Admin", "/rules").await;
        world.say("Eve", &accept).await;
        world.get_going().await;
        world.say("Eve", "/resign").await;
        assert_eq!(world.leave("Eve", Some("Admin")).await.contains("Eve ⚪ to move"), has_private_chat);
        wait_out(&mut world, "Ann").await;
        assert_eq!(result(&world).await, "first 1");
    }
}

#[tokio::test]
async fn removing_your_opponent_loses_the_match_if_you_are_behind_and_otherwise_voids_it() {
    for (first_loser, expected, said) in [
        (Some("Ann"), "second 1", "Ann 🌑 removed their opponent"),
        (Some("Bob"), "void 0", "this game is void"),
        (None, "void 0", "this game is void"),
    ] {
        let mut world = World::telegram().await;
        world.begin("/match 1h").await;
        world.get_going().await;
        if let Some(loser) = first_loser {
            world.say(loser, "/resign").await;
        }
        world.leave("Bob", Some("Ann")).await;
        assert_has!(wait_out(&mut world, "Ann").await, said);
        assert_eq!(result(&world).await, expected);
    }
}

#[tokio::test]
async fn leaving_before_a_warning_does_not_stop_the_clock() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1h").await;
    world.wait(120).await;
    world.leave("Bob", None).await;
    assert_has!(wait_out(&mut world, "Ann").await, "Bob 🌑 ran out of time");
}

#[tokio::test]
async fn a_tournament_does_not_wait_for_someone_who_has_left_nor_reward_their_remover() {
    for is_removed in [false, true] {
        let mut world = World::telegram().await;
        begin(&mut world, "knockout 7d", &players(4)).await;
        let game = world.live_games().await.remove(0);
        let [stays, leaves] = Side::ALL.map(|side| name_of(&game, side));
        world.leave(&leaves, is_removed.then_some(&stays)).await;
        assert_eq!(world.live_games().await.len(), 1);
        assert_eq!(result(&world).await, if is_removed { "void 0" } else { "first 0" });
        let other = name_of(&world.live_games().await[0], Side::White);
        for _ in 0..2 {
            world.say(&other, "/resign").await;
        }
        let finalists: Vec<_> =
            world.live_games().await.iter().flat_map(|game| Side::ALL.map(|side| name_of(game, side))).collect();
        assert_eq!(finalists.contains(&stays), !is_removed);
    }
}

#[tokio::test]
async fn someone_who_has_left_is_off_the_table_until_they_return() {
    let mut world = World::telegram().await;
    world.begin("/match").await;
    world.get_going().await;
    for _ in 0..2 {
        world.say("Bob", "/resign").await;
    }
    world.leave("Ann", None).await;
    let table = world.say("Bob", "/leaderboard").await;
    assert!(table.contains("1. Bob") && !table.contains("Ann"), "{table}");
    assert_has!(world.say("Ann", "/leaderboard").await, "1. Ann", "2. Bob");
    world.leave("Ann", Some("Admin")).await;
    world.send(&world.event("Admin", Input::MembersJoined(vec![user("Ann").id]))).await;
    assert_has!(world.say("Bob", "/leaderboard").await, "1. Ann", "2. Bob");
}
