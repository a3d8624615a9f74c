//! The gateway. serenity keeps the shards connected and resumes them; this watches it, and starts it afresh.
//!
//! serenity logs in every five seconds without end, and waits for ever on a connection that hangs. So each session
//! has a runtime of its own, and dropping that stops all of it.

use std::{
    convert::Infallible,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use async_trait::async_trait;
use serde::de::IgnoredAny;
use serenity::{
    all::{
        BotGateway, ClientBuilder, ConnectionStage, Context, Event, EventHandler, GatewayError, GatewayIntents,
        RawEventHandler, ShardManager, ShardStageUpdateEvent,
    },
    http::{HttpBuilder, LightMethod, Request, Route},
};
use tokio::{
    runtime::Handle,
    sync::{Notify, oneshot},
    time::sleep,
};

use super::{
    Discord, commands, incoming,
    logins::Logins,
    rest::{self, Failure},
};
use crate::{app::lock, chat::Input, platform::Trouble};

const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// A heartbeat takes 80 s to be missed, so the REST side is asked instead.
const BETWEEN_PROBES: Duration = Duration::from_secs(5);
/// How long shards may be disconnected before the session is given up, and how much longer for each further one.
const PATIENCE: Duration = Duration::from_secs(12);
const PATIENCE_FOR_A_SHARD: Duration = Duration::from_secs(6);
/// A resume that takes less is no outage.
const BLINK: Duration = Duration::from_secs(2);
const BETWEEN_REGISTRATIONS: Duration = Duration::from_secs(5);

/// Runs on the session's runtime, and hands everything over to the main one.
#[derive(Clone)]
struct Relay {
    discord: Arc<Discord>,
    main: Handle,
    logins: Arc<Mutex<Logins>>,
    stage_changed: Arc<Notify>,
}

fn unreachable(cause: impl ToString) -> Trouble {
    Trouble::Unreachable(cause.to_string())
}

impl Discord {
    /// Takes in interactions for ever, and reconnects by itself.
    pub async fn listen(self: Arc<Self>) {
        let relay = Relay {
            discord: self.clone(),
            main: Handle::current(),
            logins: Arc::default(),
            stage_changed: Arc::default(),
        };
        let listening = async {
            loop {
                let Err(trouble) = relay.session().await;
                let pause = trouble.pause();
                self.service.health.lost(trouble);
                sleep(pause).await;
            }
        };
        tokio::join!(listening, self.register_commands());
    }

    async fn register_commands(&self) {
        let mut pause = BETWEEN_REGISTRATIONS;
        loop {
            // If this fails, so does the session, which says why.
            if let Ok(rest::Application { id, .. }) = self.rest().get(Route::Oauth2ApplicationCurrent).await {
                self.channels.application.get_or_init(|| id);
                let Err(failure) = commands::register(self.rest(), id).await else { return };
                tracing::warn!(platform = "discord", "the commands were not registered: {failure}");
                pause = if let Failure::TooFast { wait, .. } = failure {
                    wait
                } else {
                    (2 * pause).min(rest::TIMEOUT * 60)
                };
            }
            sleep(pause).await;
        }
    }
}

impl Relay {
    async fn session(&self) -> Result<Infallible, Trouble> {
        let BotGateway { url, shards, session_start_limit: limit, .. } =
            self.discord.rest().get(Route::GatewayBot).await?;
        let shards = shards.max(1);
        let mut wait = lock(&self.logins).wait(shards, Instant::now());
        if limit.remaining < shards.into() {
            self.discord.service.health.lost(unreachable("the day's logins are used up"));
            wait = wait.max(Duration::from_millis(limit.reset_after));
        }
        sleep(wait).await;

        let ((started, manager), (mut ended, ending)) = (oneshot::channel(), oneshot::channel());
        let (relay, runtime) =
            (self.clone(), tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(unreachable)?);
        let run = move || {
            let trouble = runtime.block_on(async {
                tokio::select! {
                    Err(trouble) = relay.run_client(url, shards, started) => Some(trouble),
                    () = ended.closed() => None,
                }
            });
            runtime.shutdown_background();
            trouble.map(|trouble| ended.send(trouble))
        };
        std::thread::Builder::new().name("gateway".to_owned()).spawn(run).map_err(unreachable)?;
        let is_rest_down = AtomicBool::new(false);
        tokio::select! {
            biased;
            trouble = ending => Err(trouble.unwrap_or_else(|_| unreachable("the gateway's thread stopped"))),
            watched = async { self.watch(&*manager.await.map_err(unreachable)?, shards, &is_rest_down).await } => watched,
            probed = self.probe(&is_rest_down) => probed,
        }
    }

    async fn run_client(
        self,
        url: String,
        shards: u32,
        started: oneshot::Sender<Arc<ShardManager>>,
    ) -> Result<Infallible, Trouble> {
        let access = &self.discord.access;
        // serenity ignores the origin unless its rate limiter is off.
        let http = HttpBuilder::new(access.token.expose()).ratelimiter_disabled(true);
        let http = access.origin.iter().fold(http, |http, origin| http.proxy(origin.as_str()));
        let http = http.client(access.http_client(rest::TIMEOUT).map_err(unreachable)?).build();
        let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).event_handler(self.clone());
        let mut client =
            builder.raw_event_handler(self.clone()).await.map_err(|_| unreachable("the client did not start"))?;
        // The builder asks for the gateway too, and takes the real one if it gets no answer.
        *client.ws_url.lock().await = url;
        let _ = started.send(client.shard_manager.clone());
        Err(match client.start_shards(shards).await {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => rest::rejected_token(),
            _ => unreachable("the gateway closed the session"),
        })
    }

    async fn watch(
        &self,
        manager: &ShardManager,
        shards: u32,
        is_rest_down: &AtomicBool,
    ) -> Result<Infallible, Trouble> {
        let health = &self.discord.service.health;
        let began = Instant::now();
        let (mut connected_at, mut was_connected, mut has_knocked) = (began, false, false);
        loop {
            let stages: Vec<_> = manager.runners.lock().await.values().map(|shard| shard.stage).collect();
            let connected = stages.iter().filter(|&&stage| stage == ConnectionStage::Connected).count();
            has_knocked |= connected < stages.len();
            if connected == shards as usize {
                if health.status().is_err() && !is_rest_down.load(Relaxed) {
                    health.heard();
                }
                (connected_at, was_connected, has_knocked) = (Instant::now(), true, false);
            }
            let is_down = was_connected && connected_at.elapsed() > BLINK;
            if is_down {
                health.lost(unreachable("the gateway was disconnected"));
            }
            {
                let mut logins = lock(&self.logins);
                if connected_at.elapsed() > PATIENCE + PATIENCE_FOR_A_SHARD * (shards - 1) {
                    // serenity does not report a login that is turned down, and has had time for three.
                    (0..3 * shards).filter(|_| has_knocked).for_each(|_| logins.record(Instant::now()));
                    return Err(unreachable("the gateway does not answer"));
                }
                if logins.are_excessive(shards) && (is_down || logins.since(began) > 2 * shards as usize) {
                    return Err(unreachable("the gateway keeps disconnecting"));
                }
            }
            let _ = tokio::time::timeout(BETWEEN_LOOKS, self.stage_changed.notified()).await;
        }
    }

    /// One failure is forgiven, unless it is a hang. A broken network ends the session, which may have gone silent too.
    async fn probe(&self, is_rest_down: &AtomicBool) -> Result<Infallible, Trouble> {
        let (health, mut has_failed) = (&self.discord.service.health, false);
        loop {
            sleep(if has_failed { BLINK } else { BETWEEN_PROBES }).await;
            let asked_at = Instant::now();
            let answer = self.discord.rest().send(Request::new(Route::UserMe, LightMethod::Get), None).await;
            match answer.and_then(|response| response.json::<IgnoredAny>()) {
                Err(Failure::TooFast { wait, .. }) => sleep(wait).await,
                Err(failure @ Failure::Unreachable(_)) if has_failed || asked_at.elapsed() > BLINK => {
                    return Err(failure.into());
                }
                Err(failure) if has_failed => {
                    is_rest_down.store(true, Relaxed);
                    health.lost(failure.into());
                }
                Err(_) => has_failed = true,
                Ok(_) => {
                    has_failed = false;
                    is_rest_down.store(false, Relaxed);
                    if health.status().is_ok() {
                        health.heard();
                    }
                }
            }
        }
    }
}

