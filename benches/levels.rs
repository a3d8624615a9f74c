//! The ladder: each level against the one below, over seeded shuffled starts with sides swapped.

use std::process::ExitCode;

use lewthwaite::{
    internals::solver::{Level, Table, deal_shuffle},
    rules::{Game, Outcome, Position, RuleSet, Side},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const STARTS: u32 = 2_000;

const LEAST_SCORE: f64 = 0.6;

fn main() -> ExitCode {
    let mut exit = ExitCode::SUCCESS;
    println!("{STARTS} starts for each pair, both ways round. The score is the stronger level's.");
    for rules in RuleSet::all_with_misere() {
        let table = Table::solve(rules);
        for &[weaker, stronger] in Level::ALL.array_windows() {
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            let scores: Vec<_> = (0..STARTS)
                .map(|_| {
                    let start = deal_shuffle(&table, &mut rng);
                    let as_white = score_for_white(&table, start, stronger, weaker, &mut rng);
                    let as_black = 1.0 - score_for_white(&table, start, weaker, stronger, &mut rng);
                    (as_white + as_black) / 2.0
                })
                .collect();
            let mean = scores.iter().sum::<f64>() / f64::from(STARTS);
            let error = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / f64::from(STARTS);
            println!("{rules:<15} {stronger:>7} v {weaker:<6} {:.1}% ± {:.1}", 100.0 * mean, 100.0 * error);
            if mean < LEAST_SCORE {
                eprintln!("{stronger} scores less than {LEAST_SCORE} against {weaker} in {rules}");
                exit = ExitCode::FAILURE;
            }
        }
    }
    exit
}

fn score_for_white(table: &Table, start: Position, white: Level, black: Level, rng: &mut impl Rng) -> f64 {
    let mut game = Game::new(table.rules(), start);
    let to_move = |game: &Game| if game.position().turn() == Side::White { white } else { black };
    while let Some(slide) = to_move(&game).choose(table, &game, rng) {
        game.play(slide).expect("a level chooses a legal move");
    }
    match game.outcome() {
        Some(Outcome::Win(Side::White)) => 1.0,
        Some(Outcome::Win(Side::Black)) => 0.0,
        _ => 0.5,
    }
}
