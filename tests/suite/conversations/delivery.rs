//! What reaches a chat when the bot dies or the platform misbehaves.

use std::time::Duration;

use lewthwaite::internals::{
    app::Fate,
    chat::{Action, Answer, ButtonTarget, InlineOffers, Input, MessageId, Room, RoomKind, SignedTerms, SpaceAddress},
    delivery::SendError,
    domain::{DAY, HOUR},
    platform::telegram,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{
        games::long_game,
        screen::{Fault, grid, refused_by_room},
        world::{Setup, World},
    },
};

#[tokio::test]
async fn a_move_saved_just_before_a_kill_is_shown_after_it_and_counts_once() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let (ann, bob) = (world.typed("Ann", "/move left"), world.typed("Bob", "/move up"));
    world.submit(&ann).await;
    world.submit(&bob).await;
    assert_has!(world.restart_after(1).await, "Bob slid ⬆️");
    assert_eq!(world.send(&ann).await + &world.send(&bob).await, "");
    assert_has!(world.press("Ann", "➡").await, "Ann slid ➡️");
    assert_eq!(world.rows("SELECT moves FROM games").await, ["left up right"]);
}

#[tokio::test]
async fn a_deleted_board_is_posted_again_once() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let board = world.latest();
    world.screen.state().messages.clear();
    assert_has!(world.press_on("Ann", &board, "⬆").await, "(new)");
    assert_has!(world.press("Bob", "⬆").await, "(edit)");
    assert_eq!(world.screen.messages_in(&world.room).len(), 1);
}

#[tokio::test]
async fn a_failed_send_is_retried_and_a_rejected_one_is_not() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let told_to_wait = SendError::TooFast { wait: Duration::from_secs(30), in_every_chat: false };
    world.screen.state().faults.extend([told_to_wait, SendError::Unreachable("500".into())].map(Fault::Before));
    assert_eq!(world.press("Ann", "⬆").await + &world.wait(29).await + &world.wait(1).await, "");
    assert_has!(world.wait(1).await, "Ann slid");

    // Once as a board to tap, and once with arrows.
    world.screen.state().faults.extend([(); 2].map(|()| Fault::Before(SendError::Rejected("400".into()))));
    assert_has!(world.press("Bob", "⬆").await, "This chat refused my answer", "/board");
    assert_eq!(world.flush().await + &world.restart_after(1).await, "");
    assert_has!(world.say("Ann", "/board").await, "Bob slid");
}

#[tokio::test]
async fn three_games_at_sixty_presses_a_minute_stay_within_the_limit_and_delay_no_other_chat() {
    let mut world = World::new(Setup { pace: telegram::PACE, ..Setup::default() }).await;
    for _ in 0..3 {
        world.begin("/challenge sandwich").await;
    }
    let script = long_game(40, &mut ChaCha8Rng::seed_from_u64(1));
    for &slide in script.moves() {
        for id in 1..=3 {
            world.send(&world.move_event(&world.game(id).await, slide)).await;
            world.wait(1).await;
        }
    }
    world.go_to_group("-2");
    assert_has!(world.say("Cy", "/challenge").await, "Accept");
    world.flush().await;
    let boards = world.screen.messages_in(&world.group("-1"));
    assert!(boards.len() == 3 && boards.iter().all(|board| board.text().contains(&grid(script.position()))));
    let times: Vec<_> =
        world.screen.state().requests.iter().filter(|(_, chat)| chat == "-1").map(|(at, _)| *at).collect();
    assert!(times.len() > 30 && times.windows(21).all(|run| run[20] - run[0] >= 60_000), "{times:?}");
}

#[tokio::test]
async fn a_supergroup_takes_over_games_scores_and_schedule_once() {
    for is_announced in [true, false] {
        let mut world = World::telegram().await;
        world.say("Admin", "/daily 13:00").await;
        world.begin("/match").await;
        world.get_going().await;
        world.say("Bob", "/resign").await;
        world.say("Bob", "/resign").await;
        world.begin("/challenge").await;
        world.screen.state().broken_channels.insert("-1".into(), refused_by_room(Fate::Moved(SpaceAddress::new(-100))));
        let notice = |world: &World| world.event("Admin", Input::Migrated(SpaceAddress::new(-100)));
        if is_announced {
            world.send(&notice(&world)).await;
        }
        world.press("Ann", "⬆").await;
        assert_eq!(world.send(&notice(&world)).await, "");

        world.go_to_group("-100");
        assert_eq!(world.screen.messages_in(&world.room).len(), 1);
        assert_has!(world.press("Bob", "⬆").await, "(edit)", "Bob slid");
        assert_has!(world.say("Ann", "/leaderboard").await, "1. Ann · 1662");
        assert_has!(world.wait(HOUR).await, "Puzzle #35");
        assert_eq!(world.rows("SELECT address FROM spaces WHERE id > 0").await, ["-100"]);
    }
}

