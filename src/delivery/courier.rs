//! One platform's outbox loop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::join_all;

use super::{
    Millis, Pace, Sender, Turns,
    queue::{Job, Queue, Ticket},
    router::{Inbox, Router},
};
use crate::{
    app::{App, lock},
    chat::{Message, MessageId, Platform, Room},
    domain::ids::PostId,
    store::Queued,
};

const HOUSEKEEPING: Duration = Duration::from_secs(60);
const BETWEEN_RELAYS: Duration = Duration::from_millis(200);

pub struct Courier {
    pub(super) app: Arc<App>,
    pub(super) platform: Platform,
    pub(super) sender: Arc<dyn Sender>,
    router: Arc<Router>,
    inbox: Arc<Inbox>,
    pub(super) posts: Turns<PostId>,
    /// The last relay that has been looked at.
    relay: AtomicI64,
}

impl Courier {
    pub fn new(router: &Arc<Router>, platform: Platform, sender: Arc<dyn Sender>, pace: Pace) -> Self {
        let (app, inbox) = (router.app.clone(), router.open_inbox(platform, pace));
        Self { app, platform, sender, router: router.clone(), inbox, posts: Turns::default(), relay: AtomicI64::new(0) }
    }

    fn change(&self, change: impl FnOnce(&mut Queue, Millis)) {
        self.inbox.change(|queue| change(queue, self.router.now()));
    }

    pub fn enqueue(&self, posts: &[Queued]) {
        self.router.enqueue(posts);
    }

    pub(super) fn remark(&self, room: &Room, message: Message, replacing: Option<MessageId>) {
        let job = Job::Remark { room: room.clone(), message: Box::new(message), replacing };
        self.change(|queue, now| queue.add(&room.destination(), job, now));
    }

    pub(super) fn retire(&self, room: &Room, message: MessageId) {
        self.change(|queue, now| queue.add(&room.destination(), Job::Retire { room: room.clone(), message }, now));
    }

    pub(super) fn disarm(&self, room: &Room, message: MessageId) {
        self.change(|queue, now| queue.add(&room.destination(), Job::Disarm { room: room.clone(), message }, now));
    }

    /// About how long that post, or with `None` the latest answer, will wait for its room's limit.
    pub(super) fn delay(&self, room: &Room, post: Option<PostId>) -> Duration {
        Duration::from_millis(lock(&self.inbox.queue).delay(&room.channel, post, self.router.now()) as u64)
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.inbox.queue).is_idle()
    }

    /// Takes up whatever the outbox holds.
    pub async fn load_outbox(&self) -> anyhow::Result<()> {
        self.enqueue(&self.app.store().read().await?.outbox(self.platform).await?);
        Ok(())
    }

    /// Takes up what another platform's process has queued for this one since the last call.
    pub async fn load_relays(&self) -> anyhow::Result<()> {
        let mut db = self.app.store().read().await?;
        let (after, until) = (self.relay.load(Relaxed), db.last_relay().await?);
        if until > after {
            self.enqueue(&db.relayed_posts(self.platform, after, until).await?);
            self.relay.store(until, Relaxed);
        }
        Ok(())
    }

    /// Runs for ever.
    pub async fn follow_relays(&self) {
        while !self.router.serves_both_platforms() {
            // A database that cannot be read is reported by everything else.
            let _ = self.load_relays().await;
            tokio::time::sleep(BETWEEN_RELAYS).await;
        }
        std::future::pending().await
    }

    fn take_due(&self) -> Vec<Ticket> {
        let (mut queue, now) = (lock(&self.inbox.queue), self.router.now());
        std::iter::from_fn(|| queue.take(now)).collect()
    }

    async fn carry(&self, mut ticket: Ticket) {
        let verdict = self.attempt(ticket.job()).await;
        self.change(|queue, now| queue.finish(ticket, verdict, now));
    }

    /// Sends all that may go now, waits for it, and says when more may.
    pub async fn send_due(&self) -> Option<Millis> {
        loop {
            let tickets = self.take_due();
            if tickets.is_empty() {
                return lock(&self.inbox.queue).next_at();
            }
            join_all(tickets.into_iter().map(|ticket| self.carry(ticket))).await;
        }
    }

    /// Sends for ever.
    pub async fn run(self: Arc<Self>) {
        let mut housekeeping = tokio::time::interval(HOUSEKEEPING);
        let mut is_loaded = false;
        loop {
            for ticket in self.take_due() {
                let courier = self.clone();
                tokio::spawn(async move { courier.carry(ticket).await });
            }
            let wait = lock(&self.inbox.queue)
                .next_at()
                .map(|at| Duration::from_millis((at - self.router.now()).max(0) as u64));
            tokio::select! {
                () = self.inbox.changed.notified() => {}
                () = tokio::time::sleep(wait.unwrap_or(HOUSEKEEPING)) => {}
                _ = housekeeping.tick() => {
                    self.change(Queue::prune);
                    // After the first time, this only finds rows whose task died between its commit and the queue.
                    if !is_loaded || self.is_idle() {
                        let loaded = self.load_outbox().await;
                        is_loaded = loaded.inspect_err(|error| tracing::error!("cannot read the outbox: {error:#}")).is_ok();
                    }
                }
            }
        }
    }
}
