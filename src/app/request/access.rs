//! Who may begin what, and where: bars, blocks, and the rooms that the bot is confined to.

use super::{Answers, Handled, Request, refuse};
use crate::{
    app::tx::Tx,
    chat::{Authority, Command, CommandName, Span},
    domain::{
        HOUR,
        ids::{PersonId, RoomId},
        people::Keeper,
        rooms::Confinement,
    },
    store::StoredRoom,
    view::{Text, say},
};

const MOST_ROOMS_NAMED: usize = 3;

/// Refuses if a bar or a confinement, here or at `home`, stops the actor from beginning or joining something.
pub async fn may_begin(tx: &mut Tx<'_>, request: &Request, home: RoomId) -> Handled<()> {
    let home = if home == request.here.id { None } else { tx.db.room(home).await? };
    for chat in [&request.here].into_iter().chain(&home) {
        refuse_if_barred(tx, request, chat).await?;
        if chat.confinement == Confinement::Elsewhere {
            return refuse(pointer(tx, chat).await?);
        }
    }
    Ok(())
}

pub async fn refuse_if_barred(tx: &mut Tx<'_>, request: &Request, chat: &StoredRoom) -> Handled<()> {
    let Some(me) = request.profile.as_ref().filter(|_| !chat.room.is_private()) else { return Ok(()) };
    if tx.db.excludes(Keeper::Space(chat.space), me.person.id).await? {
        return refuse(say!("refuse-barred"));
    }
    Ok(())
}

/// Refuses if either player has blocked the other, without telling the blocked one why. `home` is the game's.
pub async fn may_play(tx: &mut Tx<'_>, request: &Request, other: PersonId, home: RoomId) -> Handled<()> {
    let me = request.actor()?.person.id;
    if tx.db.exclusions(Keeper::Person(me)).await?.iter().any(|each| each.who.is(other, home)) {
        // If the refusal is public, the blocked person may read it.
        return refuse(if request.has_private_notices() {
            say!("refuse-you-blocked")
        } else {
            say!("refuse-not-available")
        });
    }
    if tx.db.excludes(Keeper::Person(other), me).await? {
        return refuse(say!("refuse-not-available"));
    }
    Ok(())
}

/// The answer, which may be none, to a command outside the rooms that the bot is confined to. `None` lets it run.
pub async fn confine(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled<Option<Answers>> {
    if request.here.confinement != Confinement::Elsewhere || is_allowed_anywhere(tx, request, command).await? {
        return Ok(None);
    }
    // Return an answer, since a refusal would roll back the record of when the chat was last told where to go.
    Ok(Some(match !request.has_private_notices() && !tx.db.claim_pointer(request.here.space, tx.now, HOUR).await? {
        true => Answers(Vec::new()),
        false => request.notice(pointer(tx, &request.here).await?),
    }))
}

async fn is_allowed_anywhere(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled<bool> {
    use CommandName::*;
    Ok(match (command.name, &request.profile) {
        (Settings | Abort | Bar | Daily, _) => matches!(request.authority, Authority::Admin | Authority::Unverified),
        (Move | Board | Resign | Draw | Undo | Hint | Accept | Decline, Some(me)) => {
            tx.db.live_games_of(me.person.id).await?.iter().any(|game| game.rooms().contains(&request.here.id))
                || (command.name == Move && tx.db.game_by_vote_in(request.here.id).await?.is_some())
        }
        _ => false,
    })
}

pub async fn pointer(tx: &mut Tx<'_>, chat: &StoredRoom) -> anyhow::Result<Text> {
    let marked = tx.db.marked_rooms(chat.space, MOST_ROOMS_NAMED).await?;
    let rooms = Text::joined(marked.into_iter().map(|chat| Text::Span(Span::Room(chat.room))), ", ");
    Ok(say!("refuse-only-there", rooms = rooms))
}
