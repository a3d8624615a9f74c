//! How updates arrive, by polling or by webhook, and are handled.

mod intake;
mod listening;
mod polling;
pub mod webhook;
