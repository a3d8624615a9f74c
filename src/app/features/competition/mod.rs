//! Tournaments, leaderboards and statistics.

pub mod entering;
pub mod opening;
pub mod standings;
pub mod tournament;
