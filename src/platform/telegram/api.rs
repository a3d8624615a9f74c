//! The Bot API's client.

use std::{sync::OnceLock, time::Duration};

use teloxide::{Bot, RequestError, requests::Requester, types::Me};

use super::errors;
use crate::platform::{Access, Trouble};

/// Short enough that a hang is noticed, and got over, within 20 seconds.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(12);

/// The client, and who the bot is, once Telegram has said.
pub struct Api {
    pub bot: Bot,
    me: OnceLock<Me>,
}

impl Api {
    pub fn username(&self) -> &str {
        self.me.get().and_then(|me| me.user.username.as_deref()).unwrap_or_default()
    }

    pub fn new(access: &Access) -> anyhow::Result<Self> {
        let bot = Bot::with_client(access.token.expose(), access.http_client(REQUEST_TIMEOUT)?);
        let bot = access.origin.iter().fold(bot, |bot, origin| bot.set_api_url(origin.clone()));
        Ok(Self { bot, me: OnceLock::new() })
    }

    pub async fn identify(&self) -> Result<&Me, Trouble> {
        if let Some(me) = self.me.get() {
            return Ok(me);
        }
        let me = in_time(self.bot.get_me()).await?;
        Ok(self.me.get_or_init(|| me))
    }
}

/// For the requests that show whether Telegram works. teloxide sleeps for 10 s on a server error, on top of its timeout.
pub async fn in_time<T>(request: impl IntoFuture<Output = Result<T, RequestError>>) -> Result<T, Trouble> {
    match tokio::time::timeout(REQUEST_TIMEOUT, request).await {
        Ok(Err(RequestError::RetryAfter(wait))) => {
            tokio::time::sleep(wait.duration().min(REQUEST_TIMEOUT)).await;
            Err(Trouble::Unreachable("told to slow down".to_owned()))
        }
        Ok(answer) => answer.map_err(|error| errors::trouble(&error)),
        Err(_) => Err(Trouble::Unreachable("no answer in time".to_owned())),
    }
}
