//! What Discord's own servers and apps do that a lenient stand-in would let pass.

use std::sync::Arc;

use lewthwaite::internals::chat::CommandName;
use serde_json::{Value, json};

use super::{discord::serving, health};
use crate::{
    assert_has,
    support::{
        discord::{ADMIN, Discord, bad_field, error},
        process::Bot,
        wire::{Wire, until},
        world::rows,
    },
};

/// The slash commands, and Challenge in a person's Apps menu.
const COMMANDS: usize = CommandName::ALL.len() + 1;

/// The commands that are registered in the end, and the bot's log, if `refusal` looks at each attempt.
async fn registered_despite(refusal: fn(&Value) -> Option<(u16, Value)>) -> (Vec<Value>, String) {
    let discord = Discord::start().await;
    discord.record().censor = Some(Box::new(move |call, body| refusal(body).filter(|_| call == "PUT applications")));
    let bot = Bot::serving(&[discord.wire()]).await;
    until("the log to name the field", || bot.log().contains("registered without").then_some(())).await;
    let commands = discord.inner().commands.clone();
    (commands, bot.log())
}

async fn monitored(discord: &Discord) -> (Bot, String) {
    let mut bot = Bot::new(&[discord.wire()]);
    let address = bot.with_http();
    bot.start_for(&[discord.wire()]).await;
    (bot, address)
}

