//! What keeps the database right over time: timers, downtime, restores and pruning.

mod bots;
mod clock_jumps;
pub mod downtime;
mod held_updates;
pub mod pruning;
mod restoring;
mod retention;
pub mod timers;
pub mod usage;
