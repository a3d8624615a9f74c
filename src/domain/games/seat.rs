//! One side of a game: who plays it, where their board is, and what they have yet to hear.

use super::ladder::Rung;
use crate::{
    domain::{
        MINUTE, Timestamp,
        ids::RoomId,
        people::{Experience, Person},
    },
    solver::Level,
};

/// Someone who has not acted in a game or an invitation for this long is away from it.
pub const AWAY_AFTER: i64 = MINUTE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Person),
    Computer(Level),
    /// The computer at its best, in a game on this rung of the ladder.
    Ladder(Rung),
    /// Everyone in the seat's room, by vote. Against another chat it has a made-up name.
    Chat(Option<String>),
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub player: Player,
    /// A lobby if the seat's room is gone and the game has no other home.
    pub room: RoomId,
    pub acted_at: Timestamp,
    /// What the player will be told once they are away, unless they act first.
    pub prompt: Option<Prompt>,
    /// What the player was last told, if they have not acted since.
    pub told: Option<Prompt>,
    /// Whether their clock may start only if they are not away, or once a message has notified them.
    pub needs_warning: bool,
    /// Whether they had the live board in sight at `acted_at`, which an open page keeps recent.
    pub has_page_open: bool,
    /// The player's experience when the game was read.
    pub experience: Experience,
}

/// Why a player who is away is called back to a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Begun,
    Move,
    Offer,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) | Self::Ladder(_) | Self::Chat(_) => None,
        }
    }
}

impl Seat {
    pub fn new(player: Player, room: RoomId, acted_at: Timestamp) -> Self {
        Self {
            player,
            room,
            acted_at,
            prompt: None,
            told: None,
            needs_warning: false,
            has_page_open: false,
            experience: Experience::default(),
        }
    }

    /// A seat for someone who did not begin the game, and so is to be told that it has begun.
    pub fn summoned(person: Person, room: RoomId, acted_at: Timestamp) -> Self {
        Self { prompt: Some(Prompt::Begun), ..Self::new(Player::Person(person), room, acted_at) }
    }

    /// An act that seems to lie in the future was before the clock was set back, so it says nothing of the present.
    pub fn is_away(&self, now: Timestamp) -> bool {
        (now - self.acted_at).abs() >= AWAY_AFTER
    }

    pub fn is_on_page(&self, now: Timestamp) -> bool {
        self.has_page_open && !self.is_away(now)
    }

    /// This seat in a new game, for a player whose live board may follow on from the `earlier` one.
    pub fn following(self, earlier: &Self, now: Timestamp) -> Self {
        if earlier.is_on_page(now) { Self { acted_at: now, has_page_open: true, ..self } } else { self }
    }

    /// Sets the prompt, unless `Begun` is still pending, or it repeats an offer that the player was already told of.
    pub fn add_prompt(&mut self, prompt: Prompt) {
        let is_repeat = prompt == Prompt::Offer && self.told == Some(Prompt::Offer);
        if self.prompt != Some(Prompt::Begun) && !is_repeat {
            self.prompt = Some(prompt);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn someone_who_acted_before_the_clock_was_set_back_is_away() {
        let seat = Seat::new(Player::Computer(Level::Easy), RoomId(1), 1000);
        assert_eq!([0, 999, 1059, 1060].map(|now| seat.is_away(now)), [true, false, false, true]);
    }
}
