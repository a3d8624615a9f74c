//! Tournaments that start by themselves, and repeat.

use lewthwaite::internals::{
    chat::{Input, OptionName},
    domain::{DAY, HOUR},
};

use crate::{
    assert_has,
    support::world::{MONDAY_NOON, Setup, World},
};

const WEEK: i64 = 7 * DAY;

async fn join(world: &mut World, count: usize) {
    let sign_up = world.message_with("Leave");
    for who in &["Ann", "Bob", "Cy"][..count] {
        world.press_on(who, &sign_up, "Join").await;
    }
}

async fn stages(world: &World) -> Vec<String> {
    world.rows("SELECT stage FROM tournaments ORDER BY id").await
}

/// It is Monday 4 January 2027, at 13:00 there.
async fn in_madrid(now: i64) -> World {
    let mut world = World::new(Setup { now, ..Setup::default() }).await;
    world.say("Admin", "/settings zone Madrid").await;
    world
}

#[tokio::test]
async fn when_is_read_as_people_type_it() {
    let mut world = in_madrid(MONDAY_NOON).await;
    for (typed, meant) in [
        ("sat 18:00", "1 day a move|Sat 9 Jan, 18:00 CET"),
        ("18:00 Saturday swiss 5m", "Swiss tournament · convoy · 5 minutes|Sat 9 Jan, 18:00"),
        ("1h next sat at 6pm", "1 hour a move|Sat 9 Jan, 18:00"),
        ("sat 18h", "1 day a move|Sat 9 Jan, 18:00"),
        ("sat 18h 19:30", "18 hours a move|Sat 9 Jan, 19:30"),
        ("el sábado a las 18.30 liga", "League|Sat 9 Jan, 18:30"),
        ("dissabte 6:30 p.m.", "Sat 9 Jan, 18:30"),
        ("mon 12:00", "Mon 11 Jan, 12:00"),
        ("mon 14:00", "Mon 4 Jan, 14:00"),
        ("09:00", "Tue 5 Jan, 09:00"),
        ("tomorrow noon", "Tue 5 Jan, 12:00"),
        ("demà 20h", "Tue 5 Jan, 20:00"),
        ("martes 18", "Tue 5 Jan, 18:00"),
        ("2027-02-06 18:00", "Sat 6 Feb, 18:00"),
        ("when:2027-02-06T18:00 format:swiss", "Swiss|Sat 6 Feb, 18:00"),
        ("Sat 6 Feb, 18:00", "Sat 6 Feb, 18:00"),
        ("February 6th 2027 18:00", "Sat 6 Feb, 18:00"),
        ("2 de marzo 18:00", "Tue 2 Mar, 18:00"),
        ("6/2 18:00", "Sat 6 Feb, 18:00"),
        ("1/23/2027 18:00", "Sat 23 Jan, 18:00"),
        ("in 2 hours 5m", "5 minutes a move|Mon 4 Jan, 15:00"),
        ("every friday 8pm", "Fri 8 Jan, 20:00|weekly"),
        ("every month on sat 18:00", "the second Saturday"),
        ("monthly 31 jan 18:00", "on day 31"),
        ("tonight 9:00", "Mon 4 Jan, 21:00"),
        ("sábado a las 6 de la tarde", "Sat 9 Jan, 18:00"),
        ("next mon 18:00", "Mon 11 Jan, 18:00"),
        ("in 1 hour 30 minutes", "1 day a move|Mon 4 Jan, 14:30"),
        ("in 2 weeks", "Mon 18 Jan, 13:00"),
        ("sat 18h 12h", "12 hours a move|Sat 9 Jan, 18:00"),
        ("in 61 days", "more than 60 days"),
        ("in a while", "can't read “in a while”"),
        ("sat 18:00 UTC", "Leave out “UTC”"),
        ("18h", "18 hours a move|Admin will start it"),
        ("sat", "Add a time to “sat”"),
        ("sat 6", "could mean 06:00 or 18:00"),
        ("sat 1h", "could mean 01:00 or 13:00"),
        ("2/3 18:00", "could mean 2027-03-02 or 2027-02-03"),
        ("fri 6 feb 18:00", "does not fit its date, which is Sat 6 Feb"),
        ("today 09:00", "“today 09:00” is in the past|Europe/Madrid, it is now Mon 4 Jan, 13:0"),
        ("2026-12-31 18:00", "in the past"),
        ("31 dec 18:00", "in the past"),
        ("2027-03-06 18:00", "more than 60 days"),
        ("2027-02-30 18:00", "can't read “2027-02-30 18:00”"),
        ("sat 25:00", "can't read “25:00”"),
        ("sat sun 18:00", "“sun”"),
        ("caturday 18:00", "“caturday”"),
        ("weekly", "needs a day and a time"),
    ] {
        let seen = world.say("Admin", &format!("/tournament {typed}")).await;
        assert!(meant.split('|').all(|part| seen.contains(part)), "{typed}: {seen}");
        if seen.contains("[Cancel]") {
            world.press("Admin", "Cancel").await;
        }
        world.wait(1).await;
    }
    let mut command = world.command("/tournament");
    command.named = vec![
        (OptionName::Format, "swiss".into()),
        (OptionName::When, "21h".into()),
        (OptionName::Repeat, "weekly".into()),
    ];
    assert_has!(
        world.send(&world.event("Admin", Input::Command(command))).await,
        "Swiss",
        "Mon 4 Jan, 21:00",
        "weekly"
    );
}

