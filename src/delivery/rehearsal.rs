//! Sending a rehearsal's messages, with no fallback to a plainer form, so that every refusal shows.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{Pace, SendError, Sender};
use crate::{
    chat::{MessageId, Room},
    view::rehearsal::{Change, Sample},
};

/// A rate limit that lasts longer counts as a refusal.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const MOST_WAITS: usize = 3;

pub struct Stage {
    sender: Box<dyn Sender>,
    pub room: Room,
    /// The time from one post or edit to the next.
    pub gap: Duration,
    next_at: Instant,
}

impl Stage {
    /// Paces the rehearsal at half the chat's limit, which leaves the rest to a bot that is serving there.
    pub fn new(sender: Box<dyn Sender>, room: Room, pace: Pace) -> Self {
        let limit = (pace.of_channel)(room.kind);
        let gap = Duration::from_millis(limit.per as u64) / (limit.count / 2).max(1) as u32;
        Self { sender, room, gap, next_at: Instant::now() }
    }

    pub async fn post(&mut self, sample: &Sample) -> Result<MessageId, SendError> {
        self.wait_for_turn().await;
        patiently(|| self.sender.post(&self.room, &sample.message, None)).await
    }

    pub async fn change(&mut self, id: &MessageId, change: &Change) -> Result<(), SendError> {
        self.wait_for_turn().await;
        match change {
            Change::Edit(message) => patiently(|| self.sender.edit(&self.room, id, message)).await,
            Change::RemoveButtons => patiently(|| self.sender.disarm(&self.room, id)).await,
        }
    }

    /// Deletes without pacing, since a chat's limit does not count deletions.
    pub async fn delete(&self, id: &MessageId) -> Result<(), SendError> {
        patiently(|| self.sender.retire(&self.room, id)).await
    }

    async fn wait_for_turn(&mut self) {
        sleep_until(self.next_at).await;
        self.next_at = Instant::now() + self.gap;
    }
}

async fn patiently<T, F: Future<Output = Result<T, SendError>>>(request: impl Fn() -> F) -> Result<T, SendError> {
    for _ in 0..MOST_WAITS {
        match request().await {
            Err(SendError::TooFast { wait, .. }) if wait <= LONGEST_WAIT => tokio::time::sleep(wait).await,
            answer => return answer,
        }
    }
    request().await
}
