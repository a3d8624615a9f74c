//! Work that no event asks for: starting up, following jumps of the clock, and pruning.

pub mod clock_jumps;
mod pruning;
pub mod startup;
