//! Who asked, where and how; and the limits on what they may ask.

pub mod access;
mod answers;
mod asker;
pub mod fair_play;
pub mod limits;

pub use answers::{Answers, Handled, Stop, refuse, unknown_button};
pub use asker::{AnswerAt, Origin, Request, is_kept_private, style_of};
