//! One platform's outbox loop.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use tokio::sync::Notify;

use super::{
    Lanes, Millis, Pace, Sender, Turn,
    queue::{Job, Queue, Ticket},
};
use crate::{
    app::{App, lock},
    chat::{Answer, Event, Input, Message, MessageId, Platform, Room},
    domain::ids::PostId,
    store::Queued,
};

const HOUSEKEEPING: Duration = Duration::from_secs(60);

pub struct Courier {
    pub(super) app: Arc<App>,
    pub(super) platform: Platform,
    pub(super) sender: Arc<dyn Sender>,
    clock: Box<dyn Fn() -> Millis + Send + Sync>,
    queue: Mutex<Queue>,
    posts: Lanes<PostId>,
    changed: Notify,
}

impl Courier {
    pub fn new(app: Arc<App>, platform: Platform, sender: Arc<dyn Sender>, pace: Pace) -> Self {
        let (began, queue) = (Instant::now(), Mutex::new(Queue::new(pace)));
        let clock = Box::new(move || began.elapsed().as_millis() as Millis);
        Self { app, platform, sender, clock, queue, posts: Lanes::default(), changed: Notify::new() }
    }

    /// For simulations, which call [`Self::send_due`] and move the clock themselves.
    #[cfg(feature = "internals")]
    pub fn on_clock(self, clock: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        Self { clock: Box::new(clock), ..self }
    }

    fn change(&self, change: impl FnOnce(&mut Queue, Millis)) {
        change(&mut lock(&self.queue), (self.clock)());
        self.changed.notify_one();
    }

    pub fn enqueue(&self, posts: &[Queued]) {
        if !posts.is_empty() {
            self.change(|queue, now| posts.iter().for_each(|post| queue.add_post(post, now)));
        }
    }

    /// Sends an answer as an ordinary message, where the platform has no better way.
    pub fn answer(&self, event: &Event, answer: Answer) {
        let (message, replacing) = match (answer, &event.input) {
            (Answer::Replace(message), Input::Press { message: pressed, .. }) => (message, Some(pressed.clone())),
            (Answer::Notice(message) | Answer::Private(message) | Answer::Public(message), _) => (message, None),
            (Answer::Dismiss, Input::Press { message, .. }) => return self.retire(&event.room, message.clone()),
            _ => return,
        };
        self.remark(&event.room, message, replacing);
    }

    pub(super) fn remark(&self, room: &Room, message: Message, replacing: Option<MessageId>) {
        let job = Job::Remark { room: room.clone(), message: Box::new(message), replacing };
        self.change(|queue, now| queue.add(&room.channel, job, now));
    }

    pub fn retire(&self, room: &Room, message: MessageId) {
        self.change(|queue, now| queue.add(&room.channel, Job::Retire { room: room.clone(), message }, now));
    }

    /// Whoever renders, sends and records a post holds this throughout, so that its versions cannot cross.
    pub async fn hold(&self, post: PostId) -> Turn<PostId> {
        self.posts.join(post).come().await
    }

    /// How long a message to that room would wait for its rate limit.
    pub fn delay(&self, room: &Room) -> Duration {
        Duration::from_millis(lock(&self.queue).delay(&room.channel, (self.clock)()) as u64)
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.queue).is_idle()
    }

    /// Takes up whatever the outbox holds.
    pub async fn load_outbox(&self) -> anyhow::Result<()> {
        self.enqueue(&self.app.store().read().await?.outbox(self.platform).await?);
        Ok(())
    }

    fn take_due(&self) -> Vec<Ticket> {
        let (mut queue, now) = (lock(&self.queue), (self.clock)());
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
                return lock(&self.queue).next_at();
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
            let wait = lock(&self.queue).next_at().map(|at| Duration::from_millis((at - (self.clock)()).max(0) as u64));
            tokio::select! {
                () = self.changed.notified() => {}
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
