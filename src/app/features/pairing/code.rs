//! Taking an invitation by its code, from any chat.

use super::answer;
use crate::{
    app::{
        lifecycle::matches,
        request::{AnswerAt, Answers, Handled, Request, limits, refuse},
        tx::Tx,
    },
    domain::games::{Code, Invitation},
    view::{Draft, invitation, phrases, say},
};

/// Shows the terms of the invitation with this code, and an Accept button.
pub async fn preview(tx: &mut Tx<'_>, request: &Request, code: Code) -> Handled {
    let Some(found) = look_up(tx, request, Some(code)).await? else { return Ok(no_such_code(request)) };
    let rated = matches::would_be_rated(tx.db, [&found.challenger, &request.actor()?.person], tx.now).await?;
    Ok(request.page(invitation::preview(&found, code, rated), AnswerAt::Foot))
}

/// Accepts an invitation by its code. `code` is `None` if the words typed are not a valid code.
pub async fn accept(tx: &mut Tx<'_>, request: &Request, code: Option<Code>) -> Handled {
    let Some(found) = look_up(tx, request, code).await? else { return Ok(no_such_code(request)) };
    answer::accept(tx, request, &Invitation { home: request.here.lobby(), ..found }, AnswerAt::Pressed).await
}

/// Returns an answer, since a refusal would roll back the count of wrong codes.
fn no_such_code(request: &Request) -> Answers {
    request.notice(Draft::from(say!("refuse-code")).row([phrases::seek_button()]))
}

async fn look_up(tx: &mut Tx<'_>, request: &Request, code: Option<Code>) -> Handled<Option<Invitation>> {
    request.require_own_posts()?;
    let mut me = request.actor()?.clone();
    limits::check_codes(&me, tx.now)?;
    if let Some(code) = code
        && let Some(found) = tx.db.invitation_by_code(code).await?.filter(|found| found.is_open(tx.now))
        && tx.db.room(found.room).await?.is_some_and(|origin| origin.lobby() == request.here.lobby())
    {
        return if found.is_from(&me) { refuse(say!("refuse-own-code")) } else { Ok(Some(found)) };
    }
    me.wrong_codes = me.wrong_codes.and_another(tx.now);
    tx.db.save_profile(&me).await?;
    Ok(None)
}
