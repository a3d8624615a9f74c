//! Discord, on serenity.

mod commands;
mod exchange;
mod gateway;
mod incoming;
mod interactions;
mod links;
mod logins;
mod outgoing;
mod rest;
mod sender;

use std::sync::Arc;

use serenity::http::Route;
use tokio::sync::Semaphore;

use self::{rest::Rest, sender::Channels};
use super::{Access, Service};
use crate::{
    chat::Platform,
    delivery::{Limit, Pace, Router},
};

/// For messages that answer no interaction. Where Discord's headers ask for less, they are obeyed as well.
pub const PACE: Pace = Pace {
    overall: Limit { count: 50, per: 1050, burst: 25 },
    overall_counts_answers: true,
    share: |_| usize::MAX,
    of_channel: |_| Limit { count: 5, per: 5100, burst: 3 },
    lull: 10_000,
};

/// Each may hold a connection. Discord itself tells the sender of any more that the bot did not respond.
const MOST_IN_HAND: usize = 400;

pub struct Discord {
    access: Access,
    channels: Arc<Channels>,
    pub service: Arc<Service>,
    /// One for each interaction in hand.
    places: Arc<Semaphore>,
}

impl Discord {
    pub fn new(router: &Arc<Router>, access: &Access) -> anyhow::Result<Arc<Self>> {
        let channels = Arc::new(Channels::new(Rest::new(access)?));
        let service = Service::new(router, Platform::Discord, channels.clone(), PACE);
        Ok(Arc::new(Self { access: access.clone(), channels, service, places: Arc::new(Semaphore::new(MOST_IN_HAND)) }))
    }

    fn rest(&self) -> &Rest {
        &self.channels.rest
    }
}

/// Tries a token, and returns what an operator should know about its bot.
pub async fn check(access: &Access) -> anyhow::Result<Vec<String>> {
    let rest::Application { id, name } = Rest::new(access)?.get(Route::Oauth2ApplicationCurrent).await?;
    Ok(vec![
        name,
        format!("Add it to a server: {}", links::add_to_server(id)),
        format!("Add it to your account: {}", links::add_to_account(id)),
    ])
}
