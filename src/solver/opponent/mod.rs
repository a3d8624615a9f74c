//! How the computer chooses its moves.

pub mod level;
#[cfg(test)]
pub mod tests;
mod traps;
