//! The languages: what the bot says in each, and what it understands.

pub(super) mod direction;
mod files;
mod folding;
mod vocabulary;
mod words;

pub use files::Language;
pub use folding::{folded, is_unspaced};
pub use vocabulary::Vocabulary;
pub use words::{PartOfDay, Topic, Word};
