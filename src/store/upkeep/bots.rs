//! Which bot account the database belongs to on each platform.

use anyhow::Result;

use crate::{
    chat::Platform,
    domain::{
        Timestamp,
        games::{AWAY_AFTER, UNDELIVERED_LIMIT},
        upkeep::Bot,
    },
    store::{Db, columns::Fields},
};

impl Db {
    pub async fn bot(&mut self, platform: Platform) -> Result<Option<Bot>> {
        let select = sql!("SELECT account, name FROM bots WHERE platform = $1", platform);
        self.find(select, |row| Ok(Bot { account: row.field("account")?, name: row.field("name")? })).await
    }

    pub async fn save_bot(&mut self, platform: Platform, bot: &Bot) -> Result<()> {
        let upsert = statement!(
            "INSERT INTO bots (platform, account, name) VALUES ($1, $2, $3)
             ON CONFLICT (platform) DO UPDATE SET account = $2, name = $3"
        );
        self.run(sql!(upsert, platform, bot.account, bot.name)).await.map(drop)
    }

    /// Forgets a platform's messages and held updates, since a bot can neither edit nor answer another bot's.
    pub async fn disown_messages(&mut self, platform: Platform) -> Result<()> {
        self.run(sql!("UPDATE posts SET message = NULL, tapped = 0 WHERE platform = $1", platform)).await?;
        self.run(sql!("DELETE FROM held_updates WHERE $1 = 'telegram'", platform)).await.map(drop)
    }

    /// Stops every clock on the platform. Each starts afresh once its player has a board and has been warned.
    pub async fn stop_clocks(&mut self, platform: Platform, now: Timestamp) -> Result<()> {
        let update = statement!(concat!(
            "UPDATE games SET wake_at = $2, flag_at = NULL, white_grace = 1, black_grace = 1, ",
            need_warnings!("$3"),
            " WHERE platform = $1 AND ended_at IS NULL AND clock IS NOT NULL"
        ));
        self.run(sql!(update, platform, now + UNDELIVERED_LIMIT, now - AWAY_AFTER)).await.map(drop)
    }
}