async fn health_says(address: &str, words: &str) -> String {
    for _ in 0..600 {
        if let Some(report) = Some(health(address, 503).await).filter(|report| report.contains(words)) {
            return report;
        }
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    panic!("/healthz never said {words:?}");
}

async fn with_application(settings: Value) -> Arc<Discord> {
    let discord = Discord::start().await;
    discord.inner().identity = settings;
    discord
}

#[tokio::test]
async fn one_refused_translation_costs_only_itself() {
    let (commands, log) = registered_despite(|all| {
        let name = all.pointer("/0/options/1/name_localizations/hi");
        name.map(|_| bad_field("0.options.1.name_localizations.hi", "Command name is invalid"))
    })
    .await;
    assert!(commands.len() == COMMANDS && commands[0]["options"][2]["name_localizations"]["hi"].is_string());
    assert_eq!(commands[0]["integration_types"], json!([0, 1]));
    assert_has!(log, "0.options.1.name_localizations.hi", "Command name is invalid");
    assert!(!log.contains("User Install"));
}

#[tokio::test]
async fn a_refused_locale_is_left_out_everywhere_however_it_is_named() {
    let by_path = |all: &Value| {
        let index =
            all.as_array()?.iter().position(|command| command["description_localizations"]["vi"].is_string())?;
        Some(bad_field(&format!("{index}.description_localizations.vi"), "Not a valid enum value."))
    };
    let in_words =
        |all: &Value| all.to_string().contains(r#""vi":"#).then(|| bad_field("name_localizations", "Not a locale: vi"));
    for refusal in [by_path, in_words] {
        let (commands, _) = registered_despite(refusal).await;
        assert!(commands.len() == COMMANDS && !json!(commands).to_string().contains(r#""vi":"#));
        assert!(commands[0]["description_localizations"]["de"].is_string());
    }
}

#[tokio::test]
async fn an_option_or_a_kind_of_install_that_is_refused_is_left_out() {
    let (commands, log) = registered_despite(|all| {
        (all[0]["options"][2]["name"] == "start").then(|| bad_field("0.options.2.description", "Too long."))
    })
    .await;
    assert!(commands.len() == COMMANDS && commands[0]["options"][2]["name"] == "side");
    assert_has!(log, "without \"start\"");

    let (commands, _) = registered_despite(|all| all[5].get("integration_types").map(|_| error(400, 50035))).await;
    assert!(commands[5]["contexts"].is_null() && commands[5]["description_localizations"]["de"].is_string());
}

#[tokio::test]
async fn an_entry_point_is_kept_and_user_install_is_offered_only_if_it_is_on() {
    let discord = with_application(json!({ "integration_types_config": { "0": {} } })).await;
    let launch = json!({ "id": "7", "name": "launch", "description": "Launch", "type": 4, "handler": 2 });
    discord.inner().commands = vec![launch.clone()];
    let checked = Bot::new(&[discord.wire()]).run(&["check"], "").await;
    assert!(checked.is_success && checked.out.contains("tick User Install"), "{checked:?}");
    let commands = discord.inner().commands.clone();
    assert!(commands.len() == COMMANDS + 1 && commands.contains(&launch));
    assert!(commands[0]["integration_types"].is_null() && commands[0]["description_localizations"]["ar"].is_null());
    assert_eq!(discord.record().calls_to("PUT applications").len(), 1);
}

#[tokio::test]
async fn commands_that_cannot_be_registered_fail_both_checks_until_they_can() {
    let discord = Discord::start().await;
    discord.wire().refuse_all_with("leaderboard", error(403, 50001));
    let (bot, address) = monitored(&discord).await;
    let checked = bot.run(&["check"], "").await;
    assert!(!checked.is_success);
    for report in [health_says(&address, "registered").await, checked.errors] {
        assert_has!(report, "cannot be registered", "50001", "applications.commands");
    }
    discord.record().censor = None;
    health(&address, 200).await;
}

#[tokio::test]
async fn an_interactions_endpoint_fails_both_checks_until_it_is_cleared() {
    let discord = with_application(json!({ "interactions_endpoint_url": "https://old.test/hook" })).await;
    let (mut bot, address) = monitored(&discord).await;
    bot.expected_errors.push("Interactions Endpoint URL");
    let checked = bot.run(&["check"], "").await;
    assert!(!checked.is_success);
    for report in [health_says(&address, "Endpoint").await, checked.errors] {
        assert_has!(report, "Interactions Endpoint URL", "clear that field");
    }
    discord.inner().identity = json!({ "interactions_endpoint_url": null });
    health(&address, 200).await;
}

#[tokio::test]
async fn a_code_grant_fails_check_alone() {
    let discord = with_application(json!({ "bot_require_code_grant": true })).await;
    let (bot, address) = monitored(&discord).await;
    let checked = bot.run(&["check"], "").await;
    assert!(!checked.is_success && checked.errors.contains("switch off Requires OAuth2 Code Grant"), "{checked:?}");
    health(&address, 200).await;
}

#[tokio::test]
async fn check_registers_nothing_for_another_bots_token() {
    let (discord, mut bot) = serving().await;
    discord.wire().called("PUT applications", 1).await;
    bot.kill().await;
    discord.inner().identity = json!({ "id": "77" });
    assert_has!(bot.run(&["check"], "").await.errors, "this database belongs to");
    assert_eq!(discord.record().calls_to("PUT applications").len(), 1);
}

#[tokio::test]
async fn shared_places_are_not_renumbered() {
    let (discord, bot) = serving().await;
    let wire = discord.wire();
    for who in 1..=4 {
        wire.command(1, who, "stats", &[]);
        wire.find(1, &format!("Player{who}")).await;
    }
    let scores = "INSERT INTO scores SELECT s.id, 'games', 0, p.id, 2 * (account <> '4'), 1 FROM people p, spaces s WHERE s.id > 0";
    rows(&bot.database(), scores).await;
    wire.command(1, 5, "leaderboard", &[]);
    let table = wire.find(1, "This month").await;
    wire.send_press(5, &table, r#"{"table":["games","ever",0]}"#);
    assert_has!(wire.find(1, "Player4 ·").await.text, "1. Player1", "1. Player2", "1. Player3", "4. Player4");
}

#[tokio::test]
async fn whoever_s_answer_automod_refuses_is_told_privately_and_the_channel_is_not_paused() {
    let (discord, mut bot) = serving().await;
    bot.expected_errors.push("code 200000");
    let wire = discord.wire();
    for (chat, status, command) in [(1, 400, "stats"), (2, 403, "challenge")] {
        wire.refuse_all_with("Player1", error(status, 200_000));
        wire.command(chat, 1, command, &[]);
        let told = wire.find(chat, "refused my answer").await;
        assert!(told.is_private && told.buttons.is_empty());
    }
    until("the outbox to give up too", || bot.log().contains("is dropped").then_some(())).await;
    assert_eq!(rows(&bot.database(), "SELECT sum(refusals) FROM rooms").await, ["0"]);
}

#[tokio::test]
async fn a_message_whose_file_is_refused_goes_without_it() {
    let (discord, bot) = serving().await;
    let wire = discord.wire();
    for (chat, refusal) in [(1, error(403, 50013)), (2, error(400, 400_001))] {
        wire.refuse_all_with("filename", refusal);
        wire.begin(chat).await;
        wire.command(chat, 1, "resign", &[]);
        wire.find(chat, "Rematch").await;
        wire.command(chat, 1, "replay", &[]);
        assert!(!wire.find(chat, "refused the file").await.is_private);
    }
    assert_eq!(rows(&bot.database(), "SELECT sum(refusals), sum(blocked) FROM rooms").await, ["0 0"]);
}

#[tokio::test]
async fn a_board_has_emoji_for_squares_and_clears_embeds_and_settings_arrows_can_be_typed() {
    let (discord, _bot) = serving().await;
    let wire = discord.wire();
    let board = wire.begin(1).await;
    let [square, resign] = [1, 6].map(|row| &board.request["components"][row]["components"][0]);
    assert!(square["emoji"]["name"] == "🌑" && square["label"].is_null() && resign["label"] == "Resign");
    assert_eq!(board.request["embeds"], json!([]));
    wire.command(1, ADMIN, "settings", &[("zone", "arrows")]);
    wire.find(1, "Moves: arrows").await;
}

#[tokio::test]
async fn a_close_code_that_forbids_reconnecting_ends_every_shard() {
    for code in [4004, 4012, 4013, 4014] {
        let discord = Discord::start().await;
        let (mut bot, address) = monitored(&discord).await;
        bot.expected_errors.push("until this is mended");
        health(&address, 200).await;
        discord.disconnect(code);
        health_says(&address, &if code == 4004 { "Reset Token".to_owned() } else { format!("{code}, since") }).await;
        assert_eq!(discord.record().calls_to("connect").len(), 1);
    }
}

#[tokio::test]
async fn a_rejected_token_is_not_used_again() {
    let discord = Discord::start().await;
    let (mut bot, address) = monitored(&discord).await;
    bot.expected_errors.push("Discord rejected DISCORD_TOKEN");
    discord.wire().called("PUT applications", 1).await;
    discord.wire().fail_next("GET users", 401, error(401, 0).1);
    health_says(&address, "Reset Token").await;
    // Logging out is the last thing that the connection's task does.
    assert_eq!(discord.wire().called("close", 1).await, 1000);
    assert_eq!(discord.record().calls_to("GET users").len(), 1);
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_closes_the_session() {
    let (discord, mut bot) = serving().await;
    assert!(bot.stop("TERM").await.success());
    assert_eq!(discord.record().calls_to("close"), [1000]);
}
