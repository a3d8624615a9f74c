//! Trying a token without serving it.

use serenity::http::Route;

use super::{
    links,
    rest::{self, Application, Rest},
    shard::Gateway,
    socket::{self, Socket},
};
use crate::{
    domain::bot::Bot,
    platform::{Access, Trouble},
};

pub async fn identify(access: &Access) -> anyhow::Result<Bot> {
    Ok(Rest::new(access)?.get::<Application>(Route::Oauth2ApplicationCurrent).await?.bot())
}

/// Tries a token and the gateway, and returns the bot with what an operator should know about it.
pub async fn check(access: &Access) -> anyhow::Result<(Bot, Vec<String>)> {
    let (rest, route) = (Rest::new(access)?, access.network.route(&access.base(rest::HOST)?)?);
    let on_route = |trouble: Trouble| trouble.on_route("the API", &route);
    let application: Application = rest.get(Route::Oauth2ApplicationCurrent).await.map_err(on_route)?;
    let url = socket::http_url(&rest.get::<Gateway>(Route::GatewayBot).await.map_err(on_route)?.url)?;
    let gateway_route = access.network.route(&url)?;
    Socket::open(&rest, url).await.map_err(|trouble| trouble.on_route("the gateway", &gateway_route))?;
    let mut lines = vec![
        format!("Add it to a server: {}", links::add_to_server(application.id)),
        format!("Add it to your account: {}", links::add_to_account(application.id)),
    ];
    lines.extend(route.map(|route| format!("The API is reached {route}.")));
    lines.push(
        gateway_route.map_or("The gateway answers.".to_owned(), |route| format!("The gateway is reached {route}.")),
    );
    Ok((application.bot(), lines))
}
