//! One `serve` for each platform and database. The system releases a lock when its process ends, however it ends.
//!
//! A lock lasts until its file is dropped. The file itself means nothing, and may stay.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use crate::chat::{PLATFORMS, Platform};

/// The path is made canonical, so that every path to one database leads to the same lock.
fn lock_path(database: &Path, platform: Platform) -> PathBuf {
    let mut path = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned()).into_os_string();
    path.push(format!(".{}.lock", platform.name()));
    path.into()
}

/// Locks the database for one platform. The terminal's lock is shared, so any number of terminals can play at once.
pub fn claim(database: &Path, platform: Platform) -> Result<File> {
    let path = lock_path(database, platform);
    let cannot = || format!("cannot lock {}, beside the database that DATABASE_URL names", path.display());
    database.parent().map(fs::create_dir_all).transpose().with_context(cannot)?;
    // A lock file that root created may be read-only, which is enough to lock it.
    let file =
        File::options().create(true).append(true).open(&path).or_else(|error| File::open(&path).map_err(|_| error));
    let file = file.with_context(cannot)?;
    match if platform == Platform::Terminal { file.try_lock_shared() } else { file.try_lock() } {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) if platform == Platform::Terminal => {
            bail!("{} is being restored", database.display())
        }
        Err(TryLockError::WouldBlock) => bail!(
            "another lewthwaite serve is already running {} on {}. Stop it first, or set another DATABASE_URL",
            platform.name(),
            database.display(),
        ),
        Err(TryLockError::Error(error)) => Err(error).with_context(cannot),
    }
}

/// Whether a `serve` is running for that platform.
pub fn is_claimed(database: &Path, platform: Platform) -> bool {
    File::open(lock_path(database, platform)).is_ok_and(|file| file.try_lock_shared().is_err())
}

/// Takes every existing lock. It creates no lock file, since the bot's own user might be unable to open it.
pub fn claim_all(database: &Path) -> Result<Vec<File>> {
    let mut locks = Vec::new();
    for platform in PLATFORMS {
        let path = lock_path(database, platform);
        if !path.exists() {
            continue;
        }
        let file = File::open(&path)
            .with_context(|| format!("cannot read {}. Run this as the bot's own user", path.display()))?;
        if file.try_lock().is_err() {
            bail!(
                "the bot is running ({}) on {}, so nothing was changed. Stop it first",
                platform.name(),
                database.display()
            );
        }
        locks.push(file);
    }
    Ok(locks)
}
