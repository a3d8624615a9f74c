//! `/tournament`: opening a sign-up, for now or for later.

use crate::{
    app::{
        input::{options::Options, when},
        request::{AnswerAt, Handled, Request, access, refuse},
        tx::Tx,
    },
    chat::{Authority, Command},
    domain::{competition::Tournament, games::LIFETIME, time::Clock},
    rules::RuleSet,
    store::Subject,
    view::{self, say},
};

/// The most bookings in one room. Members have a lower limit, so that they cannot use up the admins' share.
const MOST_BOOKINGS: usize = 8;
const MOST_BOOKINGS_BY_MEMBERS: usize = 4;

pub async fn open(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let (zone, now) = (request.here.zone(), tx.now);
    let (asked, booking) =
        request.read(command, move |command, vocabulary| when::read(command, &zone, now, vocabulary))?;
    if request.room().is_private() {
        return refuse(say!("refuse-alone"));
    }
    let booked = tx.db.bookings_in(request.here.space).await?;
    let here: Vec<_> = booked.iter().filter(|each| each.room == request.here.id).collect();
    let coming_up = (booking.is_none() && !here.is_empty()).then(|| request.notice(view::tournament::coming_up(&here)));
    if booking.is_none()
        && let Some(current) = tx.db.current_tournament_in(request.here.id).await?
    {
        let shown = request.show(tx, Subject::Tournament(current.id), AnswerAt::Foot).await?;
        let refusal = (asked != Options::default()).then(|| request.notice(say!("refuse-second-tournament")));
        return Ok(refusal.or(coming_up).into_iter().fold(shown, |answers, more| answers.and(more)));
    }
    access::may_begin(tx, request, request.here.id).await?;
    let (me, chosen) = (request.actor()?.person.clone(), &request.here.preferences);
    let rules = asked.rules.or(chosen.rules).unwrap_or(RuleSet::Convoy);
    let clock = asked.clock.or(chosen.clock).unwrap_or(Clock::DAY);
    let mut tournament =
        Tournament::new(request.here.id, me, asked.system.unwrap_or_default(), rules, clock, tx.now + LIFETIME);
    if let Some(booking) = booking {
        let is_admin = request.authority == Authority::Admin;
        if booking.repeat.is_some() {
            request.require_admin()?;
        }
        if !is_admin && booked.iter().any(|each| each.organiser.id == tournament.organiser.id) {
            return refuse(say!("refuse-second-booking"));
        }
        if here.len() >= if is_admin { MOST_BOOKINGS } else { MOST_BOOKINGS_BY_MEMBERS } {
            return refuse(say!("refuse-too-many-bookings", count = here.len()));
        }
        tournament = tournament.booked(booking);
    }
    let id = tx.db.add_tournament(&tournament).await?;
    let shown = request.show(tx, Subject::Tournament(id), AnswerAt::Foot).await?;
    Ok(coming_up.into_iter().fold(shown, |answers, more| answers.and(more)))
}
