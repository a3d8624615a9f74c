//! What happens by itself. Deadlines are columns, so nothing here is lost in a restart.

use std::collections::HashMap;

use anyhow::Result;
use futures_util::FutureExt;

use super::{
    App,
    context::{Context, Moment},
    daily, games, lock, matches, oracle,
};
use crate::{
    chat::Platform,
    domain::{
        DAY, MINUTE, Timestamp,
        game::{ChatGame, Ending},
        invitation::InvitationState,
        standings::Period,
        tournament::Stage,
    },
    store::{Db, Outage, Placement, Queued, Subject, Timer},
};

/// A timer that fails rests this long, so that it cannot fill the log.
const QUARANTINE: i64 = 10 * MINUTE;
/// After a shorter stop, no board is redrawn for its new deadline.
const NOTICEABLE_DOWNTIME: i64 = 15;
/// Nor is one whose deadline is more than this many times the stop away.
const NOTICEABLE_RATIO: i64 = 20;
const WEEKLY_TABLES_KEPT: i64 = 14 * DAY;

/// When each failing timer may next be tried.
pub type Quarantine = HashMap<Timer, Timestamp>;

impl App {
    pub async fn due_timers(&self, platform: Platform) -> Result<Vec<Timer>> {
        let now = self.now();
        let mut due = self.store.read().await?.due_timers(platform, now).await?;
        let mut quarantine = lock(&self.quarantine);
        quarantine.retain(|_, until| *until > now);
        due.retain(|timer| !quarantine.contains_key(timer));
        Ok(due)
    }

    pub async fn fire(&self, timer: Timer) -> Vec<Queued> {
        let fired = oracle::with_tables(|| {
            let moment = self.moment();
            self.store.transact(move |db| fire(db, timer, moment).boxed())
        });
        fired.await.unwrap_or_else(|error| {
            tracing::error!(?timer, "a timer failed: {error:#}");
            if !Outage::caused(&error) {
                lock(&self.quarantine).insert(timer, self.now() + QUARANTINE);
            }
            Vec::new()
        })
    }

    /// Records that the platform was served until `at`.
    pub async fn beat(&self, platform: Platform, at: Timestamp) -> Result<()> {
        self.store.transact(move |db| db.beat(platform, at).boxed()).await.map(drop)
    }

    /// Gives the clocks back the time since the platform was last served.
    pub async fn resume(&self, platform: Platform) -> Result<Vec<Queued>> {
        let now = self.now();
        let resumed = self.store.transact(move |db| {
            async move {
                let Some(last) = db.beat(platform, now).await?.filter(|&last| last < now) else {
                    return Ok(Vec::new());
                };
                db.extend_deadlines(platform, last, now).await?;
                if now - last < NOTICEABLE_DOWNTIME {
                    return Ok(Vec::new());
                }
                db.requeue_deadlines(platform, now + (now - last) * NOTICEABLE_RATIO, now).await
            }
            .boxed()
        });
        resumed.await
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
async fn fire(db: &mut Db, timer: Timer, moment: Moment) -> Result<Vec<Queued>> {
    let now = moment.now;
    let Some(place) = db.place_of(timer, now).await? else { return Ok(Vec::new()) };
    let mut cx = Context::new(db, moment, place);
    let lapsed = match timer {
        Timer::Game(id) => {
            if let Some(game) = cx.db.game(id).await? {
                wake(&mut cx, game).await?;
            }
            None
        }
        Timer::Daily(_) => daily::post_if_due(&mut cx).await.map(|()| None)?,
        Timer::Invitation(id) => {
            cx.db.close_invitation(id, InvitationState::Lapsed, None).await?;
            Some(Subject::Invitation(id))
        }
        Timer::SignUp(id) => {
            if let Some(mut tournament) = cx.db.tournament(id).await? {
                tournament.stage = Stage::Lapsed;
                cx.db.save_tournament(&tournament).await?;
            }
            Some(Subject::Tournament(id))
        }
    };
    if let Some(subject) = lapsed {
        cx.queue(cx.place.id, subject, Placement::InPlace).await?;
    }
    Ok(cx.queued)
}

async fn wake(cx: &mut Context<'_>, mut game: ChatGame) -> Result<()> {
    let ending = match game.deadline {
        None => Ending::Dropped,
        Some(deadline) if deadline <= cx.now() => matches::timeout(cx, &game).await?,
        Some(_) => return remind(cx, game).await,
    };
    game.end(ending);
    games::impose(cx, game).await
}

async fn remind(cx: &mut Context<'_>, mut game: ChatGame) -> Result<()> {
    game.wake_at = game.deadline;
    cx.db.save_game(&game, cx.now()).await?;
    if let Some(person) = game.player(game.turn()).person()
        && cx.place.room.has_bot()
        && cx.db.profile(person.id).await?.is_some_and(|profile| profile.reminders)
    {
        cx.announce(Subject::Reminder(game.id)).await?;
    }
    Ok(())
}
