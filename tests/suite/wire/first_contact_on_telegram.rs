//! What Telegram's own server and apps do that a lenient stand-in would let pass.

use lewthwaite::internals::view::Language;
use serde_json::{Value, json};

use super::{discord::stored, health, telegram::serving};
use crate::{
    assert_has,
    support::{
        process::Bot,
        telegram::{ADMIN, Telegram, error, person, with},
        wire::{Seen, Wire, until},
    },
};

/// Waits until the bot has looked at the last description of the last language, so many times in all.
async fn menus_are_done(telegram: &Telegram, runs: usize) {
    let is_last = |request: &&Value| request["language_code"] == "zh";
    let looks = || telegram.record().calls_to("getmydescription").iter().filter(is_last).count();
    until("the last language", || (looks() >= runs).then_some(())).await;
}

fn writes(telegram: &Telegram) -> usize {
    telegram.record().calls.iter().filter(|(method, _)| method.starts_with("setmy")).count()
}

async fn description_in_chinese_is(telegram: &Telegram, wanted: &str) {
    let now = || telegram.profile.lock().unwrap().texts.get(&("description", "zh".to_owned())).cloned();
    until(wanted, || now().filter(|text| text == wanted)).await;
}

#[tokio::test]
async fn a_press_that_leads_to_the_private_chat_opens_it() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    *telegram.is_old.lock().unwrap() = true;
    telegram.say(-1, ADMIN, "/settings quiet");
    wire.find(-1, "Quiet: on").await;
    telegram.say(-1, 1, "/start");
    let welcome = wire.find(-1, "Play the computer").await;
    assert_has!(wire.press(1, &welcome, "Play the computer").await, "https://t.me/test_bot?start=seat_");

    telegram.say(-2, 1, "/tournament swiss");
    let sign_up = wire.find(-2, "Join").await;
    for who in 1..=16 {
        assert!(!wire.press(who, &sign_up, "Join").await.contains("https://"));
    }
    let link = wire.press(17, &sign_up, "Join").await;
    telegram.say(17, 17, &format!("/start {}", link.strip_prefix("https://t.me/test_bot?start=").expect(&link)));
    wire.find(17, "You are in.").await;
}

#[tokio::test]
async fn a_deadline_is_accepted_as_sent_in_every_language() {
    let (telegram, bot) = serving().await;
    for (language, chat) in Language::all().zip(1..) {
        let from = with(person(1), json!({ "language_code": language.code() }));
        telegram.say_with(-chat, 1, "/challenge 1d", json!({ "from": from }));
        let invitation = until("an invitation", || telegram.wire().messages_in(-chat).pop()).await;
        telegram.send_press(2, &invitation, &invitation.buttons[0].1);
        let is_a_board = |seen: &Seen| seen.text != invitation.text;
        let board = until("a board", || telegram.wire().messages_in(-chat).pop().filter(is_a_board)).await;
        assert!(board.is_tapped && board.request["entities"][0]["type"] == "date_time", "{board:?}");
    }
    assert!(!bot.log().contains("refused"));
}

#[tokio::test]
async fn a_board_that_is_too_old_to_delete_loses_its_buttons() {
    let (telegram, _bot) = serving().await;
    for chat in [1, -1] {
        telegram.say(chat, 1, "/play");
        let old = telegram.wire().find(chat, "Resign").await;
        telegram.old_messages.lock().unwrap().insert(old.id.clone());
        telegram.say(chat, 1, "/board");
        until("the old buttons to go", || telegram.record().messages[&old.id].buttons.is_empty().then_some(())).await;
    }
}

#[tokio::test]
async fn a_restart_writes_no_menu_or_description_that_is_already_set() {
    for falls_back in [false, true] {
        let telegram = Telegram::start().await;
        telegram.profile.lock().unwrap().falls_back = falls_back;
        let mut bot = Bot::serving(&[telegram.wire()]).await;
        description_in_chinese_is(&telegram, &Language::of_tag("zh").unwrap().text("bot-introduction")).await;
        assert_eq!(writes(&telegram), 6 * Language::all().count());
        bot.kill().await;
        bot.start_for(&[telegram.wire()]).await;
        menus_are_done(&telegram, 2).await;
        assert_eq!(writes(&telegram), 6 * Language::all().count());
    }
}

