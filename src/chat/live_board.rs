//! What the live board draws beside a message's words and buttons.

use super::Action;
use crate::{
    domain::{Millis, Timestamp},
    rules::{Position, Side, Square},
};

#[derive(Clone, Debug)]
pub struct LiveBoard {
    pub position: Position,
    /// What a tap on each square does, if the reader may move.
    pub taps: Vec<Tap>,
    /// Where the counters of the last move stand now, from the nearest to the hole.
    pub moved: Vec<Square>,
    /// The last move in words, for a screen reader.
    pub announcement: Option<String>,
    /// In a game, White's name and Black's.
    pub players: Option<[String; 2]>,
    pub standing: Standing,
    /// In a review, a point for each position of the game.
    pub graph: Vec<GraphPoint>,
}

#[derive(Clone, Debug)]
pub struct Tap {
    pub square: Square,
    pub action: Action,
    pub is_move: bool,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// The side to move, while the game is live.
    pub mover: Option<Side>,
    pub deadline: Option<Timestamp>,
    pub winner: Option<Side>,
    /// With a clock for the whole game, White's time and Black's as of the last move, and when the mover's runs out.
    pub times: Option<[Millis; 2]>,
    pub flag_at: Option<Millis>,
    /// The reader's side, if they may choose a move while their opponent thinks.
    pub own_side: Option<Side>,
}

#[derive(Clone, Debug)]
pub struct GraphPoint {
    /// Who wins from this position with best play, and in how many plies. `None` for a draw.
    pub win: Option<(Side, u16)>,
    /// Whether the move played from it was a mistake.
    pub is_slip: bool,
    pub is_shown: bool,
    /// Turns the review to it.
    pub action: Action,
}
