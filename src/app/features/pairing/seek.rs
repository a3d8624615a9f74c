//! `/seek`: a rated match with whoever else is looking.

use crate::{
    app::{
        input::options,
        lifecycle::seeks,
        request::{AnswerAt, Handled, Request, access, limits, refuse, unknown_button},
        tx::Tx,
    },
    chat::Command,
    domain::{
        games::{InvitationState, Seek, Wish},
        ids::SeekId,
    },
    store::Subject,
    view::say,
};

/// `/seek`. A new seek replaces the actor's last.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let (asked, me) = (request.read(command, options::read)?, &request.actor()?.person);
    if !command.mentions.is_empty() {
        return refuse(say!("refuse-seek-names-nobody"));
    }
    if request.actor()?.is_banned {
        return refuse(say!("refuse-banned"));
    }
    request.require_own_posts()?;
    access::may_begin(tx, request, request.here.id).await?;
    limits::check_games(tx, me).await?;
    let wish = Wish { rules: asked.rules, clock: asked.clock };
    let own = Seek {
        id: SeekId::default(),
        seeker: me.clone(),
        room: request.here.id,
        lobby: request.here.lobby(),
        wish,
        state: InvitationState::Open,
        expires_at: tx.now + wish.lifetime(),
        is_held: seeks::is_in_a_quick_game(tx, me.id).await?,
    };
    if let Some(earlier) = tx.db.open_seek_of(me.id).await? {
        if (earlier.room, earlier.wish) == (own.room, own.wish) {
            return request.show(tx, Subject::Seek(earlier.id), AnswerAt::Foot).await;
        }
        seeks::close(tx, &earlier, InvitationState::Withdrawn).await?;
    }
    if !own.is_held
        && let Some(waiting) = seeks::find_partner(tx, &own).await?
    {
        let game = seeks::pair(tx, waiting, own).await?;
        return request.show(tx, Subject::Game(game.id), AnswerAt::Foot).await;
    }
    let rating = seeks::open_rating(tx, &own).await?;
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
    seeks::close(tx, &seek, InvitationState::Withdrawn).await?;
    request.show(tx, Subject::Seek(id), AnswerAt::Pressed).await
}
