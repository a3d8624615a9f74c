//! Messages as typed spans. No markup travels: each front end escapes for its platform in one place.

use std::{fmt, sync::Arc};

use super::{Action, DeepLink, MessageId};
use crate::domain::Timestamp;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub spans: Vec<Span>,
    pub rows: Vec<Vec<Button>>,
    pub attachment: Option<Attachment>,
    pub reply_to: Option<MessageId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// The bot's own words.
    Text(String),
    /// Something that a user wrote, such as a name. It must not become markup, a link or a ping.
    Literal(String),
    Code(String),
    /// Lines in a fixed-width font.
    Block(String),
    Bold(Vec<Span>),
    Spoiler(Vec<Span>),
    /// Pings the account.
    Mention {
        account: String,
        name: String,
    },
    /// Pings a Telegram username.
    Handle(String),
    /// A time that the platform may show in the reader's zone; otherwise `text` does.
    Moment {
        at: Timestamp,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub target: ButtonTarget,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ButtonTarget {
    Action(Action),
    PrivateChat(DeepLink),
    /// Opens Telegram's list of groups that the bot could be added to.
    AddToGroup,
}

/// A file that is made only when it is sent, because drawing is too slow for a transaction.
#[derive(Clone)]
pub struct Attachment {
    pub name: String,
    pub kind: AttachmentKind,
    pub make_blocking: Arc<dyn Fn() -> anyhow::Result<Vec<u8>> + Send + Sync>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttachmentKind {
    Picture,
    Animation,
    Document,
}

impl Message {
    /// The words with no styling.
    pub fn plain(&self) -> String {
        Span::plain(&self.spans)
    }

    /// The spans that ping someone.
    pub fn pings(&self) -> impl Iterator<Item = &Span> {
        self.spans.iter().filter(|span| matches!(span, Span::Mention { .. } | Span::Handle(_)))
    }
}

impl Span {
    pub fn plain(spans: &[Self]) -> String {
        let plain = |span: &Self| match span {
            Self::Text(text) | Self::Literal(text) | Self::Code(text) | Self::Block(text) => text.clone(),
            Self::Moment { text, .. } | Self::Mention { name: text, .. } => text.clone(),
            Self::Bold(inner) | Self::Spoiler(inner) => Self::plain(inner),
            Self::Handle(handle) => format!("@{handle}"),
        };
        spans.iter().map(plain).collect()
    }
}

impl fmt::Debug for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Attachment").field(&self.name).finish()
    }
}