#[tokio::test]
async fn a_menu_that_is_refused_holds_up_no_other() {
    let telegram = Telegram::start().await;
    telegram
        .wire()
        .refuse_all_with(r#""language_code":"ca""#, error(400, "Bad Request: invalid language code specified"));
    let bot = Bot::serving(&[telegram.wire()]).await;
    menus_are_done(&telegram, 1).await;
    let menus = telegram.profile.lock().unwrap().texts.keys().filter(|(field, _)| *field == "commands").count();
    assert_eq!(menus, 4 * (Language::all().count() - 1));
    assert_has!(bot.log(), "the command menu was not set in ca: Bad Request: invalid language code");
}

#[tokio::test]
async fn no_translation_hides_an_operators_own_description_whenever_it_was_set() {
    let telegram = Telegram::start().await;
    let chinese = Language::of_tag("zh").unwrap().text("bot-introduction");
    let texts = [("", "Our club's bot"), ("de", "Unser Bot"), ("zh", &chinese)];
    telegram.profile.lock().unwrap().texts =
        texts.map(|(code, text)| (("description", code.into()), text.into())).into();
    let _bot = Bot::serving(&[telegram.wire()]).await;
    description_in_chinese_is(&telegram, "").await;
    assert_eq!(telegram.record().calls_to("setmydescription").len(), 1);
}

#[tokio::test]
async fn a_chat_that_gives_no_write_access_is_paused_and_keeps_its_post() {
    let (telegram, bot) = serving().await;
    telegram.record().refusals.insert(-1, error(400, "Bad Request: have no write access to the chat"));
    telegram.say(-1, 1, "/challenge");
    stored(&bot, "SELECT parked, refusals FROM posts JOIN rooms r ON r.id = room_id", "1 1").await;
    telegram.record().refusals.clear();
    telegram.say(-1, 2, "/help");
    telegram.wire().find(-1, "Player1 challenged anyone").await;
}

#[tokio::test]
async fn an_edit_in_an_upgraded_group_finds_the_new_id_by_posting_anew() {
    let (telegram, _bot) = serving().await;
    let (wire, board) = (telegram.wire(), telegram.wire().begin(-1).await);
    let (status, upgraded) = error(400, "Bad Request: group chat was upgraded to a supergroup chat");
    wire.fail_next("editmessagetext", status, upgraded.clone());
    wire.fail_next("sendmessage", status, with(upgraded, json!({ "parameters": { "migrate_to_chat_id": -100 } })));
    wire.press(1, &board, "⬆").await;
    assert!(wire.find(-100, "Player1 slid").await.is_tapped);
}

#[tokio::test]
async fn a_command_may_name_any_of_the_bots_usernames() {
    let telegram = Telegram::start().await;
    telegram.profile.lock().unwrap().other_usernames = vec!["slide_bot"];
    let _bot = Bot::serving(&[telegram.wire()]).await;
    telegram.say(-1, 1, "/rules@other_bot");
    telegram.say(-1, 1, "/challenge@Slide_Bot @slide_bot");
    telegram.wire().find(-1, "To play against me").await;
    assert_eq!(telegram.wire().messages_in(-1).len(), 1);
    telegram.say(1, 1, "/help@other_bot");
    telegram.wire().find(1, "/settings arrows").await;
}

#[tokio::test]
async fn whoever_s_answer_is_refused_is_told_once_in_their_language() {
    let (telegram, mut bot) = serving().await;
    bot.expected_errors.push("a message was rejected");
    telegram.wire().refuse_all_with("reply_markup", error(400, "Bad Request: BUTTON_DATA_INVALID"));
    telegram.say(-1, 1, "/challenge");
    assert_eq!(telegram.wire().find(-1, "refused my answer").await.buttons, []);
    telegram.say_with(1, 1, "/help", json!({ "from": with(person(1), json!({ "language_code": "es" })) }));
    telegram.wire().find(1, "rechazó mi respuesta").await;

    telegram.record().refusals.insert(2, error(400, "Bad Request: something new"));
    telegram.say(2, 2, "/help");
    until("the apology to be dropped too", || bot.log().contains("something new").then_some(())).await;
    telegram.record().refusals.clear();
    telegram.say(2, 2, "/games");
    telegram.wire().find(2, "refused my answer").await;
    assert_eq!(telegram.wire().messages_in(2).len(), 1);
}

#[tokio::test]
async fn a_message_whose_file_is_refused_goes_without_it_and_says_so() {
    let (telegram, _bot) = serving().await;
    let wire = telegram.wire();
    for (chat, refusal) in [(-1, "not enough rights to send animations to the chat"), (-2, "IMAGE_PROCESS_FAILED")] {
        wire.begin(chat).await;
        let (status, body) = error(400, &format!("Bad Request: {refusal}"));
        wire.fail_next("sendanimation", status, body);
        telegram.say(chat, 1, "/resign");
        telegram.say(chat, 1, "/replay");
        assert_has!(wire.find(chat, "refused the file").await.text, "Start:");
    }
}

#[tokio::test]
async fn a_webhook_that_telegram_cannot_reach_fails_both_checks_while_the_bot_runs() {
    let telegram = Telegram::start().await;
    let mut bot = Bot::new(&[telegram.wire()]);
    bot.expected_errors.push("Telegram cannot deliver");
    let address = bot.with_http();
    bot.set("TELEGRAM_WEBHOOK_URL", "https://bot.test/telegram");
    bot.set("TELEGRAM_WEBHOOK_SECRET", "shared-secret");
    let now = jiff::Timestamp::now().as_second();
    *telegram.webhook_state.lock().unwrap() =
        json!({ "pending_update_count": 3, "last_error_date": now, "last_error_message": "Connection refused" });
    assert!(bot.run(&["check"], "").await.is_success);
    bot.start();
    until("the log to say so", || bot.log().contains("cannot deliver").then_some(())).await;
    for report in [health(&address, 503).await, bot.run(&["check"], "").await.errors] {
        assert_has!(report, "Connection refused", "TELEGRAM_WEBHOOK_URL to HTTP_ADDR");
    }
}
