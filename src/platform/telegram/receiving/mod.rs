//! How updates arrive, by polling or by webhook, and are handled.

mod intake;
mod listening;
pub mod mini_app;
mod polling;
pub mod webhook;
