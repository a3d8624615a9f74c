//! Opens each release's database, and plays everything in it on from the buttons that the release posted.

use std::{
    fs,
    path::{Path, PathBuf},
};

use lewthwaite::internals::{
    chat::{
        Action, BoardAction, Button, ButtonTarget, DeepLink, Message, MessageId, Platform, Room, RoomKind,
        SpaceAddress, Span,
    },
    delivery::Pace,
    domain::{DAY, MINUTE, time::Zone},
    solver::{Puzzle, Tables},
    store::Store,
};
use tempfile::TempDir;

use super::{CODE_OWNER, DATABASE, FOLDER, MESSAGES, PLAYER_ACROSS, Posted, Thing, code_in};
use crate::{
    assert_has,
    support::{
        games::name_of,
        screen::Shown,
        world::{Setup, World, rows},
    },
};

/// A release's chats on one platform, a second after it was killed.
struct Upgraded {
    world: World,
    /// As the release left them, the latest first.
    posted: Vec<Shown>,
    _folder: TempDir,
}

fn releases() -> Vec<PathBuf> {
    let releases: Vec<_> = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

async fn restore(release: &Path, folder: &TempDir) -> PathBuf {
    let database = folder.path().join("released.db");
    fs::write(&database, "").unwrap();
    rows(&database, &fs::read_to_string(release.join(DATABASE)).unwrap()).await;
    database
}

/// What a button does. A link that is for sharing counts as followed. `None` if it only opens something in the app.
fn target(data: &str) -> Option<ButtonTarget> {
    let payload = data.split_once("?start=").or(data.split_once("%3Fstart%3D")).map(|(_, rest)| rest);
    let target = match payload.and_then(|payload| payload.split('&').next()) {
        Some(payload) => DeepLink::read(payload).map(ButtonTarget::PrivateChat),
        None if data.starts_with(['{', '"']) => Action::decode(data).map(ButtonTarget::Action),
        None => return None,
    };
    Some(target.unwrap_or_else(|| panic!("{data} can no longer be read")))
}

impl Upgraded {
    async fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for release in releases() {
            for platform in [Platform::Telegram, Platform::Discord] {
                all.push(Self::from(&release, platform, false).await);
            }
        }
        all
    }

    /// Only the releases that have that thing, each with its chat as the place where people speak.
    async fn all_with(thing: Thing) -> Vec<Self> {
        let mut all = Self::all().await;
        all.iter_mut().for_each(|chats| chats.go_to(thing));
        all.retain(|chats| chats.posted_here().next().is_some());
        assert!(!all.is_empty(), "no release has {thing:?}");
        all
    }

    async fn from(release: &Path, platform: Platform, serves_both: bool) -> Self {
        let folder = TempDir::new().unwrap();
        let database = restore(release, &folder).await;
        let now = rows(&database, "SELECT max(seen_at) + 1 FROM events").await[0].parse().unwrap();
        let other = if platform == Platform::Telegram { Platform::Discord } else { Platform::Telegram };
        let also = serves_both.then_some((other, Pace::UNLIMITED));
        let world = World::new(Setup { platform, also, now, database: Some(&database), ..Setup::default() }).await;
        world.skip_event_ids(1_000_000);
        let lines = fs::read_to_string(release.join(MESSAGES)).unwrap();
        let all = lines.lines().rev().map(|line| serde_json::from_str::<Posted>(line).unwrap());
        let inherit = |Posted { chat, id, text, buttons, .. }| {
            let room = match chat {
                0 => Room { kind: RoomKind::Inline, space: SpaceAddress::new("inline 1"), ..world.group(&id) },
                1..100 => Room { kind: RoomKind::Private, ..world.group(&chat.to_string()) },
                _ => world.group(&chat.to_string()),
            };
            let row = |(label, data): (_, String)| Some(vec![Button { label, target: target(&data)?, colour: None }]);
            let rows = buttons.into_iter().filter_map(row);
            let message = Message { spans: vec![Span::Text(text)], rows: rows.collect(), ..Message::default() };
            world.screen.inherit(room, MessageId(id), message)
        };
        let posted = all.filter(|posted| posted.platform == platform.name()).map(inherit).collect();
        Self { world, posted, _folder: folder }
    }

    fn go_to(&mut self, thing: Thing) {
        self.world.go_to_group(&thing.chat(self.world.room.platform).to_string());
    }

    fn posted_here(&self) -> impl Iterator<Item = &Shown> {
        self.posted.iter().filter(|shown| shown.room == self.world.room)
    }

    /// Presses a button of the release's, and not one that has been drawn since.
    async fn press(&mut self, who: &str, label: &str) -> String {
        let shown = self.posted_here().find(|shown| shown.button(label).is_some()).expect(label).clone();
        self.world.press_on(who, &shown, label).await
    }

    /// Has the player to move make one, by the release's button.
    async fn play(&mut self) -> String {
        let as_move = |shown: &Shown| {
            shown.actions().into_iter().find_map(|action| match action {
                Action::Board(game, _, BoardAction::Move(_)) => Some((shown.clone(), game, action)),
                _ => None,
            })
        };
        let (board, id, action) = self.posted_here().find_map(as_move).expect("a live board");
        let before = self.world.game(id.0).await;
        let seen = self.world.send(&self.world.pressed(&name_of(&before, before.turn()), &board, action)).await;
        assert!(self.world.game(id.0).await.play.moves().len() > before.play.moves().len(), "{seen}");
        assert_has!(seen, "(edit)");
        seen
    }
}

