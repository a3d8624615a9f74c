use std::process::ExitCode;

use anyhow::{Result, bail};
use futures_util::FutureExt;

use crate::{
    chat::Platform,
    cli::{output, settings::Settings},
    domain::people::Profile,
    store::Store,
    view::{Language, Style, Text},
};

const MOST_LISTED: usize = 50;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An id, such as 123456 or telegram:123456, or a name as the open table shows it
    #[arg(required = true)]
    who: Vec<String>,
}

pub async fn run(settings: Settings, args: Args, is_ban: bool) -> Result<ExitCode> {
    let store = Store::open(&settings.existing_database()?).await?;
    let done = change(&store, args.who.join(" ").trim(), is_ban).await;
    store.close().await;
    let report = done?;
    output::print(|out| Ok(writeln!(out, "{report}").map(|()| ExitCode::SUCCESS)?))
}

async fn change(store: &Store, who: &str, is_ban: bool) -> Result<String> {
    let mut found = store.read().await?.people_called(who).await?;
    if !is_ban && found.iter().any(|(_, profile)| profile.is_banned) {
        found.retain(|(_, profile)| profile.is_banned);
    }
    let only = match &found[..] {
        [] => bail!("nobody has the id or the name {who:?}. Give the whole name, or a platform's numeric id"),
        [only] => only,
        several => {
            let listed: Vec<_> = several.iter().take(MOST_LISTED).map(describe).collect();
            bail!("{} people are called {who:?}. Give one of these ids:\n  {}", several.len(), listed.join("\n  "))
        }
    };
    let (id, now) = (only.1.person.id, jiff::Timestamp::now().as_second());
    store.transact(move |db| db.set_banned(id, is_ban, now).boxed()).await?;
    let outcome = match (is_ban, only.1.is_banned) {
        (true, false) => "Banned from seeks and the open table",
        (true, true) => "Banned already",
        (false, true) => "No longer banned",
        (false, false) => "Not banned, so nothing was changed",
    };
    Ok(format!("{outcome}: {}", describe(only)))
}

fn describe((platform, profile): &(Platform, Profile)) -> String {
    let safe = |name: &str| Style::plain(Language::default()).words(&Text::quoted(name));
    let account = profile.person.account.as_ref().map(|account| safe(account.as_str())).unwrap_or_default();
    let alias = if profile.hides_name { format!(", shown as {}", profile.alias) } else { String::new() };
    format!("{}:{account} ({}{alias})", platform.name(), safe(&profile.person.name))
}
