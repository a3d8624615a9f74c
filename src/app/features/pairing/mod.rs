//! The ways in which two people come to play each other.

pub mod answer;
pub mod challenge;
pub mod code;
pub mod inline;
pub mod rematch;
pub mod seek;
