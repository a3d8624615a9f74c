//! Getting messages out: the outbox loop, its pacing and retries, and the timers that feed it.

mod attempt;
mod courier;
mod lanes;
mod pacing;
mod queue;
mod sender;
mod timekeeper;

pub use courier::Courier;
pub use lanes::{Lanes, Turn};
pub use pacing::{Limit, Millis, Pace};
pub use sender::{SendError, Sender};
