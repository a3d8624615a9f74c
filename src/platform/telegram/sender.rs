use std::sync::Arc;

use async_trait::async_trait;
use serde_json::{Value, json};
use teloxide::{
    RequestError,
    payloads::{SendAnimation, SendDocument, SendPhoto},
    requests::{JsonRequest, MultipartRequest, Requester},
    types,
    types::{ChatId, InputFile, ReplyParameters, ThreadId},
};

use super::{
    api::Api,
    ephemeral::Target,
    errors::{says, send_error},
    outgoing::{Styled, content, keyboard},
    raw,
    update::Me,
};
use crate::{
    chat::{Attachment, AttachmentKind, Message, MessageId, Room, RoomKind, Span},
    delivery::{SendError, Sender},
    platform::files::contents,
};

fn chat_id(room: &Room) -> Result<ChatId, SendError> {
    room.channel
        .as_str()
        .parse()
        .map(ChatId)
        .map_err(|_| SendError::Rejected("an inline message has no chat".to_owned()))
}

fn message_id(id: &MessageId) -> Result<types::MessageId, SendError> {
    id.0.parse().map(types::MessageId).map_err(|_| SendError::MessageGone("not one of Telegram's ids".to_owned()))
}

fn edited<T>(result: Result<T, RequestError>) -> Result<(), SendError> {
    match result {
        Ok(_) => Ok(()),
        Err(error) if says(&error, &["message is not modified"]) => Ok(()),
        Err(error) => Err(send_error(error)),
    }
}

impl Api {
    pub fn known_me(&self) -> Result<Arc<Me>, SendError> {
        self.me().ok_or_else(|| SendError::Unreachable("still connecting".to_owned()))
    }

    async fn post_once(&self, room: &Room, message: &Message) -> Result<MessageId, SendError> {
        if let Some(attachment) = &message.attachment {
            return self.post_file(room, message, attachment).await;
        }
        let mut body = content(message, &*self.known_me()?);
        (body["chat_id"], body["message_thread_id"]) = (json!(chat_id(room)?), json!(room.topic));
        (body["reply_parameters"], body["disable_notification"]) =
            (json!(reply_parameters(message)), json!(is_silent(room, message)));
        let sent = JsonRequest::new(self.bot.clone(), raw::SendMessage(raw::body(body))).await.map_err(send_error)?;
        Ok(MessageId(sent.message_id.to_string()))
    }

    async fn edit_once(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        let body = addressed(content(message, &*self.known_me()?), room, id)?;
        edited(JsonRequest::new(self.bot.clone(), raw::EditMessageText(body)).await)
    }

    async fn post_file(&self, room: &Room, message: &Message, attachment: &Attachment) -> Result<MessageId, SendError> {
        let me = self.known_me()?;
        let (chat, keyboard) = (chat_id(room)?, keyboard(message, &me));
        let Styled { text, entities, .. } = Styled::of(message, &me.username);
        let bytes = contents(attachment).await.map_err(|error| SendError::Rejected(format!("{error:#}")))?;
        let file = InputFile::memory(bytes).file_name(attachment.name.clone());
        // teloxide's requests share these fields, and no trait.
        macro_rules! send {
            ($method:ident) => {{
                let mut request = $method::new(chat, file);
                (request.caption, request.caption_entities) = (Some(text), Some(entities));
                request.message_thread_id = room.topic.map(|topic| ThreadId(types::MessageId(topic)));
                request.reply_markup = keyboard.map(Into::into);
                request.reply_parameters = reply_parameters(message);
                request.disable_notification = Some(is_silent(room, message));
                MultipartRequest::new(self.bot.clone(), raw::Upload(request)).await
            }};
        }
        let sent = match attachment.kind {
            AttachmentKind::Picture => send!(SendPhoto),
            AttachmentKind::Animation => send!(SendAnimation),
            AttachmentKind::Document => send!(SendDocument),
        };
        Ok(MessageId(sent.map_err(send_error)?.message_id.to_string()))
    }
}

/// Telegram refuses to mention some people, and does not say whom.
fn has_a_refused_mention<T>(sent: &Result<T, SendError>) -> bool {
    matches!(sent, Err(SendError::Rejected(cause)) if cause.contains("MENTION_USER_INVALID"))
}

fn without_mentions(message: &Message) -> Message {
    message.clone().muting(&|span| matches!(span, Span::Mention { .. }))
}

fn reply_parameters(message: &Message) -> Option<ReplyParameters> {
    Some(ReplyParameters::new(message_id(message.reply_to.as_ref()?).ok()?).allow_sending_without_reply())
}

fn is_silent(room: &Room, message: &Message) -> bool {
    message.is_silent || (room.kind == RoomKind::Group && message.pings().next().is_none())
}

fn addressed(mut body: Value, room: &Room, id: &MessageId) -> Result<Value, SendError> {
    if room.kind == RoomKind::Inline {
        body["inline_message_id"] = json!(id.0);
    } else {
        (body["chat_id"], body["message_id"]) = (json!(chat_id(room)?), json!(message_id(id)?.0));
    }
    Ok(raw::body(body))
}

#[async_trait]
impl Sender for Api {
    async fn post(&self, room: &Room, message: &Message, _nonce: Option<&str>) -> Result<MessageId, SendError> {
        let sent = self.post_once(room, message).await;
        if has_a_refused_mention(&sent) { self.post_once(room, &without_mentions(message)).await } else { sent }
    }

    async fn edit(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        let sent = self.edit_once(room, id, message).await;
        if has_a_refused_mention(&sent) { self.edit_once(room, id, &without_mentions(message)).await } else { sent }
    }

    async fn disarm(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        if let Some(target) = Target::of(id) {
            let edit = raw::EditEphemeralMessageReplyMarkup(target.addressed(json!({}), &room.channel));
            return edited(JsonRequest::new(self.bot.clone(), edit).await);
        }
        edited(JsonRequest::new(self.bot.clone(), raw::EditMessageReplyMarkup(addressed(json!({}), room, id)?)).await)
    }

    async fn retire(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        if let Some(target) = Target::of(id) {
            let delete = raw::DeleteEphemeralMessage(target.addressed(json!({}), &room.channel));
            return edited(JsonRequest::new(self.bot.clone(), delete).await);
        }
        match self.bot.delete_message(chat_id(room)?, message_id(id)?).await {
            // After 48 hours a message can only be edited.
            Err(error) if says(&error, &["can't be deleted"]) => self.disarm(room, id).await,
            deleted => edited(deleted),
        }
    }
}
