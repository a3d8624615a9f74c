use super::{DeepLink, Message};
use crate::domain::ids::{GameId, PostId};

/// One part of the reply to an event. The first part is the main one.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A few words for the actor alone: a toast on Telegram, so it must make sense without its buttons.
    Notice(Message),
    /// A page that only the actor needs to see.
    Private(Message),
    Public(Message),
    /// Replaces the pressed message with this one.
    Replace(Message),
    /// Removes the pressed message, a question that has been answered.
    Dismiss,
    /// Removes the pressed message's buttons. The `Message` is its text, for where an edit must resend that.
    Disarm(Message),
    Receipt(Receipt),
    /// A durable message, already in the outbox. `in_place` is whether it is shown in the pressed message.
    Post {
        id: PostId,
        in_place: bool,
    },
    Offers(InlineOffers),
    /// Turns the live board, where the request was made, to this game.
    LiveGame(GameId),
    /// A page in a group that only whoever pressed may see. It must never become an ordinary message.
    PageAside(Message, Aside),
    /// A private post, shown as [`Self::PageAside`] is.
    PostAside(PostId, Aside),
}

#[derive(Clone, Copy, Debug)]
pub struct Aside {
    /// Whether it takes the place of the aside that was pressed.
    pub in_place: bool,
    /// What the press opens in the private chat instead, if the aside is refused.
    pub link: DeepLink,
}

/// Confirms that a tap was accepted, in case its board is slow to update.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub board: PostId,
    /// Names the move that was made.
    pub message: Message,
    /// Whether this answers a repeated tap, which gets no other answer.
    pub is_repeat: bool,
}

#[derive(Clone, Debug)]
pub struct InlineOffers {
    pub offers: Vec<InlineOffer>,
    /// What was wrong with the words typed, to be shown above the offers.
    pub complaint: Option<String>,
}

/// A message that someone can send through Telegram's inline mode.
#[derive(Clone, Debug)]
pub struct InlineOffer {
    pub id: &'static str,
    pub title: String,
    pub description: String,
    pub message: Message,
}
