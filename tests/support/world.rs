//! The real handlers, store and delivery loop, on a simulated clock and a [`Screen`].

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use lewthwaite::internals::{
    app::{App, Fate, Handling, LEAP, Outcome},
    chat::{
        Action, Actor, Asides, Authority, ButtonTarget, Command, CommandName, DeepLink, Event, Input, Platform, Room,
        RoomKind, Target, Typed, User,
    },
    delivery::{Courier, Millis, Pace, Router, Watch},
    domain::ids::AccountId,
    platform::telegram,
    store::{Store, back_up, restore},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sqlx::{AssertSqlSafe, ConnectOptions, Row, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::screen::{Line, Screen, Shown, refused_by_room};

/// Monday 4 January 2027, at noon UTC.
pub const MONDAY_NOON: i64 = 1_799_064_000;

pub struct World {
    pub app: Arc<App>,
    pub served: Vec<Served>,
    pub screen: Arc<Screen>,
    /// Where people speak now.
    pub room: Room,
    /// The language of each person's app, if not English.
    pub locales: HashMap<&'static str, &'static str>,
    pub database: PathBuf,
    pub transcript: String,
    /// Otherwise a fault in a handler or a timer fails the test.
    pub expects_faults: bool,
    /// Whether Telegram has ephemeral messages. Without them, what is private opens in the private chat.
    pub has_asides: bool,
    clock: Arc<AtomicI64>,
    /// By how many seconds the system's clock is wrong. Pacing goes by the true one.
    skew: Arc<AtomicI64>,
    pub setup: Setup<'static>,
    events: AtomicI64,
    folder: TempDir,
}

pub struct Setup<'a> {
    pub platform: Platform,
    pub pace: Pace,
    /// A second platform.
    pub also: Option<(Platform, Pace)>,
    pub in_two_processes: bool,
    /// As the binary does at each start. Otherwise ids count from 1, and a restore goes unnoticed.
    pub skips_ids: bool,
    pub has_live_board: bool,
    pub seed: u64,
    pub now: i64,
    pub database: Option<&'a Path>,
}

impl Default for Setup<'_> {
    fn default() -> Self {
        Self {
            platform: Platform::Telegram,
            pace: Pace::UNLIMITED,
            also: None,
            in_two_processes: false,
            skips_ids: false,
            has_live_board: false,
            seed: 1,
            now: MONDAY_NOON,
            database: None,
        }
    }
}

