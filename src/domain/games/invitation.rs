use super::code::Code;
use crate::{
    domain::{
        DAY, Timestamp,
        ids::{GameId, InvitationId, RoomId},
        people::{Person, Profile},
        time::Clock,
    },
    rules::{Position, RuleSet, Side, Start},
};

/// How long an invitation or a tournament's sign-up stays open.
pub const LIFETIME: i64 = DAY;

#[derive(Clone, Debug)]
pub struct Invitation {
    pub id: InvitationId,
    /// The challenger's room.
    pub room: RoomId,
    /// Differs from `room` only for the rematch of a game that was played across two rooms.
    pub invitee_room: RoomId,
    /// The home that the game will have, unless the invitation is accepted by its code.
    pub home: RoomId,
    pub code: Option<Code>,
    pub challenger: Person,
    pub invitee: Invitee,
    pub terms: Terms,
    pub state: InvitationState,
    pub expires_at: Timestamp,
    pub rematch_of: Option<GameId>,
    /// The game that it has led to.
    pub game: Option<GameId>,
    /// If this repeats an unaccepted challenge, when that challenge pinged the invitee. A repeat does not ping.
    pub repeats_since: Option<Timestamp>,
}

#[derive(Clone, Debug)]
pub enum Invitee {
    Anyone,
    Person(Person),
    /// A Telegram username, which cannot be looked up: the seat is bound when its owner accepts.
    Handle(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub format: Format,
    pub rules: RuleSet,
    pub start: Start,
    /// The challenger's side; `None` is drawn at random.
    pub side: Option<Side>,
    pub clock: Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Game,
    Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationState {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    /// Removed by an admin.
    Cleared,
    Lapsed,
}

impl Format {
    /// The rules where neither the command nor the chat names any.
    pub fn usual_rules(self) -> RuleSet {
        if self == Self::Match { RuleSet::Convoy } else { RuleSet::Classic }
    }

    /// The start where neither the command nor the chat names one.
    pub fn usual_start(self) -> Start {
        if self == Self::Match { Start::Shuffle } else { Start::CENTRE }
    }
}

impl Terms {
    /// Whether the start is a custom position, which could be arranged to give a certain result.
    pub fn has_set_start(&self) -> bool {
        matches!(self.start, Start::At(position) if Position::chequered(position.hole()) != Some(position))
    }
}

impl Invitation {
    /// An open invitation within one room, not stored yet.
    pub fn new(room: RoomId, challenger: Person, invitee: Invitee, terms: Terms, now: Timestamp) -> Self {
        Self {
            id: InvitationId::default(),
            room,
            invitee_room: room,
            home: room,
            code: None,
            challenger,
            invitee,
            terms,
            state: InvitationState::Open,
            expires_at: now + LIFETIME,
            rematch_of: None,
            game: None,
            repeats_since: None,
        }
    }

    pub fn made_at(&self) -> Timestamp {
        self.expires_at - LIFETIME
    }

    /// When the invitee was pinged, if that is so recent that another challenge should not ping them.
    pub fn recent_ping(&self, now: Timestamp) -> Option<Timestamp> {
        let pinged_at = self.repeats_since.unwrap_or(self.made_at());
        (self.state != InvitationState::Accepted && now < pinged_at + LIFETIME).then_some(pinged_at)
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.state == InvitationState::Open && now < self.expires_at
    }

    pub fn rooms(&self) -> impl Iterator<Item = RoomId> + use<> {
        [self.room].into_iter().chain((self.invitee_room != self.room).then_some(self.invitee_room))
    }

    /// Whether the invitation is addressed to this person in particular.
    pub fn names(&self, profile: &Profile) -> bool {
        match &self.invitee {
            Invitee::Anyone => false,
            Invitee::Person(person) => person.id == profile.person.id,
            Invitee::Handle(handle) => profile.handle.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(handle)),
        }
    }

    pub fn is_from(&self, profile: &Profile) -> bool {
        self.challenger.id == profile.person.id
    }

    pub fn is_for_anyone(&self) -> bool {
        matches!(self.invitee, Invitee::Anyone)
    }
}
