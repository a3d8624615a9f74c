use std::num::NonZero;

use super::Vectors;

/// What the solver may use. It changes the time taken, never the result.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    /// How many threads work at once, counting the caller's.
    pub threads: usize,
    /// The instructions that the sweeps run on.
    pub vectors: Vectors,
}

impl Machine {
    /// Every core, and the widest vectors.
    pub fn detect() -> Self {
        Self {
            threads: std::thread::available_parallelism().map_or(1, NonZero::get),
            vectors: Vectors::available().last().unwrap_or(Vectors::PORTABLE),
        }
    }
}
