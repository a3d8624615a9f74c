//! State in, messages out: a file for each screen, which makes a [`Draft`] with the tools in `writing`.

#[macro_use]
mod writing;

pub mod analysis;
pub mod board;
pub mod exclusions;
pub mod help;
pub mod invitation;
mod language;
pub mod lesson;
pub mod lists;
pub mod matches;
pub mod notice;
pub mod phrases;
pub mod picture;
pub mod privacy;
pub mod puzzle;
pub mod rehearsal;
pub mod result;
pub mod review;
pub mod seek;
pub mod settings;
pub mod share;
pub mod standings;
pub mod taps;
pub mod tournament;

pub use language::{Language, PartOfDay, Topic, Vocabulary, Word, folded, is_unspaced};
pub(crate) use writing::say;
pub use writing::{Draft, DraftButton, Pieces, Playable, Style, Text, button, link};
