use super::{Table, Value, table::first_best};
use crate::rules::{Game, Move, Side};

/// A move that threw away a win or a draw. Values are for the side that moved, and count the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many plies came before it.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// What it was worth. A move that ended the game in a draw is worth a draw.
    pub played_value: Value,
    /// The best move that there was.
    pub best: Move,
    /// What that was worth.
    pub best_value: Value,
}

/// Each move that made its side's result worse. A slower win or a quicker loss is no slip.
pub fn slips(table: &Table, game: &Game) -> Vec<Slip> {
    let mut replay = Game::new(game.rules(), game.start());
    let judge = |(ply, &played): (usize, &Move)| {
        let (side, moves) = (replay.position().turn(), table.move_values_in(&mut replay));
        replay.play(played).ok()?;
        let (best, best_value) = first_best(&moves)?;
        let (_, played_value) = moves.into_iter().find(|&(slide, _)| slide == played)?;
        (played_value.sign() < best_value.sign()).then_some(Slip { ply, side, played, played_value, best, best_value })
    };
    game.moves().iter().enumerate().filter_map(judge).collect()
}
