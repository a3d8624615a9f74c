//! The time and size of a replay, and how they grow with the length of the game.

use std::{collections::HashSet, error::Error, hint::black_box, time::Instant};

use lewthwaite::{
    internals::view::picture::replay_gif,
    rules::{Game, Position, RuleSet},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

const SEEDS: u64 = 5;
const RUNS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    println!("Mean of {SEEDS} seeded games, each at the best of {RUNS} runs");
    println!("{:<9} {:>5} {:>8} {:>8}", "rules", "plies", "ms", "KB");
    measure(RuleSet::Classic, 24)?;
    measure(RuleSet::Sandwich, 24)?;
    let short = measure(RuleSet::Sandwich, 20)?;
    let long = measure(RuleSet::Sandwich, 200)?;
    println!("200:20 plies: {:.1}x the time, {:.1}x the size", long.0 / short.0, long.1 / short.1);
    Ok(())
}

/// Prints and returns the milliseconds and kilobytes for games of that length.
fn measure(rules: RuleSet, plies: usize) -> Result<(f64, f64), Box<dyn Error>> {
    let (mut milliseconds, mut kilobytes) = (0.0, 0.0);
    for seed in 0..SEEDS {
        let mut game = Game::new(rules, Position::CENTRE);
        if !extend(&mut game, plies, &mut HashSet::new(), &mut ChaCha8Rng::seed_from_u64(seed)) {
            return Err(format!("found no {rules} game of {plies} plies").into());
        }
        let (mut best, mut bytes) = (f64::INFINITY, 0);
        for _ in 0..RUNS {
            let started = Instant::now();
            bytes = replay_gif(black_box(&game))?.len();
            best = best.min(started.elapsed().as_secs_f64());
        }
        milliseconds += best * 1000.0 / SEEDS as f64;
        kilobytes += bytes as f64 / 1000.0 / SEEDS as f64;
    }
    println!("{rules:<9} {plies:>5} {milliseconds:>8.1} {kilobytes:>8.0}");
    Ok((milliseconds, kilobytes))
}

/// Plays random moves up to that length, backing out of lines that end too soon.
fn extend(game: &mut Game, plies: usize, seen: &mut HashSet<Position>, random: &mut ChaCha8Rng) -> bool {
    if game.moves().len() == plies {
        return true;
    }
    let mut choices: Vec<_> = game.position().successors(game.rules()).collect();
    choices.shuffle(random);
    for (slide, next) in choices {
        if seen.insert(next) && game.play(slide).is_ok() {
            if extend(game, plies, seen, random) {
                return true;
            }
            game.undo();
        }
    }
    false
}
