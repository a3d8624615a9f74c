//! How a process learns of posts that another platform's process has queued for it.

use anyhow::Result;

use crate::{
    domain::{Timestamp, ids::PostId},
    store::{Db, columns::only},
};

impl Db {
    pub async fn add_relay(&mut self, post: PostId, now: Timestamp) -> Result<()> {
        self.run(sql!("INSERT INTO relays (post_id, added_at) VALUES ($1, $2)", post, now)).await.map(drop)
    }

    pub async fn last_relay(&mut self) -> Result<i64> {
        self.one(sql!("SELECT coalesce(max(id), 0) FROM relays"), only).await
    }
}
