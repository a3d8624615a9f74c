//! The queues of the platforms that this process serves. Each post goes to its own platform's, whatever caused it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Instant,
};

use tokio::sync::Notify;

use super::{
    Millis, Pace,
    queue::{Cause, Queue},
};
use crate::{
    app::{App, lock},
    chat::{Event, Platform},
    store::Queued,
};

pub struct Router {
    pub app: Arc<App>,
    clock: Box<dyn Fn() -> Millis + Send + Sync>,
    inboxes: Mutex<HashMap<Platform, Arc<Inbox>>>,
}

pub(super) struct Inbox {
    pub queue: Mutex<Queue>,
    pub changed: Notify,
}

impl Inbox {
    pub fn change(&self, change: impl FnOnce(&mut Queue)) {
        change(&mut lock(&self.queue));
        self.changed.notify_one();
    }
}

impl Router {
    pub fn new(app: Arc<App>) -> Arc<Self> {
        let began = Instant::now();
        Self::on_clock(app, move || began.elapsed().as_millis() as Millis)
    }

    /// For simulations, which send what is due and move the clock themselves.
    pub fn on_clock(app: Arc<App>, clock: impl Fn() -> Millis + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { app, clock: Box::new(clock), inboxes: Mutex::default() })
    }

    pub(super) fn now(&self) -> Millis {
        (self.clock)()
    }

    pub(super) fn open_inbox(&self, platform: Platform, pace: Pace) -> Arc<Inbox> {
        let inbox = Arc::new(Inbox { queue: Mutex::new(Queue::new(pace)), changed: Notify::new() });
        lock(&self.inboxes).insert(platform, inbox.clone());
        inbox
    }

    /// Whether no other process can queue posts for this one.
    pub(super) fn serves_both_platforms(&self) -> bool {
        let inboxes = lock(&self.inboxes);
        inboxes.contains_key(&Platform::Telegram) && inboxes.contains_key(&Platform::Discord)
    }

    /// Queues each post for its platform. Posts for a platform not served here are skipped: its process reads `relays`.
    pub fn enqueue(&self, posts: &[Queued], event: Option<&Event>) {
        let cause = |post: &Queued| event.map(|event| Cause::of(event, &post.to.channel)).unwrap_or_default();
        let now = self.now();
        for same_platform in posts.chunk_by(|a, b| a.to.platform == b.to.platform) {
            let inbox = lock(&self.inboxes).get(&same_platform[0].to.platform).cloned();
            if let Some(inbox) = inbox {
                inbox.change(|queue| same_platform.iter().for_each(|post| queue.add_post(post, cause(post), now)));
            }
        }
    }
}