#[async_trait]
impl EventHandler for Relay {
    async fn shard_stage_update(&self, _: Context, _: ShardStageUpdateEvent) {
        self.stage_changed.notify_one();
    }
}

#[async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, _: Context, event: Event) {
        let discord = self.discord.clone();
        let notice = match event {
            Event::InteractionCreate(created) => {
                let Ok(place) = discord.places.clone().try_acquire_owned() else {
                    let labels = [("platform", "discord"), ("result", "throttled")];
                    return metrics::counter!("lewthwaite_events_total", &labels).increment(1);
                };
                let answering = async move { (discord.interact(created.interaction).await, place) };
                return drop(self.discord.service.tasks.spawn_on(answering, &self.main));
            }
            Event::Ready(_) => return lock(&self.logins).record(Instant::now()),
            Event::GuildCreate(created) => incoming::notice(created.guild.id, None, Input::BotAdded),
            // With `unavailable`, it is an outage and not a removal.
            Event::GuildDelete(deleted) if !deleted.guild.unavailable => {
                incoming::notice(deleted.guild.id, None, Input::BotRemoved)
            }
            Event::ChannelDelete(deleted) => {
                incoming::notice(deleted.channel.guild_id, Some(deleted.channel.id), Input::RoomDeleted)
            }
            Event::ThreadDelete(deleted) => {
                incoming::notice(deleted.thread.guild_id, Some(deleted.thread.id), Input::RoomDeleted)
            }
            _ => return,
        };
        let handling =
            async move { discord.service.courier.enqueue(&discord.service.app.handle(&notice).await.queued) };
        self.discord.service.tasks.spawn_on(handling, &self.main);
    }
}