#[tokio::test]
async fn every_row_of_every_release_comes_through_the_migrations() {
    for release in releases() {
        let folder = TempDir::new().unwrap();
        let database = restore(&release, &folder).await;
        let selects =
            "SELECT 'SELECT ' || (SELECT group_concat('quote(' || name || ')') FROM pragma_table_info(t.name))
            || ' FROM ' || name FROM sqlite_schema t WHERE type = 'table'";
        let mut before = Vec::new();
        for select in rows(&database, selects).await {
            before.push((rows(&database, &select).await, select));
        }
        Store::open(&database).await.unwrap().close().await;
        for (released, select) in before {
            let now = rows(&database, &select).await;
            let lost: Vec<_> = released.iter().filter(|row| !now.contains(row)).collect();
            assert!(lost.is_empty(), "{release:?} lost {lost:?} from {select}");
        }
        assert_eq!(rows(&database, "PRAGMA foreign_key_check; PRAGMA integrity_check").await, ["ok"]);
    }
}

#[tokio::test]
async fn games_and_invitations_go_on() {
    for mut chats in Upgraded::all().await {
        assert_has!(chats.world.deliver().await, "Player2 slid ⬆️", "Player3 challenged anyone");
        chats.go_to(Thing::LiveGame);
        assert_has!(chats.play().await, "Player2 slid", "Player1 ⚪ to move");
        chats.go_to(Thing::UndoAsked);
        assert_has!(chats.press("Player2", "Accept undo").await, "Player1 ⚪ to move");
        chats.go_to(Thing::Invitation);
        assert_has!(chats.press("Player2", "Accept").await, "(edit)", "Player1 ⚪ vs Player2 🌑 · convoy");
        chats.go_to(Thing::ComputerGame);
        assert_has!(chats.play().await, "Computer (easy) slid");
        chats.go_to(Thing::FinishedGame);
        // Until the release's own review is out of sight.
        chats.world.wait(10 * MINUTE).await;
        assert_has!(chats.press("Player1", "Review").await, "🔍 Player1 ⚪ vs Player2 🌑");
        assert_has!(chats.press("Player1", "Replay").await, "📎 lewthwaite-game-");
        assert_has!(chats.press("Player1", "Play on").await, "Computer (perfect)");
        chats.press("Player1", "Rematch").await;
        assert_has!(chats.world.press("Player2", "Accept").await, "Player2 ⚪ 0–1 Player1 🌑");
    }
}

