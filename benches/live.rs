//! The live board over real sockets: how soon a move reaches the opponent's page, and what an open page costs.

mod common;
#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Duration;

use common::{BareCommits, Timings, pages::Hall};
use lewthwaite::internals::{
    chat::{Action, Scene},
    domain::ids::GameId,
};
use serde_json::{Value, json};
use support::{
    socket::Socket,
    telegram::TOKEN,
    wire::{Seen, until},
};
use tokio::{task::JoinSet, time::interval};

const ROUNDS: usize = 6;
/// In each game, which keeps its players within the limits on a page's messages.
const PLIES: usize = 120;
const BETWEEN_MOVES: Duration = Duration::from_millis(25);
const OTHER_PAGES: usize = 1000;
const WATCHERS: usize = 500;
const CASES: [&str; 4] = ["Two pages alone", "With 1,000 more open", "With 500 watching", "With 4 that never read"];

/// Keeps a page open and in sight, until its task is dropped.
async fn idle(mut page: Socket) {
    while let Ok(message) = page.next().await {
        if message["type"] == "ping" {
            page.send(json!({ "type": "sight", "visible": true })).await;
        }
    }
}

async fn open_other_pages(hall: &Hall, first_game: usize, tasks: &mut JoinSet<()>) {
    for game in first_game..first_game + OTHER_PAGES / 2 {
        hall.pages_of(game).await.into_iter().for_each(|page| drop(tasks.spawn(idle(page))));
    }
}

async fn key_to_watch(hall: &Hall, game: usize) -> String {
    let (wire, chat) = (hall.discord.wire(), game as i64);
    let board = Seen { chat, id: (1_000_000_000 + chat).to_string(), ..Seen::default() };
    wire.send_press(1, &board, &Action::Live(Scene::Game(GameId(chat))).encode());
    let link = |seen: &Seen| Some(seen.data("Live board")?.split_once('#')?.1.to_owned());
    until("a link", || wire.messages_in(chat).iter().find_map(link)).await
}

/// Times each move from its press to the opponent's screen that lets them answer.
async fn play(hall: &mut Hall, game: usize, timings: &mut Timings) {
    let (mut pages, mut beat) = (hall.pages_of(game).await, interval(BETWEEN_MOVES));
    for ply in 0..PLIES {
        beat.tick().await;
        let action = json!(hall.crowd.advance(game).action.encode());
        let revision = format!("[{game},{},", ply + 2);
        let is_next =
            |message: &Value| message["board"]["taps"][0]["action"].as_str().is_some_and(|tap| tap.contains(&revision));
        timings
            .time(async {
                pages[ply % 2].press(&action).await;
                pages[1 - ply % 2].until(is_next).await;
            })
            .await;
        assert!(pages[ply % 2].until(|message| message["answers"] == true).await["notice"].is_null());
    }
}

async fn time_bare(hall: &Hall, commits: &mut BareCommits, timings: &mut Timings) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let (url, mut beat) = (format!("http://{}/bot{TOKEN}/getMe", hall.telegram.address), interval(BETWEEN_MOVES));
    for _ in 0..PLIES {
        beat.tick().await;
        let request_and_commit = async {
            client.post(&url).send().await.unwrap().bytes().await.unwrap();
            commits.commit().await;
        };
        timings.time(request_and_commit).await;
    }
}

#[tokio::main]
async fn main() {
    // The games that are played have even numbers, and so are on Discord, where a press gives a key to watch with.
    let played = 2 * ROUNDS * CASES.len();
    let mut hall = Hall::with_games(played + 1 + OTHER_PAGES / 2, "").await;
    let mut commits = BareCommits::beside(&hall.bot.database()).await;

    play(&mut hall, 1, &mut Timings::default()).await;
    let (before, mut others) = (hall.bot.megabytes("VmRSS"), JoinSet::new());
    open_other_pages(&hall, played + 1, &mut others).await;
    if let Some((before, after)) = before.zip(hall.bot.megabytes("VmRSS")) {
        println!("Each of {OTHER_PAGES} open pages: {:.1} KB", 1000.0 * (after - before) / OTHER_PAGES as f64);
    }
    others.shutdown().await;

    let (mut bare, mut timings) = <(Timings, [Timings; CASES.len()])>::default();
    for round in 0..ROUNDS {
        time_bare(&hall, &mut commits, &mut bare).await;
        for (case, timings) in timings.iter_mut().enumerate() {
            let (game, mut unread) = (2 * (1 + round * CASES.len() + case), Vec::new());
            let key = key_to_watch(&hall, game).await;
            match case {
                1 => open_other_pages(&hall, played + 1, &mut others).await,
                2 => {
                    for _ in 0..WATCHERS {
                        others.spawn(idle(Socket::with_key(&hall.address, &key).await));
                    }
                }
                3 => {
                    for key in [&key, &key, &(2 * game).to_string(), &(2 * game + 1).to_string()] {
                        unread.push(Socket::that_never_reads(&hall.address, key).await);
                    }
                }
                _ => {}
            }
            play(&mut hall, game, timings).await;
            assert!(others.try_join_next().is_none(), "an idle page was closed");
            others.shutdown().await;
            // Each page that closes is recorded, which must not count against the next case.
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
    hall.crowd.assert_stored(&hall.bot.database()).await;

    println!("From a press to the opponent's page: median, 99th percentile");
    let (bare_median, alone) = (bare.percentile(50), timings[0].percentile(50));
    println!("  {:<34} {bare_median:>5.2} {:>6.2} ms", "A bare request and a bare commit", bare.percentile(99));
    for (case, (name, timings)) in CASES.into_iter().zip(&mut timings).enumerate() {
        let (median, tail) = (timings.percentile(50), timings.percentile(99));
        let (base, of) = if case == 0 { (bare_median, "the bare ones") } else { (alone, "two alone") };
        println!("  {name:<34} {median:>5.2} {tail:>6.2} ms, median {:.2} times {of}", median / base);
    }
}
