use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{
    files::{beside, is_a_backup, options},
    open::{explained, inspect, known_bots, mark_as_backup},
};

/// Replaces a database that nothing is using with a checked copy of `backup`. Returns the name under which the old
/// database is kept, which ends in `label`. On failure, nothing has changed.
pub async fn restore(backup: &Path, database: &Path, label: &str) -> Result<Option<PathBuf>> {
    ensure!(backup.is_file(), "there is no file at {}", backup.display());
    ensure!(!database.is_dir(), "{} is a folder; DATABASE_URL must name a file", database.display());
    let database = &beside(database, "");
    ensure!(beside(backup, "") != *database, "{} is the database itself. Give the path of a backup", backup.display());
    let cannot_write = || format!("cannot write beside {}. Run this as the bot's own user", database.display());
    database.parent().map(fs::create_dir_all).transpose().with_context(cannot_write)?;
    let partial = &beside(database, &format!(".{}.partial", std::process::id()));
    fs::File::create_new(partial).with_context(cannot_write)?;

    let restored = async {
        let checked = checked_copy(backup, partial, database).await;
        checked.with_context(|| format!("{} was not restored, and nothing was changed", backup.display()))?;
        swap(partial, database, label).with_context(cannot_write)
    };
    let restored = restored.await;
    let leftovers = ["", "-wal", "-shm", "-journal"].map(|ending| beside(partial, ending));
    leftovers.into_iter().for_each(|leftover| drop(fs::remove_file(leftover)));
    restored
}

async fn checked_copy(backup: &Path, partial: &Path, database: &Path) -> Result<()> {
    make_like(partial, database)?;
    // Not `fs::copy`, which would bring the backup's permissions along.
    let copy = |from: &Path, to: &Path| std::io::copy(&mut fs::File::open(from)?, &mut fs::File::create(to)?);
    copy(backup, partial).context("it cannot be copied")?;
    if !is_a_backup(backup) && beside(backup, "-wal").exists() {
        copy(&beside(backup, "-wal"), &beside(partial, "-wal")).context("its write-ahead log cannot be copied")?;
    }
    let mut connection = options(partial).connect().await.map_err(explained)?;
    let checked = check_and_mark(&mut connection).await;
    connection.close().await?;
    checked?;
    let own = known_bots(database).await;
    for (platform, bot) in known_bots(partial).await {
        if let Some((_, own)) = own.iter().find(|(on, own)| *on == platform && own.account != bot.account) {
            bail!(
                "it belongs to the {platform} bot {bot}, and this database to {own}. If you mean it, move {} away first",
                database.display()
            );
        }
    }
    Ok(fs::File::options().write(true).open(partial)?.sync_all()?)
}

async fn check_and_mark(connection: &mut SqliteConnection) -> Result<()> {
    inspect(connection).await?;
    let has_games: bool = sqlx::query_scalar("SELECT count(*) FROM sqlite_schema WHERE name = 'games'")
        .fetch_one(&mut *connection)
        .await?;
    ensure!(has_games, "it is empty");
    // Slower than the `quick_check` at start-up, since it compares each index with its table.
    let verdict: String =
        sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *connection).await.map_err(explained)?;
    ensure!(verdict == "ok", "it is damaged ({})", verdict.replace('\n', " "));
    sqlx::raw_sql("PRAGMA journal_mode = DELETE").execute(&mut *connection).await?;
    mark_as_backup(connection).await
}

/// Gives `file` the database's owner and permissions, or the folder's owner if there is no database, so that the
/// service can write to a file that root has restored.
#[cfg(unix)]
fn make_like(file: &Path, database: &Path) -> Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let (old, folder) = (fs::metadata(database).ok(), fs::metadata(beside(file, "").parent().unwrap_or(file))?);
    fs::set_permissions(file, fs::Permissions::from_mode(old.as_ref().map_or(0, |old| old.mode() & 0o666) | 0o600))?;
    // A database owned by root was probably copied in by hand, so the folder's owner is used instead.
    let owner = old.filter(|old| old.uid() != 0).unwrap_or(folder);
    if fs::metadata(file)?.uid() == 0 {
        chown(file, Some(owner.uid()), Some(owner.gid()))?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn make_like(_: &Path, _: &Path) -> Result<()> {
    Ok(())
}

/// Moves `partial` into place and keeps the old file. The database's path holds a whole database at every moment.
fn swap(partial: &Path, database: &Path, label: &str) -> Result<Option<PathBuf>> {
    let name = |copy| beside(database, &if copy == 1 { format!(".{label}") } else { format!(".{label}-{copy}") });
    let kept = (1..).map(name).find(|name| name.symlink_metadata().is_err()).filter(|_| database.exists());
    if let Some(kept) = &kept {
        fs::hard_link(database, kept).or_else(|_| fs::copy(database, kept).map(drop))?;
    }
    fs::rename(partial, database)?;
    if let Some(kept) = kept.as_ref().filter(|_| beside(database, "-wal").exists()) {
        fs::rename(beside(database, "-wal"), beside(kept, "-wal"))?;
    }
    let _ = fs::remove_file(beside(database, "-shm"));
    Ok(kept)
}
