//! The entry points for the live board: who may open it, what it shows of a game, and who is looking at it.
//!
//! A press on the page is an [`Event`](crate::chat::Event) like any other.

mod entry;
mod games;
mod presence;
mod relays;

pub use entry::{Entry, MOST_TABS, MiniAppLaunch, Seated};
pub use games::{GameScreen, WatchedScreen};
