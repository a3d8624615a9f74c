//! An operator's ordinary mistakes: the wrong token, a restore, a full disk, a stop at a bad moment.

use std::{fs, time::Duration};

use serde_json::json;

use super::{discord::stored, health};
use crate::{
    assert_has,
    support::{
        discord::Discord,
        process::Bot,
        proxy::{Network, Proxy},
        telegram::{ADMIN, Telegram},
        wire::{Wire, until},
        world::rows,
    },
};

#[tokio::test]
async fn another_bots_token_is_refused_with_nothing_changed_until_it_is_adopted() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let wires = [telegram.wire(), discord.wire()];
    let mut bot = Bot::serving(&wires).await;
    telegram.say(-1, ADMIN, "/daily 9:00");
    wires[0].find(-1, "each day").await;
    let old_board = wires[0].begin(-1).await;
    bot.stop("TERM").await;
    let before = fs::read(bot.database()).unwrap();
    let calls = |name: &str| wires.iter().map(|wire| wire.record().calls_to(name).len()).sum::<usize>();
    let requests = || ["deletewebhook", "getupdates", "PUT applications", "identify"].map(calls);
    let made = requests();

    discord.inner().identity = json!({ "id": "77", "name": "Trial" });
    for command in ["serve", "check"] {
        assert_has!(bot.run(&[command], "").await.errors, "Trial (id 77)", "Test bot (id 4242)", "--adopt");
    }
    assert_eq!(requests(), made);
    discord.inner().identity = json!({ "name": "Renamed" });
    *telegram.identity.lock().unwrap() = json!({ "id": 78, "username": "trial_bot" });
    for command in ["serve", "check"] {
        let refused = bot.run(&[command], "").await;
        assert!(!refused.is_success);
        assert_has!(refused.errors, "@trial_bot (id 78)", "@test_bot (id 4242)");
    }
    // `check` has registered the commands of Discord's bot, which is the right one.
    assert_eq!(requests(), [made[0], made[1], made[2] + 1, made[3]]);
    assert!(fs::read(bot.database()).unwrap() == before);

    bot.start_as(bot.command(&["serve", "--adopt"]));
    let is_new = |board: &crate::support::wire::Seen| board.is_tapped && board.id != old_board.id;
    let board = until("the new bot's own board", || wires[0].messages_in(-1).into_iter().find(is_new)).await;
    wires[0].press(1, &board, "⬆").await;
    wires[0].find(-1, "Player1 slid").await;
    stored(&bot, "SELECT group_concat(name, ' ') FROM bots", "Renamed @trial_bot").await;
    assert_eq!(rows(&bot.database(), "SELECT count(daily_time) FROM rooms").await, ["1"]);
}

#[tokio::test]
async fn a_wrong_token_that_shows_late_is_never_served_and_fails_the_health_check() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let mut bot = Bot::serving(&[telegram.wire(), discord.wire()]).await;
    bot.expected_errors.push("this database belongs to");
    telegram.wire().begin(-1).await;
    bot.kill().await;
    rows(&bot.database(), "UPDATE posts SET queued_at = 1, urgent = 1").await;
    *telegram.identity.lock().unwrap() = json!({ "id": 78, "username": "trial_bot" });
    let proxy = Proxy::to(&telegram.address, Network::Closing).await;
    bot.set("TELEGRAM_API_URL", format!("http://{}", proxy.address));
    let address = bot.with_http();
    telegram.record().calls.clear();
    bot.start_for(&[discord.wire()]).await;
    proxy.set(Network::Working);
    until("the refusal", || bot.log().contains("@trial_bot").then_some(())).await;
    discord.wire().begin(1).await;
    assert_has!(health(&address, 503).await, "telegram: ", "@test_bot");
    assert!(telegram.record().calls.iter().all(|(name, _)| name == "getme" || name == "getchat"));
}

