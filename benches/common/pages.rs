//! The release binary with games whose players have the live board open, over real sockets.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::Crowd;
use crate::support::{discord::Discord, process::Bot, socket::Socket, telegram::Telegram, world::rows};

pub struct Hall {
    pub telegram: Arc<Telegram>,
    pub discord: Arc<Discord>,
    pub bot: Bot,
    pub address: String,
    pub crowd: Crowd,
}

impl Hall {
    /// `changes` is SQL to run on the seeded games. Each person's tab has their id as its secret.
    pub async fn with_games(games: usize, changes: &str) -> Self {
        rlimit::increase_nofile_limit(8192).unwrap();
        let (telegram, discord) = (Telegram::start().await, Discord::start().await);
        let wires = [telegram.wire(), discord.wire()];
        wires.iter().for_each(|wire| wire.record().is_lenient = true);
        let (mut bot, now) = (Bot::new(&wires), jiff::Timestamp::now().as_second());
        let (address, crowd) = (bot.with_free_port("WEB_ADDR"), Crowd::seed(&bot.database(), games, now).await);
        crowd.add_servers(&discord);
        let pass = |person: usize| {
            let (digest, game) = (hex::encode(Sha256::digest(person.to_string())), person / 2);
            format!("('{digest}', 0, {person}, {game}, 'game_{game}', {})", now + 86_400)
        };
        let passes = (2..2 * games + 2).map(pass).collect::<Vec<_>>().join(",");
        let insert = "INSERT INTO passes (digest, is_link, person_id, room_id, scene, expires_at) VALUES";
        rows(&bot.database(), &format!("{insert} {passes}; {changes}")).await;
        bot.start_for(&wires).await;
        Self { telegram, discord, bot, address, crowd }
    }

    /// White's page and Black's, each with its first screen read.
    pub async fn pages_of(&self, game: usize) -> [Socket; 2] {
        let open = async |person: usize| {
            let mut page = Socket::with_key(&self.address, &person.to_string()).await;
            page.until(|message| message["type"] == "screen").await;
            page
        };
        [open(2 * game).await, open(2 * game + 1).await]
    }
}
