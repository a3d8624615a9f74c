//! Opening a database: it is checked read-only, and then migrated.

use std::{ffi::c_int, fs, path::Path, sync::LazyLock, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use libsqlite3_sys::{SQLITE_DBCONFIG_ENABLE_QPSG, sqlite3_db_config};
use sqlx::{
    ConnectOptions, Connection, SqlSafeStr, SqliteConnection, SqlitePool,
    migrate::{Migration, MigrationType, Migrator},
    sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    Db, Store,
    files::{beside, is_a_backup, options},
    restore_marker::{refuse_a_later_log, trust_the_log},
    writer,
};
use crate::domain::{ids::AccountId, upkeep::Bot};

/// Each migration's name, such as `0001_games`, and its SQL.
const MIGRATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |&(name, sql): &(&'static str, &'static str)| {
        let (version, description) = name.split_once('_')?;
        Some(Migration::new(
            version.parse().ok()?,
            description.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        ))
    };
    Migrator::with_migrations(MIGRATIONS.iter().filter_map(migration).collect())
});

const READERS: u32 = 3;
/// Two processes that start together may both try to create the tables.
const MIGRATION_TRIES: u32 = 5;

impl Store {
    /// Creates and migrates the file as needed. A damaged, foreign or newer database is left untouched.
    pub async fn open(path: &Path) -> Result<Self> {
        let opened = async {
            if path.exists() {
                inspect_file(path).await?;
                if is_a_backup(path) {
                    mark_as_backup(&mut options(path).connect().await.map_err(explained)?).await?;
                }
            } else if let Some(folder) = path.parent() {
                fs::create_dir_all(folder).context("its folder cannot be created")?;
                trust_the_log(path);
            }
            let writers = migrated(path).await?;
            let readers = pool(READERS).connect_lazy_with(options(path).pragma("query_only", "ON"));
            let requests = writer::spawn(Db::new(writers.acquire().await?))?;
            anyhow::Ok(Self { path: path.into(), readers, requests, writers })
        };
        opened.await.with_context(|| format!("cannot use the database {}", path.display()))
    }

    /// Whether [`Self::open`] would work. A file that exists is not migrated, since an older version may be using it.
    pub async fn check(path: &Path) -> Result<()> {
        if !path.exists() {
            Self::open(path).await?.close().await;
        }
        let checked = async {
            inspect_file(path).await?;
            let mut connection = options(path).connect().await.map_err(explained)?;
            let write_nothing = "BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK";
            sqlx::raw_sql(write_nothing).execute(&mut connection).await.map_err(explained)?;
            anyhow::Ok(connection.close().await?)
        };
        checked.await.with_context(|| format!("cannot use the database {}", path.display()))
    }
}

/// The bot that the database belongs to on each platform, by platform name. Nothing is created or migrated.
pub async fn known_bots(path: &Path) -> Vec<(String, Bot)> {
    let read = async {
        let mut connection = read_only(path).await?;
        let rows = sqlx::query_as("SELECT platform, account, name FROM bots").fetch_all(&mut connection).await;
        connection.close().await?;
        anyhow::Ok(rows?)
    };
    // Errors are ignored here, since `Store::open` reports them.
    let rows: Vec<(String, String, String)> = read.await.unwrap_or_default();
    rows.into_iter()
        .map(|(platform, account, name)| (platform, Bot { account: AccountId::new(account), name }))
        .collect()
}

/// A connection that neither writes to the file nor waits for its writer. A database from an older version is copied
/// into memory and migrated there, since that version may still be using it.
pub async fn read_without_changing(path: &Path) -> Result<Db> {
    const IN_MEMORY: &str = "file:/lewthwaite?vfs=memdb";
    let opened = async {
        let mut file = pool(1).connect_with(options(path).read_only(true)).await.map_err(explained)?.acquire().await?;
        if applied_migrations(&mut file).await? == MIGRATOR.iter().count() {
            return anyhow::Ok(Db::new(file));
        }
        let mut copy =
            pool(1).connect_with(options(Path::new(IN_MEMORY)).create_if_missing(true)).await?.acquire().await?;
        sqlx::query("VACUUM INTO $1").bind(IN_MEMORY).execute(&mut *file).await?;
        MIGRATOR.run(&mut *copy).await?;
        Ok(Db::new(copy))
    };
    opened.await.with_context(|| format!("cannot read the database {}", path.display()))
}

