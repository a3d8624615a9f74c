//! `lewthwaite check`: everything that `serve` needs, tried and explained.

use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use super::rehearsal;
use crate::{
    chat::Platform,
    cli::{identity, instance, logging, output, settings::Settings},
    domain::upkeep::Bot,
    platform::{Trouble, discord, telegram, web, web::Reach},
    store::Store,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Rehearse there: post, edit and delete one of each kind of message
    #[arg(long, value_name = "telegram:ID|discord:ID", allow_hyphen_values = true)]
    chat: Option<rehearsal::Chat>,
    /// Leave the rehearsal's messages in the chat
    #[arg(long, requires = "chat")]
    keep: bool,
}

/// Lines that say what was found, or `None` for what is not set up.
type Finding = Result<Option<Vec<String>>>;

pub async fn run(settings: Settings, args: Args) -> Result<ExitCode> {
    let mut findings = vec![("Settings", others(&settings))];
    let Some(chat) = args.chat else {
        findings.push(("Database", database(&settings).await));
        let (telegram, discord) = tokio::join!(telegram(&settings), discord(&settings));
        findings.extend([("Telegram", telegram), ("Discord", discord)]);
        findings.extend(live_board(&settings).await.transpose().map(|found| ("Live board", found.map(Some))));
        return report(&settings, findings).map(|()| ExitCode::SUCCESS);
    };
    // A rehearsal leaves the database and the other platform alone.
    findings.push(match chat.platform() {
        Platform::Telegram => ("Telegram", telegram(&settings).await),
        _ => ("Discord", discord(&settings).await),
    });
    report(&settings, findings)?;
    rehearsal::run(&settings, chat, args.keep).await.map(|()| ExitCode::SUCCESS)
}

/// Prints the checks that passed, and returns the others as one error.
fn report(settings: &Settings, findings: Vec<(&str, Finding)>) -> Result<()> {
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
        bail!("{}", settings.without_secrets(problems.join("\nerror: ")));
    }
    Ok(())
}

fn others(settings: &Settings) -> Finding {
    logging::start(settings, "warn")?;
    settings.webhook()?;
    settings.allows_ephemerals()?;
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

/// Fetches `WEB_URL`. That nothing answers there is a fault only while the bot is serving.
async fn live_board(settings: &Settings) -> Finding {
    let Some(site) = settings.live_board()? else { return Ok(None) };
    let url = site.url_at(site.address)?;
    let is_serving = settings.database().is_ok_and(|database| {
        [Platform::Telegram, Platform::Discord].into_iter().any(|platform| instance::is_claimed(&database, platform))
    });
    let advice = format!("Point its proxy at {}, which WEB_ADDR names", site.address);
    let mut lines = vec![match web::reach(&url, &site.fingerprint, &settings.network()).await? {
        Reach::ThisBot => format!("{url} is this bot"),
        Reach::AnotherBot => bail!("WEB_URL, {url}, is another bot's live board. {advice}"),
        Reach::SomethingElse(status) => {
            bail!("WEB_URL, {url}, is not this bot: something else answers, with status {status}. {advice}")
        }
        Reach::Nothing(cause) if is_serving => bail!("WEB_URL, {url}, cannot be reached ({cause}). {advice}"),
        Reach::Nothing(cause) => {
            format!("{url} cannot be reached ({cause}), and the bot is not running. Start it, and check again")
        }
    }];
    if let Ok(Some(access)) = settings.telegram() {
        lines.extend(match telegram::has_main_mini_app(&access).await {
            _ if !site.suits_mini_apps => Some("Telegram has no Live board button, since it takes only an https:// WEB_URL.".to_owned()),
            Ok(true) => Some("BotFather has a main Mini App, which groups open. Its URL must be this one.".to_owned()),
            Ok(false) => Some(
                "BotFather has no main Mini App, so groups go by way of the private chat. To set one, give this URL to \
                 @BotFather: Bot Settings, Configure Mini App."
                    .to_owned(),
            ),
            // The line for Telegram says why it cannot be asked.
            Err(_) => None,
        });
    }
    Ok(Some(lines))
}

async fn telegram(settings: &Settings) -> Finding {
    let Some(access) = settings.telegram()? else { return Ok(None) };
    let is_serving = settings.database().is_ok_and(|database| instance::is_claimed(&database, Platform::Telegram));
    let webhook = settings.webhook().unwrap_or_default();
    let (identify, check) = (telegram::identify(&access), telegram::check(&access, webhook.as_ref(), is_serving));
    own_bot(settings, Platform::Telegram, identify, check).await.map_err(|error| advised(error, "TELEGRAM_API_URL"))
}

async fn discord(settings: &Settings) -> Finding {
    let Some(access) = settings.discord()? else { return Ok(None) };
    let (identify, check) = (discord::identify(&access), discord::check(&access));
    own_bot(settings, Platform::Discord, identify, check).await.map_err(|error| advised(error, "DISCORD_API_URL"))
}

/// Runs `check` only for the database's own bot, so that a wrong token cannot overwrite another bot's commands.
async fn own_bot(
    settings: &Settings,
    platform: Platform,
    identify: impl Future<Output = Result<Bot>>,
    check: impl Future<Output = Result<Vec<String>>>,
) -> Finding {
    let bot = identify.await?;
    if let Ok(database) = settings.database() {
        identity::compare(&database, platform, &bot).await?;
    }
    Ok(Some([bot.name].into_iter().chain(check.await?).collect()))
}

fn advised(error: anyhow::Error, origin_setting: &str) -> anyhow::Error {
    match error.downcast_ref() {
        Some(Trouble::Unreachable(cause)) => {
            anyhow!("it cannot be reached ({cause}). Check the network, and {origin_setting} if it is set")
        }
        _ => error,
    }
}
