//! One transaction: its database, its time, its randomness, and what it has put in the outbox.

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{changes::Topic, detour::DetourResults, timekeeping::Timekeeping};
use crate::{
    chat::{MessageId, Platform},
    domain::{
        Millis, Timestamp,
        ids::{LinkKey, RoomId},
    },
    store::{Db, PostAt, Queued, Subject, Urgency},
};

pub struct Tx<'a> {
    pub db: &'a mut Db,
    pub now: Timestamp,
    pub millis: Millis,
    /// When the request reached the bot, which is before `millis` by its wait in the bot's own queues.
    pub received_at: Millis,
    pub timekeeping: Timekeeping,
    /// When the request was sent, which is before `now` if it waited out an outage.
    pub asked_at: Timestamp,
    pub random: ChaCha8Rng,
    detours: DetourResults,
    queued: Vec<Queued>,
    changed: Vec<Topic>,
}

/// What must be done once a transaction has been committed.
pub struct Aftermath {
    pub queued: Vec<Queued>,
    /// What open live boards must read again.
    pub changed: Vec<Topic>,
}

pub struct Savepoint {
    queued: usize,
}

impl<'a> Tx<'a> {
    pub fn new(
        db: &'a mut Db,
        millis: Millis,
        random: ChaCha8Rng,
        detours: DetourResults,
        timekeeping: Timekeeping,
    ) -> Self {
        let now = millis.div_euclid(1000);
        Self {
            db,
            now,
            millis,
            received_at: millis,
            timekeeping,
            asked_at: now,
            random,
            detours,
            queued: Vec::new(),
            changed: Vec::new(),
        }
    }

    /// For work that deals nothing and makes no key.
    pub fn without_chance(db: &'a mut Db, millis: Millis) -> Self {
        Self::new(db, millis, ChaCha8Rng::seed_from_u64(0), DetourResults::default(), Timekeeping::default())
    }

    /// Lists another platform's posts as relays, for the process that serves it.
    pub async fn finish(mut self, own: Platform) -> Result<Aftermath> {
        for post in self.queued.iter().filter(|post| post.to.platform != own) {
            self.db.add_relay(post.id, self.now).await?;
        }
        self.changed.extend(self.queued.iter().filter_map(Topic::of_post));
        Ok(Aftermath { queued: self.queued, changed: self.changed })
    }

    /// Takes note of a change that a live board would show. Queueing a game's board does so too.
    pub fn note_change(&mut self, topic: Topic) {
        self.changed.push(topic);
    }

    /// 128 random bits, as text.
    pub fn new_secret(&mut self) -> String {
        hex::encode(self.random.random::<[u8; 16]>())
    }

    /// The result of a slow random choice about `subject`, which is made by a detour so that it does not hold the writer.
    pub fn choose_by_detour<T, F>(&mut self, subject: String, choose: F) -> Result<T>
    where
        T: Clone + Send + 'static,
        F: FnOnce(&mut ChaCha8Rng) -> T + Send + 'static,
    {
        let mut random = ChaCha8Rng::from_rng(&mut self.random);
        self.detours.get(subject, move || choose(&mut random))
    }

    pub fn new_key(&mut self) -> LinkKey {
        LinkKey(self.random.random_range(1..i64::MAX))
    }

    /// A random step that takes a revision past any that was issued before a backup was restored.
    pub fn revision_gap(&mut self) -> i64 {
        self.random.random_range(1000..100_000)
    }

    /// Makes the new messages queued for `room` reply to `anchor`.
    pub async fn anchor_new_posts(&mut self, room: RoomId, anchor: &MessageId) -> Result<()> {
        for post in self.queued.iter().filter(|post| post.room == room && !post.is_edit) {
            self.db.anchor_post(post.id, anchor).await?;
        }
        Ok(())
    }

    pub async fn savepoint(&mut self) -> Result<Savepoint> {
        self.db.savepoint().await?;
        Ok(Savepoint { queued: self.queued.len() })
    }

    pub async fn roll_back(&mut self, to: Savepoint) -> Result<()> {
        self.queued.truncate(to.queued);
        self.db.roll_back().await
    }

    /// Puts a post that someone is waiting for in the outbox.
    pub async fn post(&mut self, room: RoomId, subject: Subject, post_at: PostAt) -> Result<Queued> {
        // A post is rendered after the commit, so one that is waiting already will show this change too.
        let is_waiting = |post: &&Queued| (post.room, post.subject) == (room, subject) && post.urgency.is_awaited();
        if let Some(waiting) = self.queued.iter().find(is_waiting).filter(|_| post_at == PostAt::ItsMessage) {
            return Ok(waiting.clone());
        }
        let queued = self.db.queue_post((room, subject), post_at, Urgency::Awaited, self.now).await?;
        self.queued.push(queued.clone());
        Ok(queued)
    }

    /// Queues a board ahead of everything else that its room is waiting for.
    pub async fn post_first(&mut self, room: RoomId, subject: Subject, post_at: PostAt) -> Result<()> {
        let id = self.post(room, subject, post_at).await?.id;
        self.queued.iter_mut().filter(|post| post.id == id).for_each(|post| post.urgency = Urgency::Board);
        Ok(())
    }

    /// Posts something that nobody has asked for just now.
    pub async fn announce(&mut self, room: RoomId, subject: Subject) -> Result<()> {
        self.queued.push(self.db.queue_post((room, subject), PostAt::Foot, Urgency::Unasked, self.now).await?);
        Ok(())
    }

    /// Queues a post or an edit for when the room has messages to spare.
    pub async fn post_when_spare(&mut self, room: RoomId, subject: Subject) -> Result<()> {
        self.queued.push(self.db.queue_post((room, subject), PostAt::ItsMessage, Urgency::Spare, self.now).await?);
        Ok(())
    }

    /// Queues a low-priority edit of each existing post about `subject`.
    pub async fn refresh(&mut self, subject: Subject) -> Result<()> {
        self.queued.extend(self.db.refresh_post(subject, self.now).await?);
        Ok(())
    }

    /// Takes note of posts that the store has put back in the outbox.
    pub fn requeued(&mut self, posts: Vec<Queued>) {
        self.queued.extend(posts);
    }
}
