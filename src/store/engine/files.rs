//! Helpers for a database's files that need no connection.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use super::db::BUSY_TIMEOUT;

/// The database's path, with symbolic links resolved and `ending` appended.
pub(super) fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut path = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned()).into_os_string();
    path.push(ending);
    path.into()
}

/// Whether the file's header is out of WAL mode, as every version's backups are and a live database never is.
/// Closing a file drops this process's locks on it, so call this before opening any connection that writes.
pub(super) fn is_a_backup(path: &Path) -> bool {
    const WRITE_VERSION: usize = 18;
    let mut header = [0; 20];
    let is_read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    is_read && header.starts_with(b"SQLite format 3\0") && header[WRITE_VERSION] == 1
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT).disable_statement_logging()
}
