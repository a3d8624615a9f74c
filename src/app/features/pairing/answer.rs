//! Accepting, declining and withdrawing an invitation of this room.

use super::challenge;
use crate::{
    app::{
        input::which_game,
        lifecycle::invitations,
        request::{AnswerAt, Handled, Origin, Request, access, limits, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Action, Answer, Command},
    domain::{
        games::{Invitation, InvitationState},
        ids::InvitationId,
    },
    store::Subject,
    view,
    view::{board::Viewpoint, lists, say},
};

/// The invitations that a typed answer plainly means: the one replied to, or those that name the actor.
pub async fn addressed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled<Vec<Invitation>> {
    if let Some(Subject::Invitation(id)) = which_game::replied_subject(tx, request, command).await? {
        return Ok(tx.db.invitation(id).await?.into_iter().collect());
    }
    let (me, open) = (request.actor()?, tx.db.open_invitations_in(request.here.id).await?);
    Ok(open.into_iter().filter(|invitation| invitation.names(me)).collect())
}

/// `/accept` and `/decline`. With none `addressed`, they take an open invitation, or withdraw the actor's own.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, addressed: Vec<Invitation>, accepts: bool) -> Handled {
    let (me, open) = (request.actor()?, tx.db.open_invitations_in(request.here.id).await?);
    let is_mine_to_answer = |invitation: &&Invitation| match accepts {
        true => invitation.is_for_anyone() && !invitation.is_from(me),
        false => invitation.is_from(me),
    };
    let candidates: Vec<_> =
        if addressed.is_empty() { open.iter().filter(is_mine_to_answer).collect() } else { addressed.iter().collect() };
    match candidates[..] {
        [] if accepts && request.room().is_private() => refuse(say!("refuse-code-missing")),
        [] if accepts && open.iter().any(|invitation| invitation.is_from(me)) => refuse(say!("refuse-own-invitation")),
        [] => refuse(say!("refuse-no-invitation")),
        [only] => press(tx, request, only.id, accepts).await,
        _ => {
            let action = if accepts { Action::Accept } else { Action::Decline };
            let choices = candidates.iter().map(|each| (view::invitation::label(each), action(each.id))).collect();
            Ok(request.page(lists::which(say!("which-invitation"), Some(me.person.id), choices), AnswerAt::Foot))
        }
    }
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, id: InvitationId, accepts: bool) -> Handled {
    let me = request.actor()?;
    let invitation = tx.db.invitation(id).await?.ok_or_else(unknown_button)?;
    let request = &if request.is_on_page { in_own_room(tx, request, &invitation).await? } else { request.clone() };
    if invitation.rooms().all(|room| room != request.here.id) {
        return refuse(unknown_button());
    }
    if !invitation.is_open(tx.now) {
        let reason = say!("refuse-invitation-closed");
        // Where the bot cannot edit by itself, this press is the only chance to remove the invitation's buttons.
        if request.room().can_edit_unasked() || invitation.state == InvitationState::Accepted {
            return refuse(reason);
        }
        return Ok(request.show(tx, Subject::Invitation(id), AnswerAt::Pressed).await?.and(request.notice(reason)));
    }
    let (state, answered_by) = match (accepts, invitation.is_from(me)) {
        (true, true) => return refuse(say!("refuse-own-invitation")),
        (false, true) => (InvitationState::Withdrawn, None),
        (false, false) if invitation.is_for_anyone() => {
            return refuse(say!("refuse-decline-open", name = &invitation.challenger));
        }
        _ if !invitation.is_for_anyone() && !invitation.names(me) => return refuse(say!("refuse-not-invited")),
        (true, false) => return accept(tx, request, &invitation, AnswerAt::Pressed).await,
        (false, false) => (InvitationState::Declined, Some(me.person.id)),
    };
    let subject = invitations::close(tx, &invitation, state, answered_by).await?;
    // Answer a typed withdrawal by an edit where possible, so that challenging and withdrawing cannot flood a chat.
    let is_quiet = state == InvitationState::Withdrawn && !matches!(request.origin, Origin::Pressed(_));
    if is_quiet && !invitation.is_for_anyone() && challenge::is_in_sight(tx, request, id).await? {
        return request.touch(tx, subject, say!("invitation-withdrawn", challenger = &me.person)).await;
    }
    request.show(tx, subject, AnswerAt::Pressed).await
}

/// An answer on the live board counts as given in the room that has the actor's side of the invitation.
async fn in_own_room(tx: &mut Tx<'_>, request: &Request, invitation: &Invitation) -> Handled<Request> {
    let room = if invitation.is_from(request.actor()?) { invitation.room } else { invitation.invitee_room };
    Ok(Request { here: tx.db.room(room).await?.ok_or_else(unknown_button)?, ..request.clone() })
}

/// Shows an invitation on the live board, or the game that it has led to.
pub async fn show_on_page(tx: &mut Tx<'_>, request: &Request, id: InvitationId) -> Handled {
    let invitation = which_game::own_invitation(tx, request, id).await?;
    if let Some(game) = invitation.game {
        return Ok(Answer::LiveGame(game).into());
    }
    let (score, here) = (
        invitations::running_score(tx.db, &invitation).await?,
        Viewpoint { id: request.here.id, room: request.room() },
    );
    let page = view::invitation::on_page(&invitation, invitation.is_from(request.actor()?), score, here);
    Ok(request.page(page, AnswerAt::Pressed))
}

/// Accepts an invitation, with the actor seated in this room.
pub async fn accept(tx: &mut Tx<'_>, request: &Request, invitation: &Invitation, answer_at: AnswerAt) -> Handled {
    let opponent = request.actor()?.person.clone();
    access::may_begin(tx, request, invitation.home).await?;
    access::may_play(tx, request, invitation.challenger.id, invitation.home).await?;
    limits::check_games(tx, &opponent).await?;
    limits::check_games(tx, &invitation.challenger).await?;
    let game = invitations::accept(tx, invitation, opponent, request.here.id).await?;
    request.show(tx, Subject::Game(game.id), answer_at).await
}
