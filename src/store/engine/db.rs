//! One connection.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::TryStreamExt;
use sqlx::{Arguments, AssertSqlSafe, Either, Execute, Executor, Sqlite, pool::PoolConnection, sqlite::SqliteRow};

use super::{Bound, Statement};

/// How long a write waits for another process before it counts as an outage.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(8);

const MOST_VALUES: usize = 20;

type Values = Box<dyn FnOnce(Bound) -> Bound + Send>;

/// Inside `Store::transact` it is in a transaction; from `Store::read` it only reads.
pub struct Db {
    pub(super) connection: PoolConnection<Sqlite>,
    /// Statements that go with the next one, since each trip to sqlx's thread costs more than they do.
    deferred: String,
    /// Adds the values of the one among them that has any.
    deferred_values: Option<Values>,
}

/// What one statement came to.
#[derive(Default)]
pub(in crate::store) struct Done {
    pub rows: Vec<SqliteRow>,
    pub changed: u64,
}

impl Db {
    pub(super) fn new(connection: PoolConnection<Sqlite>) -> Self {
        Self { connection, deferred: String::new(), deferred_values: None }
    }

    /// For a statement with no values and no rows.
    pub(super) fn defer(&mut self, statement: &'static str) {
        self.deferred.extend([statement, "; "]);
    }

    /// For a write that nothing waits for. Its values are numbered from `$21`, above those of whatever it goes with.
    pub(in crate::store) async fn defer_write(
        &mut self,
        statement: Statement,
        bind: impl FnOnce(Bound) -> Bound + Send + 'static,
    ) -> Result<()> {
        self.finish_writes().await?;
        self.defer(statement.0);
        self.deferred_values = Some(Box::new(bind));
        Ok(())
    }

    /// Before a whole transaction is rolled back, when a write that went first would outlast it or keep that from running.
    pub(super) fn forget_deferred(&mut self) {
        (self.deferred, self.deferred_values) = Default::default();
    }

    /// So that a job's own failure is never laid on the next.
    pub(super) async fn finish_writes(&mut self) -> Result<()> {
        if self.deferred_values.is_some() {
            self.run(sql!("SELECT 1 WHERE 0")).await?;
        }
        Ok(())
    }

    async fn execute(&mut self, statement: Bound) -> Result<Done> {
        self.each(statement).await.map(|[done]| done)
    }

    /// Runs that many statements, which share their arguments, in one trip.
    pub(in crate::store) async fn each<const N: usize>(&mut self, mut statements: Bound) -> Result<[Done; N]> {
        if !self.deferred.is_empty() {
            let values = statements.take_arguments().map_err(sqlx::Error::Encode)?.unwrap_or_default();
            let unused = MOST_VALUES.checked_sub(values.len()).context("a statement has too many values")?;
            let both = std::mem::take(&mut self.deferred) + statements.sql().as_str();
            statements = sqlx::query_with(AssertSqlSafe(both), values);
            if let Some(bind) = self.deferred_values.take() {
                statements = bind((0..unused).fold(statements, |padded, _| padded.bind(None::<i64>)));
            }
        }
        let (mut steps, mut rows) = (self.connection.fetch_many(statements), Vec::new());
        let mut last = std::array::from_fn(|_| Done::default());
        while let Some(step) = steps.try_next().await? {
            match step {
                Either::Left(result) => {
                    last[0] = Done { rows: std::mem::take(&mut rows), changed: result.rows_affected() };
                    last.rotate_left(1);
                }
                Either::Right(row) => rows.push(row),
            }
        }
        Ok(last)
    }

    /// Marks the point that [`Self::roll_back`] returns to.
    pub fn savepoint(&mut self) {
        self.defer("SAVEPOINT request");
    }

    pub async fn roll_back(&mut self) -> Result<()> {
        self.run(sql!("ROLLBACK TO request")).await.map(drop)
    }

    /// Returns the number of rows changed.
    pub(in crate::store) async fn run(&mut self, statement: Bound) -> Result<u64> {
        Ok(self.execute(statement).await?.changed)
    }

    pub(in crate::store) async fn all<T>(
        &mut self,
        statement: Bound,
        read: impl Fn(&SqliteRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.execute(statement).await?.rows.iter().map(read).collect()
    }

    /// Fetches every row, so that a statement with `RETURNING` has finished, and its errors are seen.
    pub(in crate::store) async fn find<T>(
        &mut self,
        statement: Bound,
        read: impl Fn(&SqliteRow) -> Result<T>,
    ) -> Result<Option<T>> {
        self.execute(statement).await?.rows.first().map(read).transpose()
    }

    pub(in crate::store) async fn one<T>(
        &mut self,
        statement: Bound,
        read: impl Fn(&SqliteRow) -> Result<T>,
    ) -> Result<T> {
        self.find(statement, read).await?.context("a row that another refers to is missing")
    }
}
