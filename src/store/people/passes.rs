//! Passes, each of which lets one tab of the live board play as a person.

use anyhow::Result;
use sha2::{Digest, Sha256};
use sqlx::sqlite::SqliteRow;

use super::profiles::profile;
use crate::{
    chat::Scene,
    domain::{
        Timestamp,
        ids::{PassId, PersonId, RoomId},
        people::Profile,
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

#[derive(Clone, Debug)]
pub struct Pass {
    pub id: PassId,
    /// Whether its secret is still the one in a link, which has yet to be opened.
    pub is_link: bool,
    pub person: PersonId,
    /// The room that it acts for, except in a game, where that is the room of its seat.
    pub room: RoomId,
    pub scene: Scene,
    /// The language tag of the app that asked for it.
    pub locale: Option<String>,
    pub expires_at: Timestamp,
}

fn pass(row: &SqliteRow) -> Result<Pass> {
    Ok(Pass {
        id: row.field("id")?,
        is_link: row.field("is_link")?,
        person: row.field("person_id")?,
        room: row.field("room_id")?,
        scene: row.field("scene")?,
        locale: row.field("locale")?,
        expires_at: row.field("expires_at")?,
    })
}

/// Only this is stored, so that a copy of the database cannot play as anyone.
fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

impl Db {
    /// Stores a pass, and ends all but the `others_kept` newest of that person's others.
    pub async fn add_pass(&mut self, new: Pass, secret: &str, others_kept: usize) -> Result<Pass> {
        let end_others = statement!(
            "DELETE FROM passes WHERE person_id = $1
                 AND id NOT IN (SELECT id FROM passes WHERE person_id = $1 ORDER BY id DESC LIMIT $2)"
        );
        self.run(sql!(end_others, new.person, others_kept)).await?;
        let insert = sql!(
            "INSERT INTO passes (digest, is_link, person_id, room_id, scene, locale, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id",
            digest(secret),
            new.is_link,
            new.person,
            new.room,
            new.scene,
            new.locale,
            new.expires_at,
        );
        Ok(Pass { id: self.one(insert, only).await?, ..new })
    }

    pub async fn pass_by_secret(&mut self, secret: &str, now: Timestamp) -> Result<Option<Pass>> {
        self.find(sql!("SELECT * FROM passes WHERE digest = $1 AND expires_at > $2", digest(secret), now), pass).await
    }

    /// Gives a link's pass a new secret. `None` if the link has been opened already, or has ended.
    pub async fn open_link(&mut self, id: PassId, secret: &str, expires_at: Timestamp) -> Result<Option<Pass>> {
        let update = statement!(
            "UPDATE passes SET digest = $2, is_link = 0, expires_at = $3 WHERE id = $1 AND is_link RETURNING *"
        );
        self.find(sql!(update, id, digest(secret), expires_at), pass).await
    }

    /// Whom a pass plays as. `None` if it has ended.
    pub async fn holder_of(&mut self, id: PassId, now: Timestamp) -> Result<Option<Profile>> {
        let select = statement!(
            "SELECT * FROM people WHERE id = (SELECT person_id FROM passes WHERE id = $1 AND expires_at > $2)"
        );
        self.find(sql!(select, id, now), profile).await
    }

    pub async fn save_scene(&mut self, id: PassId, scene: Scene) -> Result<()> {
        self.run(sql!("UPDATE passes SET scene = $2 WHERE id = $1 AND scene <> $2", id, scene)).await.map(drop)
    }

    /// The secret that signs the keys for watching. `fresh` becomes it if there is none yet.
    pub async fn signing_secret(&mut self, fresh: String) -> Result<String> {
        self.run(sql!("INSERT INTO signing_secret (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING", fresh)).await?;
        self.one(sql!("SELECT secret FROM signing_secret"), only).await
    }
}
