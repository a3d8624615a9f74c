//! Gaps in time: a stop, an outage, or a jump of the system's clock in either direction.

use anyhow::Result;
use futures_util::FutureExt;

use crate::{
    app::{
        App,
        changes::Topic,
        lifecycle::{bookings, daily_post, together::ballots, weekly_post},
        timekeeping::LONGEST_GAP,
        tx::Tx,
    },
    chat::Platform,
    domain::{DAY, HOUR, Timestamp, upkeep::TrustedTime},
    store::{Downtime, Queued},
};

/// A gap longer than this is more likely a wrong clock than a stop.
pub const LEAP: i64 = 40 * DAY;

impl App {
    /// Records that the platform was served until `at`.
    pub async fn mark_served(&self, platform: Platform, at: Timestamp) -> Result<()> {
        self.store.transact(move |db| db.mark_served(platform, at).boxed()).await.map(drop)
    }

    /// Records and returns the time since the platform was last served, by which [`Self::catch_up`] then moves the
    /// games' clocks. It is negative if the system's clock has gone back, which can change some posts too.
    /// A gap over `longest_believed` may be a wrong clock, and counts as an outage only at [`Self::believe_gap`].
    pub async fn resume(&self, platform: Platform, longest_believed: i64) -> Result<(i64, Vec<Queued>)> {
        self.timekeeping.note_stopped(platform);
        let (gap, queued) = self.transact(platform, move |tx| resume(tx, platform, longest_believed).boxed()).await?;
        if !(-HOUR..=LEAP).contains(&gap) {
            let (hours, way) = (gap.abs() / HOUR, if gap < 0 { "back" } else { "ahead" });
            tracing::warn!(
                platform = platform.name(),
                "the system's clock has gone {way} by {hours} hours, and deadlines with it"
            );
        }
        Ok((gap, queued))
    }

    /// Records that a gap which was in doubt has lasted, so that [`Self::catch_up`] restarts the clocks that it hit.
    pub async fn believe_gap(&self, platform: Platform, gap: i64) -> Result<()> {
        let outage = Downtime { since: self.now() - gap, until: self.now(), shifts: false, restarts: true };
        self.store.transact(move |db| db.add_downtime(platform, outage).boxed()).await
    }

    /// Gives one batch of games their downtime back. Returns `None` once all are done; only then may timers fire.
    pub async fn catch_up(&self, platform: Platform) -> Result<Option<Vec<Queued>>> {
        let slice = self.transact(platform, move |tx| {
            async move {
                let made_up = tx.db.make_up_for_downtime(platform, tx.now).await?;
                Ok(made_up.map(|made_up| {
                    made_up.timed_games.into_iter().for_each(|game| tx.note_change(Topic::Game(game)));
                    tx.requeued(made_up.boards);
                }))
            }
            .boxed()
        });
        slice.await.map(|(done, boards)| done.map(|()| boards))
    }
}

async fn resume(tx: &mut Tx<'_>, platform: Platform, longest_believed: i64) -> Result<i64> {
    let last = match tx.db.mark_served(platform, tx.now).await? {
        Some(last) => last,
        // A run can end with live games before it has ever recorded being served.
        None => tx.db.first_live_start(platform).await?.unwrap_or(tx.now),
    };
    let trusted = tx.db.trusted_time(platform).await?;
    if trusted.is_none() {
        tx.db.save_trusted_time(platform, TrustedTime::new(last)).await?;
    }
    let gap = tx.now - last;
    if gap != 0 {
        let downtime = Downtime { since: last, until: tx.now, shifts: true, restarts: gap <= longest_believed };
        tx.db.add_downtime(platform, downtime).await?;
        ballots::give_time_back(tx, platform, gap).await?;
    }
    // If the time is earlier than one that the bot trusts, the current reading is more likely the wrong one.
    let was_ahead = gap < 0 && trusted.is_none_or(|trusted| tx.now >= trusted.at - HOUR);
    if gap.abs() > LEAP || was_ahead {
        tx.db.shift_expiries(platform, gap, tx.now).await?;
    }
    if was_ahead && gap < -LONGEST_GAP {
        bookings::bring_back(tx, platform).await?;
    }
    if was_ahead && gap < -HOUR {
        tx.db.forget_the_future(platform, tx.now).await?;
        weekly_post::reschedule(tx, platform, (tx.now, Timestamp::MAX), tx.now).await?;
    }
    if gap > HOUR && trusted.is_some_and(|trusted| last < trusted.at - HOUR) {
        tx.db.renew_stamps(platform, last, gap).await?;
    }
    if gap < 0 {
        daily_post::bring_back(tx, platform, was_ahead).await?;
    }
    Ok(gap)
}
