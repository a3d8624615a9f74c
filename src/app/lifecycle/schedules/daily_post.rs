use anyhow::Result;

use crate::{
    app::tx::Tx,
    chat::Platform,
    domain::{
        DAY, HOUR, Timestamp,
        ids::SpaceId,
        rooms::Confinement,
        time::{Schedule, Zone},
    },
    store::{Daily, StoredRoom, Subject},
};

/// The daily post's timer. After downtime it posts only today's puzzle, and it never posts a date twice.
pub async fn post_if_due(tx: &mut Tx<'_>, chat: &StoredRoom) -> Result<()> {
    let Some(schedule) = &chat.schedule else { return Ok(()) };
    excuse_until(tx, chat, schedule, tx.now).await?;
    let is_wanted = chat.confinement != Confinement::Elsewhere && chat.room.can_post_unasked() && !chat.is_paused();
    if let Some(date) = schedule.due_date(tx.now).filter(|&date| is_wanted && Some(date) > chat.last_daily(tx.now)) {
        tx.db.mark_daily_posted(chat.id, date).await?;
        let daily = tx.db.ensure_daily(chat.id, date).await?;
        if tx.db.mark_announced(daily).await? {
            tx.announce(chat.id, Subject::Daily(daily)).await?;
        }
    }
    tx.db.save_schedule(chat.id, Some((schedule, schedule.next_after(tx.now)))).await
}

/// Excuses each day whose post was due by `until`, so that an undelivered post does not break the room's streak.
async fn excuse_until(tx: &mut Tx<'_>, chat: &StoredRoom, schedule: &Schedule, until: Timestamp) -> Result<()> {
    let first = schedule.zone.date_at(chat.daily_due_at.unwrap_or(until));
    let last = match schedule.due_date(until) {
        Some(today) => today,
        None => schedule.zone.date_at(until).yesterday()?,
    };
    tx.db.excuse_days(chat.id, first, last).await
}

/// Refreshes a daily post and the next day's, which names this day's best solvers.
pub async fn refresh_with_the_next(tx: &mut Tx<'_>, daily: Daily) -> Result<()> {
    let next = tx.db.daily_on(daily.room, daily.date.tomorrow()?).await?;
    for each in [daily].into_iter().chain(next) {
        tx.refresh(Subject::Daily(each.id)).await?;
    }
    Ok(())
}

/// When the next daily post is due. A date that has had its post is skipped, even if the time is moved later.
pub fn next(chat: &StoredRoom, schedule: &Schedule, now: Timestamp) -> Timestamp {
    let posted_until = chat.last_daily(now).map(|date| schedule.zone.end_of(date) - 1);
    schedule.next_after(posted_until.unwrap_or(0).max(now))
}

/// Moves the space's daily schedules to `zone`, keeping their times of day.
pub async fn move_to_zone(tx: &mut Tx<'_>, space: SpaceId, zone: &Zone) -> Result<()> {
    for chat in tx.db.rooms_of(space).await? {
        if let Some(old) = chat.schedule.as_ref().filter(|old| old.zone != *zone) {
            let schedule = Schedule { time: old.time, zone: zone.clone() };
            tx.db.save_schedule(chat.id, Some((&schedule, next(&chat, &schedule, tx.now)))).await?;
        }
    }
    Ok(())
}

/// Reschedules daily posts after the system's clock has gone back. If it `was_ahead`, later dates are posted again.
pub async fn bring_back(tx: &mut Tx<'_>, platform: Platform, was_ahead: bool) -> Result<()> {
    for chat in tx.db.rooms_due(platform, tx.now + DAY - HOUR, Timestamp::MAX).await? {
        let Some(schedule) = &chat.schedule else { continue };
        if was_ahead {
            tx.db.unannounce_after(chat.id, schedule.zone.date_at(tx.now)).await?;
        }
        tx.db.save_schedule(chat.id, Some((schedule, schedule.next_after(tx.now)))).await?;
    }
    Ok(())
}

/// After a restore, skips the daily posts due by `until`, which were made although the backup does not record them.
pub async fn assume_posted(tx: &mut Tx<'_>, platform: Platform, until: Timestamp) -> Result<()> {
    for chat in tx.db.rooms_due(platform, 0, until).await? {
        if let Some(schedule) = &chat.schedule {
            excuse_until(tx, &chat, schedule, until).await?;
            tx.db.save_schedule(chat.id, Some((schedule, schedule.next_after(until)))).await?;
        }
    }
    Ok(())
}
