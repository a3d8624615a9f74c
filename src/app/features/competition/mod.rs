//! Events and tables.

pub mod entering;
pub mod opening;
pub mod standings;
pub mod tournament;
