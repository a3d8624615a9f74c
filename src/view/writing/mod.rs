//! What screens are written with. A [`Draft`] has no language or theme until a [`Style`] finishes it.

/// A sentence from the language files, with its arguments: `say!("board-slid", name = player, move = slide)`.
macro_rules! say {
    ($key:expr $(, $name:tt = $value:expr)* $(,)?) => {
        $crate::view::Text::Say($key.into(), vec![$((stringify!($name), $crate::view::Text::from($value))),*])
    };
}
pub(crate) use say;

mod draft;
mod names;
mod namesakes;
mod page;
mod style;
mod text;
mod theme;

pub use draft::{Draft, DraftButton, PageParts, Playable, button, link};
pub use style::Style;
pub use text::Text;
pub use theme::Pieces;
