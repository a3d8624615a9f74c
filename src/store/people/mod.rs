//! People: their profiles, blocks and departures, and the export and erasure of their data.

mod departures;
mod exclusions;
mod privacy;
pub mod profiles;
