//! The loop that fires timers, and that stops the clocks while nobody can move.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::join_all;

use super::Courier;
use crate::{
    app::{LEAP, LONGEST_GAP},
    domain::Timestamp,
    store::Timer,
};

const TICK: Duration = Duration::from_secs(1);
const SECONDS_BETWEEN_HEARTBEATS: i64 = 5;
/// Timers wait this long after a gap above [`LEAP`]: a wrong clock is usually soon corrected, and posts are final.
const TICKS_HELD_AFTER_A_LEAP: u32 = 12;
/// Few enough that a move which arrives among 10,000 daily posts waits for one commit.
const TIMERS_AT_ONCE: usize = 32;
const FIRST_PRUNING: Duration = Duration::from_secs(10);
const BETWEEN_PRUNINGS: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub struct Watch {
    last_heartbeat: Option<Timestamp>,
    ticks_held: u32,
}

impl Courier {
    /// Fires the due timers, and returns how many failed. Each failure is logged, and holds up no other timer.
    pub async fn fire_timers(&self, now: Timestamp) -> Result<usize> {
        let failures = self.fire(&self.app.due_timers(self.platform, now).await?, now).await;
        // News goes last, so that all that has happened to someone by now makes one message.
        Ok(failures + self.fire(&self.app.due_news(self.platform).await?, now).await)
    }

    async fn fire(&self, timers: &[Timer], now: Timestamp) -> usize {
        let mut failures = 0;
        for timers in timers.chunks(TIMERS_AT_ONCE) {
            let fired = join_all(timers.iter().map(|&timer| self.app.fire(self.platform, timer, now))).await;
            failures += fired.iter().filter(|fired| fired.is_err()).count();
            self.enqueue(&fired.into_iter().flatten().flatten().collect::<Vec<_>>());
        }
        failures
    }

    /// Moves the games' clocks on by the time since the platform was last served, and returns it in seconds.
    pub async fn resume_clocks(&self) -> Result<i64> {
        let (gap, queued) = self.app.resume(self.platform).await?;
        self.enqueue(&queued);
        while let Some(boards) = self.app.catch_up(self.platform).await? {
            self.enqueue(&boards);
        }
        Ok(gap)
    }

    /// Runs for ever. `silence` is how long ago the platform was last heard from, or `None` while it is down.
    pub async fn keep_time(&self, silence: impl Fn() -> Option<Duration>) {
        let ticking = async {
            let mut watch = Watch::default();
            loop {
                match silence() {
                    Some(silence) => self.tick(&mut watch, silence).await.unwrap_or_else(|error| self.complain(&error)),
                    None => watch.last_heartbeat = None,
                }
                tokio::time::sleep(TICK).await;
            }
        };
        let pruning = async {
            for pause in [FIRST_PRUNING].into_iter().chain(std::iter::repeat(BETWEEN_PRUNINGS)) {
                tokio::time::sleep(pause).await;
                // No pruning while the platform is down, since a chat may have added the bot again unnoticed.
                if silence().is_some() {
                    let pruned = self.app.prune(self.platform, pause.as_secs() as i64).await;
                    pruned.unwrap_or_else(|error| self.complain(&error));
                }
            }
        };
        tokio::join!(ticking, pruning);
    }

    pub async fn tick(&self, watch: &mut Watch, silence: Duration) -> Result<()> {
        let now = self.app.now();
        // Taken, so that if this tick fails the next one treats the time since the last heartbeat as an outage.
        let beat = match watch.last_heartbeat.take() {
            Some(last) if (0..SECONDS_BETWEEN_HEARTBEATS).contains(&(now - last)) => last,
            // An outage is noticed late, so only the time until the platform was last heard from counts as served.
            Some(last) if (0..=LONGEST_GAP).contains(&(now - last)) => {
                let silence = (silence.as_secs() as i64).min(2 * LONGEST_GAP);
                self.app.mark_served(self.platform, now - silence).await.map(|()| now)?
            }
            _ => {
                watch.ticks_held = if self.resume_clocks().await? > LEAP { TICKS_HELD_AFTER_A_LEAP } else { 0 };
                now
            }
        };
        match watch.ticks_held.checked_sub(1) {
            Some(left) => watch.ticks_held = left,
            None => drop(self.fire_timers(now).await?),
        }
        watch.last_heartbeat = Some(beat);
        Ok(())
    }

    fn complain(&self, error: &anyhow::Error) {
        tracing::error!(platform = self.platform.name(), "timers are waiting: {error:#}");
    }
}
