//! One platform's outbox loop.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use super::{
    Millis, Pace, Sender, Turns,
    queue::{Cause, Job, MOST_IN_A_LINE, MOST_UNASKED, Queue, Rank, Share, Ticket},
    router::{Inbox, Router},
    sender::LONG_WAIT,
};
use crate::{
    app::{App, lock},
    chat::{Event, Message, MessageId, Platform, Room},
    domain::ids::PostId,
    store::{OutboxCursor, Queued},
};

const HOUSEKEEPING: Duration = Duration::from_secs(60);
const SLICE: usize = 500;
const BETWEEN_RELAYS: Duration = Duration::from_millis(200);

pub struct Courier {
    pub(super) app: Arc<App>,
    pub(super) platform: Platform,
    pub(super) sender: Arc<dyn Sender>,
    router: Arc<Router>,
    inbox: Arc<Inbox>,
    pub(super) posts: Turns<PostId>,
    /// The id of the last row of `relays` that has been read.
    relay: AtomicI64,
    sweep: Mutex<Sweep>,
}

/// A pass through the outbox.
#[derive(Default)]
struct Sweep {
    /// Where the next slice starts. `None` if no pass is under way.
    after: Option<OutboxCursor>,
    is_wanted: bool,
}

fn complain(error: anyhow::Error) {
    tracing::error!("cannot read the outbox: {error:#}");
}

impl Courier {
    pub fn new(router: &Arc<Router>, platform: Platform, sender: Arc<dyn Sender>, pace: Pace) -> Self {
        let (app, inbox) = (router.app.clone(), router.open_inbox(platform, pace));
        let (posts, relay, sweep) = Default::default();
        Self { app, platform, sender, router: router.clone(), inbox, posts, relay, sweep }
    }

    fn change(&self, change: impl FnOnce(&mut Queue, Millis)) {
        self.inbox.change(|queue| change(queue, self.router.now()));
    }

    pub fn enqueue(&self, posts: &[Queued]) {
        self.router.enqueue(posts, None);
    }

    pub(super) fn enqueue_for(&self, event: &Event, posts: &[Queued]) {
        self.router.enqueue(posts, Some(event));
    }

    pub(super) fn add(&self, room: &Room, job: Job, turn: (Rank, Cause)) {
        self.change(|queue, now| queue.add(&room.destination(), job, turn, now));
    }

    /// Queues a message that has no row in the outbox and counts against nobody's share.
    pub(super) fn remark(&self, room: &Room, message: Message) {
        let job = Job::Remark { room: room.clone(), message: Box::new(message), replacing: None };
        self.add(room, job, (Rank::Answer, Cause::default()));
    }

    pub(super) fn retire(&self, room: &Room, message: MessageId) {
        self.add(room, Job::Retire { room: room.clone(), message }, (Rank::Deletion, Cause::default()));
    }

    pub(super) fn share_of(&self, event: &Event) -> Share {
        let cause = Cause::of(event, &event.room.destination().channel);
        lock(&self.inbox.queue).admit(&event.room.destination(), &cause, self.router.now())
    }

    /// About how long that post, or with `None` the latest answer, will wait for its room's limit.
    pub(super) fn delay(&self, room: &Room, post: Option<PostId>) -> Duration {
        Duration::from_millis(lock(&self.inbox.queue).delay(&room.destination().channel, post, self.router.now()) as u64)
    }

    #[cfg(feature = "internals")]
    pub fn waiting_in(&self, room: &Room) -> usize {
        lock(&self.inbox.queue).waiting_in(&room.destination().channel)
    }

    /// For how much longer the platform has said to send nothing at all, if that is long.
    pub fn long_pause(&self) -> Option<Duration> {
        let left = lock(&self.inbox.queue).pause_left(self.router.now());
        Some(Duration::from_millis(left as u64)).filter(|left| *left >= LONG_WAIT)
    }

