//! A tournament's buttons: its organiser's, its pages, and each entrant's own games.

use super::entering;
use crate::{
    app::{
        lifecycle::{rounds, settle},
        request::{AnswerAt, Handled, Request, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Authority, DeepLink, TournamentAction},
    domain::{
        competition::{FEWEST_ENTRANTS, Stage, Tournament},
        ids::{GameId, TournamentId},
    },
    store::Subject,
    view::{self, say},
};

/// Finds a tournament of this room, or in a private chat one that the actor has entered. Ids can be forged.
async fn find(tx: &mut Tx<'_>, request: &Request, id: TournamentId) -> Handled<Tournament> {
    let tournament = tx.db.tournament(id).await?.ok_or_else(unknown_button)?;
    match tournament.room == request.here.id {
        true => Ok(tournament),
        false if !request.room().is_private() => refuse(unknown_button()),
        false if tournament.seed_of(request.actor()?.person.id).is_some() => Ok(tournament),
        false => refuse(say!("refuse-not-entered")),
    }
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, id: TournamentId, action: TournamentAction) -> Handled {
    use TournamentAction::*;
    let mut tournament = find(tx, request, id).await?;
    let (is_home, subject) = (tournament.room == request.here.id, Subject::Tournament(id));
    match action {
        OwnGames | OwnBoard => own_games(tx, request, &tournament).await,
        Leaf(page) => Ok(request.page(view::tournament::leaf(&tournament, page.into()), AnswerAt::Pressed)),
        Page(page) if request.room().has_private_pages() => {
            Ok(request.page(view::tournament::leaf(&tournament, page.into()), AnswerAt::Foot))
        }
        Stay => Ok(request.notice(say!("tournament-stayed"))),
        Join | Leave | Forfeit if !is_home && tournament.stage == Stage::SignUp => refuse(unknown_button()),
        Join => entering::join(tx, request, tournament).await,
        Leave | Forfeit => entering::leave(tx, request, tournament, action == Forfeit).await,
        _ if !is_home => refuse(unknown_button()),
        EveryTime => entering::join_every_time(tx, request, tournament).await,
        Page(page) => {
            tournament.page = page.into();
            tx.db.save_tournament(&tournament).await?;
            request.show(tx, subject, AnswerAt::Pressed).await
        }
        Show => request.show(tx, subject, AnswerAt::Foot).await,
        Start | Cancel | CallOff | StopRepeating => manage(tx, request, tournament, action).await,
    }
}

async fn manage(tx: &mut Tx<'_>, request: &Request, mut tournament: Tournament, action: TournamentAction) -> Handled {
    if tournament.stage != Stage::SignUp {
        return refuse(say!("refuse-sign-up-closed"));
    }
    if tournament.repeats() {
        request.require_admin()?;
    } else if request.actor()?.person.id != tournament.organiser.id && request.authority != Authority::Admin {
        return refuse(say!("refuse-organiser-only", name = &tournament.organiser));
    }
    // Ask first: Cancel is beside Leave, and entrants have set the time aside.
    if action == TournamentAction::Cancel && tournament.booking.is_some() && !tournament.entrants.is_empty() {
        return Ok(request
            .page(view::tournament::confirm_calling_off(&tournament, request.actor()?.person.id), AnswerAt::Foot));
    }
    let answer = request.show(tx, Subject::Tournament(tournament.id), AnswerAt::Pressed).await?;
    match (action, &mut tournament.booking) {
        (TournamentAction::Cancel | TournamentAction::CallOff, _) => settle::call_off(tx, tournament).await?,
        (TournamentAction::StopRepeating, Some(booking)) => {
            booking.repeat = None;
            tx.db.save_tournament(&tournament).await?;
            return Ok(answer.and(request.notice(say!("tournament-repeat-stopped"))));
        }
        (TournamentAction::Start, None) => {
            if tournament.entrants.len() < FEWEST_ENTRANTS {
                return refuse(say!("refuse-too-few", fewest = FEWEST_ENTRANTS));
            }
            if tx.db.current_tournament_in(tournament.room).await?.is_some_and(|other| other.stage == Stage::Running) {
                return refuse(say!("refuse-another-running"));
            }
            rounds::start(tx, tournament).await?;
        }
        _ => return refuse(unknown_button()),
    }
    Ok(answer)
}

async fn own_games(tx: &mut Tx<'_>, request: &Request, tournament: &Tournament) -> Handled {
    request.require_privacy(DeepLink::OwnGames(tournament.id))?;
    let seed = tournament.seed_of(request.actor()?.person.id).ok_or_else(|| say!("refuse-not-entered"))?;
    let is_unlisted = tournament.is_big() && request.room().has_links();
    let is_out_of_reach = is_unlisted && tx.db.open_private_chat(request.actor()?.person.id).await?.is_none();
    Ok(request.page(view::tournament::own_games(tournament, seed, is_out_of_reach), AnswerAt::Foot))
}

pub async fn own_game(tx: &mut Tx<'_>, request: &Request, id: TournamentId) -> Handled<Option<GameId>> {
    Ok(tx.db.live_game_in_tournament(id, request.actor()?.person.id).await?.map(|game| game.id))
}

/// Answers the sign-up's link. Following it has opened the actor's private chat, which is all that a seat needs.
pub fn offer_private_seat(request: &Request) -> Handled {
    request.require_privacy(DeepLink::Tournament)?;
    Ok(request.page(view::tournament::private_seat(request.actor()?.private_seats), AnswerAt::Foot))
}
