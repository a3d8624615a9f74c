//! Where people and chats stand on the ladder, and the copy of a person's best rung on each of their chats' leaderboards.

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        games::Climb,
        ids::{PersonId, RoomId},
    },
    store::{Db, columns::Fields},
};

fn climb(row: &SqliteRow) -> Result<Climb> {
    Ok(Climb { rung: row.field("rung")?, best: row.field("best_rung")? })
}

impl Db {
    pub async fn climb(&mut self, person: PersonId) -> Result<Climb> {
        let select = sql!("SELECT rung, best_rung FROM people WHERE id = $1", person);
        self.one(select, climb).await
    }

    pub async fn save_climb(&mut self, person: PersonId, climb: Climb) -> Result<()> {
        self.run(sql!("UPDATE people SET rung = $2, best_rung = $3 WHERE id = $1", person, climb.rung, climb.best))
            .await?;
        self.list_best_rung(person).await
    }

    pub async fn climb_of_chat(&mut self, room: RoomId) -> Result<Climb> {
        self.one(sql!("SELECT chat_rung AS rung, chat_best_rung AS best_rung FROM rooms WHERE id = $1", room), climb)
            .await
    }

    pub async fn save_climb_of_chat(&mut self, room: RoomId, climb: Climb) -> Result<()> {
        let update = statement!("UPDATE rooms SET chat_rung = $2, chat_best_rung = $3 WHERE id = $1");
        self.run(sql!(update, room, climb.rung, climb.best)).await.map(drop)
    }

    pub async fn list_best_rung(&mut self, person: PersonId) -> Result<()> {
        let upsert = statement!(
            "INSERT INTO scores (space_id, contest, period, person_id, score, effort)
             SELECT space_id, 'ladder', 0, id, best_rung, 0 FROM people JOIN members ON person_id = id
             WHERE id = $1 AND best_rung IS NOT NULL
             ON CONFLICT DO UPDATE SET score = excluded.score WHERE score <> excluded.score"
        );
        self.run(sql!(upsert, person)).await.map(drop)
    }
}
