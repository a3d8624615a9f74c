//! Updates that have been confirmed to the platform, but not yet handled.

use anyhow::Result;
use futures_util::FutureExt;

use crate::{
    domain::ids::HeldId,
    store::{
        Store,
        columns::{Fields, only},
    },
};

impl Store {
    pub async fn hold_update(&self, body: String) -> Result<HeldId> {
        let insert = sql!("INSERT INTO held_updates (body) VALUES ($1) RETURNING id", body);
        self.transact(|db| db.one(insert, only).boxed()).await
    }

    pub async fn release_update(&self, id: HeldId) -> Result<()> {
        self.transact(move |db| db.run(sql!("DELETE FROM held_updates WHERE id = $1", id)).boxed()).await.map(drop)
    }

    /// The oldest first.
    pub async fn held_updates(&self) -> Result<Vec<(HeldId, String)>> {
        let select = sql!("SELECT id, body FROM held_updates ORDER BY id");
        self.read().await?.all(select, |row| Ok((row.field("id")?, row.field("body")?))).await
    }
}