#[tokio::test]
async fn a_time_that_the_clocks_skip_or_repeat_is_refused_by_name() {
    let mut world = in_madrid(MONDAY_NOON + 60 * DAY).await;
    assert_has!(world.say("Ann", "/tournament 28 mar 02:30").await, "no 02:30 on Sun 28 Mar in Europe/Madrid");
    world.wait(210 * DAY).await;
    assert_has!(world.say("Ann", "/tournament 31 oct 02:30").await, "02:30 comes twice on Sun 31 Oct");
}

#[tokio::test]
async fn it_starts_by_itself_and_tells_every_entrant() {
    let mut world = World::discord().await;
    insta::assert_snapshot!(world.say("Ann", "/tournament league wed 18:00 5m").await);
    join(&mut world, 3).await;
    assert_eq!(world.wait(2 * DAY + 6 * HOUR - 1).await, "");
    let seen = world.wait(1).await;
    for who in ["Ann", "Bob", "Cy"] {
        assert_eq!(seen.matches(&format!("pings {who}")).count(), 1, "{seen}");
    }
    assert_has!(seen, "Matches played: 0 of 3");
}

#[tokio::test]
async fn a_member_has_one_booking_which_leaves_the_room_free_and_only_admins_repeat() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/tournament sat 18:00 weekly").await, "Only this chat's admins");
    world.say("Ann", "/tournament sat 18:00").await;
    assert_has!(world.say("Ann", "/tournament sun 18:00").await, "already have a tournament scheduled");
    assert_has!(
        world.say("Bob", "/tournament").await,
        "Bob will start it",
        "Also coming up",
        "[🏆 Tournament · Sat 9 Jan, 18:00]"
    );
    assert_has!(world.press("Cy", "Sat 9 Jan").await, "(new)", "starts by itself");
    for who in ["Bob", "Cy", "Dee"] {
        world.say(who, "/tournament sun 18:00").await;
    }
    assert_has!(world.say("Eve", "/tournament sun 19:00").await, "4 tournaments are scheduled");
    assert_has!(world.say("Admin", "/tournament sun 19:00").await, "starts by itself");
}

#[tokio::test]
async fn a_repeat_keeps_its_local_time_and_stops_after_three_empty_ones_in_a_row() {
    let mut world = in_madrid(MONDAY_NOON + 63 * DAY).await;
    world.say("Admin", "/tournament mon 14:00 weekly 1m").await;
    join(&mut world, 1).await;
    let seen = world.wait(HOUR).await;
    assert_has!(
        seen,
        "(new, pings Ann)\n🏆 Tournament · It was called off, since fewer than 3 joined. · Ann\n",
        "Mon 15 Mar, 14:00 CET"
    );
    join(&mut world, 3).await;
    assert_has!(world.wait(WEEK).await, "Mon 22 Mar, 14:00 CET", "Semi-finals");
    world.wait(60).await;
    assert_has!(world.wait(60).await, "No title", "Next: 🏆 Tournament · Mon 22 Mar, 14:00", "[The next one]");
    assert_has!(world.wait(WEEK - 120).await, "Mon 29 Mar, 14:00 CEST");
    assert_has!(world.wait(WEEK - HOUR).await, "called off", "Mon 5 Apr");
    assert_has!(world.wait(WEEK).await, "After 3 such in a row, it repeats no more");
    assert_eq!(stages(&world).await, ["too-few", "finished", "too-few", "too-few", "too-few"]);
    world.wait(8 * DAY).await;
    world.prune().await;
    assert_eq!(stages(&world).await, ["finished"]);
}

#[tokio::test]
async fn an_admin_stops_a_repeat_or_calls_it_off() {
    let mut world = World::telegram().await;
    world.say("Admin", "/tournament mon 13:00 weekly").await;
    assert_has!(world.press("Ann", "Stop repeating").await, "admins");
    assert_has!(world.press("Admin2", "Stop repeating").await, "the last");
    world.wait(HOUR).await;
    world.say("Admin", "/tournament tue 13:00 monthly").await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/start").await;
    world.go_to_group("-1");
    join(&mut world, 2).await;
    world.say("Admin", "/abort").await;
    assert_has!(
        world.press("Admin", "Tue 5 Jan").await + &world.wait(1).await,
        "pings Bob)",
        "repeats no more",
        "🔔 Ann"
    );
    world.wait(40 * DAY).await;
    assert_eq!(stages(&world).await, ["too-few", "cancelled"]);
}

