//! All the SQL: a file for each kind of thing that is stored, over the connections in `engine`.

/// The columns that [`columns::Fields::person`] reads for a role, with the name as that space or room knows it.
/// A lobby, whose id is negative, knows only what strangers may.
#[rustfmt::skip]
macro_rules! person {
    ($table:literal as $role:literal in room $room:literal) => {
        person!($table, $role, $room, concat!("(SELECT space_id FROM rooms WHERE id = ", $room, ")"))
    };
    ($table:literal as $role:literal in space $space:literal) => {
        person!($table, $role, $space, $space)
    };
    ($table:literal, $role:literal, $place:literal, $space:expr) => {
        concat!(
            ", CASE WHEN ", $place, " > 0 THEN coalesce((SELECT name FROM nicknames n WHERE n.person_id = ", $table,
            ".id AND n.space_id = ", $space, "), ", $table, ".name) WHEN ", $table, ".hides_name THEN ", $table,
            ".alias ELSE ", $table, ".safe_name END AS ", $role, "_name, ", $table, ".account AS ", $role, "_account "
        )
    };
}

#[macro_use]
mod engine;
#[macro_use]
mod games;
#[macro_use]
mod rooms;

mod arrivals;
mod columns;
mod confinement;
mod dailies;
mod downtime;
mod exclusions;
mod held_updates;
mod invitations;
mod matches;
mod news;
mod people;
mod posts;
mod privacy;
mod pruning;
mod puzzles;
mod relays;
mod seeks;
mod standings;
mod supergroups;
mod timers;
mod tournaments;

pub use engine::{Db, Outage, Store, back_up};
pub use games::Scope;
pub use posts::{OutboxPlace, Placement, Post, Queued, STILL_IN_SIGHT, Sent, Subject, Urgency};
pub use rooms::Place;
pub use timers::Timer;
