use anyhow::Result;

use super::{
    absence, game, invitations, seeks, settle, warnings,
    withdrawal::{self, Cause},
};
use crate::{
    app::tx::Tx,
    domain::{
        games::{ChatGame, InvitationState, Victory},
        ids::{PersonId, SpaceId},
    },
    rules::Side,
    store::{Departure, PostAt},
};

/// Takes someone out of what is open in a group. Their games go on in their private chat if that is open.
pub async fn leave(tx: &mut Tx<'_>, person: PersonId, space: SpaceId, departure: Departure) -> Result<()> {
    tx.db.mark_departed(person, space, departure).await?;
    for invitation in tx.db.open_invitations_from(person).await? {
        if tx.db.space_of(invitation.room).await? == space {
            invitations::close(tx, &invitation, InvitationState::Withdrawn, None).await?;
        }
    }
    if let Some(seek) = tx.db.open_seek_of(person).await?
        && tx.db.space_of(seek.room).await? == space
    {
        seeks::close(tx, &seek, InvitationState::Withdrawn).await?;
    }
    let refuge = tx.db.open_private_chat(person).await?;
    withdrawal::withdraw_from_all(tx, person, Cause::Left { space, can_play_on: refuge.is_some() }).await?;
    let Some(refuge) = refuge else { return strand(tx, person, space).await };
    for (mut game, side) in seats_in(tx, person, space).await? {
        if side == game.turn() {
            game::pause(tx, &mut game).await?;
        }
        game::move_seat(tx, &mut game, side, refuge.id).await?;
        warnings::call_back(tx, &mut game, side).await?;
        tx.db.save_game(&mut game, tx.now).await?;
        game::draw(tx, &game, PostAt::ItsMessage).await?;
    }
    Ok(())
}

/// For someone who cannot play on. A tournament does not wait for them, and their other games are left to the clock.
async fn strand(tx: &mut Tx<'_>, person: PersonId, space: SpaceId) -> Result<()> {
    for (id, ..) in tx.db.tournaments_involving(person).await?.into_iter().filter(|&(_, own, _)| own == space) {
        while let Some(mut game) = tx.db.live_game_in_tournament(id, person).await?
            && let Some(side) = game.side_of(person)
            && let Some(ending) = absence::ending(tx.db, &game, side, Victory::Absence).await?
        {
            game.end(ending);
            settle::change(tx, game).await?;
        }
    }
    for (game, side) in seats_in(tx, person, space).await? {
        if game.awaits_warning(side) {
            game::draw(tx, &game, PostAt::ItsMessage).await?;
        }
    }
    Ok(())
}

/// Someone who had been removed gets a new board, and a whole turn again.
pub async fn come_back(tx: &mut Tx<'_>, person: PersonId, space: SpaceId) -> Result<()> {
    if !tx.db.mark_returned(person, space).await? {
        return Ok(());
    }
    for (mut game, side) in seats_in(tx, person, space).await? {
        if side == game.turn() {
            game::pause(tx, &mut game).await?;
            game.time_left = None;
        }
        warnings::call_back(tx, &mut game, side).await?;
        tx.db.save_game(&mut game, tx.now).await?;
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
