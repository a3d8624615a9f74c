//! `/daily`: when a room gets its puzzle.

use crate::{
    app::{
        input::daily_time::{self, DailyTime},
        lifecycle::{bookings, daily_post},
        request::{AnswerAt, Handled, Request, access, refuse},
        tx::Tx,
    },
    chat::Command,
    domain::{
        Timestamp,
        rooms::{Confinement, Preferences},
        time::Schedule,
    },
    view::{self, Draft, say},
};

pub async fn configure(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    if !command.text().contains(daily_time::is_meaningful) {
        return Ok(request.page(status(tx.now, request), AnswerAt::Foot));
    }
    request.require_admin()?;
    let current = request.here.schedule.as_ref().map(|schedule| schedule.time);
    let DailyTime::At(time, zone) =
        request.read(command, move |command, vocabulary| daily_time::read(command, current, vocabulary))?
    else {
        tx.db.save_schedule(request.here.id, None).await?;
        return Ok(request.public_page(say!("daily-off"), AnswerAt::Foot));
    };
    if request.here.confinement == Confinement::Elsewhere {
        return refuse(access::pointer(tx, &request.here).await?);
    }
    let (time, is_zone_named, zone) = (time.or(current), zone.is_some(), zone.unwrap_or_else(|| request.here.zone()));
    let time = time.ok_or_else(|| say!("refuse-time-missing", zone = zone.name().to_owned()))?;
    if is_zone_named {
        let chosen = Preferences { zone: Some(zone.clone()), ..request.here.preferences.clone() };
        tx.db.save_preferences(request.here.space, &chosen).await?;
        bookings::move_to_zone(tx, request.here.space, &zone).await?;
    }
    let schedule = Schedule { time, zone };
    tx.db.save_schedule(request.here.id, Some((&schedule, daily_post::next(&request.here, &schedule, tx.now)))).await?;
    // Answer from the new schedule, so that the time is shown in the new zone.
    let mut changed = request.clone();
    changed.here.schedule = Some(schedule);
    Ok(changed.public_page(status(tx.now, &changed), AnswerAt::Foot))
}

fn status(now: Timestamp, request: &Request) -> Draft {
    request.here.schedule.as_ref().map_or_else(
        || view::puzzles::no_schedule(&request.here.zone()),
        |schedule| view::puzzles::schedule(schedule, daily_post::next(&request.here, schedule, now)),
    )
}
