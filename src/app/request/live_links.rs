//! The addresses that lead from a chat to the live board.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use subtle::ConstantTimeEq;
use url::Url;

use crate::{
    chat::{Action, ButtonTarget, Scene, WatchKey},
    domain::ids::{GameId, RoomId},
    store::StoredRoom,
    view::Draft,
};

pub struct LiveLinks {
    pub url: Url,
    /// Whether Telegram would take `url` for a Mini App.
    pub suits_mini_apps: bool,
    pub signing_secret: String,
}

impl LiveLinks {
    /// Adds the Live board button to a screen in `chat`, if the screen and the chat can have one.
    pub fn add_button(&self, draft: Draft, chat: &StoredRoom) -> Draft {
        draft.with_live_button(|scene| match scene {
            // A move on the page could not reach the board in this chat.
            Scene::Game(_) | Scene::Invitation(_) if !chat.room.can_edit_unasked() => None,
            _ if !chat.room.has_mini_apps() => Some(ButtonTarget::Action(Action::Live(scene))),
            _ if chat.room.is_private() => self.mini_app(scene).map(ButtonTarget::MiniApp),
            _ if !self.suits_mini_apps => None,
            Scene::Game(game) => Some(ButtonTarget::MainMiniApp(Scene::Watch(self.watch_key(game, chat.id)))),
            _ => Some(ButtonTarget::MainMiniApp(scene)),
        })
    }

    /// The scene goes in the query, since Telegram writes the fragment.
    pub fn mini_app(&self, scene: Scene) -> Option<String> {
        self.suits_mini_apps.then(|| format!("{}?open={scene}", self.url))
    }

    /// The key goes in the fragment, which a browser never sends, so that no log on the way can hold it.
    pub fn with_key(&self, key: impl std::fmt::Display) -> String {
        format!("{}#{key}", self.url)
    }

    pub fn watch_key(&self, game: GameId, room: RoomId) -> WatchKey {
        let mac =
            Hmac::<Sha256>::new_from_slice(self.signing_secret.as_bytes()).expect("HMAC takes a key of any length");
        let signed = mac.chain_update(format!("watch {} {}", game.0, room.0)).finalize().into_bytes();
        WatchKey { game, room, signature: std::array::from_fn(|index| signed[index]) }
    }

    pub fn is_genuine(&self, key: WatchKey) -> bool {
        self.watch_key(key.game, key.room).signature.ct_eq(&key.signature).into()
    }
}
