//! The live board's server, as the open internet would meet it. `web/tests` has it in a browser.

use std::{io::Write, sync::Arc};

use flate2::{Compression, write::GzEncoder};
use lewthwaite::internals::platform::web::FILES;
use serde_json::json;
use tokio::{io::AsyncReadExt, net::TcpStream};

use super::{client, get};
use crate::{
    assert_has,
    support::{
        discord::Discord,
        process::Bot,
        socket::{Socket, ask_for_key, moves},
        telegram::Telegram,
        wire::Wire,
    },
};

/// The bot with its live board on a free port, and that port's address.
async fn serving(wire: &dyn Wire) -> (Bot, String) {
    let mut bot = Bot::new(&[wire]);
    let address = bot.with_free_port("WEB_ADDR");
    bot.set("RUST_LOG", "debug");
    bot.start_for(&[wire]).await;
    (bot, address)
}

/// With a game between 1 and 2 in channel 1.
async fn with_a_game() -> (Arc<Discord>, Bot, String) {
    let discord = Discord::start().await;
    let (bot, address) = serving(discord.wire()).await;
    discord.wire().begin(1).await;
    (discord, bot, address)
}

#[test]
fn the_page_is_under_30_kb_compressed_and_every_file_is_served() {
    let compressed = |text: &str| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap().len()
    };
    let total: usize = FILES.iter().map(|(.., text)| compressed(text)).sum();
    println!("{total} bytes");
    assert!(total < 30_000, "{total} bytes");
    for entry in std::fs::read_dir("web").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            !name.ends_with(".js") && !name.ends_with(".css") || FILES.iter().any(|(own, ..)| *own == name),
            "{name}"
        );
    }
}

#[tokio::test]
async fn the_port_has_only_the_page_and_its_socket_takes_only_the_page() {
    let (discord, bot, address) = with_a_game().await;
    let page = client().get(format!("http://{address}/")).send().await.unwrap();
    assert_has!(
        page.headers()["content-security-policy"].to_str().unwrap(),
        "default-src 'none'",
        "script-src 'self';"
    );
    assert!(!page.headers().contains_key("set-cookie"));
    for path in ["/metrics", "/healthz", "/package.json", "/../Cargo.toml"] {
        assert_eq!(get(&address, path).await.unwrap().0, 404, "{path}");
    }
    for origin in ["https://elsewhere.example", "null", &format!("https://{address}")] {
        assert_has!(Socket::from_origin(&address, origin).await.err().unwrap().to_string(), "403");
    }

    let link = ask_for_key(discord.wire(), 1, 1).await;
    let mut ann = Socket::with_key(&address, &link).await;
    let tab = ann.next().await.unwrap()["key"].as_str().unwrap().to_owned();
    let screen = ann.until_words("to move").await;
    ann.press(moves(&screen)[0]).await;
    ann.until(|message| message["answers"] == true).await;
    discord.wire().find(1, "Player1 slid").await;
    assert!(!bot.log().contains(&link) && !bot.log().contains(&tab));
}

#[tokio::test]
async fn a_socket_that_breaks_a_limit_is_closed_with_the_reason() {
    let (discord, _bot, address) = with_a_game().await;
    let mut silent = Socket::connect(&address).await;
    let key = ask_for_key(discord.wire(), 1, 3).await;
    let sight = json!({ "type": "sight", "visible": true });
    for (message, times, reason) in [
        (json!({ "type": "press", "action": "x" }), 1, "a watcher plays nothing"),
        (json!({ "type": "other" }), 1, "not a page's message"),
        (json!({ "type": "press", "action": "x".repeat(9000) }), 1, "too large"),
        (sight, 200, "too many messages"),
    ] {
        let mut watcher = Socket::with_key(&address, &key).await;
        watcher.until_words("You are watching").await;
        for _ in 0..times {
            watcher.send(message.clone()).await;
        }
        assert_has!(watcher.until_closed().await, reason);
    }
    assert_eq!(silent.until_closed().await, "no hello");
}

