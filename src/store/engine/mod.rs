//! SQLite itself. Writes go through one connection and share commits; reads have a small pool.

#[macro_use]
mod statement;

mod backup;
mod db;
mod eager;
mod files;
mod open;
mod restore;
mod restore_marker;
#[cfg(test)]
mod tests;
mod writer;

use std::{any::Any, path::Path, sync::Arc};

use anyhow::{Result, anyhow};
use futures_util::{FutureExt, future::BoxFuture};
use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

pub use backup::back_up;
pub use db::Db;
pub use open::{known_bots, read_without_changing};
pub use restore::restore;
pub use restore_marker::RestoreMarker;
#[cfg(test)]
pub use statement::Listed;
pub use statement::{Bound, Statement, highest_parameter};
pub use writer::Outage;

use self::writer::{Request, Work};

#[derive(Clone)]
pub struct Store {
    path: Arc<Path>,
    readers: SqlitePool,
    writers: SqlitePool,
    requests: mpsc::UnboundedSender<Request>,
}

impl Store {
    pub async fn read(&self) -> Result<Db> {
        Ok(Db::new(self.readers.acquire().await?))
    }

    /// Waits for work in progress, and leaves the database as one file.
    pub async fn close(&self) {
        self.readers.close().await;
        let _ = self.requests.send(Request::Stop);
        self.writers.close().await;
    }

    /// Runs `work` atomically, and returns once it is durable. An error or a panic undoes it.
    /// The job takes its place in the queue at this call, not when the result is awaited.
    pub fn transact<T, F>(&self, work: F) -> impl Future<Output = Result<T>> + use<T, F>
    where
        T: Send + 'static,
        F: for<'a> FnOnce(&'a mut Db) -> BoxFuture<'a, Result<T>> + Send + 'static,
    {
        let work: Work = Box::new(|db| async { Ok(Box::new(work(db).await?) as Box<dyn Any + Send>) }.boxed());
        let (answer, answered) = oneshot::channel();
        let _ = self.requests.send(Request::Job(work, answer));
        async move {
            let output = answered.await.map_err(|_| Outage("the writer has stopped".to_owned()))??;
            output.downcast().map(|value| *value).map_err(|_| anyhow!("a job was answered with another's result"))
        }
    }

    /// Empties the write-ahead log, in which old copies of erased rows linger. It fails, and does not hold up the
    /// writer, if something is reading at length.
    pub async fn flush_log(&self) -> Result<()> {
        let (answer, answered) = oneshot::channel();
        let _ = self.requests.send(Request::FlushLog(answer));
        answered.await?
    }
}
