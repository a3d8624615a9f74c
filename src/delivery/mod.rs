//! Getting messages out: the outbox loop, its pacing and retries, and the timers that feed it.

mod admission;
mod courier;
mod fallback;
mod pacing;
mod queue;
mod rehearsal;
mod respond;
mod responder;
mod router;
mod send;
mod sender;
mod timekeeper;
mod turns;
mod visit;

pub use courier::Courier;
pub use pacing::{Limit, Millis, Pace};
pub use rehearsal::Stage;
pub use responder::{Audience, Responder, Response, in_time};
pub use router::Router;
pub use sender::{SendError, Sender};
#[cfg(feature = "internals")]
pub use timekeeper::Watch;
pub use turns::{Turn, Turns};
pub use visit::{Visit, VisitEnded};
