//! The ways from a chat to the live board, and the page's own few words.

use super::{Draft, DraftButton, Language, Style, Text};
use crate::{chat::ButtonTarget, rules::Side};

/// `minutes` is how long the link lasts.
pub fn link_to_play(address: String, minutes: i64) -> Draft {
    with_way_in(say!("live-link", time = say!("minutes", count = minutes)), ButtonTarget::Browser(address))
}

pub fn link_to_watch(address: String) -> Draft {
    with_way_in(say!("live-watch-link"), ButtonTarget::Browser(address))
}

/// The button that a group could not have, in the private chat.
pub fn mini_app(address: String) -> Draft {
    with_way_in(say!("live-mini-app"), ButtonTarget::MiniApp(address))
}

fn with_way_in(words: Text, target: ButtonTarget) -> Draft {
    Draft::from(words).row([DraftButton::new(say!("button-live-board"), target)])
}

/// Every word that the page shows outside a screen, by the name that the page knows it by.
pub fn words(language: Language) -> Vec<(&'static str, String)> {
    let colour = |side: Side| say!("side", side = side.name(), counter = "");
    let words = [
        ("title", say!("title")),
        ("white", colour(Side::White)),
        ("black", colour(Side::Black)),
        ("hole", say!("the-hole")),
        ("board", say!("page-board")),
        ("movable", say!("page-can-slide")),
        ("keys", say!("page-keys")),
        ("ahead", say!("page-ahead")),
        ("chooseAhead", say!("page-choose-ahead")),
        ("aheadDropped", say!("page-ahead-dropped")),
        ("cancel", say!("button-cancel")),
        ("lowTime", say!("page-low-time")),
        ("graph", say!("page-graph")),
        ("connecting", say!("page-connecting")),
        ("reconnecting", say!("page-reconnecting")),
    ];
    words.map(|(name, text)| (name, Style::plain(language).words(&text).trim().to_owned())).into()
}
