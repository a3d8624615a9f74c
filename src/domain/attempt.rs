//! One person's progress on one puzzle.

use jiff::civil::Date;

use super::{
    Timestamp,
    ids::{AttemptId, PersonId, Revision, RoomId},
    person::Person,
};
use crate::{
    rules::{Move, Position},
    solver::Puzzle,
};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub id: AttemptId,
    pub person: PersonId,
    /// Where its board was last shown, and so where a typed move may reach it.
    pub room: Option<RoomId>,
    /// `None` for practice.
    pub date: Option<Date>,
    pub puzzle: Puzzle,
    /// Plies of the solution that have been played.
    pub progress: usize,
    pub tries: i64,
    pub hinted: bool,
    pub revision: Revision,
    pub expires_at: Option<Timestamp>,
    pub solved_at: Option<Timestamp>,
    /// The solver's streak on finishing a daily puzzle.
    pub streak: i64,
}

/// What a legal move did to an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right { defence: Move },
    Solved,
    Wrong { reached: Position },
}

/// A line in a room's list of solvers.
#[derive(Clone, Debug)]
pub struct Solver {
    pub person: Person,
    pub tries: i64,
    pub hinted: bool,
    pub streak: i64,
}

impl Attempt {
    pub fn new(person: PersonId, puzzle: Puzzle) -> Self {
        Self {
            id: AttemptId::default(),
            person,
            room: None,
            date: None,
            puzzle,
            progress: 0,
            tries: 1,
            hinted: false,
            revision: Revision::default(),
            expires_at: None,
            solved_at: None,
            streak: 0,
        }
    }

    pub fn position(&self) -> Position {
        let played = self.puzzle.solution.iter().take(self.progress);
        played
            .fold(self.puzzle.position, |position, &slide| position.play(self.puzzle.rules, slide).unwrap_or(position))
    }

    pub fn next_move(&self) -> Option<Move> {
        self.puzzle.solution.get(self.progress).copied()
    }

    /// How many of the solver's own moves remain.
    pub fn moves_left(&self) -> usize {
        self.puzzle.solution.len().saturating_sub(self.progress).div_ceil(2)
    }

    pub fn is_flawless(&self) -> bool {
        self.tries == 1 && !self.hinted
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.solved_at.is_none() && self.expires_at.is_none_or(|expiry| now < expiry)
    }

    /// Judges a move. An illegal one is `None`, and changes nothing.
    pub fn answer(&mut self, slide: Move, now: Timestamp) -> Option<Verdict> {
        let reached = self.position().play(self.puzzle.rules, slide)?;
        self.revision.advance();
        if reached.is_stuck() {
            // Any move that ends the game counts, and becomes this attempt's last.
            self.puzzle.solution.truncate(self.progress);
            self.puzzle.solution.push(slide);
            self.progress += 1;
            self.solved_at = Some(now);
            return Some(Verdict::Solved);
        }
        match self.puzzle.solution.get(self.progress..) {
            Some(&[right, defence, ..]) if right == slide => {
                self.progress += 2;
                Some(Verdict::Right { defence })
            }
            _ => {
                self.tries += 1;
                Some(Verdict::Wrong { reached })
            }
        }
    }
}