#[tokio::test]
async fn however_a_backup_is_put_back_later_buttons_are_refused_and_boards_say_why() {
    for way in ["restore", "copy over a stale log", "copy of the stopped file"] {
        let telegram = Telegram::start().await;
        let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
        let (backup, first) = (bot.folder.path().join("copy.db"), wire.begin(-1).await);
        if way == "copy of the stopped file" {
            bot.stop("TERM").await;
            fs::copy(bot.database(), &backup).unwrap();
            bot.start_for(&[wire]).await;
        } else {
            stored(&bot, "SELECT count(deadline) FROM games", "1").await;
            assert!(bot.run(&["backup", "copy.db"], "").await.is_success);
        }
        wire.press(1, &first, "⬆").await;
        let later = wire.find(-1, "Player1 slid").await;
        telegram.say(-1, 3, "/challenge");
        let lost = wire.find(-1, "Accept").await;
        telegram.all_confirmed().await;

        match way {
            "copy of the stopped file" => assert!(bot.stop("TERM").await.success()),
            _ => bot.kill().await,
        }
        match way {
            "restore" => assert_has!(bot.run(&["restore", "copy.db"], "").await.out, "is kept as"),
            _ => assert!(fs::copy(&backup, bot.database()).is_ok()),
        }
        bot.start_for(&[wire]).await;
        let board = wire.find(-1, "restored from a backup").await;
        assert!(
            board.id != first.id && board.request["entities"].to_string().contains("text_mention"),
            "{way}: {board:?}"
        );
        telegram.say(-1, 4, "/match");
        wire.find(-1, "Player4").await;
        assert_has!(wire.press(5, &lost, "Accept").await, "no longer works");
        wire.press(1, &first, "⬇").await;
        assert!(!wire.find(-1, "Player1 slid ⬇").await.text.contains("restored"));
        assert_has!(wire.press(2, &later, "⬅").await, "nothing was played");
        assert_eq!(rows(&bot.database(), "SELECT moves FROM games").await, ["down"], "{way}");
    }
}

#[tokio::test]
async fn a_killed_runs_log_is_never_replayed_over_a_file_that_was_copied_back() {
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    let (copy, board) = (bot.folder.path().join("copy.db"), wire.begin(-1).await);
    bot.stop("TERM").await;
    fs::copy(bot.database(), &copy).unwrap();
    bot.start_for(&[wire]).await;
    wire.press(1, &board, "⬆").await;
    wire.find(-1, "Player1 slid").await;
    telegram.all_confirmed().await;
    bot.kill().await;
    fs::copy(&copy, bot.database()).unwrap();

    assert_has!(bot.run(&["check"], "").await.errors, "If you put it back alone, remove");
    assert_eq!(fs::read(bot.database()).unwrap(), fs::read(&copy).unwrap());
    fs::remove_file(format!("{}-wal", bot.database().display())).unwrap();
    bot.start_for(&[wire]).await;
    wire.find(-1, "restored from a backup").await;
    assert_eq!(rows(&bot.database(), "SELECT moves FROM games").await, [""]);
}

#[tokio::test]
async fn a_restore_onto_a_new_disk_repeats_no_daily_post() {
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    telegram.say(1, 1, "/daily 0:00");
    wire.find(1, "each day").await;
    bot.stop("TERM").await;
    rows(&bot.database(), "UPDATE rooms SET daily_due_at = 1 WHERE id > 0").await;
    assert!(bot.run(&["backup", "copy.db"], "").await.is_success);
    for ending in ["", ".pulse"] {
        fs::remove_file(format!("{}{ending}", bot.database().display())).unwrap();
    }
    assert!(bot.run(&["restore", "copy.db"], "").await.is_success);
    bot.start_for(&[wire]).await;
    stored(&bot, "SELECT max(daily_due_at) > 1 FROM rooms", "1").await;
    assert_eq!(rows(&bot.database(), "SELECT count(*) FROM posts WHERE kind = 'daily'").await, ["0"]);
}

