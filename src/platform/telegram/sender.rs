use async_trait::async_trait;
use teloxide::{
    ApiError, RequestError,
    requests::Requester,
    types::{self, ChatId, InputFile, ReplyParameters, ThreadId},
};

use super::{
    Api,
    errors::{cause, send_error},
    outgoing::{NO_PREVIEW, Styled, keyboard},
};
use crate::{
    app::Fate,
    chat::{AttachmentKind, Message, MessageId, Room, RoomKind},
    delivery::{SendError, Sender},
    platform::contents,
};

fn chat_id(room: &Room) -> Result<ChatId, SendError> {
    room.channel.parse().map(ChatId).map_err(|_| SendError::Rejected("an inline message has no chat".to_owned()))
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
    pub(super) fn username(&self) -> &str {
        self.me.get().and_then(|me| me.user.username.as_deref()).unwrap_or_default()
    }

    /// Links need the bot's name, and the outbox may be ready before it is known.
    async fn keyboard(&self, message: &Message) -> Result<Option<types::InlineKeyboardMarkup>, SendError> {
        self.identify().await.map_err(|trouble| SendError::Unreachable(trouble.to_string()))?;
        Ok(keyboard(message, self.username()))
    }
}

#[async_trait]
impl Sender for Api {
    async fn post(&self, room: &Room, message: &Message, _nonce: Option<&str>) -> Result<MessageId, SendError> {
        let (chat, keyboard) = (chat_id(room)?, self.keyboard(message).await?);
        let Styled { text, entities, .. } = Styled::of(message);
        let reply_to = message.reply_to.as_ref().and_then(|id| message_id(id).ok());
        // teloxide's requests share these fields, and no trait.
        macro_rules! send {
            ($request:expr $(, $field:ident = $value:expr)*) => {{
                let mut request = $request;
                $(request.$field = Some($value);)*
                request.message_thread_id = room.topic.map(|topic| ThreadId(types::MessageId(topic)));
                request.reply_markup = keyboard.clone().map(Into::into);
                request.reply_parameters = reply_to.map(|id| ReplyParameters::new(id).allow_sending_without_reply());
                request.disable_notification = Some(room.kind == RoomKind::Group && message.pings().next().is_none());
                request.await.map(|sent| MessageId(sent.id.to_string())).map_err(send_error)
            }};
        }
        if let Some(attachment) = &message.attachment {
            let bytes = contents(attachment).await.map_err(|error| SendError::Rejected(format!("{error:#}")))?;
            let file = InputFile::memory(bytes).file_name(attachment.name.clone());
            let (text, entities) = (text.clone(), entities.clone());
            let sent = match attachment.kind {
                AttachmentKind::Picture => {
                    send!(self.bot.send_photo(chat, file), caption = text, caption_entities = entities)
                }
                AttachmentKind::Animation => {
                    send!(self.bot.send_animation(chat, file), caption = text, caption_entities = entities)
                }
                AttachmentKind::Document => {
                    send!(self.bot.send_document(chat, file), caption = text, caption_entities = entities)
                }
            };
            // A group that forbids pictures still gets the words.
            if sent != Err(SendError::Room(Fate::Forbidden)) {
                return sent;
            }
        }
        send!(self.bot.send_message(chat, text), entities = entities, link_preview_options = NO_PREVIEW)
    }

    async fn edit(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        let (Styled { text, entities, .. }, keyboard) = (Styled::of(message), self.keyboard(message).await?);
        if room.kind == RoomKind::Inline {
            let mut request = self.bot.edit_message_text_inline(&id.0, text);
            (request.entities, request.reply_markup) = (Some(entities), keyboard);
            return edited(request.await);
        }
        let mut request = self.bot.edit_message_text(chat_id(room)?, message_id(id)?, text);
        (request.entities, request.reply_markup) = (Some(entities), keyboard);
        request.link_preview_options = Some(NO_PREVIEW);
        edited(request.await)
    }

    async fn retire(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        let (chat, id) = (chat_id(room)?, message_id(id)?);
        match self.bot.delete_message(chat, id).await {
            // After 48 hours a message can only be edited.
            Err(RequestError::Api(ApiError::MessageCantBeDeleted)) => {
                edited(self.bot.edit_message_reply_markup(chat, id).await)
            }
            deleted => edited(deleted),
        }
    }
}
