//! Fixtures, and a league's round-robin schedule.

use super::bracket::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// The number that the fixture's matches are stored under.
    pub tie: usize,
    /// From 1.
    pub round: usize,
    /// White in the first game.
    pub first: Seed,
    /// `None` for a bye.
    pub second: Option<Seed>,
}

impl Fixture {
    pub fn seeds(self) -> impl Iterator<Item = Seed> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn has(self, seed: Seed) -> bool {
        self.seeds().any(|own| own == seed)
    }
}

/// Pairs everyone once, with nobody playing twice in a round. Stored matches use the tie numbers, so keep the order.
pub fn league(entrants: usize) -> Vec<Fixture> {
    // The circle method: one seat is fixed and the rest rotate. With an odd number, the fixed seat is empty.
    let turning = entrants.saturating_sub(1) | 1;
    let pairs = (0..turning).flat_map(|round| {
        (0..=turning / 2).map(move |step| {
            let across = if step == 0 { turning } else { (round + turning - step) % turning };
            (round, (round + step) % turning, across)
        })
    });
    let fixture = |(tie, (round, a, b)): (usize, (usize, Seed, Seed))| {
        let (first, second) = if (a + b) % 2 == 1 { (a.min(b), a.max(b)) } else { (a.max(b), a.min(b)) };
        Fixture { tie, round: round + 1, first, second: Some(second) }
    };
    pairs.filter(|&(_, a, b)| a.max(b) < entrants).enumerate().map(fixture).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn in_a_league_everyone_meets_once_and_begins_as_white_half_the_time() {
        for entrants in 3..=16 {
            let all = league(entrants);
            let pairs: HashSet<_> = all.iter().map(|each| (each.seeds().min(), each.seeds().max())).collect();
            let turns: HashSet<_> = all.iter().flat_map(|each| each.seeds().map(|seed| (each.round, seed))).collect();
            let count = entrants * (entrants - 1) / 2;
            assert_eq!((all.len(), pairs.len(), turns.len()), (count, count, 2 * count));
            for seed in 0..entrants {
                assert!((2 * all.iter().filter(|each| each.first == seed).count()).abs_diff(entrants - 1) <= 1);
            }
        }
    }
}
