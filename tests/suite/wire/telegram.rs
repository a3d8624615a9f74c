use std::sync::Arc;

use serde_json::{Value, json};

use crate::{
    assert_has,
    support::{
        process::Bot,
        telegram::{ADMIN, Telegram, chat, error, me, message, person, seen, with},
        wire::until,
        world::rows,
    },
};

pub async fn serving() -> (Arc<Telegram>, Bot) {
    let telegram = Telegram::start().await;
    let bot = Bot::serving(&[telegram.wire()]).await;
    (telegram, bot)
}

fn membership(chat_id: i64, old: &str, new: &str) -> Value {
    let [old, new] = [old, new].map(|status| json!({ "status": status, "user": me(), "until_date": 0 }));
    json!({ "chat": chat(chat_id), "from": person(1), "date": 1, "old_chat_member": old, "new_chat_member": new })
}

#[tokio::test]
async fn it_sets_its_menus_greets_a_group_once_and_ignores_what_is_not_for_it() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    wire.called("setmycommands", 4 * 17).await;
    let menus = wire.record().calls_to("setmycommands");
    let codes: Vec<_> = menus.iter().step_by(4).map(|menu| menu["language_code"].as_str().unwrap_or("-")).collect();
    assert_eq!(codes.join(" "), "- ar ca de es fr hi id it nl pl pt ru tr uk vi zh");
    let sizes: Vec<_> = menus[..4]
        .iter()
        .map(|menu| {
            format!("{} {}", menu["scope"]["type"].as_str().unwrap(), menu["commands"].as_array().unwrap().len())
        })
        .collect();
    assert_eq!(sizes, ["default 10", "all_private_chats 10", "all_group_chats 10", "all_chat_administrators 14"]);

    telegram.push("my_chat_member", membership(-1, "left", "member"));
    for text in ["/start@test_bot added", "/help@OtherBot", "/weather", "hello", "/", "/help/me", "see /help"] {
        telegram.say(-1, 1, text);
    }
    telegram.say_with(
        -1,
        1,
        "/help",
        json!({ "forward_origin": { "type": "hidden_user", "date": 1, "sender_user_name": "x" } }),
    );
    telegram.say_with(-1, 1, "", json!({ "text": null, "sticker": {} }));
    telegram.say_with(-1, 1, "/games", json!({ "from": with(person(5), json!({ "is_bot": true })) }));
    telegram.push("message", json!({ "message_id": "odd" }));
    telegram.push("a_kind_from_the_future", json!([1]));
    telegram.say(-1, 1, "/HELP@Test_Bot");
    wire.find(-1, "/challenge@test_bot · ").await;
    let said = wire.messages_in(-1);
    assert!(said.len() == 2 && said[1].text.starts_with("Hello!"), "{said:?}");
    telegram.say(1, 1, "hello");
    wire.find(1, "/help lists").await;
}

#[tokio::test]
async fn only_the_named_username_can_accept_and_keeps_the_seat_after_a_rename() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    telegram.say(-1, 1, "/challenge 🎲¡ @PLAYER2 black");
    let invitation = wire.find(-1, "Accept").await;
    assert_has!(wire.press(3, &invitation, "Accept").await, "for someone else");
    wire.press(2, &invitation, "Accept").await;
    telegram.say_with(-1, 3, "/move up", json!({ "from": with(person(3), json!({ "username": "player2" })) }));
    wire.find(-1, "You have no game here").await;
    telegram.say_with(
        -1,
        2,
        "/move up",
        json!({ "from": with(person(2), json!({ "username": "other", "first_name": "@all" })) }),
    );
    let board = wire.find(-1, "@all slid").await;
    assert!(
        board.request["entities"]
            .as_array()
            .unwrap()
            .iter()
            .all(|entity| entity["type"] == "code" || entity["type"] == "date_time")
    );
}

#[tokio::test]
async fn someone_with_no_username_is_challenged_by_a_text_mention_or_a_reply() {
    let (telegram, _bot) = serving().await;
    let (wire, nameless) = (telegram.wire(), with(person(2), json!({ "username": null })));
    let mention = json!({ "entities": [{ "type": "text_mention", "offset": 14, "length": 10, "user": nameless }] });
    telegram.say_with(-1, 1, "/challenge 🎲 Jack Black convoy", mention);
    telegram.say_with(-2, 1, "/challenge convoy", json!({ "reply_to_message": message(-2, 1, nameless, "hi") }));
    for chat in [-1, -2] {
        let invitation = wire.find(chat, "Accept").await;
        assert_has!(invitation.text, "challenged Player2", "convoy", "will play White");
        assert_eq!(invitation.request["entities"][0]["user"]["id"], 2);
    }
}

