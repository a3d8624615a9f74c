//! Rooms that cannot be reached: pausing them, trying them again, and taking them back.

use anyhow::Result;

use crate::{
    chat::{Platform, SpaceAddress},
    domain::{
        HOUR, Timestamp,
        games::UNDELIVERED_LIMIT,
        ids::{RoomId, SpaceId},
    },
    store::{Db, Subject, columns::only},
};

/// The wait before a room is tried again doubles this many times.
const MOST_DOUBLINGS: i64 = 4;

impl Db {
    /// Stops a room's clocks, and starts the wait after which it is pruned.
    pub async fn mark_room_gone(&mut self, room: RoomId, now: Timestamp) -> Result<()> {
        self.suspend(room, now).await?;
        let update = statement!(concat!(
            "UPDATE rooms SET gone_at = coalesce(gone_at, ",
            stamp!("rooms.platform", "$2"),
            ") WHERE id = $1"
        ));
        self.run(sql!(update, room, now)).await.map(drop)
    }

    /// Returns the space's rooms.
    pub async fn mark_space_gone(&mut self, space: SpaceId, now: Timestamp) -> Result<Vec<RoomId>> {
        let update = statement!(concat!(
            "UPDATE spaces SET gone_at = coalesce(gone_at, ",
            stamp!("spaces.platform", "$2"),
            ") WHERE id = $1"
        ));
        self.run(sql!(update, space, now)).await?;
        let rooms =
            self.all(sql!("UPDATE rooms SET retry_at = NULL WHERE space_id = $1 RETURNING id", space), only).await?;
        for &room in &rooms {
            self.suspend(room, now).await?;
        }
        Ok(rooms)
    }

    /// Restarts the wait before pruning a space that removed the bot, where people still play by their own installs.
    pub async fn postpone_pruning(&mut self, space: SpaceId, now: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE spaces SET gone_at = $2 WHERE id = $1 AND gone_at < $2", space, now)).await.map(drop)
    }

    /// Stops a lost room's clocks, since nobody can move there. Each restarts when its board is delivered again.
    /// Games with a seat in another room are left to the caller.
    async fn suspend(&mut self, room: RoomId, now: Timestamp) -> Result<()> {
        let stop_clocks = sql!(
            "UPDATE games SET deadline = NULL, wake_at = $2
             WHERE room_id = $1 AND ended_at IS NULL AND deadline IS NOT NULL
                 AND white_room_id IS NULL AND black_room_id IS NULL RETURNING id",
            room,
            now + UNDELIVERED_LIMIT,
        );
        for game in self.all(stop_clocks, only).await? {
            if let Some(board) = self.post_of(room, Subject::Game(game)).await? {
                self.park_post(board.id).await?;
            }
        }
        Ok(())
    }

    /// Pauses a room for `first_wait`, then longer at each refusal. It ends an hour early, in time for a daily post.
    pub async fn note_refusal(&mut self, room: RoomId, first_wait: i64, now: Timestamp) -> Result<()> {
        let update = statement!(
            "UPDATE rooms SET blocked = 1, retry_at = $2 + ($3 << min(refusals, $4)), refusals = refusals + 1
             WHERE id = $1 AND coalesce(retry_at, 0) = 0"
        );
        self.run(sql!(update, room, now - HOUR, first_wait, MOST_DOUBLINGS)).await.map(drop)
    }

    /// Brings forward the next try at each room of a space that has refused the bot.
    pub async fn hasten_retries(&mut self, space: SpaceId, to: Timestamp) -> Result<()> {
        let update =
            statement!("UPDATE rooms SET retry_at = $2 WHERE space_id = $1 AND retry_at > $2 AND gone_at IS NULL");
        self.run(sql!(update, space, to)).await.map(drop)
    }

    pub async fn put_on_trial(&mut self, room: RoomId) -> Result<()> {
        self.run(sql!("UPDATE rooms SET retry_at = 0 WHERE id = $1", room)).await.map(drop)
    }

    /// Returns whether the space had been marked as gone.
    pub async fn mark_space_back(&mut self, space: SpaceId) -> Result<bool> {
        let was_gone =
            self.run(sql!("UPDATE spaces SET gone_at = NULL WHERE id = $1 AND gone_at IS NOT NULL", space)).await? == 1;
        if was_gone {
            self.run(sql!("UPDATE rooms SET kind = 'group' WHERE space_id = $1 AND kind = 'guest'", space)).await?;
        }
        Ok(was_gone)
    }

    pub async fn mark_room_back(&mut self, room: RoomId) -> Result<()> {
        let update =
            statement!("UPDATE rooms SET blocked = 0, gone_at = NULL, refusals = 0, retry_at = NULL WHERE id = $1");
        self.run(sql!(update, room)).await.map(drop)
    }

    /// The groups or servers that the bot is in, according to the database.
    pub async fn joined_spaces(&mut self, platform: Platform) -> Result<Vec<SpaceAddress>> {
        let select = statement!(
            "SELECT address FROM spaces s WHERE platform = $1 AND gone_at IS NULL
                 AND EXISTS (SELECT 1 FROM rooms WHERE space_id = s.id AND kind = 'group')"
        );
        self.all(sql!(select, platform), only).await
    }
}