#[tokio::test]
async fn matches_and_tournaments_go_on() {
    for mut chats in Upgraded::all().await {
        chats.world.deliver().await;
        chats.go_to(Thing::HalfAMatch);
        assert_has!(chats.play().await, "Player2 ⚪ 0–1 Player1 🌑 · classic · Rated match, game 2 of 2");
        assert_has!(chats.world.say("Player2", "/resign").await, "Player1 won the match", "Player1 1662 (+162)");
        chats.go_to(Thing::RatedMatch);
        assert_has!(chats.press("Player2", "This week").await, "1. Player1 · 1 out of 1");
        assert_has!(chats.world.say("Player2", "/stats").await, "1338", "0 won, 0 drawn, 1 lost");
        chats.go_to(Thing::SignUp);
        assert_has!(chats.press("Player3", "Join").await, "Joined (3): Player1, Player2, Player3");
        assert_has!(chats.press("Player1", "Start").await, "Semi-finals");
        chats.go_to(Thing::Tournament);
        chats.play().await;
        for _ in 0..4 {
            chats.world.wait(DAY).await;
        }
        let messages = chats.world.screen.messages_in(&chats.world.room);
        assert!(messages.iter().any(|shown| shown.text().contains("Final\n✅")), "{}", chats.world.transcript);
    }
}

#[tokio::test]
async fn puzzles_streaks_schedules_and_settings_go_on() {
    for mut chats in Upgraded::all().await {
        chats.world.deliver().await;
        chats.go_to(Thing::Settings);
        assert_has!(chats.world.say("Player1", "/play").await, "sandwich", "🟡");
        assert_has!(chats.press("Player1", "Clock").await, "How long");
        let quiet = format!(
            "SELECT name FROM people WHERE NOT reminders AND platform = '{}'",
            chats.world.room.platform.name()
        );
        assert_eq!(chats.world.rows(&quiet).await, ["Player4"]);

        chats.go_to(Thing::Daily);
        assert_has!(chats.press("Player4", "Solve").await, "Puzzle #");
        assert_has!(chats.press("Player4", "Hint").await, "💡 Try");
        chats.world.wait(DAY).await;
        chats.go_to(Thing::Daily);
        chats.world.say("Player3", "/puzzle").await;
        let today = Zone::utc().date_at(chats.world.app.now());
        let puzzle = Puzzle::daily(Tables::shared().get_blocking(Puzzle::rules_on(today)), today);
        chats.world.press("Player3", "Solve").await;
        let own: Vec<_> = puzzle.solution.iter().step_by(2).collect();
        assert_has!(chats.world.play(["Player3"; 2], &own).await, "Solved!", "🔥2");
        let now = chats.world.app.now();
        let until_nine_tomorrow = DAY - now % DAY + 9 * 60 * MINUTE;
        assert_has!(chats.world.wait(until_nine_tomorrow).await, format!("Puzzle #{}", Puzzle::number(today) + 1));
    }
}

#[tokio::test]
async fn inline_messages_go_on() {
    for mut chats in Upgraded::all().await.into_iter().filter(|chats| chats.world.room.platform == Platform::Telegram) {
        let inline = |id: &str| chats.posted.iter().find(|shown| shown.id.0 == id).unwrap().room.clone();
        let [offered, played] = ["inline-offered", "inline-played"].map(inline);
        chats.world.room = offered;
        assert_has!(chats.press("Player3", "Accept").await, "Player1 ⚪ vs Player3 🌑 · convoy");
        chats.world.room = played;
        assert_has!(chats.press("Player2", "Rematch").await, "Player2 challenged Player1");
        assert_has!(chats.press("Player2", "Review").await, "🔍 Player1 ⚪ vs Player2 🌑");
    }
}

#[tokio::test]
async fn no_button_that_a_release_posted_has_stopped_working() {
    for Upgraded { mut world, posted, _folder } in Upgraded::all().await {
        for shown in &posted {
            for button in shown.message.rows.iter().flatten() {
                world.set_millis(world.millis() + 1000);
                let seen = world.press_on("Player1", shown, &button.label).await;
                assert!(!seen.is_empty() && !seen.contains("no longer works"), "{}: {seen}", button.label);
            }
        }
    }
}

