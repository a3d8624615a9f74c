use super::{
    Timestamp,
    bracket::{Bracket, Slot},
    clock::Clock,
    ids::{PersonId, RoomId, TournamentId},
    person::Person,
};
use crate::rules::RuleSet;

pub const FEWEST_ENTRANTS: usize = 3;
pub const MOST_ENTRANTS: usize = 16;
/// A tie with no winner is replayed once; then the better seed goes through.
const MATCHES_A_TIE: usize = 2;

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub room: RoomId,
    pub organiser: Person,
    pub rules: RuleSet,
    pub clock: Clock,
    pub stage: Stage,
    pub expires_at: Timestamp,
    /// In order of joining during sign-up, and by seed from the start on.
    pub entrants: Vec<Person>,
    /// Its matches so far. The bracket is derived from them, so the two cannot disagree.
    pub meetings: Vec<Meeting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    SignUp,
    Running,
    Finished,
    Cancelled,
    Lapsed,
}

/// One match of a tie.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub tie: usize,
    pub is_over: bool,
    pub winner: Option<PersonId>,
}

impl Tournament {
    pub fn has(&self, id: PersonId) -> bool {
        self.entrants.iter().any(|entrant| entrant.id == id)
    }

    /// A sign-up that this person has no more part in. It is called off if it was theirs.
    pub fn without(mut self, id: PersonId) -> Self {
        self.entrants.retain(|entrant| entrant.id != id);
        if self.organiser.id == id {
            self.stage = Stage::Cancelled;
        }
        self
    }

    pub fn is_being_played(&self, tie: usize) -> bool {
        self.meetings.iter().any(|meeting| meeting.tie == tie && !meeting.is_over)
    }

    pub fn bracket(&self) -> Bracket {
        let mut bracket = Bracket::new(self.entrants.len());
        for tie in bracket.rounds().flatten() {
            let [Slot::Entrant(a), Slot::Entrant(b)] = bracket.sides(tie) else { continue };
            let over = || self.meetings.iter().filter(|meeting| meeting.tie == tie && meeting.is_over);
            match over().find_map(|meeting| meeting.winner) {
                Some(winner) => bracket.advance(tie, if self.entrants[a].id == winner { a } else { b }),
                None if over().count() >= MATCHES_A_TIE => bracket.advance(tie, a.min(b)),
                None => {}
            }
        }
        bracket
    }

    pub fn champion(&self) -> Option<&Person> {
        match self.bracket().winner(1) {
            Slot::Entrant(seed) => self.entrants.get(seed),
            Slot::Bye | Slot::Undecided => None,
        }
    }
}
