//! One person's progress on one puzzle.

use jiff::civil::Date;

use super::practice::Wish;
use crate::{
    domain::{
        HOUR, Timestamp,
        ids::{AttemptId, GameId, PersonId, Revision, RoomId},
        people::Person,
    },
    rules::{Move, Position},
    solver::Puzzle,
};

/// A puzzle begun on its date may be finished this long after midnight.
pub const GRACE: i64 = HOUR;

#[derive(Clone, Debug)]
pub struct Attempt {
    pub id: AttemptId,
    pub person: PersonId,
    /// Where its board was last shown, and so where a typed move may reach it.
    pub room: Option<RoomId>,
    pub source: Source,
    /// For `Source::OwnGame`, the puzzle's `solution` lists every move that keeps the win, the best first.
    pub puzzle: Puzzle,
    /// Plies of the solution that have been played.
    pub progress: usize,
    pub tries: i64,
    pub hinted: bool,
    /// A bit for each of the solver's own moves at which they slipped, and at which they took a hint.
    pub slipped_at: i64,
    pub hinted_at: i64,
    /// The last wrong move tried in the current position.
    pub wrong_move: Option<Move>,
    pub revision: Revision,
    /// When a daily puzzle closes, or when any other was given up.
    pub expires_at: Option<Timestamp>,
    pub solved_at: Option<Timestamp>,
    /// The solver's streak on finishing a daily puzzle.
    pub streak: i64,
}

/// Where a puzzle came from. A person has one attempt for each date, one in practice, one in a run, and one of
/// any other kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Daily(Date),
    Practice(Wish),
    /// A practice puzzle that the person missed some days ago. It is not rated again.
    Again(Wish),
    Archive(Date),
    /// A win that the person missed in their own game, after this many plies.
    OwnGame(GameId, usize),
    Shared,
    /// The puzzle that the person's latest run has come to.
    Run,
    /// A puzzle that the person missed in a run, played again.
    Retry,
}

/// How one of the solver's moves was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    AtOnce,
    AfterASlip,
    WithAHint,
}

/// Everyone who has solved one date's puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crowd {
    pub solved: usize,
    pub with_no_slip: usize,
}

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
    pub fn new(person: PersonId, source: Source, puzzle: Puzzle) -> Self {
        Self {
            id: AttemptId::default(),
            person,
            room: None,
            source,
            puzzle,
            progress: 0,
            tries: 1,
            hinted: false,
            slipped_at: 0,
            hinted_at: 0,
            wrong_move: None,
            revision: Revision::default(),
            expires_at: None,
            solved_at: None,
            streak: 0,
        }
    }

    /// The date of a daily puzzle. `None` for any other, even one from the archive.
    pub fn date(&self) -> Option<Date> {
        if let Source::Daily(date) = self.source { Some(date) } else { None }
    }

    pub fn wish(&self) -> Option<Wish> {
        if let Source::Practice(wish) | Source::Again(wish) = self.source { Some(wish) } else { None }
    }

    pub fn is_given_up(&self) -> bool {
        self.date().is_none() && self.solved_at.is_none() && self.expires_at.is_some()
    }

    /// The solution as a line of play, with both sides' moves in turn.
    pub fn solution(&self) -> &[Move] {
        let all = &self.puzzle.solution[..];
        if let Source::OwnGame(..) = self.source { &all[..all.len().min(1)] } else { all }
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

    /// Gives the next move away, and marks the result.
    pub fn take_hint(&mut self) -> Option<Move> {
        (self.hinted, self.hinted_at) = (true, self.hinted_at | self.bit_of_this_move());
        self.next_move()
    }

    fn bit_of_this_move(&self) -> i64 {
        1 << (self.progress / 2)
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        (0..self.solution().len().div_ceil(2)).map(|number| {
            match (self.hinted_at >> number & 1, self.slipped_at >> number & 1) {
                (1, _) => Mark::WithAHint,
                (_, 1) => Mark::AfterASlip,
                _ => Mark::AtOnce,
            }
        })
    }

    pub fn is_flawless(&self) -> bool {
        self.tries == 1 && !self.hinted
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.solved_at.is_none() && !self.is_given_up() && self.expires_at.is_none_or(|expiry| now < expiry)
    }

    /// Judges a move. An illegal one is `None`, and changes nothing.
    pub fn answer(&mut self, slide: Move, now: Timestamp) -> Option<Verdict> {
        let reached = self.position().play(self.puzzle.rules, slide)?;
        self.revision.advance();
        self.wrong_move = None;
        if let Some(ending) = self.ending_with(slide, reached) {
            // Any move that ends the game counts, and becomes this attempt's last.
            self.puzzle.solution.truncate(self.progress);
            self.puzzle.solution.extend(ending);
            self.progress = self.puzzle.solution.len();
            self.solved_at = Some(now);
            return Some(Verdict::Solved);
        }
        match self.puzzle.solution.get(self.progress..) {
            Some(&[right, defence, ..]) if right == slide => {
                self.progress += 2;
                Some(Verdict::Right { defence })
            }
            _ => {
                (self.tries, self.wrong_move) = (self.tries + 1, Some(slide));
                self.slipped_at |= self.bit_of_this_move();
                Some(Verdict::Wrong { reached })
            }
        }
    }

    /// The moves that end the solution, if `slide` solves the puzzle.
    fn ending_with(&self, slide: Move, reached: Position) -> Option<Vec<Move>> {
        let mut replies = reached.successors(self.puzzle.rules);
        match self.source {
            Source::OwnGame(..) => self.puzzle.solution.contains(&slide).then(|| vec![slide]),
            _ if !self.puzzle.rules.is_misere() => reached.is_stuck().then(|| vec![slide]),
            _ if replies.clone().all(|(_, after)| after.is_stuck()) => Some(vec![slide, replies.next()?.0]),
            _ => None,
        }
    }
}
