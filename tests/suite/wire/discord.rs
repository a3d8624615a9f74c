use std::sync::Arc;

use serde_json::{Value, json};

use crate::{
    assert_has,
    support::{
        discord::{ADMIN, Discord, error, person},
        process::Bot,
        wire::{Seen, until},
        world::rows,
    },
};

pub async fn serving() -> (Arc<Discord>, Bot) {
    let discord = Discord::start().await;
    let bot = Bot::serving(&[discord.wire()]).await;
    (discord, bot)
}

pub async fn stored(bot: &Bot, sql: &str, wanted: &str) {
    for _ in 0..3000 {
        if rows(&bot.database(), sql).await == [wanted] {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("{sql} never gave {wanted}");
}

pub async fn run_out_the_clock(bot: &Bot) {
    stored(bot, "SELECT count(deadline) FROM games WHERE moves <> ''", "1").await;
    rows(&bot.database(), "UPDATE games SET deadline = 0, wake_at = 0").await;
}

#[tokio::test]
async fn commands_are_registered_translated_and_completed_with_no_privileged_intent() {
    let (discord, _bot) = serving().await;
    let wire = discord.wire();
    let challenge = wire.called("PUT applications", 1).await[0].clone();
    let options: Vec<_> =
        challenge["options"].as_array().unwrap().iter().map(|option| option["name"].as_str().unwrap()).collect();
    assert_eq!(options, ["opponent", "rules", "start", "side", "clock"]);
    assert!(
        challenge["description_localizations"]["es-ES"].is_string() && challenge["integration_types"] == json!([0, 1])
    );
    assert_eq!(wire.called("identify", 1).await["intents"], 1);

    let typing = json!({ "id": "1", "name": "daily", "type": 1, "options": [{ "name": "zone", "type": 3, "value": "madr", "focused": true }] });
    discord.interact(4, 1, 1, typing, None);
    assert_eq!(wire.called("POST interactions", 1).await["data"]["choices"][0]["value"], "Europe/Madrid");
}

#[tokio::test]
async fn only_the_challenged_is_pinged_and_only_managers_are_admins() {
    let (discord, _bot) = serving().await;
    let wire = discord.wire();
    let board = wire.begin(1).await;
    assert_eq!(
        wire.called("POST interactions", 1).await["data"]["allowed_mentions"],
        json!({ "parse": [], "users": ["2"] })
    );
    assert_eq!(board.request["allowed_mentions"], json!({ "parse": [], "users": [] }));
    wire.command(1, 1, "abort", &[]);
    assert!(wire.find(1, "Only this chat's admins").await.is_private);
    wire.command(1, ADMIN, "daily", &[("zone", "new york"), ("time", "9pm")]);
    assert!(!wire.find(1, "21:00 (America/New\\_York)").await.is_private);
    wire.command(1, 1, "puzzle", &[]);
    wire.press(1, &wire.find(1, "Solve").await, "Solve").await;
    assert!(wire.find(1, "Hint").await.is_private);
}

#[tokio::test]
async fn a_press_and_a_timer_reach_the_board_after_its_token_has_expired() {
    let (discord, bot) = serving().await;
    let wire = discord.wire();
    let board = wire.begin(1).await;
    discord.expire_tokens();
    wire.press(1, &board, "⬆").await;
    discord.expire_tokens();
    run_out_the_clock(&bot).await;
    assert_eq!(wire.find(1, "ran out of time").await.id, board.id);
}

#[tokio::test]
async fn if_the_response_fails_the_outbox_delivers_and_a_deleted_board_is_posted_once() {
    let (discord, _bot) = serving().await;
    let wire = discord.wire();
    let board = wire.begin(1).await;
    wire.record().messages.clear();
    wire.fail_next("POST channels", 429, json!({ "retry_after": 0.2, "global": false, "code": 0 }));
    wire.fail_next("POST channels", 502, Value::Null);
    wire.press(1, &board, "⬆").await;
    wire.find(1, "Player1 slid").await;
    let posts = wire.record().calls_to("POST channels");
    assert!(
        posts.len() == 3
            && posts.iter().all(|post| post["nonce"] == posts[0]["nonce"] && post["enforce_nonce"] == true)
    );
    assert_eq!(wire.messages_in(1).len(), 1);
}

#[tokio::test]
async fn withdrawn_permissions_cause_no_retries_and_the_next_command_names_them() {
    for (status, code) in [(403, 50013), (403, 160005)] {
        let (discord, bot) = serving().await;
        let wire = discord.wire();
        wire.press(1, &wire.begin(1).await, "⬆").await;
        wire.fail_next("PATCH channels", status, error(status, code).1);
        run_out_the_clock(&bot).await;
        stored(&bot, "SELECT parked FROM posts", "1").await;

        discord.inner().overrides = json!({ "app_permissions": (1 << 10).to_string() });
        wire.command(1, 1, "play", &[]);
        assert!(wire.find(1, "give me: Send Messages").await.is_private);
        wire.find(1, "Hint").await;
        assert_eq!(wire.record().calls_to("PATCH channels").len(), 1);
        discord.inner().overrides = Value::Null;
        wire.command(1, 1, "help", &[]);
        wire.find(1, "ran out of time").await;
    }
}

#[tokio::test]
async fn a_user_install_plays_in_a_strange_server_and_a_direct_message_by_responses_alone() {
    let (discord, _bot) = serving().await;
    let wire = discord.wire();
    let in_a_server = json!({ "authorizing_integration_owners": { "1": "1" } });
    let between_friends = json!({ "authorizing_integration_owners": { "1": "1" }, "context": 2, "guild_id": null, "member": null, "user": person(1) });
    for (chat, overrides) in [(1, in_a_server), (2, between_friends)] {
        discord.inner().overrides = overrides;
        wire.command(chat, 1, "play", &[("side", "white")]);
        let first = wire.find(chat, "Hint").await;
        wire.command(chat, 1, "move", &[("move", "up")]);
        wire.press(1, &wire.find(chat, "Player1 slid").await, "Undo").await;
        until("the old board to go", || wire.messages_in(chat).iter().all(|seen| seen.id != first.id).then_some(()))
            .await;
        wire.command(chat, 1, "tournament", &[]);
        assert_has!(wire.find(chat, "member of this chat").await.text, "/challenge and /play work anyway");
    }
    assert!(wire.record().calls.iter().all(|(call, _)| !call.ends_with("channels")));
}

#[tokio::test]
async fn it_shards_as_advised_resumes_and_tells_an_outage_from_a_removal() {
    let discord = Discord::start().await;
    discord.inner().shards = 2;
    let (wire, bot) = (discord.wire(), Bot::serving(&[discord.wire()]).await);
    assert_eq!(wire.called("identify", 2).await["shard"], json!([1, 2]));
    for chat in [1, 2] {
        wire.command(chat, ADMIN, "daily", &[("time", "9")]);
        wire.find(chat, "each day").await;
    }
    discord.disconnect(4000);
    wire.called("resume", 2).await;
    discord.dispatch("GUILD_DELETE", json!({ "id": "1", "unavailable": true }));
    discord.dispatch("GUILD_DELETE", json!({ "id": "2" }));
    stored(&bot, "SELECT address FROM spaces WHERE gone_at", "2").await;
    assert_eq!(wire.record().calls_to("identify").len(), 2);
}

#[tokio::test]
async fn without_permissions_a_matchs_second_game_follows_the_interaction() {
    let (discord, _bot) = serving().await;
    let wire = discord.wire();
    discord.inner().overrides = json!({ "app_permissions": "0" });
    wire.command(1, 1, "match", &[]);
    wire.press(2, &wire.find(1, "Accept").await, "Accept").await;
    wire.press(1, &wire.find(1, "Resign").await, "Resign").await;
    wire.press(1, &wire.find(1, "Confirm").await, "Confirm").await;
    wire.find(1, "game 2 of 2").await;
    assert!(wire.record().calls_to("POST channels").is_empty());
}

#[tokio::test]
async fn an_error_from_the_rest_side_costs_no_login() {
    let (discord, bot) = serving().await;
    let wire = discord.wire();
    (0..2).for_each(|_| wire.fail_next("GET users", 502, Value::Null));
    until("a recovery", || (bot.log().matches(" connected platform").count() == 2).then_some(())).await;
    wire.begin(1).await;
    assert_eq!(wire.record().calls_to("identify").len(), 1);
}

#[tokio::test]
async fn a_big_tournament_s_boards_are_ephemeral_and_follow_the_game_by_their_own_tokens() {
    let (discord, bot) = serving().await;
    let wire = discord.wire();
    wire.command(1, 1, "tournament", &[("format", "swiss")]);
    let sign_up = wire.find(1, "Join").await;
    for who in 1..=24 {
        wire.press(who, &sign_up, "Join").await;
    }
    wire.press(1, &sign_up, "Start").await;
    let call = wire.find(1, "Your board is ready").await;
    let round = wire.find(1, "Round 1 of").await;
    stored(&bot, "SELECT count(*) FROM games WHERE deadline", "12").await;
    let pair =
        "SELECT w.account, b.account FROM games JOIN people w ON w.id = white_id JOIN people b ON b.id = black_id";
    let pair = rows(&bot.database(), pair).await.remove(0);
    let [white, black] = [0, 1].map(|at| pair.split(' ').nth(at).unwrap().parse().unwrap());
    wire.press(black, &round, "My board").await;
    let waiting = wire.find(1, "Waiting for").await;
    wire.press(white, &round, "My board").await;
    let board = wire.find(1, "to move").await;
    wire.press(
        white,
        &board,
        board.buttons.iter().map(|(label, _)| label).find(|label| label.contains('\u{fe0f}')).unwrap(),
    )
    .await;
    let followed = |seen: &Seen| seen.id == waiting.id && seen.text.contains(" slid ");
    until("the other board", || wire.messages_in(1).into_iter().find(followed)).await;
    assert!(board.is_private && waiting.is_private);
    assert_eq!(wire.record().calls_to("POST channels").len(), 2);
    assert_eq!(call.request["allowed_mentions"]["users"].as_array().unwrap().len(), 24);
}

/// Of a command's names, descriptions and values, each in its longest translation, as Discord counts it.
fn size(part: &Value) -> usize {
    let longest = |field: &str| {
        let translations = part[format!("{field}_localizations")].as_object().into_iter().flat_map(|all| all.values());
        translations.chain([&part[field]]).filter_map(Value::as_str).map(|text| text.chars().count()).max().unwrap_or(0)
    };
    let inner = ["options", "choices"].into_iter().filter_map(|field| part[field].as_array()).flatten();
    ["name", "description", "value"].map(longest).iter().sum::<usize>() + inner.map(size).sum::<usize>()
}

#[tokio::test]
async fn commands_in_every_language_stay_within_discord_s_limits() {
    let (discord, _bot) = serving().await;
    let commands = discord.wire().called("PUT applications", 1).await;
    for command in commands.as_array().unwrap() {
        assert!(size(command) <= 8000, "{}", command["name"]);
        let options = command["options"].as_array().into_iter().flatten();
        let names = options.filter_map(|option| option["name_localizations"].as_object()).flatten();
        let mut seen = std::collections::HashSet::new();
        for (locale, name) in names.map(|(locale, name)| (locale, name.as_str().unwrap())) {
            let is_allowed = |c: char| {
                (c.is_alphanumeric() && !c.is_uppercase()) || c == '-' || ('\u{900}'..='\u{97f}').contains(&c)
            };
            assert!(
                name.chars().count() <= 32 && name.chars().all(is_allowed) && seen.insert((locale, name)),
                "{name}"
            );
        }
    }
    assert_eq!(commands[0]["description_localizations"].as_object().unwrap().len(), 16);
    assert_eq!(commands[0]["options"][3]["choices"][0]["name_localizations"]["es-ES"], "blancas");
}