#[tokio::test]
async fn a_board_stays_in_its_topic_and_general_gets_no_thread_id() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    let created = with(
        message(-1, 77, person(5), ""),
        json!({ "text": null, "forum_topic_created": { "name": "Games", "icon_color": 1 } }),
    );
    telegram.say_with(
        -1,
        1,
        "/challenge",
        json!({ "message_thread_id": 77, "is_topic_message": true, "reply_to_message": created }),
    );
    wire.press(2, &wire.find(-1, "challenged anyone").await, "Accept").await;
    let board = wire.find(-1, "Resign").await;

    // A press on a deleted message does not name its topic.
    wire.record().messages.clear();
    let gone = json!({ "chat": chat(-1), "message_id": board.id.parse::<i32>().unwrap(), "date": 0 });
    telegram.push(
        "callback_query",
        json!({ "id": "q", "from": person(1), "chat_instance": "1", "data": board.data("⬆"), "message": gone }),
    );
    assert_eq!(wire.find(-1, "Player1 slid").await.request["message_thread_id"], 77);

    telegram.say_with(
        -1,
        1,
        "/play",
        json!({ "message_thread_id": 5, "reply_to_message": message(-1, 5, person(3), "hi") }),
    );
    assert!(wire.find(-1, "Computer").await.request["message_thread_id"].is_null());
}

#[tokio::test]
async fn an_upgrade_is_followed_from_either_notice_or_from_an_error() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    let boards = [wire.begin(-1).await, wire.begin(-2).await, wire.begin(-3).await];
    telegram.say_with(-1, 1, "", json!({ "text": null, "migrate_to_chat_id": -101 }));
    telegram.say_with(-102, 1, "", json!({ "text": null, "migrate_from_chat_id": -2 }));
    let (status, body) = error(400, "Bad Request: group chat was upgraded to a supergroup chat");
    wire.fail_next("editmessagetext", status, with(body, json!({ "parameters": { "migrate_to_chat_id": -103 } })));
    wire.press(1, &boards[2], "⬆").await;
    wire.find(-103, "Player1 slid").await;
    for chat in [-101, -102] {
        wire.press(1, &wire.find(chat, "Resign").await, "⬆").await;
        wire.find(chat, "Player1 slid").await;
        assert_eq!(wire.messages_in(chat).len(), 1);
    }
}

#[tokio::test]
async fn an_edit_that_changes_nothing_succeeds_and_a_flood_wait_is_obeyed() {
    let (telegram, bot) = serving().await;
    let wire = telegram.wire();
    let board = wire.begin(-1).await;
    wire.press(1, &board, "Resign").await;
    wire.find(-1, "Confirm").await;
    wire.press(1, &board, "Resign").await;
    wire.called("editmessagetext", 3).await;
    let (status, body) = error(429, "Too Many Requests: retry after 1");
    wire.fail_next("editmessagetext", status, with(body, json!({ "parameters": { "retry_after": 1 } })));
    wire.press(1, &board, "⬆").await;
    wire.find(-1, "Player1 slid").await;
    assert_eq!(wire.record().calls_to("editmessagetext").len(), 5);
    assert_eq!(wire.messages_in(-1).len(), 1);
    assert!(!bot.log().contains("ERROR"));
}

