//! A run: puzzles one after another, from short to long, until three wrong moves.

use crate::{
    domain::{
        Timestamp,
        ids::{PersonId, RoomId, RunId},
    },
    rules::RuleSet::{self, Classic, Convoy, Sandwich},
};

pub const LIVES: usize = 3;

/// The one schedule that every run follows: from which score on, the rules, and the solver's own moves.
const STAGES: [(usize, RuleSet, u8); 11] = [
    (0, Classic, 2),
    (3, Classic, 3),
    (6, Convoy, 3),
    (8, Convoy, 4),
    (11, Sandwich, 4),
    (13, Convoy, 5),
    (15, Sandwich, 5),
    (17, Convoy, 6),
    (20, Sandwich, 6),
    (23, Convoy, 7),
    (27, Convoy, 8),
];

#[derive(Clone, Debug)]
pub struct Run {
    pub id: RunId,
    pub person: PersonId,
    /// The room where it began, unless that has been deleted.
    pub home: Option<RoomId>,
    /// Puzzles solved.
    pub score: usize,
    pub misses: usize,
}

/// A finished run, for a leaderboard.
#[derive(Clone, Copy, Debug)]
pub struct RunResult {
    pub score: usize,
    pub ended_at: Timestamp,
}

/// The rules and length of the puzzle that comes at this score. A miss does not move a run on.
pub fn stage_at(score: usize) -> (RuleSet, u8) {
    let (_, rules, moves) = STAGES[STAGES.partition_point(|&(from, ..)| from <= score) - 1];
    (rules, moves)
}

impl Run {
    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.misses)
    }

    pub fn is_over(&self) -> bool {
        self.lives() == 0
    }

    /// Whether its puzzle is the first under a rule set in which lines of counters slide.
    pub fn brings_in_a_rule(&self) -> bool {
        let (rules, _) = stage_at(self.score);
        rules != Classic && STAGES.iter().find(|stage| stage.1 == rules).is_some_and(|first| first.0 == self.score)
    }
}
