//! Has a release's own binary write what [`super::play_on`] takes up:
//!
//! `RELEASE=<commit> RELEASE_BINARY=<path> cargo test record_a_release -- --ignored`

use std::{env, fs, ops::RangeInclusive, path::Path};

use lewthwaite::internals::{
    chat::Platform,
    domain::time::Zone,
    solver::{Puzzle, Tables},
};
use serde_json::json;

use super::{CODE_OWNER, DATABASE, FOLDER, MESSAGES, PLAYER_ACROSS, Posted, Thing, code_in};
use crate::support::{
    discord::{self, Discord},
    process::Bot,
    telegram::{ADMIN, Telegram, person, seen},
    wire::{Wire, until},
    world::rows,
};

struct Chat<'a> {
    wire: &'a dyn Wire,
    id: i64,
}

impl Chat<'_> {
    /// Waits for a new message.
    async fn command(&self, who: u64, name: &str, options: &[(&str, &str)]) {
        let before = self.wire.messages_in(self.id).len();
        self.wire.command(self.id, who, name, options);
        until(name, || (self.wire.messages_in(self.id).len() > before).then_some(())).await;
    }

    /// Waits for an answer with those words.
    async fn say(&self, who: u64, name: &str, options: &[(&str, &str)], words: &str) {
        self.wire.command(self.id, who, name, options);
        self.wire.find(self.id, words).await;
    }

    async fn press(&self, who: u64, label: &str, words: &str) {
        let with_button = || self.wire.messages_in(self.id).into_iter().find(|seen| seen.data(label).is_some());
        self.wire.press(who, &until(label, with_button).await, label).await;
        self.wire.find(self.id, words).await;
    }

    async fn open(&self, command: &str) {
        // The solver refuses to help with a rated match's position, so that is not the usual one.
        let start = if command == "match" { "b2" } else { "centre" };
        self.say(1, command, &[("opponent", "@2"), ("rules", "classic"), ("start", start)], "Accept").await;
        self.press(2, "Accept", "Resign").await;
        self.say(1, "move", &[("move", "up")], "Player1 slid").await;
    }

    async fn sign_up(&self, organiser: u64, options: &[(&str, &str)], entrants: RangeInclusive<u64>) {
        self.say(organiser, "tournament", options, "Join").await;
        for (who, count) in entrants.zip(1..) {
            self.press(who, "Join", &format!("Joined ({count})")).await;
        }
    }
}

async fn games<'a>(chat: impl Fn(Thing) -> Chat<'a>) {
    chat(Thing::LiveGame).open("challenge").await;
    chat(Thing::UndoAsked).open("challenge").await;
    chat(Thing::UndoAsked).say(1, "undo", &[], "take back").await;
    chat(Thing::FinishedGame).open("challenge").await;
    chat(Thing::FinishedGame).say(2, "resign", &[], "Rematch").await;
    chat(Thing::FinishedGame).press(1, "Review", "Play on").await;
    chat(Thing::Invitation).say(1, "challenge", &[("opponent", "@2"), ("rules", "convoy")], "Accept").await;
    for thing in [Thing::HalfAMatch, Thing::RatedMatch] {
        chat(thing).open("match").await;
        chat(thing).say(2, "resign", &[], "game 2 of 2").await;
    }
    chat(Thing::RatedMatch).say(2, "resign", &[], "Ratings").await;
    chat(Thing::RatedMatch).say(2, "leaderboard", &[], "This week").await;
    chat(Thing::SignUp).sign_up(1, &[], 1..=2).await;
    chat(Thing::Tournament).sign_up(1, &[], 1..=3).await;
    chat(Thing::Tournament).press(1, "Start", "Resign").await;
    chat(Thing::ComputerGame).say(1, "play", &[("level", "easy"), ("side", "white")], "Hint").await;
}

async fn clubs<'a>(chat: impl Fn(Thing) -> Chat<'a>) {
    for (thing, format) in [(Thing::League, "league"), (Thing::Swiss, "swiss")] {
        chat(thing).sign_up(21, &[("format", format)], 21..=24).await;
        chat(thing).press(21, "Start", "Resign").await;
    }
    chat(Thing::Booking).sign_up(ADMIN, &[("when", "in 2 days"), ("repeat", "weekly")], 21..=23).await;
    chat(Thing::Exclusions).say(ADMIN, "bar", &[("player", "@6")], "Barred:").await;
    chat(Thing::Exclusions).command(7, "block", &[("player", "@8")]).await;
}

