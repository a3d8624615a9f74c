//! Timers. Their deadlines are stored in the database, so none is lost in a restart.

use anyhow::{Context, Result};
use futures_util::FutureExt;

use super::{
    App,
    lifecycle::{
        bookings, daily_post, invitations, notices, rounds, seeks, settle,
        together::{ballots, chat_matches},
        weekly_post,
    },
    lock,
    timekeeping::LONGEST_GAP,
    tx::Tx,
};
use crate::{
    chat::Platform,
    domain::{MINUTE, Millis, Timestamp, games::InvitationState},
    store::{Outage, Queued, Timer},
};

/// A timer that fails rests this long, so that it cannot fill the log.
const QUARANTINE: i64 = 10 * MINUTE;

impl App {
    pub async fn due_timers(&self, platform: Platform, now: Timestamp) -> Result<Vec<Timer>> {
        let due = self.store.read().await?.due_timers(platform, now).await?;
        Ok(self.out_of_quarantine(due))
    }

    pub async fn due_news(&self, platform: Platform) -> Result<Vec<Timer>> {
        let due = self.store.read().await?.due_news(platform).await?;
        Ok(self.out_of_quarantine(due))
    }

    /// The flags that are due, and when the next one after them is. None fall while the platform's time is not running.
    pub async fn due_flags(&self, platform: Platform) -> Result<(Vec<Timer>, Option<Millis>)> {
        if !self.timekeeping.is_running(platform, self.now()) {
            return Ok((Vec::new(), None));
        }
        let (mut db, now) = (self.store.read().await?, self.millis());
        let due: Vec<_> = db.due_flags(platform, now).await?.into_iter().map(Timer::Flag).collect();
        // One that has failed is resting, and nothing else might wake the caller for it.
        let retry_at = (!due.is_empty()).then_some(now + 1000 * QUARANTINE);
        Ok((self.out_of_quarantine(due), db.next_flag(platform, now).await?.into_iter().chain(retry_at).min()))
    }

    fn out_of_quarantine(&self, mut timers: Vec<Timer>) -> Vec<Timer> {
        let (mut quarantine, now) = (lock(&self.quarantine), self.now());
        quarantine.retain(|_, until| (now + 1..=now + QUARANTINE).contains(until));
        timers.retain(|timer| !quarantine.contains_key(timer));
        timers
    }

    /// Fires a timer, unless the clock has jumped since `due_at`. A failure is logged here.
    pub async fn fire(&self, platform: Platform, timer: Timer, due_at: Timestamp) -> Result<Vec<Queued>> {
        let fired = self.transact(platform, move |tx| fire(tx, timer, due_at).boxed()).await;
        fired.map(|((), queued)| queued).inspect_err(|error| {
            tracing::error!(?timer, "a timer failed: {error:#}");
            if !Outage::caused(error) {
                lock(&self.quarantine).insert(timer, self.now() + QUARANTINE);
            }
        })
    }
}

/// Everything is read again, since a move may have come between the timer's selection and this transaction.
async fn fire(tx: &mut Tx<'_>, timer: Timer, due_at: Timestamp) -> Result<()> {
    if (tx.now - due_at).abs() > LONGEST_GAP || !tx.db.is_due(timer, tx.now).await? {
        return Ok(());
    }
    match timer {
        Timer::Game(id) => {
            let game = tx.db.game(id).await?.context("no game")?;
            settle::wake(tx, game).await
        }
        Timer::Flag(id) => settle::flag_if_due(tx, id).await,
        Timer::Daily(id) => {
            let chat = tx.db.room(id).await?.context("no room")?;
            daily_post::post_if_due(tx, &chat).await
        }
        Timer::Invitation(id) => {
            let invitation = tx.db.invitation(id).await?.context("no invitation")?;
            invitations::close(tx, &invitation, InvitationState::Lapsed, None).await.map(drop)
        }
        Timer::Seek(id) => {
            let seek = tx.db.seek(id).await?.context("no seek")?;
            seeks::close(tx, &seek, InvitationState::Lapsed).await
        }
        Timer::Away(id) => {
            let mut game = tx.db.game(id).await?.context("no game")?;
            notices::tell_the_absent(tx, &mut game, false).await?;
            tx.db.save_game(&mut game, tx.now).await
        }
        Timer::Ballot(id) => ballots::wake(tx, id).await,
        Timer::ChatInvitation(id) => {
            let series = tx.db.chat_match(id).await?.context("no invitation")?;
            chat_matches::close(tx, &series, InvitationState::Lapsed).await
        }
        Timer::News(room) => notices::send(tx, room).await,
        Timer::Retry(room) => {
            tx.db.put_on_trial(room).await?;
            let parked = tx.db.requeue_parked(room, tx.now).await?;
            tx.requeued(parked);
            Ok(())
        }
        Timer::SignUp(id) => bookings::come_due(tx, id).await,
        Timer::Round(id) => {
            let tournament = rounds::load(tx, id).await?;
            rounds::advance(tx, tournament).await
        }
        Timer::Weekly(id) => {
            let chat = tx.db.room(id).await?.context("no room")?;
            weekly_post::post(tx, &chat).await
        }
    }
}
