//! What happens by itself. Deadlines are columns, so nothing here is lost in a restart.

use anyhow::{Context, Result};
use futures_util::FutureExt;

use super::{
    App,
    lifecycle::{daily_post, invitations, notices, settle},
    lock,
    tx::Tx,
};
use crate::{
    chat::Platform,
    domain::{DAY, MINUTE, Timestamp, invitation::InvitationState, standings::Period, tournament::Stage},
    store::{Outage, Placement, Queued, Subject, Timer},
};

/// A timer that fails rests this long, so that it cannot fill the log.
const QUARANTINE: i64 = 10 * MINUTE;
const WEEKLY_TABLES_KEPT: i64 = 14 * DAY;

impl App {
    pub async fn due_timers(&self, platform: Platform) -> Result<Vec<Timer>> {
        let due = self.store.read().await?.due_timers(platform, self.now()).await?;
        Ok(self.out_of_quarantine(due))
    }

    pub async fn due_news(&self, platform: Platform) -> Result<Vec<Timer>> {
        let due = self.store.read().await?.due_news(platform).await?;
        Ok(self.out_of_quarantine(due))
    }

    fn out_of_quarantine(&self, mut timers: Vec<Timer>) -> Vec<Timer> {
        let (mut quarantine, now) = (lock(&self.quarantine), self.now());
        quarantine.retain(|_, until| *until > now);
        timers.retain(|timer| !quarantine.contains_key(timer));
        timers
    }

    /// A failure is logged here.
    pub async fn fire(&self, platform: Platform, timer: Timer) -> Result<Vec<Queued>> {
        let fired = self.transact(platform, move |tx| fire(tx, timer).boxed()).await;
        fired.map(|((), queued)| queued).inspect_err(|error| {
            tracing::error!(?timer, "a timer failed: {error:#}");
            if !Outage::caused(error) {
                lock(&self.quarantine).insert(timer, self.now() + QUARANTINE);
            }
        })
    }

    /// Records that the platform was served until `at`.
    pub async fn beat(&self, platform: Platform, at: Timestamp) -> Result<()> {
        self.store.transact(move |db| db.beat(platform, at).boxed()).await.map(drop)
    }

    /// Records the time since the platform was last served, which [`Self::catch_up`] then gives back to the clocks.
    pub async fn resume(&self, platform: Platform) -> Result<()> {
        let now = self.now();
        let resumed = self.store.transact(move |db| {
            async move {
                match db.beat(platform, now).await?.filter(|&last| last < now) {
                    Some(last) => db.add_downtime(platform, last, now).await,
                    None => Ok(()),
                }
            }
            .boxed()
        });
        resumed.await
    }

    /// Does one slice of that. `None` once none is left, and only then may timers fire.
    pub async fn catch_up(&self, platform: Platform) -> Result<Option<Vec<Queued>>> {
        let slice = self.transact(platform, move |tx| {
            async move {
                let boards = tx.db.make_up_for_downtime(platform, tx.now).await?;
                Ok(boards.map(|boards| tx.requeued(boards)))
            }
            .boxed()
        });
        slice.await.map(|(done, boards)| done.map(|()| boards))
    }

    pub async fn prune(&self, platform: Platform) -> Result<()> {
        let now = self.now();
        self.store.prune(platform, now, Period::Week.number(now - WEEKLY_TABLES_KEPT)).await?;
        // In case a backup was running at the time of an erasure. If one is now, the next hour will do.
        let _ = self.store.flush_log().await;
        Ok(())
    }
}

/// Everything is read again, since a move may have come between the timer's selection and this transaction.
async fn fire(tx: &mut Tx<'_>, timer: Timer) -> Result<()> {
    if !tx.db.is_due(timer, tx.now).await? {
        return Ok(());
    }
    match timer {
        Timer::Game(id) => {
            let game = tx.db.game(id).await?.context("no game")?;
            settle::wake(tx, game).await
        }
        Timer::Daily(id) => {
            let place = tx.db.place(id).await?.context("no room")?;
            daily_post::post_if_due(tx, &place).await
        }
        Timer::Invitation(id) => {
            let invitation = tx.db.invitation(id).await?.context("no invitation")?;
            invitations::close(tx, &invitation, InvitationState::Lapsed, None).await.map(drop)
        }
        Timer::Seek(id) => {
            let seek = tx.db.seek(id).await?.context("no seek")?;
            invitations::close_seek(tx, &seek, InvitationState::Lapsed).await
        }
        Timer::Away(id) => {
            let mut game = tx.db.game(id).await?.context("no game")?;
            notices::tell_the_absent(tx, &mut game, false).await?;
            tx.db.save_game(&game, tx.now).await
        }
        Timer::News(room) => notices::send(tx, room).await,
        Timer::SignUp(id) => {
            let mut tournament = tx.db.tournament(id).await?.context("no tournament")?;
            tournament.stage = Stage::Lapsed;
            tx.db.save_tournament(&tournament).await?;
            tx.post(tournament.room, Subject::Tournament(id), Placement::InPlace).await.map(drop)
        }
    }
}
