//! The real handlers, store and delivery loop, on a simulated clock and a [`Screen`].

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
};

use lewthwaite::internals::{
    app::App,
    chat::{
        Action, Actor, Answer, Authority, ButtonTarget, Command, CommandName, Event, Input, Platform, Room, RoomKind,
        Target, Typed, User,
    },
    delivery::{Courier, Millis, Pace},
    store::Store,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sqlx::{AssertSqlSafe, ConnectOptions, Row, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::screen::{Screen, Shown};

/// Monday 4 January 2027, at noon UTC.
pub const MONDAY_NOON: i64 = 1_799_064_000;

pub struct World {
    pub app: Arc<App>,
    pub courier: Courier,
    pub screen: Arc<Screen>,
    /// Where people speak now.
    pub room: Room,
    /// The language of each person's app, if not English.
    pub locales: HashMap<&'static str, &'static str>,
    pub database: PathBuf,
    pub transcript: String,
    clock: Arc<AtomicI64>,
    pace: Pace,
    seed: u64,
    events: AtomicI64,
    _folder: TempDir,
}

pub struct Setup<'a> {
    pub platform: Platform,
    pub pace: Pace,
    pub seed: u64,
    pub now: i64,
    pub database: Option<&'a Path>,
}

impl Default for Setup<'_> {
    fn default() -> Self {
        Self { platform: Platform::Telegram, pace: Pace::UNLIMITED, seed: 1, now: MONDAY_NOON, database: None }
    }
}

/// A name made of digits is its own id, as over the wire.
pub fn user(name: &str) -> User {
    let id = if name.parse::<u64>().is_ok() { name.to_owned() } else { format!("id of {name}") };
    User { id, name: name.to_owned(), handle: Some(name.to_lowercase()), nickname: None }
}

/// Each row of a query, with its columns joined by spaces.
pub async fn rows(database: &Path, sql: &str) -> Vec<String> {
    let mut connection = SqliteConnectOptions::new().filename(database).connect().await.unwrap();
    let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
    sqlx::Connection::close(connection).await.unwrap();
    let cell = |row: &sqlx::sqlite::SqliteRow, index| {
        row.get_unchecked::<Option<String>, usize>(index).unwrap_or("NULL".into())
    };
    rows.iter().map(|row| (0..row.len()).map(|index| cell(row, index)).collect::<Vec<_>>().join(" ")).collect()
}

async fn boot(database: &Path, clock: &Arc<AtomicI64>, screen: &Arc<Screen>, setup: Setup<'_>) -> (Arc<App>, Courier) {
    let (seconds, millis) = (clock.clone(), clock.clone());
    let (store, random) = (Store::open(database).await.unwrap(), ChaCha8Rng::seed_from_u64(setup.seed));
    let app = Arc::new(App::new(store, Arc::new(move || seconds.load(Relaxed) / 1000), random));
    let courier =
        Courier::new(app.clone(), setup.platform, screen.clone(), setup.pace).on_clock(move || millis.load(Relaxed));
    courier.resume_clocks().await.unwrap();
    courier.load_outbox().await.unwrap();
    (app, courier)
}

impl World {
    pub async fn telegram() -> Self {
        Self::new(Setup::default()).await
    }

    pub async fn discord() -> Self {
        Self::new(Setup { platform: Platform::Discord, ..Setup::default() }).await
    }

    pub async fn new(setup: Setup<'_>) -> Self {
        let (folder, clock) = (TempDir::new().unwrap(), Arc::new(AtomicI64::new(setup.now * 1000)));
        let database = setup.database.map_or(folder.path().join("test.db"), Path::to_owned);
        let (screen, Setup { platform, pace, seed, .. }) = (Arc::new(Screen::new(clock.clone())), &setup);
        let room =
            Room { platform: *platform, kind: RoomKind::Group, space: "-1".into(), channel: "-1".into(), topic: None };
        let (pace, seed, events) = (*pace, *seed, AtomicI64::new(0));
        let (app, courier) = boot(&database, &clock, &screen, setup).await;
        let (locales, transcript) = Default::default();
        Self { app, courier, screen, room, locales, database, transcript, clock, pace, seed, events, _folder: folder }
    }

    pub fn group(&self, id: &str) -> Room {
        Room { kind: RoomKind::Group, space: id.into(), channel: id.into(), topic: None, ..self.room }
    }

    pub fn go_to_group(&mut self, id: &str) {
        self.room = self.group(id);
    }

    pub fn go_to_private_chat(&mut self, who: &str) {
        self.room = Room { kind: RoomKind::Private, ..self.group(&user(who).id) };
    }

    pub fn millis(&self) -> Millis {
        self.clock.load(Relaxed)
    }

    pub fn set_millis(&self, millis: Millis) {
        self.clock.store(millis, Relaxed);
    }

