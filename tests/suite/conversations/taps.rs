//! The board that is tapped.

use std::collections::HashSet;

use std::time::Duration;

use lewthwaite::{
    internals::{
        chat::{Action, BoardAction, ButtonTarget, Colour, Platform},
        delivery::{Pace, SendError},
        platform::telegram,
    },
    rules::{Game, Position, RuleSet, Square},
};
use proptest::prelude::*;
use rand::{
    SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{
        games::{long_game, name_of},
        screen::{Fault, grid, squares},
        world::{Setup, World},
    },
};

/// Any arrangement, after one move.
fn game_in_progress(rules: RuleSet, random: &mut ChaCha8Rng) -> Game {
    loop {
        let mut cells = *b"wwwwwwwwwwwwbbbbbbbbbbbb.";
        cells.shuffle(random);
        let rows: Vec<_> = cells.chunks(5).map(String::from_utf8_lossy).collect();
        let start: Position =
            format!("{} {}", rows.join("/"), ["w", "b"].iter().choose(random).unwrap()).parse().unwrap();
        let mut game = Game::new(rules, start);
        if start.moves(rules).choose(random).is_some_and(|slide| game.play(slide).is_ok()) && game.outcome().is_none() {
            return game;
        }
    }
}

/// By what it does to the board: the farthest counter that slides leaves the hole behind.
async fn check_every_square(world: &mut World, play: &Game) {
    let (position, rules) = (play.position(), play.rules());
    let reset = format!(
        "UPDATE games SET rules = '{rules}', start = '{}', moves = '{}', revision = 999, ending = NULL, ended_at = NULL",
        play.start(),
        play.moves()[0],
    );
    world.rows(&reset).await;
    world.wait(60).await;
    world.say("Cy", "/board").await;
    let (board, mover) = (world.latest(), name_of(&world.game(1).await, position.turn()));
    assert_has!(board.text(), grid(position));
    let data: HashSet<_> = board.actions().iter().map(Action::encode).collect();
    assert!(
        data.len() == 25 + 2 + usize::from(board.button("Undo").is_some()) && data.iter().all(|data| data.len() <= 64),
        "{data:?}"
    );
    let mut green = 0;
    for (square, button) in squares(&board.message) {
        let after = position.successors(rules).map(|(_, next)| next).find(|next| next.hole() == square);
        let is_between = |a: u8, b: u8, c: u8| (a.min(b)..=a.max(b)).contains(&c);
        let [from, to]: [Square; 2] = [play.start().hole(), position.hole()];
        let has_moved = square != to
            && is_between(from.row(), to.row(), square.row())
            && is_between(from.column(), to.column(), square.column());
        assert_eq!(
            button.colour,
            after.map(|_| Colour::Green).or(has_moved.then_some(Colour::Blue)),
            "{square} in {position}"
        );
        let seen = world.press_on(&mover, &board, &square.to_string()).await;
        assert_eq!(world.game(1).await.play.position(), after.unwrap_or(position), "{square} in {position}");
        if after.is_some() {
            green += 1;
            world.rows(&reset).await;
        } else {
            assert!(
                seen.starts_with("(toast) ") && seen.lines().count() == 1 && seen.encode_utf16().count() < 200,
                "{seen}"
            );
        }
    }
    assert_eq!(green, position.moves(rules).count());
}

#[test]
fn the_green_squares_are_the_legal_moves_and_each_plays_its_own() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let world = std::cell::RefCell::new(runtime.block_on(async {
        let mut world = World::discord().await;
        world.begin("/challenge 7d").await;
        world
    }));
    proptest!(crate::seeded(20), |(seed: u64)| {
        for rules in RuleSet::all() {
            let play = game_in_progress(rules, &mut ChaCha8Rng::seed_from_u64(seed));
            runtime.block_on(check_every_square(&mut world.borrow_mut(), &play));
        }
    });
}

#[tokio::test]
async fn a_wrong_tap_says_why_in_one_line() {
    let mut world = World::telegram().await;
    let mut seen = String::new();
    for rules in ["classic", "convoy", "sandwich"] {
        world.begin(&format!("/challenge {rules} bwbwb/wbwbw/wb.ww/wbwbb/bwbwb w")).await;
        let board = world.latest();
        let taps: &[_] = if rules == "classic" {
            &[("Ann", "c3"), ("Ann", "b3"), ("Ann", "b1"), ("Ann", "e3"), ("Bob", "b3"), ("Cy", "b3")]
        } else {
            &[("Ann", "a3")]
        };
        for (who, square) in taps {
            seen += &world.press_on(who, &board, square).await;
        }
    }
    world.ann().say("Ann", "/analyze").await;
    seen += &world.press("Ann", "a1").await;
    insta::assert_snapshot!(seen);
}

#[tokio::test]
async fn puzzles_the_lesson_and_analysis_are_tapped_too_and_show_what_moved() {
    let mut world = World::telegram().await;
    for command in ["/puzzle", "/practice", "/learn", "/analyze"] {
        assert_has!(world.ann().say("Ann", command).await, "(green: ");
    }
    assert_has!(world.press("Ann", "c2").await, "(blue: c3)", "just right of 🟧");
    world.say("Ann", "/play easy white").await;
    assert_has!(world.press("Ann", "Hint").await, "Tap the counter just ");
}

