//! Messages as typed spans with no markup. Each front end escapes them for its platform in one place.

use std::{fmt, sync::Arc};

use super::{Action, CommandName, DeepLink, LiveBoard, MessageId, Room, Scene};
use crate::domain::{Timestamp, ids::AccountId};

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub spans: Vec<Span>,
    pub rows: Vec<Vec<Button>>,
    pub attachment: Option<Attachment>,
    pub reply_to: Option<MessageId>,
    /// If the first five rows are a board to tap, a version of this message with arrow buttons instead.
    pub with_arrows: Option<Box<Message>>,
    /// Whether this edits a message that has held a board to tap. Discord cannot take one out of Components V2.
    pub follows_taps: bool,
    /// Whether its reader has seen it on the live board, so that it should make no sound.
    pub is_silent: bool,
    /// The code of the message's language.
    pub language: Option<&'static str>,
    /// On the live board, the scene that shows this screen again, and its board.
    pub scene: Option<Scene>,
    pub board: Option<Box<LiveBoard>>,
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
        account: AccountId,
        name: String,
    },
    /// Pings a Telegram username.
    Handle(String),
    /// A command, written with the bot's name where a platform might not deliver it bare.
    Addressed(CommandName),
    /// The address of a link into the private chat, written out.
    Link(DeepLink),
    /// A link to a channel or topic of the same space.
    Room(Room),
    /// A time that the platform may show in the reader's zone. Where it cannot, `text` is shown.
    Moment {
        at: Timestamp,
        precision: Precision,
        text: String,
        /// The same time in figures alone, for a platform that has no room for `text`.
        figures: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Second,
    Minute,
    DateAndMinute,
    /// A date and time that must be written out, as for an appointment, and not shown only as the time left.
    InFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Green,
    Blue,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub target: ButtonTarget,
    pub colour: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ButtonTarget {
    Action(Action),
    PrivateChat(DeepLink),
    /// Opens the list of groups, or servers, that the bot could be added to.
    AddToGroup,
    /// Sends the link and these words to a chat of the reader's choice.
    Share(DeepLink, String),
    /// Types the bot's name and these words in a chat of the reader's choice.
    InlinePlay(String),
    /// Opens this address in a browser.
    Browser(String),
    /// Opens this address over a private chat, and tells it who the reader is.
    MiniApp(String),
    /// Does that from a group: with the bot's main Mini App if it has one, and otherwise by way of the private chat.
    MainMiniApp(Scene),
}

/// A file that is made only when it is sent, because drawing is too slow for a transaction.
#[derive(Clone)]
pub struct Attachment {
    pub name: String,
    pub kind: AttachmentKind,
    /// The cache key, equal for files with equal contents. `None` if the file must not be cached.
    pub key: Option<String>,
    pub make_blocking: Arc<dyn Fn() -> anyhow::Result<Vec<u8>> + Send + Sync>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttachmentKind {
    Picture,
    Animation,
    Document,
}

impl Message {
    pub fn is_tapped(&self) -> bool {
        self.with_arrows.is_some()
    }

    /// A version with arrows and plain-text times, for a platform that rejects this one. `None` if nothing differs.
    pub fn fallback(&self) -> Option<Self> {
        let is_moment = |span: &Span| matches!(span, Span::Moment { .. });
        if !self.is_tapped() && !self.spans.iter().any(is_moment) {
            return None;
        }
        let mut plain = self.with_arrows.as_deref().unwrap_or(self).clone();
        for span in plain.spans.iter_mut().filter(|span| is_moment(span)) {
            *span = Span::Text(Span::plain(std::slice::from_ref(span)));
        }
        Some(Self {
            reply_to: self.reply_to.clone(),
            follows_taps: self.follows_taps,
            is_silent: self.is_silent,
            ..plain
        })
    }

    pub fn plain(&self) -> String {
        Span::plain(&self.spans)
    }

    /// What the buttons do, with the squares and the graph of a live board.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let of_buttons = self.rows.iter().flatten().filter_map(|button| match &button.target {
            ButtonTarget::Action(action) => Some(action),
            _ => None,
        });
        let of_board = self.board.iter().flat_map(|board| {
            board.taps.iter().map(|tap| &tap.action).chain(board.graph.iter().map(|point| &point.action))
        });
        of_buttons.chain(of_board)
    }

    pub fn without_pings(self) -> Self {
        self.muting(&|_| true)
    }

    /// Replaces each ping that `is_muted` selects with the plain name.
    pub fn muting(mut self, is_muted: &impl Fn(&Span) -> bool) -> Self {
        for span in self.spans.iter_mut().filter(|span| matches!(span, Span::Mention { .. } | Span::Handle(_))) {
            if is_muted(span) {
                *span = Span::Literal(Span::plain(std::slice::from_ref(span)));
            }
        }
        Self { with_arrows: self.with_arrows.map(|arrows| Box::new(arrows.muting(is_muted))), ..self }
    }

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
            Self::Addressed(command) => format!("/{}", command.word()),
            Self::Link(payload) => format!("?start={payload}"),
            Self::Room(room) => room.topic.map_or_else(|| format!("#{}", room.channel), |topic| format!("#{topic}")),
        };
        spans.iter().map(plain).collect()
    }
}

impl fmt::Debug for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Attachment").field(&self.name).finish()
    }
}
