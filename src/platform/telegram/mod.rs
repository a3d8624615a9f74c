//! Telegram, on teloxide's client. Its `Dispatcher` is not used, since that confirms updates before they are handled.

mod admins;
mod api;
mod arrivals;
mod check;
mod ephemeral;
mod errors;
mod hellos;
mod incoming;
mod latest;
mod menu;
mod outgoing;
mod query;
mod raw;
mod receiving;
mod sender;
mod update;

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicI64},
};

use teloxide::types::AllowedUpdate;
use tokio::sync::Semaphore;
use url::Url;

pub use check::{check, has_main_mini_app, identify, rehearsal_stage};
pub use receiving::mini_app::read_launch;

use self::{admins::Admins, api::Api, arrivals::Arrivals, ephemeral::Ephemerals, hellos::Hellos};
use super::{Access, Secret, Service};
use crate::{
    chat::{Platform, RoomKind},
    delivery::{Limit, Pace, Router},
};

/// The published limits, each over a slightly longer time, since requests do not arrive as evenly as they leave.
pub const PACE: Pace = Pace {
    overall: Limit { count: 30, per: 1050, burst: 15 },
    overall_counts_answers: false,
    share: |kind| if kind == RoomKind::Private { 25 } else { 5 },
    of_channel: |kind| match kind {
        // An inline message gets a group's limit, since a press does not say what kind of chat it is in.
        RoomKind::Group | RoomKind::Inline => Limit { count: 20, per: 61_000, burst: 6 },
        _ => Limit { count: 20, per: 20_500, burst: 8 },
    },
    lull: 10_000,
};

const MOST_ANSWERS_AT_ONCE: usize = 256;

const UPDATE_KINDS: [AllowedUpdate; 5] = [
    AllowedUpdate::Message,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::InlineQuery,
    AllowedUpdate::MyChatMember,
    AllowedUpdate::ChatMember,
];

#[derive(Clone, Debug)]
pub struct Webhook {
    pub url: Url,
    pub secret: Secret,
}

pub struct Telegram {
    api: Arc<Api>,
    pub service: Arc<Service>,
    webhook: Option<Webhook>,
    /// When the webhook was last called, in Unix seconds.
    last_push: AtomicI64,
    /// Whether updates may still be arriving that waited while the bot was not connected.
    is_catching_up: AtomicBool,
    arrivals: Arrivals,
    /// Limits how many answers to presses and inline queries are in flight, since no queue paces them.
    answers: Arc<Semaphore>,
    admins: Admins,
    hellos: Hellos,
    latest: latest::LatestMessages,
    ephemerals: Arc<Ephemerals>,
}

impl Telegram {
    pub fn new(
        router: &Arc<Router>,
        access: &Access,
        webhook: Option<Webhook>,
        allows_ephemerals: bool,
    ) -> anyhow::Result<Arc<Self>> {
        let api = Arc::new(Api::new(access)?);
        if let Some(route) = access.network.route(&access.base(api::HOST)?)? {
            tracing::info!(platform = "telegram", "connecting {route}");
        }
        let service = Service::new(router, Platform::Telegram, api.clone(), PACE);
        Ok(Arc::new(Self {
            api,
            service,
            webhook,
            last_push: AtomicI64::default(),
            is_catching_up: AtomicBool::new(true),
            arrivals: Arrivals::default(),
            answers: Arc::new(Semaphore::new(MOST_ANSWERS_AT_ONCE)),
            admins: Admins::default(),
            hellos: Hellos::default(),
            latest: Default::default(),
            ephemerals: Arc::new(Ephemerals::new(allows_ephemerals)),
        }))
    }
}
