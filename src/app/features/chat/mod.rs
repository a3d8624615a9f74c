//! What a chat, or a person, decides about the bot itself.

pub mod exclusions;
pub mod privacy;
pub mod settings;
