//! The lesson, analysis and reviews.

pub mod analysis;
pub mod lesson;
pub mod review;
pub mod share;
