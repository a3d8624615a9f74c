//! Who asked, where and how; and the limits on what they may ask.

pub mod access;
mod answers;
mod asker;
pub mod fair_play;
pub mod limits;
mod live_links;

pub use answers::{Answers, Handled, Stop, refuse, unknown_button};
pub use asker::{AnswerAt, Origin, Request, is_kept_private, reader_language, style_of, with_live_button};
pub use live_links::LiveLinks;
