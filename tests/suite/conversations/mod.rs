//! Short chats against the real handlers and a real database. Snapshots show what people see.

mod clocks;
mod coaching;
mod codes;
mod delivery;
mod draws;
mod games;
mod invitations;
mod learning;
mod lists;
mod matches;
mod notices;
mod onward;
mod privacy;
mod puzzles;
mod refusals;
mod schedule;
mod seats;
mod seeks;
mod settings;
mod strangers;
mod taps;
mod tournaments;
