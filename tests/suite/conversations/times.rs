//! Times are read or refused, never guessed, and alike on both platforms.

use lewthwaite::internals::{
    chat::{Input, OptionName, Platform},
    domain::{HOUR, MINUTE},
};

use crate::{
    assert_has,
    support::world::{MONDAY_NOON, Setup, World},
};

/// It is Monday 4 January 2027, at 20:05.
async fn evening(platform: Platform, language: &'static str) -> World {
    let mut world = World::new(Setup { platform, now: MONDAY_NOON + 8 * HOUR + 5 * MINUTE, ..Setup::default() }).await;
    world.locales.insert("Admin", language);
    world
}

/// Sends the words as each platform would: typed on Telegram, and in one option on Discord.
async fn send(world: &mut World, name: &str, words: &str) -> String {
    if world.room.platform == Platform::Telegram {
        return world.say("Admin", &format!("{name} {words}")).await;
    }
    let mut command = world.command(name);
    command.named = vec![(if name == "/daily" { OptionName::Time } else { OptionName::When }, words.to_owned())];
    world.send(&world.event("Admin", Input::Command(command))).await
}

#[tokio::test]
async fn each_phrase_is_stored_as_meant_or_refused_for_the_right_reason() {
    const STORED: &str = "SELECT strftime('%m-%d %H:%M', starts_at, 'unixepoch') FROM tournaments
        UNION ALL SELECT substr(daily_time, 1, 5) FROM rooms WHERE daily_time IS NOT NULL";
    for (language, name, words, outcome) in [
        ("en", "/tournament", "8:45", Err("could mean 08:45 or 20:45")),
        ("en", "/tournament", "today 10:30", Err("could mean 10:30 or 22:30")),
        ("en", "/tournament", "tomorrow 3:30", Err("could mean 03:30 or 15:30")),
        ("en", "/tournament", "08:45", Ok("01-05 08:45")),
        ("en", "/tournament", "7:30", Ok("01-05 07:30")),
        ("en", "/tournament", "21.30", Ok("01-04 21:30")),
        ("en", "/tournament", "13.01", Err("could be a date or a time")),
        ("en", "/tournament", "tomorrow 12 noon", Ok("01-05 12:00")),
        ("de", "/tournament", "13.01.", Err("Uhrzeit")),
        ("de", "/tournament", "13.01. 18:00", Ok("01-13 18:00")),
        ("de", "/tournament", "am 6.2. um 18 Uhr", Ok("02-06 18:00")),
        ("tr", "/tournament", "yarın öğleden sonra 7", Ok("01-05 19:00")),
        ("tr", "/daily", "öğleden sonra 7", Ok("19:00")),
        ("tr", "/daily", "öğleden sonra 12:30", Ok("12:30")),
        ("ar", "/daily", "بعد الظهر 7:00", Ok("19:00")),
        ("hi", "/daily", "दोपहर बाद 7 बजे", Ok("19:00")),
        ("en", "/daily", "12 noon", Ok("12:00")),
        ("en", "/daily", "12 midnight", Ok("00:00")),
        ("fr", "/daily", "8 du matin", Ok("08:00")),
        ("en", "/daily", "half past 8", Err("can't read “half past 8” as a time. Try /daily")),
        ("en", "/daily", "8 tomorrow", Err("can't read “8 tomorrow” as a time")),
        ("en", "/daily", "9:00 Atlantis", Err("time zone “Atlantis”")),
    ] {
        for platform in [Platform::Telegram, Platform::Discord] {
            let mut world = evening(platform, language).await;
            let seen = send(&mut world, name, words).await;
            assert_eq!(world.rows(STORED).await, Vec::from_iter(outcome.ok()), "{words} on {platform:?}: {seen}");
            assert_has!(seen, outcome.err().unwrap_or_default());
        }
    }
}

#[tokio::test]
async fn an_ambiguous_start_has_a_button_for_each_reading_that_keeps_the_other_options() {
    for (words, labels, meant) in [
        ("swiss 5m 8:45 weekly", ["Tue 5 Jan, 08:45", "Mon 4 Jan, 20:45"], ["Swiss", "5 minutes", "weekly"]),
        ("league classic 2/3 18:00", ["Tue 2 Mar, 18:00", "Wed 3 Feb, 18:00"], ["League", "classic", "1 day"]),
        ("sat 12 at night", ["Sat 9 Jan, 12:00", "Sun 10 Jan, 00:00"], ["knockout", "convoy", "1 day"]),
    ] {
        for label in labels {
            let mut world = evening(Platform::Telegram, "en").await;
            send(&mut world, "/tournament", words).await;
            assert_has!(world.press("Admin", label).await, label, meant[0], meant[1], meant[2], "[Join]");
        }
    }
}

#[tokio::test]
async fn weeks_and_months_are_the_chats_own_and_the_open_table_keeps_utc() {
    // Sunday 31 January at 15:00 in Los Angeles, an hour before UTC's new week and month.
    let mut world = World::new(Setup { now: MONDAY_NOON + (27 * 24 + 11) * HOUR, ..Setup::default() }).await;
    world.say("Admin", "/settings weekly zone Los Angeles").await;
    for wait in [2 * HOUR, 0] {
        world.begin("/challenge").await;
        world.say("Bob", "/resign").await;
        world.wait(wait).await;
    }
    world.say("Ann", "/leaderboard").await;
    for period in ["This week", "This month"] {
        assert_has!(world.press("Ann", period).await, "1. Ann · 2 out of 2");
    }
    assert_has!(world.wait(19 * HOUR).await, "Last week, from Mon 25 Jan", "1. Ann · 2 out of 2");
    world.say("Ann", "/leaderboard").await;
    assert_has!(world.press("Ann", "This week").await, "Nobody yet");

    world.wait(6 * 24 * HOUR).await;
    world.ann().say("Ann", "/settings zone Los Angeles").await;
    let accept = world.invite("Ann", "/challenge").await;
    world.go_to_private_chat("Bob");
    world.say("Bob", &accept).await;
    world.say("Bob", "/resign").await;
    world.wait(5 * HOUR).await;
    world.ann().say("Ann", "/leaderboard").await;
    assert_has!(world.press("Ann", "All games").await, "1. Ann");
    assert_has!(world.press("Ann", "This week").await, "Nobody yet");
}
