//! The request that carries one message, and the way back for a platform that refuses what is new in it.

use super::{Audience, Courier, Responder, Response, SendError};
use crate::{
    chat::{Message, MessageId, Room},
    store::Sent,
};

pub(super) enum Way<'a> {
    /// An edit of `old`, or with none a new message.
    Sender {
        room: &'a Room,
        old: Option<MessageId>,
        nonce: Option<&'a str>,
    },
    /// A post in a response: in the message that was pressed, or with none as a new one.
    Post {
        responder: &'a mut dyn Responder,
        pressed: Option<&'a MessageId>,
        audience: Audience,
    },
    Turn {
        responder: &'a mut dyn Responder,
        pressed: &'a MessageId,
    },
    Page {
        responder: &'a mut dyn Responder,
        audience: Audience,
    },
}

impl Courier {
    /// A board to tap that is refused as malformed goes again at once, with arrows.
    pub(super) async fn send(&self, way: &mut Way<'_>, message: &Message) -> Result<Sent, SendError> {
        let cause = match self.request(way, message).await {
            Err(SendError::Rejected(cause)) => cause,
            sent => return sent,
        };
        let Some(plain) = message.way_back() else { return Err(SendError::Rejected(cause)) };
        let sent = self.request(way, &plain).await?;
        let platform = self.platform.name();
        if message.is_tapped() {
            tracing::warn!(platform, "a board to tap was refused, and went with arrows instead: {cause}");
            metrics::counter!("lewthwaite_arrow_fallbacks_total", "platform" => platform).increment(1);
        } else {
            tracing::warn!(platform, "a time in the reader's zone was refused, and went as text instead: {cause}");
        }
        Ok(sent)
    }

    async fn request(&self, way: &mut Way<'_>, message: &Message) -> Result<Sent, SendError> {
        let id = match way {
            Way::Sender { room, old: Some(old), .. } => {
                self.sender.edit(room, old, message).await.map(|()| Some(old.clone()))?
            }
            Way::Sender { room, old: None, nonce } => Some(self.sender.post(room, message, *nonce).await?),
            Way::Post { responder, pressed, audience } => {
                let post = Response::Post { message, in_place: pressed.is_some(), audience: *audience };
                responder.respond(post).await?.or(pressed.cloned())
            }
            Way::Turn { responder, pressed } => {
                responder.respond(Response::Turn(message)).await?.or(Some(pressed.clone()))
            }
            Way::Page { responder, audience } => responder.respond(Response::Page(message, *audience)).await?,
        };
        Ok(Sent { message: id.ok_or(SendError::MessageGone)?, is_tapped: message.is_tapped() })
    }
}
