//! State in, messages out: a file for each screen, which makes a [`Draft`] with the tools in `writing`.

#[macro_use]
mod writing;

mod coaching;
pub mod exclusions;
mod games;
pub mod help;
mod language;
pub mod live_board;
pub mod notice;
pub mod phrases;
pub mod picture;
pub mod privacy;
pub mod puzzles;
pub mod rehearsal;
pub mod settings;
pub mod share;
pub mod standings;
pub mod together;
pub mod tournament;

pub use coaching::{analysis, lesson, replay, review};
pub use games::{board, invitation, ladder, lists, matches, on_page, result, seek, taps};
pub use language::{Language, PartOfDay, Topic, Vocabulary, Word, folded, is_unspaced};
pub(crate) use writing::say;
pub use writing::{Draft, DraftButton, PageParts, Pieces, Playable, Style, Text, button, link};
