//! A game as it is played in a chat: who sits where, the clock, and how it ended.

use super::{
    Times,
    ladder::Rung,
    news::News,
    running_score::RunningScore,
    seat::{AWAY_AFTER, Player, Prompt, Seat},
};
use crate::{
    domain::{
        DAY, HOUR, MINUTE, Timestamp,
        ids::{ChatMatchId, GameId, MatchId, PersonId, Revision, RoomId},
        time::{Clock, VoteClock},
    },
    rules::{Game, IllegalMove, Move, Outcome, Position, RuleSet, Side, Start},
    solver::Level,
};

const REMIND_AFTER: i64 = 10 * MINUTE;
pub const MOST_LIVE_GAMES: usize = 20;
/// The longest that an undelivered board can stop the clock, since a tournament must end.
pub const UNDELIVERED_LIMIT: i64 = 14 * DAY;

/// The fewest seconds left on a clock that resumes: enough to find a board that has moved.
pub const LEAST_TIME_LEFT: i64 = 15;

/// An idle game against the computer, which has no clock, is dropped after this to free its player's limit of games.
pub const ABANDONED_AFTER: i64 = 30 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Side, Victory),
    Repetition,
    PlyLimit,
    Agreed,
    /// Nobody moved in time, or it was abandoned.
    Dropped,
    Aborted,
    /// One player removed the other from the group, and was not behind.
    Voided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    Stuck,
    Resignation,
    Time,
    /// The loser's board could not be delivered, and had nowhere else to go.
    Absence,
    /// The loser removed the winner from the group while behind in their match.
    Removal,
}

/// A question that stands on the board until it is answered or someone moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Resign(Side),
    Undo(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub deadline: Timestamp,
    /// When a timer next looks at the game: the reminder if one is to come, or else the deadline.
    pub wake_at: Timestamp,
}

/// A clock that starts once the mover's board has been delivered.
#[derive(Clone, Copy, Debug)]
pub struct ClockStart {
    pub game: GameId,
    pub revision: Revision,
    pub mover: Side,
    pub countdown: Countdown,
    /// Whether the mover needed a warning, and that board serves as one.
    pub is_the_warning: bool,
}

/// The terms of a game that a chat plays by vote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voting {
    pub clock: VoteClock,
    /// Against another chat, their match and which of its games this is, from 0.
    pub leg: Option<(ChatMatchId, usize)>,
}

#[derive(Clone, Debug)]
pub struct ChatGame {
    pub id: GameId,
    /// The room or lobby where the game began, and where its result counts.
    pub home: RoomId,
    pub white: Seat,
    pub black: Seat,
    pub play: Game,
    pub revision: Revision,
    /// The revision that the database had when this copy was read or last saved.
    pub stored_revision: Revision,
    pub proposal: Option<Proposal>,
    /// The side that offers a draw. The offer stands until the other side's next move.
    pub draw_offer: Option<Side>,
    /// The side whose draw offer was declined or withdrawn since the last move, and which may not offer again yet.
    pub draw_spent: Option<Side>,
    pub clock: Option<Clock>,
    /// Both sides' time, if the clock is for the whole game.
    pub times: Option<Times>,
    /// Unset until the mover's own board has been delivered, so that nobody pays for a late board.
    pub deadline: Option<Timestamp>,
    pub wake_at: Option<Timestamp>,
    /// The seconds that the mover had left when their board was lost.
    pub time_left: Option<i64>,
    /// Whether the game was loaded with a reminder standing, which a change of turn withdraws.
    pub had_reminder: bool,
    pub ending: Option<Ending>,
    pub in_match: Option<MatchId>,
    /// Whether the game is unchanged since it was restored from a backup.
    pub is_restored: bool,
    /// Whether the game's tournament is too big to show boards in its room. A seat there has a board only on request.
    pub is_unlisted: bool,
    /// `Shuffle` or `Fair`, if that is how a single game's start was dealt.
    pub dealt: Option<Start>,
    /// In a rematch, the running score before this game or its match.
    pub earlier_score: Option<RunningScore>,
    /// Whether this game took its player higher up the ladder than ever before.
    pub is_new_best: bool,
    /// Whether it is played in a quiet group, on boards that only whoever presses can see.
    pub is_hidden: bool,
    pub voting: Option<Voting>,
    /// The game that began as this one's rematch.
    pub rematch: Option<GameId>,
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side, _) => Some(side),
            _ => None,
        }
    }

    /// Whether the game counts as not played.
    pub fn is_void(self) -> bool {
        matches!(self, Self::Dropped | Self::Aborted | Self::Voided)
    }
}

impl ChatGame {
    /// A game that is not stored yet, with `first` on `side`.
    pub fn new(home: RoomId, play: Game, (first, side): (Seat, Side), second: Seat) -> Self {
        let (white, black) = if side == Side::White { (first, second) } else { (second, first) };
        Self {
            id: GameId::default(),
            home,
            white,
            black,
            play,
            revision: Revision::default(),
            stored_revision: Revision::default(),
            proposal: None,
            draw_offer: None,
            draw_spent: None,
            clock: None,
            times: None,
            deadline: None,
            wake_at: None,
            time_left: None,
            had_reminder: false,
            ending: None,
            in_match: None,
            is_restored: false,
            is_unlisted: false,
            dealt: None,
            earlier_score: None,
            is_new_best: false,
            is_hidden: false,
            voting: None,
            rematch: None,
        }
    }