#[tokio::test]
async fn restore_refuses_a_running_bot_or_a_bad_file_and_keeps_what_it_replaces() {
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    bot.run(&["backup", "good"], "").await;
    wire.begin(-1).await;
    assert_has!(bot.run(&["restore", "good"], "").await.errors, "is running");
    bot.kill().await;

    let file = |name: &str| bot.folder.path().join(name);
    let good = fs::read(file("good")).unwrap();
    let holed = [&good[..3 * 4096], &[0xAB; 9 * 4096], &good[12 * 4096..]].concat();
    let text = b"not a database\n".repeat(100);
    let bad = [
        ("cut", &good[..good.len() / 2]),
        ("holed", &holed),
        ("text", &text),
        ("empty", &[]),
        ("foreign", &[]),
        ("newer", &good),
        ("trial", &good),
    ];
    bad.iter().for_each(|(name, bytes)| fs::write(file(name), bytes).unwrap());
    rows(&file("foreign"), "CREATE TABLE games (name TEXT)").await;
    rows(&file("newer"), "INSERT INTO _sqlx_migrations VALUES (9999, 'later', CURRENT_TIMESTAMP, 1, x'00', 0)").await;
    rows(&file("trial"), "UPDATE bots SET account = '78', name = '@trial_bot'").await;
    let names = || fs::read_dir(&bot.folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let state = || (fs::read(bot.database()).unwrap(), fs::read(file("lewthwaite.db-wal")).unwrap(), names().count());
    let before = state();
    for (name, reason) in [
        ("cut", "damaged"),
        ("holed", "damaged"),
        ("text", "damaged"),
        ("empty", "empty"),
        ("foreign", "another program"),
        ("newer", "newer version"),
        ("trial", "@trial_bot"),
        ("missing", "no file"),
        ("lewthwaite.db", "itself"),
    ] {
        let refused = bot.run(&["restore", name], "").await;
        assert!(!refused.is_success && refused.errors.contains(reason) && state() == before, "{name}: {refused:?}");
    }

    let mut read_only = fs::metadata(file("good")).unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(file("good"), read_only).unwrap();
    assert!(bot.run(&["restore", "good"], "").await.is_success);
    assert!(!fs::metadata(bot.database()).unwrap().permissions().readonly() && fs::read(file("good")).unwrap() == good);
    let kept = names().find(|name| name.contains("replaced") && !name.ends_with("-wal")).unwrap();
    for (path, games) in [(file(&kept), "1"), (bot.database(), "0")] {
        assert_eq!(rows(&path, "SELECT count(*) FROM games").await, [games]);
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn commands_that_wait_for_a_full_disk_are_all_handled_and_a_press_is_promised_nothing() {
    use tokio::process::Command;

    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::new(&[telegram.wire()]));
    // A write past the limit on file size then fails, as on a full disk, and does not end the process.
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' XFSZ; exec \"$0\" serve"]).arg(&bot.binary);
    command.env_clear().envs(bot.settings.clone()).current_dir(&bot.folder).kill_on_drop(true);
    bot.start_as(command);
    let board = wire.begin(-99).await;
    let limit = async |size: &str| {
        let set =
            Command::new("prlimit").args([format!("--pid={}", bot.id()), format!("--fsize={size}:")]).status().await;
        assert!(set.unwrap().success());
    };
    limit("1").await;
    for chat in 1..=60 {
        telegram.say(-chat, 7, "/stats");
    }
    assert_has!(wire.press(1, &board, "⬆").await, "press again");
    let polls = wire.record().calls_to("getupdates").len();
    wire.called("getupdates", polls + 5).await;
    limit("unlimited").await;
    for chat in 1..=60 {
        wire.find(-chat, "Player7").await;
        assert_eq!(wire.messages_in(-chat).len(), 2, "an apology and an answer");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_during_the_daily_post_sends_it_to_no_chat_twice() {
    const CHATS: i64 = 120;
    let telegram = Telegram::start().await;
    let (wire, mut bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    for chat in 1..=CHATS {
        telegram.say(chat, chat as u64, "/daily 0:00");
    }
    wire.called("sendmessage", CHATS as usize).await;
    wire.record().delays.insert("sendmessage", Duration::from_secs(5));
    rows(&bot.database(), "UPDATE rooms SET daily_due_at = 0 WHERE id > 0").await;
    wire.called("sendmessage", CHATS as usize + 20).await;
    assert!(bot.stop("TERM").await.success());
    wire.record().delays.clear();
    bot.start_for(&[wire]).await;
    stored(&bot, "SELECT count(message) FROM posts WHERE kind = 'daily'", "120").await;
    assert_eq!(wire.record().calls_to("sendmessage").len(), 2 * CHATS as usize);
}
