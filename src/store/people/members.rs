//! The spaces where each person has used the bot, whose leaderboards list their best rung and runs.

use anyhow::Result;

use crate::{
    domain::ids::{PersonId, RoomId, SpaceId},
    store::{
        Db, StoredRoom,
        columns::only,
        rooms::stored_rooms::{select_rooms, stored_room},
    },
};

impl Db {
    /// Returns whether the person is new to the space.
    pub async fn add_member(&mut self, person: PersonId, space: SpaceId) -> Result<bool> {
        Ok(self.run(sql!("INSERT INTO members VALUES ($1, $2) ON CONFLICT DO NOTHING", person, space)).await? == 1)
    }

    /// Whether the person has used the bot in the room's space, and has not left it.
    pub async fn is_member(&mut self, person: PersonId, room: RoomId) -> Result<bool> {
        let select = statement!(
            "SELECT EXISTS (SELECT 1 FROM members JOIN rooms USING (space_id) WHERE person_id = $1 AND id = $2)"
        );
        Ok(self.one(sql!(select, person, room), only).await? && !self.has_left(person, room).await?)
    }

    /// One room of each space where the person has used the bot: one with a daily post if there is any, for its zone.
    pub async fn rooms_of_member(&mut self, person: PersonId) -> Result<Vec<StoredRoom>> {
        let select = statement!(select_rooms!(
            "r.id IN (SELECT (SELECT id FROM rooms WHERE space_id = m.space_id ORDER BY daily_time IS NULL, id LIMIT 1)
                      FROM members m WHERE person_id = $1)"
        ));
        self.all(sql!(select, person), stored_room).await
    }
}
