//! `/seek`: a rated match with whoever else is looking.

use crate::{
    app::{
        input::options,
        lifecycle::invitations,
        request::{AnswerAt, Handled, Request, access, limits, refuse, unknown_button},
        tx::Tx,
    },
    chat::Command,
    domain::{
        games::{InvitationState, LIFETIME, Seek, Wish},
        ids::SeekId,
    },
    store::Subject,
    view::say,
};

/// `/seek`. A new seek replaces the actor's last.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let (asked, me) = (options::read(command, request.vocabulary())?, &request.actor()?.person);
    if !command.mentions.is_empty() {
        return refuse(say!("refuse-seek-names-nobody"));
    }
    if request.actor()?.is_banned {
        return refuse(say!("refuse-banned"));
    }
    request.require_own_posts()?;
    access::may_begin(tx, request, request.here.id).await?;
    limits::check_games(tx, me).await?;
    let own = Seek {
        id: SeekId::default(),
        seeker: me.clone(),
        room: request.here.id,
        lobby: request.here.lobby(),
        wish: Wish { rules: asked.rules, clock: asked.clock },
        state: InvitationState::Open,
        expires_at: tx.now + LIFETIME,
    };
    if let Some(earlier) = tx.db.open_seek_of(me.id).await? {
        if (earlier.room, earlier.wish) == (own.room, own.wish) {
            return request.show(tx, Subject::Seek(earlier.id), AnswerAt::Foot).await;
        }
        invitations::close_seek(tx, &earlier, InvitationState::Withdrawn).await?;
    }
    let rating = tx.db.standing(request.here.open_space(), me.id).await?.rating.rounded();
    while let Some(waiting) = tx.db.nearest_seek(&own, rating).await? {
        if waiting.expires_at > tx.now && limits::has_room_for_a_game(tx, &waiting.seeker).await? {
            let game = invitations::pair(tx, waiting, own).await?;
            return request.show(tx, Subject::Game(game.id), AnswerAt::Foot).await;
        }
        invitations::close_seek(tx, &waiting, InvitationState::Lapsed).await?;
    }
    let id = tx.db.add_seek(&own, rating).await?;
    request.show(tx, Subject::Seek(id), AnswerAt::Foot).await
}

pub async fn cancel(tx: &mut Tx<'_>, request: &Request, id: SeekId) -> Handled {
    let seek = tx.db.seek(id).await?.filter(|seek| seek.room == request.here.id).ok_or_else(unknown_button)?;
    if seek.seeker.id != request.actor()?.person.id {
        return refuse(say!("refuse-not-your-seek"));
    }
    if seek.state != InvitationState::Open {
        return refuse(say!("refuse-seek-closed"));
    }
    invitations::close_seek(tx, &seek, InvitationState::Withdrawn).await?;
    request.show(tx, Subject::Seek(id), AnswerAt::Pressed).await
}
