//! Whether the past slows the bot down: 100,000 finished games, 20,000 people in the open table and
//! 10,000 waiting seeks, against a tenth of each.

mod common;
#[path = "../tests/support/mod.rs"]
mod support;

use common::Timings;
use support::world::{MONDAY_NOON, World};

const PLAYERS: usize = 500;
const RUNS: usize = 250;
/// What is timed, whether in private, and whether by a newcomer.
const ASKED: [(&str, bool, bool); 10] = [
    ("/leaderboard", true, false),
    ("/stats", true, false),
    ("/leaderboard", false, false),
    ("/stats", false, false),
    ("/games", false, false),
    ("/games", true, false),
    ("/history", false, false),
    ("/history", true, false),
    ("/seek", true, true),
    ("/seek convoy 1m", true, true),
];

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
    for pair in 0..PLAYERS / 2 {
        world.say(&format!("Winner{pair}"), "/challenge 7d").await;
        world.say(&format!("Loser{pair}"), "/accept").await;
    }
    add_strangers(&world, games / 5, games / 500).await;
    add_seeks(&mut world, games / 10).await;
    world
}

/// Fills the open table, with the group's players at its foot, and gives each of those so many past opponents there.
async fn add_strangers(world: &World, count: usize, opponents: usize) {
    let sql = format!(
        "INSERT INTO people (platform, account, name, link_key, seen_at)
             WITH RECURSIVE c (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < {count})
             SELECT 'telegram', 'stranger ' || i, 'Stranger', i, {MONDAY_NOON} FROM c;
         INSERT INTO scores SELECT -1, 'matches', 0, id, iif(id > {PLAYERS}, 1000 + id * 7919 % 1000, 900), 5 FROM people;
         INSERT INTO rivalries SELECT own.id, -1, rival.id, rival.id % 7, 0, 1 FROM people own, people rival
             WHERE own.id <= {PLAYERS} AND rival.id BETWEEN {PLAYERS} + 1 AND {PLAYERS} + {opponents};
         INSERT INTO records SELECT person_id, -1, 'people', sum(wins), 0, sum(losses) FROM rivalries WHERE space_id = -1 GROUP BY 1"
    );
    world.rows(&sql).await;
}

/// Each has a clock of its own, or they would have met.
async fn add_seeks(world: &mut World, count: usize) {
    for number in 0..count {
        let who = format!("Seeker{number}");
        world.go_to_private_chat(&who);
        world.submit(&world.typed(&who, &format!("/seek classic {}m", number + 2))).await;
    }
    world.flush().await;
    world.rows("UPDATE seeks SET rating = 1000 + id * 7919 % 1000").await;
    assert_eq!(world.rows("SELECT count(*) FROM seeks WHERE state = 'open'").await, [count.to_string()]);
}

#[tokio::main]
async fn main() {
    let mut worlds = [group_with(10_000).await, group_with(100_000).await];
    let mut timings = <[[Timings; 2]; ASKED.len() + 1]>::default();
    for run in 0..RUNS {
        for (size, world) in worlds.iter_mut().enumerate() {
            for (row, (command, in_private, is_new)) in ASKED.into_iter().enumerate() {
                let asker =
                    if is_new { format!("Newcomer{run} {row}") } else { format!("Loser{}", run % (PLAYERS / 2)) };
                world.go_to_group("-1");
                if in_private {
                    world.go_to_private_chat(&asker);
                }
                timings[row][size].time(world.app.handle(&world.typed(&asker, command))).await;
            }
            // The last found nobody, and must not be there for the next to find.
            world.rows("UPDATE seeks SET state = 'withdrawn' WHERE id = (SELECT max(id) FROM seeks)").await;
            world.courier().fire_timers(world.app.now()).await.unwrap();
            timings[ASKED.len()][size].time(world.courier().fire_timers(world.app.now())).await.unwrap();
        }
    }
    for world in &worlds {
        assert_eq!(world.rows("SELECT count(sought) FROM matches").await, [RUNS.to_string()]);
    }
    println!("Median with 10,000 and with 100,000 finished games, among {PLAYERS} players in one group");
    let names = ASKED
        .into_iter()
        .map(|(command, in_private, _)| command.to_owned() + if in_private { " in private" } else { "" });
    for (name, [few, many]) in names.chain(["A timer tick".to_owned()]).zip(&mut timings) {
        let (few, many) = (few.percentile(50), many.percentile(50));
        println!("{name:<26} {few:.3} ms, {many:.3} ms: ratio {:.2}", many / few);
    }
}
