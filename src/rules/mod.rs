//! The rules of Lewthwaite's Game, free of I/O, clocks and randomness.
//!
//! Twelve white and twelve black counters fill a 5×5 board and leave one hole. The sides take turns
//! to slide counters into the hole, and a side that cannot move loses, or in misère wins.
//!
//! ```
//! use lewthwaite::rules::{Game, Outcome, Position, RuleSet, Side};
//!
//! let mut game = Game::new(RuleSet::Classic, Position::CENTRE);
//! for word in ["up", "up", "left", "down", "left", "up"] {
//!     game.play(word.parse()?)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Win(Side::Black)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod moves;
mod notation;
mod position;
mod rule_set;
mod side;
mod square;
mod start;

pub use game::{Game, IllegalMove, Outcome};
pub use moves::{Direction, Move, ParseMoveError};
pub use notation::ParsePositionError;
pub use position::Position;
pub(crate) use rule_set::Sliding;
pub use rule_set::{ParseRuleSetError, RuleSet};
pub use side::Side;
pub use square::{ParseSquareError, Square};
pub use start::{ParseStartError, Start};
