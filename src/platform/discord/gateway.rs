//! Staying connected: who the bot is, its shards, and whether Discord works as a whole.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use futures_util::future::select_all;
use serde::de::IgnoredAny;
use serenity::http::Route;
use tokio::time::{sleep, timeout};

use super::{
    Discord, commands,
    notices::ShardNumber,
    rest::{self, Application, Failure},
    shard::{Gateway, Link, Shard},
};
use crate::{
    app::{Adoption, lock},
    platform::Trouble,
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
const BETWEEN_PROBES: Duration = Duration::from_secs(5);
/// A resume that takes less is no outage.
const BLINK: Duration = Duration::from_secs(2);
const BETWEEN_REGISTRATIONS: Duration = Duration::from_secs(5);

/// What asking the REST side has shown.
#[derive(Clone, Default)]
struct Probed {
    trouble: Option<Trouble>,
    failed_at: Option<Instant>,
}

impl Discord {
    /// Takes in interactions for ever, and reconnects by itself.
    pub async fn listen(self: Arc<Self>, adoption: Adoption) {
        let application = self.until_it_works(|| self.identify(adoption)).await;
        let listening = async {
            loop {
                let gateway: Gateway = self.until_it_works(|| self.rest().get(Route::GatewayBot)).await;
                self.run_shards(gateway.shards.max(1)).await;
                self.service.health.lost(Trouble::Unreachable("the gateway wants another number of shards".to_owned()));
            }
        };
        tokio::join!(listening, self.register_commands(&application));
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
        let application: Application = self.rest().get(Route::Oauth2ApplicationCurrent).await?;
        self.channels.application.get_or_init(|| application.id);
        self.service.recognise(&application.bot(), adoption).await.map(|()| application)
    }

    async fn register_commands(&self, application: &Application) {
        let mut pause = BETWEEN_REGISTRATIONS;
        while let Err(failure) = commands::register(self.rest(), application.id).await {
            tracing::warn!(platform = "discord", "the commands were not registered: {failure}");
            pause =
                if let Failure::TooFast { wait, .. } = failure { wait } else { (2 * pause).min(rest::TIMEOUT * 60) };
            sleep(pause).await;
        }
    }

    async fn run_shards(self: &Arc<Self>, count: u32) {
        let shards: Vec<_> = (0..count).map(|index| Shard::new(ShardNumber { index, count })).collect();
        let probed = Mutex::default();
        tokio::select! {
            _ = select_all(shards.iter().map(|shard| Box::pin(shard.run(self)))) => {}
            _ = self.watch(&shards, &probed) => {}
            _ = self.probe(&probed) => {}
        }
    }

    /// Discord works while its REST side and every shard do.
    async fn watch(&self, shards: &[Shard], probed: &Mutex<Probed>) -> Infallible {
        loop {
            let (mut heard_at, Probed { mut trouble, failed_at }) = (Some(Instant::now()), lock(probed).clone());
            for shard in shards {
                match &*lock(&shard.link) {
                    Link::Up { heard_at: at } => heard_at = heard_at.min(Some(*at)),
                    Link::Down { since, trouble: own } => {
                        heard_at = None;
                        trouble = trouble.or(own.clone().filter(|_| since.is_none_or(|since| since.elapsed() > BLINK)));
                    }
                }
            }
            // A network that has failed may have left a connection dead and open.
            match (trouble, heard_at.filter(|&at| Some(at) > failed_at)) {
                (Some(trouble), _) => self.service.health.lost(trouble),
                (None, Some(at)) => self.service.health.heard_at(at),
                (None, None) => {}
            }
            let _ = timeout(BETWEEN_LOOKS, self.shard_came_up.notified()).await;
        }
    }

    /// One failure is forgiven, unless it is a hang or a long wait.
    async fn probe(&self, probed: &Mutex<Probed>) -> Infallible {
        let (mut pause, mut has_failed) = (BETWEEN_PROBES, false);
        loop {
            sleep(pause).await;
            let asked_at = Instant::now();
            let trouble = self.rest().get::<IgnoredAny>(Route::UserMe).await.err();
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
