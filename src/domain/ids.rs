//! Identifiers. The bot's own are never reused, because old buttons carry them.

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
        /// A match between two chats, from its invitation on.
    ChatMatchId,
    /// One day's puzzle in one room.
    DailyId,
    /// A block or a bar.
    ExclusionId,
    GameId,
    /// A platform update that is stored while its sender's admin status is looked up.
    HeldId,
    InvitationId,
    MatchId,
    /// One message of news.
    NoticeId,
    PassId,
    PersonId,
    PostId,
    RoomId,
    RunId,
    SeekId,
    SpaceId,
    TournamentId,
    /// Counts the changes to something, so that a button drawn for an earlier state is recognised.
    Revision,
    /// A random number that stands for a room, or signs for a person, in data that anyone could forge.
    LinkKey,
}

/// A lobby is the home of games between strangers, and the space of their ratings. It is no chat, and has no board.
impl RoomId {
    pub const OPEN_LOBBY: Self = Self(-1);
    pub const LOCAL_LOBBY: Self = Self(-2);

    pub fn is_lobby(self) -> bool {
        self.0 < 0
    }
}

impl Revision {
    pub fn advance(&mut self) {
        self.0 += 1;
    }
}

/// Declares a type for an id that a platform assigns, which is opaque to the bot.
macro_rules! foreign_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(std::sync::Arc<str>);

        impl $name {
            pub fn new(id: impl ToString) -> Self {
                Self(id.to_string().into())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}
pub(crate) use foreign_id;

foreign_id! {
    AccountId
}
