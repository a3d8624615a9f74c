//! The screens of a chat that plays by vote. None of them pings anyone.

mod board;
mod invitation;
mod result;
mod table;

pub use board::{live, vote_taken};
pub use invitation::invitation;
pub use result::{Decision, Honours, finished};
pub use table::Table;
