//! The bot's behaviour: one event in, one transaction, one set of answers out.
//!
//! The layers, from the top: the entry points, `features`, `input`, `request`, `lifecycle`, then `tx` and what it uses.

mod changes;
mod detour;
mod dispatch;
mod events;
mod features;
mod flood;
mod input;
mod lifecycle;
mod locking;
mod membership;
mod outbox;
mod pages;
mod posts;
mod request;
mod tables;
mod timekeeping;
mod timers;
mod tx;
mod upkeep;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock},
};

use anyhow::Result;
use futures_util::{FutureExt, future::BoxFuture};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use changes::{Changes, Subscription, Topic};
pub use events::{Handling, Outcome};
#[cfg(feature = "internals")]
pub use input::{options::read as read_options, time_of_day::parse as read_time, typed_move::read as read_move};
pub use input::{pasted, suggestions::suggestions};
pub use locking::lock;
pub use membership::Fate;
pub use outbox::Parcel;
pub use pages::{Entry, GameScreen, MOST_TABS, MiniAppLaunch, Seated, WatchedScreen};
pub use timekeeping::{InHand, LONGEST_GAP, Timekeeping};
pub use upkeep::clock_jumps::LEAP;
pub use upkeep::startup::{Adoption, AnotherBot};

use self::{
    detour::DetourResults,
    flood::FloodGate,
    request::LiveLinks,
    tx::{Aftermath, Tx},
};
use crate::{
    chat::Platform,
    domain::{Millis, Timestamp, ids::AccountId},
    store::{Queued, Store, Timer},
};

/// Unix time.
pub type WallClock = Arc<dyn Fn() -> Millis + Send + Sync>;

pub struct App {
    store: Store,
    clock: WallClock,
    random: Mutex<ChaCha8Rng>,
    gate: Mutex<FloodGate>,
    /// When each failing timer may next be tried.
    quarantine: Mutex<HashMap<Timer, Timestamp>>,
    /// Set once the live board is being served.
    live_links: OnceLock<Arc<LiveLinks>>,
    pub changes: Changes,
    pub timekeeping: Timekeeping,
}

impl App {
    pub fn new(store: Store, clock: WallClock, random: ChaCha8Rng) -> Self {
        let (gate, quarantine, live_links, changes, timekeeping) = Default::default();
        Self { store, clock, random: Mutex::new(random), gate, quarantine, live_links, changes, timekeeping }
    }

    /// An app that uses the system's clock and randomness.
    pub fn live(store: Store) -> Self {
        Self::new(store, Arc::new(|| jiff::Timestamp::now().as_millisecond()), ChaCha8Rng::from_os_rng())
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Timestamp {
        self.millis().div_euclid(1000)
    }

    pub fn millis(&self) -> Millis {
        (self.clock)()
    }

    /// Takes note that something has come from that account just now. Keep what it returns until that has been handled.
    pub fn receive(&self, account: Option<&AccountId>) -> InHand {
        self.timekeeping.receive(account, || self.millis())
    }

    /// Runs `work` in a transaction, again after each detour. Also returns the posts queued.
    async fn transact<T, F>(&self, platform: Platform, work: F) -> Result<(T, Vec<Queued>)>
    where
        T: Send + 'static,
        F: for<'a> FnOnce(&'a mut Tx<'_>) -> BoxFuture<'a, Result<T>> + Clone + Send + 'static,
    {
        let (seed, detours) = (lock(&self.random).random(), DetourResults::default());
        let (output, aftermath) = detour::with_detours(move || {
            let (work, detours, clock, timekeeping) =
                (work.clone(), detours.clone(), self.clock.clone(), self.timekeeping.clone());
            self.store.transact(move |db| {
                async move {
                    // The clock is read on the writer, so that no player's time begins while this waits for it.
                    let mut tx = Tx::new(db, clock(), ChaCha8Rng::from_seed(seed), detours, timekeeping);
                    Ok((work(&mut tx).await?, tx.finish(platform).await?))
                }
                .boxed()
            })
        })
        .await?;
        Ok((output, self.tell_pages(aftermath)))
    }

    /// Tells the open live boards of a commit, and returns the posts that it queued.
    fn tell_pages(&self, aftermath: Aftermath) -> Vec<Queued> {
        self.changes.announce(aftermath.changed);
        aftermath.queued
    }
}
