//! Testing a Discord token without starting the bot.

use anyhow::{Result, bail};
use serenity::all::InstallationContext;

use super::{
    PACE,
    application::Application,
    commands::registration,
    gateway::{
        shard::Gateway,
        socket::{self, Socket},
    },
    links,
    rest::{self, Rest},
    sender::Channels,
};
use crate::{
    chat::{Platform, Room, RoomKind},
    delivery::Stage,
    domain::upkeep::Bot,
    platform::Access,
};

pub async fn identify(access: &Access) -> Result<Bot> {
    let route = access.network.route(&access.base(rest::HOST)?)?;
    Ok(Application::read(&Rest::new(access)?).await.map_err(|trouble| trouble.on_route("the API", &route))?.bot())
}

/// Fails if the bot could not be added to a server or used there, and otherwise returns what an operator should know
/// about it. It registers the commands, since nothing else shows whether Discord takes them.
pub async fn check(access: &Access) -> Result<Vec<String>> {
    let (rest, route) = (Rest::new(access)?, access.network.route(&access.base(rest::HOST)?)?);
    let application = Application::read(&rest).await?;
    application.require_the_gateway()?;
    if application.bot_require_code_grant == Some(true) {
        bail!(
            "the application requires a code grant, so no link can add it to a server. In the Developer Portal, under \
             Bot, switch off Requires OAuth2 Code Grant"
        );
    }
    let url = socket::http_url(&rest.get::<Gateway>("gateway/bot").await?.url)?;
    let gateway_route = access.network.route(&url)?;
    Socket::open(&rest, url).await.map_err(|trouble| trouble.on_route("the gateway", &gateway_route))?;
    let refusals = registration::register(&rest, &application).await?;

    let mut lines = vec![
        match application.allows(InstallationContext::Guild) {
            true => format!("Add it to a server: {}", links::add_to_server(application.id)),
            false => "To add it to a server, tick Guild Install under Installation in the Developer Portal.".to_owned(),
        },
        match application.allows(InstallationContext::User) {
            true => format!("Add it to your account: {}", links::add_to_account(application.id)),
            false => "For play in any chat, tick User Install under Installation in the Developer Portal.".to_owned(),
        },
    ];
    if application.bot_public == Some(false) {
        lines.push("Only its owner can add it, since Public Bot is off.".to_owned());
    }
    lines.extend(route.map(|route| format!("The API is reached {route}.")));
    lines.push(
        gateway_route.map_or("The gateway answers.".to_owned(), |route| format!("The gateway is reached {route}.")),
    );
    lines.push("The commands are registered.".to_owned());
    lines.extend(refusals.iter().map(|refusal| format!("Note: {refusal}")));
    Ok(lines)
}

pub fn rehearsal_stage(access: &Access, channel: u64) -> Result<Stage> {
    let room = Room::whole_chat(Platform::Discord, RoomKind::Group, channel);
    Ok(Stage::new(Box::new(Channels::new(Rest::new(access)?)), room, PACE))
}
