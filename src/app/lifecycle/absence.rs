//! Leaving never pays: how a game ends when a player has left the group that their board is in.

use anyhow::Result;

use crate::{
    domain::games::{ChatGame, Ending, Victory},
    rules::Side,
    store::{Db, Departure},
};

async fn departure(db: &mut Db, game: &ChatGame, side: Side) -> Result<Option<Departure>> {
    match game.player(side).person() {
        Some(person) => db.departure(person.id, game.seat(side).room).await,
        None => Ok(None),
    }
}

pub async fn has_left(db: &mut Db, game: &ChatGame, side: Side) -> Result<bool> {
    Ok(departure(db, game, side).await?.is_some())
}

/// `None` unless the player on `side` has left. They lose by `victory`, unless it was their opponent who removed them.
pub async fn ending(db: &mut Db, game: &ChatGame, side: Side, victory: Victory) -> Result<Option<Ending>> {
    let (Some(departure), Some(opponent)) = (departure(db, game, side).await?, game.player(!side).person()) else {
        return Ok(None);
    };
    Ok(Some(match game.in_match {
        _ if departure.remover != Some(opponent.id) => Ending::Won(!side, victory),
        Some(id) if db.match_by_id(id).await?.is_behind(opponent.id) => Ending::Won(side, Victory::Removal),
        _ => Ending::Voided,
    }))
}
