//! Short chats against the real handlers and a real database. Snapshots show what people see.

mod clocks;
mod coaching;
mod delivery;
mod games;
mod invitations;
mod learning;
mod matches;
mod privacy;
mod puzzles;
mod schedule;
mod settings;
mod tournaments;
