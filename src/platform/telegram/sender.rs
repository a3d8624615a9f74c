use async_trait::async_trait;
use serde_json::{Value, json};
use teloxide::{
    ApiError, RequestError,
    requests::{JsonRequest, Requester},
    types::{self, ChatId, InputFile, Me, ReplyParameters, ThreadId},
};

use super::{
    api::Api,
    errors::{cause, send_error},
    outgoing::{Styled, content, keyboard},
    raw,
};
use crate::{
    app::Fate,
    chat::{Attachment, AttachmentKind, Message, MessageId, Room, RoomKind},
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
    id.0.parse().map(types::MessageId).map_err(|_| SendError::MessageGone)
}

fn edited<T>(result: Result<T, RequestError>) -> Result<(), SendError> {
    match result {
        Ok(_) => Ok(()),
        // teloxide knows this error only by its full wording, which may change.
        Err(error) if cause(&error).contains("message is not modified") => Ok(()),
        Err(error) => Err(send_error(error)),
    }
}

impl Api {
    /// Links need the bot's name, and the outbox may be ready before it is known.
    async fn me(&self) -> Result<&Me, SendError> {
        self.identify().await.map_err(|trouble| SendError::Unreachable(trouble.to_string()))
    }

    async fn post_file(&self, room: &Room, message: &Message, attachment: &Attachment) -> Result<MessageId, SendError> {
        let (chat, keyboard) = (chat_id(room)?, keyboard(message, self.me().await?));
        let Styled { text, entities, .. } = Styled::of(message, self.username());
        let bytes = contents(attachment).await.map_err(|error| SendError::Rejected(format!("{error:#}")))?;
        let file = InputFile::memory(bytes).file_name(attachment.name.clone());
        // teloxide's requests share these fields, and no trait.
        macro_rules! send {
            ($method:ident) => {{
                let mut request = self.bot.$method(chat, file);
                (request.caption, request.caption_entities) = (Some(text), Some(entities));
                request.message_thread_id = room.topic.map(|topic| ThreadId(types::MessageId(topic)));
                request.reply_markup = keyboard.map(Into::into);
                request.reply_parameters = reply_parameters(message);
                request.disable_notification = Some(is_silent(room, message));
                request.await.map(|sent| MessageId(sent.id.to_string())).map_err(send_error)
            }};
        }
        match attachment.kind {
            AttachmentKind::Picture => send!(send_photo),
            AttachmentKind::Animation => send!(send_animation),
            AttachmentKind::Document => send!(send_document),
        }
    }
}

fn reply_parameters(message: &Message) -> Option<ReplyParameters> {
    Some(ReplyParameters::new(message_id(message.reply_to.as_ref()?).ok()?).allow_sending_without_reply())
}

fn is_silent(room: &Room, message: &Message) -> bool {
    room.kind == RoomKind::Group && message.pings().next().is_none()
}

/// Adds the fields that name a message.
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
        if let Some(attachment) = &message.attachment {
            let sent = self.post_file(room, message, attachment).await;
            // A group that forbids pictures still gets the words.
            if sent != Err(SendError::Room(Fate::Forbidden)) {
                return sent;
            }
        }
        let mut body = content(message, self.me().await?);
        (body["chat_id"], body["message_thread_id"]) = (json!(chat_id(room)?), json!(room.topic));
        (body["reply_parameters"], body["disable_notification"]) =
            (json!(reply_parameters(message)), json!(is_silent(room, message)));
        let sent = JsonRequest::new(self.bot.clone(), raw::SendMessage(raw::body(body))).await.map_err(send_error)?;
        Ok(MessageId(sent.message_id.to_string()))
    }

    async fn edit(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        let body = addressed(content(message, self.me().await?), room, id)?;
        edited(JsonRequest::new(self.bot.clone(), raw::EditMessageText(body)).await)
    }

    async fn disarm(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        edited(JsonRequest::new(self.bot.clone(), raw::EditMessageReplyMarkup(addressed(json!({}), room, id)?)).await)
    }

    async fn retire(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        match self.bot.delete_message(chat_id(room)?, message_id(id)?).await {
            // After 48 hours a message can only be edited.
            Err(RequestError::Api(ApiError::MessageCantBeDeleted)) => self.disarm(room, id).await,
            deleted => edited(deleted),
        }
    }
}
