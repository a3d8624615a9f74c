//! The "only here" setting: the rooms that a space confines the bot to.

use anyhow::Result;

use super::stored_rooms::stored_room;
use crate::{
    domain::{
        Timestamp,
        ids::{RoomId, SpaceId},
    },
    store::{Db, StoredRoom},
};

impl Db {
    pub async fn mark_room(&mut self, room: RoomId, is_marked: bool) -> Result<()> {
        self.run(sql!("UPDATE rooms SET marked = $2 WHERE id = $1", room, is_marked)).await.map(drop)
    }

    pub async fn unmark_rooms(&mut self, space: SpaceId) -> Result<()> {
        self.run(sql!("UPDATE rooms SET marked = 0 WHERE space_id = $1 AND marked = 1", space)).await.map(drop)
    }

    pub async fn marked_rooms(&mut self, space: SpaceId, most: usize) -> Result<Vec<StoredRoom>> {
        let select =
            statement!(select_rooms!("s.id = $1 AND r.marked = 1 AND r.gone_at IS NULL ORDER BY r.id LIMIT $2"));
        self.all(sql!(select, space, most), stored_room).await
    }

    /// Whether to tell the space which rooms to use, at most once in each `pause`. If so, the time is recorded.
    pub async fn claim_pointer(&mut self, space: SpaceId, now: Timestamp, pause: i64) -> Result<bool> {
        let update = statement!("UPDATE spaces SET pointed_at = $2 WHERE id = $1 AND abs($2 - pointed_at) >= $3");
        Ok(self.run(sql!(update, space, now, pause)).await? == 1)
    }
}
