use futures_util::future::join_all;

use super::{get, health};
use crate::{
    assert_has,
    support::{
        discord::{ADMIN, Discord},
        games::{BLACK_WINS, label},
        process::Bot,
        telegram::Telegram,
        world::rows,
    },
};

#[tokio::test]
async fn fifty_games_the_daily_post_and_a_backup_run_together_and_the_backup_restores() {
    let discord = Discord::start().await;
    let (wire, mut bot) = (discord.wire(), Bot::serving(&[discord.wire()]).await);
    wire.command(99, ADMIN, "daily", &[("time", "00:00")]);
    wire.find(99, "each day").await;
    let unfinished = wire.begin(98).await;
    rows(&bot.database(), "UPDATE rooms SET daily_due_at = 0 WHERE channel = '99'").await;
    let game = async |chat: i64| {
        let players = [100 + chat as u64, 200 + chat as u64];
        wire.command(chat, players[0], "challenge", &[]);
        wire.press(players[1], &wire.find(chat, "Accept").await, "Accept").await;
        for (word, who) in BLACK_WINS.into_iter().zip(players.into_iter().cycle()) {
            let mover = format!("Player{who} {} to move", if who == players[0] { "⚪" } else { "🌑" });
            wire.press(who, &wire.find(chat, &mover).await, &label(word.parse().unwrap())).await;
        }
        wire.find(chat, "Rematch").await
    };
    let backup = async {
        wire.find(25, "slid").await;
        bot.run(&["backup", "copy.db"], "").await
    };
    let (_, backup, _) = tokio::join!(join_all((1..=50).map(game)), backup, wire.find(99, "Solve"));
    assert!(backup.is_success && !bot.log().contains("ERROR"), "{backup:?}");
    assert_eq!(rows(&bot.database(), "SELECT count(*) FROM games WHERE ending = 'stuck'").await, ["50"]);
    assert_has!(bot.run(&["backup", "copy.db"], "").await.errors, "never overwrites");

    bot.kill().await;
    for ending in ["-wal", "-shm"] {
        std::fs::remove_file(bot.folder.path().join(format!("lewthwaite.db{ending}"))).unwrap();
    }
    std::fs::copy(bot.folder.path().join("copy.db"), bot.database()).unwrap();
    bot.start_for(&[wire]).await;
    wire.press(1, &unfinished, "⬆").await;
    wire.find(98, "Player1 slid").await;
}

#[tokio::test]
async fn a_second_serve_is_refused_for_the_same_platform_only_and_a_kill_leaves_no_lock() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let mut bot = Bot::serving(&[telegram.wire()]).await;
    assert_has!(bot.run(&["serve"], "").await.errors, "already running telegram");
    assert_has!(bot.run(&["play"], "/play").await.out, "to move");
    let mut beside = Bot::new(&[discord.wire()]);
    beside.set("DATABASE_URL", bot.database().display());
    beside.start_for(&[discord.wire()]).await;
    bot.kill().await;
    bot.start_for(&[telegram.wire()]).await;
    telegram.wire().begin(-1).await;
    discord.wire().begin(1).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_stops_it_cleanly_and_logs_can_be_json() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let mut bot = Bot::new(&[telegram.wire(), discord.wire()]);
    bot.set("LOG_FORMAT", "json");
    for (signal, chat) in [("INT", -1), ("TERM", -2)] {
        bot.start_for(&[telegram.wire(), discord.wire()]).await;
        telegram.wire().begin(chat).await;
        assert!(bot.stop(signal).await.success());
        assert!(!bot.folder.path().join("lewthwaite.db-wal").exists());
    }
    let lines: Vec<serde_json::Value> = bot.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.iter().filter(|line| line["message"] == "stopped").count(), 2);
}

#[tokio::test]
async fn metrics_count_events_games_limits_and_the_outbox() {
    let telegram = Telegram::start().await;
    let mut bot = Bot::new(&[telegram.wire()]);
    let (wire, address) = (telegram.wire(), bot.with_http());
    bot.start();
    health(&address, 200).await;
    let board = wire.begin(-1).await;
    let wait = serde_json::json!({ "ok": false, "error_code": 429, "description": "wait", "parameters": { "retry_after": 600 } });
    wire.fail_next("editmessagetext", 429, wait);
    wire.press(1, &board, "⬆").await;
    let mut metrics = String::new();
    for _ in 0..600 {
        metrics = get(&address, "/metrics").await.unwrap().1.replace("{platform=\"telegram\"}", "");
        if metrics.contains("rate_limits_total 1") {
            break;
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    assert_has!(
        metrics,
        "result=\"handled\"} 3",
        "event_seconds_count 3",
        "rate_limits_total 1",
        "live_games 1",
        "outbox_depth 1",
        "outbox_age_seconds"
    );
    telegram.say(-1, 2, "/resign");
    assert_has!(wire.press(1, &board, "Resign").await, "This game is over");
    assert_eq!(get(&address, "/").await.unwrap().0, 404);
}
