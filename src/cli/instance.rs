//! One `serve` for each platform and database. The system releases the lock when the process ends, however it ends.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use anyhow::{Context, Result, bail};

use crate::chat::Platform;

/// The lock lasts until the file is dropped. The file itself means nothing, and may stay.
pub fn claim(database: &Path, platform: Platform) -> Result<File> {
    // Every path to one database must lead to one lock.
    let mut path = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned()).into_os_string();
    path.push(format!(".{}.lock", platform.name()));
    let cannot = || format!("cannot lock {}, beside the database that DATABASE_URL names", path.display());
    database.parent().map(fs::create_dir_all).transpose().with_context(cannot)?;
    let file = File::options().create(true).append(true).open(&path).with_context(cannot)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "another lewthwaite serve is already running {} on {}. Stop it first, or set another DATABASE_URL",
            platform.name(),
            database.display(),
        ),
        Err(TryLockError::Error(error)) => Err(error).with_context(cannot),
    }
}
