//! Matches, standings and tournaments.

mod entrants;
mod ladder;
mod matches;
mod records;
mod standings;
mod tournaments;
mod weekly;
