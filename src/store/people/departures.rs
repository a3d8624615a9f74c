use anyhow::Result;

use crate::{
    chat::{Platform, SpaceAddress},
    domain::ids::{AccountId, PersonId, RoomId, SpaceId},
    store::{
        Db,
        columns::{Fields, only},
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Departure {
    pub was_removed: bool,
    /// `None` also for an anonymous admin, a bot, or someone who has never used this one.
    pub remover: Option<PersonId>,
}

impl Db {
    pub async fn space_at(&mut self, platform: Platform, address: &SpaceAddress) -> Result<Option<SpaceId>> {
        self.find(sql!("SELECT id FROM spaces WHERE platform = $1 AND address = $2", platform, *address), only).await
    }

    pub async fn mark_departed(&mut self, person: PersonId, space: SpaceId, departure: Departure) -> Result<()> {
        let insert = statement!(
            "INSERT INTO departures (person_id, space_id, was_removed, remover_id) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING"
        );
        self.run(sql!(insert, person, space, departure.was_removed, departure.remover)).await.map(drop)
    }

    /// Returns whether the person had been removed from the space, as opposed to leaving it.
    pub async fn mark_returned(&mut self, person: PersonId, space: SpaceId) -> Result<bool> {
        let delete = statement!("DELETE FROM departures WHERE person_id = $1 AND space_id = $2 RETURNING was_removed");
        Ok(self.find(sql!(delete, person, space), only).await?.unwrap_or(false))
    }

    pub async fn has_left(&mut self, person: PersonId, room: RoomId) -> Result<bool> {
        Ok(self.departure(person, room).await?.is_some())
    }

    /// How the person left the room's group, if they have.
    pub async fn departure(&mut self, person: PersonId, room: RoomId) -> Result<Option<Departure>> {
        let select = statement!(
            "SELECT * FROM departures WHERE person_id = $1 AND space_id = (SELECT space_id FROM rooms WHERE id = $2)"
        );
        self.find(sql!(select, person, room), |row| {
            Ok(Departure { was_removed: row.field("was_removed")?, remover: row.field("remover_id")? })
        })
        .await
    }

    pub async fn has_account_left(&mut self, platform: Platform, account: &AccountId, space: SpaceId) -> Result<bool> {
        let select = statement!(
            "SELECT 1 FROM people JOIN departures ON person_id = id WHERE platform = $1 AND account = $2 AND space_id = $3"
        );
        Ok(self.find(sql!(select, platform, *account, space), only::<bool>).await?.is_some())
    }
}
