//! A sign-up whose time has come: it starts, waits, is called off or lapses, and a repeat opens the next.

use anyhow::{Context, Result};

use crate::{
    app::{lifecycle::rounds, tx::Tx},
    chat::Platform,
    domain::{
        MINUTE,
        competition::{Booking, FEWEST_ENTRANTS, Stage, Tournament},
        ids::{SpaceId, TournamentId},
        rooms::Confinement,
        time::{Schedule, Zone},
    },
    store::{PostAt, Subject},
};

pub async fn come_due(tx: &mut Tx<'_>, id: TournamentId) -> Result<()> {
    let mut tournament = rounds::load(tx, id).await?;
    let Some(booking) = tournament.booking.clone() else {
        tournament.stage = Stage::Lapsed;
        tx.db.save_tournament(&tournament).await?;
        return rounds::show_change(tx, &tournament).await;
    };
    let chat = tx.db.room(tournament.room).await?.context("a tournament has no room")?;
    let is_shut = chat.is_paused() || chat.confinement == Confinement::Elsewhere;
    let is_taken = tx.db.current_tournament_in(chat.id).await?.is_some_and(|other| other.stage == Stage::Running);
    let is_late = tx.now > booking.latest_fair_start(tournament.clock);
    let is_short = tournament.entrants.len() < FEWEST_ENTRANTS;
    tournament.stage = match booking.next_after(tx.now) {
        _ if is_shut && !is_late => return try_again_soon(tx, tournament).await,
        // Nobody could have joined, so just move it to its next date: no post, and it does not count as empty.
        Some(next) if is_shut => {
            tx.db.save_tournament(&tournament.booked(next)).await?;
            return tx.refresh(Subject::Tournament(id)).await;
        }
        Some(_) if is_taken => Stage::Skipped,
        None if is_taken && is_late => Stage::Skipped,
        _ if is_late => Stage::TooLate,
        _ if is_short => Stage::TooFew,
        _ if is_taken => return try_again_soon(tx, tournament).await,
        _ => Stage::Running,
    };
    let empties = match tournament.stage {
        Stage::Running => 0,
        Stage::TooFew => booking.empties + 1,
        _ => booking.empties,
    };
    let booking = Booking { empties, ..booking };
    tournament.booking = Some(booking.clone());
    // Post last whichever tournament people can act on, so that it is at the foot of the chat.
    if tournament.stage == Stage::Running {
        open_next(tx, &tournament, &booking).await?;
        return rounds::start(tx, tournament).await;
    }
    rounds::announce(tx, &mut tournament).await?;
    tx.db.save_tournament(&tournament).await?;
    rounds::tell_of_the_end(tx, &tournament).await?;
    open_next(tx, &tournament, &booking).await
}

async fn try_again_soon(tx: &mut Tx<'_>, tournament: Tournament) -> Result<()> {
    let is_first_try = tournament.booking.as_ref().is_some_and(|booking| booking.starts_at == tournament.expires_at);
    let tournament = Tournament { expires_at: tx.now + MINUTE, ..tournament };
    tx.db.save_tournament(&tournament).await?;
    if is_first_try { tx.refresh(Subject::Tournament(tournament.id)).await } else { Ok(()) }
}

async fn open_next(tx: &mut Tx<'_>, last: &Tournament, booking: &Booking) -> Result<()> {
    let Some(next) = booking.next_after(tx.now) else { return Ok(()) };
    let next = Tournament::new(last.room, last.organiser.clone(), last.system, last.rules, last.clock, 0).booked(next);
    let id = tx.db.add_tournament(&next).await?;
    tx.db.carry_regulars(last.id, id).await?;
    tx.post(last.room, Subject::Tournament(id), PostAt::Foot).await.map(drop)
}

/// Moves a space's bookings to `zone`. One with no entrants keeps its time of day; any other keeps its instant.
pub async fn move_to_zone(tx: &mut Tx<'_>, space: SpaceId, zone: &Zone) -> Result<()> {
    for heading in tx.db.bookings_in(space).await? {
        let tournament = rounds::load(tx, heading.id).await?;
        let Some(old) = tournament.booking.clone().filter(|old| old.schedule.zone != *zone) else { continue };
        let (date, schedule) =
            (old.schedule.zone.date_at(old.starts_at), Schedule { time: old.schedule.time, zone: zone.clone() });
        let booking = match schedule.moment_on(date) {
            starts_at if starts_at > tx.now && tournament.entrants.is_empty() => Booking { starts_at, schedule, ..old },
            _ => {
                let local = zone.clocks_at(old.starts_at);
                Booking { first_on: local.date(), schedule: Schedule { time: local.time(), ..schedule }, ..old }
            }
        };
        let tournament = tournament.booked(booking);
        tx.db.save_tournament(&tournament).await?;
        rounds::show_change(tx, &tournament).await?;
    }
    Ok(())
}

/// Moves repeating tournaments back to their next true date, after a system clock that was ahead is corrected.
pub async fn bring_back(tx: &mut Tx<'_>, platform: Platform) -> Result<()> {
    // The soonest is reopened last, and so takes the place of any later one in its series.
    for called_off in tx.db.called_off_early(platform, tx.now).await?.into_iter().rev() {
        reopen(tx, called_off).await?;
    }
    for tournament in tx.db.bookings_on(platform).await? {
        let Some(booking) = tournament.booking.clone() else { continue };
        let sooner = booking.next_after(tx.now).filter(|next| next.starts_at < booking.starts_at);
        let id = tournament.id;
        tx.db.save_tournament(&tournament.booked(sooner.unwrap_or(booking))).await?;
        tx.refresh(Subject::Tournament(id)).await?;
    }
    Ok(())
}

/// Takes back the calling off of a booking whose time had not really come, and the repeat that followed it.
async fn reopen(tx: &mut Tx<'_>, called_off: Tournament) -> Result<()> {
    let series = |each: &Tournament| {
        let booking = each.booking.as_ref().filter(|booking| booking.repeat.is_some())?;
        Some((each.room, each.system, booking.first_on, booking.schedule.time))
    };
    let space = tx.db.space_of(called_off.room).await?;
    for next in tx.db.bookings_in(space).await? {
        if series(&next).is_some() && series(&next) == series(&called_off) {
            tx.db.save_tournament(&Tournament { stage: Stage::Lapsed, ..next }).await?;
            tx.refresh(Subject::Tournament(next.id)).await?;
        }
    }
    let reopened = Tournament { stage: Stage::SignUp, is_calling: false, ..called_off };
    tx.db.save_tournament(&reopened).await?;
    tx.announce(reopened.room, Subject::Tournament(reopened.id)).await
}
