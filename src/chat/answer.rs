use super::Message;
use crate::domain::ids::PostId;

/// One part of what an event is answered with. The first part is the main one.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A few words for the actor alone: a toast on Telegram, so it must make sense without its buttons.
    Notice(Message),
    /// A page that only the actor needs to see.
    Private(Message),
    Public(Message),
    /// Turns the pressed message into this one.
    Replace(Message),
    /// The pressed message was a question, which is now answered.
    Dismiss,
    /// Takes the buttons off the pressed message, which says this if it must be written out again.
    Disarm(Message),
    Receipt(Receipt),
    /// A durable message, already in the outbox. `in_place` says that it was the one pressed.
    Post {
        id: PostId,
        in_place: bool,
    },
    Offers(InlineOffers),
}

/// Says that a tap was taken, for when its board is slow to show it.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub board: PostId,
    /// Names the move.
    pub message: Message,
    /// Whether it answers a second tap, which nothing else does.
    pub is_repeat: bool,
}

#[derive(Clone, Debug)]
pub struct InlineOffers {
    pub offers: Vec<InlineOffer>,
    /// What was wrong with the words typed, to be shown above them.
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
