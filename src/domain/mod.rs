//! What the bot keeps track of, as plain values. The time and any randomness are arguments.

pub mod coaching;
pub mod competition;
pub mod games;
pub mod ids;
pub mod people;
pub mod puzzles;
pub mod rooms;
pub mod time;
pub mod together;
pub mod upkeep;

/// Seconds since the Unix epoch.
pub type Timestamp = i64;

/// A length of time, or a moment on some clock, in thousandths of a second.
pub type Millis = i64;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
