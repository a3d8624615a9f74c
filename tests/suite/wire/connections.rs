//! How the clients connect, wait and come back.

use std::time::{Duration, Instant};

use serde_json::json;

use super::{discord::stored, health};
use crate::{
    assert_has,
    support::{
        discord::Discord,
        process::Bot,
        telegram::{ADMIN, Telegram, error, with},
        tunnel::Tunnel,
        wire::{Wire, until},
        world::rows,
    },
};

#[tokio::test]
async fn empty_polls_that_are_answered_at_once_are_spaced_out() {
    let telegram = Telegram::start().await;
    *telegram.is_impatient.lock().unwrap() = true;
    let (began, mut bot) = (Instant::now(), Bot::new(&[telegram.wire()]));
    bot.start();
    telegram.wire().called("getupdates", 8).await;
    assert!(began.elapsed() > Duration::from_secs(2));
    telegram.wire().begin(-1).await;
}

#[tokio::test]
async fn a_shard_that_is_cut_off_comes_back_alone_at_the_address_that_it_was_given() {
    let discord = Discord::start().await;
    discord.inner().shards = 2;
    let (wire, _bot) = (discord.wire(), Bot::serving(&[discord.wire()]).await);
    for (round, code) in [(1, 4000), (2, 4003)] {
        discord.disconnect_shard(1, code);
        assert_eq!(wire.called("resume", round).await["session_id"], "1");
    }
    discord.disconnect_shard(1, 4009);
    assert_eq!(wire.called("identify", 3).await["shard"], json!([1, 2]));
    wire.begin(1).await;
    assert_eq!(wire.record().calls_to("connect"), ["/", "/", "/resume", "/resume", "/"]);
}

#[tokio::test]
async fn a_shard_whose_resumes_lead_nowhere_logs_in_again() {
    let discord = Discord::start().await;
    let (wire, _bot) = (discord.wire(), Bot::serving(&[discord.wire()]).await);
    discord.inner().drops_resumes = true;
    discord.disconnect_shard(0, 4000);
    wire.called("identify", 2).await;
    assert_eq!(wire.record().calls_to("connect"), ["/", "/resume", "/", "/resume", "/", "/"]);
}

#[tokio::test]
async fn a_long_rate_limit_on_everything_fails_the_health_check_and_stops_the_clocks() {
    for limited in ["telegram", "discord"] {
        let (telegram, discord) = (Telegram::start().await, Discord::start().await);
        let mut bot = Bot::new(&[telegram.wire(), discord.wire()]);
        let address = bot.with_http();
        bot.start_for(&[telegram.wire(), discord.wire()]).await;
        for chat in 1..=3 {
            tokio::join!(telegram.wire().begin(-chat), discord.wire().begin(chat));
        }
        stored(&bot, "SELECT count(deadline) FROM games", "6").await;
        if limited == "discord" {
            discord.record().outage = Some((429, json!({ "retry_after": 3600, "code": 0 })));
        } else {
            telegram.record().outage =
                Some((429, with(error(429, "wait").1, json!({ "parameters": { "retry_after": 3600 } }))));
        }
        until("the reason", || bot.log().contains("told to wait 3600 seconds").then_some(())).await;
        assert_has!(health(&address, 503).await, format!("{limited}: rate limited"));
        let calls = || if limited == "telegram" { telegram.record().calls_to("getupdates").len() } else { 0 };
        let before = calls();

        // Each timeout on the working platform shows that a tick has passed. The first outlasts a tick under way.
        let expire = "UPDATE games SET deadline = 1, wake_at = 1 WHERE";
        for tick in 1..=3 {
            let next = format!("SELECT min(id) FROM games WHERE platform != '{limited}' AND ending IS NULL");
            rows(&bot.database(), &format!("{expire} id = ({next})")).await;
            stored(&bot, "SELECT count(ending) FROM games", &tick.to_string()).await;
            rows(&bot.database(), &format!("{expire} platform = '{limited}'")).await;
        }
        let ended =
            rows(&bot.database(), &format!("SELECT count(ending) FROM games WHERE platform = '{limited}'")).await;
        assert_eq!((ended, calls()), (vec!["0".to_owned()], before));
    }
}

#[tokio::test]
async fn requests_outlast_the_sleep_of_telegrams_server() {
    let telegram = Telegram::start().await;
    let (wire, bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    *telegram.look_up_time.lock().unwrap() = Duration::from_millis(8200);
    telegram.say(-1, ADMIN, "/daily 9:00");
    wire.called("getchatmember", 1).await;
    wire.record().delays.insert("getupdates", Duration::from_millis(8200));
    let polls = wire.record().calls_to("getupdates").len();
    wire.find(-1, "each day").await;
    wire.called("getupdates", polls + 2).await;
    assert!(wire.record().calls_to("getchatadministrators").is_empty() && !bot.log().contains("not connected"));
}

#[tokio::test]
async fn every_connection_follows_the_proxy_and_the_companys_authority_and_check_tries_each() {
    for (setting, scheme, protocol) in
        [("ALL_PROXY", "socks5://", "socks"), ("https_proxy", "http://ann:hunter22@", "connect")]
    {
        let (telegram, discord) = (Telegram::start().await, Discord::start().await);
        let hosts = [
            ("telegram.test", &telegram.address),
            ("discord.test", &discord.address),
            ("gateway.test", &discord.address),
        ];
        let tunnel = Tunnel::to(hosts.map(|(name, address)| (name, address.clone())).to_vec()).await;
        let mut bot = Bot::new(&[telegram.wire(), discord.wire()]);
        bot.set("TELEGRAM_API_URL", "https://telegram.test");
        bot.set("DISCORD_API_URL", "https://discord.test");
        bot.set(setting, format!("{scheme}{}", tunnel.address));
        assert_has!(bot.run(&["check"], "").await.errors, "unknown authority", "SSL_CERT_FILE", tunnel.address);
        std::fs::write(bot.folder.path().join(".env"), "SSL_CERT_FILE=company.pem").unwrap();
        assert_has!(bot.run(&["check"], "").await.errors, "SSL_CERT_FILE (.env, line 1) names company.pem");
        std::fs::write(bot.folder.path().join("company.pem"), &tunnel.authority).unwrap();
        discord.inner().gateway = "wss://closed.test".into();
        assert_has!(
            bot.run(&["check"], "").await.errors,
            "Discord: it cannot be reached (the gateway, through the proxy"
        );

        discord.inner().gateway = "wss://gateway.test".into();
        let checked = bot.run(&["check"], "").await;
        assert!(checked.is_success && checked.out.matches("through the proxy").count() == 3, "{checked:?}");
        assert!(discord.record().calls_to("identify").is_empty());
        tunnel.carried.lock().unwrap().clear();
        bot.start_for(&[telegram.wire(), discord.wire()]).await;
        tokio::join!(telegram.wire().begin(-1), discord.wire().begin(1));
        assert!(hosts.iter().all(|(host, _)| tunnel.carried.lock().unwrap().contains(&format!("{protocol} {host}"))));
        assert!(!(bot.log() + &checked.out).contains("hunter22"));
        bot.set(setting, "gopher://old");
        assert_has!(bot.run(&["check"], "").await.errors, "must be a proxy's address");
    }
}
