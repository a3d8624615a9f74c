//! The front ends. They translate in and out, and decide nothing about the game.

mod access;
pub mod discord;
mod link;
mod service;
pub mod telegram;
pub mod terminal;

pub use access::{Access, Secret};
pub use link::{Link, Trouble};
pub use service::Service;

use crate::chat::Attachment;

/// Draws or serialises a file, off the async threads.
async fn contents(attachment: &Attachment) -> anyhow::Result<Vec<u8>> {
    let make = attachment.make_blocking.clone();
    tokio::task::spawn_blocking(move || make()).await?
}
