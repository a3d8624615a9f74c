//! How long a deal and a computer's move hold the writer: the longest that an empty transaction waits meanwhile.

use std::time::{Duration, Instant};

use futures_util::FutureExt;
use lewthwaite::internals::{chat::Event, solver::Tables};
use lewthwaite::rules::RuleSet;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    common::{BareCommits, Timings},
    support::world::World,
};

const GAMES: usize = 600;

pub async fn run() {
    let (mut world, mut random) = (World::telegram().await, ChaCha8Rng::seed_from_u64(1));
    let mut bare = BareCommits::beside(&world.database).await;
    RuleSet::all_with_misere().for_each(|rules| _ = Tables::shared().get_blocking(rules));
    let [mut deals, mut moves, mut commits] = std::array::from_fn(|_| Timings::default());
    for (number, rules) in (1..=GAMES).zip(RuleSet::all_with_misere().cycle().flat_map(|rules| [rules; 2])) {
        let who = format!("Player{number}");
        world.go_to_private_chat(&who);
        world.say(&who, "/start").await;
        world.rows(&format!("UPDATE people SET rung = {}", number / 2 % 20 + 1)).await;
        let command = if number % 2 == 0 { "/ladder".to_owned() } else { format!("/play perfect shuffle {rules}") };
        deals.add(longest_hold(&world, &world.typed(&who, &command)).await);
        while let Some(game) = world.live_games().await.pop() {
            let slide = game.play.position().moves(game.play.rules()).choose(&mut random).unwrap();
            world.wait(1).await;
            moves.add(longest_hold(&world, &world.move_event(&game, slide)).await);
            commits.time(bare.commit()).await;
        }
    }
    let commit = commits.percentile(50);
    println!("A bare commit: median {commit:.2} ms, 99th percentile {:.2} ms", commits.percentile(99));
    for (what, holds) in [("A deal", &mut deals), ("A move and the computer's answer", &mut moves)] {
        let [median, p99] = [50, 99].map(|percent| holds.percentile(percent) / commit);
        println!("{what} holds the writer for {median:.1} median commits, and {p99:.1} at the 99th percentile");
    }
}

async fn longest_hold(world: &World, event: &Event) -> Duration {
    let mut longest = Duration::ZERO;
    let probing = async {
        loop {
            let began = Instant::now();
            world.app.store().transact(|_| async { Ok(()) }.boxed()).await.unwrap();
            longest = longest.max(began.elapsed());
        }
    };
    let outcome =
        tokio::select! { biased; () = probing => unreachable!(), outcome = world.app.handle(event) => outcome };
    world.answer(event, outcome).await;
    longest
}
