//! `lewthwaite check`: everything that `serve` needs, tried and explained.

use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use super::{identity, logging, output, settings::Settings};
use crate::{
    chat::Platform,
    domain::bot::Bot,
    platform::{discord, telegram},
    store::Store,
};

/// Lines that say what was found, or `None` for what is not set up.
type Finding = Result<Option<Vec<String>>>;

pub async fn run(settings: Settings) -> Result<ExitCode> {
    let database = database(&settings).await;
    let (telegram, discord) = tokio::join!(telegram(&settings), discord(&settings));
    let findings =
        [("Settings", others(&settings)), ("Database", database), ("Telegram", telegram), ("Discord", discord)];
    let mut problems = Vec::new();
    output::print(|out| {
        for (subject, finding) in findings {
            match finding {
                Ok(Some(lines)) => writeln!(out, "✓ {subject}: {}", lines.join("\n    "))?,
                Ok(None) => writeln!(out, "- {subject}: no token is set")?,
                Err(error) => problems.push(format!("{subject}: {error:#}")),
            }
        }
        Ok(ExitCode::SUCCESS)
    })?;
    problems.extend((!settings.has_token()).then(|| settings.how_to_get_a_token()));
    if !problems.is_empty() {
        bail!("{}", problems.join("\nerror: "));
    }
    Ok(ExitCode::SUCCESS)
}

fn others(settings: &Settings) -> Finding {
    logging::start(settings, "warn")?;
    settings.webhook()?;
    settings.authorities()?;
    let http = settings.http_address()?.map(|address| format!("Health: http://{address}/healthz"));
    let doubts = settings.doubts.iter().map(|doubt| format!("Note: {doubt}"));
    Ok(Some(["read".to_owned()].into_iter().chain(http).chain(doubts).collect()))
}

async fn database(settings: &Settings) -> Finding {
    let path = settings.database()?;
    Store::check(&path).await?;
    Ok(Some(vec![path.display().to_string()]))
}

async fn telegram(settings: &Settings) -> Finding {
    let Some(access) = settings.telegram()? else { return Ok(None) };
    own_bot(
        settings,
        Platform::Telegram,
        telegram::check(&access).await.map_err(|error| advised(error, "TELEGRAM_API_URL"))?,
    )
    .await
}

async fn discord(settings: &Settings) -> Finding {
    let Some(access) = settings.discord()? else { return Ok(None) };
    own_bot(
        settings,
        Platform::Discord,
        discord::check(&access).await.map_err(|error| advised(error, "DISCORD_API_URL"))?,
    )
    .await
}

async fn own_bot(settings: &Settings, platform: Platform, (bot, lines): (Bot, Vec<String>)) -> Finding {
    if let Ok(database) = settings.database() {
        identity::compare(&database, platform, &bot).await?;
    }
    Ok(Some([bot.name].into_iter().chain(lines).collect()))
}

fn advised(error: anyhow::Error, origin_setting: &str) -> anyhow::Error {
    match error.downcast_ref() {
        Some(crate::platform::Trouble::Unreachable(cause)) => {
            anyhow!("it cannot be reached ({cause}). Check the network, and {origin_setting} if it is set")
        }
        _ => error,
    }
}
