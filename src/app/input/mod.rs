//! Interpreting what people type: options, moves, times, people and games.

pub mod calendar;
pub mod daily_time;
pub mod length;
mod named_rules;
pub mod options;
pub mod pasted;
pub mod suggestions;
pub mod target;
pub mod terms;
pub mod time_of_day;
pub mod typed_move;
pub mod typed_words;
pub mod when;
pub mod which_game;
pub mod zone;
