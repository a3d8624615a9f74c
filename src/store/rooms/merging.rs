//! Moving a chat's data: to its new id when it becomes a supergroup, or out of a deleted topic.

use anyhow::Result;

use crate::{
    chat::SpaceAddress,
    domain::ids::{RoomId, SpaceId},
    store::{Db, StoredRoom, columns::only},
};

impl Db {
    /// Gives a Telegram group its supergroup's id, and folds in whatever has already happened under that id.
    pub async fn move_space(&mut self, old: &StoredRoom, address: &SpaceAddress) -> Result<()> {
        let address = address.clone();
        // Messages do not follow a group to its new id.
        self.run(sql!("UPDATE posts SET message = NULL, anchor = NULL WHERE room_id = $1", old.id)).await?;
        let early = sql!("SELECT id FROM spaces WHERE platform = $1 AND address = $2", old.room.platform, address);
        if let Some(early) = self.find(early, only::<SpaceId>).await? {
            self.merge_space(early, old).await?;
        }
        let rename = sql!(
            "UPDATE spaces SET former_address = address, address = $2, gone_at = NULL WHERE id = $1",
            old.space,
            address,
        );
        self.run(rename).await?;
        self.run(sql!("UPDATE rooms SET channel = $2 WHERE space_id = $1", old.space, address)).await.map(drop)
    }

    pub async fn has_been_moved(&mut self, space: SpaceId) -> Result<bool> {
        self.one(sql!("SELECT former_address IS NOT NULL FROM spaces WHERE id = $1", space), only).await
    }

    /// Moves everything in `from` to `into`. Where both have a schedule, or a row for one thing, `into` keeps its own.
    pub async fn merge_room(&mut self, from: RoomId, into: RoomId) -> Result<()> {
        for statement in [
            statement!("UPDATE games SET room_id = $2 WHERE room_id = $1"),
            statement!("UPDATE invitations SET room_id = $2 WHERE room_id = $1"),
            statement!("UPDATE matches SET room_id = $2 WHERE room_id = $1"),
            statement!("UPDATE tournaments SET room_id = $2 WHERE room_id = $1"),
            statement!("UPDATE games SET white_room_id = nullif($2, room_id) WHERE white_room_id IN ($1, $2)"),
            statement!("UPDATE games SET black_room_id = nullif($2, room_id) WHERE black_room_id IN ($1, $2)"),
            statement!("UPDATE invitations SET home_id = $2 WHERE home_id = $1"),
            statement!("UPDATE invitations SET invitee_room_id = $2 WHERE invitee_room_id = $1"),
            statement!("UPDATE seeks SET room_id = $2 WHERE room_id = $1"),
            statement!("UPDATE news SET room_id = $2 WHERE room_id = $1"),
            statement!(
                "UPDATE rooms SET weekly_due_at = (SELECT weekly_due_at FROM rooms WHERE id = $1) WHERE id = $2 AND weekly_due_at IS NULL"
            ),
            statement!("UPDATE rooms SET weekly_due_at = NULL WHERE id = $1 AND id <> $2"),
            statement!(
                "UPDATE streak_days SET room_id = $2 WHERE room_id = $1 AND date NOT IN (SELECT date FROM streak_days WHERE room_id = $2)"
            ),
            statement!("UPDATE attempts SET room_id = $2 WHERE room_id = $1"),
            statement!("UPDATE passes SET room_id = $2 WHERE room_id = $1"),
            statement!("UPDATE runs SET room_id = $2 WHERE room_id = $1"),
            statement!(
                "UPDATE rooms SET (chat_rung, chat_best_rung) = (SELECT chat_rung, chat_best_rung FROM rooms WHERE id = $1)
                 WHERE id = $2 AND chat_best_rung IS NULL"
            ),
            statement!("UPDATE ballots SET room_id = $2 WHERE room_id = $1"),
            statement!("UPDATE ballots SET waiting_room_id = $2 WHERE waiting_room_id = $1"),
            statement!("UPDATE chat_matches SET inviter_id = $2 WHERE inviter_id = $1"),
            statement!("UPDATE chat_matches SET invitee_id = $2 WHERE invitee_id = $1"),
            statement!(
                "UPDATE dailies SET room_id = $2 WHERE room_id = $1
                 AND date NOT IN (SELECT date FROM dailies WHERE room_id = $2)"
            ),
            statement!(
                "UPDATE posts SET room_id = $2 WHERE room_id = $1
                 AND (kind, subject_id) NOT IN (SELECT kind, subject_id FROM posts WHERE room_id = $2)
                 AND (kind <> 'daily' OR subject_id IN (SELECT id FROM dailies WHERE room_id = $2))"
            ),
        ] {
            self.run(sql!(statement, from, into)).await?;
        }
        let take_schedule = statement!(
            "UPDATE rooms SET (daily_time, daily_zone, daily_due_at, daily_posted_on) =
                 (SELECT daily_time, daily_zone, daily_due_at, daily_posted_on FROM rooms WHERE id = $1)
             WHERE id = $2 AND daily_time IS NULL"
        );
        if self.run(sql!(take_schedule, from, into)).await? == 1 {
            self.save_schedule(from, None).await?;
        }
        Ok(())
    }

    /// Merges `early` into the older space, whose row is kept where both have one for the same thing.
    async fn merge_space(&mut self, early: SpaceId, into: &StoredRoom) -> Result<()> {
        let general = sql!("SELECT id FROM rooms WHERE space_id = $1 AND topic = 0", early);
        let general: Option<RoomId> = self.find(general, only).await?;
        if let Some(general) = general.filter(|&general| general != into.id) {
            self.merge_room(general, into.id).await?;
            self.run(sql!("DELETE FROM rooms WHERE id = $1", general)).await?;
        }
        for statement in [
            statement!("UPDATE rooms SET space_id = $2 WHERE space_id = $1"),
            statement!("UPDATE exclusions SET space_id = $2 WHERE space_id = $1"),
            statement!(
                "UPDATE standings SET space_id = $2 WHERE space_id = $1
                 AND person_id NOT IN (SELECT person_id FROM standings WHERE space_id = $2)"
            ),
            statement!(
                "UPDATE scores SET space_id = $2 WHERE space_id = $1 AND (contest, period, person_id)
                 NOT IN (SELECT contest, period, person_id FROM scores WHERE space_id = $2)"
            ),
            statement!("UPDATE OR IGNORE members SET space_id = $2 WHERE space_id = $1"),
            statement!("UPDATE OR IGNORE voter_records SET space_id = $2 WHERE space_id = $1"),
            statement!("UPDATE OR IGNORE records SET space_id = $2 WHERE space_id = $1"),
            statement!("UPDATE OR IGNORE rivalries SET space_id = $2 WHERE space_id = $1"),
            statement!("DELETE FROM spaces WHERE id = $1 AND id <> $2"),
        ] {
            self.run(sql!(statement, early, into.space)).await?;
        }
        Ok(())
    }
}
