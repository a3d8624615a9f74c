use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::json;
use teloxide::{Bot, RequestError, requests::JsonRequest};

use super::{errors, raw, update::Me};
use crate::{
    app::lock,
    domain::{ids::AccountId, upkeep},
    platform::{Access, Trouble},
};

pub const HOST: &str = "https://api.telegram.org";
/// The server sleeps through a rate limit of up to 8 seconds, inside any request.
pub const LONGEST_SLEEP: Duration = Duration::from_secs(10);
pub const POLL_SECONDS: u64 = 5;
/// Short enough that a hang is noticed, and got over, within 20 seconds.
const POLL_TIMEOUT: Duration = Duration::from_secs(POLL_SECONDS + LONGEST_SLEEP.as_secs());
/// Generous, since a message that times out may still arrive, and its retry would then be a duplicate.
const SEND_TIMEOUT: Duration = Duration::from_secs(20);

/// The client, and who the bot is, once Telegram has said.
pub struct Api {
    pub bot: Bot,
    me: Mutex<Option<Arc<Me>>>,
}

impl Api {
    pub fn new(access: &Access) -> anyhow::Result<Self> {
        let base = access.base(HOST)?;
        let bot = Bot::with_client(access.token.expose(), access.network.client(&base, SEND_TIMEOUT)?);
        Ok(Self { bot: bot.set_api_url(base), me: Mutex::default() })
    }

    pub fn me(&self) -> Option<Arc<Me>> {
        lock(&self.me).clone()
    }

    pub fn set_me(&self, me: Option<Arc<Me>>) {
        *lock(&self.me) = me;
    }

    pub async fn identify(&self) -> Result<Me, Trouble> {
        in_time(JsonRequest::new(self.bot.clone(), raw::GetMe(json!({})))).await
    }

    /// Every username of that bot. If Telegram does not say, those that were last known.
    pub async fn usernames(&self, bot: u64) -> Vec<String> {
        match in_time(JsonRequest::new(self.bot.clone(), raw::GetChat(json!({ "chat_id": bot })))).await {
            Ok(details) => details.active_usernames,
            Err(_) => self.me().map(|me| me.usernames.clone()).unwrap_or_default(),
        }
    }

    pub async fn webhook_info(&self) -> Result<raw::WebhookInfo, Trouble> {
        in_time(JsonRequest::new(self.bot.clone(), raw::GetWebhookInfo(json!({})))).await
    }
}

impl Me {
    pub fn bot(&self) -> upkeep::Bot {
        upkeep::Bot { account: AccountId::new(self.id), name: format!("@{}", self.username) }
    }
}

/// Times a request out, and reports failure as trouble. teloxide's own timeout omits its 10 s sleep on a server error.
pub async fn in_time<T>(request: impl IntoFuture<Output = Result<T, RequestError>>) -> Result<T, Trouble> {
    match tokio::time::timeout(POLL_TIMEOUT, request).await {
        Ok(answer) => answer.map_err(|error| errors::trouble(&error)),
        Err(_) => Err(Trouble::Unreachable("no answer in time".to_owned())),
    }
}
