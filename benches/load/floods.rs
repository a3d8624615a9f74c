//! What one chat's flood, or the work that waits after downtime, costs everyone else.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::json;
use tokio::time::interval;

use crate::{
    common::Timings,
    rig::{Rig, figures},
    support::{
        discord::Discord,
        telegram::Telegram,
        wire::{Seen, Wire},
        world::rows,
    },
};

const ROUNDS: usize = 2;
/// A round has this many parts, with a move in the flooded chat before the second and each later one.
const PARTS: u32 = 3;
const PART_SECONDS: u32 = 5;
const PRESSES_A_SECOND: u32 = 40;
const TROLL: u64 = 1_000_000;
/// A finished game of 199 plies, on Discord.
const LONG_GAME: usize = 32;

#[derive(Clone, Copy)]
enum Flood {
    /// In turn, that many in a round, in another topic.
    Commands(&'static [&'static str], u32),
    /// Five times by each of 40 members, when a look-up takes that many milliseconds.
    Aborts(u64),
    Replays,
}

const FLOODS: [(&str, Flood); 6] = [
    ("/play and /resign, 58 times", Flood::Commands(&["/play", "/resign"], 2 * 58)),
    ("/challenge and /decline, 40 times", Flood::Commands(&["/challenge @vic", "/decline"], 2 * 40)),
    ("/help, 100 times", Flood::Commands(&["/help"], 100)),
    ("/abort by 40, look-ups of 100 ms", Flood::Aborts(100)),
    ("/abort by 40, look-ups of 2 s", Flood::Aborts(2000)),
    ("Replay, 10 a second", Flood::Replays),
];

impl Flood {
    async fn run(self, telegram: Arc<Telegram>, discord: Arc<Discord>, game: usize) {
        let count = match self {
            Self::Commands(_, count) => count,
            Self::Aborts(_) => 200,
            Self::Replays => 10 * PARTS * PART_SECONDS,
        };
        let mut beat = interval(Duration::from_secs((PARTS * PART_SECONDS).into()) / count);
        for number in 0..count as usize {
            beat.tick().await;
            let (chat, troll) = (-(game as i64), TROLL + 100 * game as u64);
            match self {
                Self::Commands(commands, _) => {
                    let topic = json!({ "message_thread_id": 7, "is_topic_message": true });
                    telegram.say_with(chat, troll, commands[number % commands.len()], topic);
                }
                Self::Aborts(millis) => {
                    *telegram.look_up_time.lock().unwrap() = Duration::from_millis(millis);
                    telegram.say(chat, troll + number as u64 % 40, "/abort");
                }
                Self::Replays => {
                    let result = Seen { chat: LONG_GAME as i64, id: "1".to_owned(), ..Seen::default() };
                    discord.send_press(troll, &result, &format!(r#"{{"replay":{LONG_GAME}}}"#));
                }
            }
        }
    }
}

pub async fn floods() {
    println!("From a press to its board in other chats: the 99th percentile when quiet, and in a flood, in ms");
    let mut rig = Rig::with_games(10_000).await;
    let moves: Vec<_> = rig.crowd.script.moves().iter().map(ToString::to_string).collect();
    let finish = format!(
        "UPDATE games SET moves = '{}', ending = 'agreed', ended_at = started_at, deadline = NULL, wake_at = NULL WHERE id = {LONG_GAME}",
        moves.join(" ")
    );
    rows(&rig.bot.database(), &finish).await;
    for (index, (name, flood)) in FLOODS.into_iter().enumerate() {
        let platform = usize::from(matches!(flood, Flood::Replays));
        let [mut quiet, mut flooded, mut within] = <[Timings; 3]>::default();
        for round in 0..ROUNDS {
            let presses = rig.presses(PRESSES_A_SECOND, PARTS * PART_SECONDS, |_| platform).await;
            rig.time_boards(presses, &mut quiet).await;

            let game = 2 * (index * ROUNDS + round) + 1 + platform;
            let flooding = tokio::spawn(flood.run(rig.telegram.clone(), rig.discord.clone(), game));
            for part in 0..PARTS {
                let own = (part > 0).then(|| rig.press_in(game));
                let presses = rig.presses(PRESSES_A_SECOND, PART_SECONDS, |_| platform).await;
                rig.time_boards(presses, &mut flooded).await;
                rig.time_boards(own.into_iter().collect(), &mut within).await;
            }
            flooding.await.unwrap();
        }
        let ([quiet_median, quiet], [median, flooded]) = (figures(&mut quiet), figures(&mut flooded));
        println!(
            "  {name:<34} {quiet:>6.2} {flooded:>6.2}  ratio {:.2}, of medians {:.2}; a board in that chat {:.1} s at most",
            flooded / quiet,
            median / quiet_median,
            within.percentile(100) / 1000.0,
        );
    }
    let metrics = reqwest::Client::builder().no_proxy().build().unwrap().get(format!("http://{}/metrics", rig.http));
    let metrics = metrics.send().await.unwrap().text().await.unwrap();
    let drawn = metrics.lines().find_map(|line| line.strip_prefix("lewthwaite_files_made_total ")).unwrap_or("0");
    println!("  Replays drawn: {drawn}. Peak memory: {:.0} MB", rig.bot.megabytes("VmHWM").unwrap_or(f64::NAN));
}

pub async fn downtime() {
    let (mut rig, now) = (Rig::stopped(100_000).await, jiff::Timestamp::now().as_second());
    let down_since = format!("INSERT INTO heartbeats VALUES ('telegram', {0}), ('discord', {0})", now - 7200);
    rows(&rig.bot.database(), &down_since).await;
    for number in 0..1800 {
        rig.telegram.say_with(-1 - 2 * (number % 100), TROLL, "/help", json!({ "date": now - 7000 }));
    }
    let (began, press) = (Instant::now(), rig.press_in(99_999));
    rig.bot.start();
    rig.time_boards(vec![press], &mut Timings::default()).await;
    let first_board = began.elapsed();
    while rows(&rig.bot.database(), "SELECT count(*) FROM posts WHERE revision > 1").await != ["100000"] {
        assert!(began.elapsed() < Duration::from_secs(120), "the clocks were not given their time back");
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    let caught_up = began.elapsed();
    tokio::time::sleep(Duration::from_secs(20)).await;
    println!(
        "After downtime, with 1,800 old commands and 100,000 boards to redraw: a move made now shows {:.1} s after the \
         start, every clock is right after {:.1} s, and memory peaks at {:.0} MB",
        first_board.as_secs_f64(),
        caught_up.as_secs_f64(),
        rig.bot.megabytes("VmHWM").unwrap_or(f64::NAN),
    );
}
