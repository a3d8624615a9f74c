//! Working out what was meant.

pub mod calendar;
pub mod options;
pub mod pasted;
pub mod suggestions;
pub mod target;
pub mod terms;
pub mod typed_move;
pub mod when;
pub mod which_game;
pub mod zone;
