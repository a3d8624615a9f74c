//! What admins and operators control, as the platforms show it.

use lewthwaite::rules::{Position, RuleSet};
use serde_json::json;

use crate::{
    assert_has,
    support::{
        discord::{ADMIN, Discord},
        process::Bot,
        telegram::Telegram,
        world::rows,
    },
};

#[tokio::test]
async fn in_a_quiet_server_nobody_else_sees_a_computer_game_a_record_or_a_table() {
    let discord = Discord::start().await;
    let (wire, _bot) = (discord.wire(), Bot::serving(&[discord.wire()]).await);
    wire.command(5, ADMIN, "settings", &[]);
    wire.press(ADMIN, &wire.find(5, "Quiet").await, "Quiet").await;
    wire.command(5, 1, "play", &[("side", "white")]);
    let first = wire.find(5, "Resign").await;
    wire.press(1, &first, "⬆").await;
    wire.find(5, "Player1 slid").await;
    wire.command(5, 1, "resign", &[]);
    wire.find(5, "resigned").await;
    for (command, shown) in [("replay", "1.\u{a0}"), ("stats", "📊"), ("leaderboard", "🏅")] {
        wire.command(5, 1, command, &[]);
        wire.find(5, shown).await;
    }
    assert!(wire.messages_in(5).iter().all(|seen| seen.is_private), "{:#?}", wire.messages_in(5));
    assert!(!wire.begin(5).await.is_private);
}

#[tokio::test]
async fn a_pointer_links_to_the_marked_topic() {
    let telegram = Telegram::start().await;
    let (wire, _bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    telegram.say_with(
        -100_123,
        ADMIN,
        "/settings only here",
        json!({ "message_thread_id": 7, "is_topic_message": true }),
    );
    wire.find(-100_123, "✅ Only here").await;
    telegram.say_with(
        -100_123,
        1,
        "/play",
        json!({ "chat": { "id": -100_123, "type": "supergroup", "is_forum": true } }),
    );
    wire.find(-100_123, "I play only in https://t.me/c/123/7").await;
}

#[tokio::test]
async fn the_operator_bans_someone_from_seeks_and_the_open_table_while_the_bot_runs() {
    let telegram = Telegram::start().await;
    let (wire, bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    telegram.say(1, 1, "/seek");
    wire.find(1, "Looking for").await;
    telegram.say(2, 2, "/seek");
    wire.find(2, "game 1 of 2").await;
    let start: Position = rows(&bot.database(), "SELECT start FROM games").await[0].parse().unwrap();
    let first_move = format!("/move {}", start.moves(RuleSet::Convoy).next().unwrap());
    telegram.say(1, 1, &first_move);
    wire.find(2, "Player1 slid").await;
    for command in ["/resign", &first_move, "/resign", "/seek"] {
        telegram.say(2, 2, command);
    }
    wire.find(2, "Looking for").await;
    assert_has!(
        bot.run(&["ban", "Nobody", "Known"], "").await.errors,
        "nobody has the id or the name \"Nobody Known\""
    );
    assert_has!(
        bot.run(&["ban", "player2"], "").await.out,
        "Banned from seeks and the open table: telegram:2 (Player2)"
    );
    wire.find(2, "stopped looking").await;
    telegram.say(2, 2, "/seek");
    wire.find(2, "operator has closed /seek").await;
    telegram.say(1, 1, "/leaderboard");
    let table = wire.find(1, "🏅").await.text;
    assert!(table.contains("1. Player1") && !table.contains("Player2"), "{table}");

    rows(&bot.database(), "UPDATE people SET name = 'Alex'").await;
    let several = bot.run(&["ban", "Alex"], "").await;
    assert!(!several.is_success);
    assert_has!(several.errors, "telegram:1 (Alex)", "telegram:2 (Alex)");
    assert_has!(bot.run(&["unban", "telegram:2"], "").await.out, "No longer banned");
    telegram.say(3, 3, "/leaderboard");
    wire.find(3, "2. Player2").await;
}
