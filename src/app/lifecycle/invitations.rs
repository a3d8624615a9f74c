//! How an invitation ends: in a game, or in none.

use anyhow::Result;

use super::{game, matches, notices, start};
use crate::{
    app::{changes::Topic, tx::Tx},
    domain::{
        games::{AWAY_AFTER, ChatGame, Format, Invitation, InvitationState, News, Player, RunningScore, Seat},
        ids::{PersonId, RoomId},
        people::Person,
    },
    rules::{Game, Side},
    store::{Db, PostAt, Subject},
};

/// Begins an invitation's game, with `opponent` seated in `room`. The invitation's messages become the boards.
pub async fn accept(tx: &mut Tx<'_>, invitation: &Invitation, opponent: Person, room: RoomId) -> Result<ChatGame> {
    let Invitation { id, home, terms, .. } = *invitation;
    tx.db.close_invitation(id, InvitationState::Accepted, Some(opponent.id)).await?;
    let earlier_score = running_score(tx.db, invitation).await?;
    let players = [invitation.challenger.clone(), opponent.clone()];
    let mut own = Seat::summoned(invitation.challenger.clone(), invitation.room, invitation.made_at());
    let mut other = Seat::new(Player::Person(opponent), room, tx.asked_at);
    if let Some([challenger, invitee]) = earlier_seats(tx.db, invitation).await? {
        (own, other) = (own.following(&challenger, tx.now), other.following(&invitee, tx.now));
    }
    let position = start::deal(tx, terms.rules, terms.start)?;
    let game = match terms.format {
        Format::Match => {
            let series = matches::prepare(tx, home, players, terms, position).await?;
            matches::begin(tx, series, [own, other], earlier_score).await?
        }
        Format::Game => {
            let play = Game::new(terms.rules, position);
            let side = terms.side.unwrap_or_else(|| start::random_side(tx));
            let game = ChatGame {
                clock: Some(terms.clock),
                dealt: start::if_dealt(terms.start),
                earlier_score: earlier_score.map(|score| score.reseated(Side::White, side)),
                ..ChatGame::new(home, play, (own, side), other)
            };
            game::begin(tx, game, &[]).await?
        }
    };
    note_change(tx, invitation);
    tx.db.link_invitation(id, game.id).await?;
    if let Some(earlier) = invitation.rematch_of {
        game::link_rematch(tx, earlier, game.id).await?;
    }
    for shown_in in invitation.rooms() {
        if game.rooms().contains(&shown_in) {
            tx.db.pass_post(shown_in, Subject::Invitation(id), Subject::Game(game.id)).await?;
        } else {
            tx.post(shown_in, Subject::Invitation(id), PostAt::ItsMessage).await?;
        }
    }
    game::draw(tx, &game, PostAt::ItsMessage).await?;
    Ok(game)
}

/// For a rematch, the challenger's seat and the invitee's in the game before.
pub async fn earlier_seats(db: &mut Db, invitation: &Invitation) -> Result<Option<[Seat; 2]>> {
    let Some(id) = invitation.rematch_of else { return Ok(None) };
    let Some(earlier) = db.game(id).await? else { return Ok(None) };
    Ok(earlier.side_of(invitation.challenger.id).map(|side| [side, !side].map(|side| earlier.seat(side).clone())))
}

/// Tells the live boards that show an invitation.
pub fn note_change(tx: &mut Tx<'_>, invitation: &Invitation) {
    Topic::of_invitation(invitation).for_each(|topic| tx.note_change(topic));
}

/// The running score that a rematch would begin with, as if its challenger were White.
pub async fn running_score(db: &mut Db, invitation: &Invitation) -> Result<Option<RunningScore>> {
    let Some(id) = invitation.rematch_of else { return Ok(None) };
    let Some(earlier) = db.game(id).await? else { return Ok(None) };
    let score = match earlier.in_match {
        Some(series) => db.match_by_id(series).await?.running_score(&earlier),
        None => earlier.running_score(),
    };
    Ok(earlier.side_of(invitation.challenger.id).map(|side| score.reseated(side, Side::White)))
}

/// Closes an invitation with no game. Returns what its message then shows: for an inline rematch, the last board.
pub async fn close(
    tx: &mut Tx<'_>,
    invitation: &Invitation,
    state: InvitationState,
    answered_by: Option<PersonId>,
) -> Result<Subject> {
    tx.db.close_invitation(invitation.id, state, answered_by).await?;
    note_change(tx, invitation);
    let mut subject = Subject::Invitation(invitation.id);
    if let Some(earlier) = invitation.rematch_of
        && tx.db.room(invitation.room).await?.is_some_and(|chat| chat.room.is_one_message())
    {
        tx.db.pass_post(invitation.room, subject, Subject::Game(earlier)).await?;
        subject = Subject::Game(earlier);
    }
    for room in invitation.rooms() {
        tx.post(room, subject, PostAt::ItsMessage).await?;
    }
    let is_on_page =
        earlier_seats(tx.db, invitation).await?.is_some_and(|[challenger, _]| challenger.is_on_page(tx.now));
    if state != InvitationState::Withdrawn && tx.now >= invitation.made_at() + AWAY_AFTER && !is_on_page {
        notices::tell(tx, invitation.challenger.id, Some(invitation.room), News::InvitationClosed(invitation.id))
            .await?;
    }
    Ok(subject)
}
