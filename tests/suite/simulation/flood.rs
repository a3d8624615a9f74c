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
    let before = waiting(world);
    for _ in 0..random.random_range(20..100) {
        world.say("Troll", COMMANDS.choose(random).unwrap()).await;
        world.pass(random.random_range(0..300)).await;
        assert!(waiting(world) <= before + MOST_ADDED, "{} are waiting, from {before}", waiting(world));
    }
    let bystander = format!("Bystander{}", random.random::<u32>());
    let mut seen = world.say(&bystander, &format!("/games {bystander}")).await;
    // A wait that Telegram asked for earlier may still be running.
    seen += &world.pass(7000 + TURN * (1 + before as Millis)).await;
    assert!(seen.contains(&bystander), "the bystander starved:\n{seen}");
}
