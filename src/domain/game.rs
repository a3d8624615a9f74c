//! A game as it is played in a chat: who sits where, the clock, and how it ended.

use super::{
    DAY, HOUR, MINUTE, Timestamp,
    clock::Clock,
    ids::{GameId, MatchId, PersonId, Revision, RoomId},
    person::Person,
};
use crate::{
    rules::{Game, IllegalMove, Move, Outcome, Side},
    solver::Level,
};

const REMIND_AFTER: i64 = 10 * MINUTE;
const SHORTEST_CLOCK_WITH_REMINDERS: i64 = HOUR;
/// A board that cannot be delivered stops the clock, but not for ever: a tournament must end.
pub const UNDELIVERED_LIMIT: i64 = 14 * DAY;

/// A game against the computer has no clock, and must not fill its player's limit of games for ever.
const ABANDONED_AFTER: i64 = 30 * DAY;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Person),
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Side, Victory),
    Repetition,
    PlyLimit,
    /// Nobody moved in time, or it was abandoned.
    Dropped,
    Aborted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    Stuck,
    Resignation,
    Time,
}

/// A question that stands on the board until it is answered or someone moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Resign(Side),
    Undo(Side),
}

/// The running clock of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub deadline: Timestamp,
    /// When a timer next looks at the game: the reminder if one is to come, or else the deadline.
    pub wake_at: Timestamp,
}

#[derive(Clone, Debug)]
pub struct ChatGame {
    pub id: GameId,
    pub room: RoomId,
    pub white: Player,
    pub black: Player,
    pub play: Game,
    pub revision: Revision,
    pub request: Option<Request>,
    pub clock: Option<Clock>,
    /// Unset until this turn's board has been delivered, so that nobody pays for a late board.
    pub deadline: Option<Timestamp>,
    pub wake_at: Option<Timestamp>,
    /// Whether it was loaded with a reminder standing, which a change of turn withdraws.
    pub had_reminder: bool,
    pub ending: Option<Ending>,
    pub in_match: Option<MatchId>,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) => None,
        }
    }
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side, _) => Some(side),
            _ => None,
        }
    }

    /// Whether it counts as no game at all.
    pub fn is_void(self) -> bool {
        matches!(self, Self::Dropped | Self::Aborted)
    }
}

impl ChatGame {
    /// A game that is not stored yet, with `first` on `side`.
    pub fn new(room: RoomId, play: Game, (first, side): (Player, Side), second: Player) -> Self {
        let (white, black) = if side == Side::White { (first, second) } else { (second, first) };
        Self {
            id: GameId::default(),
            room,
            white,
            black,
            play,
            revision: Revision::default(),
            request: None,
            clock: None,
            deadline: None,
            wake_at: None,
            had_reminder: false,
            ending: None,
            in_match: None,
        }
    }

    pub fn player(&self, side: Side) -> &Player {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }

    pub fn side_of(&self, id: PersonId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.player(side).person().is_some_and(|person| person.id == id))
    }

    pub fn turn(&self) -> Side {
        self.play.position().turn()
    }

    pub fn is_live(&self) -> bool {
        self.ending.is_none()
    }

    /// The computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(Side, Level)> {
        Side::ALL.into_iter().find_map(|side| match *self.player(side) {
            Player::Computer(level) => Some((side, level)),
            Player::Person(_) => None,
        })
    }

    pub fn slide(&mut self, slide: Move, now: Timestamp) -> Result<(), IllegalMove> {
        self.play.play(slide)?;
        match self.play.outcome() {
            None => self.begin_turn(now),
            Some(Outcome::Win(side)) => self.end(Ending::Won(side, Victory::Stuck)),
            Some(Outcome::Repetition) => self.end(Ending::Repetition),
            Some(Outcome::PlyLimit) => self.end(Ending::PlyLimit),
        }
        Ok(())
    }

    /// How many plies lead back to before that side's last move, if it has moved.
    pub fn plies_to_undo(&self, side: Side) -> Option<usize> {
        let plies = if self.turn() == side { 2 } else { 1 };
        (self.play.moves().len() >= plies).then_some(plies)
    }

    pub fn undo(&mut self, side: Side, now: Timestamp) {
        for _ in 0..self.plies_to_undo(side).unwrap_or(0) {
            self.play.undo();
        }
        self.begin_turn(now);
    }

    pub fn begin_turn(&mut self, now: Timestamp) {
        self.revision.advance();
        self.request = None;
        self.deadline = None;
        self.wake_at = self.clock.map(|_| now + UNDELIVERED_LIMIT).or(self.computer().map(|_| now + ABANDONED_AFTER));
    }

    pub fn end(&mut self, ending: Ending) {
        self.revision.advance();
        self.ending = Some(ending);
        (self.request, self.deadline, self.wake_at) = (None, None, None);
    }

    /// The countdown that would begin if the board were delivered now, unless it already runs.
    pub fn countdown_from(&self, now: Timestamp) -> Option<Countdown> {
        let seconds = self.clock.filter(|_| self.is_live() && self.deadline.is_none())?.seconds();
        let wake_after = if seconds >= SHORTEST_CLOCK_WITH_REMINDERS { REMIND_AFTER } else { seconds };
        Some(Countdown { deadline: now + seconds, wake_at: now + wake_after })
    }

    /// Whether this turn has sat idle for long enough to have had its reminder.
    pub fn is_idle(&self) -> bool {
        let has_reminders = self.clock.is_some_and(|clock| clock.seconds() >= SHORTEST_CLOCK_WITH_REMINDERS);
        has_reminders && self.deadline.is_some() && self.wake_at == self.deadline
    }
}
