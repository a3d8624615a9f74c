use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::{Sqlite, pool::PoolConnection, sqlite::SqliteRow};

use super::Bound;

/// How long a write waits for another process before it counts as an outage.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(8);

/// A connection. Inside `Store::transact` it is in a transaction; from `Store::read` it only reads.
pub struct Db {
    pub(super) connection: PoolConnection<Sqlite>,
}

impl Db {
    pub(super) fn new(connection: PoolConnection<Sqlite>) -> Self {
        Self { connection }
    }

    pub async fn savepoint(&mut self) -> Result<()> {
        self.run(sql!("SAVEPOINT request")).await.map(drop)
    }

    pub async fn roll_back(&mut self) -> Result<()> {
        self.run(sql!("ROLLBACK TO request")).await.map(drop)
    }

    /// Returns the number of rows changed.
    pub(in crate::store) async fn run(&mut self, statement: Bound) -> Result<u64> {
        Ok(statement.execute(&mut *self.connection).await?.rows_affected())
    }

    /// Fetches every row, even if one is wanted, so that a statement with `RETURNING` finishes and shows its errors.
    pub(in crate::store) async fn rows(&mut self, statement: Bound) -> Result<Vec<SqliteRow>> {
        Ok(statement.fetch_all(&mut *self.connection).await?)
    }

    pub(in crate::store) async fn all<T>(
        &mut self,
        statement: Bound,
        read: impl Fn(&SqliteRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(statement).await?.iter().map(read).collect()
    }

    pub(in crate::store) async fn find<T>(
        &mut self,
        statement: Bound,
        read: impl Fn(&SqliteRow) -> Result<T>,
    ) -> Result<Option<T>> {
        self.rows(statement).await?.first().map(read).transpose()
    }

    pub(in crate::store) async fn one<T>(
        &mut self,
        statement: Bound,
        read: impl Fn(&SqliteRow) -> Result<T>,
    ) -> Result<T> {
        self.find(statement, read).await?.context("a row that another refers to is missing")
    }
}
