//! Telegram's ephemeral messages, on a server that has them, one that lacks them and one that refuses.

use std::sync::Arc;

use futures_util::future::join_all;
use lewthwaite::internals::solver::Puzzle;

use crate::{
    assert_has,
    conversations::puzzles::puzzle,
    support::{
        games::label,
        process::Bot,
        telegram::{Telegram, error},
        wire::{Seen, Wire, until},
    },
};

const GROUP: i64 = -1;

/// The group's daily post, and the puzzle that it shows.
async fn post(wire: &dyn Wire) -> (Seen, Puzzle) {
    wire.command(GROUP, 1, "puzzle", &[]);
    let post = wire.find(GROUP, "Solve").await;
    let date = post.data("Solve").unwrap().split('"').nth(3).unwrap().parse().unwrap();
    (post, tokio::task::spawn_blocking(move || puzzle(date)).await.unwrap())
}

/// Waits for that person's board, in the group or their private chat, to have those words.
async fn board(wire: &dyn Wire, who: u64, words: &str) -> Seen {
    let own = || {
        let asides = wire.messages_in(GROUP).into_iter().filter(|seen| seen.id.starts_with(&format!("{who} ")));
        asides.chain(wire.messages_in(who as i64)).find(|seen| seen.text.contains(words))
    };
    until(words, own).await
}

/// Presses Solve, follows any link that it opens, and solves the puzzle. Returns whether that stayed in the group.
async fn solve(telegram: &Arc<Telegram>, who: u64, (post, puzzle): &(Seen, Puzzle)) -> bool {
    let wire = telegram.wire();
    let answer = wire.press(who, post, "Solve").await;
    if let Some((_, payload)) = answer.split_once("?start=") {
        telegram.say(who as i64, who, &format!("/start {payload}"));
    }
    let own_moves: Vec<_> = puzzle.solution.iter().step_by(2).collect();
    for (&&slide, left) in own_moves.iter().zip((1..=own_moves.len()).rev()) {
        wire.press(who, &board(wire, who, &format!("stuck in {left} move")).await, &label(slide)).await;
    }
    board(wire, who, "Solved!").await.chat == GROUP
}

async fn assert_the_group_saw_only(wire: &dyn Wire, solvers: usize) {
    wire.find(GROUP, &format!("Solved by {solvers}")).await;
    assert_eq!(wire.messages_in(GROUP).iter().filter(|seen| !seen.is_private).count(), 1);
    let sends = wire.record().calls_to("sendmessage");
    assert!(sends.iter().all(|body| body["ephemeral_message_parameters"].is_null() || body["chat_id"].is_null()));
}

fn asides_tried(wire: &dyn Wire) -> usize {
    wire.record().calls_to("sendmessage").iter().filter(|body| body["ephemeral_message_parameters"].is_object()).count()
}

#[tokio::test]
async fn three_members_solve_at_once_without_leaving_the_group() {
    let telegram = Telegram::start().await;
    let (wire, _bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    let daily = post(wire).await;
    assert_eq!(join_all([1, 2, 3].map(|who| solve(&telegram, who, &daily))).await, [true; 3]);
    assert_the_group_saw_only(wire, 3).await;
    assert_eq!(asides_tried(wire), 3);
}

#[tokio::test]
async fn an_old_server_is_asked_once_and_then_the_private_chat_is_used() {
    let telegram = Telegram::start().await;
    *telegram.is_old.lock().unwrap() = true;
    let (wire, _bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    let daily = post(wire).await;
    assert!(!solve(&telegram, 1, &daily).await);
    assert_eq!(join_all([2, 3].map(|who| solve(&telegram, who, &daily))).await, [false; 2]);
    assert_the_group_saw_only(wire, 3).await;
    assert_eq!(asides_tried(wire), 1);
}

#[tokio::test]
async fn a_refusal_costs_only_that_press_and_a_rate_limit_is_heeded() {
    let telegram = Telegram::start().await;
    let (wire, _bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    let daily = post(wire).await;
    wire.fail_next("sendmessage", 400, error(400, "Bad Request: query is too old").1);
    assert!(!solve(&telegram, 1, &daily).await);
    assert!(solve(&telegram, 2, &daily).await);
    let wait = serde_json::json!({ "ok": false, "error_code": 429, "description": "Too Many Requests", "parameters": { "retry_after": 600 } });
    wire.fail_next("sendmessage", 429, wait);
    assert!(!solve(&telegram, 3, &daily).await && !solve(&telegram, 4, &daily).await);
    assert_the_group_saw_only(wire, 4).await;
    assert_eq!(asides_tried(wire), 3);
}

#[tokio::test]
async fn the_operator_can_turn_them_off() {
    let telegram = Telegram::start().await;
    let mut bot = Bot::new(&[telegram.wire()]);
    std::fs::write(bot.folder.path().join(".env"), "TELEGRAM_EPHEMERAL=never").unwrap();
    assert_has!(bot.run(&["serve"], "").await.errors, "TELEGRAM_EPHEMERAL (.env, line 1) must be on or off");
    std::fs::write(bot.folder.path().join(".env"), "TELEGRAM_EPHEMERAL=off").unwrap();
    bot.start_for(&[telegram.wire()]).await;
    assert!(!solve(&telegram, 1, &post(telegram.wire()).await).await);
    assert_eq!(asides_tried(telegram.wire()), 0);
}

#[tokio::test]
async fn a_press_with_no_chat_or_on_a_board_that_has_vanished_goes_on() {
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    let (post, puzzle) = post(wire).await;
    wire.press(1, &post, "Solve").await;
    telegram.press_with_no_chat(1, &board(wire, 1, "stuck in").await, &label(puzzle.solution[0]));
    let second = board(wire, 1, "is right").await;
    wire.record().messages.remove(&second.id);
    wire.press(1, &second, "Hint").await;
    let third = board(wire, 1, "💡 Try").await;
    assert!(third.is_private && third.id != second.id);

    telegram.all_confirmed().await;
    bot.kill().await;
    bot.start_for(&[wire]).await;
    let press = telegram.press_with_no_chat(1, &third, "Hint");
    assert_has!(until("an answer", || wire.record().answers.get(&press).cloned()).await.1, "no longer works");
}

#[tokio::test]
async fn the_lessons_dominoes_are_drawn_as_text() {
    let telegram = Telegram::start().await;
    let (wire, _bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    wire.command(GROUP, 1, "learn", &[]);
    wire.press(1, &wire.find(GROUP, "Open here").await, "Open here").await;
    wire.send_press(1, &board(wire, 1, "Lesson 1").await, r#"{"lesson":"colours"}"#);
    wire.press(1, &board(wire, 1, "secret · 1/5").await, "Next").await;
    let dominoes = board(wire, 1, "secret · 2/5").await;
    assert_has!(dominoes.text, "\n🟥🟥🟦🟦🟥\n");
    assert!(dominoes.data("Next").is_some() && wire.record().files.is_empty());
    wire.called("editephemeralmessagereplymarkup", 1).await;
}