/// Marks a backup in `user_version`, which survives the switch to WAL mode, until the bot next starts and acts on it.
pub(super) async fn mark_as_backup(connection: &mut SqliteConnection) -> Result<()> {
    sqlx::raw_sql("PRAGMA user_version = 1").execute(connection).await.map(drop).map_err(explained)
}

async fn inspect_file(path: &Path) -> Result<()> {
    refuse_a_later_log(path).await?;
    let mut connection = read_only(path).await?;
    let verdict = inspect(&mut connection).await;
    connection.close().await?;
    verdict
}

fn pool(size: u32) -> SqlitePoolOptions {
    let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
    pool.idle_timeout(None).max_lifetime(None).after_connect(|connection, _| Box::pin(fix_query_plans(connection)))
}

/// Stops SQLite from recompiling a query for each new set of arguments when one of its tables has a partial index.
async fn fix_query_plans(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut locked = connection.lock_handle().await?;
    let (handle, on, unreported) = (locked.as_raw_handle().as_ptr(), 1 as c_int, std::ptr::null_mut::<c_int>());
    // SAFETY: the handle is open and locked, and this option takes an int and a pointer that may be null.
    unsafe { sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_QPSG, on, unreported) };
    Ok(())
}

pub(super) async fn read_only(path: &Path) -> Result<SqliteConnection> {
    if path.is_dir() {
        bail!("it is a folder; DATABASE_URL must name a file");
    }
    // If a backup was copied over a database, SQLite would replay the old log into it and corrupt it.
    if is_a_backup(path) && beside(path, "-wal").exists() {
        fs::rename(beside(path, "-wal"), beside(path, "-wal.stale"))
            .context("the log of the file that it replaced is in the way")?;
        let _ = fs::remove_file(beside(path, "-shm"));
    }
    options(path).read_only(true).connect().await.map_err(explained)
}

async fn migrated(path: &Path) -> Result<SqlitePool> {
    let options = options(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .statement_cache_capacity(200)
        .pragma("temp_store", "MEMORY")
        // Erased names must not linger in free pages.
        .pragma("secure_delete", "ON");
    let writers = pool(1).connect_lazy_with(options);
    let mut tries = 1;
    while let Err(error) = MIGRATOR.run(&writers).await {
        if tries == MIGRATION_TRIES {
            bail!("{error}. Check that the file and its folder are writable, and that the disk is not full");
        }
        tokio::time::sleep(Duration::from_millis(50) * tries).await;
        tries += 1;
    }
    Ok(writers)
}

pub(super) async fn inspect(connection: &mut SqliteConnection) -> Result<()> {
    let check: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *connection).await.map_err(explained)?;
    if check != "ok" {
        return Err(damaged(&check.replace('\n', " ")));
    }
    applied_migrations(connection).await.map(drop)
}

/// Counts the applied migrations. Fails for another program's database, or a newer version's.
async fn applied_migrations(connection: &mut SqliteConnection) -> Result<usize> {
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(&mut *connection).await.map_err(explained)?;
    let applied: Vec<(i64, Vec<u8>)> = if tables.iter().any(|table| table == "_sqlx_migrations") {
        sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version").fetch_all(connection).await?
    } else {
        Vec::new()
    };
    let known = |(version, checksum): &(i64, Vec<u8>)| {
        MIGRATOR.iter().any(|migration| migration.version == *version && *migration.checksum == **checksum)
    };
    if applied
        .first()
        .map_or(tables.len() > 1 || tables.iter().any(|table| table != "_sqlx_migrations"), |first| !known(first))
    {
        bail!("it belongs to another program, and was left untouched. Set DATABASE_URL to a new file");
    }
    if let Some((version, _)) = applied.iter().find(|migration| !known(migration)) {
        bail!(
            "it was written by a newer version of lewthwaite (format {version}), and was left untouched. \
             Upgrade, or restore a backup made by this version"
        );
    }
    Ok(applied.len())
}

pub(super) fn explained(error: sqlx::Error) -> anyhow::Error {
    const CORRUPT: i32 = 11;
    const NOT_A_DATABASE: i32 = 26;
    match (writer::result_code(&error), error.as_database_error()) {
        (Some(CORRUPT | NOT_A_DATABASE), Some(cause)) => damaged(cause.message()),
        (_, Some(cause)) => anyhow!("{}. Check the permissions of the file and its folder", cause.message()),
        _ => error.into(),
    }
}

fn damaged(detail: &str) -> anyhow::Error {
    anyhow!("it is damaged ({detail}), and was left untouched. Restore a backup, or set DATABASE_URL to a new file")
}
