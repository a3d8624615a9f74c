use std::process::ExitCode;

use anyhow::Result;

use crate::{
    cli::{output, settings::Settings},
    store::{self, Counts},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub async fn run(settings: Settings, args: Args) -> Result<ExitCode> {
    let mut db = store::read_without_changing(&settings.existing_database()?).await?;
    let usage = db.usage(jiff::Timestamp::now().as_second()).await?;
    output::print(|out| {
        if args.json {
            return Ok(output::json_line(out, &usage).map(|()| ExitCode::SUCCESS)?);
        }
        writeln!(out, "{:14} {:>10} {:>10} {:>10}", "", "24 hours", "7 days", "All")?;
        for (name, Counts { day, week, all }) in [
            ("Active people", usage.people),
            ("Active chats", usage.chats),
            ("Games ended", usage.games),
            ("Puzzles solved", usage.puzzles_solved),
        ] {
            writeln!(out, "{name:14} {day:>10} {week:>10} {all:>10}")?;
        }
        Ok(ExitCode::SUCCESS)
    })
}