#[tokio::test]
async fn nothing_is_kept_for_ever_that_nobody_needs() {
    let mut world = World::telegram().await;
    world.say("Cy", "/challenge").await;
    world.say("Cy", "/puzzle").await;
    world.say("Cy", "/play white").await;
    world.say("Cy", "/resign").await;
    world.go_to_group("-2");
    world.begin("/challenge").await;
    world.send(&world.event("Admin", Input::BotRemoved)).await;
    let counts = "SELECT (SELECT count(*) FROM events), (SELECT count(*) FROM invitations), (SELECT count(*) FROM dailies),
        (SELECT count(*) FROM spaces WHERE id > 0), (SELECT count(*) FROM games), (SELECT count(*) FROM posts), (SELECT count(*) FROM people)";
    for (days, left) in
        [(2, "7 2 1 2 2 4 3"), (2, "0 2 1 2 2 4 3"), (6, "0 0 0 2 2 1 3"), (21, "0 0 0 1 1 0 3"), (60, "0 0 0 1 1 0 1")]
    {
        world.wait(days * DAY).await;
        world.prune().await;
        assert_eq!(world.rows(counts).await, [left]);
    }
    world.go_to_group("-1");
    assert_has!(world.press("Cy", "Review").await, "Cy ⚪ resigned");
}

#[tokio::test]
async fn a_game_that_cannot_be_read_costs_only_its_own_events() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1m").await;
    world.rows("UPDATE games SET moves = 'sideways'").await;
    world.expects_faults = true;
    let event = world.typed("Ann", "/move up");
    assert_has!(world.send(&event).await, "Something went wrong on my side");
    assert_eq!(world.send(&event).await + &world.wait(60).await + &world.restart_after(1).await, "");
    assert_has!(world.say("Cy", "/play").await, "Cy 🌑 to move");
}

#[tokio::test]
async fn a_visitor_who_never_played_and_an_unanswered_inline_offer_are_forgotten() {
    let mut world = World::telegram().await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/start").await;
    assert_has!(world.press("Ann", "More options").await, "[➕ Add me to a group]");
    let query = world.event("Ann", Input::InlineQuery("5m convoy".into()));
    let Answer::Offers(InlineOffers { offers, .. }) = world.app.handle(&query).await.answers.remove(0) else {
        panic!("no offers")
    };
    let ButtonTarget::Action(Action::InlineGame(terms, _)) = offers[0].message.rows[0][0].target else {
        panic!("no button")
    };
    assert_eq!(offers[0].id, "convoy");

    world.room = Room { kind: RoomKind::Inline, ..world.group("inline 1") };
    let forged = Action::InlineGame(SignedTerms(terms.0, terms.1, terms.2 + 1000, terms.3), true);
    world.send(&world.event("Bob", Input::Press { action: Some(forged), message: MessageId("inline 1".into()) })).await;
    let counts =
        "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM spaces WHERE id > 0), count(*) FROM people";
    for (days, left) in [(0, "0 1 2"), (366, "0 0 0")] {
        world.wait(days * DAY).await;
        world.prune().await;
        assert_eq!(world.rows(counts).await, [left]);
    }
}

#[tokio::test]
async fn a_press_on_a_board_that_lags_or_is_blocked_is_told_why() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.screen.state().broken_channels.insert("-1".into(), SendError::Unreachable("down".into()));
    world.press("Ann", "⬆").await;
    assert_has!(world.press("Bob", "⬆").await, "catching up, so nothing was played");
    world.screen.state().broken_channels.insert("-1".into(), refused_by_room(Fate::Forbidden));
    world.flush().await;
    assert_has!(world.press("Bob", "⬆").await, "ask an admin to let me post here");
}

#[tokio::test]
async fn a_group_with_a_thousand_boards_to_redraw_holds_up_no_other() {
    let mut world = World::paced().await;
    for group in ["-1", "-2"] {
        world.go_to_group(group);
        world.say("Ann", "/play").await;
        world.flush().await;
    }
    let copies = "INSERT INTO games (id, room_id, platform, white_id, black_id, level, rules, start, moves, revision, started_at)
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1100)
            SELECT 10 + i, room_id, platform, white_id, black_id, level, rules, start, moves, revision, started_at FROM n, games WHERE id = 1;
        INSERT INTO posts (room_id, platform, kind, subject_id, revision, repost_revision, urgent, queued_at)
            SELECT room_id, platform, 'game', id, 1, 0, 0, 1 FROM games WHERE id > 10;
        UPDATE posts SET queued_at = 2, urgent = 0 WHERE subject_id = 2";
    world.rows(copies).await;
    world.restart_after(0).await;
    world.pass(5000).await;
    assert_eq!(world.rows("SELECT queued_at FROM posts WHERE subject_id = 2").await, ["NULL"]);
    world.flush().await;
    assert_eq!(world.rows("SELECT count(queued_at) FROM posts").await, ["0"]);
}
