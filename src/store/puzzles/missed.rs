//! Missed practice puzzles, which are offered again later.

use anyhow::Result;

use super::attempts::puzzle;
use crate::{
    domain::{Timestamp, ids::PersonId, puzzles::MOST_MISSED},
    solver::Puzzle,
    store::Db,
};

impl Db {
    pub async fn add_missed(&mut self, person: PersonId, missed: &Puzzle, due_at: Timestamp) -> Result<()> {
        let insert = statement!(
            "INSERT INTO missed_puzzles (person_id, rules, position, solution, due_at) VALUES ($1, $2, $3, $4, $5)"
        );
        self.run(sql!(insert, person, missed.rules, missed.position, missed.solution, due_at)).await?;
        let trim = statement!(
            "DELETE FROM missed_puzzles WHERE person_id = $1
                 AND id NOT IN (SELECT id FROM missed_puzzles WHERE person_id = $1 ORDER BY id DESC LIMIT $2)"
        );
        self.run(sql!(trim, person, MOST_MISSED)).await.map(drop)
    }

    /// The oldest first.
    pub async fn missed_puzzles_due(&mut self, person: PersonId, now: Timestamp) -> Result<Vec<Puzzle>> {
        self.all(
            sql!("SELECT * FROM missed_puzzles WHERE person_id = $1 AND due_at <= $2 ORDER BY id", person, now),
            puzzle,
        )
        .await
    }

    pub async fn remove_missed(&mut self, person: PersonId, missed: &Puzzle) -> Result<()> {
        let delete = statement!("DELETE FROM missed_puzzles WHERE person_id = $1 AND rules = $2 AND position = $3");
        self.run(sql!(delete, person, missed.rules, missed.position)).await.map(drop)
    }
}
