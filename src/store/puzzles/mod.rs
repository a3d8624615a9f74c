//! Attempts at puzzles, daily posts and streaks.

mod attempts;
pub mod dailies;
mod missed;
mod runs;
mod streaks;
