//! Ephemeral messages, which answer a press in a group for one person's eyes.
//!
//! A request to send one never names the chat. An older server ignores the parameter that makes a message ephemeral,
//! and given a chat it would post the message to everyone.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;
use serde_json::{Value, json};
use teloxide::{RequestError, requests::JsonRequest};

use super::{
    api::Api,
    errors::{cause, says, send_error},
    outgoing::content,
    raw,
};
use crate::{
    app::lock,
    chat::{ChannelId, Message, MessageId},
    delivery::{SendError, Turns},
};

/// How long a server that lacks them is left unasked. It may be upgraded while the bot runs.
const BETWEEN_TRIALS: Duration = Duration::from_secs(6 * 3600);
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
const MOST_REMEMBERED: usize = 10_000;
/// What an older server says of a message with no chat, and of a method that it does not have.
const LACKS_THEM: [&str; 3] = ["chat_id is empty", "invalid bot token", "method not found"];

/// What has been learnt about using ephemeral messages. None of it needs to outlast the process.
pub struct Ephemerals {
    is_allowed: bool,
    lacking_until: Mutex<Option<Instant>>,
    /// The groups in which Telegram has said to wait.
    paused_until: Cache<ChannelId, Instant>,
    /// The chat and topic of each person's last press in a group, by the press's `chat_instance` and their id.
    places: Cache<(String, u64), (i64, Option<i64>)>,
    /// Keeps each person's ephemeral messages in the order of their presses.
    pub turns: Turns<u64>,
}

/// Names one ephemeral message. Telegram may reuse its number, so it is never stored.
pub struct Target {
    pub receiver: u64,
    pub number: i64,
}

impl Target {
    pub fn id(&self) -> MessageId {
        MessageId(format!("ephemeral {} {}", self.receiver, self.number))
    }

    pub fn of(id: &MessageId) -> Option<Self> {
        let (receiver, number) = id.0.strip_prefix("ephemeral ")?.split_once(' ')?;
        Some(Self { receiver: receiver.parse().ok()?, number: number.parse().ok()? })
    }

    pub fn addressed(&self, mut body: Value, chat: &ChannelId) -> Value {
        body["chat_id"] = json!(chat.as_str().parse::<i64>().ok());
        (body["receiver_user_id"], body["ephemeral_message_id"]) = (json!(self.receiver), json!(self.number));
        raw::body(body)
    }
}

impl Ephemerals {
    pub fn new(is_allowed: bool) -> Self {
        let (paused_until, places) = (Cache::new(MOST_REMEMBERED), Cache::new(MOST_REMEMBERED));
        Self { is_allowed, lacking_until: Mutex::default(), paused_until, places, turns: Turns::default() }
    }

    pub fn are_available_in(&self, chat: &ChannelId) -> bool {
        let waits = [*lock(&self.lacking_until), self.paused_until.get(chat)];
        self.is_allowed && waits.into_iter().flatten().all(|until| until <= Instant::now())
    }

    /// A press on an ephemeral message may come with no chat or topic. This gives it those of the press before, or failing that
    /// makes it one on an unknown button, so that it is still answered.
    pub fn locate_press(&self, update: &mut Value) {
        let Some(press) = update.get_mut("callback_query").filter(|press| press.is_object()) else { return };
        let (Some(instance), Some(person), Value::Null) =
            (press["chat_instance"].as_str(), press["from"]["id"].as_u64(), &press["inline_message_id"])
        else {
            return;
        };
        let (key, message) = ((instance.to_owned(), person), &press["message"]);
        let chat = message["chat"]["id"].as_i64();
        let is_out_of_sight = message["date"].as_i64().unwrap_or(0) == 0;
        let is_ephemeral = message["message_id"].as_i64().unwrap_or(0) == 0;
        match (chat, self.places.get(&key)) {
            (Some(chat), _) if !is_out_of_sight && message["chat"]["type"] != "private" => {
                let topic = message["message_thread_id"].as_i64().filter(|_| message["is_topic_message"] == true);
                self.places.insert(key, (chat, topic));
            }
            (_, Some((chat, topic))) if is_ephemeral => {
                press["message"] = json!({
                    "ephemeral_message_id": message["ephemeral_message_id"], "chat": { "id": chat, "type": "supergroup" },
                    "message_thread_id": topic, "is_topic_message": topic.is_some(),
                });
            }
            (None, None) if is_ephemeral => {
                (press["message"], press["data"], press["inline_message_id"]) = (Value::Null, Value::Null, json!(""));
            }
            _ => {}
        }
    }

    /// Edits `old` if there is one that still exists, and otherwise sends the message in answer to the press. It carries no file.
    pub async fn show(
        &self,
        api: &Api,
        (press, chat): (&str, &ChannelId),
        old: Option<Target>,
        message: &Message,
    ) -> Result<(), SendError> {
        if !self.are_available_in(chat) {
            return Err(SendError::Rejected("ephemeral messages are not in use".to_owned()));
        }
        let mut body = content(message, &*api.known_me()?);
        if let Some(old) = old {
            let edit = raw::EditEphemeralMessageText(old.addressed(body.clone(), chat));
            match self.learn(JsonRequest::new(api.bot.clone(), edit).await, chat) {
                Err(SendError::MessageGone(_)) => {}
                edited => return edited,
            }
        }
        body["ephemeral_message_parameters"] = json!({ "callback_query_id": press });
        self.learn(JsonRequest::new(api.bot.clone(), raw::SendMessage(raw::body(body))).await, chat)
    }

    /// Takes note of a rate limit, or of a server that lacks ephemeral messages.
    fn learn<T>(&self, answer: Result<T, RequestError>, chat: &ChannelId) -> Result<(), SendError> {
        let Err(error) = answer else { return Ok(()) };
        if says(&error, &["message is not modified"]) {
            return Ok(());
        } else if says(&error, &LACKS_THEM) {
            tracing::info!(
                platform = "telegram",
                "this server has no ephemeral messages, so private chats are used: {}",
                cause(&error)
            );
            *lock(&self.lacking_until) = Some(Instant::now() + BETWEEN_TRIALS);
        } else if let RequestError::RetryAfter(wait) = &error {
            self.paused_until.insert(chat.clone(), Instant::now() + wait.duration().min(LONGEST_PAUSE));
        }
        Err(send_error(error))
    }
}
