use anyhow::{Context as _, Result};

use crate::{
    app::{
        changes::Topic,
        lifecycle::{daily_post, invitations, seeks, settle, together::ballots, withdrawal, withdrawal::Cause},
        request::{AnswerAt, Handled, Request, refuse},
        tx::Tx,
    },
    chat::{DeepLink, PrivacyAction},
    domain::{games::InvitationState, ids::PersonId, people::Profile},
    store::Subject,
    view::{privacy, say},
};

pub fn show(request: &Request) -> Handled {
    request.require_privacy(DeepLink::Privacy)?;
    Ok(request.page(privacy::privacy(request.actor()?.person.id), AnswerAt::Pressed))
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, owner: PersonId, action: PrivacyAction) -> Handled {
    request.require_privacy(DeepLink::Privacy)?;
    let me = request.actor()?;
    if me.person.id != owner {
        return refuse(say!("refuse-not-your-question"));
    }
    match action {
        PrivacyAction::Show => show(request),
        PrivacyAction::Export => {
            let data = tx.db.export(owner).await?;
            Ok(request.page(privacy::export(data), AnswerAt::Foot))
        }
        PrivacyAction::Erase => Ok(request.page(privacy::confirm_erasure(owner), AnswerAt::Pressed)),
        PrivacyAction::Confirm => {
            erase(tx, me).await?;
            Ok(request.page(say!("privacy-erased"), AnswerAt::Pressed))
        }
    }
}

/// Ends everything that a person is in, and erases them. Posts are rendered when sent, so queued ones lose the name.
async fn erase(tx: &mut Tx<'_>, me: &Profile) -> Result<()> {
    let id = me.person.id;
    // The seek goes first, since the end of a game could pair it.
    if let Some(seek) = tx.db.open_seek_of(id).await? {
        seeks::close(tx, &seek, InvitationState::Withdrawn).await?;
    }
    withdrawal::withdraw_from_all(tx, id, Cause::Erased).await?;
    // Resigning one game of a match begins the next.
    while let Some(mut game) = tx.db.live_games_of(id).await?.pop() {
        let side = game.side_of(id).context("a game of theirs does not seat them")?;
        game.resign(side);
        settle::change(tx, game).await?;
    }
    for invitation in tx.db.invitations_involving(me).await? {
        if invitation.state == InvitationState::Open {
            let state = if invitation.is_from(me) { InvitationState::Withdrawn } else { InvitationState::Declined };
            invitations::close(tx, &invitation, state, None).await?;
        }
    }
    for (room, week) in tx.db.weekly_posts_with(id).await? {
        tx.post_when_spare(room, Subject::Weekly(week)).await?;
    }
    for (daily, _) in tx.db.dailies_joined(id, None).await?.into_iter().filter(|(_, is_listed)| *is_listed) {
        daily_post::refresh_with_the_next(tx, daily).await?;
    }
    ballots::withdraw_votes(tx, id, None).await?;
    for game in tx.db.results_with_voter(id).await? {
        tx.refresh(Subject::Game(game)).await?;
    }
    tx.note_change(Topic::Passes(id));
    tx.db.leave_trace(&me.person, tx.now).await?;
    tx.db.erase(id).await
}
