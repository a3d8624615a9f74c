//! Last week's tables, for a room that has asked for them.

use anyhow::Result;
use jiff::civil::time;

use crate::{
    app::tx::Tx,
    chat::Platform,
    domain::{
        Timestamp,
        competition::{Contest, Period, standings::first_day_of_week},
        rooms::Confinement,
        time::Schedule,
    },
    store::{StoredRoom, Subject},
};

/// Schedules the next weekly post after `at`. It is due at the first local noon of each week.
pub async fn schedule_after(tx: &mut Tx<'_>, chat: &StoredRoom, at: Timestamp) -> Result<()> {
    let noon = Schedule { time: time(12, 0, 0, 0), zone: chat.zone() };
    let due_in = |week| noon.moment_on(first_day_of_week(week));
    let week = Period::Week.number_at(at, &noon.zone);
    let due_at = if due_in(week) > at { due_in(week) } else { due_in(week + 1) };
    tx.db.set_weekly_due(chat.id, Some(due_at)).await
}

/// The weekly post's timer. After downtime it posts only the last week, and it never posts a week twice.
pub async fn post(tx: &mut Tx<'_>, chat: &StoredRoom) -> Result<()> {
    let week = Period::Week.number_at(tx.now, &chat.zone()) - 1;
    let mut has_play = false;
    for contest in Contest::WEEKLY {
        has_play |= tx.db.table_length((chat.space, contest, week)).await? > 0;
    }
    let is_wanted = chat.confinement != Confinement::Elsewhere && chat.room.can_post_unasked() && !chat.is_paused();
    if has_play && is_wanted && tx.db.post_of(chat.id, Subject::Weekly(week)).await?.is_none() {
        tx.announce(chat.id, Subject::Weekly(week)).await?;
    }
    schedule_after(tx, chat, tx.now).await
}

/// Moves each weekly post that is due between `from` and `to` to its first due time after `at`.
pub async fn reschedule(
    tx: &mut Tx<'_>,
    on: Platform,
    (from, to): (Timestamp, Timestamp),
    at: Timestamp,
) -> Result<()> {
    for room in tx.db.rooms_due_weekly(on, from, to).await? {
        if let Some(chat) = tx.db.room(room).await? {
            schedule_after(tx, &chat, at).await?;
        }
    }
    Ok(())
}
