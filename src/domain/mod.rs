//! What the bot keeps track of, as plain values. The time and any randomness are arguments.

pub mod attempt;
pub mod booking;
pub mod bot;
pub mod bracket;
pub mod clock;
pub mod code;
pub mod crosstable;
pub mod dominoes;
pub mod exclusion;
pub mod fixtures;
pub mod game;
pub mod ids;
pub mod invitation;
pub mod lesson;
pub mod matches;
pub mod news;
pub mod person;
pub mod practice;
pub mod preferences;
pub mod proposals;
pub mod rating;
pub mod retention;
pub mod schedule;
pub mod seat;
pub mod seek;
pub mod standings;
pub mod stranger;
pub mod streak;
pub mod swiss;
pub mod tap;
pub mod tournament;
pub mod zone;

/// Seconds since the Unix epoch.
pub type Timestamp = i64;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
