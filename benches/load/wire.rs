//! The release binary against loopback platforms. Presses leave on a fixed beat, whether or not the last was answered.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::{interval, sleep};

use crate::{
    common::{BareCommits, Crowd, Timings},
    support::{
        discord::Discord,
        process::Bot,
        telegram::{TOKEN, Telegram},
        wire::{Wire, until},
    },
};

const PLATFORMS: [&str; 2] = ["Telegram", "Discord"];
const PRESSES_A_SECOND: u32 = 200;
const ROUNDS: usize = 8;
const ROUND_SECONDS: u32 = 3;
const SOAK_MINUTES: usize = 6;
/// Games with these numbers and below are kept for the troubled chats.
const RESERVED: usize = 4;

struct Rig {
    telegram: Arc<Telegram>,
    discord: Arc<Discord>,
    bot: Bot,
    crowd: Crowd,
    random: ChaCha8Rng,
}

struct Press {
    platform: usize,
    id: String,
    board: String,
    at: Instant,
}

impl Rig {
    async fn with_games(games: usize) -> Self {
        let (telegram, discord) = (Telegram::start().await, Discord::start().await);
        let wires = [telegram.wire(), discord.wire()];
        wires.iter().for_each(|wire| wire.record().is_lenient = true);
        let mut bot = Bot::new(&wires);
        bot.with_http();
        let crowd = Crowd::seed(&bot.database(), games, jiff::Timestamp::now().as_second()).await;
        bot.start_for(&wires).await;
        sleep(Duration::from_secs(2)).await;
        Self { telegram, discord, bot, crowd, random: ChaCha8Rng::seed_from_u64(1) }
    }

    fn wire(&self, platform: usize) -> &dyn Wire {
        [self.telegram.wire(), self.discord.wire()][platform]
    }

    fn press_in(&mut self, game: usize) -> Press {
        let (step, platform, at) = (self.crowd.advance(game), 1 - game % 2, Instant::now());
        let id = self.wire(platform).send_press(step.who, &step.board, &step.action.encode());
        Press { platform, id, board: step.board.id, at }
    }

