//! Sending one message, and sending a plainer form of it if the platform refuses.

use super::{Audience, Courier, Responder, Response, SendError};
use crate::{
    chat::{Message, MessageId, Room, Span},
    store::Sent,
    view::{Language, Style, Text, say},
};

pub(super) enum SendRequest<'a> {
    /// An edit of `old`, or a new message if that is `None`.
    Sender {
        room: &'a Room,
        old: Option<MessageId>,
        nonce: Option<&'a str>,
    },
    /// A post in a response: an edit of `pressed`, or a new message if that is `None`.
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

fn in_language(code: Option<&str>, text: Text) -> Message {
    Style::plain(code.and_then(Language::of_tag).unwrap_or_default()).finish(text)
}

/// Tells someone that their answer was refused. It has no name, button or file that could be refused in turn.
pub(super) fn refusal_notice(language: Option<&str>) -> Message {
    in_language(language, say!("answer-refused"))
}

fn without_its_file(message: &Message) -> Message {
    let note = in_language(message.language, say!("file-refused")).spans;
    let spans = [&message.spans[..], &[Span::Text("\n".to_owned())], &note].concat();
    Message { spans, attachment: None, ..message.clone() }
}

impl Courier {
    /// Sends a message. If refused, retries at once without its file, or else with arrows and times as plain text.
    pub(super) async fn send(&self, request: &mut SendRequest<'_>, message: &Message) -> Result<Sent, SendError> {
        let (platform, error) = match self.request(request, message).await {
            Err(error) if error.is_refusal() => (self.platform.name(), error),
            sent => return sent,
        };
        if message.attachment.is_some() {
            let sent = self.request(request, &without_its_file(message)).await?;
            tracing::warn!(platform, "a file was refused, and its message went without it: {error}");
            return Ok(sent);
        }
        let Some(plain) = message.fallback().filter(|_| matches!(error, SendError::Rejected(_))) else {
            return Err(error);
        };
        let sent = self.request(request, &plain).await?;
        if message.is_tapped() {
            tracing::warn!(platform, "a board to tap was refused, and went with arrows instead: {error}");
            metrics::counter!("lewthwaite_arrow_fallbacks_total", "platform" => platform).increment(1);
        } else {
            tracing::warn!(platform, "a time in the reader's zone was refused, and went as text instead: {error}");
        }
        Ok(sent)
    }

    async fn request(&self, request: &mut SendRequest<'_>, message: &Message) -> Result<Sent, SendError> {
        let id = match request {
            SendRequest::Sender { room, old: Some(old), .. } => {
                self.sender.edit(room, old, message).await.map(|()| Some(old.clone()))?
            }
            SendRequest::Sender { room, old: None, nonce } => Some(self.sender.post(room, message, *nonce).await?),
            SendRequest::Post { responder, pressed, audience } => {
                let post = Response::Post { message, in_place: pressed.is_some(), audience: *audience };
                responder.respond(post).await?.or(pressed.cloned())
            }
            SendRequest::Turn { responder, pressed } => {
                responder.respond(Response::Turn(message)).await?.or(Some(pressed.clone()))
            }
            SendRequest::Page { responder, audience } => responder.respond(Response::Page(message, *audience)).await?,
        };
        let id = id.ok_or_else(|| SendError::MessageGone("the response added no message".to_owned()))?;
        Ok(Sent { message: id, is_tapped: message.is_tapped() })
    }
}
