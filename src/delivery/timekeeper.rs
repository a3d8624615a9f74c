//! The loop that fires timers, and that stops the clocks while nobody can move.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::join_all;

use super::Courier;
use crate::{
    app::{LEAP, LONGEST_GAP, Topic},
    domain::Timestamp,
    store::Timer,
};

const TICK: Duration = Duration::from_secs(1);
const SECONDS_BETWEEN_HEARTBEATS: i64 = 5;
/// A clock that has jumped ahead is often put right within seconds, and a post cannot be taken back.
const TICKS_HELD_AFTER_A_JUMP: u32 = 12;
/// Few enough that a move which arrives among 10,000 daily posts waits for one commit.
const TIMERS_AT_ONCE: usize = 32;
/// A flag that is due may have to wait for its player's move to be handled.
const BETWEEN_TRIES_OF_A_FLAG: Duration = Duration::from_millis(20);
const FIRST_PRUNING: Duration = Duration::from_secs(10);
const BETWEEN_PRUNINGS: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub struct Watch {
    last_heartbeat: Option<Timestamp>,
    /// A gap that may be a wrong clock, and for how many more ticks the timers wait for it to be put right.
    gap_in_doubt: Option<(i64, u32)>,
}

impl Courier {
    /// Fires the due timers, and returns how many failed. Each failure is logged, and holds up no other timer.
    pub async fn fire_timers(&self, now: Timestamp) -> Result<usize> {
        let was_running = self.app.timekeeping.is_running(self.platform, now);
        self.app.timekeeping.note_running(self.platform, now);
        self.app.changes.announce((!was_running).then_some(Topic::Flags));
        let failures = self.fire(&self.app.due_timers(self.platform, now).await?, now).await;
        // News goes last, so that all that has happened to someone by now makes one message.
        Ok(failures + self.fire(&self.app.due_news(self.platform).await?, now).await)
    }

    /// Lets the flags fall that are due, and says how long it is until more may be.
    pub async fn fire_flags(&self) -> Result<Option<Duration>> {
        let (due, next) = self.app.due_flags(self.platform).await?;
        self.fire(&due, self.app.now()).await;
        let until_next = next.map(|at| Duration::from_millis((at - self.app.millis()).max(0) as u64));
        Ok(until_next.into_iter().chain((!due.is_empty()).then_some(BETWEEN_TRIES_OF_A_FLAG)).min())
    }

    /// Sleeps until the next flag, so with no clock for a whole game running it never wakes.
    async fn watch_flags(&self) {
        let mut flags = self.app.changes.subscribe(Topic::Flags);
        loop {
            flags.catch_up();
            // The loop of the other timers reports a database that cannot be read.
            match self.fire_flags().await.unwrap_or(Some(TICK)) {
                Some(wait) => drop(tokio::time::timeout(wait, flags.changed()).await),
                None => flags.changed().await,
            }
        }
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
    pub async fn resume_clocks(&self, longest_believed: i64) -> Result<i64> {
        let (gap, queued) = self.app.resume(self.platform, longest_believed).await?;
        self.enqueue(&queued);
        self.catch_up().await.map(|()| gap)
    }

    async fn catch_up(&self) -> Result<()> {
        while let Some(boards) = self.app.catch_up(self.platform).await? {
            self.enqueue(&boards);
        }
        Ok(())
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
                if watch.last_heartbeat.is_none() {
                    self.app.timekeeping.note_stopped(self.platform);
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
        tokio::join!(ticking, pruning, self.watch_flags());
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
            last => {
                // Between two ticks, any gap is suspect. At a start or after an outage, only a very long one is.
                let longest_believed = if last.is_some() { LONGEST_GAP } else { LEAP };
                let gap = self.resume_clocks(longest_believed).await?;
                let in_doubt = gap + watch.gap_in_doubt.map_or(0, |(earlier, _)| earlier);
                let is_doubtful = gap > longest_believed || (watch.gap_in_doubt.is_some() && in_doubt > LONGEST_GAP);
                watch.gap_in_doubt = is_doubtful.then_some((in_doubt, TICKS_HELD_AFTER_A_JUMP));
                now
            }
        };
        if let Some((gap, 0)) = watch.gap_in_doubt {
            self.app.believe_gap(self.platform, gap).await?;
            watch.gap_in_doubt = None;
            self.catch_up().await?;
        }
        match &mut watch.gap_in_doubt {
            Some((_, ticks_held)) => *ticks_held -= 1,
            None => drop(self.fire_timers(now).await?),
        }
        watch.last_heartbeat = Some(beat);
        Ok(())
    }

    fn complain(&self, error: &anyhow::Error) {
        tracing::error!(platform = self.platform.name(), "timers are waiting: {error:#}");
    }
}