    /// Anyone whose name begins with Admin is one.
    pub fn event(&self, who: &str, input: Input) -> Event {
        let is_admin = who.starts_with("Admin") || self.room.kind == RoomKind::Private;
        let authority = if is_admin { Authority::Admin } else { Authority::Member };
        let mut user = user(who);
        user.handle.take_if(|_| self.room.platform != Platform::Telegram);
        let actor =
            Actor { user: Some(user), authority, locale: Some(self.locales.get(who).unwrap_or(&"en").to_string()) };
        Event {
            id: Some(self.events.fetch_add(1, Relaxed)),
            room: self.room.clone(),
            actor,
            input,
            missing: Vec::new(),
        }
    }

    pub fn command(&self, text: &str) -> Command {
        let typed = Typed::read(text).unwrap();
        Command::with_mentions(CommandName::named(typed.word).unwrap(), typed.rest, |name| match name {
            "bot" => Target::ThisBot,
            "otherbot" => Target::OtherBot,
            _ if self.room.platform == Platform::Telegram => Target::Handle(name.to_owned()),
            _ => Target::User(User { handle: None, ..user(name) }),
        })
    }

    pub fn typed(&self, who: &str, text: &str) -> Event {
        self.event(who, Input::Command(self.command(text)))
    }

    pub fn pressed(&self, who: &str, shown: &Shown, action: Action) -> Event {
        Event {
            room: shown.room.clone(),
            ..self.event(who, Input::Press { action: Some(action), message: shown.id.clone() })
        }
    }

    /// Handles an event and queues its answers, without sending them.
    pub async fn submit(&self, event: &Event) {
        let outcome = self.app.handle(event).await;
        self.courier.enqueue(&outcome.queued);
        for answer in outcome.answers {
            match (answer, &event.input) {
                (Answer::Notice(toast), Input::Press { .. }) => {
                    self.screen.state().log += &format!("(toast) {}\n", toast.plain())
                }
                (answer, _) => self.courier.answer(event, answer),
            }
        }
    }

    /// Sends what is due, and returns all that has been seen since the last call.
    pub async fn deliver(&mut self) -> String {
        self.courier.send_due().await;
        let mut state = self.screen.state();
        assert_eq!(state.oversized, [""; 0], "messages that a platform would refuse");
        self.transcript += &state.log;
        std::mem::take(&mut state.log)
    }

    /// Moves the clock on until nothing is left to send.
    pub async fn flush(&mut self) -> String {
        while let Some(next) = self.courier.send_due().await {
            self.set_millis(next.max(self.millis()));
        }
        self.deliver().await
    }

    pub async fn send(&mut self, event: &Event) -> String {
        self.submit(event).await;
        self.deliver().await
    }

    pub async fn say(&mut self, who: &str, text: &str) -> String {
        self.transcript += &format!("\n>>> {who}: {text}\n");
        self.send(&self.typed(who, text)).await
    }

    /// The latest message here that has such a button.
    pub fn message_with(&self, label: &str) -> Shown {
        let found = self.screen.messages_in(&self.room).into_iter().find(|shown| shown.button(label).is_some());
        found.unwrap_or_else(|| panic!("no button {label:?} in:\n{}", self.transcript))
    }

    pub fn latest(&self) -> Shown {
        self.screen.messages_in(&self.room).remove(0)
    }

    pub async fn press(&mut self, who: &str, label: &str) -> String {
        self.press_on(who, &self.message_with(label), label).await
    }

    /// A link leads to the private chat, where the conversation then goes on.
    pub async fn press_on(&mut self, who: &str, shown: &Shown, label: &str) -> String {
        self.transcript += &format!("\n>>> {who} presses {label}\n");
        match shown.button(label).unwrap_or_else(|| panic!("no button {label:?} on:\n{}", shown.text())) {
            ButtonTarget::Action(action) => self.send(&self.pressed(who, shown, action)).await,
            ButtonTarget::AddToGroup => panic!("only Telegram can follow this link"),
            ButtonTarget::PrivateChat(payload) => {
                self.go_to_private_chat(who);
                self.send(&self.typed(who, &format!("/start {payload}"))).await
            }
        }
    }

    /// Lets time pass while the bot runs.
    pub async fn wait(&mut self, seconds: i64) -> String {
        self.transcript += &format!("\n>>> {seconds} s pass\n");
        self.set_millis(self.millis() + seconds * 1000);
        self.app.beat(self.room.platform, self.app.now()).await.unwrap();
        self.courier.fire_timers().await.unwrap();
        self.deliver().await
    }

    /// Kills the bot, with whatever it had not sent, and starts it that much later.
    pub async fn restart_after(&mut self, seconds: i64) -> String {
        self.app.store().close().await;
        self.set_millis(self.millis() + seconds * 1000);
        self.seed += 1;
        let setup = Setup { platform: self.room.platform, pace: self.pace, seed: self.seed, ..Setup::default() };
        (self.app, self.courier) = boot(&self.database, &self.clock, &self.screen, setup).await;
        self.courier.fire_timers().await.unwrap();
        self.deliver().await
    }

    pub async fn rows(&self, sql: &str) -> Vec<String> {
        rows(&self.database, sql).await
    }
}
