use crate::rules::Side;

/// Half points for White and for Black, over a run of rematches. Each game, or each match, is worth two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunningScore {
    pub white: usize,
    pub black: usize,
}

impl RunningScore {
    /// The score after one more contest, which `winner` won, or with `None` was drawn.
    pub fn after(self, winner: Option<Side>) -> Self {
        let gain = |side| winner.map_or(1, |winner| if winner == side { 2 } else { 0 });
        Self { white: self.white + gain(Side::White), black: self.black + gain(Side::Black) }
    }

    /// The same score for a game in which whoever had `then` has `now`.
    pub fn reseated(self, then: Side, now: Side) -> Self {
        if then == now { self } else { Self { white: self.black, black: self.white } }
    }

    pub fn of(self, side: Side) -> usize {
        if side == Side::White { self.white } else { self.black }
    }
}
