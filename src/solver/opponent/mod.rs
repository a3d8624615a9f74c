//! How the computer chooses its moves.

pub mod level;
pub mod perfect;
mod traps;