#[tokio::test]
async fn a_chat_can_have_arrows_from_the_next_moment_and_some_always_do() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let tapped = world.latest();
    assert_has!(world.say("Ann", "/settings arrows").await, "admins");
    assert_has!(world.say("Admin", "/settings arrows").await, "Moves: arrows", "[⬅️] [⬆️] [⬇️] [➡️]", "to move: slide");
    assert_has!(world.press_on("Ann", &tapped, "c2").await, "Ann slid ⬆️", "[⬆️]");
    assert_has!(world.press("Admin", "Use tap").await, "(green: ");
    assert_has!(world.say("Bob", "/move up").await, "(blue: c2)");
    world.say("Admin", "/settings text").await;
    assert_has!(world.say("Ann", "/board").await, "a b c d e", "[⬅️]");

    let mut terminal =
        World::new(Setup { platform: Platform::Terminal, pace: Pace::UNLIMITED, ..Setup::default() }).await;
    assert_has!(terminal.begin("/challenge").await, "[⬅️]");
}

#[tokio::test]
async fn a_board_that_is_refused_goes_at_once_with_arrows_by_every_way() {
    for mut world in [World::telegram().await, World::discord().await] {
        world.begin("/challenge").await;
        for (who, step) in [("Ann", "⬆"), ("Bob", "/board"), ("Cy", "/analyze"), ("Cy", "⬆")] {
            world.screen.state().faults.push_back(Fault::Before(SendError::Rejected("malformed".into())));
            let seen = if step.starts_with('/') { world.say(who, step).await } else { world.press(who, step).await };
            assert!(seen.contains("[⬅️]") && !seen.contains("green"), "{step}: {seen}");
        }
        assert_has!(world.say("Bob", "/move up").await, "(green: ");
    }
}

#[tokio::test]
async fn a_tap_whose_board_must_wait_is_told_its_move_and_how_long_and_so_is_a_second_tap() {
    let mut world = World::new(Setup { pace: telegram::PACE, ..Setup::default() }).await;
    world.begin("/challenge sandwich").await;
    for &slide in long_game(20, &mut ChaCha8Rng::seed_from_u64(1)).moves() {
        let (game, board) = (world.game(1).await, world.latest());
        let tap = Action::Board(game.id, game.revision, BoardAction::Move(slide));
        assert!(board.message.rows.iter().flatten().any(|button| button.target == ButtonTarget::Action(tap.clone())));
        let who = name_of(&game, game.turn());
        let seen = world.send(&world.pressed(&who, &board, tap.clone())).await;
        let Some((named, wait)) = seen.split_once(" This chat will show it in about ") else { continue };
        assert_eq!(named, format!("(toast) {who} slid {}.", crate::support::games::label(slide)));
        assert_eq!(world.send(&world.pressed(&who, &board, tap)).await, seen);
        assert_eq!(world.game(1).await.play.moves().len(), game.play.moves().len() + 1);
        let seconds: i64 = wait.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(world.wait(seconds - 1).await, "");
        return assert_has!(world.wait(1).await, "(edit)");
    }
    panic!("no board had to wait");
}

#[tokio::test]
async fn a_tap_on_a_board_that_an_undo_has_outdated_is_not_said_to_be_taken() {
    let mut world = World::telegram().await;
    world.say("Ann", "/play perfect sandwich").await;
    let first_move = |world: &World| {
        world
            .latest()
            .actions()
            .into_iter()
            .find(|action| matches!(action, Action::Board(.., BoardAction::Move(_))))
            .unwrap()
    };
    for _ in 0..2 {
        world.send(&world.pressed("Ann", &world.latest(), first_move(&world))).await;
    }
    let (board, tap) = (world.latest(), first_move(&world));
    let told_to_wait = SendError::TooFast { wait: Duration::from_secs(30), in_every_chat: false };
    world.screen.state().faults.push_back(Fault::Before(told_to_wait));
    world.press("Ann", "Undo").await;
    assert_has!(world.send(&world.pressed("Ann", &board, tap)).await, "nothing was played");
}

#[tokio::test]
async fn a_second_tap_is_told_that_the_first_stands_and_a_change_of_controls_shows_at_once() {
    for mut world in [World::telegram().await, World::discord().await] {
        world.begin("/challenge").await;
        let board = world.latest();
        world.press("Ann", "⬆").await;
        assert_has!(world.press_on("Ann", &board, "⬆").await, "Ann slid ⬆️. That move stands");
        assert_has!(world.press_on("Bob", &board, "⬆").await, "nothing was played");
    }
    let mut world = World::new(Setup { pace: telegram::PACE, ..Setup::default() }).await;
    world.begin("/challenge").await;
    world.wait(60).await;
    assert_has!(world.say("Admin", "/settings arrows").await + &world.wait(2).await, "[⬅️] [⬆️]");
}