#[tokio::test]
async fn idle_strangers_push_out_no_player_and_a_fifth_tab_ends_the_first() {
    let (discord, _bot, address) = with_a_game().await;
    let mut first = Socket::with_key(&address, &ask_for_key(discord.wire(), 1, 1).await).await;
    let tab = first.next().await.unwrap()["key"].as_str().unwrap().to_owned();
    let screen = first.until_words("to move").await;

    rlimit::increase_nofile_limit(4096).unwrap();
    let mut strangers = Vec::new();
    for _ in 0..1200 {
        strangers.push(TcpStream::connect(&address).await.unwrap());
    }
    let mut bob = Socket::with_key(&address, &ask_for_key(discord.wire(), 1, 2).await).await;
    first.press(moves(&screen)[0]).await;
    bob.until_words(" slid ").await;
    assert_eq!(strangers[0].read(&mut [0]).await.unwrap(), 0);

    let mut others = Vec::new();
    for _ in 0..4 {
        others.push(Socket::with_key(&address, &tab).await);
        others.last_mut().unwrap().until_words(" slid ").await;
    }
    first.until_words("too many places").await;
}

#[tokio::test]
async fn a_watcher_sees_the_result_and_then_the_key_has_ended() {
    let (discord, _bot, address) = with_a_game().await;
    let key = ask_for_key(discord.wire(), 1, 3).await;
    let mut watcher = Socket::with_key(&address, &key).await;
    watcher.until_words("You are watching").await;
    discord.wire().command(1, 1, "resign", &[]);
    assert_eq!(watcher.until_words("resigned").await["controls"], json!([]));
    assert_eq!(watcher.next().await.unwrap()["type"], "finished");
    assert_has!(Socket::with_key(&address, &key).await.next().await.unwrap().to_string(), "nothing to watch");
}

#[tokio::test]
async fn telegram_gets_a_mini_app_in_private_and_a_way_there_from_a_group() {
    let telegram = Telegram::start().await;
    let ((_bot, address), wire) = (serving(telegram.wire()).await, telegram.wire());
    let board = wire.begin(-1).await;
    let (_, payload) = board.data("Live board").unwrap().split_once("?start=").unwrap();
    telegram.say(1, 1, &format!("/start {payload}"));
    let button = wire.find(1, "over this chat").await.request["reply_markup"]["inline_keyboard"][0][0].clone();
    assert_eq!(button["web_app"]["url"], format!("http://{address}/?open={}", payload.strip_prefix("live_").unwrap()));
}

#[tokio::test]
async fn check_says_whose_page_the_url_is_and_a_bad_setting_is_refused_by_name() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let (mut bot, address) = serving(telegram.wire()).await;
    assert_has!(bot.run(&["check"], "").await.out, format!("http://{address}/ is this bot"), "no main Mini App");
    let (_other, others_address) = serving(discord.wire()).await;
    for (url, trouble) in [
        (others_address.as_str(), "another bot's"),
        (&format!("{address}/wrong"), "status 404"),
        ("127.0.0.1:1", "cannot be reached"),
    ] {
        bot.set("WEB_URL", format!("http://{url}"));
        let checked = bot.run(&["check"], "").await;
        assert!(!checked.is_success);
        assert_has!(checked.errors, "WEB_URL", trouble);
    }
    bot.kill().await;
    assert_has!(bot.run(&["check"], "").await.out, "the bot is not running");

    for (settings, complaint) in [
        (&[("WEB_ADDR", "8090")][..], "WEB_ADDR must be"),
        (&[("WEB_ADDR", "0.0.0.0:8090")], "needs WEB_URL"),
        (&[("WEB_URL", "https://bot.example.org")], "needs WEB_ADDR"),
        (&[("WEB_ADDR", "127.0.0.1:8090"), ("WEB_URL", "http://bot.example.org")], "WEB_URL must be"),
        (&[("WEB_ADDR", "127.0.0.1:8090"), ("WEB_URL", "https://bot.example.org/?a")], "WEB_URL must be"),
        (&[("WEB_ADDR", "127.0.0.1:8090"), ("HTTP_ADDR", "127.0.0.1:8090")], "WEB_ADDR must differ"),
        (&[("WEB_ADDR", &others_address)], "which WEB_ADDR names"),
    ] {
        let mut bot = Bot::new(&[telegram.wire()]);
        settings.iter().for_each(|(name, value)| bot.set(name, value));
        assert_has!(bot.run(&["serve"], "").await.errors, complaint);
    }
}
