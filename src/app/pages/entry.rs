//! From what a page says of itself to a player, a watcher or a refusal.

use std::sync::Arc;

use anyhow::{Context, Result};
use futures_util::FutureExt;
use url::Url;

use crate::{
    app::{
        App,
        changes::Topic,
        flood::Admission,
        locking::lock,
        request::{LiveLinks, reader_language, style_of},
        tx::Tx,
    },
    chat::{Action, Actor, Event, Input, MessageId, PLATFORMS, Room, Scene, User, WatchKey},
    domain::{DAY, MINUTE, Timestamp, ids::PassId, people::Profile},
    store::{Db, Pass, StoredRoom},
    view::{Language, Text, say},
};

/// How many live boards one person may have open at once.
pub const MOST_TABS: usize = 4;
/// How long a tab's secret lasts, and what Telegram has signed.
const TAB_LIFETIME: i64 = DAY;
/// By how much Telegram's clock may be ahead of the bot's.
const CLOCK_TOLERANCE: i64 = 5 * MINUTE;

/// Who has opened the Mini App, once Telegram's signature has been checked.
#[derive(Clone, Debug)]
pub struct MiniAppLaunch {
    pub user: User,
    pub locale: Option<String>,
    pub private_chat: Room,
    pub signed_at: Timestamp,
    /// Whoever made the link chose this, so it proves nothing.
    pub scene: Scene,
}

pub enum Entry {
    /// With the secret that the tab is to keep.
    Player(Box<Seated>, String),
    Watcher(WatchKey),
    Refused(Text),
}

/// A pass, with its holder and its own room.
#[derive(Clone, Debug)]
pub struct Seated {
    pub pass: Pass,
    pub profile: Profile,
    pub chat: StoredRoom,
    pub language: Language,
}

async fn seat(db: &mut Db, pass: Pass, secret: String) -> Result<Entry> {
    let (Some(profile), Some(chat)) = (db.profile(pass.person).await?, db.room(pass.room).await?) else {
        return Ok(Entry::Refused(say!("page-expired")));
    };
    let own = reader_language(Some(&profile), pass.locale.as_deref().and_then(Language::of_tag), &chat.room);
    let language = own.unwrap_or(style_of(&chat).language);
    Ok(Entry::Player(Box::new(Seated { pass, profile, chat, language }), secret))
}

impl App {
    /// From now on, screens lead to the live board at `url`.
    pub async fn offer_live_board(&self, url: Url, suits_mini_apps: bool) -> Result<()> {
        let found = self.transact(PLATFORMS[0], |tx| {
            let fresh = tx.new_secret();
            tx.db.signing_secret(fresh).boxed()
        });
        let links = LiveLinks { url, suits_mini_apps, signing_secret: found.await?.0 };
        self.live_links.set(Arc::new(links)).ok().context("the live board is on already")
    }

    /// Lets in a page that has a key to watch with, a link's secret or a tab's.
    pub async fn enter_by_key(&self, key: &str) -> Result<Entry> {
        if let Ok(Scene::Watch(key)) = key.parse() {
            return Ok(self.watcher(key));
        }
        // Read first, so that a wrong guess costs the writer nothing.
        let mut db = self.store.read().await?;
        let link = match db.pass_by_secret(key, self.now()).await? {
            Some(pass) if pass.is_link => pass.id,
            Some(pass) => return seat(&mut db, pass, key.to_owned()).await,
            None => return Ok(Entry::Refused(say!("page-expired"))),
        };
        drop(db);
        Ok(self.transact(PLATFORMS[0], move |tx| open_link(tx, link).boxed()).await?.0)
    }

    pub async fn enter_by_mini_app(&self, launch: MiniAppLaunch) -> Result<Entry> {
        let (now, platform) = (self.now(), launch.private_chat.platform);
        let mut db = self.store.read().await?;
        let is_fresh = (-CLOCK_TOLERANCE..TAB_LIFETIME).contains(&now.saturating_sub(launch.signed_at));
        if !is_fresh || db.was_erased_since(platform, &launch.user.id, launch.signed_at).await? {
            return Ok(Entry::Refused(say!("page-unverified")));
        }
        if let Some(id) = launch.scene.game() {
            let (me, game) = (db.profile_by_account(platform, &launch.user.id).await?, db.game(id).await?);
            match (me.zip(game).and_then(|(me, game)| game.side_of(me.person.id)), launch.scene) {
                (Some(_), _) => {}
                (None, Scene::Watch(key)) => return Ok(self.watcher(key)),
                (None, _) => return Ok(Entry::Refused(say!("page-nothing-to-watch"))),
            }
        }
        drop(db);
        // Each launch writes, so it counts as a press.
        let actor = Actor { user: Some(launch.user.clone()), ..Actor::default() };
        let press = Input::Press { action: Some(Action::Live(launch.scene)), message: MessageId::of_live_board() };
        let admission = lock(&self.gate).admit(&Event::new(None, launch.private_chat.clone(), actor, press), now);
        if !matches!(admission, Admission::Admitted) {
            return Ok(Entry::Refused(say!("refuse-too-fast")));
        }
        Ok(self.transact(platform, move |tx| issue_pass(tx, launch).boxed()).await?.0)
    }

    fn watcher(&self, key: WatchKey) -> Entry {
        match self.live_links.get() {
            Some(links) if links.is_genuine(key) => Entry::Watcher(key),
            _ => Entry::Refused(say!("page-nothing-to-watch")),
        }
    }

    pub async fn is_valid(&self, pass: &Pass) -> Result<bool> {
        Ok(self.store.read().await?.holder_of(pass.id, self.now()).await?.is_some())
    }

    /// Records what a tab shows, so that it comes back to that.
    pub async fn remember_scene(&self, pass: PassId, scene: Scene) -> Result<()> {
        self.store.transact(move |db| db.save_scene(pass, scene).boxed()).await
    }
}

async fn open_link(tx: &mut Tx<'_>, link: PassId) -> Result<Entry> {
    let secret = tx.new_secret();
    match tx.db.open_link(link, &secret, tx.now + TAB_LIFETIME).await? {
        Some(pass) => seat(tx.db, pass, secret).await,
        None => Ok(Entry::Refused(say!("page-expired"))),
    }
}

/// A Mini App is not told which chat it was opened in, so outside a game it acts for the private chat.
async fn issue_pass(tx: &mut Tx<'_>, launch: MiniAppLaunch) -> Result<Entry> {
    let (person_key, room_key, secret) = (tx.new_key(), tx.new_key(), tx.new_secret());
    let me = tx.db.meet(launch.private_chat.platform, &launch.user, person_key, tx.now).await?.person.id;
    let mut chat = tx.db.enter(&launch.private_chat, Some(me), room_key).await?;
    if chat.preferences.language.is_none() {
        chat.preferences.language =
            launch.locale.as_deref().and_then(Language::of_tag).map(|its| its.code().to_owned());
        tx.db.save_preferences(chat.space, &chat.preferences).await?;
    }
    let pass = Pass {
        id: PassId::default(),
        is_link: false,
        person: me,
        room: chat.id,
        scene: launch.scene.game().map_or(launch.scene, Scene::Game),
        locale: launch.locale,
        expires_at: launch.signed_at + TAB_LIFETIME,
    };
    let pass = tx.db.add_pass(pass, &secret, MOST_TABS - 1).await?;
    tx.note_change(Topic::Passes(me));
    seat(tx.db, pass, secret).await
}
