//! Runs of puzzles, the puzzles that they were dealt, and their best scores.

use std::collections::HashSet;

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        Timestamp,
        ids::{PersonId, RoomId, RunId, SpaceId},
        people::Person,
        puzzles::{Run, RunResult},
    },
    rules::{Position, RuleSet},
    solver::Puzzle,
    store::{
        Db,
        columns::{Fields, only},
    },
};

fn run(row: &SqliteRow) -> Result<Run> {
    Ok(Run {
        id: row.field("id")?,
        person: row.field("person_id")?,
        home: row.field("room_id")?,
        score: row.field("score")?,
        misses: row.field("misses")?,
    })
}

impl Db {
    /// Begins a run, and forgets the puzzles of the one before the last.
    pub async fn add_run(&mut self, person: PersonId, home: RoomId) -> Result<Run> {
        let forget = statement!(
            "DELETE FROM run_puzzles WHERE run_id = (SELECT id FROM runs WHERE person_id = $1 ORDER BY id DESC LIMIT 1 OFFSET 1)"
        );
        self.run(sql!(forget, person)).await?;
        self.one(sql!("INSERT INTO runs (person_id, room_id) VALUES ($1, $2) RETURNING *", person, home), run).await
    }

    pub async fn latest_run(&mut self, person: PersonId) -> Result<Option<Run>> {
        self.find(sql!("SELECT * FROM runs WHERE person_id = $1 ORDER BY id DESC LIMIT 1", person), run).await
    }

    /// A run's score, and its person as they are known in the room where it began.
    pub async fn runner(&mut self, id: RunId) -> Result<Option<(Person, usize)>> {
        let select = statement!(concat!(
            "SELECT r.*",
            person!("p" as "person" in room "r.room_id"),
            "FROM runs r JOIN people p ON p.id = r.person_id WHERE r.id = $1"
        ));
        self.find(sql!(select, id), |row| Ok((row.person("person")?, row.field("score")?))).await
    }

    pub async fn save_run(&mut self, run: &Run, now: Timestamp) -> Result<()> {
        let update = statement!("UPDATE runs SET score = $2, misses = $3, ended_at = $4 WHERE id = $1");
        self.run(sql!(update, run.id, run.score, run.misses, run.is_over().then_some(now))).await?;
        if run.is_over() {
            self.run(sql!("UPDATE people SET best_run = max(best_run, $2) WHERE id = $1", run.person, run.score))
                .await?;
        }
        Ok(())
    }

    pub async fn add_run_puzzle(&mut self, id: RunId, puzzle: &Puzzle) -> Result<()> {
        let insert = statement!("INSERT INTO run_puzzles (run_id, rules, position) VALUES ($1, $2, $3)");
        self.run(sql!(insert, id, puzzle.rules, puzzle.position)).await.map(drop)
    }

    /// Marks the puzzle that the run was last dealt.
    pub async fn mark_missed(&mut self, id: RunId) -> Result<()> {
        let update = statement!(
            "UPDATE run_puzzles SET missed = 1 WHERE id = (SELECT max(id) FROM run_puzzles WHERE run_id = $1)"
        );
        self.run(sql!(update, id)).await.map(drop)
    }

    pub async fn missed_in_run(&mut self, id: RunId) -> Result<Vec<(RuleSet, Position)>> {
        let select = sql!("SELECT rules, position FROM run_puzzles WHERE run_id = $1 AND missed ORDER BY id", id);
        self.all(select, |row| Ok((row.field("rules")?, row.field("position")?))).await
    }

    /// Where the puzzles of the person's last two runs began.
    pub async fn seen_in_runs(&mut self, person: PersonId) -> Result<HashSet<Position>> {
        let select = statement!(
            "SELECT position FROM run_puzzles WHERE run_id IN (SELECT id FROM runs WHERE person_id = $1 ORDER BY id DESC LIMIT 2)"
        );
        Ok(self.all(sql!(select, person), only).await?.into_iter().collect())
    }

    pub async fn best_run(&mut self, person: PersonId) -> Result<usize> {
        self.one(sql!("SELECT best_run FROM people WHERE id = $1", person), only).await
    }

    pub async fn runs_ended_since(&mut self, person: PersonId, since: Timestamp) -> Result<Vec<RunResult>> {
        let select = sql!("SELECT score, ended_at FROM runs WHERE person_id = $1 AND ended_at >= $2", person, since);
        self.all(select, |row| Ok(RunResult { score: row.field("score")?, ended_at: row.field("ended_at")? })).await
    }

    /// Takes the space's turn to hear of a run, unless it has had one within `gap` seconds.
    pub async fn claim_run_announcement(&mut self, space: SpaceId, now: Timestamp, gap: i64) -> Result<bool> {
        let update = statement!(
            "UPDATE spaces SET run_announced_at = $2 WHERE id = $1 AND coalesce(abs($2 - run_announced_at) >= $3, 1)"
        );
        Ok(self.run(sql!(update, space, now, gap)).await? == 1)
    }
}
