//! Moves through the handlers and the store, beside bare commits. The two alternate, since a disk's speed drifts.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use lewthwaite::internals::chat::{Event, Input, MessageId};

use crate::{
    common::{BareCommits, Crowd, Timings},
    support::world::{MONDAY_NOON, Setup, World},
};

const GAMES: usize = 10_000;
const ROUNDS: usize = 10;
const CHATS_AT_ONCE: usize = 256;

pub fn press(world: &World, crowd: &mut Crowd, game: usize) -> Event {
    let step = crowd.advance(game);
    let input = Input::Press { action: Some(step.action), message: MessageId(step.board.id) };
    Event { room: world.group(&step.board.chat.to_string()), ..world.event(&format!("Player{}", step.who), input) }
}

pub async fn run() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("bench.db");
    let mut crowd = Crowd::seed(&database, GAMES, MONDAY_NOON).await;
    let (world, mut bare) = (
        World::new(Setup { database: Some(&database), ..Setup::default() }).await,
        BareCommits::beside(&database).await,
    );
    let on_telegram = || (1..=GAMES).step_by(2);

    let (mut moves, mut commits) = (Timings::default(), Timings::default());
    for game in on_telegram() {
        let event = press(&world, &mut crowd, game);
        moves.time(world.app.handle(&event)).await;
        commits.time(bare.commit()).await;
    }
    let (one_move, one_commit) = (moves.percentile(50), commits.percentile(50));
    println!(
        "One move, commit included: {one_move:.3} ms; a bare commit: {one_commit:.3} ms; ratio {:.2}",
        one_move / one_commit
    );

    let (mut moving, mut committing, count) = (Duration::ZERO, Duration::ZERO, (ROUNDS * GAMES / 2) as f64);
    for _ in 0..ROUNDS {
        let events: Vec<_> = on_telegram().map(|game| press(&world, &mut crowd, game)).collect();
        let began = Instant::now();
        stream::iter(&events).map(|event| world.app.handle(event)).buffer_unordered(CHATS_AT_ONCE).count().await;
        moving += began.elapsed();
        let began = Instant::now();
        for _ in &events {
            bare.commit().await;
        }
        committing += began.elapsed();
    }
    let [moves, commits] = [moving, committing].map(|taken| count / taken.as_secs_f64());
    println!(
        "{CHATS_AT_ONCE} chats at once: {moves:.0} moves a second; bare commits: {commits:.0}; ratio {:.2}",
        moves / commits
    );
    crowd.assert_stored(&database).await;
}
