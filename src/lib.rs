//! Lewthwaite's Game for group chats: a Telegram and Discord bot in one binary.
#![warn(missing_docs)]

mod app;
mod chat;
mod domain;
pub mod rules;
mod solver;
mod store;
mod view;
