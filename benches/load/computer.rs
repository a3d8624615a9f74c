//! How long a deal, a computer's move and a run's next puzzle hold the writer: the longest that an empty transaction waits meanwhile.

use std::time::{Duration, Instant};

use futures_util::FutureExt;
use lewthwaite::internals::{
    chat::{Action, Event, PuzzleAction},
    domain::ids::PersonId,
    solver::Tables,
};
use lewthwaite::rules::RuleSet;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    common::{BareCommits, Timings},
    support::world::World,
};

const GAMES: usize = 600;
const MOVES_IN_A_RUN: usize = 2_400;

pub async fn run() {
    let (mut world, mut random) = (World::telegram().await, ChaCha8Rng::seed_from_u64(1));
    let mut bare = BareCommits::beside(&world.database).await;
    RuleSet::all_with_misere().for_each(|rules| _ = Tables::shared().get_blocking(rules));
    let [mut deals, mut moves, mut puzzles, mut commits] = std::array::from_fn(|_| Timings::default());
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
    world.go_to_private_chat("Runner");
    world.say("Runner", "/run").await;
    let runner = PersonId(world.rows("SELECT person_id FROM runs").await[0].parse().unwrap());
    for _ in 0..MOVES_IN_A_RUN {
        let attempt = world.app.store().read().await.unwrap().attempt_in_run(runner).await.unwrap().unwrap();
        let action = Action::Puzzle(attempt.id, attempt.revision, PuzzleAction::Move(attempt.next_move().unwrap()));
        world.wait(1).await;
        let hold = longest_hold(&world, &world.pressed("Runner", &world.latest(), action)).await;
        if attempt.moves_left() == 1 {
            puzzles.add(hold);
        }
    }
    let commit = commits.percentile(50);
    println!("A bare commit: median {commit:.2} ms, 99th percentile {:.2} ms", commits.percentile(99));
    for (what, holds) in [
        ("A deal", &mut deals),
        ("A move and the computer's answer", &mut moves),
        ("A run's next puzzle", &mut puzzles),
    ] {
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
