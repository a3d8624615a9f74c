use std::ops::RangeInclusive;

use crate::{
    domain::{DAY, people::Rating},
    rules::RuleSet,
    solver::{Level, Puzzle},
};

/// The wait before a missed puzzle is offered again: long enough to forget its solution, but not its idea.
pub const AGAIN_AFTER: i64 = 3 * DAY;
/// How many missed puzzles are kept for each person. The oldest are dropped first.
pub const MOST_MISSED: usize = 50;
/// Unless other rules are asked for, practice keeps to `classic` until the puzzles take more moves than this.
const LONGEST_FOR_BEGINNERS: u8 = 3;

/// The options that someone has narrowed their practice to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub rules: Option<RuleSet>,
    pub level: Option<Level>,
}

impl Wish {
    /// The puzzle lengths for this level, in the solver's own moves.
    fn lengths(self) -> RangeInclusive<u8> {
        match self.level {
            None => 2..=8,
            Some(Level::Easy) => 2..=2,
            Some(Level::Medium) => 3..=4,
            Some(Level::Hard) => 5..=5,
            Some(Level::Perfect) => 6..=8,
        }
    }

    pub fn moves_for(self, rating: Rating) -> u8 {
        rating.puzzle_moves().clamp(*self.lengths().start(), *self.lengths().end())
    }

    pub fn rule_sets_for(self, rating: Rating) -> Vec<RuleSet> {
        match self.rules {
            Some(rules) => vec![rules],
            None if self.moves_for(rating) <= LONGEST_FOR_BEGINNERS => vec![RuleSet::Classic],
            None => RuleSet::NORMAL.to_vec(),
        }
    }

    pub fn admits(self, puzzle: &Puzzle) -> bool {
        self.rules.is_none_or(|rules| rules == puzzle.rules)
            && self.lengths().contains(&(puzzle.solution.len().div_ceil(2) as u8))
    }
}
