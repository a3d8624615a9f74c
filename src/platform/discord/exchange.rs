//! The responses to one interaction. The first must come within three seconds, and fixes who sees it.

use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::json;
use serenity::all::InteractionId;
use tokio::time::{Instant, sleep};

use super::{
    failure::Failure,
    outgoing,
    rest::{Payload, Response, Rest},
    sender::Sent,
    tokens::Token,
};
use crate::{chat::MessageId, delivery::Audience};

/// When to defer: half of Discord's three seconds, which leaves the rest for the network in both directions.
const PATIENCE: Duration = Duration::from_millis(1500);
const TRIES: u32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const EPHEMERAL: u64 = 1 << 6;
const ALREADY_ACKNOWLEDGED: u32 = 40060;

#[derive(Clone, Copy)]
enum Callback {
    Reply = 4,
    DeferReply = 5,
    DeferUpdate = 6,
    Update = 7,
    Suggest = 8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unanswered,
    /// Discord shows that the bot is thinking, in a message that the next reply fills in.
    Thinking(Audience),
    Answered,
}

/// Whether it matters if a request arrives twice. A follow-up has no nonce, and would be posted twice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeat {
    Harmless,
    Harmful,
}

pub struct Exchange<'a> {
    rest: &'a Rest,
    id: InteractionId,
    pub token: Token,
    is_press: bool,
    pub defer_at: Instant,
    state: State,
    /// Whether Discord has kept the last reply private, though it was for everyone.
    pub was_hidden: bool,
}

#[derive(Deserialize)]
struct CallbackResult {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Sent,
}

fn flags(audience: Audience) -> u64 {
    if audience == Audience::Actor { EPHEMERAL } else { 0 }
}

impl<'a> Exchange<'a> {
    pub fn new(rest: &'a Rest, id: InteractionId, token: Token, is_press: bool) -> Self {
        Self {
            rest,
            id,
            token,
            is_press,
            defer_at: Instant::now() + PATIENCE,
            state: State::Unanswered,
            was_hidden: false,
        }
    }

    /// Defers the response. A command's is deferred as ephemeral, since the answer may turn out to be private.
    pub async fn acknowledge(&mut self) {
        if !self.is_press {
            return self.think(Audience::Actor).await;
        }
        if self.state == State::Unanswered && self.callback(Callback::DeferUpdate, Payload::default()).await.is_ok() {
            self.state = State::Answered;
        }
    }

    pub async fn think(&mut self, audience: Audience) {
        let flags = Payload { json: json!({ "flags": flags(audience) }), file: None };
        if self.state == State::Unanswered && self.callback(Callback::DeferReply, flags).await.is_ok() {
            self.state = State::Thinking(audience);
        }
    }

    pub fn would_follow_up(&self, audience: Audience) -> bool {
        self.state != State::Unanswered && self.state != State::Thinking(audience)
    }

    pub async fn reply(&mut self, payload: Payload, audience: Audience) -> Result<MessageId, Failure> {
        let sent = self.add_message(payload, audience).await?;
        self.was_hidden = audience == Audience::Everyone && sent.flags.unwrap_or(0) & EPHEMERAL != 0;
        Ok(MessageId(sent.id))
    }

    async fn add_message(&mut self, mut payload: Payload, audience: Audience) -> Result<Sent, Failure> {
        if self.state == State::Thinking(audience) {
            let filled = self.on_original(Method::PATCH, Some(outgoing::as_edit(payload))).await?;
            self.state = State::Answered;
            return filled.json();
        }
        payload.json["flags"] = (payload.json["flags"].as_u64().unwrap_or(0) | flags(audience)).into();
        if self.state == State::Unanswered {
            let response = self.callback(Callback::Reply, payload).await?;
            self.state = State::Answered;
            // A proxy may drop the query that asks for the message.
            return match response.map(|response| response.json::<CallbackResult>()) {
                Some(Ok(result)) => Ok(result.resource.message),
                _ => self.on_original(Method::GET, None).await?.json(),
            };
        }
        self.finish().await;
        self.send(Method::POST, &self.token.route(), Some(payload), Repeat::Harmful).await?.json()
    }

    /// Edits the message that was pressed.
    pub async fn update(&mut self, payload: Payload) -> Result<(), Failure> {
        let payload = outgoing::as_edit(payload);
        if self.state != State::Unanswered {
            return self.on_original(Method::PATCH, Some(payload)).await.map(drop);
        }
        self.callback(Callback::Update, payload).await?;
        self.state = State::Answered;
        Ok(())
    }

    pub async fn suggest(&self, words: &[String]) -> Result<(), Failure> {
        let choices: Vec<_> = words.iter().map(|word| json!({ "name": word, "value": word })).collect();
        self.callback(Callback::Suggest, Payload { json: json!({ "choices": choices }), file: None }).await.map(drop)
    }

    /// Takes away a "thinking" message that nothing will fill in.
    pub async fn finish(&mut self) {
        if let State::Thinking(_) = self.state {
            self.state = State::Answered;
            let _ = self.on_original(Method::DELETE, None).await;
        }
    }

    /// Sends the interaction's first response. `None` if an earlier try turns out to have arrived.
    async fn callback(&self, kind: Callback, Payload { json, file }: Payload) -> Result<Option<Response>, Failure> {
        let query = if matches!(kind, Callback::Reply) { "?with_response=true" } else { "" };
        let route = format!("interactions/{}/{}/callback{query}", self.id, self.token.secret.expose());
        let json =
            if json.is_null() { json!({ "type": kind as u8 }) } else { json!({ "type": kind as u8, "data": json }) };
        match self.send(Method::POST, &route, Some(Payload { json, file }), Repeat::Harmless).await {
            Err(Failure::Refused { status: StatusCode::BAD_REQUEST, code: ALREADY_ACKNOWLEDGED, .. }) => Ok(None),
            response => response.map(Some),
        }
    }

    async fn on_original(&self, method: Method, payload: Option<Payload>) -> Result<Response, Failure> {
        self.send(method, &format!("{}/messages/@original", self.token.route()), payload, Repeat::Harmless).await
    }

    async fn send(
        &self,
        method: Method,
        route: &str,
        payload: Option<Payload>,
        repeat: Repeat,
    ) -> Result<Response, Failure> {
        for _ in 1..TRIES {
            match self.rest.send(method.clone(), route, payload.clone()).await {
                Err(Failure::TooFast { wait, .. }) if wait <= LONGEST_WAIT => {
                    metrics::counter!("lewthwaite_rate_limits_total", "platform" => "discord").increment(1);
                    sleep(wait).await;
                }
                Err(failure) if repeat == Repeat::Harmful && failure.may_have_arrived() => return Err(failure),
                Err(Failure::NotSent(_) | Failure::Unreachable(_) | Failure::Unavailable(_)) => {
                    sleep(Duration::from_millis(200)).await
                }
                response => return response,
            }
        }
        self.rest.send(method, route, payload).await
    }
}
