//! Refusing another bot's token before the database is opened for writing or migrated.

use std::{path::Path, time::Duration};

use anyhow::Result;

use crate::{app::AnotherBot, chat::Platform, domain::upkeep::Bot, store::known_bots};

/// How long start-up waits for a platform to name the bot. A slower one is checked when it answers, before serving.
const PATIENCE: Duration = Duration::from_secs(3);

pub async fn compare(database: &Path, platform: Platform, offered: &Bot) -> Result<()> {
    match known_bot(database, platform).await.filter(|known| known.account != offered.account) {
        Some(known) => Err(AnotherBot { platform, known, offered: offered.clone() }.into()),
        None => Ok(()),
    }
}

/// Fails if the token is another bot's. `identify` asks the platform, and is `None` if there is no token.
pub async fn ask_and_compare(
    database: &Path,
    platform: Platform,
    identify: Option<impl Future<Output = Result<Bot>>>,
) -> Result<()> {
    if let Some(identify) = identify
        && known_bot(database, platform).await.is_some()
        && let Ok(Ok(offered)) = tokio::time::timeout(PATIENCE, identify).await
    {
        compare(database, platform, &offered).await?;
    }
    Ok(())
}

async fn known_bot(database: &Path, platform: Platform) -> Option<Bot> {
    known_bots(database).await.into_iter().find_map(|(on, bot)| (on == platform.name()).then_some(bot))
}
