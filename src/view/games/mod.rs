//! Boards, results, invitations and lists of games.

pub mod board;
pub mod invitation;
pub mod ladder;
pub mod lists;
pub mod matches;
pub mod on_page;
pub mod result;
pub mod seek;
pub mod taps;
