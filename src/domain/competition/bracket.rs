//! A seeded knockout. Ties are numbered as in a heap: 1 is the final, and `2n` and `2n + 1` feed `n`.

use std::{collections::HashMap, ops::Range};

/// An entrant's rank, from 0 for the strongest.
pub type Seed = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Bye,
    Undecided,
    Entrant(Seed),
}

#[derive(Clone, Debug)]
pub struct Bracket {
    entrants: usize,
    /// The first round's order, in which the best seeds meet last and get the byes.
    order: Vec<Seed>,
    winners: HashMap<usize, Seed>,
}

impl Bracket {
    pub fn new(entrants: usize) -> Self {
        let mut order = vec![0];
        while order.len() < entrants {
            let last = 2 * order.len() - 1;
            order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        Self { entrants, order, winners: HashMap::new() }
    }

    /// The ties of each round, the first round first.
    pub fn rounds(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        (0..self.order.len().ilog2()).rev().map(|depth| 1 << depth..2 << depth)
    }

    pub fn sides(&self, tie: usize) -> [Slot; 2] {
        [self.winner(2 * tie), self.winner(2 * tie + 1)]
    }

    pub fn winner(&self, tie: usize) -> Slot {
        if let Some(index) = tie.checked_sub(self.order.len()) {
            return self
                .order
                .get(index)
                .filter(|&&seed| seed < self.entrants)
                .map_or(Slot::Bye, |&s| Slot::Entrant(s));
        }
        match self.sides(tie) {
            [Slot::Bye, other] | [other, Slot::Bye] => other,
            _ => self.winners.get(&tie).map_or(Slot::Undecided, |&seed| Slot::Entrant(seed)),
        }
    }

    pub fn advance(&mut self, tie: usize, winner: Seed) {
        self.winners.insert(tie, winner);
    }

    /// The undecided ties whose two entrants are known, the better seed first.
    pub fn open_ties(&self) -> impl Iterator<Item = (usize, [Seed; 2])> {
        self.rounds().flatten().filter_map(|tie| match (self.sides(tie), self.winner(tie)) {
            ([Slot::Entrant(a), Slot::Entrant(b)], Slot::Undecided) => Some((tie, [a.min(b), a.max(b)])),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_seeds_get_the_byes() {
        let ties: Vec<_> = Bracket::new(5).open_ties().map(|(_, seeds)| seeds).collect();
        assert_eq!(ties, [[3, 4], [1, 2]]);
    }

    #[test]
    fn every_size_takes_one_tie_for_each_loser_and_the_best_two_meet_last() {
        for entrants in 3..=64 {
            let mut bracket = Bracket::new(entrants);
            let mut played = Vec::new();
            while let Some((tie, seeds)) = { bracket.open_ties().next() } {
                bracket.advance(tie, seeds[0]);
                played.push(seeds);
            }
            assert_eq!((played.len(), played.last()), (entrants - 1, Some(&[0, 1])));
            assert_eq!(bracket.winner(1), Slot::Entrant(0));
        }
    }
}
