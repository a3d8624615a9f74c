//! Discord, on serenity's builders and model.

mod answering;
mod application;
mod check;
mod commands;
mod exchange;
mod failure;
mod gateway;
mod incoming;
mod interaction;
mod links;
mod logins;
mod outgoing;
mod rest;
mod sender;
mod tokens;

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use serenity::all::GuildId;
use tokio::sync::{Notify, Semaphore};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use check::{check, identify, rehearsal_stage};

use self::{logins::Logins, rest::Rest, sender::Channels};
use super::{Access, Service};
use crate::{
    chat::Platform,
    delivery::{Limit, Pace, Router, Turns},
};

/// For messages that answer no interaction. Where Discord's headers ask for less, they are obeyed as well.
pub const PACE: Pace = Pace {
    overall: Limit { count: 50, per: 1050, burst: 25 },
    overall_counts_answers: true,
    share: |_| usize::MAX,
    of_channel: |_| Limit { count: 5, per: 5100, burst: 3 },
    lull: 10_000,
};

/// The most interactions handled at once, as each may hold a connection. Discord shows any more as unanswered.
const MOST_IN_HAND: usize = 400;

pub struct Discord {
    access: Access,
    channels: Arc<Channels>,
    pub service: Arc<Service>,
    /// A permit for each interaction being handled.
    permits: Arc<Semaphore>,
    /// The servers that the bot is in.
    servers: Mutex<HashSet<GuildId>>,
    notices: Turns<GuildId>,
    logins: tokio::sync::Mutex<Logins>,
    shard_came_up: Notify,
    /// Makes each shard find out whether its connection is alive.
    network_in_doubt: Notify,
    /// Set when the bot stops, so that each shard closes its session.
    logging_out: CancellationToken,
    running_shards: TaskTracker,
}

impl Discord {
    pub fn new(router: &Arc<Router>, access: &Access) -> anyhow::Result<Arc<Self>> {
        let channels = Arc::new(Channels::new(Rest::new(access)?));
        let service = Service::new(router, Platform::Discord, channels.clone(), PACE);
        if let Some(route) = access.network.route(&access.base(rest::HOST)?)? {
            tracing::info!(platform = "discord", "connecting {route}");
        }
        let (access, permits) = (access.clone(), Arc::new(Semaphore::new(MOST_IN_HAND)));
        let (servers, notices, logins, shard_came_up, network_in_doubt, logging_out, running_shards) =
            Default::default();
        Ok(Arc::new(Self {
            access,
            channels,
            service,
            permits,
            servers,
            notices,
            logins,
            shard_came_up,
            network_in_doubt,
            logging_out,
            running_shards,
        }))
    }

    fn rest(&self) -> &Rest {
        &self.channels.rest
    }
}
