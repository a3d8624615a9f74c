pub mod clock;
mod game_clock;
mod schedule;
mod vote_clock;
pub mod zone;

pub use clock::{Clock, Term};
pub use game_clock::GameClock;
pub use schedule::Schedule;
pub use vote_clock::VoteClock;
pub use zone::Zone;