    /// `platform` says where each press goes, by its number.
    async fn presses(&mut self, rate: u32, seconds: u32, platform: impl Fn(u32) -> usize) -> Vec<Press> {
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

    async fn time_answers(&self, presses: Vec<Press>, timings: &mut Timings) {
        for press in presses {
            let (at, _) = until("an answer", || self.wire(press.platform).record().answers.remove(&press.id)).await;
            timings.add(at - press.at);
        }
    }

    async fn time_boards(&self, presses: Vec<Press>, timings: &mut Timings) {
        for press in presses {
            let changed = || {
                self.wire(press.platform).record().messages.get(&press.board)?.changed_at.filter(|&at| at > press.at)
            };
            timings.add(until("a board", changed).await - press.at);
        }
    }
}

fn figures(timings: &mut Timings) -> [f64; 2] {
    [50, 99].map(|percent| timings.percentile(percent))
}

fn print_ratios(name: &str, timings: &mut Timings, against: &mut Timings, of: &str) {
    let ([median, tail], [base_median, base_tail]) = (figures(timings), figures(against));
    println!(
        "  {name:<34} {median:>5.2} {tail:>6.2} ms   {:.2} and {:.2} times {of}",
        median / base_median,
        tail / base_tail
    );
}

pub async fn latency() {
    println!("From a press to its answer at {PRESSES_A_SECOND} a second: median, 99th percentile");
    let mut rigs = [Rig::with_games(10_000).await, Rig::with_games(100_000).await];
    let mut commits = BareCommits::beside(&rigs[0].bot.database()).await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let url = format!("http://{}/bot{TOKEN}/getMe", rigs[0].telegram.address);
    let (mut bare, mut timings) = <(Timings, [[Timings; 2]; 2])>::default();
    for _ in 0..ROUNDS {
        let mut beat = interval(Duration::from_secs(1) / PRESSES_A_SECOND);
        for _ in 0..PRESSES_A_SECOND * ROUND_SECONDS {
            beat.tick().await;
            let request_and_commit = async {
                client.post(&url).send().await.unwrap().bytes().await.unwrap();
                commits.commit().await;
            };
            bare.time(request_and_commit).await;
        }
        for (platform, by_size) in timings.iter_mut().enumerate() {
            for (rig, timings) in rigs.iter_mut().zip(by_size) {
                let presses = rig.presses(PRESSES_A_SECOND, ROUND_SECONDS, |_| platform).await;
                rig.time_answers(presses, timings).await;
            }
        }
    }
    let [median, tail] = figures(&mut bare);
    println!("  {:<34} {median:>5.2} {tail:>6.2} ms", "A bare request and a bare commit");
    for (name, [few, many]) in PLATFORMS.into_iter().zip(&mut timings) {
        print_ratios(&format!("{name}, 10,000 live games"), few, &mut bare, "the bare ones");
        print_ratios(&format!("{name}, 100,000 live games"), many, few, "10,000");
    }
    for rig in &rigs {
        rig.crowd.assert_stored(&rig.bot.database()).await;
    }
}

pub async fn neighbours() {
    println!("From a press to its new board, at 20 a second: median, 99th percentile");
    let mut rigs = [Rig::with_games(10_000).await, Rig::with_games(10_000).await];
    for (platform, [hanging, limited]) in [[-1, -3], [2, 4]].into_iter().enumerate() {
        let mut record = rigs[1].wire(platform).record();
        record.hanging_chats.insert(hanging);
        record.limited_chats.insert(limited);
    }
    let mut timings = <[[Timings; 2]; 2]>::default();
    for _ in 0..ROUNDS {
        for (platform, by_rig) in timings.iter_mut().enumerate() {
            for (rig, timings) in rigs.iter_mut().zip(by_rig) {
                for game in [1, 3] {
                    rig.press_in(game + platform);
                }
                let presses = rig.presses(20, ROUND_SECONDS, |_| platform).await;
                rig.time_boards(presses, timings).await;
            }
        }
    }
    for (name, [calm, troubled]) in PLATFORMS.into_iter().zip(&mut timings) {
        let [median, tail] = figures(calm);
        println!("  {:<34} {median:>5.2} {tail:>6.2} ms", format!("{name}, every chat well"));
        print_ratios("one hanging and one rate-limited", troubled, calm, "that");
    }
}

pub async fn memory() {
    let idle = Rig::with_games(RESERVED).await;
    let Some(resident) = idle.bot.megabytes("VmRSS") else { return println!("Memory is measured on Linux only") };
    println!("Resident while idle, on both platforms: {resident:.0} MB");
    drop(idle);

    let mut rig = Rig::with_games(100_000).await;
    for rules in ["classic", "convoy", "sandwich"] {
        rig.discord.command(2, 4, "analyze", &[("rules", rules)]);
        rig.wire(1).find(2, &format!("Analysis · {rules}")).await;
    }
    print!("With three tables and 100,000 live games, after each minute at {PRESSES_A_SECOND} presses a second:");
    for _ in 0..SOAK_MINUTES {
        // Telegram takes 30 boards a second at most, so more presses than that would only measure its backlog.
        let presses = rig.presses(PRESSES_A_SECOND, 60, |number| usize::from(number % 8 != 0)).await;
        rig.time_answers(presses, &mut Timings::default()).await;
        print!(" {:.1}", rig.bot.megabytes("VmRSS").unwrap());
    }
    println!(" MB; peak {:.0} MB", rig.bot.megabytes("VmHWM").unwrap());
    rig.crowd.assert_stored(&rig.bot.database()).await;
    println!("The database is {:.0} MB", std::fs::metadata(rig.bot.database()).unwrap().len() as f64 / 1e6);
}
