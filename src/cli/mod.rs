//! Arguments, settings and start-up: the one place that wires the rest together.

mod commands;
mod http;
mod identity;
mod instance;
mod logging;
mod monitor;
mod output;
mod saved_text;
mod settings;
mod signals;

use std::{io, io::Write, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Parser, Subcommand};

use self::{
    commands::{analyze, ban, check, play, puzzle, restore, serve, solve, stats},
    settings::Settings,
};
use crate::app::Adoption;

const AFTER_HELP: &str = "\
With no command, it serves if a token is set, and otherwise plays in the terminal.

Settings come from the environment, then from .env in the current folder:
  TELEGRAM_TOKEN, DISCORD_TOKEN      Either alone is enough
  DATABASE_URL                       [default: sqlite://lewthwaite.db]
  HTTP_ADDR                          Where to serve /healthz, /metrics and the webhook
  WEB_ADDR, WEB_URL                  Where to serve the live board, and where people reach it
  TELEGRAM_WEBHOOK_URL, TELEGRAM_WEBHOOK_SECRET
  TELEGRAM_API_URL, DISCORD_API_URL
  HTTPS_PROXY, ALL_PROXY, NO_PROXY   An HTTP or SOCKS5 proxy
  SSL_CERT_FILE                      Your own certificate authorities
  RUST_LOG, LOG_FORMAT";

/// Lewthwaite's Game for Telegram, Discord and the terminal
#[derive(Debug, Parser)]
#[command(version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run the bot
    Serve {
        /// Hand the database to these tokens' bots, though it belongs to others
        #[arg(long)]
        adopt: bool,
    },
    /// Play in the terminal, as a group chat of your own
    Play {
        /// Also serve the live board on this machine, and print a link to it
        #[arg(long)]
        web: bool,
    },
    /// Solve the whole game from nothing
    Solve(solve::Args),
    /// Give the value of a position and of each move in it
    Analyze(analyze::Args),
    /// Print daily puzzles with their solutions
    Puzzle(puzzle::Args),
    /// Try the settings, the database and each token, and print the links that add the bot
    Check(check::Args),
    /// Show how much the bot is used, even while it runs
    Stats(stats::Args),
    /// Copy the database, even while the bot runs
    Backup {
        /// The file to write, which must not exist
        path: PathBuf,
    },
    /// Check a backup and put it in place, with the bot stopped. The file that it replaces is kept
    Restore {
        /// The backup, which is left as it is
        path: PathBuf,
    },
    /// Keep someone out of seeks and the open table, even while the bot runs
    Ban(ban::Args),
    /// Let them back in
    Unban(ban::Args),
}

/// Runs the `lewthwaite` program on this process's arguments and environment.
pub fn run() -> ExitCode {
    dispatch(Arguments::parse().command).unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::FAILURE
    })
}

fn dispatch(command: Option<Command>) -> Result<ExitCode> {
    match command {
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Analyze(args)) => analyze::run(args),
        Some(Command::Puzzle(args)) => puzzle::run(args),
        Some(Command::Serve { adopt }) => with_settings(async |settings| {
            serve::run(settings, if adopt { Adoption::Allowed } else { Adoption::Refused }).await
        }),
        Some(Command::Restore { path }) => with_settings(async |settings| restore::run(settings, &path).await),
        Some(Command::Play { web }) => with_settings(async |settings| play::run(settings, web).await),
        Some(Command::Check(args)) => with_settings(async |settings| check::run(settings, args).await),
        Some(Command::Stats(args)) => with_settings(async |settings| stats::run(settings, args).await),
        Some(Command::Ban(args)) => with_settings(async |settings| ban::run(settings, args, true).await),
        Some(Command::Unban(args)) => with_settings(async |settings| ban::run(settings, args, false).await),
        Some(Command::Backup { path }) => with_settings(async |settings: Settings| {
            crate::store::back_up(&settings.database()?, &path).await?;
            output::print(|out| Ok(writeln!(out, "Backed up to {}", path.display()).map(|()| ExitCode::SUCCESS)?))
        }),
        None => with_settings(async |settings: Settings| {
            if settings.has_token() {
                return serve::run(settings, Adoption::Refused).await;
            }
            let _ = writeln!(io::stdout(), "{}\nUntil then, play here.\n", settings.how_to_get_a_token());
            play::run(settings, false).await
        }),
    }
}

fn with_settings(command: impl AsyncFnOnce(Settings) -> Result<ExitCode>) -> Result<ExitCode> {
    let settings = Settings::load()?;
    let runtime = tokio::runtime::Runtime::new()?;
    let exit = runtime.block_on(command(settings));
    // Nothing that is still running matters, and a name look-up can block for long.
    runtime.shutdown_background();
    exit
}
