//! The real binary, with no platform.

use std::{fs, process::Stdio};

use crate::{
    assert_has,
    support::{discord::Discord, process::Bot, telegram::Telegram},
};

#[tokio::test]
async fn with_no_token_it_says_how_to_get_one_and_plays_a_piped_game_across_two_runs() {
    let bot = Bot::new(&[]);
    let first = bot.run(&[], "/challenge @bob\r\nbob: 1\r\n/move up\r\nBob: 2\r\n").await;
    assert_has!(first.out, "@BotFather", "Try:", "[1: ✅ Accept]", "Bob slid ⬆️");
    let second =
        bot.run(&["play"], "7\n/board\n1\nbob: /move down\n/move left\nbob: /move up\n/replay\n/quit\n/help").await;
    assert_has!(
        second.out,
        "There is no button 7",
        "bob 🌑 won: no move left for Player 1 ⚪",
        "Saved as lewthwaite-game-1.gif"
    );
    assert!(first.is_success && second.is_success && second.errors.is_empty() && !second.out.contains("Basics"));
    assert!(fs::read(bot.folder.path().join("lewthwaite-game-1.gif")).unwrap().starts_with(b"GIF89a"));
}

#[tokio::test]
async fn the_terminal_speaks_the_systems_language_and_overwrites_no_file() {
    let mut bot = Bot::new(&[]);
    bot.set("LANG", "es_ES.UTF-8");
    fs::write(bot.folder.path().join("lewthwaite-export.json"), "mine").unwrap();
    assert_has!(bot.run(&["play"], "/privacy\n1\n").await.out, "Tus datos", "lewthwaite-export-2.json");
    assert_eq!(fs::read_to_string(bot.folder.path().join("lewthwaite-export.json")).unwrap(), "mine");
}

#[tokio::test]
async fn a_failure_is_one_message_on_standard_error() {
    let bot = Bot::new(&[]);
    for (file, command, message) in [
        ("", "serve", "No bot token is set"),
        ("\n\nTELEGRAM_TOKEN 1:a", "serve", ".env, line 3"),
        ("DISCORD_TOKEN=123:abc", "serve", "looks like a Telegram token"),
        ("DISCORD_TOKEN=a\nLOG_FORMAT=xml", "serve", "LOG_FORMAT (.env, line 2) must be text or json"),
        ("DISCORD_TOKEN=a\nHTTP_ADDR=8080", "serve", "HTTP_ADDR (.env, line 2) must be an address and a port"),
        ("\nDATABASE_URL=club$night.db", "play", ".env, line 2: DATABASE_URL has a $ before a name that is not set"),
        ("DATABASE_URL=.", "play", "it is a folder"),
    ] {
        fs::write(bot.folder.path().join(".env"), file).unwrap();
        let run = bot.run(&[command], "").await;
        assert!(!run.is_success && run.out.is_empty() && run.errors.starts_with("error: "), "{run:?}");
        assert_has!(run.errors, message);
    }
}

#[tokio::test]
async fn the_example_settings_work_as_they_are() {
    let bot = Bot::new(&[]);
    fs::copy(".env.example", bot.folder.path().join(".env")).unwrap();
    assert_has!(bot.run(&[], "/rules").await.out, "No bot token is set", "Whoever cannot move loses");
}

#[tokio::test]
async fn check_prints_the_links_that_add_the_bot_or_how_to_mend_a_token() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let mut bot = Bot::new(&[telegram.wire(), discord.wire()]);
    let good = bot.run(&["check"], "").await;
    assert_has!(
        good.out,
        "lewthwaite.db",
        "https://t.me/test_bot?startgroup",
        "client_id=4242&scope=bot+applications.commands"
    );
    assert!(good.is_success);

    bot.set("TELEGRAM_TOKEN", "4242:revoked");
    bot.set("DISCORD_TOKEN", "revoked");
    for command in ["check", "serve"] {
        let bad = bot.run(&[command], "").await;
        assert_has!(
            bad.errors,
            "Telegram rejected TELEGRAM_TOKEN",
            "@BotFather",
            "Discord rejected DISCORD_TOKEN",
            "Reset Token"
        );
        assert!(!bad.is_success && !bad.errors.contains("revoked"));
    }
}

#[tokio::test]
async fn a_closed_pipe_is_no_failure() {
    let bot = Bot::new(&[]);
    for arguments in [&["puzzle", "--days", "500"][..], &["analyze"], &["play"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let child = bot.command(arguments).stdin(Stdio::null()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        let output = child.wait_with_output().await.unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    }
}
