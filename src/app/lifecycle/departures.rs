use anyhow::Result;

use super::{
    game, invitations,
    withdrawal::{self, Cause},
};
use crate::{
    app::tx::Tx,
    domain::{
        games::{ChatGame, InvitationState},
        ids::{PersonId, SpaceId},
    },
    rules::Side,
    store::{PostAt, Subject},
};

/// Withdraws a leaver's sign-ups, invitations and seek in the space, and moves their boards to any open private chat.
pub async fn leave(tx: &mut Tx<'_>, person: PersonId, space: SpaceId, was_removed: bool) -> Result<()> {
    tx.db.mark_departed(person, space, was_removed).await?;
    let refuge = tx.db.open_private_chat(person).await?;
    withdrawal::withdraw_from_all(tx, person, Cause::Left { space, can_play_on: refuge.is_some() }).await?;
    for invitation in tx.db.open_invitations_from(person).await? {
        if tx.db.space_of(invitation.room).await? == space {
            invitations::close(tx, &invitation, InvitationState::Withdrawn, None).await?;
        }
    }
    if let Some(seek) = tx.db.open_seek_of(person).await?
        && tx.db.space_of(seek.room).await? == space
    {
        invitations::close_seek(tx, &seek, InvitationState::Withdrawn).await?;
    }
    let Some(refuge) = refuge else { return Ok(()) };
    for (mut game, side) in seats_in(tx, person, space).await? {
        if side == game.turn() {
            game::pause(tx, &mut game).await?;
        }
        game::move_seat(tx, &mut game, side, refuge.id).await?;
        tx.db.save_game(&mut game, tx.now).await?;
        tx.post(refuge.id, Subject::Game(game.id), PostAt::Foot).await?;
        game::draw(tx, &game, PostAt::ItsMessage).await?;
    }
    Ok(())
}

/// Posts a returning member's boards again, and gives them a full clock wherever it is their turn.
pub async fn come_back(tx: &mut Tx<'_>, person: PersonId, space: SpaceId) -> Result<()> {
    if !tx.db.mark_returned(person, space).await? {
        return Ok(());
    }
    for (mut game, side) in seats_in(tx, person, space).await? {
        if side == game.turn() {
            game::pause(tx, &mut game).await?;
            game.time_left = None;
            tx.db.save_game(&mut game, tx.now).await?;
        }
        tx.post(game.seat(side).room, Subject::Game(game.id), PostAt::Foot).await?;
    }
    Ok(())
}

async fn seats_in(tx: &mut Tx<'_>, person: PersonId, space: SpaceId) -> Result<Vec<(ChatGame, Side)>> {
    let mut seats = Vec::new();
    for game in tx.db.live_games_of(person).await? {
        if let Some(side) = game.side_of(person)
            && tx.db.space_of(game.seat(side).room).await? == space
        {
            seats.push((game, side));
        }
    }
    Ok(seats)
}
