//! Learning the game, and learning from games.

pub mod analysis;
pub mod lesson;
pub mod review;
