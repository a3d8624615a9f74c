//! Telegram tournaments on a simulated clock, within its limits: how long a move takes to reach the opponent.

mod common;
#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use common::Timings;
use lewthwaite::internals::{
    chat::Event,
    delivery::{Millis, Pace},
    domain::ids::{GameId, Revision},
    platform::telegram,
    solver::{Level, Tables},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use support::{
    games::name_of,
    world::{Setup, World},
};

/// Telegram is reported to count only unasked messages against its overall limit. This counts them all.
const STRICT: Pace = Pace { overall_counts_answers: true, ..telegram::PACE };
/// The format, the number of players, how long each takes over a move, whether they sit in private, and the limits.
const CASES: [(&str, usize, Millis, bool, Pace); 4] = [
    ("knockout", 16, 1500, true, telegram::PACE),
    ("knockout", 16, 1500, false, telegram::PACE),
    ("swiss", 64, 3000, true, telegram::PACE),
    ("swiss", 64, 3000, true, STRICT),
];
const TICK: Millis = 1000;

async fn sign_up(format: &str, players: usize, in_private: bool, pace: Pace) -> World {
    let mut world = World::new(Setup { pace, ..Setup::default() }).await;
    world.say("Player0", &format!("/tournament {format} 1h")).await;
    for who in (0..players).map(|number| format!("Player{number}")) {
        world.press(&who, "Join").await;
        if in_private {
            world.press(&who, "Play in private").await;
            world.go_to_group("-1");
        }
    }
    world.flush().await;
    world.wait(120).await;
    world.press("Player0", "Start").await;
    world
}

/// Each player taps that long after their own board has come. Returns the waits from a tap to the opponent's board.
async fn play(world: &mut World, thinking: Millis) -> Timings {
    let (mut waits, mut random) = (Timings::default(), ChaCha8Rng::seed_from_u64(1));
    let mut tapped_at = HashMap::<(GameId, Revision), Millis>::new();
    let (mut seen, mut taps, mut tick) = (BTreeSet::new(), BTreeSet::new(), world.millis());
    loop {
        let next_send = world.send_due().await;
        for (at, game, revision) in std::mem::take(&mut world.screen.state().turns_shown) {
            if seen.insert((game, revision)) {
                taps.insert((at + thinking, game));
                tapped_at
                    .remove(&(game, revision))
                    .inspect(|tapped| waits.add(Duration::from_millis((at - tapped) as u64)));
            }
        }
        let next_tap = taps.first().map(|&(at, _)| at);
        let next = match next_send.into_iter().chain(next_tap).min() {
            Some(next) => next,
            None if world.rows("SELECT stage FROM tournaments").await == ["finished"] => return waits,
            None => tick,
        };
        world.set_millis(next.min(tick).max(world.millis()));
        if world.millis() >= tick {
            tick += TICK;
            world.courier().fire_timers(world.millis() / 1000).await.unwrap();
        }
        if let Some((_, id)) = next_tap.filter(|&at| at <= world.millis()).and_then(|_| taps.pop_first()) {
            let game = world.game(id.0).await;
            let slide = Level::Medium.choose(Tables::shared().get_blocking(game.play.rules()), &game.play, &mut random);
            if game.seat(game.turn()).room != game.home {
                world.go_to_private_chat(&name_of(&game, game.turn()));
            }
            let tap: Event = world.move_event(&game, slide.unwrap());
            world.go_to_group("-1");
            tapped_at.insert((id, Revision(game.revision.0 + 1)), world.millis());
            world.submit(&tap).await;
        }
    }
}

/// 20 a minute in a group, one a second in a chat but for short bursts, and 30 a second in all.
fn assert_within_telegrams_limits(requests: &[(Millis, String)], players: usize, pace: Pace) {
    let keeps_to = |times: &[Millis], count: usize, per| times.windows(count + 1).all(|run| run[count] - run[0] >= per);
    let times_in = |chat: Option<&str>| -> Vec<_> {
        requests.iter().filter(|(_, own)| chat.is_none_or(|chat| chat == own)).map(|(at, _)| *at).collect()
    };
    assert!(keeps_to(&times_in(Some("-1")), 20, 60_000));
    assert!(!pace.overall_counts_answers || keeps_to(&times_in(None), 30, 1000));
    assert!((0..players).all(|number| keeps_to(&times_in(Some(&number.to_string())), 20, 20_000)));
}

#[tokio::main]
async fn main() {
    println!("From a tap to the opponent's board");
    for (format, players, thinking, in_private, pace) in CASES {
        let name = format!(
            "{format} of {players}, {thinking} ms a move, in {}:",
            if in_private { "private" } else { "the group" }
        );
        let mut world = sign_up(format, players, in_private, pace).await;
        let began = world.millis();
        let mut waits = play(&mut world, thinking).await;
        assert_within_telegrams_limits(&world.screen.state().requests, players, pace);
        let name = name + if pace.overall_counts_answers { " with every message counted," } else { "" };
        let [median, high, longest] = [50, 95, 100].map(|percent| waits.percentile(percent) / 1e3);
        let minutes = (world.millis() - began) as f64 / 60e3;
        println!(
            "{name} median {median:.2} s, 95th percentile {high:.2} s, longest {longest:.2} s; {minutes:.0} minutes in all"
        );
    }
}
