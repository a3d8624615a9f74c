use anyhow::{Context as _, Result};

use super::{
    context::{Context, Handled, refuse},
    games,
};
use crate::{
    chat::{Answer, DeepLink, PrivacyAction},
    domain::{
        game::{Ending, Victory},
        ids::PersonId,
        invitation::InvitationState,
        person::Profile,
        tournament::Stage,
    },
    store::Subject,
    view::{privacy, say},
};

pub fn show(cx: &Context<'_>) -> Handled {
    cx.require_privacy(DeepLink::Privacy)?;
    Ok(cx.page(privacy::privacy(cx.actor()?.person.id)))
}

pub async fn press(cx: &mut Context<'_>, owner: PersonId, action: PrivacyAction) -> Handled {
    cx.require_privacy(DeepLink::Privacy)?;
    let me = cx.actor()?;
    if me.person.id != owner {
        return refuse(say!("refuse-not-your-question"));
    }
    match action {
        PrivacyAction::Show => show(cx),
        PrivacyAction::Export => {
            let data = cx.db.export(owner).await?;
            Ok(Answer::Private(cx.aside(privacy::export(data))))
        }
        PrivacyAction::Erase => Ok(cx.page(privacy::confirm_erasure(owner))),
        PrivacyAction::Confirm => {
            erase(cx, &me).await?;
            Ok(cx.page(say!("privacy-erased")))
        }
    }
}

/// Posts are rendered when they are sent, so those still queued lose the name too.
async fn erase(cx: &mut Context<'_>, me: &Profile) -> Result<()> {
    let id = me.person.id;
    // Resigning one game of a match begins the next.
    while let Some(mut game) = cx.db.live_games_of(id).await?.pop() {
        let side = game.side_of(id).context("a game of theirs does not seat them")?;
        game.end(Ending::Won(!side, Victory::Resignation));
        games::impose(cx, game).await?;
    }
    for invitation in cx.db.invitations_involving(me).await? {
        if invitation.state == InvitationState::Open {
            let state = if invitation.is_from(me) { InvitationState::Withdrawn } else { InvitationState::Declined };
            cx.db.close_invitation(invitation.id, state, None).await?;
            cx.refresh(Subject::Invitation(invitation.id)).await?;
        }
    }
    for tournament in cx.db.tournaments_involving(id).await? {
        if let Some(mut open) = cx.db.tournament(tournament).await?.filter(|found| found.stage == Stage::SignUp) {
            open.entrants.retain(|entrant| entrant.id != id);
            if open.organiser.id == id {
                open.stage = Stage::Cancelled;
            }
            cx.db.save_tournament(&open).await?;
        }
        cx.refresh(Subject::Tournament(tournament)).await?;
    }
    for (daily, _) in cx.db.dailies_joined(id, None).await?.into_iter().filter(|(_, is_listed)| *is_listed) {
        cx.refresh(Subject::Daily(daily.id)).await?;
    }
    cx.db.erase(id).await
}
