//! A clock runs only for someone who knows.

use lewthwaite::{
    internals::{
        app::Fate,
        chat::{Event, Platform, Room, RoomKind},
        domain::{DAY, HOUR},
        platform::telegram,
    },
    rules::Side,
};

use super::clubs::{begin, players};
use crate::{
    assert_has,
    support::{
        games::name_of,
        screen::refused_by_room,
        world::{Setup, World, user},
    },
};

async fn on(platform: Platform) -> World {
    World::new(Setup { platform, skips_ids: true, ..Setup::default() }).await
}

async fn endings(world: &World) -> Vec<String> {
    world.rows("SELECT ending FROM games WHERE ending IS NOT NULL").await
}

/// Returns how many clocks run, each of them for someone who has been notified since then.
async fn count_announced_clocks(world: &World, since: i64) -> usize {
    let mut ticking = world.live_games().await;
    ticking.retain(|game| game.deadline.is_some());
    for game in &ticking {
        let mover = name_of(game, game.turn());
        assert!(world.screen.state().last_contact[&user(&mover).id.to_string()] >= since, "{mover} was not told");
    }
    ticking.len()
}

#[tokio::test]
async fn after_an_outage_the_mover_is_notified_and_has_a_whole_clock() {
    for platform in [Platform::Telegram, Platform::Discord] {
        let mut world = on(platform).await;
        world.begin("/match 2m").await;
        world.get_going().await;
        world.rows("UPDATE people SET reminders = 0").await;
        world.wait(100).await;
        let seen = world.restart_after(3 * HOUR).await + &world.wait(1).await;
        assert_has!(seen, "(new, pings Ann)", "was interrupted. It's your move", "Deadline");
        assert!(!seen.contains("pings Bob"), "{seen}");
        world.wait(118).await;
        assert_eq!(endings(&world).await, [""; 0]);
        assert_has!(world.wait(2).await, "ran out of time");
    }
}

#[tokio::test]
async fn a_stop_that_is_short_beside_the_clock_only_gives_the_time_back() {
    for (clock, stop) in [("2m", 5), ("7d", HOUR)] {
        let mut world = World::telegram().await;
        world.begin(&format!("/challenge {clock}")).await;
        let deadline = world.game(1).await.deadline.unwrap();
        assert_eq!(world.restart_after(stop).await, "");
        assert_eq!(world.game(1).await.deadline, Some(deadline + stop));
    }
}

#[tokio::test]
async fn a_move_that_waited_out_an_outage_starts_no_clock_in_silence() {
    let mut world = World::telegram().await;
    world.begin("/challenge 5m").await;
    world.set_down(Platform::Telegram, true).await;
    world.wait(3 * HOUR).await;
    world.set_down(Platform::Telegram, false).await;
    let seen = world.send(&Event { waited: 3 * HOUR, ..world.typed("Ann", "/move up") }).await;
    assert_has!(seen + &world.wait(1).await, "pings Bob");
    assert_has!(world.say("Bob", "/move up").await + &world.wait(1).await, "pings Ann", "was interrupted");
}

#[tokio::test]
async fn blacks_first_clock_is_announced_and_later_turns_are_not() {
    let mut world = World::telegram().await;
    world.begin("/challenge 5m").await;
    world.wait(100).await;
    world.say("Ann", "/move up").await;
    assert_eq!(world.game(1).await.deadline, None);
    assert_has!(world.wait(1).await, "pings Bob", "it's your move", "Deadline");
    world.wait(100).await;
    let seen = world.say("Bob", "/move up").await + &world.wait(100).await;
    assert!(seen.contains("Deadline") && !seen.contains("pings"), "{seen}");
}

#[tokio::test]
async fn where_the_bot_cannot_notify_a_restarted_clock_waits_for_a_press() {
    let mut world = World::discord().await;
    world.room = Room { kind: RoomKind::Guest, ..world.room.clone() };
    world.begin("/challenge 5m").await;
    assert_has!(world.restart_after(HOUR).await, "I cannot notify Ann here");
    world.wait(DAY).await;
    assert_eq!(endings(&world).await, [""; 0]);
    assert_has!(world.say("Ann", "/board").await, "Deadline");
}

#[tokio::test]
async fn a_restore_during_a_big_swiss_tells_whoever_is_on_the_clock() {
    for platform in [Platform::Telegram, Platform::Discord] {
        let mut world = on(platform).await;
        begin(&mut world, "swiss 5m", &players(18)).await;
        world.wait(1).await;
        let backup = world.back_up().await;
        world.wait(100).await;
        let since = world.millis();
        world.restore(&backup).await;
        world.wait(1).await;
        assert_eq!(count_announced_clocks(&world, since).await, 9);
    }
}

#[tokio::test]
async fn entrants_whose_private_chat_refuses_are_told_in_the_channel() {
    for platform in [Platform::Telegram, Platform::Discord] {
        let (mut world, all) = (on(platform).await, players(18));
        for who in &all {
            world.visit(platform, who).say(who, "/start").await;
        }
        for who in &all[..6] {
            world.screen.state().broken_channels.insert(user(who).id.to_string(), refused_by_room(Fate::Forbidden));
        }
        world.go_to_group("-1");
        begin(&mut world, "swiss 5m", &all).await;
        world
            .screen
            .state()
            .last_contact
            .retain(|account, _| !all[..6].iter().any(|who| user(who).id.as_str() == account));
        let since = world.millis();
        for _ in 0..3 {
            world.wait(1).await;
        }
        assert_eq!(count_announced_clocks(&world, since).await, 9);
    }
}

#[tokio::test]
async fn a_swiss_of_128_on_telegram_is_mentioned_five_at_a_time_and_each_clock_starts_with_its_mention() {
    let mut world = World::telegram().await;
    begin(&mut world, "swiss 5m", &players(128)).await;
    world.setup.pace = telegram::PACE;
    world.restart_after(1).await;
    let (since, mut counts) = (world.millis(), Vec::new());
    for _ in 0..40 {
        world.wait(0).await;
        world.pass(3000).await;
        counts.push(count_announced_clocks(&world, since).await);
    }
    assert!(counts.iter().any(|count| (1..64).contains(count)) && counts.last() == Some(&64), "{counts:?}");
    assert!(world.messages().iter().all(|shown| shown.message.pings().count() <= 5));
    for game in world.live_games().await {
        assert!(world.screen.state().last_contact[&user(&name_of(&game, Side::Black)).id.to_string()] >= since);
    }
}
