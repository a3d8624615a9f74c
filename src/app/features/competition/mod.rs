//! Events and tables.

pub mod standings;
pub mod tournament;
