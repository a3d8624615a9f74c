//! A file beside the database that says how far it has come, and that putting back an older copy leaves as it is.

use std::{fs, io};

use super::{Store, open::beside};
use crate::domain::Timestamp;

#[derive(Clone, Copy, Debug, Default)]
pub struct Witness {
    pub beats: i64,
    /// When the bot was last running.
    pub at: Timestamp,
}

impl Store {
    /// One that is missing or unreadable has seen nothing.
    pub fn witness(&self) -> Witness {
        let read = || {
            let text = fs::read_to_string(beside(&self.path, ".pulse")).ok()?;
            let (beats, at) = text.trim().split_once(' ')?;
            Some(Witness { beats: beats.parse::<u32>().ok()?.into(), at: at.parse().ok()? })
        };
        read().unwrap_or_default()
    }

    /// By renaming, which needs no right to a file that another user has left.
    pub fn save_witness(&self, Witness { beats, at }: Witness) -> io::Result<()> {
        let partial = beside(&self.path, &format!(".pulse.{}", std::process::id()));
        let saved = fs::write(&partial, format!("{beats} {at}\n"))
            .and_then(|()| fs::rename(&partial, beside(&self.path, ".pulse")));
        saved.inspect_err(|_| drop(fs::remove_file(&partial)))
    }
}