/// `Player7` has the id 7, as over the wire.
pub fn user(name: &str) -> User {
    let number = name.strip_prefix("Player").filter(|number| number.parse::<u64>().is_ok());
    let id = number.map_or_else(|| format!("id of {name}"), str::to_owned);
    User {
        id: AccountId::new(id),
        name: name.to_owned(),
        is_nameless: false,
        handle: Some(name.to_lowercase()),
        nickname: None,
    }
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

/// One platform, as some process serves it.
pub struct Served {
    pub platform: Platform,
    pub app: Arc<App>,
    pub courier: Arc<Courier>,
    /// While it is, nothing is sent there and none of its timers fire.
    pub is_down: bool,
    /// For how many seconds it has been served since it was last pruned.
    unpruned: i64,
    watch: Watch,
}

async fn boot(
    database: &Path,
    (clock, skew): (&Arc<AtomicI64>, &Arc<AtomicI64>),
    screen: &Arc<Screen>,
    setup: &Setup<'_>,
) -> Vec<Served> {
    let (mut served, mut router) = (Vec::new(), None);
    for (platform, pace) in [(setup.platform, setup.pace)].into_iter().chain(setup.also) {
        if router.is_none() || setup.in_two_processes {
            let (true_time, millis, skew) = (clock.clone(), clock.clone(), skew.clone());
            let random = ChaCha8Rng::seed_from_u64(setup.seed + ((served.len() as u64) << 32));
            let app = App::new(
                Store::open(database).await.unwrap(),
                Arc::new(move || true_time.load(Relaxed) + 1000 * skew.load(Relaxed)),
                random,
            );
            if setup.skips_ids {
                app.start_up().await.unwrap();
            }
            if setup.has_live_board {
                app.offer_live_board(super::pages::SITE.parse().unwrap(), true).await.unwrap();
            }
            router = Some(Router::on_clock(Arc::new(app), move || millis.load(Relaxed)));
        }
        let router = router.as_ref().unwrap();
        let courier = Arc::new(Courier::new(router, platform, screen.clone(), pace));
        courier.resume_clocks(LEAP).await.unwrap();
        courier.load_outbox().await.unwrap();
        served.push(Served {
            platform,
            app: router.app.clone(),
            courier,
            is_down: false,
            unpruned: 0,
            watch: Watch::default(),
        });
    }
    served
}

impl World {
    pub async fn telegram() -> Self {
        Self::new(Setup::default()).await
    }

    pub async fn discord() -> Self {
        Self::new(Setup { platform: Platform::Discord, ..Setup::default() }).await
    }

    /// Within Telegram's limits.
    pub async fn paced() -> Self {
        Self::new(Setup { pace: telegram::PACE, ..Setup::default() }).await
    }

    /// Both platforms, beginning on Telegram.
    pub async fn both() -> Self {
        Self::new(Setup { also: Some((Platform::Discord, Pace::UNLIMITED)), ..Setup::default() }).await
    }

    pub async fn new(setup: Setup<'_>) -> Self {
        let (folder, clock) = (TempDir::new().unwrap(), Arc::new(AtomicI64::new(setup.now * 1000)));
        let database = setup.database.map_or(folder.path().join("test.db"), Path::to_owned);
        let screen = Arc::new(Screen::new(clock.clone()));
        let skew = Arc::default();
        let served = boot(&database, (&clock, &skew), &screen, &setup).await;
        Self {
            app: served[0].app.clone(),
            served,
            screen,
            room: Room::whole_chat(setup.platform, RoomKind::Group, "-1"),
            locales: HashMap::new(),
            database,
            transcript: String::new(),
            expects_faults: false,
            has_asides: false,
            clock,
            skew,
            setup: Setup { database: None, ..setup },
            events: AtomicI64::new(0),
            folder,
        }
    }

    pub fn serving(&self, platform: Platform) -> &Served {
        self.served.iter().find(|served| served.platform == platform).unwrap_or(&self.served[0])
    }

    /// That of the platform where people speak now.
    pub fn courier(&self) -> &Courier {
        &self.serving(self.room.platform).courier
    }

    fn working(&self) -> impl Iterator<Item = &Served> {
        self.served.iter().filter(|served| !served.is_down)
    }

    pub async fn set_down(&mut self, platform: Platform, is_down: bool) {
        let served = self.served.iter_mut().find(|served| served.platform == platform).unwrap();
        if is_down {
            served.app.timekeeping.note_stopped(platform);
        }
        if std::mem::replace(&mut served.is_down, is_down) && !is_down {
            served.courier.resume_clocks(LEAP).await.unwrap();
        }
    }

    pub fn group(&self, id: &str) -> Room {
        Room::whole_chat(self.room.platform, RoomKind::Group, id)
    }

    pub fn go_to_group(&mut self, id: &str) {
        self.room = self.group(id);
    }

    pub fn go_to_private_chat(&mut self, who: &str) {
        self.room = Room { kind: RoomKind::Private, ..self.group(user(who).id.as_str()) };
    }

    /// Goes to that person's private chat on that platform.
    pub fn visit(&mut self, platform: Platform, who: &str) -> &mut Self {
        self.room.platform = platform;
        self.go_to_private_chat(who);
        self
    }

    /// The texts of the new messages here since the last call, as a phone would announce them.
    pub fn take_new(&self) -> Vec<String> {
        let mut state = self.screen.state();
        state.new_messages.extract_if(.., |(room, _)| *room == self.room).map(|(_, text)| text).collect()
    }

    pub fn millis(&self) -> Millis {
        self.clock.load(Relaxed)
    }

    pub fn set_millis(&self, millis: Millis) {
        self.clock.store(millis, Relaxed);
    }

    /// For a database that has seen events already.
    pub fn skip_event_ids(&self, count: i64) {
        self.events.fetch_add(count, Relaxed);
    }

    /// Anyone whose name begins with Admin is one.
    pub fn event(&self, who: &str, input: Input) -> Event {
        let is_admin = who.starts_with("Admin") || self.room.kind == RoomKind::Private;
        let authority = if is_admin { Authority::Admin } else { Authority::Member };
        let mut user = user(who);
        user.handle.take_if(|_| self.room.platform != Platform::Telegram);
        let actor =
            Actor { user: Some(user), authority, locale: Some(self.locales.get(who).unwrap_or(&"en").to_string()) };
        let event = Event::new(Some(self.events.fetch_add(1, Relaxed)), self.room.clone(), actor, input);
        Event { asides: self.asides_in(&self.room), ..event }
    }

    fn asides_in(&self, room: &Room) -> Asides {
        if self.has_asides && room.has_few_messages() { Asides::Available } else { Asides::Unavailable }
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
        let is_aside = shown.room.has_few_messages() && self.screen.state().ephemeral.contains_key(&shown.id);
        Event {
            asides: if is_aside { Asides::Pressed } else { self.asides_in(&shown.room) },
            room: shown.room.clone(),
            ..self.event(who, Input::Press { action: Some(action), message: shown.id.clone() })
        }
    }

    /// Handles an event and gives its response, without sending what it queues.
    pub async fn submit(&self, event: &Event) {
        self.answer(event, self.handle(event).await).await;
    }

    pub async fn handle(&self, event: &Event) -> Outcome {
        if let Some(user) = event.actor.user.as_ref().filter(|_| event.input.is_request()) {
            self.screen.state().last_contact.insert(user.id.to_string(), self.millis());
        }
        self.serving(event.room.platform).courier.handle(event).await
    }

    pub async fn answer(&self, event: &Event, outcome: Outcome) {
        assert!(outcome.handling != Handling::Fault || self.expects_faults, "a fault in handling {event:?}");
        let is_query = matches!(event.input, Input::Press { .. } | Input::InlineQuery(_));
        let is_awaited = is_query || (event.room.responds_with_messages() && event.input.is_request());
        let mut line = Line { screen: &self.screen, event };
        self.serving(event.room.platform).courier.answer(event, outcome, is_awaited.then_some(&mut line)).await;
    }

    async fn fire_timers(&self) {
        for served in self.working() {
            assert!(
                served.courier.fire_timers(served.app.now()).await.unwrap() == 0 || self.expects_faults,
                "a fault in a timer"
            );
            served.courier.fire_flags().await.unwrap();
        }
    }

    /// Sends all that may go now, and says when more may.
    pub async fn send_due(&self) -> Option<Millis> {
        let mut next = None;
        // A failure on one platform can queue a post for the other.
        for _ in &self.served {
            next = None;
            for served in self.working() {
                if self.setup.in_two_processes {
                    served.courier.load_relays().await.unwrap();
                }
                next = next.into_iter().chain(served.courier.send_due().await).min();
            }
        }
        next
    }

    /// Sends what is due, and returns all that has been seen since the last call.
    pub async fn deliver(&mut self) -> String {
        self.send_due().await;
        let mut state = self.screen.state();
        assert_eq!(state.oversized, [""; 0], "messages that a platform would refuse, or that crowd a phone");
        self.transcript += &state.log;
        std::mem::take(&mut state.log)
    }

    /// Moves the clock on until nothing is left to send.
    pub async fn flush(&mut self) -> String {
        while let Some(next) = self.send_due().await {
            self.set_millis(next.max(self.millis()));
        }
        self.deliver().await
    }

    /// Moves the clock on, and sends each thing at its own moment.
    pub async fn pass(&mut self, millis: Millis) -> String {
        let end = self.millis() + millis;
        while let Some(next) = self.send_due().await.filter(|&next| next < end) {
            self.set_millis(next.max(self.millis()));
        }
        self.set_millis(end);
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

    pub fn messages(&self) -> Vec<Shown> {
        self.screen.messages_in(&self.room)
    }

    /// Blocks the bot here, or removes it.
    pub async fn block(&mut self, who: &str) -> String {
        self.screen.state().broken_channels.insert(self.room.channel.to_string(), refused_by_room(Fate::SpaceGone));
        self.send(&self.event(who, Input::BotRemoved)).await
    }

    pub async fn unblock(&mut self, who: &str) -> String {
        self.screen.state().broken_channels.remove(self.room.channel.as_str());
        self.send(&self.event(who, Input::BotAdded)).await
    }

    /// Someone leaves the group, or is removed from it.
    pub async fn leave(&mut self, who: &str, remover: Option<&str>) -> String {
        let left = Input::MemberLeft { account: user(who).id, remover: remover.map(|name| user(name).id) };
        self.send(&Event { actor: Actor::default(), ..self.event(who, left) }).await
    }

    pub fn latest(&self) -> Shown {
        self.screen.messages_in(&self.room).remove(0)
    }

    /// Presses the latest such button, looking behind More options if none is in sight.
    pub async fn press(&mut self, who: &str, label: &str) -> String {
        if self.messages().iter().all(|shown| shown.button(label).is_none())
            && self.latest().button("More options").is_some()
        {
            self.press_on(who, &self.latest(), "More options").await;
        }
        self.press_on(who, &self.message_with(label), label).await
    }

    /// A link leads to the private chat, where the conversation then goes on.
    pub async fn press_on(&mut self, who: &str, shown: &Shown, label: &str) -> String {
        self.transcript += &format!("\n>>> {who} presses {label}\n");
        match shown.button(label).unwrap_or_else(|| panic!("no button {label:?} on:\n{}", shown.text())) {
            ButtonTarget::Action(action) => {
                self.screen.state().opened = None;
                let seen = self.send(&self.pressed(who, shown, action)).await;
                let opened = self.screen.state().opened.take();
                match opened {
                    Some(payload) => seen + &self.follow(who, payload).await,
                    None => seen,
                }
            }
            ButtonTarget::PrivateChat(payload) => self.follow(who, payload).await,
            ButtonTarget::MainMiniApp(scene) => self.follow(who, DeepLink::Live(scene)).await,
            _ => panic!("only an app can follow this"),
        }
    }

    async fn follow(&mut self, who: &str, payload: DeepLink) -> String {
        self.go_to_private_chat(who);
        self.send(&self.typed(who, &format!("/start {payload}"))).await
    }

    /// The latest message here that only that person sees.
    pub fn aside_of(&self, who: &str) -> Shown {
        let is_theirs =
            |shown: &Shown| self.screen.state().ephemeral.get(&shown.id).is_some_and(|reader| reader == who);
        self.messages()
            .into_iter()
            .find(is_theirs)
            .unwrap_or_else(|| panic!("{who} has no aside:\n{}", self.transcript))
    }

    /// The text of every message here that everyone sees.
    pub fn public_text(&self) -> String {
        let is_public = |shown: &Shown| !self.screen.state().ephemeral.contains_key(&shown.id);
        self.messages().into_iter().filter(is_public).map(|shown| shown.text() + "\n").collect()
    }

    /// Lets time pass while the bot runs.
    pub async fn wait(&mut self, seconds: i64) -> String {
        self.transcript += &format!("\n>>> {seconds} s pass\n");
        self.wait_unsent(seconds * 1000).await;
        self.deliver().await
    }

    /// Lets time pass and timers fire, while nothing gets through to the chats.
    pub async fn wait_unsent(&mut self, millis: Millis) {
        self.set_millis(self.millis() + millis);
        for served in self.served.iter_mut().filter(|served| !served.is_down) {
            served.app.mark_served(served.platform, served.app.now()).await.unwrap();
            served.unpruned += millis / 1000;
            served.watch = Watch::default();
        }
        self.fire_timers().await;
    }

    /// Sets the system's clock on or back while the bot runs, and lets so many seconds pass one by one.
    pub async fn jump(&mut self, by: i64, then: i64) -> String {
        self.transcript += &format!("\n>>> the clock jumps by {by} s\n");
        for served in self.served.iter_mut().filter(|served| !served.is_down && then > 0) {
            served.courier.tick(&mut served.watch, Duration::ZERO).await.unwrap();
        }
        self.skew.fetch_add(by, Relaxed);
        let mut seen = String::new();
        for _ in 0..then {
            for served in self.served.iter_mut().filter(|served| !served.is_down) {
                served.courier.tick(&mut served.watch, Duration::ZERO).await.unwrap();
                served.unpruned += 1;
            }
            seen += &self.pass(1000).await;
        }
        seen
    }

    pub async fn prune(&mut self) {
        for served in self.served.iter_mut().filter(|served| !served.is_down) {
            served.app.prune(served.platform, std::mem::take(&mut served.unpruned)).await.unwrap();
        }
    }

    pub async fn back_up(&self) -> PathBuf {
        let path = self.folder.path().join(format!("backup {}", self.events.fetch_add(1, Relaxed)));
        back_up(&self.database, &path).await.unwrap();
        path
    }

    /// Stops the bot, puts the backup in place, and starts it.
    pub async fn restore(&mut self, backup: &Path) -> String {
        self.stop().await;
        restore(backup, &self.database, "replaced").await.unwrap();
        self.restart_after(1).await
    }

    pub async fn stop(&self) {
        for served in &self.served {
            served.app.store().close().await;
        }
    }

    /// Kills the bot, with whatever it had not sent, and starts it that much later.
    pub async fn restart_after(&mut self, seconds: i64) -> String {
        self.stop().await;
        self.set_millis(self.millis() + seconds * 1000);
        self.setup.seed += 1;
        let unpruned: Vec<_> = self.served.iter().map(|served| served.unpruned).collect();
        self.served = boot(&self.database, (&self.clock, &self.skew), &self.screen, &self.setup).await;
        self.served.iter_mut().zip(unpruned).for_each(|(served, unpruned)| served.unpruned = unpruned);
        self.app = self.served[0].app.clone();
        self.fire_timers().await;
        self.deliver().await
    }

    pub async fn rows(&self, sql: &str) -> Vec<String> {
        rows(&self.database, sql).await
    }
}
