//! People open the live board on their games, press what it shows, look away, and come back after a restart.

use std::{collections::HashMap, sync::Arc};

use lewthwaite::{
    internals::{
        app::App,
        chat::{Action, BoardAction, ButtonTarget, Platform},
        domain::ids::GameId,
    },
    rules::Move,
};
use rand::{Rng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::{pages::Page, world::World};

#[derive(Default)]
pub struct Tabs {
    /// Each with the run of the bot that it is connected to.
    open: Vec<(Page, Arc<App>)>,
    pub moves_played: u32,
}

impl Tabs {
    /// Opens the latest Live board button in the room where people speak now, if there is one.
    pub async fn open(&mut self, world: &mut World, who: &str) {
        let Some(shown) = world.messages().into_iter().find(|shown| shown.button("✨").is_some()) else { return };
        let opened = match shown.button("✨").unwrap() {
            ButtonTarget::MainMiniApp(scene) => world.open_mini_app(world.launch_of(who, scene)).await,
            ButtonTarget::MiniApp(address) => {
                world.open_mini_app(world.launch_of(who, address.split_once('=').unwrap().1.parse().unwrap())).await
            }
            ButtonTarget::Browser(address) => world.open_key(address.split_once('#').unwrap().1).await,
            _ => return drop(world.press_on(who, &shown, "✨").await),
        };
        self.keep(world, opened);
    }

    fn keep(&mut self, world: &World, opened: Result<Page, String>) {
        let Ok(page) = opened else { return };
        note_what_was_seen(world, &page);
        let app = world.serving(platform_of(&page)).app.clone();
        self.open.push((page, app));
    }

    pub async fn act(&mut self, world: &mut World, random: &mut ChaCha8Rng, accepted: &mut HashMap<GameId, Vec<Move>>) {
        if self.open.is_empty() {
            return;
        }
        let (mut page, app) = self.open.remove(random.random_range(0..self.open.len()));
        if !Arc::ptr_eq(&app, &world.serving(platform_of(&page)).app) {
            world.room.platform = platform_of(&page);
            return self.keep(world, world.open_key(&page.key).await);
        }
        if random.random_ratio(1, 12) {
            return drop(page.visit.note_sight(false).await);
        }
        // Half of the presses are on a screen that may be out of date.
        if random.random() && page.look().await.is_err() {
            return;
        }
        note_what_was_seen(world, &page);
        let actions: Vec<_> = page.screen().actions().cloned().collect();
        let weight = |action: &Action| match action {
            Action::Board(.., BoardAction::Move(_)) | Action::Puzzle(..) | Action::Accept(_) => 200,
            Action::Board(.., BoardAction::Miss(_)) | Action::Miss(..) | Action::Study(..) => 1,
            _ => 20,
        };
        let Ok(action) = actions.choose_weighted(random, weight) else { return };
        let Ok(notice) = page.visit.press(&action.encode(), page.visit.receiver()().at).await else { return };
        if let (&Action::Board(game, _, BoardAction::Move(slide)), None) = (action, notice) {
            accepted.entry(game).or_default().push(slide);
            self.moves_played += 1;
        }
        let looked = page.look().await.map(|_| page);
        self.keep(world, looked);
    }
}

fn platform_of(page: &Page) -> Platform {
    page.visit.reader.chat.room.platform
}

/// A page in sight is contact with its reader, and a board of theirs, for the checks on clocks.
fn note_what_was_seen(world: &World, page: &Page) {
    let mut state = world.screen.state();
    state.last_contact.insert(page.visit.reader.profile.person.account.as_ref().unwrap().to_string(), world.millis());
    if let Some(&Action::Board(game, revision, _)) = page.screen().actions().next() {
        state.turns_shown.push((world.millis(), game, revision));
    }
}
