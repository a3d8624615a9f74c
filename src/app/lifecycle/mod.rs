//! What happens, whoever or whatever caused it. Nothing here knows of an actor or an answer.

pub mod bookings;
pub mod daily_post;
pub mod departures;
pub mod game;
pub mod invitations;
pub mod matches;
pub mod notices;
pub mod rooms;
pub mod rounds;
pub mod settle;
pub mod start;
pub mod weekly_post;
pub mod withdrawal;
