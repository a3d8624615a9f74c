//! The one writer. Jobs that arrive together share a commit, and each stands or falls alone.

use std::{any::Any, panic::AssertUnwindSafe};

use anyhow::{Result, anyhow};
use futures_util::{FutureExt, future::BoxFuture};
use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

use super::{Db, Store};

/// Bounds how long the first job of a batch waits for the last.
const LARGEST_BATCH: usize = 128;

/// The database cannot be written now, through no fault of the job: it is locked, full or failing.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the database cannot be written: {0}")]
pub struct Outage(String);

impl Outage {
    /// Whether the same work may succeed later.
    pub fn caused(error: &anyhow::Error) -> bool {
        // Busy, locked, out of memory, read-only, I/O error, full, cannot open.
        let is_passing = |error: &sqlx::Error| {
            matches!(error, sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed)
                || matches!(result_code(error), Some(5..=8 | 10 | 13 | 14))
        };
        error.is::<Self>() || error.downcast_ref().is_some_and(is_passing)
    }
}

type Output = Result<Box<dyn Any + Send>>;
type Work = Box<dyn for<'a> FnOnce(&'a mut Db) -> BoxFuture<'a, Output> + Send>;

pub(super) struct Job {
    work: Work,
    answer: oneshot::Sender<Output>,
}

impl Store {
    /// Runs `work` atomically, and returns once it is durable. An error or a panic undoes it.
    /// The job takes its place in the queue at this call, not when the result is awaited.
    pub fn transact<T, F>(&self, work: F) -> impl Future<Output = Result<T>> + use<T, F>
    where
        T: Send + 'static,
        F: for<'a> FnOnce(&'a mut Db) -> BoxFuture<'a, Result<T>> + Send + 'static,
    {
        let work: Work = Box::new(|db| async { Ok(Box::new(work(db).await?) as Box<dyn Any + Send>) }.boxed());
        let (answer, answered) = oneshot::channel();
        let _ = self.jobs.send(Job { work, answer });
        async move {
            let output = answered.await.map_err(|_| Outage("the writer has stopped".to_owned()))??;
            output.downcast().map(|value| *value).map_err(|_| anyhow!("a job was answered with another's result"))
        }
    }
}

pub(super) fn spawn(pool: SqlitePool) -> mpsc::UnboundedSender<Job> {
    let (jobs, mut queue) = mpsc::unbounded_channel::<Job>();
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let (works, answers): (Vec<_>, Vec<_>) = batch.drain(..).map(|job| (job.work, job.answer)).unzip();
            let outputs = commit(&pool, works).await.unwrap_or_else(|error| {
                let outage = Outage(error.root_cause().to_string());
                answers.iter().map(|_| Err(outage.clone().into())).collect()
            });
            for (answer, output) in answers.into_iter().zip(outputs) {
                let _ = answer.send(output);
            }
        }
    });
    jobs
}

async fn commit(pool: &SqlitePool, works: Vec<Work>) -> Result<Vec<Output>> {
    let mut db = Db(pool.acquire().await?);
    let outputs = run_batch(&mut db, works).await;
    if outputs.is_err() {
        // SQLite may have rolled back by itself, in which case this fails harmlessly.
        let _ = db.run(sql!("ROLLBACK")).await;
    }
    outputs
}

async fn run_batch(db: &mut Db, works: Vec<Work>) -> Result<Vec<Output>> {
    let mut outputs = Vec::with_capacity(works.len());
    db.run(sql!("BEGIN IMMEDIATE; SAVEPOINT job")).await?;
    for work in works {
        if !outputs.is_empty() {
            db.run(sql!("RELEASE job; SAVEPOINT job")).await?;
        }
        let output = AssertUnwindSafe(work(db)).catch_unwind().await;
        match output.unwrap_or_else(|_| Err(anyhow!("a handler panicked"))) {
            Ok(value) => outputs.push(Ok(value)),
            Err(error) if Outage::caused(&error) => return Err(error),
            Err(error) => {
                db.run(sql!("ROLLBACK TO job")).await?;
                outputs.push(Err(error));
            }
        }
    }
    db.run(sql!("COMMIT")).await?;
    Ok(outputs)
}

/// SQLite's primary result code.
pub(super) fn result_code(error: &sqlx::Error) -> Option<i32> {
    Some(error.as_database_error()?.code()?.parse::<i32>().ok()? & 0xff)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::Platform;

    #[tokio::test]
    async fn a_job_that_panics_or_fails_is_undone_and_the_rest_of_its_batch_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db")).await.unwrap();
        let record = |id: i64, trouble: bool| {
            store.transact(move |db| {
                async move {
                    let is_new = db.record_event(Platform::Telegram, id, 0).await?;
                    assert!(!(trouble && id == 2), "on purpose");
                    anyhow::ensure!(!(trouble && id == 3), "on purpose");
                    Ok(is_new)
                }
                .boxed()
            })
        };
        let first = futures_util::future::join_all([1, 2, 3, 4].map(|id| record(id, true))).await;
        assert_eq!(first.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, false, true]);
        let again = futures_util::future::try_join_all([1, 2, 3, 4].map(|id| record(id, false))).await.unwrap();
        assert_eq!(again, [false, true, true, false]);
    }

    #[tokio::test]
    async fn a_full_disk_is_an_outage_that_saves_nothing_and_passes() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db")).await.unwrap();
        let limit = |pragma: &'static str| store.transact(move |db| db.run(sql!(pragma)).boxed());
        let fill = || {
            store.transact(|db| {
                async {
                    let mut new = 0;
                    for id in 0..1000 {
                        new += i32::from(db.record_event(Platform::Telegram, id, 0).await?);
                    }
                    Ok(new)
                }
                .boxed()
            })
        };
        limit("PRAGMA max_page_count = 1").await.unwrap();
        assert!(fill().await.unwrap_err().is::<Outage>());
        limit("PRAGMA max_page_count = 1000000").await.unwrap();
        assert_eq!(fill().await.unwrap(), 1000);
    }
}
