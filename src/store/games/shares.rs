//! Shared reviews, which anyone with the key may read.

use anyhow::Result;

use crate::{
    domain::ids::{GameId, LinkKey, PersonId},
    store::{
        Db,
        columns::{Fields, only},
    },
};

impl Db {
    /// Returns the key under which the person has already shared the game, or else stores and returns `new`.
    pub async fn share(&mut self, game: GameId, by: PersonId, new: LinkKey) -> Result<LinkKey> {
        let known = sql!("SELECT link_key FROM shares WHERE game_id = $1 AND person_id = $2", game, by);
        match self.find(known, only).await? {
            Some(key) => Ok(key),
            None => self.run(sql!("INSERT INTO shares VALUES ($1, $2, $3)", new, game, by)).await.map(|_| new),
        }
    }

    /// The game shared under `key`, and who shared it unless they have been erased.
    pub async fn shared(&mut self, key: LinkKey) -> Result<Option<(GameId, Option<PersonId>)>> {
        let select = sql!("SELECT game_id, person_id FROM shares WHERE link_key = $1", key);
        self.find(select, |row| Ok((row.field("game_id")?, row.field("person_id")?))).await
    }
}
