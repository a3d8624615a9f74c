//! A room's scheduled puzzle.

use anyhow::Result;

use crate::{
    app::tx::Tx,
    domain::preferences::Confinement,
    store::{Place, Subject},
};

/// The timer of a scheduled post. After downtime it posts today's alone, and never a date twice.
pub async fn post_if_due(tx: &mut Tx<'_>, place: &Place) -> Result<()> {
    let Some(schedule) = &place.schedule else { return Ok(()) };
    let date = schedule.due_date(tx.now).filter(|&date| Some(date) > place.daily_posted_on);
    if let Some(date) = date.filter(|_| place.confinement != Confinement::Elsewhere) {
        tx.db.mark_daily_posted(place.id, date).await?;
        let daily = tx.db.ensure_daily(place.id, date).await?;
        tx.announce(place.id, Subject::Daily(daily)).await?;
    }
    tx.db.save_schedule(place.id, Some((schedule, schedule.next_after(tx.now)))).await
}
