//! Threads, servers and installs that are not what they were, or seem.

use serde_json::json;

use super::discord::{run_out_the_clock, serving, stored};
use crate::{
    assert_has,
    support::{
        discord::{ADMIN, error, person},
        telegram::with,
        wire::{Wire, until},
        world::rows,
    },
};

#[tokio::test]
async fn a_clock_that_runs_out_in_an_archived_thread_is_shown_by_a_new_message() {
    let (discord, bot) = serving().await;
    let (wire, board) = (discord.wire(), discord.wire().begin(1).await);
    wire.press(1, &board, "⬆").await;
    wire.find(1, "Player1 slid").await;
    let (status, body) = error(400, 50083);
    wire.fail_next("PATCH channels", status, body);
    run_out_the_clock(&bot).await;
    assert_ne!(wire.find(1, "Rematch").await.id, board.id);
}

#[tokio::test]
async fn a_clock_waits_out_a_servers_outage_and_stops_in_a_thread_whose_channel_is_deleted() {
    const RUNNING: &str = "SELECT count(deadline) FROM games";
    let (discord, bot) = serving().await;
    let (wire, board) = (discord.wire(), discord.wire().begin(1).await);
    stored(&bot, RUNNING, "1").await;
    discord.dispatch("GUILD_DELETE", json!({ "id": "1", "unavailable": true }));
    stored(&bot, RUNNING, "0").await;
    assert_eq!(rows(&bot.database(), "SELECT count(gone_at) FROM spaces").await, ["0"]);
    discord.dispatch("GUILD_CREATE", json!({ "id": "1" }));
    stored(&bot, RUNNING, "1").await;
    assert_ne!(wire.find(1, "Resign").await.id, board.id);

    wire.record().refusals.insert(1, error(404, 10003));
    discord.dispatch("CHANNEL_DELETE", json!({ "id": "77", "guild_id": "1" }));
    stored(&bot, RUNNING, "0").await;
}

#[tokio::test]
async fn a_private_thread_that_refuses_the_bot_gets_the_second_game_as_a_follow_up() {
    let (discord, _bot) = serving().await;
    let wire = discord.wire();
    discord.inner().overrides = json!({ "channel": { "id": "1", "type": 12 } });
    wire.record().refusals.insert(1, error(403, 50001));
    wire.command(1, 1, "match", &[("opponent", "@2")]);
    wire.press(2, &wire.find(1, "Accept").await, "Accept").await;
    wire.press(1, &wire.find(1, "Resign").await, "Resign").await;
    wire.press(1, &wire.find(1, "Confirm").await, "Confirm").await;
    assert!(wire.find(1, "game 2").await.is_tapped);
}

#[tokio::test]
async fn a_server_with_no_bot_is_a_guest_and_one_that_removed_it_meanwhile_is_paused() {
    let (discord, mut bot) = serving().await;
    let wire = discord.wire();
    discord.inner().botless.insert(3);
    wire.command(3, ADMIN, "daily", &[("time", "00:00")]);
    assert!(until("a refusal", || wire.messages_in(3).pop()).await.is_private);
    wire.begin(3).await;
    for server in [1, 2] {
        wire.command(server, ADMIN, "daily", &[("time", "00:00")]);
        wire.find(server, "each day").await;
    }
    bot.kill().await;
    discord.inner().servers.remove(&1);
    let make_due = async |bot: &crate::support::process::Bot| {
        rows(&bot.database(), "UPDATE rooms SET daily_due_at = 0 WHERE daily_time IS NOT NULL").await
    };
    make_due(&bot).await;
    bot.start_for(&[wire]).await;
    wire.find(2, "Puzzle #").await;
    assert_eq!(rows(&bot.database(), "SELECT address FROM spaces WHERE gone_at").await, ["1"]);
    assert_eq!(wire.record().calls_to("POST channels").len(), 1);

    discord.dispatch("GUILD_CREATE", json!({ "id": "1" }));
    stored(&bot, "SELECT count(gone_at) FROM spaces", "0").await;
    make_due(&bot).await;
    wire.find(1, "Puzzle #").await;
}

#[tokio::test]
async fn a_challenge_that_only_its_maker_can_see_says_so() {
    let (discord, _bot) = serving().await;
    discord.inner().overrides = json!({ "authorizing_integration_owners": { "1": "1" } });
    discord.inner().hides_responses = true;
    discord.command(1, 1, "challenge", &[]);
    assert!(discord.wire().find(1, "nobody else can see").await.is_private);
}

#[tokio::test]
async fn nobody_is_an_admin_in_a_direct_message_between_people() {
    let (discord, _bot) = serving().await;
    let wire = discord.wire();
    for (chat, kind) in [(1, 3), (2, 1)] {
        let channel = json!({ "id": chat.to_string(), "type": kind });
        discord.inner().overrides =
            json!({ "guild_id": null, "member": null, "user": person(1), "context": 2, "channel": channel });
        wire.command(chat, 1, "challenge", &[]);
        wire.find(chat, "Accept").await;
        wire.command(chat, 1, "abort", &[]);
        wire.find(chat, "Only this chat's admins").await;
        let id = wire.send_press(1, &wire.find(chat, "Accept").await, r#"{"set":{"theme":"beach"}}"#);
        let answer = until("an answer", || wire.record().answers.get(&id).cloned()).await.1;
        assert_eq!(answer.contains("admins"), kind == 3, "two friends still choose their own theme");
    }
}

#[tokio::test]
async fn an_odd_field_costs_no_command_and_an_unreadable_interaction_is_logged() {
    let (discord, bot) = serving().await;
    let user = with(person(1), json!({ "avatar_decoration_data": { "asset": "a", "sku_id": null }, "banner": 5 }));
    discord.inner().overrides =
        json!({ "member": { "user": user, "permissions": "0" }, "entitlements": [{ "new": 1 }] });
    discord.dispatch("INTERACTION_CREATE", json!({ "token": "interaction-secret" }));
    discord.command(1, 1, "play", &[]);
    discord.wire().find(1, "Hint").await;
    assert!(bot.log().contains("could not be read") && !bot.log().contains("secret"));
}

#[tokio::test]
async fn a_follow_up_whose_answer_is_lost_is_not_posted_twice_and_an_edit_drops_old_files() {
    let (discord, mut bot) = serving().await;
    let wire = discord.wire();
    discord.inner().overrides = json!({ "app_permissions": "0" });
    wire.record().lost_answers.insert("POST webhooks".into(), [(502, json!("Bad Gateway"))].into());
    wire.command(1, 1, "challenge", &[]);
    wire.called("POST webhooks", 1).await;
    wire.press(2, &wire.find(1, "Accept").await, "Accept").await;
    assert_eq!(wire.find(1, "Resign").await.request["attachments"], json!([]));
    // A stop waits for every interaction, and so for any retry.
    bot.stop("TERM").await;
    assert_eq!(wire.record().calls_to("POST webhooks").len(), 1);
    assert_has!(wire.messages_in(1).pop().unwrap().text, "Send Messages");
}
