//! The writer thread. Jobs that arrive together share a commit, and a job that fails is rolled back alone.

use std::{any::Any, panic::AssertUnwindSafe};

use anyhow::{Result, anyhow, ensure};
use futures_util::{FutureExt, future::BoxFuture};
use sqlx::Row;
use tokio::sync::{mpsc, oneshot};

use super::{Db, db::BUSY_TIMEOUT, eager};

/// Bounds how long the first job of a batch waits for the last.
const LARGEST_BATCH: usize = 128;

/// The database cannot be written now, through no fault of the job: it is locked, full or failing.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the database cannot be written: {0}")]
pub struct Outage(pub(super) String);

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
pub(super) type Work = Box<dyn for<'a> FnOnce(&'a mut Db) -> BoxFuture<'a, Output> + Send>;

pub(super) enum Request {
    Job(Work, oneshot::Sender<Output>),
    FlushLog(oneshot::Sender<Result<()>>),
    Stop,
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

/// Runs a batch of requests. Returns `false` if the writer was asked to stop.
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
    for work in works {
        let begin = match outputs.is_empty() {
            true => sql!("BEGIN IMMEDIATE; SAVEPOINT job"),
            false => sql!("RELEASE job; SAVEPOINT job"),
        };
        db.run(begin).await?;
        let output = AssertUnwindSafe(async { work(db).await }).catch_unwind().await;
        match output.unwrap_or_else(|_| Err(anyhow!("a handler panicked"))) {
            Ok(value) => outputs.push(Ok(value)),
            Err(error) if Outage::caused(&error) => return Err(error),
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
    let was_busy = db.one(sql!("PRAGMA wal_checkpoint(TRUNCATE)"), |row| Ok(row.try_get::<bool, _>(0)?)).await;
    db.run(sqlx::query(sqlx::AssertSqlSafe(format!("PRAGMA busy_timeout = {}", BUSY_TIMEOUT.as_millis())))).await?;
    ensure!(!was_busy?, "something else is using the database");
    Ok(())
}

pub(super) fn result_code(error: &sqlx::Error) -> Option<i32> {
    Some(error.as_database_error()?.code()?.parse::<i32>().ok()? & 0xff)
}
