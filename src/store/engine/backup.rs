use std::{fs, io, path::Path};

use anyhow::{Context, Result, bail};
use sqlx::Connection;

use super::open::{inspect, read_only};

/// Writes a consistent copy of a database that may be in use. It never overwrites a file, and never leaves half
/// a copy under the name asked for.
pub async fn back_up(source: &Path, target: &Path) -> Result<()> {
    if !source.exists() {
        bail!("there is no database at {}. Set DATABASE_URL, or run this in the bot's folder", source.display());
    }
    if target.symlink_metadata().is_ok() {
        bail!("{} already exists, and a backup never overwrites. Choose a new file name", target.display());
    }
    let mut partial = std::path::absolute(target)?.into_os_string();
    partial.push(format!(".{}.partial", std::process::id()));
    let partial = Path::new(&partial);
    fs::File::create_new(partial).with_context(|| format!("cannot write {}", target.display()))?;

    let written = copy(source, partial).await.and_then(|()| Ok(rename_without_replacing(partial, target)?));
    let _ = fs::remove_file(partial);
    written.with_context(|| format!("cannot back up {} to {}", source.display(), target.display()))
}

async fn copy(source: &Path, partial: &Path) -> Result<()> {
    fs::set_permissions(partial, fs::metadata(source)?.permissions())?;
    let mut connection = read_only(source).await?;
    inspect(&mut connection).await?;
    let name = partial.to_str().context("the path is not valid UTF-8")?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(&mut connection).await?;
    connection.close().await?;
    Ok(fs::OpenOptions::new().write(true).open(partial)?.sync_all()?)
}

/// Uses a hard link, which fails if `to` exists. On a file system without links, it reserves the name and renames.
fn rename_without_replacing(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to).or_else(|_| {
        fs::File::create_new(to)?;
        fs::rename(from, to)
    })
}
