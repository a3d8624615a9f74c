//! The rooms that get a weekly post of last week's leaderboards.

use anyhow::Result;

use crate::{
    chat::Platform,
    domain::{
        Timestamp,
        ids::{PersonId, RoomId},
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

impl Db {
    /// `None` turns the weekly post off.
    pub async fn set_weekly_due(&mut self, room: RoomId, due_at: Option<Timestamp>) -> Result<()> {
        self.run(sql!("UPDATE rooms SET weekly_due_at = $2 WHERE id = $1", room, due_at)).await.map(drop)
    }

    pub async fn rooms_due_weekly(&mut self, on: Platform, from: Timestamp, to: Timestamp) -> Result<Vec<RoomId>> {
        let select = statement!("SELECT id FROM rooms WHERE platform = $1 AND weekly_due_at BETWEEN $2 AND $3");
        self.all(sql!(select, on, from, to), only).await
    }

    /// The room and week of each weekly post that may name the person.
    pub async fn weekly_posts_with(&mut self, person: PersonId) -> Result<Vec<(RoomId, i64)>> {
        let select = statement!(
            "SELECT DISTINCT r.id, period FROM scores s CROSS JOIN rooms r ON r.space_id = s.space_id
             CROSS JOIN posts ON posts.kind = 'weekly' AND subject_id = period AND room_id = r.id WHERE person_id = $1"
        );
        self.all(sql!(select, person), |row| Ok((only(row)?, row.field("period")?))).await
    }
}
