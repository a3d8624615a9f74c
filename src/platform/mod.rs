//! The front ends. They translate in and out, and decide nothing about the game.

mod access;
pub mod discord;
mod files;
mod health;
mod lenient;
mod network;
mod service;
pub mod telegram;
pub mod terminal;
pub mod web;

pub use access::{Access, Secret};
pub use health::{Health, Trouble};
pub use network::{Network, Proxy, is_loopback};
pub use service::Service;