    /// Stops sending posts that nobody is waiting for. They stay in the outbox.
    pub fn begin_to_close(&self) {
        self.change(|queue, _| queue.begin_to_close());
    }

    pub fn close(&self) {
        self.change(|queue, _| queue.close());
    }

    pub fn is_drained(&self) -> bool {
        lock(&self.inbox.queue).is_drained()
    }

    pub fn is_announcing(&self) -> bool {
        lock(&self.inbox.queue).is_announcing()
    }

    fn is_idle(&self) -> bool {
        lock(&self.inbox.queue).is_idle()
    }

    /// Queues the posts that people are waiting for, and starts a pass through the rest of the outbox.
    pub async fn load_outbox(&self) -> anyhow::Result<()> {
        self.enqueue(&self.app.store().read().await?.awaited_posts(self.platform, MOST_UNASKED).await?);
        lock(&self.sweep).is_wanted = true;
        self.top_up().await
    }

    /// Reads the outbox a slice at a time, as the queue runs low, so that memory does not grow with it.
    async fn top_up(&self) -> anyhow::Result<()> {
        let rooms = lock(&self.inbox.queue).take_rooms_to_refill();
        for room in rooms {
            // More than a chat's three lines take, so that a room with a backlog is again noted as having one.
            self.enqueue(&self.app.store().read().await?.unasked_posts_in(room, 5 * MOST_IN_A_LINE).await?);
        }
        loop {
            let Some(after) = self.next_slice() else { return Ok(()) };
            let slice = self.app.store().read().await?.outbox(self.platform, after, SLICE).await?;
            let (posts, cursors): (Vec<_>, Vec<_>) = slice.into_iter().unzip();
            lock(&self.sweep).after = cursors.get(SLICE - 1).copied();
            self.enqueue(&posts);
            if cursors.len() < SLICE {
                return Ok(());
            }
        }
    }

    fn next_slice(&self) -> Option<OutboxCursor> {
        let (mut queue, mut sweep) = (lock(&self.inbox.queue), lock(&self.sweep));
        sweep.is_wanted |= queue.take_overflow();
        if queue.unasked() + SLICE > MOST_UNASKED {
            return None;
        }
        if sweep.after.is_none() && std::mem::take(&mut sweep.is_wanted) {
            sweep.after = Some(OutboxCursor::FIRST);
        }
        sweep.after
    }

    /// Queues the posts that another platform's process has added for this platform since the last call.
    pub async fn load_relays(&self) -> anyhow::Result<()> {
        let mut db = self.app.store().read().await?;
        let (after, until) = (self.relay.load(Relaxed), db.last_relay().await?);
        if until > after {
            let posts = db.relayed_posts(self.platform, after, until).await?;
            drop(db);
            self.enqueue(&posts);
            self.app.announce_relayed(&posts).await?;
            self.relay.store(until, Relaxed);
        }
        Ok(())
    }

    /// Polls for relayed posts, unless this process serves both platforms. Never returns.
    pub async fn follow_relays(&self) {
        while !self.router.serves_both_platforms() {
            // Other loops report a database that cannot be read.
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
            self.top_up().await.unwrap_or_else(complain);
            let tickets = self.take_due();
            if tickets.is_empty() {
                return lock(&self.inbox.queue).next_at();
            }
            // One by one, so that a seeded run does not depend on which is rendered first.
            for ticket in tickets {
                self.carry(ticket).await;
            }
        }
    }

    /// The outbox loop. Never returns.
    pub async fn run(self: Arc<Self>) {
        let mut housekeeping = tokio::time::interval(HOUSEKEEPING);
        let mut is_loaded = false;
        loop {
            for ticket in self.take_due() {
                let courier = self.clone();
                tokio::spawn(async move { courier.carry(ticket).await });
            }
            self.top_up().await.unwrap_or_else(complain);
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
                        is_loaded = self.load_outbox().await.map_err(complain).is_ok();
                    }
                }
            }
        }
    }
}
