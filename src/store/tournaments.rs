use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use super::{
    Db,
    columns::{Fields, only},
};
use crate::domain::{
    ids::{PersonId, RoomId, TournamentId},
    tournament::{Meeting, Tournament},
};

fn bare_tournament(row: &SqliteRow) -> Result<Tournament> {
    Ok(Tournament {
        id: row.field("id")?,
        room: row.field("room_id")?,
        organiser: row.person("organiser")?,
        rules: row.field("rules")?,
        clock: row.field("clock")?,
        stage: row.field("stage")?,
        expires_at: row.field("expires_at")?,
        entrants: Vec::new(),
        meetings: Vec::new(),
    })
}

fn meeting(row: &SqliteRow) -> Result<Meeting> {
    Ok(Meeting { tie: row.field("tie")?, is_over: row.field("is_over")?, winner: row.field("winner_id")? })
}

impl Db {
    pub async fn add_tournament(&mut self, new: &Tournament) -> Result<TournamentId> {
        let insert = sql!(
            "INSERT INTO tournaments (room_id, platform, organiser_id, rules, clock, stage, expires_at)
             VALUES ($1, (SELECT platform FROM rooms WHERE id = $1), $2, $3, $4, $5, $6) RETURNING id",
            new.room,
            new.organiser.id,
            new.rules,
            new.clock,
            new.stage,
            new.expires_at,
        );
        self.one(insert, only).await
    }

    /// Stores the stage, and the entrants in their order.
    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        self.run(sql!("UPDATE tournaments SET stage = $2 WHERE id = $1", tournament.id, tournament.stage)).await?;
        self.run(sql!("DELETE FROM entrants WHERE tournament_id = $1", tournament.id)).await?;
        for (seed, entrant) in tournament.entrants.iter().enumerate() {
            let insert = statement!("INSERT INTO entrants (tournament_id, person_id, seed) VALUES ($1, $2, $3)");
            self.run(sql!(insert, tournament.id, entrant.id, seed)).await?;
        }
        Ok(())
    }

    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let select = sql!(
            concat!(
                "SELECT t.*",
                person!("p" as "organiser" in room "t.room_id"),
                "FROM tournaments t JOIN people p ON p.id = t.organiser_id WHERE t.id = $1"
            ),
            id,
        );
        let Some(mut found) = self.find(select, bare_tournament).await? else { return Ok(None) };
        let entrants = sql!(
            concat!(
                "SELECT e.person_id",
                person!("p" as "person" in room "$2"),
                "FROM entrants e JOIN people p ON p.id = e.person_id WHERE e.tournament_id = $1 ORDER BY e.seed"
            ),
            id,
            found.room,
        );
        found.entrants = self.all(entrants, |row| row.person("person")).await?;
        let meetings = sql!(
            "SELECT tie, result IS NOT NULL AS is_over,
                 CASE result WHEN 'first' THEN first_id WHEN 'second' THEN second_id END AS winner_id
             FROM matches WHERE tournament_id = $1 ORDER BY id",
            id,
        );
        found.meetings = self.all(meetings, meeting).await?;
        Ok(Some(found))
    }

    pub async fn live_tournament_in(&mut self, room: RoomId) -> Result<Option<Tournament>> {
        let select = sql!("SELECT id FROM tournaments WHERE room_id = $1 AND stage IN ('sign-up', 'running')", room);
        match self.find(select, only).await? {
            Some(id) => self.tournament(id).await,
            None => Ok(None),
        }
    }

    pub async fn tournaments_involving(&mut self, person: PersonId) -> Result<Vec<TournamentId>> {
        let select = sql!(
            "SELECT tournament_id FROM entrants WHERE person_id = $1
             UNION SELECT id FROM tournaments WHERE organiser_id = $1",
            person,
        );
        self.all(select, only).await
    }
}
