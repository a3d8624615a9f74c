//! `check --chat`. A rehearsal keeps to its chat's pace and takes over a minute, so these all run side by side.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::Value;

use crate::{
    assert_has,
    support::{
        discord::{self, Discord},
        process::{Bot, Finished},
        telegram::{self, Telegram},
        wire::Wire,
    },
};

/// Each kind, with words that a request for it has in its name or its body. The first has them in its edit.
const KINDS: [(&str, &str); 8] = [
    ("a tapped board", "Ben 🌑 to move: tap"),
    ("an arrow board", "slide a counter into"),
    ("an invitation that becomes a board", "challenged anyone"),
    ("a board that becomes a result", "Rematch"),
    ("a table with shared places", "This week"),
    ("a picture", "dominoes"),
    ("a replay", "Start: "),
    ("a board in Deutsch (de)", "Probe"),
];

async fn rehearse(wire: &dyn Wire, arguments: &[&str]) -> Finished {
    let bot = Bot::new(&[wire]);
    let finished = bot.run(&[&["check", "--chat"], arguments].concat(), "").await;
    assert!(!bot.database().exists() && !format!("{finished:?}").contains("secret-for-tests"), "{finished:?}");
    finished
}

async fn passes_and_leaves_nothing(wire: &dyn Wire, chat: &str) {
    let began = Instant::now();
    let passed = rehearse(wire, &[chat]).await;
    assert!(passed.is_success && passed.out.matches("\n✓ ").count() == 26, "{passed:?}");
    assert_has!(passed.out, "25/25", "Only a person can check", "/settings arrows");
    assert!(wire.record().messages.is_empty());
    // 25 posts and 8 edits, at half of about one a second.
    assert!(began.elapsed() > Duration::from_secs(64));
}

async fn keeps_buttons_that_only_say_what_they_are(wire: &dyn Wire, chat: &str) {
    let bot = Bot::serving(&[wire]).await;
    assert!(bot.run(&["check", "--chat", chat, "--keep"], "").await.is_success);
    let kept = wire.messages_in(1);
    assert_eq!((kept.len(), kept.iter().filter(|seen| seen.is_tapped).count()), (25, 19));
    assert!(kept.iter().flat_map(|seen| &seen.buttons).all(|(_, data)| data.contains("rehearsal")));
    assert_has!(wire.press(1, &kept[0], "square 0").await, "This is a rehearsal");
    assert_has!(wire.find(1, "Dev").await.text, "1. Ada", "1. Ben", "1. Cai", "4. Dev");
}

async fn names_what_is_refused(
    wire: &dyn Wire,
    chat: &str,
    (kind, words): (&str, &'static str),
    refusal: (u16, Value),
) {
    wire.refuse_all_with(words, refusal);
    let failed = rehearse(wire, &[chat]).await;
    let line = failed.out.lines().find(|line| line.contains(&format!(" {kind}: "))).expect(&failed.out);
    assert!(!failed.is_success && line.starts_with('✗') && line.contains("No, thank you"), "{failed:?}");
    assert_has!(failed.errors, kind);
    assert!(failed.out.contains("✓ 25/25") && wire.record().messages.is_empty());
}

#[tokio::test]
async fn it_passes_on_both_platforms_and_names_each_kind_that_is_refused() {
    let on_telegram = async |kind| {
        let refusal = telegram::error(400, "Bad Request: No, thank you");
        names_what_is_refused(Telegram::start().await.wire(), "telegram:1", kind, refusal).await
    };
    let on_discord = async |kind| {
        let refusal = discord::bad_field("components.0", "No, thank you");
        names_what_is_refused(Discord::start().await.wire(), "discord:1", kind, refusal).await
    };
    tokio::join!(
        async { passes_and_leaves_nothing(Telegram::start().await.wire(), "telegram:1").await },
        async { passes_and_leaves_nothing(Discord::start().await.wire(), "discord:1").await },
        async { keeps_buttons_that_only_say_what_they_are(Telegram::start().await.wire(), "telegram:1").await },
        async { keeps_buttons_that_only_say_what_they_are(Discord::start().await.wire(), "discord:1").await },
        join_all(KINDS.map(on_telegram)),
        join_all(KINDS.map(on_discord)),
        on_telegram(("a deadline", "Deadline:")),
        on_discord(("a deadline", "Deadline:")),
    );
}

#[tokio::test]
async fn a_chat_that_cannot_be_reached_or_read_is_refused_at_once() {
    let telegram = Telegram::start().await;
    telegram.record().refusals.insert(-5, telegram::error(400, "Bad Request: chat not found"));
    let missing = rehearse(telegram.wire(), &["telegram:-5"]).await;
    assert!(!missing.is_success && missing.out.contains("chat not found"), "{missing:?}");
    assert_has!(missing.errors, "Check its number");
    assert_has!(rehearse(telegram.wire(), &["discord:5"]).await.errors, "needs DISCORD_TOKEN");
    for unreadable in ["-5", "telegram:@club", "discord:0", "slack:1"] {
        assert_has!(rehearse(telegram.wire(), &[unreadable]).await.errors, "such as telegram:-100");
    }
}
