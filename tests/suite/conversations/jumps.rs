//! The system's clock jumps, and backups are put back.

use lewthwaite::internals::domain::{DAY, HOUR, MINUTE};

use crate::{
    assert_has,
    support::world::{Setup, World},
};

const YEAR: i64 = 365 * DAY;
const TIMES: &str =
    "SELECT deadline FROM games WHERE ended_at IS NULL AND clock UNION ALL SELECT daily_due_at FROM rooms WHERE channel = '-1'
    UNION ALL SELECT expires_at FROM invitations WHERE state = 'open'";

/// At noon: a game with 40 minutes left, an open challenge, a post due at 18:00, and a chat that has just left.
async fn busy() -> World {
    let mut world = World::telegram().await;
    world.go_to_group("-2");
    world.say("Dee", "/play").await;
    world.block("Admin").await;
    world.go_to_group("-1");
    world.say("Admin", "/daily 18:00").await;
    world.begin("/challenge 1h").await;
    world.play(["Ann", "Bob"], &["up"]).await;
    world.say("Cy", "/challenge").await;
    world.wait(20 * MINUTE).await;
    world.prune().await;
    world
}

async fn times(world: &World) -> Vec<i64> {
    world.rows(TIMES).await.iter().map(|time| time.parse().unwrap()).collect()
}

#[tokio::test]
async fn once_a_jump_is_over_so_are_its_effects_and_nothing_was_pruned() {
    for (jump, lasts, at_a_restart) in [
        (YEAR, 8, false),
        (YEAR, 40, false),
        (-YEAR, 8, false),
        (7 * HOUR, 8, false),
        (-2 * DAY, 8, false),
        (YEAR, 8, true),
    ] {
        let mut world = busy().await;
        let before = times(&world).await;
        if at_a_restart {
            world.jump(jump, 0).await;
            world.restart_after(0).await;
        }
        let seen = world.jump(if at_a_restart { 0 } else { jump }, lasts).await;
        world.prune().await;
        world.jump(-jump, 20).await;
        world.prune().await;
        let after = times(&world).await;
        let is_back = |(before, after): (&i64, &i64)| (0..=5).contains(&(after - before));
        // A jump ahead that lasts is taken for an outage, after which the game has a whole clock.
        let is_believed = lasts > 12 || jump < 0;
        assert!(
            after.len() == 3 && before.iter().zip(&after).skip(is_believed.into()).all(is_back),
            "{jump}: {before:?} {after:?}"
        );
        assert_eq!(world.rows("SELECT count(*) FROM games").await, ["2"]);
        assert_eq!((seen.contains("Puzzle #"), seen.contains("pings")), (false, lasts > 12));
        assert_has!(world.wait(if is_believed { HOUR } else { 41 * MINUTE }).await, "ran out of time");
        assert_has!(world.wait(5 * HOUR).await, "Puzzle #");
        assert_has!(world.wait(DAY).await, "Puzzle #");
    }
}

#[tokio::test]
async fn a_post_made_for_a_wrong_date_costs_no_later_one_and_none_comes_twice() {
    let mut world = busy().await;
    assert_has!(world.jump(DAY + 7 * HOUR, 15).await, "Puzzle #");
    world.jump(-DAY - 7 * HOUR, 3).await;
    assert_has!(world.wait(6 * HOUR).await, "Puzzle #");
    world.prune().await;
    assert!(!(world.jump(-YEAR, 20).await + &world.jump(YEAR, 20).await).contains("Puzzle #"));
    assert_has!(world.wait(DAY).await, "Puzzle #");
}

#[tokio::test]
async fn what_is_begun_or_lost_under_a_wrong_clock_gets_its_true_time() {
    for jump in [YEAR, -YEAR] {
        let mut world = World::telegram().await;
        world.jump(jump, 2).await;
        world.say("Admin", "/daily 18:00").await;
        world.begin("/challenge 1h").await;
        world.say("Cy", "/challenge").await;
        world.go_to_group("-2");
        world.say("Dee", "/play").await;
        world.block("Admin").await;
        world.jump(-jump, 20).await;
        world.prune().await;
        let left: Vec<_> =
            times(&world).await.iter().map(|at| (at - world.app.now() + HOUR / 2).max(0) / HOUR).collect();
        assert!(left == [1, 6, 24], "{jump}: {left:?}");
        assert_eq!(world.rows("SELECT count(*) FROM games").await, ["2"]);
    }
}

#[tokio::test]
async fn a_game_begun_before_the_first_heartbeat_gets_its_downtime_back() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1h").await;
    world.play(["Ann", "Bob"], &["up"]).await;
    world.rows("DELETE FROM heartbeats").await;
    world.restart_after(3 * HOUR).await;
    assert!(!world.wait(59 * MINUTE).await.contains("ran out of time"));
    assert_has!(world.wait(MINUTE).await, "ran out of time");
}

#[tokio::test]
async fn a_restore_tells_both_players_gives_a_whole_turn_and_repeats_no_daily_post() {
    let mut world = World::new(Setup { skips_ids: true, ..Setup::default() }).await;
    world.say("Admin", "/daily 12:55").await;
    world.begin("/challenge 1h").await;
    world.play(["Ann", "Bob"], &["up"]).await;
    world.wait(50 * MINUTE).await;
    let backup = world.back_up().await;
    world.say("Ann", "/resign").await;
    assert_has!(world.wait(6 * MINUTE).await, "Puzzle #");
    world.app.advance_restore_marker().await.unwrap();
    let seen = world.restore(&backup).await;
    assert_has!(seen, "(new, pings Ann, pings Bob)", "restored from a backup", "Bob 🌑 to move");
    assert!(!(seen + &world.wait(59 * MINUTE).await).contains("Puzzle #"));
    assert!(!world.say("Cy", "/board").await.contains("pings") && world.live_games().await.len() == 1);
    assert!(!world.restart_after(1).await.contains("(new"));
}

#[tokio::test]
async fn a_button_from_beyond_a_restore_that_went_unnoticed_redraws_the_board() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let backup = world.back_up().await;
    world.play(["Ann", "Bob"], &["up"]).await;
    world.restore(&backup).await;
    assert_has!(world.press("Bob", "⬆").await, "restored from a backup", "Ann ⚪ to move");
}

#[tokio::test]
async fn a_clock_that_is_ahead_for_a_while_costs_no_booking_its_entrants_or_its_time() {
    const SIGN_UPS: &str = "SELECT id, starts_at, expires_at, (SELECT count(*) FROM entrants WHERE tournament_id = id)
        FROM tournaments WHERE stage = 'sign-up'";
    for seconds in [3, 60] {
        let mut world = World::telegram().await;
        for when in ["tomorrow 18:00 5m", "wed 18:00 5m weekly"] {
            world.say("Admin", &format!("/tournament {when}")).await;
            for who in ["Ann", "Bob", "Cy"] {
                world.press(who, "Join").await;
            }
        }
        let before = world.rows(SIGN_UPS).await;
        let seen = world.jump(4 * DAY, seconds).await + &world.jump(-4 * DAY, 15).await;
        assert_eq!((world.rows(SIGN_UPS).await, seen.contains("(new")), (before, seconds > 3), "{seen}");
        assert_has!(world.wait(DAY + 6 * HOUR).await, "to move");
    }
}