async fn misere_and_a_shared_review<'a>(chat: impl Fn(Thing) -> Chat<'a>) {
    chat(Thing::Misere).say(1, "challenge", &[("opponent", "@2"), ("rules", "convoy-misere")], "Accept").await;
    chat(Thing::Misere).press(2, "Accept", "Resign").await;
    let reviewed = chat(Thing::SharedReview);
    reviewed.open("challenge").await;
    reviewed.say(2, "resign", &[], "Rematch").await;
    reviewed.press(1, "Review", "Play on").await;
    reviewed.press(1, "Share", "Pass this on").await;
}

/// A game between Telegram and Discord, and on each of them an open code and a seek that suits no other.
async fn strangers(telegram: &Telegram, discord: &Discord) {
    let private = Chat { wire: telegram.wire(), id: PLAYER_ACROSS as i64 };
    private.say(PLAYER_ACROSS, "challenge", &[], "/accept ").await;
    let invitation = private.wire.find(private.id, "/accept ").await.text;
    let channel = Chat { wire: discord.wire(), id: Thing::AcrossPlatforms.chat(Platform::Discord) };
    channel.say(12, "accept", &[("code", code_in(&invitation))], "Resign").await;
    private.say(PLAYER_ACROSS, "move", &[("move", "up")], "Player11 slid").await;
    channel.wire.find(channel.id, "Player11 slid").await;

    let wires = [(Platform::Telegram, telegram.wire(), "sandwich"), (Platform::Discord, discord.wire(), "classic")];
    for (platform, wire, rules) in wires {
        Chat { wire, id: Thing::Seek.chat(platform) }.say(5, "seek", &[("rules", rules)], "Looking for").await;
    }
    discord.inner().overrides =
        json!({ "guild_id": null, "member": null, "user": discord::person(CODE_OWNER), "context": 1 });
    for (_, wire, _) in wires {
        Chat { wire, id: CODE_OWNER as i64 }.say(CODE_OWNER, "challenge", &[], "/accept ").await;
    }
    discord.inner().overrides = json!(null);
}

/// Player 3 solves today's puzzle, and player 4 only opens it.
async fn puzzles(group: &Chat<'_>, platform: Platform) {
    group.say(ADMIN, "daily", &[("time", "09:00"), ("zone", "UTC")], "each day").await;
    group.say(3, "puzzle", &[], "Solve").await;
    let post = group.wire.find(group.id, "Solve").await;
    let today = Zone::utc().date_at(jiff::Timestamp::now().as_second());
    let puzzle = Puzzle::daily(Tables::shared().get_blocking(Puzzle::rules_on(today)), today);
    for who in [3, 4] {
        let own = Chat { id: if platform == Platform::Telegram { who as i64 } else { group.id }, ..*group };
        match post.data("Solve").unwrap().split_once("?start=") {
            Some((_, payload)) => own.say(who, "start", &[("", payload)], "Hint").await,
            None => drop(group.wire.press(who, &post, "Solve").await),
        }
        for slide in puzzle.solution.iter().step_by(2).filter(|_| who == 3) {
            own.command(who, "move", &[("move", &slide.to_string())]).await;
        }
    }
    group.wire.find(group.id, "Solved by 1").await;
}

async fn pages<'a>(chat: impl Fn(Thing) -> Chat<'a>) {
    let settings = chat(Thing::Settings);
    settings.say(ADMIN, "settings", &[], "Theme").await;
    for (who, label, words) in [
        (4, "Stop reminders", "Theme"),
        (ADMIN, "Theme", "Beach"),
        (ADMIN, "Beach", "now use Beach"),
        (ADMIN, "Back", "Default rules"),
        (ADMIN, "Rules", "Which rules"),
        (ADMIN, "sandwich", "Default rules: sandwich"),
    ] {
        settings.press(who, label, words).await;
    }
    let pages = chat(Thing::Pages);
    pages.say(1, "help", &[], "Competing").await;
    pages.say(1, "analyze", &[], "Analysis").await;
    for command in ["learn", "practice", "privacy"] {
        pages.command(1, command, &[]).await;
    }
}

