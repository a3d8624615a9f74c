//! Kills the release binary 1,000 times at random moments, while moves arrive on both platforms and between them.
//!
//! Telegram's moves are typed, both sides' at once, so that only the record of events stops a repeat from being played.

mod common;
#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use common::{Crowd, Step};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use support::{
    discord::Discord,
    process::Bot,
    telegram::Telegram,
    wire::{Seen, Wire, until},
    world::rows,
};

const KILLS: usize = 1000;
const GAMES: usize = 4000;
/// After those come these, with White on Telegram and Black in the next game's room on Discord.
const ACROSS: usize = 200;
const MOST_UNCONFIRMED: usize = 60;

/// How many plies each game holds. Fails if any game has left the script.
async fn stored_plies(bot: &Bot, script: &str) -> Vec<usize> {
    let plies = |moves: &String| {
        assert!(script.starts_with(&format!("{moves} ")) || moves.is_empty(), "a game has left the script: {moves}");
        moves.split_whitespace().count()
    };
    [0].into_iter()
        .chain(rows(&bot.database(), "SELECT moves FROM games ORDER BY id").await.iter().map(plies))
        .collect()
}

#[tokio::main]
async fn main() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let wires = [telegram.wire(), discord.wire()];
    wires.iter().for_each(|wire| wire.record().is_lenient = true);
    let (mut bot, mut random) = (Bot::new(&wires), ChaCha8Rng::seed_from_u64(1));
    let mut crowd = Crowd::seed(&bot.database(), GAMES + 2 * ACROSS, jiff::Timestamp::now().as_second()).await;
    crowd.add_servers(&discord);
    let seat_apart = format!(
        "UPDATE games SET black_id = 2 * id + 3, black_room_id = id + 1 WHERE id > {GAMES} AND id % 2;
         INSERT INTO posts (room_id, platform, kind, subject_id, message, revision, repost_revision, urgent)
             SELECT black_room_id, 'discord', 'game', id, 2000000000 + id, 1, 0, 0 FROM games WHERE black_room_id"
    );
    rows(&bot.database(), &seat_apart).await;
    let mut stored = crowd.plies.clone();
    let script: String = crowd.script.moves().iter().map(|slide| format!("{slide} ")).collect();
    // By update, the game and the number of plies that it brings.
    let mut typed = HashMap::new();
    let (mut acknowledged, mut saved_unacknowledged) = (0, 0);

    for kill in 1..=KILLS {
        bot.start();
        // One kill in ten comes during start-up.
        if !random.random_ratio(1, 10) {
            until("the gateway", || discord.is_listening().then_some(())).await;
        }
        let (end, mut pressed) =
            (Instant::now() + Duration::from_micros(random.random_range(0..120_000)), HashMap::new());
        while Instant::now() < end {
            let game = 2 * random.random_range(0..GAMES / 2) + 1;
            for _ in 0..if telegram.pending.borrow().len() < MOST_UNCONFIRMED { 2 } else { 0 } {
                let step = crowd.advance(game);
                typed.insert(
                    telegram.say(step.board.chat, step.who, &format!("/move {}", step.slide)),
                    (game, crowd.plies[game]),
                );
            }
            if discord.is_listening() && !pressed.contains_key(&(game + 1)) {
                let step = crowd.advance(game + 1);
                pressed.insert(game + 1, discord.send_press(step.who, &step.board, &step.action.encode()));
            }
            // Each side waits to see the other's move stored.
            let across = GAMES + 2 * random.random_range(0..ACROSS) + 1;
            if crowd.plies[across] == stored[across] && discord.is_listening() {
                let Step { who, board, slide, action } = crowd.advance(across);
                if stored[across] % 2 == 0 {
                    typed.insert(
                        telegram.say(board.chat, who, &format!("/move {slide}")),
                        (across, crowd.plies[across]),
                    );
                } else {
                    let board = Seen { chat: across as i64 + 1, id: (2_000_000_000 + across).to_string(), ..board };
                    pressed.insert(across, discord.send_press(who + 2, &board, &action.encode()));
                }
            }
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        bot.kill().await;
        until("the sockets to close", || wires.iter().all(|wire| !wire.is_listening()).then_some(())).await;

        stored = stored_plies(&bot, &script).await;
        let mut judge = |is_acknowledged: bool, game: usize, plies: usize| {
            assert!(!is_acknowledged || stored[game] >= plies, "kill {kill} lost an acknowledged move of game {game}");
            acknowledged += usize::from(is_acknowledged);
            saved_unacknowledged += usize::from(!is_acknowledged && stored[game] >= plies);
        };
        let oldest_unconfirmed =
            telegram.pending.borrow().front().map_or(u64::MAX, |update| update["update_id"].as_u64().unwrap());
        typed.retain(|&update, &mut (game, plies)| {
            judge((update as u64) < oldest_unconfirmed, game, plies);
            update as u64 >= oldest_unconfirmed
        });
        for (game, id) in pressed {
            let answer = discord.record().answers.remove(&id);
            assert!(answer.as_ref().is_none_or(|(_, refusal)| refusal.is_empty()), "{answer:?}");
            judge(answer.is_some(), game, crowd.plies[game]);
            // Discord never repeats a press, so the player goes on from what the board shows.
            crowd.plies[game] = crowd.plies[game].min(stored[game]);
        }
        assert!(
            stored.iter().zip(&crowd.plies).all(|(stored, sent)| stored <= sent),
            "kill {kill} played a move twice"
        );
    }

    bot.start_for(&wires).await;
    until("the last updates", || telegram.pending.borrow().is_empty().then_some(())).await;
    bot.kill().await;
    assert_eq!(stored_plies(&bot, &script).await, crowd.plies);
    assert_eq!(rows(&bot.database(), "PRAGMA integrity_check").await, ["ok"]);
    println!("{KILLS} kills; {acknowledged} acknowledged moves, none lost and none played twice");
    println!("{} moves were in games across the two platforms", crowd.plies[GAMES + 1..].iter().sum::<usize>());
    println!("{saved_unacknowledged} times, a kill found a move stored and not yet acknowledged");
}
