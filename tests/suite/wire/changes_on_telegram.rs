//! Telegram's chats, members and the bot itself change, and updates hold what the bot has never heard of.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{discord::stored, get};
use crate::{
    assert_has,
    support::{
        process::Bot,
        telegram::{ADMIN, CHANNEL_POST, Telegram, chat, error, me, message, person, with},
        wire::{Seen, until},
        world::rows,
    },
};

async fn serving() -> (Arc<Telegram>, Bot) {
    let telegram = Telegram::start().await;
    let bot = Bot::serving(&[telegram.wire()]).await;
    (telegram, bot)
}

fn set_status(telegram: &Telegram, group: i64, old: &str, new: &str) {
    let member = |status| json!({ "status": status, "user": me(), "until_date": 0 });
    let change = json!({ "chat": chat(group), "from": person(ADMIN), "date": 1, "old_chat_member": member(old), "new_chat_member": member(new) });
    telegram.push("my_chat_member", change);
}

fn service_message(telegram: &Telegram, group: i64, who: u64, fields: Value) {
    telegram.say_with(group, who, "", with(json!({ "text": null }), fields));
}

async fn begin_in_a_topic(telegram: &Telegram) -> Seen {
    let in_topic = json!({ "message_thread_id": 7, "is_topic_message": true, "chat": with(chat(-1), json!({ "is_forum": true })) });
    telegram.say_with(-1, ADMIN, "/daily 0:00", in_topic.clone());
    telegram.say_with(-1, 1, "/challenge", in_topic);
    let wire = telegram.wire();
    wire.find(-1, "each day").await;
    wire.press(2, &wire.find(-1, "Accept").await, "Accept").await;
    wire.find(-1, "Resign").await
}

#[tokio::test]
async fn a_game_and_a_schedule_go_on_in_the_group_once_their_topic_is_no_more() {
    for is_told_by_an_error in [true, false] {
        let (telegram, bot) = serving().await;
        let (wire, board) = (telegram.wire(), begin_in_a_topic(&telegram).await);
        *telegram.lacks_topics.lock().unwrap() = true;
        if is_told_by_an_error {
            let (status, body) = error(400, "Bad Request: message thread not found");
            wire.fail_next("sendmessage", status, body);
        } else {
            wire.press(1, &board, "⬇").await;
        }
        rows(&bot.database(), "UPDATE rooms SET daily_due_at = 0 WHERE daily_time IS NOT NULL").await;
        assert!(wire.find(-1, "Puzzle #").await.request["message_thread_id"].is_null());
        telegram.say(-1, 1, "/resign");
        wire.find(-1, "Rematch").await;
        assert_eq!(rows(&bot.database(), "SELECT topic FROM rooms WHERE daily_time IS NOT NULL").await, ["0"]);
    }
}

#[tokio::test]
async fn what_is_begun_in_a_posts_comments_stays_in_them() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    let post = with(
        message(-1, CHANNEL_POST as usize, person(777_000), "news"),
        json!({ "is_automatic_forward": true, "sender_chat": { "id": -5, "type": "channel" } }),
    );
    let comment = json!({ "message_thread_id": CHANNEL_POST, "reply_to_message": post });
    for (command, label) in [("/play", "Hint"), ("/puzzle", "Solve"), ("/help", "/challenge"), ("/match", "Accept")] {
        telegram.say_with(-1, 1, command, comment.clone());
        assert_eq!(wire.find(-1, label).await.request["reply_parameters"]["message_id"], CHANNEL_POST, "{command}");
    }
    wire.press(2, &wire.find(-1, "Accept").await, "Accept").await;
    telegram.say(-1, 2, "/resign");
    assert_eq!(wire.find(-1, "game 2").await.request["reply_parameters"]["message_id"], CHANNEL_POST);

    // Under another comment, nothing says that the thread is a post's.
    let deeper = json!({ "message_id": 555, "message_thread_id": CHANNEL_POST, "reply_to_message": message(-2, 5, person(3), "hi") });
    telegram.say_with(-2, 1, "/play", deeper);
    assert_eq!(wire.find(-2, "Hint").await.request["reply_parameters"]["message_id"], 555);
}

#[tokio::test]
async fn a_new_username_is_answered_to_and_linked_to() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    assert!(wire.begin(-1).await.data("Play in private").unwrap().contains("t.me/test_bot"));
    *telegram.identity.lock().unwrap() = json!({ "username": "renamed_bot" });
    until("the new link", || {
        wire.messages_in(-1)[0].data("Play in private")?.contains("t.me/renamed_bot").then_some(())
    })
    .await;
    telegram.say(-2, 1, "/stats@test_bot");
    telegram.say(-2, 1, "/help@renamed_bot");
    wire.find(-2, "/challenge").await;
    assert_eq!(wire.messages_in(-2).len(), 1);
}

