//! State in, messages out. A view makes a [`Draft`], which has no language or theme until a [`Style`] finishes it.

/// A sentence from the language files, with its arguments: `say!("board-slid", name = player, move = slide)`.
macro_rules! say {
    ($key:expr $(, $name:tt = $value:expr)* $(,)?) => {
        $crate::view::Text::Say($key.into(), vec![$((stringify!($name), $crate::view::Text::from($value))),*])
    };
}
pub(crate) use say;

pub mod analysis;
pub mod board;
mod draft;
pub mod help;
pub mod invitation;
mod language;
pub mod lesson;
pub mod lists;
pub mod matches;
mod names;
pub mod phrases;
pub mod picture;
pub mod privacy;
pub mod puzzle;
pub mod review;
pub mod settings;
pub mod standings;
mod style;
mod text;
mod theme;
pub mod tournament;

pub use draft::{Draft, DraftButton, button, link};
pub use language::Language;
pub use style::Style;
pub use text::Text;
