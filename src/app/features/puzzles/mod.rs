pub mod archive;
mod credit;
pub mod daily;
pub mod others;
pub mod practice;
pub mod run;
pub mod schedule;
mod showing;
pub mod solving;
