//! Those who enter a repeating tournament every time.

use lewthwaite::internals::domain::{DAY, HOUR, MINUTE};

use crate::{assert_has, support::world::World};

const WEEK: i64 = 7 * DAY;

/// A weekly knockout that starts in an hour.
async fn weekly() -> World {
    let mut world = World::discord().await;
    world.say("Admin", "/tournament 13:00 weekly 1m").await;
    world
}

fn signed_up(world: &World) -> String {
    world.message_with("Every time").text().lines().find(|line| line.contains("oined")).unwrap().to_owned()
}

#[tokio::test]
async fn a_regular_is_entered_in_each_repeat_until_they_leave() {
    let mut world = weekly().await;
    assert_has!(world.press("Ann", "Every time").await, "each that follows", "Ann 🔁");
    world.press("Bob", "Join").await;
    for pause in [HOUR, WEEK] {
        world.wait(pause).await;
        assert_eq!(signed_up(&world), "Joined (1): Ann 🔁");
    }
    world.press("Ann", "Leave").await;
    world.press("Ann", "Join").await;
    assert_eq!(signed_up(&world), "Joined (1): Ann");
    assert!(!world.say("Admin", "/tournament sat 18:00").await.contains("Every time"));
}

#[tokio::test]
async fn a_regular_who_misses_two_matches_is_told_and_entered_no_more() {
    let mut world = weekly().await;
    for who in ["Ann", "Bob", "Cy", "Dee"] {
        world.press(who, "Every time").await;
    }
    let misses =
        "SELECT max(regular_misses), count(*) FROM entrants WHERE tournament_id = (SELECT max(id) FROM tournaments)";
    world.wait(HOUR).await;
    assert_eq!(world.rows(misses).await, ["0 4"]);
    for week in 0..2 {
        for _ in 0..10 {
            world.wait(2 * MINUTE).await;
        }
        if week == 0 {
            assert_eq!(world.rows(misses).await, ["1 4"]);
            world.wait(WEEK - 20 * MINUTE).await;
        }
    }
    let gone = world.public_text().matches("no longer entered every time").count();
    assert!(gone > 0 && signed_up(&world).matches('🔁').count() == 4 - gone, "{}", world.transcript);
}

#[tokio::test]
async fn a_sign_up_warns_of_a_clock_that_is_too_slow_for_its_repeat() {
    for (options, warns) in [("weekly 1d", true), ("weekly 1h", false), ("monthly 12h", false), ("1d", false)] {
        let seen = World::telegram().await.say("Admin", &format!("/tournament sat 18:00 {options}")).await;
        assert_eq!(seen.contains("unlikely to end before the next"), warns, "{seen}");
    }
}
