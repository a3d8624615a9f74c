//! Spaces and their rooms, and whether the bot can post in them.

#[macro_use]
pub mod stored_rooms;

mod confinement;
mod merging;
mod reach;