#[tokio::test]
async fn someone_who_has_left_is_neither_seeded_nor_pinged() {
    let (telegram, bot) = serving().await;
    let wire = telegram.wire();
    telegram.say(-1, 1, "/tournament");
    let sign_up = wire.find(-1, "Join").await;
    for who in 1..=5 {
        wire.press(who, &sign_up, "Join").await;
    }
    service_message(&telegram, -1, 4, json!({ "left_chat_member": person(4) }));
    let member = |status| json!({ "status": status, "user": person(5) });
    let ban = json!({ "chat": chat(-1), "from": person(ADMIN), "old_chat_member": member("member"), "new_chat_member": member("kicked") });
    telegram.push("chat_member", ban);
    wire.press(1, &sign_up, "Start").await;
    stored(&bot, "SELECT count(*) FROM games", "1").await;
    assert_eq!(
        rows(&bot.database(), "SELECT account FROM entrants JOIN people ON id = person_id ORDER BY 1").await,
        ["1", "2", "3"]
    );
    service_message(&telegram, -1, 4, json!({ "new_chat_members": [person(4)] }));
    stored(&bot, "SELECT group_concat(was_removed) FROM departures", "1").await;
}

#[tokio::test]
async fn becoming_a_supergroup_brings_no_second_hello_in_either_order() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    telegram.say(-1, 1, "/play");
    set_status(&telegram, -101, "left", "member");
    service_message(&telegram, -101, 1, json!({ "migrate_from_chat_id": -1 }));
    service_message(&telegram, -2, 1, json!({ "migrate_to_chat_id": -102 }));
    set_status(&telegram, -102, "left", "member");
    set_status(&telegram, -103, "left", "member");
    let hello = until("a hello", || wire.messages_in(-103).pop()).await;
    telegram.say(-102, 1, "/rules");
    wire.find(-102, "classic").await;
    assert!([-101, -102].iter().flat_map(|&group| wire.messages_in(group)).all(|seen| seen.text != hello.text));
}

#[tokio::test]
async fn a_board_that_was_refused_comes_once_the_bot_may_speak_again() {
    let (telegram, bot) = serving().await;
    let (wire, board) = (telegram.wire(), telegram.wire().begin(-1).await);
    wire.record().refusals.insert(-1, error(400, "Bad Request: not enough rights to send text messages to the chat"));
    wire.press(1, &board, "⬆").await;
    stored(&bot, "SELECT max(refusals) FROM rooms", "1").await;
    wire.record().refusals.clear();
    set_status(&telegram, -1, "restricted", "member");
    wire.find(-1, "Player1 slid").await;
    stored(&bot, "SELECT max(refusals + blocked) FROM rooms", "0").await;
}

#[tokio::test]
async fn an_unknown_field_costs_no_command_and_what_cannot_be_read_is_counted() {
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::new(&[telegram.wire()]));
    let address = bot.with_http();
    bot.start_for(&[wire]).await;
    telegram.push("message", json!({ "message_id": 1, "chat": "private words" }));
    telegram.push("not_invented_yet", json!({}));
    let oddities = [
        json!({ "entities": [{ "type": "date_time", "offset": 7, "length": 5, "unix_time": 1 }] }),
        json!({ "link_preview_options": 5, "effect_id": [], "sender_tag": {}, "quote": { "entities": [{ "type": "new" }] } }),
        json!({ "external_reply": { "origin": { "type": "new" } }, "reply_markup": { "inline_keyboard": [[{ "new": 1 }]] } }),
        json!({ "reply_to_message": { "new": true } }),
    ];
    for (group, oddity) in (1..).zip(oddities) {
        telegram.say_with(-group, ADMIN, "/daily 09:00", oddity);
        wire.find(-group, "each day").await;
    }
    assert_has!(get(&address, "/metrics").await.unwrap().1, "unreadable_total{platform=\"telegram\"} 3");
    assert!(bot.log().contains("could not be read") && !bot.log().contains("private words"));
}

#[tokio::test]
async fn a_message_goes_without_a_mention_that_is_refused() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    let (status, body) = error(400, "Bad Request: ENTITY_MENTION_USER_INVALID");
    wire.fail_next("sendmessage", status, body);
    telegram.say_with(-1, 1, "/challenge", json!({ "reply_to_message": message(-1, 1, person(2), "hi") }));
    let invitation = wire.find(-1, "Accept").await;
    assert!(invitation.text.contains("Player2") && !invitation.request.to_string().contains("text_mention"));
    assert!(wire.called("sendmessage", 1).await.to_string().contains("text_mention"));
}
