//! Games whose boards are in more than one room.

use lewthwaite::internals::{
    app::Fate,
    chat::{Action, Platform},
    delivery::SendError,
    domain::{DAY, HOUR, MINUTE, ids::GameId},
    platform::telegram,
};

use super::tournaments;
use crate::{
    assert_has,
    support::{
        screen::refused_by_room,
        world::{Setup, World},
    },
};

async fn go_private(world: &mut World, who: &str) -> String {
    world.go_to_group("-1");
    world.press(who, "Play in private").await
}

#[tokio::test]
async fn both_seats_leave_the_group_whose_board_then_follows_when_it_can() {
    let mut world = World::new(Setup { pace: telegram::PACE, ..Setup::default() }).await;
    world.begin("/challenge").await;
    assert_has!(go_private(&mut world, "Cy").await, "not in this game");
    go_private(&mut world, "Ann").await;
    go_private(&mut world, "Bob").await;
    assert_eq!(world.ann().press("Ann", "⬆").await.matches("Ann slid").count(), 2);
    assert_has!(world.wait(8).await, "Ann slid ⬆️. Bob 🌑 to move. This game is being played in private");
    world.go_to_group("-1");
    assert_has!(world.press("Cy", "Play here").await, "not in this game");
    world.press("Bob", "Play here").await;
    assert_has!(world.board(), "Bob 🌑 to move: tap");
    world.flush().await;
    world.go_to_private_chat("Bob");
    assert!(world.messages().is_empty());
}

#[tokio::test]
async fn each_board_is_in_its_own_rooms_language_and_theme() {
    let mut world = World::both().await;
    world.ann().say("Ann", "/settings español beach").await;
    let seen = world.begin_apart("/challenge").await;
    assert_has!(seen, "Ann 🟡", "🟫", "Waiting for Ann ⚪ to move");
    assert_eq!(seen.matches("Resign").count(), 1);
}

#[tokio::test]
async fn undo_resigning_and_a_rematch_work_across_rooms() {
    let mut world = World::both().await;
    world.begin_apart("/challenge").await;
    world.ann().press("Ann", "⬆").await;
    assert_eq!(world.say("Ann", "/undo").await.matches("Accept undo").count(), 1);
    world.bob().press("Bob", "Accept undo").await;
    assert_has!(world.ann().board(), "Ann ⚪ to move");
    assert_eq!(world.press("Ann", "Resign").await.matches("really give up").count(), 1);
    world.press("Ann", "Confirm").await;
    assert_has!(world.bob().board(), "Ann ⚪ resigned");
    world.press("Bob", "Rematch").await;
    assert_has!(world.ann().take_new().concat(), "Bob challenged Ann");
    world.press("Ann", "Decline").await;
    assert_has!(world.bob().latest().text(), "was declined");
    assert_has!(world.press("Bob", "Rematch").await, "once already");
    world.ann().press("Ann", "Rematch").await;
    world.bob().say("Bob", "/accept").await;
    assert_has!(world.ann().board(), "Bob ⚪ 1–0 Ann 🌑");
    assert!(!world.transcript.contains("pings"));
}

#[tokio::test]
async fn a_match_counts_where_it_began_and_only_admins_there_can_abort_it() {
    let mut world = World::telegram().await;
    world.begin("/match").await;
    go_private(&mut world, "Bob").await;
    assert_has!(world.say("Bob", "/abort").await, "did not begin in this chat");
    assert_has!(
        world.send(&world.pressed("Bob", &world.latest(), Action::Abort(GameId(1)))).await,
        "did not begin in this chat"
    );
    world.get_going().await;
    world.say("Bob", "/resign").await;
    assert_has!(world.board(), "game 2 of 2");
    world.say("Bob", "/resign").await;
    assert_has!(world.say("Bob", "/stats").await, "Open rating, from matches across chats: 1500");
    world.go_to_group("-1");
    assert_has!(world.say("Bob", "/leaderboard").await, "1. Ann · 1662");
}

#[tokio::test]
async fn a_clock_starts_with_the_movers_own_board_and_stops_with_their_platform() {
    let mut world = World::both().await;
    world.begin_apart("/challenge 5m").await;
    world.set_down(Platform::Discord, true).await;
    world.ann().press("Ann", "⬆").await;
    world.wait(HOUR).await;
    world.set_down(Platform::Discord, false).await;
    assert_has!(world.wait(0).await, "it's your move", "Deadline: 13:05:00 UTC");
    world.wait(2 * MINUTE).await;
    world.set_down(Platform::Discord, true).await;
    world.wait(HOUR).await;
    world.set_down(Platform::Discord, false).await;
    // The other platform's outage is nothing to the mover.
    world.set_down(Platform::Telegram, true).await;
    world.wait(0).await;
    assert!(!world.wait(5 * MINUTE - 1).await.contains("out of time"));
    assert_has!(world.wait(1).await, "Bob 🌑 ran out of time");
}

#[tokio::test]
async fn a_seat_whose_chat_blocks_the_bot_goes_home_with_the_time_that_it_had() {
    for is_announced in [true, false] {
        let mut world = World::telegram().await;
        world.begin("/challenge 5m").await;
        go_private(&mut world, "Bob").await;
        if is_announced {
            world.go_to_group("-1");
            world.press("Ann", "⬆").await;
            world.wait(30).await;
            world.go_to_private_chat("Bob");
            world.screen.state().broken_channels.insert("-1".into(), SendError::Unreachable("down".into()));
            world.block("Bob").await;
            world.wait(HOUR - 30).await;
            world.screen.state().broken_channels.remove("-1");
            assert_has!(world.wait(30).await, "Bob 🌑 to move: tap", "Deadline: 13:05:00 UTC");
        } else {
            world.screen.state().broken_channels.insert("id of Bob".into(), refused_by_room(Fate::SpaceGone));
            world.go_to_group("-1");
            assert_has!(world.press("Ann", "⬆").await, "Bob 🌑 to move: tap", "Deadline: 12:05:00 UTC");
        }
        world.go_to_group("-1");
        assert_has!(world.press("Bob", "⬆").await, "Bob slid");
    }
}