#[tokio::test]
async fn cancel_asks_first_once_people_have_joined() {
    let mut world = World::telegram().await;
    world.say("Dee", "/tournament sat 18:00").await;
    join(&mut world, 1).await;
    assert_has!(world.press("Dee", "Cancel").await, "Call off 🏆 Tournament · Sat 9 Jan");
    assert_eq!(stages(&world).await, ["sign-up"]);
    assert_has!(world.press("Dee", "Confirm").await, "pings Ann)", "called off");
}

#[tokio::test]
async fn a_new_zone_moves_a_booking_unless_people_have_joined_it() {
    let mut world = World::telegram().await;
    world.say("Admin", "/tournament sat 18:00 weekly").await;
    assert_has!(
        world.say("Admin", "/settings zone Madrid").await,
        "Sat 9 Jan, 18:00 CET",
        "18:00 in the chat's time zone, Europe/Madrid"
    );
    join(&mut world, 1).await;
    assert_has!(
        world.say("Admin", "/daily 9 Tokyo").await,
        "Sun 10 Jan, 02:00 JST",
        "02:00 in the chat's time zone, Asia/Tokyo"
    );
    assert_has!(world.wait(5 * DAY + 5 * HOUR).await, "Sun 17 Jan, 02:00 JST");
}

#[tokio::test]
async fn a_repeat_is_skipped_and_a_single_one_waits_while_another_runs() {
    let mut world = World::telegram().await;
    for words in ["13:00 weekly", "13:00 league", "13:00 5m"] {
        world.say("Admin", &format!("/tournament {words}")).await;
        join(&mut world, 3).await;
    }
    super::clubs::begin(&mut world, "7d", &["Dee", "Eve", "Fay"]).await;
    assert_has!(world.wait(HOUR).await, "It was skipped", "Mon 11 Jan", "as soon as this chat is free");
    assert_has!(world.wait(HOUR).await, "It was skipped");
    assert_eq!(stages(&world).await, ["skipped", "sign-up", "skipped", "running", "sign-up"]);
    for _ in 0..4 {
        let game = world.live_games().await.remove(0);
        world.say(&crate::support::games::name_of(&game, game.turn()), "/resign").await;
        let game = world.live_games().await.remove(0);
        world.say(&crate::support::games::name_of(&game, !game.turn()), "/resign").await;
        if world.live_games().await.is_empty() {
            break;
        }
    }
    assert_has!(world.wait(60).await, "League", "Matches played: 0 of 3");
}

#[tokio::test]
async fn after_downtime_it_starts_once_late_or_is_called_off() {
    for (down, outcome) in [(HOUR + 14 * 60, "running"), (HOUR + 16 * 60, "too-late"), (5 * WEEK, "too-late")] {
        let mut world = World::telegram().await;
        world.say("Admin", "/tournament 13:00 weekly 5m").await;
        join(&mut world, 3).await;
        let seen = world.restart_after(down).await + &world.restart_after(1).await;
        assert_eq!(stages(&world).await, [outcome, "sign-up"]);
        assert_eq!(seen.matches("could not start it in time").count(), usize::from(outcome == "too-late"));
        assert_has!(seen, if down > WEEK { "Mon 8 Feb, 13:00" } else { "Mon 11 Jan, 13:00" });
    }
}

#[tokio::test]
async fn a_repeat_outlasts_a_wrong_clock_a_lost_room_and_its_organiser() {
    let mut world = World::discord().await;
    world.say("Admin", "/tournament tue 13:00 weekly").await;
    world.prune().await;
    world.jump(400 * DAY, 15).await;
    assert_has!(world.jump(-400 * DAY, 15).await, "Tue 5 Jan, 13:00");
    world.say("Admin", "/privacy").await;
    world.press("Admin", "Erase").await;
    world.press("Admin", "Confirm").await;
    world.block("Admin2").await;
    for _ in 0..4 {
        world.wait(WEEK).await;
    }
    assert_has!(world.unblock("Admin2").await, "Tue 2 Feb, 13:00");
    assert_eq!(stages(&world).await, ["sign-up", "lapsed"]);
}

#[tokio::test]
async fn the_zone_is_set_in_the_settings_or_by_the_daily_post_which_follows_it() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/settings").await, "Time zone: UTC");
    world.press("Ann", "Time zone").await;
    assert_has!(world.press("Ann", "Tokyo").await, "admins");
    assert_has!(world.press("Admin", "Tokyo").await, "Time zone: Asia/Tokyo");
    assert_has!(world.say("Admin", "/daily 09:00").await, "09:00 (Asia/Tokyo)");
    for (typed, zone) in [
        ("time zone New York", "America/New_York"),
        ("beach zona Lima", "America/Lima"),
        ("Europe/Kyiv", "Europe/Kyiv"),
    ] {
        assert_has!(world.say("Admin", &format!("/settings {typed}")).await, &format!("Time zone: {zone}"));
    }
    assert_has!(world.say("Admin", "/daily").await, "09:00 (Europe/Kyiv)");
    assert_has!(world.say("Admin", "/settings zone Atlantis").await, "“Atlantis”");
    world.say("Admin", "/daily 10:00 Madrid").await;
    world.room.topic = Some(7);
    assert_has!(world.say("Ann", "/tournament sat 18:00").await, "time zone, Europe/Madrid");
}
