//! The tables of all games and of the month, shared places, and the weekly post.

use lewthwaite::internals::domain::{DAY, HOUR};

use crate::{assert_has, support::world::World};

async fn beat(world: &mut World, winner: &str, loser: &str) {
    world.say(winner, &format!("/challenge @{loser}")).await;
    world.press(loser, "Accept").await;
    world.say(loser, "/resign").await;
}

#[tokio::test]
async fn casual_games_count_by_week_month_and_ever_and_the_computer_s_do_not() {
    let mut world = World::telegram().await;
    beat(&mut world, "Ann", "Bob").await;
    world.say("Ann", "/play").await;
    world.say("Ann", "/resign").await;
    world.begin("/challenge").await;
    world.say("Admin", "/abort").await;
    world.wait(7 * DAY).await;
    world.begin("/match").await;
    world.get_going().await;
    world.say("Ann", "/resign").await;
    world.say("Ann", "/resign").await;
    world.say("Ann", "/leaderboard").await;
    assert_has!(world.press("Ann", "This month").await, "Matches · This month\n1. Bob · 1 out of 1");
    assert_has!(world.press("Ann", "All games").await, "1. Bob · 2 out of 3\n2. Ann · 1 out of 3");
    assert_has!(world.press("Ann", "This week").await, "1. Bob · 2 out of 2\n2. Ann · 0 out of 2");
    world.wait(40 * DAY).await;
    assert_has!(world.press("Ann", "This month").await, "Nobody yet");
    assert_has!(world.press("Ann", "All time").await, "1. Bob · 2 out of 3");
    world.prune().await;
    assert_eq!(world.rows("SELECT DISTINCT period FROM scores").await, ["0"]);
}

#[tokio::test]
async fn equal_scores_share_a_place_across_pages() {
    let mut world = World::telegram().await;
    for number in 0..12 {
        beat(&mut world, &format!("Player{number}"), &format!("Loser{}", number / 6)).await;
    }
    beat(&mut world, "Player11", "Player0").await;
    let first = world.say("Loser1", "/leaderboard").await;
    assert_has!(first, "1. Player11 · 2 out of 2\n2. Player1 · 1 out of 1", "2. Player9", "…\n13. Loser1");
    assert_has!(
        world.press("Loser1", "▶").await,
        "2. Player10 · 1 out of 1\n2. Player0 · 1 out of 2\n13. Loser0 · 0 out of 6\n13. Loser1"
    );
}

#[tokio::test]
async fn last_week_s_table_is_posted_once_where_asked_for_and_only_after_play() {
    let mut world = World::discord().await;
    beat(&mut world, "Ann", "Bob").await;
    assert_eq!(world.wait(7 * DAY).await, "");
    world.say("Ann", "/settings").await;
    assert_has!(world.press("Ann", "Weekly table").await, "admins");
    assert_has!(world.press("Admin", "Weekly table").await, "Weekly table: on");
    assert_eq!(world.wait(7 * DAY).await, "");
    beat(&mut world, "Bob", "Ann").await;
    let posted = world.restart_after(7 * DAY + HOUR).await;
    assert_has!(posted, "(new)\n🏅 Last week, from Mon 18 Jan\nAll games\n1. Bob · 1 out of 1\n2. Ann · 0 out of 1\n[");
    assert_eq!(world.jump(-2 * HOUR, 3).await + &world.wait(3 * HOUR).await, "");

    world.say("Bob", "/privacy").await;
    world.press("Bob", "Erase").await;
    assert_has!(world.press("Bob", "Confirm").await, "All games\n1. Ann");
    beat(&mut world, "Ann", "Cy").await;
    world.say("Admin", "/settings weekly off").await;
    assert_eq!(world.wait(7 * DAY).await, "");
}
