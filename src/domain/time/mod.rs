pub mod clock;
mod schedule;
pub mod zone;

pub use clock::{Clock, Term};
pub use schedule::Schedule;
pub use zone::Zone;
