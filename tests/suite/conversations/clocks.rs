use lewthwaite::internals::{
    chat::{Input, Platform},
    delivery::SendError,
    domain::{DAY, HOUR, MINUTE},
};

use crate::{
    assert_has,
    support::world::{World, user},
};

#[tokio::test]
async fn a_game_in_which_nobody_moved_is_dropped_unrated() {
    let mut world = World::telegram().await;
    assert_has!(world.begin("/match 90s").await, "Deadline: 12:01:30 UTC");
    assert_eq!(world.wait(89).await, "");
    assert_has!(world.wait(1).await, "dropped, unrated");
    assert_eq!(world.rows("SELECT (SELECT count(*) FROM standings), count(*) FROM games").await, ["0 1"]);
}

#[tokio::test]
async fn downtime_is_given_back() {
    let mut world = World::telegram().await;
    world.begin("/challenge 5m").await;
    world.press("Ann", "⬆").await;
    world.wait(2 * MINUTE).await;
    assert_has!(world.restart_after(HOUR).await, "pings Bob", "Deadline: 13:07:00 UTC");
    assert_eq!(world.wait(5 * MINUTE - 1).await, "");
    assert_has!(world.wait(1).await, "Bob 🌑 ran out of time");
}

#[tokio::test]
async fn a_clock_waits_for_its_board() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1m").await;
    world.screen.state().broken_channels.insert("-1".into(), SendError::Unreachable("down".into()));
    world.press("Ann", "⬆").await;
    world.wait(HOUR).await;
    world.screen.state().broken_channels.clear();
    assert_has!(world.wait(MINUTE).await, "Bob 🌑 to move", "Deadline: 13:02:00 UTC");
    assert_has!(world.wait(MINUTE).await, "ran out of time");
}

#[tokio::test]
async fn a_move_that_races_its_timeout_gives_one_result() {
    for (move_is_first, stored) in [(true, "up up NULL"), (false, "up time")] {
        let mut world = World::telegram().await;
        world.begin("/challenge 1m").await;
        world.press("Ann", "⬆").await;
        world.set_millis(world.millis() + 60_000);
        let timer = world.app.due_timers(world.room.platform, world.app.now()).await.unwrap()[0];
        let (app, late) = (&world.app, world.typed("Bob", "/move up"));
        if move_is_first {
            tokio::join!(app.handle(&late), app.fire(world.room.platform, timer, app.now())).1.unwrap();
        } else {
            tokio::join!(app.fire(world.room.platform, timer, app.now()), app.handle(&late)).0.unwrap();
        }
        assert_eq!(world.rows("SELECT moves, ending FROM games").await, [stored]);
    }
}

#[tokio::test]
async fn an_idle_turn_gets_one_reminder_that_leads_to_the_board() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1h").await;
    world.press("Ann", "⬆").await;
    assert_eq!(world.wait(9 * MINUTE).await, "");
    assert_has!(world.wait(MINUTE).await, "(new, pings Bob)", "it's your move against Ann");
    assert_eq!(world.wait(20 * MINUTE).await + &world.restart_after(1).await, "");
    assert_has!(world.press("Bob", "Show the board").await, "(new)", "Bob 🌑 to move");

    world.say("Ann", "/settings").await;
    assert_has!(world.press("Ann", "Stop reminders").await, "(toast) For Ann", "Reminders: off");
    assert_has!(world.press("Bob", "⬆").await, "(old message deleted)");
    assert!(world.screen.messages_in(&world.room).iter().all(|shown| !shown.text().contains('⏰')));
    assert_eq!(world.wait(30 * MINUTE).await, "");
}

#[tokio::test]
async fn a_short_clock_and_the_computer_send_no_reminders_and_an_abandoned_game_ends() {
    let mut world = World::telegram().await;
    world.say("Cy", "/play").await;
    world.begin("/challenge 59m").await;
    assert_eq!(world.wait(58 * MINUTE).await, "");
    assert!(!world.wait(29 * DAY).await.contains("Cy"));
    assert_has!(world.wait(DAY).await, "left unplayed for too long");
}

#[tokio::test]
async fn nobody_loses_on_time_while_the_bot_is_out_of_the_group() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1m").await;
    world.press("Ann", "⬆").await;
    world.send(&world.event("Admin", Input::BotRemoved)).await;
    assert_eq!(world.wait(HOUR).await, "");
    assert_has!(world.send(&world.event("Admin", Input::BotAdded)).await, "Bob 🌑 to move");
    assert_has!(world.wait(0).await, "pings Bob", "Deadline: 13:01:00 UTC");
    assert_has!(world.wait(MINUTE).await, "ran out of time");
}

#[tokio::test]
async fn a_clock_that_is_stopped_before_its_downtime_is_given_back_keeps_its_time() {
    for (gap, is_noticed, left) in [(2 * HOUR, false, 180), (2 * HOUR, true, 180), (20, false, 180), (-DAY, false, 300)]
    {
        let mut world = World::telegram().await;
        world.begin("/challenge 5m").await;
        world.press("Ann", "⬆").await;
        world.visit(Platform::Telegram, "Bob").say("Bob", "/start").await;
        world.go_to_group("-1");
        world.wait(2 * MINUTE).await;
        world.set_millis(world.millis() + gap * 1000);
        if is_noticed {
            world.app.resume(Platform::Telegram, i64::MAX).await.unwrap();
        }
        world.send(&world.event("Bob", Input::MemberLeft { account: user("Bob").id, remover: None })).await;
        assert_eq!(world.game(1).await.time_left, Some(left), "after {gap} s");
    }
}
