//! Live boards in a [`World`], with no socket.

use futures_util::FutureExt;
use lewthwaite::{
    internals::{
        app::{Entry, MiniAppLaunch},
        chat::{Action, BoardAction, ButtonTarget, Message, Platform, PuzzleAction, Room, RoomKind, Scene},
        delivery::{Visit, VisitEnded},
        view::{Language, Style},
    },
    rules::Move,
};

use super::{
    screen::{Shown, text_of},
    world::{Setup, World, user},
};

pub const SITE: &str = "https://bot.example.org/";

/// A visible page. Each of its steps returns what it then shows, or why it has ended.
pub struct Page {
    pub visit: Visit,
    /// What the tab would come back with.
    pub key: String,
}

fn reason(ended: VisitEnded) -> String {
    match ended {
        VisitEnded::Refused(reason) => reason.plain(),
        VisitEnded::Fault(error) => panic!("a fault on the live board: {error:#}"),
    }
}

/// The key in the link that a message gives.
pub fn key_in(shown: &Shown) -> String {
    match shown.button("Live board") {
        Some(ButtonTarget::Browser(address)) => address.split_once('#').unwrap().1.to_owned(),
        other => panic!("no link, but {other:?}, on:\n{}", shown.text()),
    }
}

impl Page {
    /// Catches up with whatever has changed, and reports that it is in sight.
    pub async fn look(&mut self) -> Result<String, String> {
        loop {
            self.visit.note_sight(true).await.map_err(reason)?;
            let Some(topic) = self.visit.changed().now_or_never() else { return Ok(text_of(&self.visit.screen)) };
            self.visit.catch_up(topic).await.map_err(reason)?;
        }
    }

    pub async fn text(&mut self) -> String {
        self.look().await.unwrap()
    }

    /// Any notice comes first.
    pub async fn send(&mut self, action: &Action) -> Result<String, String> {
        let notice = self.visit.press(&action.encode(), self.visit.receiver()().at).await.map_err(reason)?;
        Ok(notice.iter().map(|notice| format!("(notice) {}\n", notice.plain())).collect::<String>()
            + &self.look().await?)
    }

    pub async fn press(&mut self, label: &str) -> String {
        let shown = self.text().await;
        let button = self.visit.screen.rows.iter().flatten().find(|button| button.label.contains(label));
        let Some(ButtonTarget::Action(action)) = button.map(|button| button.target.clone()) else {
            panic!("no {label:?} on:\n{shown}")
        };
        self.send(&action).await.unwrap()
    }

    pub async fn action_of(&mut self, slide: Move) -> Action {
        let shown = self.text().await;
        let makes_it = |action: &&Action| matches!(action, Action::Board(.., BoardAction::Move(own)) | Action::Puzzle(.., PuzzleAction::Move(own)) if *own == slide);
        self.visit.screen.actions().find(makes_it).unwrap_or_else(|| panic!("no {slide} on:\n{shown}")).clone()
    }

    pub async fn slide(&mut self, slide: impl ToString) -> String {
        let action = self.action_of(slide.to_string().parse().unwrap()).await;
        self.send(&action).await.unwrap()
    }

    pub fn screen(&self) -> &Message {
        &self.visit.screen
    }
}

impl World {
    pub async fn with_live_board(platform: Platform) -> Self {
        Self::new(Setup { platform, has_live_board: true, ..Setup::default() }).await
    }

    /// Presses the latest Live board button here, and returns the key in the link that answers it.
    pub async fn ask_for_link(&mut self, who: &str) -> String {
        let has_it = |shown: &Shown| matches!(shown.button("Live board"), Some(ButtonTarget::Action(_)));
        let board =
            self.messages().into_iter().find(has_it).unwrap_or_else(|| panic!("no button in:\n{}", self.transcript));
        self.press_on(who, &board, "Live board").await;
        key_in(&self.message_with("Live board"))
    }

    /// What the latest Live board button here opens as a Mini App, signed just now.
    pub fn launch(&self, who: &str) -> MiniAppLaunch {
        let scene = match self.message_with("Live board").button("Live board").unwrap() {
            ButtonTarget::MainMiniApp(scene) => scene,
            ButtonTarget::MiniApp(address) => address.split_once("?open=").unwrap().1.parse().unwrap(),
            other => panic!("not a Mini App: {other:?}"),
        };
        self.launch_of(who, scene)
    }

    pub fn launch_of(&self, who: &str, scene: Scene) -> MiniAppLaunch {
        let private_chat = Room::whole_chat(Platform::Telegram, RoomKind::Private, user(who).id);
        let locale = self.locales.get(who).map(|tag| tag.to_string());
        MiniAppLaunch { user: user(who), locale, private_chat, signed_at: self.app.now(), scene }
    }

    /// Opens the latest Live board button here, in the platform's own way.
    pub async fn open_page(&mut self, who: &str) -> Page {
        match self.room.has_mini_apps() {
            true => self.open_mini_app(self.launch(who)).await,
            false => {
                let key = self.ask_for_link(who).await;
                self.open_key(&key).await
            }
        }
        .unwrap_or_else(|reason| panic!("{reason}"))
    }

    pub async fn open_key(&self, key: &str) -> Result<Page, String> {
        self.visit_as(self.serving(self.room.platform).app.enter_by_key(key).await.unwrap()).await
    }

    pub async fn open_mini_app(&self, launch: MiniAppLaunch) -> Result<Page, String> {
        self.visit_as(self.serving(Platform::Telegram).app.enter_by_mini_app(launch).await.unwrap()).await
    }

    async fn visit_as(&self, entry: Entry) -> Result<Page, String> {
        match entry {
            Entry::Player(reader, key) => {
                let courier = self.serving(reader.chat.room.platform).courier.clone();
                let mut page = Page { visit: Visit::open(courier, *reader).await.map_err(reason)?, key };
                page.look().await.map(|_| page)
            }
            Entry::Watcher(key) => match self.app.watched_screen(key, None).await.unwrap() {
                Some(watched) => Err(format!("(watches) {}", text_of(&watched.message))),
                None => Err("(nothing to watch)".to_owned()),
            },
            Entry::Refused(reason) => Err(Style::plain(Language::default()).words(&reason)),
        }
    }
}
