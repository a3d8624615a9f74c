//! Messages that answer no interaction.

use std::{
    collections::HashMap,
    sync::{Mutex, OnceLock},
    time::{Duration, Instant},
};

use async_trait::async_trait;
use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::ApplicationId;

use super::{
    outgoing,
    rest::{Payload, Response, Rest},
    tokens::{Kept, Token, Tokens},
};
use crate::{
    app::{Fate, lock},
    chat::{ChannelId, Message, MessageId, Room},
    delivery::{SendError, Sender},
};

#[derive(Deserialize)]
pub struct Sent {
    pub id: String,
    pub flags: Option<u64>,
}

pub struct Channels {
    pub rest: Rest,
    /// For links to the bot. It is known before anything is sent.
    pub application: OnceLock<ApplicationId>,
    /// Until when each channel's route has no requests left, by Discord's own count.
    exhausted: Mutex<HashMap<(ChannelId, Method), Instant>>,
    pub tokens: Tokens,
}

fn snowflake(id: &str) -> Result<u64, SendError> {
    id.parse().map_err(|_| SendError::Rejected("not one of Discord's ids".to_owned()))
}

fn not_a_member() -> SendError {
    SendError::Room(Fate::Forbidden, "the bot is not a member there".to_owned())
}

impl Channels {
    pub fn new(rest: Rest) -> Self {
        Self { rest, application: OnceLock::new(), exhausted: Mutex::default(), tokens: Tokens::default() }
    }

    pub async fn payload(&self, message: &Message) -> Result<Payload, SendError> {
        let payload = outgoing::payload(message, self.application.get().copied()).await;
        payload.map_err(|error| SendError::Rejected(format!("{error:#}")))
    }

    async fn follow_up(&self, room: &Room, token: Token, body: Payload) -> Result<MessageId, SendError> {
        let id = match self.rest.send(Method::POST, &token.route(), Some(body)).await {
            // A follow-up has no nonce and a retry could post it twice, so it waits for the room's next command.
            Err(failure) if failure.may_have_arrived() => {
                return Err(SendError::Room(Fate::Forbidden, failure.to_string()));
            }
            sent => MessageId(sent?.json::<Sent>()?.id),
        };
        tracing::debug!(platform = "discord", channel = %room.channel, "a thread refused a post, which went as a follow-up");
        self.tokens.keep_for_message(&id, token, true);
        Ok(id)
    }

    async fn send(
        &self,
        room: &Room,
        route: &str,
        method: Method,
        body: Option<Payload>,
    ) -> Result<Response, SendError> {
        let key = (room.channel.clone(), method.clone());
        if let Some(wait) =
            lock(&self.exhausted).get(&key).and_then(|until| until.checked_duration_since(Instant::now()))
        {
            return Err(SendError::TooFast { wait: wait + Duration::from_millis(1), in_every_chat: false });
        }
        let response = self.rest.send(method, route, body).await?;
        if let Some(wait) = response.exhausted_for {
            let (mut exhausted, now) = (lock(&self.exhausted), Instant::now());
            exhausted.retain(|_, until| *until > now);
            exhausted.insert(key, now + wait);
        }
        Ok(response)
    }

    async fn alter(&self, room: &Room, id: &MessageId, method: Method, body: Option<Payload>) -> Result<(), SendError> {
        let body = body.map(outgoing::as_edit);
        let (kept, message_id) = (self.tokens.for_message(id), snowflake(&id.0)?);
        if room.can_post_unasked() && !kept.as_ref().is_some_and(|kept| kept.is_the_only_way) {
            let route = format!("channels/{}/messages/{message_id}", snowflake(room.channel.as_str())?);
            match self.send(room, &route, method.clone(), body.clone()).await {
                Err(SendError::Room(Fate::Forbidden, _)) if kept.is_some() => {}
                sent => return sent.map(drop),
            }
        }
        let Kept { token, .. } = kept.ok_or_else(not_a_member)?;
        // Each token has a limit of its own, which is not the channel's.
        Ok(self.rest.send(method, &format!("{}/messages/{message_id}", token.route()), body).await.map(drop)?)
    }

    async fn post_in_channel(
        &self,
        room: &Room,
        mut body: Payload,
        message: &Message,
        nonce: Option<&str>,
    ) -> Result<MessageId, SendError> {
        if let Some(nonce) = nonce {
            (body.json["nonce"], body.json["enforce_nonce"]) = (nonce.into(), true.into());
        }
        let route = &format!("channels/{}/messages", snowflake(room.channel.as_str())?);
        if let Some(replied) = &message.reply_to {
            let mut reply = body.clone();
            reply.json["message_reference"] = json!({ "message_id": replied.0, "fail_if_not_exists": false });
            // Replying needs a permission that posting does not.
            match self.send(room, route, Method::POST, Some(reply)).await {
                Err(error) if error.is_refusal() => {}
                sent => return Ok(MessageId(sent?.json::<Sent>()?.id)),
            }
        }
        Ok(MessageId(self.send(room, route, Method::POST, Some(body)).await?.json::<Sent>()?.id))
    }
}

#[async_trait]
impl Sender for Channels {
    async fn post(&self, room: &Room, message: &Message, nonce: Option<&str>) -> Result<MessageId, SendError> {
        if !room.can_post_unasked() {
            return Err(not_a_member());
        }
        let body = self.payload(message).await?;
        match (self.post_in_channel(room, body.clone(), message, nonce).await, self.tokens.for_thread(room)) {
            (Err(SendError::Room(Fate::Forbidden, _)), Some(token)) => self.follow_up(room, token, body).await,
            // A thread that stays archived when posted to is locked.
            (Err(SendError::Archived(cause)), _) => Err(SendError::Room(Fate::Forbidden, cause)),
            (sent, _) => sent,
        }
    }

    async fn edit(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        match self.alter(room, id, Method::PATCH, Some(self.payload(message).await?)).await {
            // The message may be Components V2 already: a crash can lose the record that it held a board to tap.
            Err(SendError::Rejected(_)) if !message.is_tapped() && !message.follows_taps => {
                let message = Message { follows_taps: true, ..message.clone() };
                self.alter(room, id, Method::PATCH, Some(self.payload(&message).await?)).await
            }
            edited => edited,
        }
    }

    async fn disarm(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        self.alter(room, id, Method::PATCH, Some(outgoing::no_buttons())).await
    }

    async fn retire(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        self.alter(room, id, Method::DELETE, None).await
    }

    fn has_a_way_in(&self, room: &Room, message: Option<&MessageId>) -> bool {
        message.map_or_else(|| self.tokens.for_thread(room).is_some(), |id| self.tokens.for_message(id).is_some())
    }
}
