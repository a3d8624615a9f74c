//! A file beside the database that says how far it has come, and that putting back an older copy leaves as it is.

use std::{fs, io, path::Path};

use anyhow::{Result, ensure};
use sqlx::{ConnectOptions, Connection};

use super::{
    Store,
    files::{beside, is_a_backup, options},
};
use crate::domain::Timestamp;

/// One that is missing or unreadable has seen nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Witness {
    pub beats: i64,
    /// When the bot was last running.
    pub at: Option<Timestamp>,
    /// The beats that the database's own file is known to hold, without its write-ahead log.
    settled: i64,
}

impl Witness {
    fn read(database: &Path) -> Self {
        let read = || {
            let text = fs::read_to_string(beside(database, ".pulse")).ok()?;
            let mut numbers = text.split_whitespace().map(|number| number.parse::<u32>().ok().map(i64::from));
            Some(Self { beats: numbers.next()??, settled: numbers.next()??, at: numbers.next()? })
        };
        read().unwrap_or_default()
    }

    /// By renaming, which needs no right to a file that another user has left.
    fn write(self, database: &Path) -> io::Result<()> {
        let partial = beside(database, &format!(".pulse.{}", std::process::id()));
        let saved = fs::write(&partial, format!("{} {} {}\n", self.beats, self.settled, self.at.unwrap_or(-1)))
            .and_then(|()| fs::rename(&partial, beside(database, ".pulse")));
        saved.inspect_err(|_| drop(fs::remove_file(&partial)))
    }
}

impl Store {
    pub fn witness(&self) -> Witness {
        Witness::read(&self.path)
    }

    /// `beats` must have been committed.
    pub async fn save_witness(&self, beats: i64, at: Timestamp) -> io::Result<()> {
        let checkpoint = sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&self.readers).await;
        let is_settled =
            checkpoint.is_ok_and(|(is_busy, logged, copied): (bool, i64, i64)| !is_busy && logged == copied);
        let settled = if is_settled { beats } else { self.witness().settled };
        Witness { beats, at: Some(at), settled }.write(&self.path)
    }
}

/// SQLite would replay a killed run's log over an older file that was copied back, and ruin it. The two may also
/// have been put back together, and only the operator knows which.
pub(super) async fn refuse_a_later_log(database: &Path) -> Result<()> {
    let (witness, log) = (Witness::read(database), beside(database, "-wal"));
    if witness.settled == 0 || beats_without_the_log(database).await.is_none_or(|beats| beats >= witness.settled) {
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

/// For a file that is new here: any log from now on is its own.
pub(super) fn trust_the_log(database: &Path) {
    let witness = Witness::read(database);
    if witness.settled > 0 {
        let _ = Witness { settled: 0, ..witness }.write(database);
    }
}

async fn beats_without_the_log(database: &Path) -> Option<i64> {
    let mut connection = options(database).read_only(true).immutable(true).connect().await.ok()?;
    let beats = sqlx::query_scalar("SELECT beats FROM pulse").fetch_one(&mut connection).await;
    connection.close().await.ok()?;
    match beats {
        Err(error) if error.to_string().contains("no such table") => Some(0),
        beats => beats.ok(),
    }
}
