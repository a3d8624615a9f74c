//! Matches, standings and tournaments.

pub mod booking;
mod bracket;
mod crosstable;
mod fixtures;
mod matches;
mod scorecard;
pub mod standings;
mod swiss;
mod tournament;

pub use booking::{Booking, FURTHEST_DAYS, MOST_EMPTIES, Repeat};
pub use bracket::{Bracket, Seed, Slot};
pub use crosstable::Line;
pub use fixtures::Fixture;
pub use matches::{Match, RATED_A_DAY, RatingChange};
pub use scorecard::{Leg, MatchResult, Scorecard};
pub use standings::{Contest, Entry, MATCHES_TO_SETTLE, Period, Record, Standing, TABLE_PAGE};
pub use tournament::{
    Entrant, FEWEST_ENTRANTS, MOST_LISTED, MOST_MISSES, Meeting, Presence, Stage, System, Tournament,
};
