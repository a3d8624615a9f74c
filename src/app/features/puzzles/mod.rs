pub mod archive;
mod credit;
pub mod daily;
pub mod others;
pub mod practice;
pub mod schedule;
mod showing;
pub mod solving;
