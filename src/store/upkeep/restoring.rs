//! Keeping a restored database from reusing the ids and revisions that were given out after its backup.

use anyhow::Result;
use sqlx::AssertSqlSafe;

use crate::store::{Db, columns::only};

impl Db {
    /// Raises the counter that the restore marker copies above both its old value and `beyond`, and returns it.
    pub async fn advance_restore_count(&mut self, beyond: i64) -> Result<i64> {
        self.one(sql!("UPDATE pulse SET beats = max(beats, $1) + 1 RETURNING beats", beyond), only).await
    }

    /// Whether the database came from a backup, or is behind `marked`, the restore marker's count.
    /// It also clears the backup mark.
    pub async fn take_restored(&mut self, marked: i64) -> Result<bool> {
        let select = statement!(
            "SELECT (user_version OR beats < $1) AND EXISTS (SELECT 1 FROM rooms WHERE id > 0)
             FROM pulse, pragma_user_version"
        );
        let is_restored = self.one(sql!(select, marked), only).await?;
        self.run(sqlx::query(AssertSqlSafe("PRAGMA user_version = 0"))).await?;
        Ok(is_restored)
    }

    /// Raises every table's id sequence to `floor`, or by `gap` if it has already reached `floor`.
    pub async fn skip_ids(&mut self, floor: i64, gap: i64) -> Result<()> {
        self.run(sql!(
            "INSERT INTO sqlite_sequence (name, seq) SELECT name, 0 FROM sqlite_schema
             WHERE type = 'table' AND sql LIKE '%KEY AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)"
        ))
        .await?;
        let update = statement!("UPDATE sqlite_sequence SET seq = CASE WHEN seq < $1 THEN $1 ELSE seq + $2 END");
        self.run(sql!(update, floor, gap)).await.map(drop)
    }

    /// Skips `gap` revisions, since buttons and nonces carry them. A game keeps its revision until its next change,
    /// so that its board still works.
    pub async fn mark_restored(&mut self, gap: i64) -> Result<()> {
        self.run(sql!(
            "UPDATE games SET restored = 1, white_page_open = 0, black_page_open = 0 WHERE ended_at IS NULL"
        ))
        .await?;
        self.run(sql!("UPDATE attempts SET revision = revision + $1 WHERE solved_at IS NULL", gap)).await?;
        self.run(sql!("UPDATE posts SET revision = revision + $1", gap)).await?;
        // A pass in a backup may have been ended since, or its link used.
        self.run(sql!("DELETE FROM passes")).await?;
        // The held updates in a backup have been handled since it was made.
        self.run(sql!("DELETE FROM held_updates")).await.map(drop)
    }
}
