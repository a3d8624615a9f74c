//! What happens, whoever or whatever caused it. Nothing here knows of an actor or an answer.

pub mod absence;
pub mod bests;
pub mod departures;
pub mod game;
pub mod invitations;
pub mod matches;
pub mod notices;
pub mod rooms;
pub mod rounds;
mod schedules;
mod scoring;
pub mod seeks;
pub mod settle;
pub mod start;
pub mod together;
pub mod warnings;
pub mod withdrawal;

pub use schedules::{bookings, daily_post, weekly_post};
