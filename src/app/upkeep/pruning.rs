use anyhow::Result;
use futures_util::FutureExt;

use crate::{
    app::App,
    chat::Platform,
    domain::{
        DAY, Timestamp,
        competition::Period,
        time::Zone,
        upkeep::{TrustedTime, retention::sudden_losses},
    },
    store::LOST_CHATS_KEPT,
};

const PAST_TABLES_KEPT: i64 = 14 * DAY;

impl App {
    /// Deletes old data. `served` is the seconds of service since the last call, whatever the system's clock says.
    pub async fn prune(&self, platform: Platform, served: i64) -> Result<()> {
        let now = self.now();
        let trusted = self.store.transact(move |db| {
            async move {
                let time =
                    db.trusted_time(platform).await?.map_or(TrustedTime::new(now), |time| time.advanced(served, now));
                db.save_trusted_time(platform, time).await.map(|()| time.at)
            }
            .boxed()
        });
        let now = trusted.await?.min(now);
        self.spare_sudden_losses(platform, now - LOST_CHATS_KEPT).await?;
        let oldest = |period: Period| period.number_at(now - PAST_TABLES_KEPT, &Zone::utc());
        self.store.prune(platform, now, (oldest(Period::Week), oldest(Period::Month))).await?;
        // A backup may have stopped an erasure's flush of the log. If one stops this flush, the next hour's will do.
        let _ = self.store.flush_log().await;
        Ok(())
    }

    async fn spare_sudden_losses(&self, platform: Platform, cut_off: Timestamp) -> Result<()> {
        let mut db = self.store.read().await?;
        let losses = db.losses(platform).await?;
        if losses.first().is_none_or(|&first| first >= cut_off) {
            return Ok(());
        }
        let in_use = db.count_chats_in_use(platform, cut_off, losses.len()).await?;
        drop(db);
        for period in sudden_losses(&losses, in_use, cut_off) {
            tracing::warn!(platform = platform.name(), "most chats were lost together, so they are kept for a year");
            self.store.transact(move |db| db.add_sudden_loss(platform, period).boxed()).await?;
        }
        Ok(())
    }
}
