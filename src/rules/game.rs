use super::{Move, Position, RuleSet, Side};

/// A start and the moves played from it. The draw rules need this history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: RuleSet,
    moves: Vec<Move>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side won, because the other is stuck, or in misère because it is stuck itself.
    Win(Side),
    /// Drawn: a position stood for the third time with the same side to move.
    Repetition,
    /// Drawn: [`Game::MAX_PLIES`] were played.
    PlyLimit,
}

/// The move is not legal here, or the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} cannot be played here")]
#[non_exhaustive]
pub struct IllegalMove(pub Move);

impl Game {
    /// A game is drawn after this many plies, unless the last of them wins it.
    pub const MAX_PLIES: usize = 200;

    /// A game with no moves yet.
    pub fn new(rules: RuleSet, start: Position) -> Self {
        Self { rules, moves: Vec::new(), positions: vec![start] }
    }

    /// The rule set.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The first position.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The current position.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub(crate) fn plies_left(&self) -> usize {
        Self::MAX_PLIES.saturating_sub(self.moves.len())
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let now = self.position();
        if now.is_stuck() {
            Some(Outcome::Win(if self.rules.is_misere() { now.turn() } else { !now.turn() }))
        } else if self.positions.iter().filter(|&&earlier| earlier == now).count() >= 3 {
            Some(Outcome::Repetition)
        } else if self.moves.len() >= Self::MAX_PLIES {
            Some(Outcome::PlyLimit)
        } else {
            None
        }
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, slide: Move) -> Result<(), IllegalMove> {
        let next = self.position().play(self.rules, slide).filter(|_| self.outcome().is_none());
        self.positions.push(next.ok_or(IllegalMove(slide))?);
        self.moves.push(slide);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let slide = self.moves.pop()?;
        self.positions.pop();
        Some(slide)
    }
}
