//! Start-up checks: which bot the database belongs to, and whether it has been restored from a backup.

use anyhow::Result;
use futures_util::FutureExt;
use rand::Rng;

use crate::{
    app::{
        App,
        lifecycle::{daily_post, weekly_post},
        tx::Tx,
    },
    chat::{PLATFORMS, Platform},
    domain::{Timestamp, upkeep::Bot},
    store::{Redraw, RestoreMarker},
};

/// Each run's ids begin at the hundredths of a second since 2026, so that no copy of the database repeats them.
const FIRST_ID_AT: Timestamp = 1_767_225_600;
const IDS_A_SECOND: i64 = 100;
/// The cap on a run's first id, since buttons have room for only twelve digits.
const HIGHEST_FLOOR: i64 = 500_000_000_000;

/// Whether the database may pass to another bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adoption {
    Refused,
    Allowed,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error(
    "the {} token is that of {offered}, but this database belongs to {known}. Put that bot's token back, or set \
     another DATABASE_URL. To hand the database to the new bot on purpose, run once: lewthwaite serve --adopt",
    platform.name()
)]
pub struct AnotherBot {
    pub platform: Platform,
    pub known: Bot,
    pub offered: Bot,
}

impl App {
    /// Must be called first in a run. Returns whether a backup has been restored since the last run.
    pub async fn start_up(&self) -> Result<bool> {
        let marker = self.store.restore_marker();
        let (is_restored, _) = self.transact(PLATFORMS[0], move |tx| start_up(tx, marker).boxed()).await?;
        self.advance_restore_marker().await?;
        Ok(is_restored)
    }

    /// Advances the restore marker, so that any earlier copy of the database can be recognised as older.
    pub async fn advance_restore_marker(&self) -> Result<()> {
        let count = self.store.transact(|db| db.advance_restore_count(0).boxed()).await?;
        // Ignore a failure: without the marker's file, the bot still recognises its own backups.
        let _ = self.store.save_restore_marker(count, self.now()).await;
        Ok(())
    }

    /// Fails with [`AnotherBot`] unless the database is this bot's or may be adopted. Call it before acting as the bot.
    /// Returns whether it has requeued all live posts, as it does for a new bot or a new name.
    pub async fn recognise(&self, platform: Platform, bot: &Bot, adoption: Adoption) -> Result<bool> {
        let bot = bot.clone();
        let recognised = self.transact(platform, move |tx| recognise(tx, platform, bot, adoption).boxed());
        Ok(recognised.await?.0)
    }
}

async fn start_up(tx: &mut Tx<'_>, marker: RestoreMarker) -> Result<bool> {
    let is_restored = tx.db.take_restored(marker.count).await?;
    tx.db.advance_restore_count(marker.count).await?;
    // If the clock is behind the stored ids, skip a random gap, so that a restored copy cannot reuse one.
    let gap = tx.random.random_range(10_000..10_000_000);
    tx.db.skip_ids(((tx.now - FIRST_ID_AT) * IDS_A_SECOND).clamp(0, HIGHEST_FLOOR), gap).await?;
    if is_restored {
        tx.db.skip_ids(0, gap).await?;
        let gap = tx.revision_gap();
        tx.db.mark_restored(gap).await?;
        for platform in PLATFORMS {
            tx.db.stop_clocks(platform, tx.now).await?;
            tx.db.requeue_everything(platform, Redraw::Noticeably, tx.now).await?;
            let last_ran = marker.at.map_or(tx.now, |at| at.min(tx.now));
            daily_post::assume_posted(tx, platform, last_ran).await?;
            weekly_post::reschedule(tx, platform, (0, last_ran), last_ran).await?;
        }
    }
    Ok(is_restored)
}

async fn recognise(tx: &mut Tx<'_>, platform: Platform, offered: Bot, adoption: Adoption) -> Result<bool> {
    let known = tx.db.bot(platform).await?;
    tx.db.save_bot(platform, &offered).await?;
    let Some(known) = known.filter(|known| *known != offered) else { return Ok(false) };
    if known.account != offered.account {
        if adoption == Adoption::Refused {
            return Err(AnotherBot { platform, known, offered }.into());
        }
        tracing::warn!(platform = platform.name(), "the database has passed from {known} to {offered}");
        tx.db.disown_messages(platform).await?;
        tx.db.stop_clocks(platform, tx.now).await?;
    } else if !platform.links_by_name() {
        return Ok(false);
    }
    tx.db.requeue_everything(platform, Redraw::InPlace, tx.now).await.map(|()| true)
}
