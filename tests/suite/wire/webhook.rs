use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use super::{client, health};
use crate::support::{
    process::Bot,
    telegram::{Telegram, message, person},
    wire::Wire,
    world::rows,
};

pub const SECRET: &str = "webhook-secret";

pub fn use_webhook(bot: &mut Bot) -> String {
    let address = bot.with_http();
    bot.set("TELEGRAM_WEBHOOK_URL", format!("http://{address}/hook"));
    bot.set("TELEGRAM_WEBHOOK_SECRET", SECRET);
    address
}

pub async fn push(address: &str, secret: &str, body: String) -> u16 {
    let request = client().post(format!("http://{address}/hook")).header("X-Telegram-Bot-Api-Secret-Token", secret);
    request.body(body).send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn a_push_needs_the_secret_a_modest_size_and_speed_and_gets_200_once_committed() {
    let telegram = Telegram::start().await;
    let mut bot = Bot::new(&[telegram.wire()]);
    let address = use_webhook(&mut bot);
    bot.start();
    health(&address, 200).await;
    assert_eq!(telegram.wire().called("setwebhook", 1).await["secret_token"], SECRET);

    let update = json!({ "update_id": 1, "message": message(-1, 1, person(1), "/play") }).to_string();
    assert_eq!(push(&address, "guess", update.clone()).await, 401);
    assert_eq!(push(&address, SECRET, "{".into()).await, 400);
    assert_eq!(push(&address, SECRET, " ".repeat((1 << 20) + 1)).await, 413);
    assert_eq!(rows(&bot.database(), "SELECT count(*) FROM games").await, ["0"]);
    for _ in 0..2 {
        assert_eq!(push(&address, SECRET, update.clone()).await, 200);
        assert_eq!(rows(&bot.database(), "SELECT count(*) FROM games").await, ["1"]);
    }

    let mut slow = TcpStream::connect(&address).await.unwrap();
    let head = format!(
        "POST /hook HTTP/1.1\r\nHost: a\r\nX-Telegram-Bot-Api-Secret-Token: {SECRET}\r\nContent-Length: 9\r\n\r\n{{"
    );
    slow.write_all(head.as_bytes()).await.unwrap();
    let mut answer = String::new();
    slow.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
}

#[tokio::test]
async fn switching_either_way_loses_nothing() {
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    wire.begin(-1).await;
    bot.kill().await;
    telegram.say(-1, 1, "/move up");

    let address = use_webhook(&mut bot);
    bot.start();
    health(&address, 200).await;
    let waiting = telegram.pending.borrow().clone();
    for update in waiting {
        assert_eq!(push(&address, SECRET, update.to_string()).await, 200);
    }
    bot.kill().await;
    telegram.say(-1, 2, "/move left");

    bot.set("TELEGRAM_WEBHOOK_URL", "");
    bot.start();
    wire.find(-1, "Player2 slid").await;
    assert_eq!(rows(&bot.database(), "SELECT moves FROM games").await, ["up left"]);
    assert!(telegram.record().calls.iter().all(|(_, body)| body["drop_pending_updates"] != true));
}
