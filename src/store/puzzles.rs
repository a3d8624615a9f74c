//! Attempts at puzzles.

use anyhow::Result;
use jiff::civil::Date;
use sqlx::sqlite::SqliteRow;

use super::{
    Db,
    columns::{Fields, only},
};
use crate::{
    domain::{
        attempt::Attempt,
        game::ChatGame,
        ids::{AttemptId, PersonId, RoomId},
    },
    solver::Puzzle,
};

fn attempt(row: &SqliteRow) -> Result<Attempt> {
    Ok(Attempt {
        id: row.field("id")?,
        person: row.field("person_id")?,
        room: row.field("room_id")?,
        date: row.field("date")?,
        puzzle: Puzzle {
            rules: row.field("rules")?,
            position: row.field("position")?,
            solution: row.field("solution")?,
        },
        progress: row.field("progress")?,
        tries: row.field("tries")?,
        hinted: row.field("hinted")?,
        revision: row.field("revision")?,
        expires_at: row.field("expires_at")?,
        solved_at: row.field("solved_at")?,
        streak: row.field("streak")?,
    })
}

impl Db {
    /// A new practice puzzle replaces the last.
    pub async fn add_attempt(&mut self, new: &Attempt) -> Result<AttemptId> {
        if new.date.is_none() {
            self.run(sql!("DELETE FROM attempts WHERE person_id = $1 AND date IS NULL", new.person)).await?;
        }
        let insert = sql!(
            "INSERT INTO attempts (person_id, date, rules, position, solution, progress, tries, hinted, revision, streak)
             VALUES ($1, $2, $3, $4, $5, 0, 1, 0, 0, 0) RETURNING id",
            new.person, new.date, new.puzzle.rules, new.puzzle.position, new.puzzle.solution,
        );
        self.one(insert, only).await
    }

    pub async fn save_attempt(&mut self, attempt: &Attempt) -> Result<()> {
        // A room holds one puzzle for each person, so that a typed move has one meaning.
        let leave = sql!(
            "UPDATE attempts SET room_id = NULL WHERE room_id = $1 AND person_id = $2 AND id <> $3",
            attempt.room,
            attempt.person,
            attempt.id,
        );
        self.run(leave).await?;
        let update =
            sql!(
            "UPDATE attempts SET room_id = $2, solution = $3, progress = $4, tries = $5, hinted = $6, revision = $7,
                 streak = $8, expires_at = $9, solved_at = $10 WHERE id = $1",
            attempt.id, attempt.room, attempt.puzzle.solution, attempt.progress, attempt.tries, attempt.hinted,
            attempt.revision, attempt.streak, attempt.expires_at, attempt.solved_at,
        );
        self.run(update).await.map(drop)
    }

    /// Makes a typed move in that room mean the game again, for its players.
    pub async fn set_puzzles_aside(&mut self, room: RoomId, game: &ChatGame) -> Result<()> {
        let [white, black] = [&game.white, &game.black].map(|seat| seat.player.person().map(|person| person.id));
        let update = statement!("UPDATE attempts SET room_id = NULL WHERE room_id = $1 AND person_id IN ($2, $3)");
        self.run(sql!(update, room, white, black)).await.map(drop)
    }

    pub async fn attempt(&mut self, id: AttemptId) -> Result<Option<Attempt>> {
        self.find(sql!("SELECT * FROM attempts WHERE id = $1", id), attempt).await
    }

    /// Their attempt at that date's puzzle, or with `None` their practice puzzle.
    pub async fn attempt_on(&mut self, person: PersonId, date: Option<Date>) -> Result<Option<Attempt>> {
        let select = sql!("SELECT * FROM attempts WHERE person_id = $1 AND date IS NOT DISTINCT FROM $2", person, date);
        self.find(select, attempt).await
    }

    pub async fn attempt_in(&mut self, room: RoomId, person: PersonId) -> Result<Option<Attempt>> {
        self.find(sql!("SELECT * FROM attempts WHERE room_id = $1 AND person_id = $2", room, person), attempt).await
    }

    pub async fn solved_dates(&mut self, person: PersonId) -> Result<Vec<Date>> {
        let select = sql!(
            "SELECT date FROM attempts WHERE person_id = $1 AND date IS NOT NULL AND solved_at IS NOT NULL ORDER BY date",
            person,
        );
        self.all(select, only).await
    }
}
