//! Matches, standings and tournaments.

mod entrants;
mod matches;
mod standings;
mod tournaments;
mod weekly;
