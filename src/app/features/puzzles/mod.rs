//! The daily puzzle and practice.

mod credit;
pub mod daily;
pub mod schedule;
pub mod solving;