#[tokio::test]
async fn with_no_home_the_clock_waits_and_the_opponent_sees_why() {
    let mut world = World::both().await;
    world.begin_apart("/challenge black 5m").await;
    world.bob().press("Bob", "⬆").await;
    world.ann().block("Ann").await;
    world.wait(DAY).await;
    assert_has!(world.bob().board(), "I cannot reach Ann");
    world.ann().unblock("Ann").await;
    assert_has!(world.board(), "Ann 🌑 to move", "Deadline: 12:05:00 UTC");
    assert!(!world.bob().board().contains("cannot reach"));
}

#[tokio::test]
async fn a_game_goes_on_elsewhere_after_its_group_removes_the_bot_and_is_pruned_once_over() {
    let mut world = World::telegram().await;
    world.go_to_private_chat("Bob");
    world.say("Bob", "/start").await;
    world.go_to_group("-1");
    world.begin("/challenge 7d").await;
    go_private(&mut world, "Ann").await;
    world.go_to_group("-1");
    world.block("Admin").await;
    for (who, word) in ["Ann", "Bob"].into_iter().cycle().zip(crate::support::games::BLACK_WINS) {
        world.wait(6 * DAY).await;
        world.prune().await;
        world.go_to_private_chat(who);
        assert_has!(world.say(who, &format!("/move {word}")).await, format!("{who} slid"));
    }
    world.prune().await;
    assert_eq!(
        world.rows("SELECT count(*) FROM games UNION ALL SELECT count(*) FROM rooms WHERE kind = 'group'").await,
        ["0", "0"]
    );
}

#[tokio::test]
async fn a_tournament_seats_in_private_those_who_have_opened_a_chat_and_not_turned_that_off() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/tournament 5m").await, "quicker in a private chat");
    for who in ["Ann", "Bob", "Cy"] {
        assert_has!(go_private(&mut world, who).await, "will come to this chat");
        world.take_new();
    }
    world.press("Cy", "Tournaments in the group").await;
    world.go_to_group("-1");
    let opening = tournaments::begin(&mut world, &["Ann", "Bob", "Cy", "Dee"]).await + &world.wait(1).await;
    assert!(opening.contains("pings Dee") && !opening.contains("pings Ann"), "{opening}");
    for (who, words) in [("Ann", "game 1 of 2"), ("Bob", "game 1 of 2"), ("Cy", "has begun")] {
        world.go_to_private_chat(who);
        let new = world.take_new();
        assert!(new.len() == 1 && new[0].contains(words), "{who}: {new:?}");
    }
    while !world.live_games().await.is_empty() {
        world.wait(5 * MINUTE).await;
    }
    world.go_to_group("-1");
    assert!(world.take_new().concat().contains("No title"));
}

#[tokio::test]
async fn two_lost_seats_do_not_keep_redrawing_each_others_boards() {
    let mut world = World::new(Setup { pace: telegram::PACE, ..Setup::default() }).await;
    let accept = world.ann().invite("Ann", "/challenge").await;
    world.visit(Platform::Telegram, "Bob").say("Bob", &accept).await;
    world.ann().press("Ann", "⬆").await;
    world.block("Ann").await;
    world.visit(Platform::Telegram, "Bob").block("Bob").await;
    let before = world.screen.state().requests.len();
    for _ in 0..10 {
        world.wait(10).await;
    }
    assert_eq!(world.screen.state().requests.len(), before);
}

#[tokio::test]
async fn blocking_the_bot_is_no_way_out_of_a_match_with_a_stranger() {
    for unblocks in [false, true] {
        let mut world = World::both().await;
        world.begin_apart("/match classic centre 5m").await;
        world.get_going().await;
        world.ann().say("Ann", "/resign").await;
        world.bob().press("Bob", "⬆").await;
        world.ann().block("Ann").await;
        world.wait(DAY).await;
        if unblocks {
            world.unblock("Ann").await;
            world.wait(0).await;
            world.block("Ann").await;
        }
        world.wait(5 * MINUTE).await;
        let cause = if unblocks { "ran out of time" } else { "could not be reached" };
        assert_has!(world.bob().board(), cause, "Bob won the match", "Bob 1662");
    }
}

#[tokio::test]
async fn a_rematch_asks_once_in_a_private_chat_and_at_home_if_that_has_closed() {
    for has_blocked in [false, true] {
        let mut world = World::telegram().await;
        world.begin("/challenge").await;
        go_private(&mut world, "Bob").await;
        world.say("Bob", "/resign").await;
        if has_blocked {
            world.block("Bob").await;
        }
        world.go_to_group("-1");
        world.press("Ann", "Rematch").await;
        world.say("Ann", "/decline").await;
        world.go_to_private_chat("Bob");
        world.take_new();
        world.go_to_group("-1");
        assert_has!(world.press("Ann", "Rematch").await, "Asked again", "Accept");
        world.go_to_private_chat("Bob");
        assert_eq!(world.take_new(), [""; 0]);
    }
}
