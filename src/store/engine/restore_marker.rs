//! The restore marker: a file beside the database with a copy of its counter, which reveals an older database put back.

use std::{fs, io, path::Path};

use anyhow::{Result, ensure};
use sqlx::{ConnectOptions, Connection};

use super::{
    Store,
    files::{beside, is_a_backup, options},
};
use crate::domain::Timestamp;

/// A missing or unreadable marker file reads as the default.
#[derive(Clone, Copy, Debug, Default)]
pub struct RestoreMarker {
    pub count: i64,
    /// When the bot was last running.
    pub at: Option<Timestamp>,
    /// The count that the database's own file is known to hold, without its write-ahead log.
    settled: i64,
}

impl RestoreMarker {
    fn read(database: &Path) -> Self {
        let read = || {
            let text = fs::read_to_string(beside(database, ".pulse")).ok()?;
            let mut numbers = text.split_whitespace().map(|number| number.parse::<u32>().ok().map(i64::from));
            Some(Self { count: numbers.next()??, settled: numbers.next()??, at: numbers.next()? })
        };
        read().unwrap_or_default()
    }

    /// Writes a new file and renames it, which works even if another user owns the old marker.
    fn write(self, database: &Path) -> io::Result<()> {
        let partial = beside(database, &format!(".pulse.{}", std::process::id()));
        let saved = fs::write(&partial, format!("{} {} {}\n", self.count, self.settled, self.at.unwrap_or(-1)))
            .and_then(|()| fs::rename(&partial, beside(database, ".pulse")));
        saved.inspect_err(|_| drop(fs::remove_file(&partial)))
    }
}

impl Store {
    pub fn restore_marker(&self) -> RestoreMarker {
        RestoreMarker::read(&self.path)
    }

    /// `count` must already have been committed to the database.
    pub async fn save_restore_marker(&self, count: i64, at: Timestamp) -> io::Result<()> {
        let checkpoint = sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&self.readers).await;
        let is_settled =
            checkpoint.is_ok_and(|(is_busy, logged, copied): (bool, i64, i64)| !is_busy && logged == copied);
        let settled = if is_settled { count } else { self.restore_marker().settled };
        RestoreMarker { count, at: Some(at), settled }.write(&self.path)
    }
}

/// Fails if the database is older than its marker and has a write-ahead log. Replaying a killed run's log would corrupt
/// an older file that was copied back, but the two may have been put back together, and only the operator knows which.
pub(super) async fn refuse_a_later_log(database: &Path) -> Result<()> {
    let (marker, log) = (RestoreMarker::read(database), beside(database, "-wal"));
    if marker.settled == 0 || count_without_the_log(database).await.is_none_or(|count| count >= marker.settled) {
        return Ok(());
    }
    ensure!(
        is_a_backup(database) || !log.metadata().is_ok_and(|log| log.len() > 0),
        "it is an older copy, and the log beside it may be that of the file that it replaced. If you put it back \
         alone, remove {}. If you put that back with it, remove {}",
        log.display(),
        beside(database, ".pulse").display()
    );
    trust_the_log(database);
    Ok(())
}

/// Turns off the check in `refuse_a_later_log` for a new or replaced database, since any later log is its own.
pub(super) fn trust_the_log(database: &Path) {
    let marker = RestoreMarker::read(database);
    if marker.settled > 0 {
        let _ = RestoreMarker { settled: 0, ..marker }.write(database);
    }
}

async fn count_without_the_log(database: &Path) -> Option<i64> {
    let mut connection = options(database).read_only(true).immutable(true).connect().await.ok()?;
    let count = sqlx::query_scalar("SELECT beats FROM pulse").fetch_one(&mut connection).await;
    connection.close().await.ok()?;
    match count {
        Err(error) if error.to_string().contains("no such table") => Some(0),
        count => count.ok(),
    }
}
