//! The one writer. Jobs that arrive together share a commit, and each stands or falls alone.

use std::{any::Any, panic::AssertUnwindSafe};

use anyhow::{Result, anyhow, ensure};
use futures_util::{FutureExt, future::BoxFuture};
use tokio::sync::{mpsc, oneshot};

use super::{Db, Store, columns::only, eager, open::BUSY_TIMEOUT};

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

pub(super) enum Request {
    Job(Work, oneshot::Sender<Output>),
    FlushLog(oneshot::Sender<Result<()>>),
    Stop,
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

pub(super) fn spawn(db: Db) -> std::io::Result<mpsc::UnboundedSender<Request>> {
    let ((requests, mut queue), runtime) = (mpsc::unbounded_channel(), tokio::runtime::Handle::current());
    std::thread::Builder::new().name("writer".to_owned()).spawn(move || {
        // The connection needs the runtime to return to its pool.
        let (_runtime, mut db, mut batch) = (runtime.enter(), db, Vec::new());
        while queue.blocking_recv_many(&mut batch, LARGEST_BATCH) > 0 {
            if !eager::block_on(serve(&mut db, std::mem::take(&mut batch))) {
                break;
            }
        }
    })?;
    Ok(requests)
}

/// Returns whether to go on.
async fn serve(db: &mut Db, batch: Vec<Request>) -> bool {
    let (mut works, mut answers, mut flushes, mut goes_on) = (Vec::new(), Vec::new(), Vec::new(), true);
    for request in batch {
        match request {
            Request::Job(work, answer) => {
                works.push(work);
                answers.push(answer);
            }
            Request::FlushLog(answer) => flushes.push(answer),
            Request::Stop => goes_on = false,
        }
    }
    let outputs = match commit(db, works).await {
        Ok(outputs) => outputs,
        Err(error) => {
            // SQLite may have rolled back by itself, in which case this fails harmlessly.
            let _ = db.run(sql!("ROLLBACK")).await;
            let outage = Outage(error.root_cause().to_string());
            answers.iter().map(|_| Err(outage.clone().into())).collect()
        }
    };
    for (answer, output) in answers.into_iter().zip(outputs) {
        let _ = answer.send(output);
    }
    for answer in flushes {
        let _ = answer.send(flush_log(db).await);
    }
    goes_on
}

async fn commit(db: &mut Db, works: Vec<Work>) -> Result<Vec<Output>> {
    let mut outputs = Vec::with_capacity(works.len());
    let is_alone = works.len() == 1;
    for work in works {
        let opening = match outputs.len() {
            0 if is_alone => "BEGIN IMMEDIATE",
            0 => "BEGIN IMMEDIATE; SAVEPOINT job",
            _ => "RELEASE job; SAVEPOINT job",
        };
        db.run(sql!(opening)).await?;
        let output = AssertUnwindSafe(work(db)).catch_unwind().await;
        match output.unwrap_or_else(|_| Err(anyhow!("a handler panicked"))) {
            Ok(value) => outputs.push(Ok(value)),
            Err(error) if Outage::caused(&error) => return Err(error),
            Err(error) if is_alone => return db.run(sql!("ROLLBACK")).await.map(|_| vec![Err(error)]),
            Err(error) => {
                db.run(sql!("ROLLBACK TO job")).await?;
                outputs.push(Err(error));
            }
        }
    }
    if !outputs.is_empty() {
        db.run(sql!("COMMIT")).await?;
    }
    Ok(outputs)
}

async fn flush_log(db: &mut Db) -> Result<()> {
    db.run(sql!("PRAGMA busy_timeout = 100")).await?;
    let was_busy = db.one(sql!("PRAGMA wal_checkpoint(TRUNCATE)"), only::<bool>).await;
    db.run(sql!(sqlx::AssertSqlSafe(format!("PRAGMA busy_timeout = {}", BUSY_TIMEOUT.as_millis())))).await?;
    ensure!(!was_busy?, "something else is using the database");
    Ok(())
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
