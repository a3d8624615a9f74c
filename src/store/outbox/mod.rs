//! Durable messages, and the queue of those that are yet to be sent.

mod news;
pub mod posts;
pub mod queue;
mod relays;
pub mod subject;
