//! A platform or the database fails, and comes back.

use futures_util::future::join_all;
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use super::health;
use crate::{
    assert_has,
    support::{
        discord::Discord,
        process::Bot,
        proxy::{Network, Proxy},
        telegram::Telegram,
        wire::{Wire, until},
        world::rows,
    },
};

/// One platform fails from the start, recovers, fails again and recovers again, while the other is played on.
async fn ride_out(failing: &str, fault: Network) {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let mut bot = Bot::new(&[telegram.wire(), discord.wire()]);
    let (setting, target, [(down, down_chat), (up, up_chat)]) = match failing {
        "telegram" => ("TELEGRAM_API_URL", &telegram.address, [(telegram.wire(), -1), (discord.wire(), 1)]),
        _ => ("DISCORD_API_URL", &discord.address, [(discord.wire(), 1), (telegram.wire(), -1)]),
    };
    let proxy = Proxy::to(target, fault).await;
    if failing == "discord" {
        discord.inner().gateway = format!("ws://{}", proxy.address);
    }
    bot.set(setting, format!("http://{}", proxy.address));
    bot.set("RUST_LOG", "trace");
    let address = bot.with_http();
    bot.start_for(&[up]).await;
    for round in 1..=2 {
        up.begin(up_chat * round).await;
        let report = health(&address, 503).await;
        assert!(report.starts_with(failing) && report.lines().count() == 1 && !report.contains("secret"), "{report}");
        proxy.set(Network::Working);
        health(&address, 200).await;
        down.begin(down_chat * round).await;
        proxy.set(fault);
    }
    let log = bot.log();
    assert!(log.contains("not connected") && !log.contains("secret"), "{log}");
    assert!(!bot.run(&["--help"], "").await.out.contains("secret"));
}

#[tokio::test]
async fn a_failing_platform_stops_no_other_is_named_reconnects_and_leaks_no_token() {
    let faults = [Network::Closing, Network::Hanging, Network::Garbling];
    join_all(faults.into_iter().flat_map(|fault| [ride_out("telegram", fault), ride_out("discord", fault)])).await;
}

#[tokio::test]
async fn a_locked_database_misses_no_deadline_is_reported_and_loses_nothing() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let mut bot = Bot::new(&[telegram.wire(), discord.wire()]);
    bot.expected_errors.push("database is locked");
    let address = bot.with_http();
    bot.start_for(&[telegram.wire(), discord.wire()]).await;
    let (on_telegram, on_discord) = (telegram.wire().begin(-1).await, discord.wire().begin(1).await);
    let mut other = SqliteConnectOptions::new().filename(bot.database()).connect().await.unwrap();

    // Briefly: Discord is acknowledged while the lock is held, and the move goes through after it.
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    discord.wire().press(1, &on_discord, "⬆").await;
    discord.command(2, 1, "challenge", &[]);
    until("a deferred reply", || discord.wire().messages_in(2).pop()).await;
    sqlx::raw_sql("ROLLBACK").execute(&mut other).await.unwrap();
    let on_discord = discord.wire().find(1, "Player1 slid").await;
    assert!(!discord.wire().find(2, "Accept").await.is_private && discord.wire().messages_in(2).len() == 1);

    // For long: both players are told. Telegram offers its update again, so that one is played in the end.
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let (toast, _) =
        tokio::join!(telegram.wire().press(1, &on_telegram, "⬆"), discord.wire().press(2, &on_discord, "⬆"));
    assert_has!(toast, "press again");
    assert!(discord.wire().find(1, "nothing was changed").await.is_private);
    assert!(health(&address, 503).await.starts_with("database:"));
    sqlx::raw_sql("ROLLBACK").execute(&mut other).await.unwrap();
    health(&address, 200).await;
    telegram.wire().find(-1, "Player1 slid").await;
    assert_eq!(rows(&bot.database(), "SELECT moves FROM games").await, ["up", "up"]);
}
