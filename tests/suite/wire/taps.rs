//! Both kinds of board, the change from one to the other, and the way back.

use serde_json::{Value, json};

use super::get;
use crate::{
    assert_has,
    support::{
        discord::{self, Discord, is_v2},
        process::Bot,
        telegram::{self, ADMIN, Telegram, entities_of, me, message, with},
        wire::{Seen, Wire, until},
        world::rows,
    },
};

async fn board(wire: &dyn Wire, chat: i64, words: &str, is_tapped: bool) -> Seen {
    let fits = |seen: &Seen| seen.text.contains(words) && seen.is_tapped == is_tapped;
    until(words, || wire.messages_in(chat).into_iter().find(fits)).await
}

#[tokio::test]
async fn a_game_changes_from_taps_to_arrows_and_back_in_one_message_and_ends_in_a_result() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let _bot = Bot::serving(&[telegram.wire(), discord.wire()]).await;
    for (wire, chat) in [(telegram.wire(), -1), (discord.wire(), 1)] {
        let first = wire.begin(chat).await;
        assert!(first.is_tapped);
        assert_has!(wire.press(1, &first, "square 0").await, "not yours");
        wire.press(1, &first, "⬆").await;
        let tapped = board(wire, chat, "Player1 slid", true).await;
        assert!(tapped.data("blue 12").is_some());

        wire.command(chat, ADMIN, "settings", &[]);
        wire.press(ADMIN, &wire.find(chat, "Use arrows").await, "Use arrows").await;
        wire.press(2, &tapped, "⬆").await;
        let arrows = board(wire, chat, "Player2 slid", false).await;
        wire.press(ADMIN, &wire.find(chat, "Use tap").await, "Use tap").await;
        wire.press(1, &arrows, "⬅").await;
        wire.press(2, &board(wire, chat, "Player1 slid ⬅", true).await, "Resign").await;
        wire.press(2, &wire.find(chat, "Confirm").await, "Confirm").await;
        assert_eq!(board(wire, chat, "resigned", false).await.id, first.id);
    }
}

#[tokio::test]
async fn a_refused_board_goes_with_arrows_and_the_log_and_a_metric_say_so() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let mut bot = Bot::new(&[telegram.wire(), discord.wire()]);
    let address = bot.with_http();
    bot.start_for(&[telegram.wire(), discord.wire()]).await;
    let refusals = [
        ("editmessagetext", telegram::error(400, "Bad Request: can't parse inline keyboard button")),
        ("POST interactions", discord::error(400, 50035)),
    ];
    for ((wire, chat), (call, (status, body))) in [(telegram.wire(), -1), (discord.wire(), 1)].into_iter().zip(refusals)
    {
        wire.command(chat, 1, "challenge", &[]);
        let invitation = wire.find(chat, "Accept").await;
        wire.fail_next(call, status, body);
        wire.press(2, &invitation, "Accept").await;
        let arrows = board(wire, chat, "to move", false).await;
        assert!(!is_v2(&arrows.request) && !arrows.request.to_string().contains("date_time"));
        wire.press(1, &arrows, "⬆").await;
        board(wire, chat, "Player1 slid", true).await;
    }
    assert_eq!(bot.log().matches("went with arrows").count(), 2);
    let metrics = get(&address, "/metrics").await.unwrap().1;
    for platform in ["telegram", "discord"] {
        assert_has!(metrics, format!("lewthwaite_arrow_fallbacks_total{{platform=\"{platform}\"}} 1"));
    }
}

#[tokio::test]
async fn on_discord_a_timer_turns_a_tapped_board_into_a_result_and_its_notice_is_plain() {
    for is_recorded in [true, false] {
        let discord = Discord::start().await;
        let (wire, bot) = (discord.wire(), Bot::serving(&[discord.wire()]).await);
        wire.press(1, &wire.begin(1).await, "⬆").await;
        while rows(&bot.database(), "SELECT count(queued_at) FROM posts").await != ["0"] {
            tokio::task::yield_now().await;
        }
        let sql = format!(
            "UPDATE posts SET tapped = tapped AND {is_recorded};
             UPDATE games SET deadline = 1, wake_at = 1, white_acted_at = 0"
        );
        rows(&bot.database(), &sql).await;
        assert!(is_v2(&wire.find(1, "Rematch").await.request));
        assert!(!is_v2(&wire.find(1, "the game is over").await.request));
        assert_eq!(wire.record().calls_to("PATCH channels").len(), if is_recorded { 1 } else { 2 });
    }
}

