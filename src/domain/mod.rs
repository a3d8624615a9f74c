//! What the bot keeps track of, as plain values. The time and any randomness are arguments.

pub mod attempt;
pub mod bracket;
pub mod clock;
pub mod dominoes;
pub mod game;
pub mod ids;
pub mod invitation;
pub mod lesson;
pub mod matches;
pub mod person;
pub mod preferences;
pub mod rating;
pub mod schedule;
pub mod standings;
pub mod streak;
pub mod time_of_day;
pub mod tournament;
pub mod zone;

/// Seconds since the Unix epoch.
pub type Timestamp = i64;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
