//! A room's streak: the consecutive days on which someone there solved the daily puzzle.

use anyhow::Result;
use jiff::civil::Date;

use crate::{
    domain::ids::{DailyId, PersonId, RoomId, SpaceId},
    store::{Db, columns::only},
};

impl Db {
    /// The room's streak at the end of `date`.
    pub async fn room_streak(&mut self, room: RoomId, date: Date) -> Result<i64> {
        let select = sql!("SELECT length FROM streak_days WHERE room_id = $1 AND date = $2", room, date);
        Ok(self.find(select, only).await?.unwrap_or(0))
    }

    /// The person whose private chat the space is, if any. That chat shows their own streak, wherever they solved.
    pub async fn owner_of(&mut self, space: SpaceId) -> Result<Option<PersonId>> {
        self.find(sql!("SELECT owner_id FROM spaces WHERE id = $1 AND owner_id IS NOT NULL", space), only).await
    }

    pub async fn mark_day_solved(&mut self, room: RoomId, date: Date) -> Result<()> {
        let length = self.room_streak(room, date.yesterday()?).await? + 1;
        let upsert = statement!(
            "INSERT INTO streak_days (room_id, date, solved, length) VALUES ($1, $2, 1, $3)
             ON CONFLICT (room_id, date) DO UPDATE SET solved = 1, length = length + 1 WHERE NOT solved"
        );
        if self.run(sql!(upsert, room, date, length)).await? == 0 {
            return Ok(());
        }
        // The puzzle may have been solved after midnight, so the next day's streak is brought up to date too.
        let update = statement!(
            "UPDATE streak_days SET length = solved + (SELECT length FROM streak_days WHERE room_id = $1 AND date = $2)
             WHERE room_id = $1 AND date = $3"
        );
        self.run(sql!(update, room, date, date.tomorrow()?)).await.map(drop)
    }

    /// Carries the streak over the days from `first` to `last`, whose posts were due and have not been delivered.
    pub async fn excuse_days(&mut self, room: RoomId, first: Date, last: Date) -> Result<()> {
        // Only the last two days get a row, since no post looks further back than the day before.
        let insert = statement!(
            "INSERT INTO streak_days (room_id, date, solved, length)
             SELECT $1, day.column1, 0, coalesce((SELECT length FROM streak_days WHERE room_id = $1
                     AND date >= date($2, '-1 day') AND date < day.column1 ORDER BY date DESC LIMIT 1), 0)
             FROM (VALUES (date($3, '-1 day')), ($3)) AS day WHERE day.column1 >= $2 ON CONFLICT DO NOTHING"
        );
        self.run(sql!(insert, room, first, last)).await.map(drop)
    }

    /// Undoes [`Self::excuse_days`] for a day whose puzzle has been posted after all.
    pub async fn withdraw_excuse(&mut self, daily: DailyId) -> Result<()> {
        let delete = statement!(
            "DELETE FROM streak_days WHERE NOT solved AND (room_id, date) = (SELECT room_id, date FROM dailies WHERE id = $1)"
        );
        self.run(sql!(delete, daily)).await.map(drop)
    }
}
