//! The loop that fires timers, and that stops the clocks while nobody can move.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::join_all;

use super::Courier;
use crate::{domain::Timestamp, store::Timer};

const TICK: Duration = Duration::from_secs(1);
const SECONDS_BETWEEN_BEATS: i64 = 5;
/// A longer gap between ticks means that the process was frozen, or that the system's clock was set forward.
const LONGEST_GAP: i64 = 30;
/// Few enough that a move which arrives among 10,000 daily posts waits for one commit.
const TIMERS_AT_ONCE: usize = 32;
const FIRST_PRUNING: Duration = Duration::from_secs(10);
const BETWEEN_PRUNINGS: Duration = Duration::from_secs(3600);

impl Courier {
    /// Returns how many failed. Each of those has been logged, and holds up no other.
    pub async fn fire_timers(&self) -> Result<usize> {
        let failures = self.fire(&self.app.due_timers(self.platform).await?).await;
        // Last, so that all that has happened to someone by now makes one message.
        Ok(failures + self.fire(&self.app.due_news(self.platform).await?).await)
    }

    async fn fire(&self, timers: &[Timer]) -> usize {
        let mut failures = 0;
        for timers in timers.chunks(TIMERS_AT_ONCE) {
            let fired = join_all(timers.iter().map(|&timer| self.app.fire(self.platform, timer))).await;
            failures += fired.iter().filter(|fired| fired.is_err()).count();
            self.enqueue(&fired.into_iter().flatten().flatten().collect::<Vec<_>>());
        }
        failures
    }

    /// Gives the clocks back the time since the platform was last served.
    pub async fn resume_clocks(&self) -> Result<()> {
        self.app.resume(self.platform).await?;
        while let Some(boards) = self.app.catch_up(self.platform).await? {
            self.enqueue(&boards);
        }
        Ok(())
    }

    /// Runs for ever. `silence` is how long ago the platform was last heard from, or `None` while it is down.
    pub async fn keep_time(&self, silence: impl Fn() -> Option<Duration>) {
        let ticking = async {
            let mut last_beat = None;
            loop {
                last_beat = match silence() {
                    Some(silence) => self.tick(last_beat, silence).await.inspect_err(|error| self.complain(error)).ok(),
                    None => None,
                };
                tokio::time::sleep(TICK).await;
            }
        };
        let pruning = async {
            tokio::time::sleep(FIRST_PRUNING).await;
            loop {
                self.app.prune(self.platform).await.unwrap_or_else(|error| self.complain(&error));
                tokio::time::sleep(BETWEEN_PRUNINGS).await;
            }
        };
        tokio::join!(ticking, pruning);
    }

    /// Returns the time of the latest beat.
    async fn tick(&self, last_beat: Option<Timestamp>, silence: Duration) -> Result<Timestamp> {
        let now = self.app.now();
        let beat = match last_beat {
            Some(last) if (0..SECONDS_BETWEEN_BEATS).contains(&(now - last)) => last,
            // An outage is noticed late, so a beat vouches only for the time until the platform was last heard.
            Some(last) if now - last <= LONGEST_GAP => {
                self.app.beat(self.platform, now - silence.as_secs() as i64).await.map(|()| now)?
            }
            _ => self.resume_clocks().await.map(|()| now)?,
        };
        self.fire_timers().await?;
        Ok(beat)
    }

    fn complain(&self, error: &anyhow::Error) {
        tracing::error!(platform = self.platform.name(), "timers are waiting: {error:#}");
    }
}
