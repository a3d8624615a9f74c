//! Lewthwaite's Game for group chats: a Telegram and Discord bot in one binary.
#![warn(missing_docs)]

pub mod rules;
