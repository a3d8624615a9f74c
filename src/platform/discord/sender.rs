//! Messages that answer no interaction.

use std::{
    collections::{HashMap, VecDeque},
    str::FromStr,
    sync::{Mutex, OnceLock},
    time::{Duration, Instant},
};

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::json;
use serenity::{
    all::ApplicationId,
    http::{LightMethod, Request, Route},
};

use super::{
    outgoing,
    rest::{Payload, Response, Rest},
};
use crate::{
    app::{Fate, lock},
    chat::{ChannelId, Message, MessageId, Room},
    delivery::{SendError, Sender},
    platform::Secret,
};

/// Discord honours an interaction's token for 15 minutes.
const TOKEN_LIFETIME: Duration = Duration::from_secs(14 * 60);
const MOST_TOKENS_KEPT: usize = 10_000;

/// An interaction's token, which can edit its messages even where the bot itself may not.
#[derive(Clone)]
pub struct Token {
    pub application: ApplicationId,
    pub secret: Secret,
}

#[derive(Deserialize)]
pub struct Sent {
    pub id: String,
}

pub struct Channels {
    pub rest: Rest,
    /// For links to the bot. It is known from the start, or from the first interaction.
    pub application: OnceLock<ApplicationId>,
    /// Until when each channel's route has no requests left, by Discord's own count.
    exhausted: Mutex<HashMap<(ChannelId, LightMethod), Instant>>,
    /// The oldest first.
    tokens: Mutex<VecDeque<(Instant, MessageId, Token)>>,
}

fn snowflake<T: FromStr>(id: &str) -> Result<T, SendError> {
    id.parse().map_err(|_| SendError::Rejected("not one of Discord's ids".to_owned()))
}

impl Channels {
    pub fn new(rest: Rest) -> Self {
        Self { rest, application: OnceLock::new(), exhausted: Mutex::default(), tokens: Mutex::default() }
    }

    pub async fn payload(&self, message: &Message) -> Result<Payload, SendError> {
        let payload = outgoing::payload(message, self.application.get().copied()).await;
        payload.map_err(|error| SendError::Rejected(format!("{error:#}")))
    }

    /// Keeps the means to edit a message in a channel that the bot cannot reach.
    pub fn keep_token(&self, message: MessageId, token: Token) {
        let mut tokens = lock(&self.tokens);
        while tokens.len() >= MOST_TOKENS_KEPT || tokens.front().is_some_and(|(at, ..)| at.elapsed() > TOKEN_LIFETIME) {
            tokens.pop_front();
        }
        tokens.push_back((Instant::now(), message, token));
    }

    async fn send(
        &self,
        room: &Room,
        route: Route<'_>,
        method: LightMethod,
        body: Option<Payload>,
    ) -> Result<Response, SendError> {
        let key = (room.channel.clone(), method);
        if let Some(wait) =
            lock(&self.exhausted).get(&key).and_then(|until| until.checked_duration_since(Instant::now()))
        {
            return Err(SendError::TooFast { wait: wait + Duration::from_millis(1), in_every_chat: false });
        }
        let response = self.rest.send(Request::new(route, method), body).await?;
        if let Some(wait) = response.exhausted_for {
            let (mut exhausted, now) = (lock(&self.exhausted), Instant::now());
            exhausted.retain(|_, until| *until > now);
            exhausted.insert(key, now + wait);
        }
        Ok(response)
    }

    async fn alter(
        &self,
        room: &Room,
        id: &MessageId,
        method: LightMethod,
        body: Option<Payload>,
    ) -> Result<(), SendError> {
        let kept = lock(&self.tokens).iter().rfind(|(at, of, _)| of == id && at.elapsed() < TOKEN_LIFETIME).cloned();
        let message_id = snowflake(&id.0)?;
        let route = match &kept {
            Some((.., token)) => Route::WebhookFollowupMessage {
                application_id: token.application,
                token: token.secret.expose(),
                message_id,
            },
            None if room.can_post_unasked() => {
                Route::ChannelMessage { channel_id: snowflake(room.channel.as_str())?, message_id }
            }
            None => return Err(SendError::Room(Fate::Forbidden)),
        };
        self.send(room, route, method, body).await.map(drop)
    }
}

#[async_trait]
impl Sender for Channels {
    async fn post(&self, room: &Room, message: &Message, nonce: Option<&str>) -> Result<MessageId, SendError> {
        if !room.can_post_unasked() {
            return Err(SendError::Room(Fate::Forbidden));
        }
        let mut body = self.payload(message).await?;
        if let Some(nonce) = nonce {
            (body.json["nonce"], body.json["enforce_nonce"]) = (nonce.into(), true.into());
        }
        let route = Route::ChannelMessages { channel_id: snowflake(room.channel.as_str())? };
        if let Some(replied) = &message.reply_to {
            let mut reply = body.clone();
            reply.json["message_reference"] = json!({ "message_id": replied.0, "fail_if_not_exists": false });
            // Replying needs a permission that posting does not.
            match self.send(room, route, LightMethod::Post, Some(reply)).await {
                Err(SendError::Rejected(_) | SendError::Room(Fate::Forbidden)) => {}
                sent => return Ok(MessageId(sent?.json::<Sent>()?.id)),
            }
        }
        Ok(MessageId(self.send(room, route, LightMethod::Post, Some(body)).await?.json::<Sent>()?.id))
    }

    async fn edit(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        match self.alter(room, id, LightMethod::Patch, Some(self.payload(message).await?)).await {
            // A kill can lose the record that this message has held a board to tap.
            Err(SendError::Rejected(_)) if !message.is_tapped() && !message.follows_taps => {
                let message = Message { follows_taps: true, ..message.clone() };
                self.alter(room, id, LightMethod::Patch, Some(self.payload(&message).await?)).await
            }
            edited => edited,
        }
    }

    async fn disarm(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        self.alter(room, id, LightMethod::Patch, Some(outgoing::no_buttons())).await
    }

    async fn retire(&self, room: &Room, id: &MessageId) -> Result<(), SendError> {
        self.alter(room, id, LightMethod::Delete, None).await
    }
}
