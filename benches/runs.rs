//! Runs of puzzles: the scores of players of each strength, and how long a puzzle takes to find.

use std::{
    collections::HashSet,
    process::ExitCode,
    time::{Duration, Instant},
};

use lewthwaite::internals::{
    domain::{
        ids::PersonId,
        puzzles::{Attempt, Run, Source, Verdict, stage_at},
    },
    solver::{Puzzle, Tables, best_within},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const RUNS: usize = 201;
/// How many plies ahead each player sees. The first moves at random.
const SIGHTS: [u16; 5] = [0, 3, 5, 7, 11];
/// Best play is taken never to be stopped if it reaches this score with all its lives.
const ENDLESS: usize = 1_000;

fn main() -> ExitCode {
    let (mut rng, mut deals) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    let medians = SIGHTS.map(|sight| {
        let mut scores: Vec<_> = (0..RUNS).map(|_| run(sight, &mut deals, &mut rng).score).collect();
        scores.sort_unstable();
        scores[RUNS / 2]
    });
    println!("Over {RUNS} runs, players who see {SIGHTS:?} plies have median scores of {medians:?}.");
    let best = run(u16::MAX, &mut deals, &mut rng);
    println!("Best play reaches {} with {} misses.", best.score, best.misses);
    deals.sort_unstable();
    println!(
        "A puzzle takes {:.1?} to find, and {:.1?} at the 99th percentile.",
        deals[deals.len() / 2],
        deals[deals.len() * 99 / 100]
    );
    if medians[0] <= 2 && medians.is_sorted_by(|a, b| a < b) && best.misses == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn run(sight: u16, deals: &mut Vec<Duration>, rng: &mut impl Rng) -> Run {
    let mut run = Run { id: Default::default(), person: PersonId(1), home: None, score: 0, misses: 0 };
    let mut seen = HashSet::new();
    while !run.is_over() && run.score < ENDLESS {
        let (rules, moves) = stage_at(run.score);
        let (table, began) = (Tables::shared().get_blocking(rules), Instant::now());
        let mut attempt = Attempt::new(run.person, Source::Run, Puzzle::unseen(table, moves, &seen, rng));
        deals.push(began.elapsed());
        assert!(seen.insert(attempt.position()), "a run repeats a puzzle");
        loop {
            let choices = best_within(sight, &table.move_values(attempt.position()));
            match attempt.answer(*choices.choose(rng).expect("a puzzle has a move"), 0) {
                Some(Verdict::Right { .. }) => continue,
                Some(Verdict::Solved) => run.score += 1,
                Some(Verdict::Wrong { .. }) | None => run.misses += 1,
            }
            break;
        }
    }
    run
}
