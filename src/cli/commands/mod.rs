//! A file for each command of the binary.

pub mod analyze;
pub mod ban;
pub mod check;
pub mod play;
pub mod puzzle;
mod rehearsal;
pub mod restore;
pub mod serve;
pub mod solve;
pub mod stats;
