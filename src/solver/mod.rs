//! The value of every position, and what is built on that: opponents, starts, reviews and puzzles.
//!
//! `docs/solver.md` explains the method. Nothing here reads a clock or does I/O, and every random source is
//! an argument.

mod arrangement;
mod deal;
mod fallibility;
mod layout;
mod lead_ups;
mod matching;
mod opponent;
mod pool;
mod proof;
mod prospects;
mod puzzle;
mod review;
mod sweep;
mod symmetry;
mod table;
mod tables;
mod tail;
mod totals;
mod value;

pub use arrangement::ARRANGEMENTS;
pub use deal::{Difficulty, deal_fair, deal_of_difficulty, deal_shuffle};
pub use lead_ups::lead_ups;
pub use opponent::level::Level;
#[cfg(any(test, feature = "internals"))]
pub use opponent::level::best_within;
pub use prospects::move_values_in;
pub use puzzle::Puzzle;
pub use review::{KeyMoves, KeyTurn, Slip, key_moves, key_turns, right_moves, slips};
pub use sweep::Machine;
#[cfg(any(test, feature = "internals"))]
pub use sweep::Vectors;
pub use symmetry::canonical;
pub use table::Table;
pub use tables::Tables;
pub use totals::Totals;
pub use value::Value;
