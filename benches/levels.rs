//! The computer's levels: each against a random mover in the default game, and against the level below over seeded
//! shuffled starts with sides swapped.

#[path = "common/players.rs"]
mod players;

use std::process::ExitCode;

use lewthwaite::{
    internals::solver::{Level, Table, Value, deal_shuffle},
    rules::{Game, Outcome, Position, RuleSet, Side},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const STARTS: u32 = 2_000;

const LEAST_SCORE: f64 = 0.6;
const RANDOM_GAMES: u32 = 10_000;

fn main() -> ExitCode {
    let mut exit = ExitCode::SUCCESS;
    println!("{STARTS} starts for each pair, both ways round. The score is the stronger level's.");
    for rules in RuleSet::all_with_misere() {
        let table = Table::solve(rules);
        let shares = Level::ALL.map(|level| share_of_a_random_mover(&table, level));
        println!("{rules:<15} a random mover wins {shares:.1?}% of {RANDOM_GAMES} games against each level");
        let falls = shares.array_windows().all(|&[below, above]| above <= below - 5.0 || above < 5.0);
        if !falls || (rules == RuleSet::Classic && (shares[0] < 55.0 || shares[3] > 40.0)) {
            eprintln!("a random mover's share does not fall as it should in {rules}");
            exit = ExitCode::FAILURE;
        }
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

/// In percent, from the centre and on the side that `/play` gives.
fn share_of_a_random_mover(table: &Table, level: Level) -> f64 {
    let side = if matches!(table.value(Position::CENTRE), Value::Loss(_)) { Side::Black } else { Side::White };
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let games = (0..RANDOM_GAMES).map(|_| players::play(table, Position::CENTRE, (side, 0), level, &mut rng));
    100.0 * games.filter(|game| game.outcome() == Some(Outcome::Win(side))).count() as f64 / f64::from(RANDOM_GAMES)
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