#[tokio::test]
async fn a_turn_that_was_to_get_a_reminder_is_still_told() {
    for mut chats in Upgraded::all().await {
        chats.world.go_to_private_chat("Player2");
        chats.world.say("Player2", "/start").await;
        chats.world.wait(11 * MINUTE).await;
        assert_has!(chats.world.take_new().concat(), "it's your move against Player1");
    }
}

#[tokio::test]
async fn a_game_across_platforms_goes_on() {
    for release in releases().into_iter().filter(|release| !release.ends_with("96ed16c")) {
        let mut chats = Upgraded::from(&release, Platform::Discord, true).await;
        chats.go_to(Thing::AcrossPlatforms);
        chats.play().await;
        let on_telegram = chats.world.visit(Platform::Telegram, &format!("Player{PLAYER_ACROSS}")).latest();
        assert_has!(on_telegram.text(), "Player12 slid", "Player11 ⚪ to move");
    }
}

#[tokio::test]
async fn codes_and_seeks_are_still_open() {
    for mut chats in Upgraded::all_with(Thing::Seek).await {
        let rules = if chats.world.room.platform == Platform::Telegram { "sandwich" } else { "classic" };
        assert_has!(chats.world.say("Ann", &format!("/seek {rules}")).await, "Player5 ⚪ vs Ann 🌑");
        chats.world.go_to_private_chat(&format!("Player{CODE_OWNER}"));
        let accept = format!("/accept {}", code_in(&chats.posted_here().next().unwrap().text()));
        chats.world.go_to_private_chat("Bob");
        assert_has!(chats.world.say("Bob", &accept).await, "Player13 ⚪ vs Bob 🌑");
    }
}

#[tokio::test]
async fn blocks_and_bars_still_hold() {
    for mut chats in Upgraded::all_with(Thing::Exclusions).await {
        assert_has!(chats.world.say("Player6", "/challenge").await, "barred you");
        assert_has!(chats.world.say("Player8", "/challenge @Player7").await, "not available");
    }
}

#[tokio::test]
async fn a_league_and_a_swiss_reach_their_final_tables() {
    for thing in [Thing::League, Thing::Swiss] {
        for mut chats in Upgraded::all_with(thing).await {
            chats.play().await;
            for _ in 0..8 {
                chats.world.wait(DAY).await;
            }
            let is_over = chats.world.messages().iter().any(|shown| shown.text().contains("Final table"));
            assert!(is_over, "{}", chats.world.transcript);
        }
    }
}

#[tokio::test]
async fn a_repeating_booking_starts_and_opens_the_next() {
    for mut chats in Upgraded::all_with(Thing::Booking).await {
        chats.world.wait(2 * DAY).await;
        assert_has!(chats.world.take_new().concat(), "Player22", "Resign", "It repeats weekly", "Nobody has joined");
    }
}

#[tokio::test]
async fn a_misere_game_a_shared_review_and_a_groups_streak_go_on() {
    for mut chats in Upgraded::all_with(Thing::Misere).await {
        assert_has!(chats.play().await, "convoy-misere", "whoever cannot move wins");
        chats.go_to(Thing::Daily);
        chats.world.wait(DAY).await;
        assert_has!(chats.world.say("Player3", "/puzzle").await, "Group streak: 1 day");

        chats.go_to(Thing::SharedReview);
        let shared = chats.posted_here().map(Shown::text).find(|text| text.contains("Pass this on")).unwrap();
        let (_, rest) = shared.split_once("shared_").or(shared.split_once("/review ")).unwrap();
        let code = rest.split(|c: char| !c.is_ascii_hexdigit() && c != '-').next().unwrap();
        chats.world.go_to_private_chat("Ann");
        assert_has!(chats.world.say("Ann", &format!("/review {code}")).await, "Player1 ⚪ vs Black 🌑");
    }
}
