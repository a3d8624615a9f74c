//! 500 games of `1+1` at once, over real sockets, each played until a flag falls.

mod common;
#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Duration;

use common::{Timings, pages::Hall};
use lewthwaite::{
    internals::chat::{Action, BoardAction},
    rules::Game,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use support::{socket::Socket, world::rows};
use tokio::task::JoinSet;

const GAMES: usize = 500;
const THINKING_MILLIS: std::ops::Range<i64> = 1000..12_000;
/// A player who has no time to think either lets the flag fall, or moves this long before it would.
const LAST_MOMENT: i64 = 20;

#[derive(Default)]
struct Report {
    /// How long after their time ran out the player was shown that they had lost.
    flag_delay: Option<i64>,
    in_time: usize,
    at_the_last_moment: usize,
    refused: usize,
}

fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

async fn play(mut page: Socket, script: Game, mut random: ChaCha8Rng) -> Report {
    let mut report = Report::default();
    // The turn being thought about, with when its move is to be sent, and when its flag falls.
    let (mut turn, mut wanted_at, mut may_hurry, mut flag_at, mut was_in_time) = (None, None, false, None, false);
    loop {
        let last_moment = flag_at.map_or(i64::MAX, |at| at - LAST_MOMENT);
        let send_at = wanted_at.filter(|&at| at < last_moment || may_hurry).map(|at: i64| at.min(last_moment));
        let wait = Duration::from_millis(send_at.map_or(0, |at| (at - now()).max(0)) as u64);
        let message = tokio::select! {
            message = page.next() => message.unwrap(),
            () = tokio::time::sleep(wait), if send_at.is_some() => {
                let (game, revision) = turn.unwrap();
                let action = Action::Board(game, revision, BoardAction::Move(script.moves()[revision.0 as usize - 1]));
                page.press(&json!(action.encode())).await;
                (wanted_at, was_in_time) = (None, flag_at.is_none_or(|at| now() < at));
                report.in_time += usize::from(was_in_time);
                report.at_the_last_moment += usize::from(was_in_time && send_at == Some(last_moment));
                continue;
            }
        };
        if message["type"] == "ping" || message["awaits_sight"] == true {
            page.send(json!({ "type": "sight", "visible": true })).await;
        }
        if message["type"] != "screen" {
            continue;
        }
        report.refused += usize::from(was_in_time && message["answers"] == true && !message["notice"].is_null());
        let board = &message["board"];
        if board["mover"].is_null() {
            return Report { flag_delay: flag_at.map(|at| now() - at), ..report };
        }
        let own_turn = board["taps"][0]["action"].as_str().and_then(Action::decode);
        flag_at = own_turn.as_ref().and(board["flag_at"].as_i64());
        if let Some(Action::Board(game, revision, _)) = own_turn
            && turn.replace((game, revision)) != Some((game, revision))
        {
            (wanted_at, may_hurry) = (Some(now() + random.random_range(THINKING_MILLIS)), random.random());
        }
    }
}

#[tokio::main]
async fn main() {
    let blitz =
        "UPDATE games SET clock = 120, deadline = started_at + 120, wake_at = started_at + 120, whole_clock = 701001,
        white_millis = 60000, black_millis = 60000, white_grace = 1, black_grace = 1, earlier_millis = ''";
    let (hall, mut players) = (Hall::with_games(GAMES, blitz).await, JoinSet::new());
    for person in 2..2 * GAMES as u64 + 2 {
        let page = Socket::with_key(&hall.address, &person.to_string()).await;
        players.spawn(play(page, hall.crowd.script.clone(), ChaCha8Rng::seed_from_u64(person)));
    }
    let (reports, mut delays) = (players.join_all().await, Timings::default());
    let flags: Vec<_> = reports.iter().filter_map(|report| report.flag_delay).collect();
    flags.iter().for_each(|&delay| delays.add(Duration::from_millis(delay.try_into().expect("a flag fell early"))));
    assert_eq!(
        rows(&hall.bot.database(), "SELECT count(*) FROM games WHERE ending = 'time'").await,
        [flags.len().to_string()]
    );

    let [median, high, longest] = [50, 99, 100].map(|percent| delays.percentile(percent));
    let prompt = flags.iter().filter(|&&delay| delay <= 250).count();
    println!(
        "{} flags, {prompt} on the loser's page within 250 ms: median {median} ms, 99th percentile {high} ms, longest {longest} ms",
        flags.len()
    );
    let sum = |count: fn(&Report) -> usize| reports.iter().map(count).sum::<usize>();
    println!(
        "{} moves sent in time, {} of them in the last {LAST_MOMENT} ms: {} refused",
        sum(|report| report.in_time),
        sum(|report| report.at_the_last_moment),
        sum(|report| report.refused),
    );
}
