//! Interactions' tokens, which reach a channel even where the bot itself may not.

use std::time::{Duration, Instant};

use quick_cache::sync::Cache;
use serenity::all::ApplicationId;

use crate::{
    chat::{ChannelId, MessageId, Room},
    platform::Secret,
};

/// A minute less than the 15 for which Discord honours a token.
const LIFETIME: Duration = Duration::from_secs(14 * 60);
const MOST_KEPT: usize = 10_000;

#[derive(Clone)]
pub struct Token {
    pub application: ApplicationId,
    pub secret: Secret,
    given_at: Instant,
}

#[derive(Clone)]
pub struct Kept {
    pub token: Token,
    /// Whether only this token can edit the message. If not, the channel's route is tried first.
    pub is_the_only_way: bool,
}

pub struct Tokens {
    messages: Cache<MessageId, Kept>,
    threads: Cache<ChannelId, Token>,
}

impl Token {
    pub fn new(application: ApplicationId, secret: &str) -> Self {
        Self { application, secret: Secret::new(secret), given_at: Instant::now() }
    }

    /// Where follow-ups are posted. Their own routes are under this one.
    pub fn route(&self) -> String {
        format!("webhooks/{}/{}", self.application, self.secret.expose())
    }

    fn is_fresh(&self) -> bool {
        self.given_at.elapsed() < LIFETIME
    }
}

impl Default for Tokens {
    fn default() -> Self {
        Self { messages: Cache::new(MOST_KEPT), threads: Cache::new(MOST_KEPT) }
    }
}

impl Tokens {
    pub fn keep_for_message(&self, message: &MessageId, token: Token, is_the_only_way: bool) {
        self.messages.insert(message.clone(), Kept { token, is_the_only_way });
    }

    pub fn keep_for_thread(&self, thread: &Room, token: Token) {
        self.threads.insert(thread.channel.clone(), token);
    }

    pub fn for_message(&self, message: &MessageId) -> Option<Kept> {
        self.messages.get(message).filter(|kept| kept.token.is_fresh())
    }

    pub fn for_thread(&self, thread: &Room) -> Option<Token> {
        self.threads.get(&thread.channel).filter(Token::is_fresh)
    }
}