    pub fn seat(&self, side: Side) -> &Seat {
        if side == Side::White { &self.white } else { &self.black }
    }

    pub fn seat_mut(&mut self, side: Side) -> &mut Seat {
        if side == Side::White { &mut self.white } else { &mut self.black }
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.seat(side).player
    }

    /// The rooms that have a board: up to three.
    pub fn rooms(&self) -> Vec<RoomId> {
        let mut rooms = Vec::new();
        for room in [self.seat(self.turn()).room, self.seat(!self.turn()).room, self.home] {
            if !room.is_lobby() && !rooms.contains(&room) {
                rooms.push(room);
            }
        }
        rooms
    }

    pub fn is_unlisted_in(&self, room: RoomId) -> bool {
        self.is_unlisted && room == self.home
    }

    /// Where that side is told `news` if they have no private chat. An unlisted game's home hears only what it must.
    pub fn room_for_notices(&self, side: Side, news: News) -> Option<RoomId> {
        Some(self.seat(side).room).filter(|&room| news.starts_a_clock() || !self.is_unlisted_in(room))
    }

    /// Whether a person plays from `room`. Otherwise the board there is for spectators.
    pub fn seats_someone_in(&self, room: RoomId) -> bool {
        Side::ALL.map(|side| self.seat(side)).iter().any(|seat| seat.room == room && seat.player.person().is_some())
    }

    /// Whether someone needs the board in `room` to play, and is not looking at the live board instead.
    pub fn is_played_in(&self, room: RoomId, now: Timestamp) -> bool {
        let needs_it = |seat: &Seat| seat.room == room && seat.player.person().is_some() && !seat.is_on_page(now);
        needs_it(&self.white) || needs_it(&self.black)
    }

