//! The release binary against loopback platforms. Presses leave on a fixed beat, whether or not the last was answered.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::{interval, sleep};

use crate::{
    common::{Crowd, Timings},
    support::{
        discord::Discord,
        process::Bot,
        telegram::Telegram,
        wire::{Wire, until},
    },
};

/// Games with these numbers and below are kept for the troubled chats.
pub const RESERVED: usize = 32;

pub struct Rig {
    pub telegram: Arc<Telegram>,
    pub discord: Arc<Discord>,
    pub bot: Bot,
    pub http: String,
    pub crowd: Crowd,
    random: ChaCha8Rng,
}

pub struct Press {
    platform: usize,
    id: String,
    board: String,
    at: Instant,
}

impl Rig {
    pub async fn with_games(games: usize) -> Self {
        Self::of_binary(None, games).await
    }

    /// With `None`, this build's own binary.
    pub async fn of_binary(binary: Option<PathBuf>, games: usize) -> Self {
        let mut rig = Self::seeded(binary, games).await;
        rig.bot.start_for(&[rig.telegram.wire(), rig.discord.wire()]).await;
        sleep(Duration::from_secs(2)).await;
        rig
    }

    pub async fn stopped(games: usize) -> Self {
        Self::seeded(None, games).await
    }

    async fn seeded(binary: Option<PathBuf>, games: usize) -> Self {
        let (telegram, discord) = (Telegram::start().await, Discord::start().await);
        let wires = [telegram.wire(), discord.wire()];
        wires.iter().for_each(|wire| wire.record().is_lenient = true);
        let mut bot = Bot::new(&wires);
        if let Some(binary) = binary {
            // It makes its own database, since it may not read this version's.
            bot.binary = binary;
            assert!(bot.run(&["check"], "").await.is_success);
        }
        let http = bot.with_http();
        let crowd = Crowd::seed(&bot.database(), games, jiff::Timestamp::now().as_second()).await;
        crowd.add_servers(&discord);
        Self { telegram, discord, bot, http, crowd, random: ChaCha8Rng::seed_from_u64(1) }
    }

    pub fn wire(&self, platform: usize) -> &dyn Wire {
        [self.telegram.wire(), self.discord.wire()][platform]
    }

    pub fn press_in(&mut self, game: usize) -> Press {
        let (step, platform, at) = (self.crowd.advance(game), 1 - game % 2, Instant::now());
        let id = self.wire(platform).send_press(step.who, &step.board, &step.action.encode());
        Press { platform, id, board: step.board.id, at }
    }

    /// `platform` says where each press goes, by its number.
    pub async fn presses(&mut self, rate: u32, seconds: u32, platform: impl Fn(u32) -> usize) -> Vec<Press> {
        let (mut beat, mut presses) = (interval(Duration::from_secs(1) / rate), Vec::new());
        let pairs = self.crowd.plies.len() / 2;
        let first = self.random.random_range(0..pairs);
        for number in 0..rate * seconds {
            beat.tick().await;
            // A stride that is prime reaches games all over the database, and none twice in a round.
            let pair = RESERVED / 2 + (first + number as usize * 7919) % (pairs - RESERVED / 2);
            presses.push(self.press_in(2 * pair + 1 + platform(number)));
        }
        presses
    }

    pub async fn time_answers(&self, presses: Vec<Press>, timings: &mut Timings) {
        for press in presses {
            let (at, _) = until("an answer", || self.wire(press.platform).record().answers.remove(&press.id)).await;
            timings.add(at - press.at);
        }
    }

    pub async fn time_boards(&self, presses: Vec<Press>, timings: &mut Timings) {
        for press in presses {
            let changed = || {
                self.wire(press.platform).record().messages.get(&press.board)?.changed_at.filter(|&at| at > press.at)
            };
            timings.add(until("a board", changed).await - press.at);
        }
    }
}

pub fn figures(timings: &mut Timings) -> [f64; 2] {
    [50, 99].map(|percent| timings.percentile(percent))
}

pub fn print_ratios(name: &str, timings: &mut Timings, against: &mut Timings, of: &str) {
    let ([median, tail], [base_median, base_tail]) = (figures(timings), figures(against));
    println!(
        "  {name:<34} {median:>5.2} {tail:>6.2} ms   {:.2} and {:.2} times {of}",
        median / base_median,
        tail / base_tail
    );
}
