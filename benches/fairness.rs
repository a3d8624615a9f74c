//! Whether matches are fair and ratings true, with the computer's levels playing as people through the real handlers.

#[path = "../tests/support/mod.rs"]
mod support;

use lewthwaite::internals::{domain::DAY, solver::Level};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use support::world::World;

const MATCHES: i64 = 1000;
const SEASON_DAYS: usize = 90;

/// Each player's name begins with their level.
async fn play_match(world: &mut World, number: i64, [challenger, opponent]: [&str; 2], random: &mut ChaCha8Rng) {
    world.say(challenger, &format!("/match @{opponent}")).await;
    world.say(opponent, "/accept").await;
    for game in [2 * number - 1, 2 * number] {
        world.play_out(game, |name| name.trim_end_matches(char::is_numeric).parse().unwrap(), random).await;
    }
    world.wait(60).await;
    world.transcript.clear();
}

#[tokio::main]
async fn main() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for level in Level::ALL {
        let mut world = World::telegram().await;
        for number in 1..=MATCHES {
            play_match(&mut world, number, [&format!("{level}1"), &format!("{level}2")], &mut random).await;
        }
        let counts = world
            .rows("SELECT total(result = 'first') FROM matches UNION ALL SELECT total(result <> 'drawn') FROM matches")
            .await;
        let [won, decided] = [0, 1].map(|row| counts[row].parse::<f64>().unwrap());
        if decided == 0.0 {
            println!("{level:<8} all {MATCHES} matches were drawn");
            continue;
        }
        let (share, error) = (won / decided, 0.5 / decided.sqrt());
        println!(
            "{level:<8} the challenger won {:.1}% ± {:.1} of {decided} decided matches",
            100.0 * share,
            100.0 * error
        );
        assert!((share - 0.5).abs() < 3.0 * error, "the format favours one seat");
    }

    let (mut world, mut number, names) = (World::telegram().await, 0, Level::ALL.map(Level::name));
    for _ in 0..SEASON_DAYS {
        for mut pair in (0..4).flat_map(|first| (0..first).map(move |second| [names[first], names[second]])) {
            pair.shuffle(&mut random);
            number += 1;
            play_match(&mut world, number, pair, &mut random).await;
        }
        world.wait(DAY).await;
    }
    let table = world
        .rows("SELECT name, s.rating / 1000000 FROM standings s JOIN people ON id = person_id ORDER BY s.rating")
        .await;
    println!("After {SEASON_DAYS} days of a match for each pair: {}", table.join(", "));
    assert!(table.iter().map(|line| line.split(' ').next().unwrap()).eq(names), "the ratings are out of order");
}
