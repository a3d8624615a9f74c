//! Responding to one command, press or query, while the platform waits.

use async_trait::async_trait;
use tokio::time::{Instant, timeout_at};

use super::SendError;
use crate::chat::{Aside, InlineOffers, Message, MessageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Actor,
}

/// `Page`, `Turn`, `Disarm` and `Post` are used only in a room that `responds_with_messages`.
#[derive(Clone, Copy, Debug)]
pub enum Response<'a> {
    Notice(&'a Message),
    Offers(&'a InlineOffers),
    /// A message that only whoever pressed can see, and any toast to go with it.
    Aside {
        message: &'a Message,
        aside: Aside,
        toast: Option<&'a Message>,
    },
    Page(&'a Message, Audience),
    /// Turns the pressed message into this page.
    Turn(&'a Message),
    /// Takes the buttons off the pressed message. The page is for a platform that must rewrite the message to do so.
    Disarm(&'a Message),
    /// A post, which the courier may edit later: in the pressed message, or else in a new one.
    Post {
        message: &'a Message,
        in_place: bool,
        audience: Audience,
    },
}

#[async_trait]
pub trait Responder: Send {
    /// Sends a response, and returns the id of the new message if it made one.
    async fn respond(&mut self, response: Response<'_>) -> Result<Option<MessageId>, SendError>;

    /// Tells the platform that the event has arrived, unless a response has been sent already.
    async fn acknowledge(&mut self);

    /// Whether a new post had better go by the outbox, which can try again without posting it twice.
    fn prefers_the_outbox(&self) -> bool {
        false
    }

    /// Whether the platform has shown the actor alone something that was meant for everyone.
    fn was_hidden(&self) -> bool {
        false
    }

    /// When the event must be acknowledged, if no response has been sent by then.
    fn deadline(&self) -> Option<Instant> {
        None
    }
}

/// Awaits `work`, and acknowledges the event meanwhile if that takes too long.
pub async fn in_time<T>(responder: &mut dyn Responder, work: impl Future<Output = T>) -> T {
    let Some(deadline) = responder.deadline() else { return work.await };
    let mut work = std::pin::pin!(work);
    match timeout_at(deadline, &mut work).await {
        Ok(output) => output,
        Err(_) => tokio::join!(work, responder.acknowledge()).0,
    }
}
