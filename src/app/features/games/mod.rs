//! Playing and ending games, and finding them again.

pub mod abort;
pub mod board;
pub mod computer;
pub mod ladder;
pub mod listing;
