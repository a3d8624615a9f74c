//! The time and size of a replay, beside the plain way of drawing one.

mod baseline;

use std::{collections::HashSet, error::Error, hint::black_box, time::Instant};

use lewthwaite::{
    internals::view::picture::{self, Caption},
    rules::{Game, Position, RuleSet},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

const SEEDS: u64 = 5;
const RUNS: usize = 3;

type Draw = fn(&Game) -> Result<Vec<u8>, Box<dyn Error>>;

fn replay_gif(game: &Game) -> Result<Vec<u8>, picture::PictureError> {
    picture::replay_gif(game, &Caption::new(None, None))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("Mean of {SEEDS} seeded games, each at the best of {RUNS} runs");
    println!("{:<9} {:>5} {:>8} {:>8} {:>12} {:>6}", "rules", "plies", "ms", "KB", "baseline ms", "ratio");
    for (rules, plies) in [(RuleSet::Classic, 24), (RuleSet::Sandwich, 24), (RuleSet::Sandwich, 200)] {
        let ([mut tuned, mut plain], mut kilobytes) = ([0.0; 2], 0.0);
        for seed in 0..SEEDS {
            let mut game = Game::new(rules, Position::CENTRE);
            if !extend(&mut game, plies, &mut HashSet::new(), &mut ChaCha8Rng::seed_from_u64(seed)) {
                return Err(format!("found no {rules} game of {plies} plies").into());
            }
            tuned += best_time(|game| Ok(replay_gif(game)?), &game)? / SEEDS as f64;
            plain += best_time(baseline::replay_gif, &game)? / SEEDS as f64;
            kilobytes += replay_gif(&game)?.len() as f64 / 1000.0 / SEEDS as f64;
        }
        println!("{rules:<9} {plies:>5} {tuned:>8.1} {kilobytes:>8.0} {plain:>12.1} {:>6.2}", tuned / plain);
    }
    Ok(())
}

/// In milliseconds.
fn best_time(draw: Draw, game: &Game) -> Result<f64, Box<dyn Error>> {
    let mut best = f64::INFINITY;
    for _ in 0..RUNS {
        let started = Instant::now();
        black_box(draw(black_box(game))?);
        best = best.min(started.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(best)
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
