//! Every language: its file, what can be typed in it, its longest screens, and its direction.

mod direction;
mod files;
mod playing;
mod typing;

use lewthwaite::internals::{
    chat::{Platform, typing::plain},
    view::Language,
};

use crate::support::world::{Setup, World};

fn language(tag: &str) -> Language {
    Language::of_tag(tag).unwrap()
}

/// A group that Ann, Bob and Admin use in that language.
async fn speaking(language: Language, platform: Platform) -> World {
    let mut world = World::new(Setup { platform, ..Setup::default() }).await;
    world.locales.extend(["Ann", "Bob", "Admin"].map(|who| (who, language.code())));
    world.say("Admin", "/help").await;
    world
}

/// Whether it was shown the longest stretch of that message's own words.
fn says(seen: &str, language: Language, key: &str) -> bool {
    let pieces = files::stretches(language, key);
    plain(seen).contains(&plain(pieces.iter().max_by_key(|piece| piece.len()).unwrap().trim()))
}
