//! Attempts at puzzles, practice and streaks.

mod attempt;
mod practice;
mod streak;

pub use attempt::{Attempt, GRACE, Solver, Source, Verdict};
pub use practice::{AGAIN_AFTER, MOST_MISSED, Wish};
pub use streak::Streak;
