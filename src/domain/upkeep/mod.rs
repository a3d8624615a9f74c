//! What the bot must know to look after its own database.

mod bot;
pub mod retention;

pub use bot::Bot;
pub use retention::{PROBATION, TrustedTime};
