//! All the SQL. Writes go through one connection and share commits; reads have a small pool.

/// A query with its arguments bound, each as its [`columns::Column`] form.
macro_rules! sql {
    ($text:expr $(, $argument:expr)* $(,)?) => {
        sqlx::query($text)$(.bind($crate::store::columns::Column::stored(&$argument)))*
    };
}

/// The columns that [`columns::Fields::person`] reads for a role, with the name as that space or room knows it.
#[rustfmt::skip]
macro_rules! person {
    ($table:literal as $role:literal in room $room:literal) => {
        person!($table as $role in space concat!("(SELECT space_id FROM rooms WHERE id = ", $room, ")"))
    };
    ($table:literal as $role:literal in space $space:expr) => {
        concat!(
            ", coalesce((SELECT name FROM nicknames n WHERE n.person_id = ", $table, ".id AND n.space_id = ", $space, "), ",
            $table, ".name) AS ", $role, "_name, ", $table, ".account AS ", $role, "_account "
        )
    };
}

mod backup;
mod columns;
mod dailies;
mod eager;
mod games;
mod invitations;
mod matches;
mod open;
mod people;
mod posts;
mod privacy;
mod pruning;
mod puzzles;
mod rooms;
mod standings;
mod supergroups;
mod timers;
mod tournaments;
mod writer;

use anyhow::{Context, Result};
use sqlx::{
    Sqlite, SqlitePool,
    pool::PoolConnection,
    query::Query,
    sqlite::{SqliteArguments, SqliteRow},
};

pub use backup::back_up;
pub use posts::{Placement, Post, Queued, Subject};
pub use rooms::Place;
pub use timers::Timer;
pub use writer::Outage;

type Statement = Query<'static, Sqlite, SqliteArguments>;

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    writers: SqlitePool,
    requests: tokio::sync::mpsc::UnboundedSender<writer::Request>,
}

/// A connection. Inside [`Store::transact`] it is in a transaction; from [`Store::read`] it only reads.
pub struct Db(PoolConnection<Sqlite>);

impl Store {
    pub async fn read(&self) -> Result<Db> {
        Ok(Db(self.readers.acquire().await?))
    }

    /// Waits for work in progress, and leaves the database as one file.
    pub async fn close(&self) {
        self.readers.close().await;
        let _ = self.requests.send(writer::Request::Stop);
        self.writers.close().await;
    }
}

impl Db {
    /// Returns the number of rows changed.
    async fn run(&mut self, statement: Statement) -> Result<u64> {
        Ok(statement.execute(&mut *self.0).await?.rows_affected())
    }

    async fn all<T>(&mut self, statement: Statement, read: impl Fn(&SqliteRow) -> Result<T>) -> Result<Vec<T>> {
        statement.fetch_all(&mut *self.0).await?.iter().map(read).collect()
    }

    /// Fetches every row, so that a statement with `RETURNING` has finished, and its errors are seen.
    async fn find<T>(&mut self, statement: Statement, read: impl Fn(&SqliteRow) -> Result<T>) -> Result<Option<T>> {
        statement.fetch_all(&mut *self.0).await?.first().map(read).transpose()
    }

    async fn one<T>(&mut self, statement: Statement, read: impl Fn(&SqliteRow) -> Result<T>) -> Result<T> {
        self.find(statement, read).await?.context("a row that another refers to is missing")
    }
}
