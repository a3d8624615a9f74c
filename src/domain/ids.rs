//! The bot's own identifiers. They are never reused, because old buttons carry them.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub i64);
    )*};
}

ids! {
    AttemptId,
    /// One day's puzzle in one room.
    DailyId,
    GameId,
    InvitationId,
    MatchId,
    PersonId,
    PostId,
    RoomId,
    SpaceId,
    TournamentId,
    /// Counts the changes to something, so that a button drawn for an earlier state is recognised.
    Revision,
    /// A random number that stands for a room, or signs for a person, in data that anyone could forge.
    LinkKey,
}

impl Revision {
    pub fn advance(&mut self) {
        self.0 += 1;
    }
}
