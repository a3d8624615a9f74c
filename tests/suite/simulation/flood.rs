//! A member who floods the Telegram group, whatever else is going on there.

use lewthwaite::internals::{chat::Platform, delivery::Millis};
use rand::{Rng, seq::IndexedRandom};

use crate::support::world::World;

const COMMANDS: [&str; 9] =
    ["/play", "/resign", "/help", "/challenge @Ann", "/challenge", "/decline", "/stats", "/board", "/rules"];
/// A share, and the boards that must go whatever the share.
const MOST_ADDED: usize = 8;
/// For each message ahead of theirs: the longest gap between two, and one board that passes.
const TURN: Millis = 2 * 4100;

pub async fn one_member_floods(world: &mut World, random: &mut impl Rng) {
    world.visit(Platform::Telegram, "Troll").go_to_group("-1");
    let is_shut_out = world.screen.state().broken_channels.contains_key("-1");
    if is_shut_out || world.served.iter().any(|served| served.is_down) || !world.screen.state().faults.is_empty() {
        return;
    }
    let waiting = |world: &World| world.courier().waiting_in(&world.room);
    // Their first word may wake a paused room, whose parked posts are no part of the flood.
    let parked = "SELECT 1 FROM posts JOIN rooms r ON r.id = room_id WHERE channel = '-1' AND parked";
    let before = waiting(world) + world.rows(parked).await.len();
    for _ in 0..random.random_range(20..100) {
        world.say("Troll", COMMANDS.choose(random).unwrap()).await;
        world.pass(random.random_range(0..300)).await;
        if waiting(world) > before + MOST_ADDED {
            let queued = world.rows("SELECT room_id, kind, subject_id, queued_at FROM posts WHERE queued_at").await;
            panic!("{} are waiting, from {before}: {queued:?}", waiting(world));
        }
    }
    let bystander = format!("Bystander{}", random.random::<u32>());
    let mut seen = world.say(&bystander, &format!("/games {bystander}")).await;
    // A wait that Telegram asked for earlier may still be running.
    seen += &world.pass(7000 + TURN * (1 + before as Millis)).await;
    assert!(seen.contains(&bystander), "the bystander starved:\n{seen}");
}
