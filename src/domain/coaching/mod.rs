//! The lesson, and the strategy that it teaches.

pub mod dominoes;
mod lesson;

pub use lesson::{Chapter, Step, Task};
