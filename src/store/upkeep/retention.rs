//! Stored state that keeps pruning from trusting a jump of the clock, or a sudden loss of most chats.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::{
    chat::Platform,
    domain::{Timestamp, upkeep::TrustedTime},
    store::{
        Db,
        columns::{Fields, only},
    },
};

impl Db {
    pub async fn trusted_time(&mut self, platform: Platform) -> Result<Option<TrustedTime>> {
        self.find(sql!("SELECT * FROM trusted_times WHERE platform = $1", platform), |row| {
            let (doubted_for, read_at) = (row.field("doubted_for")?, row.field("read_at")?);
            Ok(TrustedTime { at: row.field("at")?, lead: row.field("lead")?, doubted_for, read_at })
        })
        .await
    }

    pub async fn save_trusted_time(&mut self, platform: Platform, time: TrustedTime) -> Result<()> {
        let upsert = statement!(
            "INSERT INTO trusted_times (platform, at, lead, doubted_for, read_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (platform) DO UPDATE SET at = $2, lead = $3, doubted_for = $4, read_at = $5"
        );
        self.run(sql!(upsert, platform, time.at, time.lead, time.doubted_for, time.read_at)).await.map(drop)
    }

    /// When each space, or the first of its rooms, was lost, in order. Recorded sudden losses are left out.
    pub async fn losses(&mut self, platform: Platform) -> Result<Vec<Timestamp>> {
        let select = statement!(
            "SELECT min(gone_at) AS at FROM (SELECT id, gone_at FROM spaces WHERE platform = $1 AND gone_at IS NOT NULL
                 UNION ALL SELECT space_id, gone_at FROM rooms WHERE platform = $1 AND gone_at IS NOT NULL) AS lost
             WHERE NOT EXISTS (SELECT 1 FROM sudden_losses WHERE platform = $1 AND gone_at BETWEEN since AND until)
             GROUP BY id ORDER BY at"
        );
        self.all(sql!(select, platform), only).await
    }

    /// Counts, up to `most`, the chats that take messages and have a daily post or a game begun after `since`.
    /// Idle chats are left out, since the bot would not have noticed losing them.
    pub async fn count_chats_in_use(&mut self, platform: Platform, since: Timestamp, most: usize) -> Result<usize> {
        let select = statement!(
            "SELECT count(*) FROM (SELECT DISTINCT s.id FROM rooms r JOIN spaces s ON s.id = r.space_id
                 WHERE r.platform = $1 AND r.kind IN ('group', 'private') AND r.refusals = 0
                     AND coalesce(r.gone_at, s.gone_at) IS NULL AND (r.daily_time IS NOT NULL
                         OR EXISTS (SELECT 1 FROM games WHERE room_id = r.id AND started_at >= $2)) LIMIT $3) AS used"
        );
        self.one(sql!(select, platform, since, most), only).await
    }

    pub async fn add_sudden_loss(&mut self, platform: Platform, period: RangeInclusive<Timestamp>) -> Result<()> {
        let insert = statement!("INSERT INTO sudden_losses (platform, since, until) VALUES ($1, $2, $3)");
        self.run(sql!(insert, platform, *period.start(), *period.end())).await.map(drop)
    }
}
