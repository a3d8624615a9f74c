//! The table of a league or a Swiss, with its tie-breaks.

use std::cmp::Reverse;

use super::bracket::Seed;

#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub seed: Seed,
    pub opponent: Option<Seed>,
    pub half_points: usize,
}

/// The first tie-break between equal scores. The second is always Sonneborn–Berger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The points that the tied players took from each other.
    HeadToHead,
    /// The sum of the points of a player's opponents.
    Buchholz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub seed: Seed,
    /// From 1. Players who are level on every tie-break share a place.
    pub place: usize,
    pub half_points: usize,
}

pub fn table(entrants: usize, shares: &[Share], tie_break: TieBreak) -> Vec<Line> {
    let mut merits = vec![(0, 0, 0); entrants];
    shares.iter().for_each(|share| merits[share.seed].0 += share.half_points);
    for share in shares {
        let Some(theirs) = share.opponent.map(|opponent| merits[opponent].0) else { continue };
        let (own, first_break, second_break) = &mut merits[share.seed];
        *first_break += match tie_break {
            TieBreak::HeadToHead if theirs == *own => share.half_points,
            TieBreak::HeadToHead => 0,
            TieBreak::Buchholz => theirs,
        };
        *second_break += share.half_points * theirs;
    }
    let mut order: Vec<Seed> = (0..entrants).collect();
    order.sort_by_key(|&seed| Reverse(merits[seed]));
    let place = |seed: Seed| 1 + order.partition_point(|&other| merits[other] > merits[seed]);
    order.iter().map(|&seed| Line { seed, place: place(seed), half_points: merits[seed].0 }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each result is two seeds and the first one's half points. Returns each seed's place.
    fn places(entrants: usize, results: &[(Seed, Seed, usize)], tie_break: TieBreak) -> Vec<usize> {
        let both = |&(a, b, won): &(Seed, Seed, usize)| {
            [(a, b, won), (b, a, 2 - won)].map(|(seed, other, half_points)| Share {
                seed,
                opponent: Some(other),
                half_points,
            })
        };
        let mut lines = table(entrants, &results.iter().flat_map(both).collect::<Vec<_>>(), tie_break);
        lines.sort_by_key(|line| line.seed);
        lines.iter().map(|line| line.place).collect()
    }

    #[test]
    fn in_a_league_the_match_between_equals_decides_and_a_circle_is_shared() {
        let results = [(1, 0, 2), (0, 2, 2), (0, 3, 2), (1, 2, 2), (3, 1, 2), (2, 3, 2)];
        assert_eq!(places(4, &results, TieBreak::HeadToHead), [2, 1, 3, 4]);
        let circle = [(0, 1, 2), (1, 2, 2), (2, 0, 2), (0, 3, 2), (1, 3, 2), (2, 3, 2)];
        assert_eq!(places(4, &circle, TieBreak::HeadToHead), [1, 1, 1, 4]);
    }

    #[test]
    fn in_a_swiss_stronger_opponents_decide_and_then_whom_one_has_beaten() {
        // 1 and 3 have a point each. 1 met opponents with 2 and 1, and 3 met opponents with 0 and 2.
        assert_eq!(
            places(6, &[(0, 1, 2), (1, 2, 2), (2, 4, 2), (3, 5, 2), (0, 3, 2)], TieBreak::Buchholz)[..4],
            [1, 2, 4, 3]
        );
        // 0 and 1 met the same two, but 1 beat the stronger.
        assert_eq!(
            places(5, &[(0, 2, 0), (0, 3, 2), (1, 2, 2), (1, 3, 0), (2, 4, 2)], TieBreak::Buchholz)[..2],
            [3, 2]
        );
    }
}