#[tokio::test]
async fn on_discord_a_tapped_page_becomes_any_other_and_a_page_left_behind_loses_its_buttons() {
    let discord = Discord::start().await;
    let (wire, _bot) = (discord.wire(), Bot::serving(&[discord.wire()]).await);
    wire.command(1, 1, "learn", &[]);
    let first = board(wire, 1, "Lesson 1", true).await;
    assert!(first.is_private);
    wire.send_press(1, &first, r#"{"lesson":"colours"}"#);
    wire.press(1, &board(wire, 1, "secret · 1/5", false).await, "Next").await;
    wire.press(1, &board(wire, 1, "secret · 2/5", false).await, "Next").await;
    assert!(board(wire, 1, "secret · 3/5", true).await.is_private);
    for number in [1, 2] {
        assert_eq!(board(wire, 1, &format!("secret · {number}/5"), false).await.buttons, []);
    }
}

#[tokio::test]
async fn challenge_is_in_a_persons_apps_menu() {
    let discord = Discord::start().await;
    let (wire, _bot) = (discord.wire(), Bot::serving(&[discord.wire()]).await);
    let commands = wire.called("PUT applications", 1).await;
    let in_menu = commands.as_array().unwrap().iter().find(|command| command["type"] == 2).unwrap();
    assert_eq!((&in_menu["name"], &in_menu["name_localizations"]["es-ES"]), (&"Challenge".into(), &"Retar".into()));
    let data = json!({ "id": "1", "name": "Challenge", "type": 2, "target_id": "2", "resolved": { "users": { "2": discord::person(2) } } });
    discord.interact(2, 1, 1, data, None);
    wire.find(1, "Player1 challenged <@2>").await;
}

#[tokio::test]
async fn on_telegram_a_deadline_is_a_date_time_and_a_reply_to_it_is_still_read() {
    let telegram = Telegram::start().await;
    let (wire, bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    let first = wire.begin(-1).await;
    let entity: &Value = &first.request["entities"][0];
    let units: Vec<u16> = first.text.encode_utf16().skip(entity["offset"].as_u64().unwrap() as usize).collect();
    let covered = String::from_utf16_lossy(&units[..entity["length"].as_u64().unwrap() as usize]);
    let at = jiff::Timestamp::from_second(entity["unix_time"].as_i64().unwrap()).unwrap();
    assert_eq!((&entity["type"], covered), (&"date_time".into(), at.strftime("%a %-d %b, %H:%M UTC").to_string()));

    let quoted = with(message(-1, first.id.parse().unwrap(), me(), "board"), entities_of(&first.request));
    telegram.say_with(-1, 1, "/move up", json!({ "reply_to_message": quoted }));
    wire.find(-1, "Player1 slid").await;
    assert!(!bot.log().contains("WARN"));
}

#[tokio::test]
async fn on_telegram_analyze_reads_the_buttons_or_the_caption_of_what_it_replies_to() {
    let (telegram, _bot) = super::telegram::serving().await;
    let keys = |row: &str| {
        row.chars().map(|square| json!({ "text": square.to_string(), "callback_data": "x" })).collect::<Vec<_>>()
    };
    let mut board =
        message(-1, 900, telegram::person(2), "Practice · convoy\nBlack 🌑 to move. Leave White ⚪ stuck in 2 moves.");
    let mut replay = board.clone();
    board["reply_markup"] = json!({ "inline_keyboard": (["🌑⚪🌑⚪🌑", "⚪🌑⚪🌑⚪", "🌑⚪⚪⚪🌑", "⚪🌑🟧🌑⚪", "🌑⚪🌑⚪🌑"].map(keys)) });
    (replay["text"], replay["caption"]) =
        (json!(null), json!("A vs B · convoy\nStart: bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w.\n1. ⬆️"));
    for (chat, quoted) in [(-1, board), (-2, replay)] {
        telegram.say_with(chat, 1, "/analyze", json!({ "reply_to_message": quoted }));
        assert_has!(telegram.wire().find(chat, "Analysis").await.text, "convoy", "bwbwb/wbwbw/bwwwb/wb.bw/bwbwb b");
    }
}
