//! Floods that only the real clients and sockets can show.

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use tokio::{io::AsyncReadExt, net::TcpStream};

use super::{get, health, webhook};
use crate::{
    assert_has,
    support::{
        discord::Discord,
        games::long_game,
        process::Bot,
        telegram::{ADMIN, Telegram, message, person},
        wire::until,
        world::rows,
    },
};

#[tokio::test]
async fn look_ups_that_hang_hold_up_neither_other_chats_nor_their_own_and_a_kill_loses_no_command() {
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    let board = wire.begin(-1).await;
    *telegram.look_up_time.lock().unwrap() = Duration::from_secs(600);
    telegram.say(-1, ADMIN, "/settings beach");
    telegram.say(-1, ADMIN, "/play");
    for who in (100..140).cycle().take(200) {
        telegram.say(-1, who, "/abort");
    }
    telegram.say(-2, 3, "/help");
    wire.press(1, &board, "⬆").await;
    wire.find(-2, "Basics").await;
    wire.find(-1, "Player1 slid").await;
    telegram.all_confirmed().await;
    assert_eq!(rows(&bot.database(), "SELECT count(*) BETWEEN 100 AND 202 FROM held_updates").await, ["1"]);

    bot.kill().await;
    *telegram.look_up_time.lock().unwrap() = Duration::from_millis(10);
    wire.record().calls.clear();
    bot.start();
    assert_has!(wire.find(-1, "vs Player9").await.text, "🟡");
    super::discord::stored(&bot, "SELECT count(*) FROM held_updates", "0").await;
    assert!(wire.record().calls_to("getchatmember").len() <= 81);
}

#[tokio::test]
async fn a_long_replay_is_drawn_once_however_often_it_is_asked_for() {
    let discord = Discord::start().await;
    let (wire, mut bot) = (discord.wire(), Bot::new(&[discord.wire()]));
    let address = bot.with_http();
    bot.start_for(&[wire]).await;
    wire.begin(5).await;
    wire.command(5, 1, "resign", &[]);
    let result = wire.find(5, "resigned").await;
    let moves: Vec<_> =
        long_game(199, &mut ChaCha8Rng::seed_from_u64(1)).moves().iter().map(ToString::to_string).collect();
    rows(&bot.database(), &format!("UPDATE games SET rules = 'sandwich', moves = '{}'", moves.join(" "))).await;
    let replay = result.data("Review").unwrap().replace("review", "replay");
    for _ in 0..30 {
        wire.send_press(3, &result, &replay);
    }
    for uploads in 1..=3 {
        until("an upload", || (wire.record().files.len() == uploads).then_some(())).await;
        wire.command(5, 1, "replay", &[]);
    }
    assert_has!(get(&address, "/metrics").await.unwrap().1, "lewthwaite_files_made_total 1\n");
}

#[tokio::test]
async fn of_a_days_old_commands_only_the_moves_are_answered_and_later_a_wrong_clock_silences_nobody() {
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    wire.begin(-1).await;
    bot.stop("TERM").await;
    let long_ago = json!({ "date": jiff::Timestamp::now().as_second() - 20 * 3600 });
    for number in 0..1800 {
        let (chat, who, text) = if number == 900 { (-1, 1, "/move up") } else { (-100 - number % 50, 3, "/help") };
        telegram.say_with(chat, who, text, long_ago.clone());
    }
    telegram.say(-100, 4, "/stats");
    bot.start();
    wire.find(-100, "📊 Player4").await;
    wire.find(-1, "Player1 slid").await;
    assert_eq!(wire.record().messages.len(), 2);
    telegram.say(-3, 4, "/stats");
    wire.find(-3, "📊 Player4").await;
    telegram.say_with(-2, 3, "/help", long_ago);
    wire.find(-2, "Basics").await;
}

#[tokio::test]
async fn idle_connections_make_way_for_the_health_check_and_the_webhook() {
    let telegram = Telegram::start().await;
    let mut bot = Bot::new(&[telegram.wire()]);
    let address = webhook::use_webhook(&mut bot);
    bot.start();
    health(&address, 200).await;
    let mut idle = Vec::new();
    for _ in 0..300 {
        idle.push(TcpStream::connect(&address).await.unwrap());
    }
    let update = json!({ "update_id": 1, "message": message(5, 1, person(5), "/help") });
    assert_eq!(get(&address, "/healthz").await.unwrap().0, 200);
    assert_eq!(webhook::push(&address, webhook::SECRET, update.to_string()).await, 200);
    // Had the answers waited for idle connections to time out, this one would be closed as well.
    assert_eq!(idle[0].read(&mut [0]).await.unwrap_or(0), 0);
    assert!(idle[150].try_read(&mut [0]).is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock));
}
