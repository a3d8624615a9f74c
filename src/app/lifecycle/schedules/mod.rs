//! What happens at a set time in a chat's own zone.

pub mod bookings;
pub mod daily_post;
pub mod weekly_post;