    pub fn side_of(&self, id: PersonId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.player(side).person().is_some_and(|person| person.id == id))
    }

    pub fn turn(&self) -> Side {
        self.play.position().turn()
    }

    /// Whether this is a single game between people from a chequered start, where one side can force a win. The sliding
    /// misère rules are left out: those starts are drawn, or take over 100 plies to win.
    pub fn is_lopsided(&self) -> bool {
        let start = self.play.start();
        let is_short = !matches!(self.play.rules(), RuleSet::ConvoyMisere | RuleSet::SandwichMisere);
        let is_chequered = Position::chequered(start.hole()) == Some(start);
        self.in_match.is_none() && self.is_between_people() && is_chequered && is_short
    }

    /// Whether two people chose its start freely. It could be a puzzle's, so nothing may say how well they played.
    pub fn has_set_start(&self) -> bool {
        let start = self.play.start();
        let is_dealt = self.in_match.is_some() || self.dealt.is_some();
        self.is_between_people() && !is_dealt && Position::chequered(start.hole()) != Some(start)
    }

    pub fn is_live(&self) -> bool {
        self.ending.is_none()
    }

    pub fn is_between_people(&self) -> bool {
        Side::ALL.into_iter().all(|side| self.player(side).person().is_some())
    }

    pub fn is_against_computer(&self) -> bool {
        self.computer().is_some()
    }

    pub fn computer(&self) -> Option<(Side, Level)> {
        Side::ALL.into_iter().find_map(|side| match *self.player(side) {
            Player::Computer(level) => Some((side, level)),
            Player::Ladder(_) => Some((side, Level::Perfect)),
            Player::Person(_) | Player::Chat(_) => None,
        })
    }

    /// The rung, if this is a game on the ladder. The climber is always White.
    pub fn rung(&self) -> Option<Rung> {
        if let Player::Ladder(rung) = self.black.player { Some(rung) } else { None }
    }

    /// The one of `slips`, which are in order, that decided the game. That is the last, except on the ladder, where
    /// only a win counts and the computer never slips.
    pub fn deciding<T>(&self, mut slips: impl DoubleEndedIterator<Item = T>) -> Option<T> {
        if self.rung().is_some() { slips.next() } else { slips.next_back() }
    }

    /// Where a rematch begins: with a new deal if this game had one.
    pub fn start_of_rematch(&self) -> Start {
        self.dealt.unwrap_or(Start::At(self.play.start()))
    }

    /// The running score with this game counted, if it has a result. A match's is [`Match::running_score`].
    ///
    /// [`Match::running_score`]: crate::domain::competition::Match::running_score
    pub fn running_score(&self) -> RunningScore {
        let before = self.earlier_score.unwrap_or_default();
        self.ending.filter(|ending| !ending.is_void()).map_or(before, |ending| before.after(ending.winner()))
    }

    pub fn winner(&self) -> Option<Side> {
        self.ending?.winner()
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.play.moves().len() > usize::from(side != self.play.start().turn())
    }

    pub fn slide(&mut self, slide: Move, now: Timestamp) -> Result<(), IllegalMove> {
        let mover = self.turn();
        self.play.play(slide)?;
        self.draw_offer.take_if(|offerer| *offerer != mover);
        match self.play.outcome() {
            None => self.begin_turn(now),
            Some(Outcome::Win(side)) => self.end(Ending::Won(side, Victory::Stuck)),
            Some(Outcome::Repetition) => self.end(Ending::Repetition),
            Some(Outcome::PlyLimit) => self.end(Ending::PlyLimit),
        }
        Ok(())
    }

    pub fn begin_turn(&mut self, now: Timestamp) {
        self.revision.advance();
        self.proposal = None;
        (self.deadline, self.time_left, self.draw_spent) = (None, None, None);
        self.times.iter_mut().for_each(|times| times.flag_at = None);
        if self.is_between_people() {
            self.seat_mut(self.turn()).add_prompt(Prompt::Move);
        }
        self.wake_at = self.clock.map(|_| now + UNDELIVERED_LIMIT).or(self.computer().map(|_| now + ABANDONED_AFTER));
    }

    pub fn end(&mut self, ending: Ending) {
        self.revision.advance();
        self.ending = Some(ending);
        (self.proposal, self.draw_offer, self.deadline, self.wake_at) = (None, None, None, None);
        self.times.iter_mut().for_each(|times| times.flag_at = None);
    }

    /// Stops the clock, as it stood at `served_until`, until the mover has a board again. A clock for the whole game
    /// runs on, since a player can lose their own board at will.
    pub fn pause(&mut self, served_until: Timestamp, now: Timestamp) {
        if let Some((deadline, clock)) = self.deadline.take().zip(self.clock) {
            self.time_left = Some((deadline - served_until).min(clock.seconds_a_move()).max(LEAST_TIME_LEFT));
            self.wake_at = Some(now + UNDELIVERED_LIMIT);
        }
    }

    /// Pauses the clock for a mover who has nowhere to have a board. In a game between strangers it pauses once a turn,
    /// and waits only a day beyond the time left, since blocking the bot would otherwise be a way out of losing.
    pub fn await_return(&mut self, served_until: Timestamp, now: Timestamp) {
        if !self.home.is_lobby() {
            return self.pause(served_until, now);
        }
        if self.time_left.is_none() {
            self.pause(served_until, now);
        }
        if let Some(clock) = self.clock.filter(|_| self.awaits_its_clock()) {
            self.wake_at = self.wake_at.min(Some(now + self.time_left.unwrap_or(clock.seconds_a_move()) + DAY));
        }
    }

    pub fn has_offer_for(&self, side: Side) -> bool {
        self.draw_offer == Some(!side) || self.proposal == Some(Proposal::Undo(!side))
    }

    pub fn waits_for(&self, side: Side) -> bool {
        self.is_live() && (self.turn() == side || self.has_offer_for(side))
    }

    /// When the next player with a pending prompt will count as away, and so be told.
    pub fn tell_at(&self) -> Option<Timestamp> {
        let prompted = Side::ALL.into_iter().filter(|&side| self.seat(side).prompt.is_some() && self.waits_for(side));
        prompted.map(|side| self.seat(side).acted_at + AWAY_AFTER).min()
    }

    /// The ending when the deadline passes. A game with no moves is dropped, unless it `must_be_played`.
    pub fn timeout(&self, must_be_played: bool) -> Ending {
        if must_be_played || !self.play.moves().is_empty() {
            Ending::Won(!self.turn(), Victory::Time)
        } else {
            Ending::Dropped
        }
    }

    /// The countdown that would begin if the board were delivered now, unless it already runs.
    pub fn countdown_from(&self, now: Timestamp) -> Option<Countdown> {
        let seconds = self.clock.filter(|_| self.awaits_its_clock())?.seconds_a_move();
        let left = self.time_left.unwrap_or(seconds);
        let wake_after = if !self.is_quick() { REMIND_AFTER.min(left) } else { left };
        Some(Countdown { deadline: now + left, wake_at: now + wake_after })
    }

    /// Whether this turn has sat idle for long enough to have had its reminder.
    pub fn is_idle(&self) -> bool {
        !self.is_quick() && self.deadline.is_some() && self.wake_at == self.deadline
    }

    /// Whether its clock is so short that its players stay at the board, and need no reminders.
    pub fn is_quick(&self) -> bool {
        self.clock.is_some_and(|clock| clock.seconds_a_move() < HOUR)
    }

    /// Whether it is live, and has a clock that is not running.
    pub fn awaits_its_clock(&self) -> bool {
        self.is_live() && self.clock.is_some() && self.deadline.is_none() && self.flag_at().is_none()
    }

    /// Whether its clock is held back until the player on `side` has been warned.
    pub fn awaits_warning(&self, side: Side) -> bool {
        self.awaits_its_clock() && self.turn() == side && self.seat(side).needs_warning
    }
}
