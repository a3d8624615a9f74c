//! Staying connected: who the bot is, its shards, and whether Discord works as a whole.

mod notices;
pub mod shard;
pub mod socket;

use std::{
    convert::Infallible,
    future::pending,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde::de::IgnoredAny;
use tokio::time::{sleep, timeout};

use self::{
    notices::ShardNumber,
    shard::{End, Gateway, Link, Shard},
};
use super::{Discord, application::Application, commands::registration, failure::Failure};
use crate::{
    app::{Adoption, lock},
    platform::Trouble,
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
const BETWEEN_PROBES: Duration = Duration::from_secs(5);
/// A shard that is down for less than this, or a single probe that fails sooner, does not count as an outage.
const BLINK: Duration = Duration::from_secs(2);
const FIRST_PAUSE_IN_REGISTERING: Duration = Duration::from_secs(10);
const LONGEST_PAUSE_IN_REGISTERING: Duration = Duration::from_secs(600);
/// Discord does not say when the operator changes the application's settings.
const BETWEEN_READINGS_OF_SETTINGS: Duration = Duration::from_secs(15);
const TIME_TO_LOG_OUT: Duration = Duration::from_secs(1);

/// The latest results of polling the REST API.
#[derive(Clone, Default)]
struct Probed {
    trouble: Option<Trouble>,
    failed_at: Option<Instant>,
    bad_setting: Option<Trouble>,
}

impl Discord {
    /// Takes in interactions, and reconnects by itself. Where Discord's documentation says not to try again, it reports
    /// why and waits for the operator. It never returns.
    pub async fn listen(self: Arc<Self>, adoption: Adoption) {
        let serving = async {
            let application = self.until_it_works(|| self.identify(adoption)).await;
            let probed =
                Mutex::new(Probed { bad_setting: application.require_the_gateway().err(), ..Probed::default() });
            tokio::select! {
                trouble = self.stay_connected(&probed) => trouble,
                (never, ()) = async { tokio::join!(self.follow_settings(&probed), self.register_commands(&application)) } => {
                    match never {}
                }
            }
        };
        let token_rejected = async {
            self.rest().token_rejected.cancelled().await;
            self.log_out().await;
            Failure::TokenRejected.into()
        };
        let trouble = tokio::select! {
            trouble = serving => trouble,
            trouble = token_rejected => trouble,
        };
        self.service.health.lost(trouble);
        pending().await
    }

    /// Ends every shard's session. Without that, the bot would look online for minutes after it has stopped.
    pub async fn log_out(&self) {
        self.logging_out.cancel();
        self.running_shards.close();
        let _ = timeout(TIME_TO_LOG_OUT, self.running_shards.wait()).await;
    }

    /// Returns only with a trouble that reconnecting cannot mend.
    async fn stay_connected(self: &Arc<Self>, probed: &Mutex<Probed>) -> Trouble {
        loop {
            let gateway: Gateway = self.until_it_works(|| self.rest().get("gateway/bot")).await;
            match self.running_shards.track_future(self.run_shards(gateway.shards.max(1), probed)).await {
                Some(End::Fatal(trouble)) => return trouble,
                Some(End::Resharding(trouble)) => self.service.health.lost(trouble),
                None => pending().await,
            }
        }
    }

    async fn until_it_works<T, F: Future<Output = Result<T, Trouble>>>(&self, attempt: impl Fn() -> F) -> T {
        loop {
            let trouble = match attempt().await {
                Ok(value) => return value,
                Err(trouble) => trouble,
            };
            let pause = trouble.pause();
            self.service.health.lost(trouble);
            sleep(pause).await;
        }
    }

    async fn identify(&self, adoption: Adoption) -> Result<Application, Trouble> {
        let application = Application::read(self.rest()).await?;
        self.channels.application.get_or_init(|| application.id);
        self.service.recognise(&application.bot(), adoption).await.map(|()| application)
    }

    async fn register_commands(&self, application: &Application) {
        let mut backoff = FIRST_PAUSE_IN_REGISTERING;
        let refusals = loop {
            let trouble = match registration::register(self.rest(), application).await {
                Ok(refusals) => break refusals,
                Err(trouble) => trouble,
            };
            tracing::warn!(platform = "discord", "the commands were not registered: {trouble}");
            let pause = trouble.pause().max(backoff);
            self.service.health.set_commands_trouble(Some(trouble));
            sleep(pause).await;
            backoff = (2 * backoff).min(LONGEST_PAUSE_IN_REGISTERING);
        };
        self.service.health.set_commands_trouble(None);
        refusals.iter().for_each(|refusal| tracing::warn!(platform = "discord", "{refusal}"));
    }

    async fn follow_settings(&self, probed: &Mutex<Probed>) -> Infallible {
        let mut pause = BETWEEN_READINGS_OF_SETTINGS;
        loop {
            sleep(pause).await;
            pause = BETWEEN_READINGS_OF_SETTINGS;
            match Application::read(self.rest()).await {
                Ok(application) => lock(probed).bad_setting = application.require_the_gateway().err(),
                // Reporting an outage is left to `probe`.
                Err(trouble) => pause = pause.max(trouble.pause()),
            }
        }
    }

    /// Runs until one shard ends, which ends them all. `None` if the bot has logged out.
    async fn run_shards(self: &Arc<Self>, count: u32, probed: &Mutex<Probed>) -> Option<End> {
        let shards: Vec<_> = (0..count).map(|index| Shard::new(ShardNumber { index, count })).collect();
        let ending = self.logging_out.child_token();
        tokio::select! {
            ends = join_all(shards.iter().map(|shard| shard.run(self, &ending))) => ends.into_iter().flatten().next(),
            never = self.watch(&shards, probed) => match never {},
            never = self.probe(probed) => match never {},
        }
    }

    /// Keeps the health up to date: Discord counts as working while its REST API and every shard do.
    async fn watch(&self, shards: &[Shard], probed: &Mutex<Probed>) -> Infallible {
        loop {
            let Probed { trouble, failed_at, bad_setting } = lock(probed).clone();
            let (mut heard_at, mut trouble) = (Some(Instant::now()), trouble.or(bad_setting));
            for shard in shards {
                match &*lock(&shard.link) {
                    Link::Up { heard_at: at } => heard_at = heard_at.min(Some(*at)),
                    Link::Down { since, trouble: own } => {
                        heard_at = None;
                        trouble = trouble.or(own.clone().filter(|_| since.is_none_or(|since| since.elapsed() > BLINK)));
                    }
                }
            }
            // After a failed probe a socket may be open but dead, so every shard must be heard from again.
            match (trouble, heard_at.filter(|&at| Some(at) > failed_at)) {
                (Some(trouble), _) => self.service.health.lost(trouble),
                (None, Some(at)) => self.service.health.heard_at(at),
                (None, None) => {}
            }
            let _ = timeout(BETWEEN_LOOKS, self.shard_came_up.notified()).await;
        }
    }

    /// Polls the REST API. A single failure is not reported, unless it was slow or calls for a longer pause.
    async fn probe(&self, probed: &Mutex<Probed>) -> Infallible {
        let (mut pause, mut has_failed) = (BETWEEN_PROBES, false);
        loop {
            sleep(pause).await;
            let asked_at = Instant::now();
            let trouble = self.rest().get::<IgnoredAny>("users/@me").await.err();
            pause = trouble.as_ref().map_or(BETWEEN_PROBES, Trouble::pause);
            let is_grave = std::mem::replace(&mut has_failed, trouble.is_some()) || asked_at.elapsed() > BLINK;
            let mut probed = lock(probed);
            probed.trouble = trouble.filter(|_| is_grave || pause > BETWEEN_PROBES);
            if has_failed {
                probed.failed_at = Some(Instant::now());
                self.network_in_doubt.notify_waiters();
            }
        }
    }
}
