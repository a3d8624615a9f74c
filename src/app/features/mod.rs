//! What people ask for. One folder never imports another.

pub mod chat;
pub mod coaching;
pub mod competition;
pub mod games;
pub mod live_board;
pub mod pairing;
pub mod puzzles;
pub mod together;
