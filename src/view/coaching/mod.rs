//! The lesson, analysis and reviews.

pub mod analysis;
pub mod lesson;
pub mod replay;
pub mod review;
