//! Everyone who watches a game with one key and in one language shares one screen, which is rendered once.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::Result;
use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::snapshot;
use crate::{
    app::{App, Topic, lock},
    chat::WatchKey,
    view::Language,
};

const MOST_IN_A_GALLERY: usize = 1024;
/// Watchers are told this much later than the players, so that a crowd cannot slow the game that it watches.
const AFTER_THE_PLAYERS: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub enum Showing {
    /// The first screen is being rendered.
    Nothing,
    Live(Utf8Bytes, Language),
    Over(Utf8Bytes),
    /// The key's chat no longer has the game's board.
    Gone,
}

type Audience = (WatchKey, Option<Language>);

#[derive(Clone)]
pub struct Galleries {
    app: Arc<App>,
    open: Arc<Mutex<HashMap<Audience, watch::Sender<Showing>>>>,
}

impl Galleries {
    pub fn new(app: Arc<App>) -> Self {
        Self { app, open: Arc::default() }
    }

    /// `None` if that gallery is full.
    pub fn join(&self, key: WatchKey, language: Option<Language>) -> Option<watch::Receiver<Showing>> {
        let mut open = lock(&self.open);
        if let Some(gallery) = open.get(&(key, language)) {
            return (gallery.receiver_count() < MOST_IN_A_GALLERY).then(|| gallery.subscribe());
        }
        let (gallery, seat) = watch::channel(Showing::Nothing);
        open.insert((key, language), gallery.clone());
        tokio::spawn(self.clone().run((key, language), gallery));
        Some(seat)
    }

    /// Someone who joins just as this ends finds their socket closed, and comes back to a new gallery.
    async fn run(self, audience: Audience, gallery: watch::Sender<Showing>) {
        tokio::select! {
            shown = self.show(audience, &gallery) => {
                shown.unwrap_or_else(|error| tracing::error!("a game cannot be watched: {error:#}"));
            }
            () = gallery.closed() => {}
        }
        lock(&self.open).remove(&audience);
    }

    async fn show(&self, (key, language): Audience, gallery: &watch::Sender<Showing>) -> Result<()> {
        let mut changes = self.app.changes.subscribe(Topic::Game(key.game));
        loop {
            changes.catch_up();
            let Some(watched) = self.app.watched_screen(key, language).await? else {
                gallery.send_replace(Showing::Gone);
                return Ok(());
            };
            if changes.topic != Topic::Game(watched.game) {
                changes = self.app.changes.subscribe(Topic::Game(watched.game));
                continue;
            }
            let screen = snapshot::screen(&watched.message, false, None).into();
            if !watched.is_live {
                gallery.send_replace(Showing::Over(screen));
                return Ok(());
            }
            gallery.send_replace(Showing::Live(screen, snapshot::language_of(&watched.message)));
            changes.changed().await;
            tokio::time::sleep(AFTER_THE_PLAYERS).await;
        }
    }
}