#[tokio::test]
async fn admins_are_verified_an_anonymous_one_is_allowed_and_a_linked_channel_is_not() {
    let (telegram, bot) = serving().await;
    let wire = telegram.wire();
    let speak_as = |sender: Value, text| telegram.say_with(-1, 1, text, json!({ "sender_chat": sender, "from": me() }));
    speak_as(json!({ "id": -7, "type": "channel", "title": "News" }), "/settings fruit");
    wire.find(-1, "Only this chat's admins").await;
    speak_as(chat(-1), "/challenge");
    wire.find(-1, "while you post anonymously").await;
    speak_as(chat(-1), "/settings beach");
    wire.press(1, &wire.find(-1, "Theme: Beach").await, "Theme").await;
    let themes = wire.find(-1, "Shapes").await;
    assert_has!(wire.press(1, &themes, "Shapes").await, "Only this chat's admins");
    let (status, body) = error(400, "Bad Request: user not found");
    for call in ["getchatmember", "getchatadministrators", "getchatmember", "getchatadministrators", "getchatmember"] {
        wire.fail_next(call, status, body.clone());
    }
    assert_has!(wire.press(ADMIN, &themes, "Shapes").await, "Type the command instead");
    telegram.say(-1, ADMIN, "/settings shapes");
    wire.find(-1, "Try again in a minute").await;
    wire.press(ADMIN, &themes, "Shapes").await;
    assert_eq!(rows(&bot.database(), "SELECT theme FROM spaces WHERE id > 0").await, ["shapes"]);

    wire.fail_next("getchatmember", 200, json!({ "ok": true, "result": { "status": "left", "user": person(ADMIN) } }));
    wire.press(ADMIN, &themes, "Fruit").await;
    assert_eq!(rows(&bot.database(), "SELECT theme FROM spaces WHERE id > 0").await, ["fruit"]);

    let asked = wire.record().calls_to("getchatmember").len();
    for _ in 0..20 {
        wire.press(3, &themes, "Shapes").await;
    }
    assert!(wire.record().calls_to("getchatmember").len() < asked + 20);
}

#[tokio::test]
async fn a_game_is_played_inline_where_the_bot_is_no_member() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    telegram.push("inline_query", json!({ "id": "1", "from": person(1), "query": "sand", "offset": "" }));
    let answer = wire.called("answerinlinequery", 1).await;
    let chosen = &answer["results"][0];
    assert_eq!((&chosen["id"], &answer["is_personal"]), (&"sandwich".into(), &true.into()));
    let invitation = seen(0, "inline-1".into(), chosen);
    wire.record().keep(invitation.clone());
    assert_has!(wire.press(1, &invitation, "Accept").await, "your own challenge");
    wire.press(2, &invitation, "Accept").await;
    wire.press(1, &wire.find(0, "Player1 ⚪ vs Player2 🌑 · sandwich").await, "⬆").await;
    wire.press(2, &wire.find(0, "Player1 slid").await, "Resign").await;
    wire.press(2, &wire.find(0, "Confirm").await, "Confirm").await;
    let last = wire.find(0, "resigned").await;
    assert!(last.data("Review").unwrap().starts_with("https://t.me/test_bot?start=review_"));
    wire.press(2, &last, "Rematch").await;
    wire.press(1, &wire.find(0, "Accept").await, "Accept").await;
    wire.find(0, "Player2 ⚪ 0–1 Player1 🌑").await;
    assert!(wire.record().calls_to("sendmessage").is_empty());
}

#[tokio::test]
async fn the_daily_post_hides_yesterdays_solution_and_links_to_the_private_chat() {
    let (telegram, bot) = serving().await;
    let wire = telegram.wire();
    telegram.say(-1, ADMIN, "/daily 00:00");
    wire.find(-1, "each day").await;
    rows(&bot.database(), "UPDATE rooms SET daily_due_at = 0").await;
    *telegram.is_old.lock().unwrap() = true;
    let post = wire.find(-1, "Solve").await;
    let link = wire.press(2, &post, "Solve").await;
    assert!(post.data("Yesterday").is_some() && !post.text.contains(['⬅', '⬆', '⬇', '➡']));
    telegram.say(2, 2, &format!("/start {}", link.strip_prefix("https://t.me/test_bot?start=").unwrap()));
    wire.find(2, "Hint").await;

    let removal = telegram.push("my_chat_member", membership(-1, "member", "kicked"));
    until("the removal", || {
        telegram.pending.borrow().iter().all(|update| update["update_id"] != removal).then_some(())
    })
    .await;
    assert_eq!(
        rows(&bot.database(), "SELECT count(daily_time) FROM rooms UNION ALL SELECT count(gone_at) FROM spaces").await,
        ["1", "1"]
    );
}

#[tokio::test]
async fn the_first_answer_does_not_wait_for_the_menus() {
    let telegram = Telegram::start().await;
    let wire = telegram.wire();
    let busy = json!({ "ok": false, "error_code": 429, "description": "Too Many Requests", "parameters": { "retry_after": 600 } });
    wire.fail_next("setmycommands", 429, busy);
    let _bot = Bot::serving(&[wire]).await;
    wire.called("setmycommands", 1).await;
    telegram.say(1, 1, "／ｈｅｌｐ");
    wire.find(1, "/challenge").await;
    assert_eq!(wire.record().calls_to("setmycommands").len(), 1);
}
