use std::time::Duration;

use async_trait::async_trait;

use crate::{
    app::Fate,
    chat::{Message, MessageId, Room},
};

/// A rate limit this long cannot come from ordinary pacing, so it is reported to the operator.
pub(super) const LONG_WAIT: Duration = Duration::from_secs(60);

/// Why a message did not arrive, by what is to be done about it. Each text is the cause, in the platform's own words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    #[error("told to wait {wait:?}")]
    TooFast { wait: Duration, in_every_chat: bool },
    /// Trying again later may work.
    #[error("{0}")]
    Unreachable(String),
    /// The message to edit or delete no longer exists, or can no longer be changed.
    #[error("{0}")]
    MessageGone(String),
    /// The message's thread takes no edit until a new message wakes it.
    #[error("{0}")]
    Archived(String),
    /// The room takes no messages from the bot.
    #[error("{1}")]
    Room(Fate, String),
    /// The request itself is at fault, so trying again cannot work.
    #[error("{0}")]
    Rejected(String),
}

impl SendError {
    /// Whether the platform was reached, and would not take this message.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Rejected(_) | Self::Room(Fate::Forbidden, _))
    }
}

/// A platform's outgoing side. Each method makes one attempt: the courier paces and retries.
#[async_trait]
pub trait Sender: Send + Sync {
    /// Attempts at the same post share a `nonce`, by which a platform may merge them.
    async fn post(&self, room: &Room, message: &Message, nonce: Option<&str>) -> Result<MessageId, SendError>;

    /// An edit that changes nothing succeeds.
    async fn edit(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError>;

    /// Takes a message's buttons away.
    async fn disarm(&self, room: &Room, id: &MessageId) -> Result<(), SendError>;

    /// Deletes a message, or at least its buttons.
    async fn retire(&self, room: &Room, id: &MessageId) -> Result<(), SendError>;

    /// Whether it can edit that message, or with `None` add one, even in a room that refuses the bot.
    fn has_a_way_in(&self, _room: &Room, _message: Option<&MessageId>) -> bool {
        false
    }
}
