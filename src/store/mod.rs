//! All the SQL: a file for each kind of thing that is stored, over the connections in `engine`.

/// Selects the columns that [`columns::Fields::person`] reads for a role, with the name used in that space or room.
/// A lobby, whose id is negative, gets only the name that strangers may see.
#[rustfmt::skip]
macro_rules! person {
    ($table:literal as $role:literal in room $room:literal) => {
        person!($table, $role, $room, concat!("(SELECT space_id FROM rooms WHERE id = ", $room, ")"))
    };
    ($table:literal as $role:literal in space $space:literal) => {
        person!($table, $role, $space, $space)
    };
    ($table:literal, $role:literal, $room_id:literal, $space:expr) => {
        concat!(
            ", CASE WHEN ", $room_id, " > 0 THEN coalesce((SELECT name FROM nicknames n WHERE n.person_id = ", $table,
            ".id AND n.space_id = ", $space, "), ", $table, ".name) WHEN ", $table, ".hides_name THEN ", $table,
            ".alias ELSE ", $table, ".safe_name END AS ", $role, "_name, ", $table, ".account AS ", $role, "_account, CASE WHEN ",
            $room_id, " > 0 THEN ", $table, ".handle END AS ", $role, "_username "
        )
    };
}

/// SQL for a timestamp that pruning counts from. It is never before the trusted time, in case the clock is behind.
macro_rules! stamp {
    ($platform:literal, $now:literal) => {
        concat!("max(", $now, ", coalesce((SELECT at FROM trusted_times t WHERE t.platform = ", $platform, "), 0))")
    };
}

/// SQL assignments that make both players of a game need a warning, and date their last acts no later than `$acted_by`.
#[rustfmt::skip]
macro_rules! need_warnings {
    ($acted_by:literal) => {
        concat!(
            "deadline = NULL, time_left = NULL, white_needs_warning = 1, black_needs_warning = 1,
             white_acted_at = min(white_acted_at, ", $acted_by, "), black_acted_at = min(black_acted_at, ", $acted_by, ")"
        )
    };
}

#[macro_use]
mod engine;

mod arrival;
mod columns;
mod competition;
mod games;
mod outbox;
mod people;
mod puzzles;
mod rooms;
mod together;
mod upkeep;

pub use arrival::Arrival;
pub use engine::{Db, Outage, RestoreMarker, Store, back_up, known_bots, read_without_changing, restore};
pub use games::chat_games::Scope;
pub use outbox::{
    posts::{Post, PostAt, STILL_IN_SIGHT, Sent},
    queue::{OutboxCursor, Queued, Redraw, Urgency},
    subject::Subject,
};
pub use people::{departures::Departure, passes::Pass};
pub use puzzles::dailies::Daily;
pub use rooms::stored_rooms::{Contact, StoredRoom};
pub use upkeep::{downtime::Downtime, pruning::LOST_CHATS_KEPT, timers::Timer, usage::Counts};
