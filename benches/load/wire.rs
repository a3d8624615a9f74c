//! Latency and memory, through the release binary and both real clients.

use std::time::Duration;

use lewthwaite::{internals::view::Language, rules::RuleSet};
use tokio::time::interval;

use crate::{
    common::{BareCommits, Timings},
    rig::{RESERVED, Rig, figures, print_ratios},
    support::{telegram::TOKEN, wire::Wire},
};

const PLATFORMS: [&str; 2] = ["Telegram", "Discord"];
const PRESSES_A_SECOND: u32 = 200;
const ROUNDS: usize = 8;
const ROUND_SECONDS: u32 = 3;
const SOAK_MINUTES: usize = 3;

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

/// `BINARIES` holds two paths with a space between them, such as a release's binary and the next.
pub async fn compare(binaries: &str) {
    println!("From a press to its answer at {PRESSES_A_SECOND} a second: median, 99th percentile");
    let (first, second) = binaries.split_once(' ').expect("two paths");
    let mut rigs =
        [Rig::of_binary(Some(first.into()), 10_000).await, Rig::of_binary(Some(second.into()), 10_000).await];
    let mut timings = <[[Timings; 2]; 2]>::default();
    for _ in 0..ROUNDS {
        for (platform, by_binary) in timings.iter_mut().enumerate() {
            for (rig, timings) in rigs.iter_mut().zip(by_binary) {
                let presses = rig.presses(PRESSES_A_SECOND, ROUND_SECONDS, |_| platform).await;
                rig.time_answers(presses, timings).await;
            }
        }
    }
    for (name, [first, second]) in PLATFORMS.into_iter().zip(&mut timings) {
        print_ratios(&format!("{name}, the second binary"), second, first, "the first");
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
    // By then every language has been read, for the menus and for a typed word.
    idle.wire(0).called("setmycommands", Language::all().count()).await;
    idle.discord.command(2, 4, "seek", &[("clock", "5 Minuten")]);
    idle.wire(1).find(2, "Looking for").await;
    let Some(resident) = idle.bot.megabytes("VmRSS") else { return println!("Memory is measured on Linux only") };
    println!("Resident while idle, on both platforms: {resident:.0} MB");
    drop(idle);

    let mut rig = Rig::with_games(100_000).await;
    for (rules, channel) in RuleSet::all_with_misere().zip((2..).step_by(2)) {
        rig.discord.command(channel, 2 * channel as u64, "analyze", &[("rules", rules.name())]);
        rig.wire(1).find(channel, "Analysis · ").await;
    }
    print!("With all six tables and 100,000 live games, after each minute at {PRESSES_A_SECOND} presses a second:");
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
