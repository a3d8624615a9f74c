//! Attempts at puzzles, practice, runs and streaks.

mod attempt;
mod practice;
mod run;
mod streak;

pub use attempt::{Attempt, Crowd, GRACE, Mark, Solver, Source, Verdict};
pub use practice::{AGAIN_AFTER, MOST_MISSED, Wish};
pub use run::{Run, RunResult, stage_at};
pub use streak::Streak;
