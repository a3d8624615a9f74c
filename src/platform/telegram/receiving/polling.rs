//! Long polling, in which an update is confirmed only once it is committed.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared, join_all},
};
use serde_json::{Value, json};
use teloxide::requests::{JsonRequest, Requester};
use tokio::time::Instant;

use crate::{
    chat::Platform,
    platform::{
        Trouble, lenient,
        telegram::{
            Telegram, UPDATE_KINDS,
            api::{POLL_SECONDS, in_time},
            raw,
        },
    },
};

/// Stops a busy loop behind a proxy that answers an empty long poll at once.
const BETWEEN_IDLE_POLLS: Duration = Duration::from_millis(400);
/// An update that takes longer is left to finish while the next ones are fetched.
const PATIENCE: Duration = Duration::from_millis(40);
/// Telegram gives just one update to a poll that repeats an offset within half a second.
const PATIENCE_WHEN_STUCK: Duration = Duration::from_millis(550);
const FULL_BATCH: usize = 100;
const PAUSE_AFTER_OUTAGE: Duration = Duration::from_secs(2);

/// The updates that have been begun and not confirmed. It outlives a lost connection.
#[derive(Default)]
pub struct Backlog {
    offset: Option<i64>,
    begun: HashMap<i64, Shared<BoxFuture<'static, bool>>>,
}

impl Telegram {
    pub(super) async fn poll(self: &Arc<Self>, backlog: &mut Backlog) -> Result<Infallible, Trouble> {
        // Updates that were waiting for a webhook are kept.
        in_time(self.api.bot.delete_webhook()).await?;
        // The first poll returns at once, so that a recovery is known without delay.
        let mut seconds = 0;
        loop {
            let body =
                raw::body(json!({ "timeout": seconds, "allowed_updates": UPDATE_KINDS, "offset": backlog.offset }));
            let (asked_at, asked_from, is_long_poll) = (Instant::now(), backlog.offset, seconds > 0);
            let updates = in_time(JsonRequest::new(self.api.bot.clone(), raw::GetUpdates(body))).await?;
            let numbered =
                |json: Value| Some((lenient::read::<i64>(Platform::Telegram, "update_id", &json["update_id"])?, json));
            let updates: Vec<_> = updates.into_iter().filter_map(numbered).collect();
            self.service.health.heard();
            seconds = POLL_SECONDS;

            let is_repeat = updates.iter().any(|(id, _)| backlog.begun.contains_key(id));
            let mut earlier = std::mem::take(&mut backlog.begun);
            let is_stuck = updates.iter().all(|(id, _)| earlier.contains_key(id));
            let (mut batch, patience) = (Vec::new(), if is_stuck { PATIENCE_WHEN_STUCK } else { PATIENCE });
            for (id, json) in updates {
                batch.push((id, earlier.remove(&id).unwrap_or_else(|| self.take_in(json).shared())));
            }
            if batch.len() < FULL_BATCH && !is_repeat {
                self.is_catching_up.store(false, Relaxed);
            }
            let _ = tokio::time::timeout(patience, join_all(batch.iter().map(|(_, handled)| handled.clone()))).await;

            // With nothing waiting, the offset is dropped: after a quiet week, ids begin again at random.
            let unfinished = batch.iter().find(|(_, handled)| handled.peek() != Some(&true));
            backlog.offset = unfinished.map(|(id, _)| *id).or(batch.last().map(|(id, _)| id.saturating_add(1)));
            let length = batch.len();
            backlog.begun = batch.into_iter().filter(|(_, handled)| handled.peek() != Some(&false)).collect();
            let has_failures = backlog.begun.len() < length;
            // A quickly repeated poll returns only some of the begun updates. The rest will come again, so keep them.
            backlog
                .begun
                .extend(earlier.into_iter().filter(|(_, handled)| is_repeat && handled.peek() != Some(&false)));
            if has_failures {
                tokio::time::sleep(PAUSE_AFTER_OUTAGE).await;
            } else if is_stuck && is_long_poll && backlog.offset == asked_from.filter(|_| length > 0) {
                tokio::time::sleep_until(asked_at + BETWEEN_IDLE_POLLS).await;
            }
        }
    }
}
