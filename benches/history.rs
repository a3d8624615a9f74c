//! Whether a group's past slows it down: 100,000 finished games against 10,000.

mod common;
#[path = "../tests/support/mod.rs"]
mod support;

use common::Timings;
use support::world::{MONDAY_NOON, World};

const PLAYERS: usize = 500;
const RUNS: usize = 500;

/// Plays one rated match for each pair through the handlers, and copies its rows until there are enough.
async fn group_with(games: usize) -> World {
    let mut world = World::telegram().await;
    for pair in 0..PLAYERS / 2 {
        let (winner, loser) = (format!("Winner{pair}"), format!("Loser{pair}"));
        for (who, text) in [(&winner, "/match"), (&loser, "/accept"), (&loser, "/resign"), (&loser, "/resign")] {
            world.say(who, text).await;
        }
    }
    let (copies, matches) = (games / PLAYERS - 1, PLAYERS / 2);
    let sql = format!(
        "CREATE TEMP TABLE n AS WITH RECURSIVE c (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < {copies}) SELECT i FROM c;
         INSERT INTO matches (id, room_id, first_id, second_id, rules, start, fair, clock, rated, result, started_at)
             SELECT id + i * {matches}, room_id, first_id, second_id, rules, start, fair, clock, rated, result, started_at - i * 86400 FROM n, matches;
         INSERT INTO games (room_id, platform, white_id, black_id, rules, start, moves, revision, ending, winner, started_at, ended_at, clock, match_id)
             SELECT room_id, platform, white_id, black_id, rules, start, moves, revision, ending, winner, {MONDAY_NOON} - i * 86400,
                 {MONDAY_NOON} - i * 86400, clock, match_id + i * {matches} FROM n, games;
         SELECT count(ended_at) FROM games"
    );
    assert_eq!(world.rows(&sql).await, [games.to_string()]);
    world.begin("/challenge 7d").await;
    world
}

#[tokio::main]
async fn main() {
    let worlds = [group_with(10_000).await, group_with(100_000).await];
    let mut timings = <[[Timings; 2]; 3]>::default();
    for run in 0..RUNS {
        for (size, world) in worlds.iter().enumerate() {
            let asker = format!("Loser{}", run % (PLAYERS / 2));
            timings[0][size].time(world.app.handle(&world.typed(&asker, "/leaderboard"))).await;
            timings[1][size].time(world.courier.fire_timers()).await.unwrap();
            timings[2][size].time(world.app.handle(&world.typed(&asker, "/stats"))).await;
        }
    }
    println!("Median with 10,000 and with 100,000 finished games, among {PLAYERS} players in one group");
    for (name, [few, many]) in ["A leaderboard", "A timer tick", "A player's stats"].into_iter().zip(&mut timings) {
        let (few, many) = (few.percentile(50), many.percentile(50));
        println!("{name:<17} {few:.3} ms, {many:.3} ms: ratio {:.2}", many / few);
    }
}
