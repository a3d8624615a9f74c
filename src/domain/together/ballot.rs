//! The vote on one move: when it closes, and when its board may be redrawn.

use crate::{
    domain::{DAY, HOUR, MINUTE, Timestamp, games::ChatGame, ids::GameId, time::VoteClock},
    rules::Move,
};

/// How long a game against the computer waits for a vote.
pub const LONGEST_WAIT: i64 = 14 * DAY;
/// Against another chat, a side has a day for its first vote, of which this much comes after a last warning.
const AFTER_THE_WARNING: i64 = 4 * HOUR;
/// The count on the board changes no more often than this, which leaves most of a group's rate limit to others.
const BETWEEN_COUNTS: i64 = 20;
/// The board comes to the foot of its chat no more often than this.
const BETWEEN_RAISES: i64 = 10 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Nobody has voted yet.
    Waiting,
    /// Nobody has voted, and the chat has had its last warning.
    Warned,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub game: GameId,
    pub phase: Phase,
    /// The phase's whole length in seconds, and when it ends.
    pub span: i64,
    pub due_at: Timestamp,
    /// When the board is next to show the count, if it is out of date, and when it last did.
    pub recount_at: Option<Timestamp>,
    pub counted_at: Timestamp,
    /// Whether a later message has been seen in the chat since the board was posted.
    pub is_buried: bool,
    /// When the board last came to the foot.
    pub raised_at: Timestamp,
}

/// The votes for each move at one ply. The first is the move to play.
#[derive(Clone, Debug)]
pub struct Tally {
    pub ply: usize,
    pub split: Vec<(Move, usize)>,
}

impl Tally {
    pub fn voters(&self) -> usize {
        self.split.iter().map(|&(_, votes)| votes).sum()
    }
}

impl Ballot {
    /// The ballot for the game's next move. `last` is the one before, whose record of redrawing carries over.
    pub fn next(game: &ChatGame, last: Option<Self>, now: Timestamp) -> Self {
        let span = if game.chat_match().is_some() { DAY - AFTER_THE_WARNING } else { LONGEST_WAIT };
        let (counted_at, is_buried, raised_at) =
            last.map_or((0, false, 0), |last| (last.counted_at, last.is_buried, last.raised_at));
        let (phase, due_at) = (Phase::Waiting, now + span);
        Self { game: game.id, phase, span, due_at, recount_at: None, counted_at, is_buried, raised_at }
    }

    pub fn warn(&mut self, now: Timestamp) {
        (self.phase, self.span, self.due_at) = (Phase::Warned, AFTER_THE_WARNING, now + AFTER_THE_WARNING);
    }

    /// Takes note of one more voter. The first starts the clock.
    pub fn add_voter(&mut self, clock: VoteClock, now: Timestamp) {
        if self.phase != Phase::Open {
            (self.phase, self.span, self.due_at) = (Phase::Open, clock.seconds(), now + clock.seconds());
        }
        self.recount_at = Some(self.counted_at.min(now) + BETWEEN_COUNTS);
    }

    /// Whether the board should show the count now. If so, that counts as done.
    pub fn take_recount(&mut self, now: Timestamp) -> bool {
        let is_due = self.recount_at.take_if(|at| *at <= now).is_some();
        if is_due {
            self.counted_at = now;
        }
        is_due
    }

    /// Whether a board that has moved out of sight may come to the foot of its chat now.
    pub fn may_raise(&self, now: Timestamp) -> bool {
        (now - self.raised_at).abs() >= BETWEEN_RAISES
    }

    pub fn note_raised(&mut self, now: Timestamp) {
        (self.is_buried, self.raised_at) = (false, now);
    }
}
