//! Testing a Telegram token without starting the bot.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::{PACE, Webhook, api, api::Api, outgoing, receiving::webhook};
use crate::{
    chat::{Platform, Room, RoomKind},
    delivery::Stage,
    domain::{MINUTE, upkeep::Bot},
    platform::{Access, Trouble},
};

/// The only ports to which Telegram's own server delivers webhooks.
const WEBHOOK_PORTS: [u16; 4] = [443, 80, 88, 8443];
/// Telegram tries a failed delivery again about once a minute, so an older failure is over.
const RECENT: i64 = 2 * MINUTE;

pub async fn identify(access: &Access) -> Result<Bot> {
    let route = access.network.route(&access.base(api::HOST)?)?;
    Ok(Api::new(access)?.identify().await.map_err(|trouble| Trouble::on_route(trouble, "the Bot API", &route))?.bot())
}

/// Fails if updates could not reach the bot, and otherwise returns what an operator should know about it. A webhook's
/// deliveries are judged only while the bot `is_serving`, since they are bound to fail while it is stopped.
pub async fn check(access: &Access, webhook: Option<&Webhook>, is_serving: bool) -> Result<Vec<String>> {
    let (api, route) = (Api::new(access)?, access.network.route(&access.base(api::HOST)?)?);
    let me = api.identify().await?;
    if let Some(Webhook { url, .. }) = webhook {
        let is_usual_port = url.port_or_known_default().is_some_and(|port| WEBHOOK_PORTS.contains(&port));
        if access.origin.is_none() && (url.scheme() != "https" || !is_usual_port) {
            bail!("TELEGRAM_WEBHOOK_URL must begin with https://, and use port 443, 80, 88 or 8443");
        }
        let since = jiff::Timestamp::now().as_second() - RECENT;
        if is_serving && let Some(trouble) = webhook::delivery_trouble(&api.webhook_info().await?, since) {
            return Err(trouble.into());
        }
    }
    let mut lines = vec![format!("Add it to a group: {}", outgoing::group_link(&me.username))];
    lines.extend(route.map(|route| format!("The Bot API is reached {route}.")));
    lines
        .extend((!me.can_join_groups).then(|| "It may not join groups. Send /setjoingroups to @BotFather.".to_owned()));
    lines.extend(
        (!me.supports_inline_queries).then(|| "For play in any chat, send /setinline to @BotFather.".to_owned()),
    );
    Ok(lines)
}

pub async fn has_main_mini_app(access: &Access) -> Result<bool> {
    Ok(Api::new(access)?.identify().await?.has_main_web_app)
}

pub async fn rehearsal_stage(access: &Access, chat: i64) -> Result<Stage> {
    let api = Api::new(access)?;
    api.set_me(Some(Arc::new(api.identify().await?)));
    let kind = if chat < 0 { RoomKind::Group } else { RoomKind::Private };
    Ok(Stage::new(Box::new(api), Room::whole_chat(Platform::Telegram, kind, chat), PACE))
}
