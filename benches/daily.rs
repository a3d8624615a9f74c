//! 10,000 daily posts that are due in one minute, on a simulated clock, while a game goes on.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::HashSet;

use futures_util::future::join_all;
use lewthwaite::internals::{
    chat::{Event, Platform},
    delivery::Millis,
    domain::HOUR,
    platform::{discord, telegram},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use support::{
    games::long_game,
    world::{MONDAY_NOON, Setup, World},
};

const CHATS: usize = 10_000;
const BETWEEN_MOVES: Millis = 4321;

#[tokio::main]
async fn main() {
    for (platform, pace, allowed) in [(Platform::Telegram, telegram::PACE, 30), (Platform::Discord, discord::PACE, 50)]
    {
        let mut world = World::new(Setup { platform, pace, ..Setup::default() }).await;
        let subscribe = |chat| Event {
            room: world.group(&format!("-{}", chat + 2)),
            ..world.typed(&format!("Admin{chat}"), "/daily 13:00")
        };
        let events: Vec<_> = (0..CHATS).map(subscribe).collect();
        join_all(events.iter().map(|event| world.app.handle(event))).await;
        world.wait(HOUR - 60).await;
        world.begin("/challenge sandwich").await;
        world.flush().await;
        let earlier = world.screen.state().requests.len();

        let (due, script) = ((MONDAY_NOON + HOUR) * 1000, long_game(199, &mut ChaCha8Rng::seed_from_u64(1)));
        world.set_millis(due);
        world.courier().fire_timers(world.millis() / 1000).await.unwrap();
        let mut moved_at = Vec::new();
        while let Some(next) = world.courier().send_due().await {
            let next_move = due + BETWEEN_MOVES * (moved_at.len() as Millis + 1);
            world.set_millis(next.min(next_move));
            if next_move <= next {
                world.submit(&world.move_event(&world.game(1).await, script.moves()[moved_at.len()])).await;
                moved_at.push(next_move);
            }
        }

        let requests = world.screen.state().requests.split_off(earlier);
        assert!(requests.windows(allowed + 1).all(|run| run[allowed].0 - run[0].0 >= 1000), "the limit was passed");
        let (boards, posts): (Vec<_>, Vec<_>) = requests.iter().partition(|(_, chat)| chat == "-1");
        assert_eq!((posts.len(), posts.iter().map(|(_, chat)| chat).collect::<HashSet<_>>().len()), (CHATS, CHATS));
        assert_eq!(boards.len(), moved_at.len());
        let longest_wait = boards.iter().zip(&moved_at).map(|((sent, _), moved)| sent - moved).max().unwrap();
        let (taken, shortest) = ((posts[CHATS - 1].0 - due) as f64 / 1e3, ((CHATS - 1) / allowed) as f64);
        println!(
            "{}: {CHATS} posts in {taken:.0} s, where {allowed} a second allows {shortest:.0} s: ratio {:.2}. {} moves waited {longest_wait} ms at most",
            platform.name(),
            taken / shortest,
            boards.len(),
        );
    }
}