/// One offer is played to its end, and the other is left as it was sent.
async fn inline(telegram: &Telegram) {
    let (wire, chat) = (telegram.wire(), Chat { wire: telegram.wire(), id: 0 });
    telegram.push("inline_query", json!({ "id": "1", "from": person(1), "query": "", "offset": "" }));
    let offers = wire.called("answerinlinequery", 1).await["results"].clone();
    wire.record().keep(seen(0, "inline-played".into(), &offers[0]));
    for (label, words) in [("Accept", "Resign"), ("Resign", "Confirm"), ("Confirm", "Review")] {
        chat.press(2, label, words).await;
    }
    wire.record().keep(seen(0, "inline-offered".into(), &offers[1]));
}

/// The schema and every row, as SQL.
async fn dump(database: &Path) -> String {
    let mut lines = rows(database, "SELECT sql || ';' FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%'").await;
    // The counters go last, since inserting rows sets them.
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name = 'sqlite_sequence', rootpage";
    for table in rows(database, tables).await {
        let columns =
            rows(database, &format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')")).await;
        let values = columns.join(" || ', ' || ");
        lines.push(if table == "sqlite_sequence" { format!("\nDELETE FROM {table};") } else { String::new() });
        lines.extend(
            rows(database, &format!("SELECT 'INSERT INTO {table} VALUES (' || {values} || ');' FROM {table}")).await,
        );
    }
    format!("PRAGMA foreign_keys = OFF;\nBEGIN;\n{}\nCOMMIT;\n", lines.join("\n"))
}

#[tokio::test]
#[ignore = "run once for each release"]
async fn record_a_release() {
    let folder = Path::new(FOLDER).join(env::var("RELEASE").expect("RELEASE names the commit"));
    assert!(!folder.exists(), "{folder:?} is a release already, and is never recorded again");
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let wires = [(Platform::Telegram, telegram.wire()), (Platform::Discord, discord.wire())];
    let mut bot = Bot::new(&wires.map(|(_, wire)| wire));
    bot.binary = fs::canonicalize(env::var("RELEASE_BINARY").expect("RELEASE_BINARY names its binary")).unwrap();
    bot.start_for(&wires.map(|(_, wire)| wire)).await;

    inline(&telegram).await;
    strangers(&telegram, &discord).await;
    for (platform, wire) in wires {
        let chat = |thing: Thing| Chat { wire, id: thing.chat(platform) };
        games(chat).await;
        puzzles(&chat(Thing::Daily), platform).await;
        pages(chat).await;
        clubs(chat).await;
        misere_and_a_shared_review(chat).await;
        chat(Thing::Unsent).open("challenge").await;
    }
    for (platform, wire) in wires {
        let chat = Thing::Unsent.chat(platform);
        wire.record().hanging_chats.insert(chat);
        wire.command(chat, 2, "move", &[("move", "up")]);
        wire.command(chat, 3, "challenge", &[]);
    }
    let unsent = "SELECT count(*) FROM posts WHERE queued_at IS NOT NULL";
    for _ in 0..100 {
        if rows(&bot.database(), unsent).await != ["4"] {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    }
    bot.kill().await;
    assert_eq!(rows(&bot.database(), unsent).await, ["4"]);

    let mut messages = Vec::new();
    for (platform, wire) in wires {
        let mut all: Vec<_> = wire.record().messages.values().cloned().collect();
        all.sort_by_key(|seen| (seen.chat.abs(), seen.changed_at));
        messages.extend(all.into_iter().map(|seen| {
            let (platform, chat, id) = (platform.name().to_owned(), seen.chat, seen.id);
            serde_json::to_string(&Posted { platform, chat, id, text: seen.text, buttons: seen.buttons }).unwrap()
                + "\n"
        }));
    }
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(MESSAGES), messages.concat()).unwrap();
    fs::write(folder.join(DATABASE), dump(&bot.database()).await).unwrap();
}
