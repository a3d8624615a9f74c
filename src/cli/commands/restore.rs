use std::{path::Path, process::ExitCode};

use anyhow::Result;

use crate::{
    cli::{instance, output, settings::Settings},
    store,
};

pub async fn run(settings: Settings, backup: &Path) -> Result<ExitCode> {
    let database = settings.database()?;
    let _locks = instance::claim_all(&database)?;
    let label = format!("replaced-{}", jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S"));
    let kept = store::restore(backup, &database, &label).await?;
    output::print(|out| {
        writeln!(out, "Restored {} from {}", database.display(), backup.display())?;
        if let Some(kept) = kept {
            writeln!(out, "The file that it replaced is kept as {}", kept.display())?;
        }
        writeln!(out, "When the bot starts, it tells the players of live games, and their clocks begin afresh.")?;
        Ok(ExitCode::SUCCESS)
    })
}
