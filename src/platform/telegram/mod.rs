//! Telegram, on teloxide's client. Its `Dispatcher` is not used, since that confirms updates before they are handled.

mod admins;
mod errors;
mod incoming;
mod intake;
mod menu;
mod outgoing;
mod polling;
mod sender;
mod webhook;

use std::{
    sync::{Arc, OnceLock, atomic::AtomicI64},
    time::Duration,
};

use teloxide::{
    Bot, RequestError,
    requests::Requester,
    types::{AllowedUpdate, Me},
};

pub use webhook::Webhook;

use self::intake::Intake;
use super::{Access, Service, Trouble};
use crate::{
    app::App,
    chat::Platform,
    delivery::{Limit, Pace},
};

/// The published limits, each over a slightly longer time, since requests do not arrive as evenly as they leave.
pub const PACE: Pace = Pace {
    overall: Limit { count: 30, per: 1050, burst: 15 },
    of_channel: |channel| match channel.starts_with('-') {
        true => Limit { count: 20, per: 61_000, burst: 12 },
        false => Limit { count: 20, per: 20_500, burst: 8 },
    },
    lull: 10_000,
};

/// Short enough that a hang is noticed, and got over, within 20 seconds.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(12);

const UPDATE_KINDS: [AllowedUpdate; 4] =
    [AllowedUpdate::Message, AllowedUpdate::CallbackQuery, AllowedUpdate::InlineQuery, AllowedUpdate::MyChatMember];

/// The client, and who the bot is, once Telegram has said.
struct Api {
    bot: Bot,
    me: OnceLock<Me>,
}

pub struct Telegram {
    api: Arc<Api>,
    pub service: Arc<Service>,
    webhook: Option<Webhook>,
    /// When the webhook was last called.
    last_push: AtomicI64,
    intake: Intake,
}

impl Api {
    fn new(access: &Access) -> anyhow::Result<Self> {
        let bot = Bot::with_client(access.token.expose(), access.http_client(REQUEST_TIMEOUT)?);
        let bot = access.origin.iter().fold(bot, |bot, origin| bot.set_api_url(origin.clone()));
        Ok(Self { bot, me: OnceLock::new() })
    }

    async fn identify(&self) -> Result<&Me, Trouble> {
        if let Some(me) = self.me.get() {
            return Ok(me);
        }
        let me = in_time(self.bot.get_me()).await?;
        Ok(self.me.get_or_init(|| me))
    }
}

/// For the requests that show whether Telegram works. teloxide sleeps for 10 s on a server error, on top of its timeout.
async fn in_time<T>(request: impl IntoFuture<Output = Result<T, RequestError>>) -> Result<T, Trouble> {
    match tokio::time::timeout(REQUEST_TIMEOUT, request).await {
        Ok(Err(RequestError::RetryAfter(wait))) => {
            tokio::time::sleep(wait.duration().min(REQUEST_TIMEOUT)).await;
            Err(Trouble::Unreachable("told to slow down".to_owned()))
        }
        Ok(answer) => answer.map_err(|error| errors::trouble(&error)),
        Err(_) => Err(Trouble::Unreachable("no answer in time".to_owned())),
    }
}

impl Telegram {
    pub fn new(app: Arc<App>, access: &Access, webhook: Option<Webhook>) -> anyhow::Result<Arc<Self>> {
        let api = Arc::new(Api::new(access)?);
        let service = Service::new(app, Platform::Telegram, api.clone(), PACE);
        Ok(Arc::new(Self { api, service, webhook, last_push: AtomicI64::default(), intake: Intake::default() }))
    }

    /// Takes in updates for ever, and reconnects by itself.
    pub async fn listen(self: Arc<Self>) {
        let listening = async {
            let mut backlog = polling::Backlog::default();
            loop {
                let Err(trouble) = match (self.api.identify().await, &self.webhook) {
                    (Err(trouble), _) => Err(trouble),
                    (Ok(_), Some(webhook)) => self.keep_webhook(webhook).await,
                    (Ok(_), None) => self.poll(&mut backlog).await,
                };
                let pause = trouble.pause();
                self.service.link.lost(trouble);
                tokio::time::sleep(pause).await;
            }
        };
        tokio::join!(listening, menu::publish(&self.api.bot, &self.service.link));
    }
}

/// Tries a token, and returns what an operator should know about its bot.
pub async fn check(access: &Access) -> anyhow::Result<Vec<String>> {
    let api = Api::new(access)?;
    let me = api.identify().await?;
    let name = me.user.username.as_deref().unwrap_or_default();
    let mut lines = vec![format!("@{name}"), format!("Add it to a group: {}", outgoing::group_link(name))];
    lines
        .extend((!me.can_join_groups).then(|| "It may not join groups. Send /setjoingroups to @BotFather.".to_owned()));
    lines.extend(
        (!me.supports_inline_queries).then(|| "For play in any chat, send /setinline to @BotFather.".to_owned()),
    );
    Ok(lines)
}
