//! Games with a clock for the whole game, against an account of their time that is kept apart from the bot.
//!
//! `BLITZ_GAMES=500 cargo test blitz_accounts` is a long run.

use lewthwaite::{
    internals::{
        chat::{Action, BoardAction, Event, Input, MessageId},
        domain::{
            Millis,
            games::{Ending, Victory},
        },
    },
    rules::{Game, Side},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{games::long_game, world::World};

const NAMES: [&str; 2] = ["Ann", "Bob"];
const MOST_GIVEN_BACK: Millis = 10_000;

/// Each side's start, plus its increments, less the thinking that it has been charged for.
struct Account {
    left: [Millis; 2],
    has_grace: [bool; 2],
    /// For each move, what its mover had before it.
    earlier: Vec<Millis>,
    increment: Millis,
}

#[derive(Debug, Default)]
struct Counts {
    moves: u32,
    undos: u32,
    restarts: u32,
    outages: u32,
    races_won_by_moves: u32,
    races_won_by_flags: u32,
}

async fn press(world: &World, who: usize, action: BoardAction) -> Event {
    let game = world.game(1).await;
    let action = Some(Action::Board(game.id, game.revision, action));
    world.event(NAMES[who], Input::Press { action, message: MessageId("unknown".into()) })
}

/// Plays one turn, from before its board is delivered. Says whether the game goes on.
async fn turn(
    world: &mut World,
    script: &Game,
    account: &mut Account,
    random: &mut ChaCha8Rng,
    counts: &mut Counts,
) -> bool {
    let (ply, mover) = (account.earlier.len(), account.earlier.len() % 2);
    let slide = BoardAction::Move(script.moves()[ply]);
    let mut thought = 0;
    if !account.has_grace[mover] {
        let delay = random.random_range(0..MOST_GIVEN_BACK + account.left[mover].min(5000));
        world.wait_unsent(delay).await;
        thought += (delay - MOST_GIVEN_BACK).max(0);
    }
    world.deliver().await;
    let thinking = random.random_range(0..(account.left[mover] - thought).min(12_000));
    world.wait_unsent(thinking).await;
    thought += if account.has_grace[mover] { 0 } else { thinking };

    let mut event = press(world, mover, slide).await;
    let mut in_hand = None;
    match random.random_range(0..20) {
        0..2 if ply > 0 => {
            let asker = if ply > 1 { random.random_range(0..2) } else { 0 };
            world.submit(&press(world, asker, BoardAction::Undo).await).await;
            world.submit(&press(world, 1 - asker, BoardAction::Agree).await).await;
            for _ in 0..if asker == mover { 2 } else { 1 } {
                let left = account.earlier.pop().unwrap();
                let ply = account.earlier.len();
                account.left[ply % 2] = left;
                account.has_grace[ply % 2] |= ply < 2;
            }
            counts.undos += 1;
            return true;
        }
        2 => {
            world.restart_after(random.random_range(1..15)).await;
            counts.restarts += 1;
        }
        3 => {
            world.restart_after(random.random_range(15..5000)).await;
            // Downtime is counted in whole seconds, in the player's favour.
            account.left[mover] -= (thought - world.millis() % 1000).max(0);
            (account.has_grace, thought) = ([true; 2], 0);
            counts.outages += 1;
        }
        4..8 if !account.has_grace[mover] => {
            // The move arrives within 2 ms of the flag, and then waits in the bot's queue while the flag's timer may fire.
            let margin = random.random_range(-1..=2).min(account.left[mover] - thought);
            world.wait_unsent(account.left[mover] - thought - margin.max(1)).await;
            world.set_millis(world.millis() + margin.max(1) - margin);
            in_hand = Some(world.app.receive(event.actor.user.as_ref().map(|user| &user.id)));
            (event.received_at, thought) = (Some(world.millis()), account.left[mover] - margin);
            match random.random() {
                true => world.wait_unsent(random.random_range(2..3000)).await,
                false => world.set_millis(world.millis() + 2),
            }
            *if margin > 0 { &mut counts.races_won_by_moves } else { &mut counts.races_won_by_flags } += 1;
        }
        _ => {}
    }
    world.submit(&event).await;
    drop(in_hand);
    world.wait_unsent(0).await;

    let game = world.game(1).await;
    if thought >= account.left[mover] {
        assert_eq!((game.ending, game.play.moves().len()), (Some(Ending::Won(!Side::ALL[mover], Victory::Time)), ply));
        account.left[mover] = 0;
        return false;
    }
    assert_eq!((game.ending, game.play.moves().len()), (None, ply + 1));
    account.earlier.push(account.left[mover]);
    account.left[mover] += if std::mem::take(&mut account.has_grace[mover]) { 0 } else { account.increment - thought };
    counts.moves += 1;
    true
}

#[tokio::test]
async fn time_always_adds_up_and_exactly_one_of_a_move_and_a_flag_wins() {
    let mut counts = Counts::default();
    for seed in 0..std::env::var("BLITZ_GAMES").map_or(16, |games| games.parse().unwrap()) {
        let (mut world, mut random) = (World::telegram().await, ChaCha8Rng::seed_from_u64(seed));
        let (script, minutes, increment) =
            (long_game(60, &mut random), random.random_range(1..3), random.random_range(0..6));
        world.begin(&format!("/challenge sandwich {minutes}+{increment}")).await;
        let mut account = Account {
            left: [60_000 * minutes; 2],
            has_grace: [true; 2],
            earlier: Vec::new(),
            increment: 1000 * increment,
        };
        let mut goes_on = true;
        while goes_on && account.earlier.len() < script.moves().len() {
            goes_on = turn(&mut world, &script, &mut account, &mut random, &mut counts).await;
            let times = world.game(1).await.times.unwrap();
            assert_eq!([times.white.left, times.black.left], account.left, "seed {seed}, {counts:?}");
        }
    }
    println!("{counts:?}");
    let Counts { moves, undos, restarts, outages, races_won_by_moves, races_won_by_flags } = counts;
    assert!([moves, undos, restarts, outages, races_won_by_moves, races_won_by_flags].iter().all(|&count| count > 0));
}
