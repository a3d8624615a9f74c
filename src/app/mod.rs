//! The bot's behaviour: one event in, one transaction, one set of answers out.

mod abort;
mod analysis;
mod board;
mod challenge;
mod choosing;
mod context;
mod daily;
mod dispatch;
mod games;
mod guard;
mod inline;
mod lesson;
mod limits;
mod matches;
mod membership;
mod options;
mod oracle;
mod parcels;
mod play;
mod privacy;
mod puzzle;
mod review;
mod settings;
mod standings;
mod suggestions;
mod timers;
mod tournament;
mod typed_move;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use futures_util::FutureExt;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use membership::Fate;
pub use parcels::Parcel;
pub use suggestions::suggestions;
#[cfg(feature = "internals")]
pub use {options::read as read_options, typed_move::read as read_move};

use self::{
    context::Moment,
    limits::{Admission, FloodGate},
};
use crate::{
    chat::{Action, Answer, Event, Input, Platform, PrivacyAction},
    domain::Timestamp,
    store::{Outage, Queued, Store},
    view::{Language, Style, Text, say},
};

pub type WallClock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct App {
    store: Store,
    clock: WallClock,
    random: Mutex<ChaCha8Rng>,
    gate: Mutex<FloodGate>,
    quarantine: Mutex<timers::Quarantine>,
}

/// What came of an event.
#[derive(Debug, Default)]
pub struct Outcome {
    pub answers: Vec<Answer>,
    /// The posts that it put in the outbox.
    pub queued: Vec<Queued>,
    /// The database could not be written, so a platform that can should offer the event again.
    pub unsaved: bool,
}

impl Outcome {
    pub fn unsaved(event: &Event) -> Self {
        let apology = if event.room.platform == Platform::Telegram { say!("outage-kept") } else { say!("outage") };
        Self { unsaved: true, ..notice(event, apology) }
    }
}

/// Locks what stays valid even if a thread panicked while holding it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl App {
    pub fn new(store: Store, clock: WallClock, random: ChaCha8Rng) -> Self {
        Self { store, clock, random: Mutex::new(random), gate: Mutex::default(), quarantine: Mutex::default() }
    }

    /// On the system's clock and randomness.
    pub fn live(store: Store) -> Self {
        Self::new(store, Arc::new(|| jiff::Timestamp::now().as_second()), ChaCha8Rng::from_os_rng())
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    fn moment(&self) -> Moment {
        Moment { now: self.now(), random: ChaCha8Rng::from_seed(lock(&self.random).random()) }
    }

    /// Never fails: a fault is logged here, once, and becomes an apology.
    pub async fn handle(&self, event: &Event) -> Outcome {
        let started = Instant::now();
        let admission = lock(&self.gate).admit(event, self.now());
        let (result, outcome) = match admission {
            Admission::Admitted => match self.apply(event).await {
                Ok(outcome) => ("handled", outcome),
                Err(error) => ("failed", self.apologise(event, &error).await),
            },
            Admission::Refused => ("throttled", notice(event, say!("refuse-too-fast"))),
            Admission::Ignored => ("throttled", Outcome::default()),
        };
        let platform = event.room.platform.name();
        metrics::counter!("lewthwaite_events_total", "platform" => platform, "result" => result).increment(1);
        metrics::histogram!("lewthwaite_event_seconds", "platform" => platform).record(started.elapsed());
        outcome
    }

    async fn apply(&self, event: &Event) -> anyhow::Result<Outcome> {
        let outcome = oracle::with_tables(|| {
            let (event, moment) = (event.clone(), self.moment());
            self.store.transact(move |db| dispatch::handle(db, event, moment).boxed())
        })
        .await?;
        if let Input::Press { action: Some(Action::Privacy(_, PrivacyAction::Confirm)), .. } = event.input {
            self.store.flush_log().await.unwrap_or_else(|error| tracing::warn!("cannot flush the log: {error:#}"));
        }
        Ok(outcome)
    }

    async fn apologise(&self, event: &Event, error: &anyhow::Error) -> Outcome {
        let platform = event.room.platform;
        tracing::error!(platform = platform.name(), event = event.id, "an event was not handled: {error:#}");
        if Outage::caused(error) {
            return Outcome::unsaved(event);
        }
        // Marked as seen, so that an event which always fails cannot come back for ever.
        if let Some(id) = event.id {
            let now = self.now();
            let _ = self.store.transact(move |db| db.record_event(platform, id, now).boxed()).await;
        }
        notice(event, say!("fault"))
    }
}

/// An answer that needs nothing from the database.
fn notice(event: &Event, text: Text) -> Outcome {
    let language = event.actor.locale.as_deref().and_then(Language::of_tag).unwrap_or_default();
    let answer = event.input.is_request().then(|| Answer::Notice(Style::plain(language).finish(text)));
    Outcome { answers: answer.into_iter().collect(), ..Outcome::default() }
}
