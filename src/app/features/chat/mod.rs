//! What a chat, or a person, decides about the bot itself.

pub mod privacy;
pub mod settings;
