//! Keeping a database that was put back from repeating what it has given out since.

use anyhow::Result;
use sqlx::AssertSqlSafe;

use crate::store::{Db, columns::only};

impl Db {
    /// Returns the new count, which is above `beyond` too.
    pub async fn advance_restore_count(&mut self, beyond: i64) -> Result<i64> {
        self.one(sql!("UPDATE pulse SET beats = max(beats, $1) + 1 RETURNING beats", beyond), only).await
    }

    /// Whether the file has come from a backup, or is older than one that has reached `marked` beats here.
    pub async fn take_restored(&mut self, marked: i64) -> Result<bool> {
        let select = statement!(
            "SELECT (user_version OR beats < $1) AND EXISTS (SELECT 1 FROM rooms WHERE id > 0)
             FROM pulse, pragma_user_version"
        );
        let is_restored = self.one(sql!(select, marked), only).await?;
        self.run(sqlx::query(AssertSqlSafe("PRAGMA user_version = 0"))).await?;
        Ok(is_restored)
    }

    /// Every table's ids go on from `floor`, or where they are past that, after a `gap`.
    pub async fn skip_ids(&mut self, floor: i64, gap: i64) -> Result<()> {
        self.run(sql!(
            "INSERT INTO sqlite_sequence (name, seq) SELECT name, 0 FROM sqlite_schema
             WHERE type = 'table' AND sql LIKE '%KEY AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)"
        ))
        .await?;
        let update = statement!("UPDATE sqlite_sequence SET seq = CASE WHEN seq < $1 THEN $1 ELSE seq + $2 END");
        self.run(sql!(update, floor, gap)).await.map(drop)
    }

    /// Revisions are on buttons and in nonces. A game's stays until its next change, so that its board still works.
    pub async fn mark_restored(&mut self, gap: i64) -> Result<()> {
        self.run(sql!("UPDATE games SET restored = 1 WHERE ended_at IS NULL")).await?;
        self.run(sql!("UPDATE attempts SET revision = revision + $1 WHERE solved_at IS NULL", gap)).await?;
        self.run(sql!("UPDATE posts SET revision = revision + $1", gap)).await?;
        // They have been handled since.
        self.run(sql!("DELETE FROM held_updates")).await.map(drop)
    }
}
