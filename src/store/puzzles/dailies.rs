//! A date's puzzle in a room, and its list of solvers.

use anyhow::Result;
use jiff::civil::Date;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        ids::{DailyId, PersonId, RoomId, SpaceId},
        puzzles::Solver,
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub id: DailyId,
    pub room: RoomId,
    pub space: SpaceId,
    pub date: Date,
}

macro_rules! select_dailies {
    ($rest:literal) => {
        concat!("SELECT d.id, d.room_id, d.date, r.space_id FROM dailies d JOIN rooms r ON r.id = d.room_id ", $rest)
    };
}

fn daily(row: &SqliteRow) -> Result<Daily> {
    Ok(Daily {
        id: row.field("id")?,
        room: row.field("room_id")?,
        space: row.field("space_id")?,
        date: row.field("date")?,
    })
}

impl Db {
    pub async fn ensure_daily(&mut self, room: RoomId, date: Date) -> Result<DailyId> {
        let upsert = sql!(
            "INSERT INTO dailies (room_id, date) VALUES ($1, $2) ON CONFLICT (room_id, date) DO UPDATE SET date = $2
             RETURNING id",
            room,
            date,
        );
        self.one(upsert, only).await
    }

    /// Returns `false` if the puzzle had already been announced.
    pub async fn mark_announced(&mut self, id: DailyId) -> Result<bool> {
        Ok(self.run(sql!("UPDATE dailies SET announced = 1 WHERE id = $1 AND announced = 0", id)).await? == 1)
    }

    /// Forgets the room's daily posts and streak days that are dated after `today`.
    pub async fn unannounce_after(&mut self, room: RoomId, today: Date) -> Result<()> {
        self.run(sql!("UPDATE dailies SET announced = 0 WHERE room_id = $1 AND date > $2", room, today)).await?;
        self.run(sql!("DELETE FROM streak_days WHERE room_id = $1 AND date > $2", room, today)).await?;
        let update = statement!(
            "UPDATE rooms SET daily_posted_on = (SELECT max(date) FROM dailies WHERE room_id = $1 AND announced)
             WHERE id = $1 AND daily_posted_on > $2"
        );
        self.run(sql!(update, room, today)).await.map(drop)
    }

    pub async fn daily(&mut self, id: DailyId) -> Result<Option<Daily>> {
        self.find(sql!(select_dailies!("WHERE d.id = $1"), id), daily).await
    }

    pub async fn daily_on(&mut self, room: RoomId, date: Date) -> Result<Option<Daily>> {
        self.find(sql!(select_dailies!("WHERE d.room_id = $1 AND d.date = $2"), room, date), daily).await
    }

    pub async fn join_daily(&mut self, id: DailyId, person: PersonId) -> Result<()> {
        let insert =
            statement!("INSERT INTO solvers (daily_id, person_id, listed) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING");
        self.run(sql!(insert, id, person)).await.map(drop)
    }

    /// The daily puzzles that the person has opened on `date` (any date if `None`), and whether each lists them.
    pub async fn dailies_joined(&mut self, person: PersonId, date: Option<Date>) -> Result<Vec<(Daily, bool)>> {
        let select = sql!(
            "SELECT d.id, d.room_id, d.date, r.space_id, s.listed
             FROM solvers s JOIN dailies d ON d.id = s.daily_id JOIN rooms r ON r.id = d.room_id
             WHERE s.person_id = $1 AND ($2 IS NULL OR d.date = $2)",
            person,
            date,
        );
        self.all(select, |row| Ok((daily(row)?, row.field("listed")?))).await
    }

    pub async fn list_solver(&mut self, id: DailyId, person: PersonId) -> Result<()> {
        let update = statement!("UPDATE solvers SET listed = 1 WHERE daily_id = $1 AND person_id = $2");
        self.run(sql!(update, id, person)).await.map(drop)
    }

    /// The best `most` solvers, and how many there are in all.
    pub async fn solvers(&mut self, daily: Daily, most: usize) -> Result<(Vec<Solver>, usize)> {
        let select = sql!(
            concat!(
                "SELECT s.person_id, a.tries, a.hinted, a.streak, count(*) OVER () AS total",
                person!("p" as "person" in space "$4"),
                "FROM solvers s JOIN people p ON p.id = s.person_id
                 JOIN attempts a ON a.person_id = s.person_id AND a.date = $2
             WHERE s.daily_id = $1 AND s.listed = 1 ORDER BY a.hinted, a.tries, a.solved_at, a.id LIMIT $3"
            ),
            daily.id,
            daily.date,
            most,
            daily.space,
        );
        let solver = |row: &SqliteRow| {
            let (tries, hinted, streak) = (row.field("tries")?, row.field("hinted")?, row.field("streak")?);
            Ok((Solver { person: row.person("person")?, tries, hinted, streak }, row.field::<usize>("total")?))
        };
        let (solvers, totals): (_, Vec<usize>) = self.all(select, solver).await?.into_iter().unzip();
        Ok((solvers, totals.first().copied().unwrap_or(0)))
    }
}
