//! People: their profiles, blocks and departures, and the export and erasure of their data.

pub mod departures;
mod exclusions;
mod members;
pub mod passes;
mod privacy;
pub mod profiles;
