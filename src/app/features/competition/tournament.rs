//! Opening a tournament, and its sign-up.

use crate::{
    app::{
        input::options,
        lifecycle::{knockout, settle},
        request::{Handled, Request, Spot, access, limits, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Authority, Command, DeepLink, TournamentAction},
    domain::{
        clock::Clock,
        ids::TournamentId,
        invitation::LIFETIME,
        tournament::{FEWEST_ENTRANTS, MOST_ENTRANTS, Stage, Tournament},
    },
    rules::RuleSet,
    store::Subject,
    view::{self, say},
};

/// Opens a sign-up. A room holds one tournament at a time, so if it has one, shows that.
pub async fn open(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let asked = options::read(command)?;
    if request.room().is_private() {
        return refuse(say!("refuse-alone"));
    }
    if let Some(current) = tx.db.live_tournament_in(request.place.id).await? {
        let shown = request.show(tx, Subject::Tournament(current.id), Spot::AtFoot).await?;
        let is_bare = asked == options::Options::default();
        return Ok(if is_bare { shown } else { shown.and(request.notice(say!("refuse-second-tournament"))) });
    }
    access::may_begin(tx, request, request.place.id).await?;
    let tournament = Tournament {
        id: TournamentId::default(),
        room: request.place.id,
        organiser: request.actor()?.person.clone(),
        rules: asked.rules.or(request.place.preferences.rules).unwrap_or(RuleSet::Convoy),
        clock: asked.clock.or(request.place.preferences.clock).unwrap_or(Clock::DAY),
        stage: Stage::SignUp,
        expires_at: tx.now + LIFETIME,
        entrants: Vec::new(),
        meetings: Vec::new(),
    };
    let id = tx.db.add_tournament(&tournament).await?;
    request.show(tx, Subject::Tournament(id), Spot::AtFoot).await
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, id: TournamentId, action: TournamentAction) -> Handled {
    let me = request.actor()?.person.clone();
    let mut tournament =
        tx.db.tournament(id).await?.filter(|found| found.room == request.place.id).ok_or_else(unknown_button)?;
    if tournament.stage != Stage::SignUp {
        return refuse(say!("refuse-sign-up-closed"));
    }
    let is_in_charge = me.id == tournament.organiser.id || request.authority == Authority::Admin;
    let count = tournament.entrants.len();
    match action {
        TournamentAction::Join if tournament.has(me.id) => return refuse(say!("refuse-already-joined")),
        TournamentAction::Join if count >= MOST_ENTRANTS => {
            return refuse(say!("refuse-tournament-full", most = count));
        }
        TournamentAction::Join => {
            access::may_begin(tx, request, tournament.room).await?;
            limits::check_games(tx, &me).await?;
            tournament.entrants.push(me);
        }
        TournamentAction::Leave if !tournament.has(me.id) => return refuse(say!("refuse-not-joined")),
        TournamentAction::Leave => tournament.entrants.retain(|entrant| entrant.id != me.id),
        _ if !is_in_charge => return refuse(say!("refuse-organiser-only", name = &tournament.organiser)),
        TournamentAction::Start if count < FEWEST_ENTRANTS => {
            return refuse(say!("refuse-too-few", fewest = FEWEST_ENTRANTS));
        }
        TournamentAction::Start => {
            tournament.entrants = knockout::seeded(tx, request.place.space, tournament.entrants).await?;
            tournament.stage = Stage::Running;
        }
        TournamentAction::Cancel => {
            settle::call_off(tx, tournament).await?;
            return request.show(tx, Subject::Tournament(id), Spot::OnPressed).await;
        }
    }
    tx.db.save_tournament(&tournament).await?;
    let answer = request.show(tx, Subject::Tournament(id), Spot::OnPressed).await?;
    knockout::advance(tx, id).await?;
    Ok(answer)
}

/// Where the sign-up's link leads. Being here has opened their private chat, which is all that it takes.
pub fn offer_private_seat(request: &Request) -> Handled {
    request.require_privacy(DeepLink::Tournament)?;
    Ok(request.page(view::tournament::private_seat(request.actor()?.private_seats), Spot::AtFoot))
}
