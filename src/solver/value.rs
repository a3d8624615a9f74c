use std::{cmp::Ordering, fmt};

use crate::rules::RuleSet;

/// What best play brings the side to move, with the plies to the end. Greater is better for that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The side to move wins in this many plies against the best defence. In misère, a stuck side has `Win(0)`.
    Win(u16),
    /// The side to move loses, and can hold out for this many plies. Outside misère, a stuck side has `Loss(0)`.
    Loss(u16),
    /// Neither side can force an end.
    Draw,
}

impl Value {
    /// The plies to the end; `None` for a draw.
    pub const fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// `win`, `loss` or `draw`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Loss(_) => "loss",
            Self::Draw => "draw",
        }
    }

    /// Whether this is a win, of any length.
    pub const fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    /// This value in a game that is drawn after `plies_left` more plies.
    pub fn within(self, plies_left: usize) -> Self {
        if self.is_out_of_reach(plies_left) { Self::Draw } else { self }
    }

    /// Whether the losing side can hold out for more than `plies_left` plies.
    pub fn is_out_of_reach(self, plies_left: usize) -> bool {
        self.plies().is_some_and(|plies| usize::from(plies) > plies_left)
    }

    /// The value of a position that ends in `plies`. Their parity says who is stuck, and so who wins.
    pub(super) const fn ending_in(plies: u16, rules: RuleSet) -> Self {
        if plies.is_multiple_of(2) != rules.is_misere() { Self::Loss(plies) } else { Self::Win(plies) }
    }

    /// The value of a move that leaves the opponent with this value.
    pub(super) const fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
        }
    }

    /// The result without the distance: 1, 0 or -1.
    pub(super) const fn sign(self) -> i8 {
        match self {
            Self::Win(_) => 1,
            Self::Draw => 0,
            Self::Loss(_) => -1,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Win(ours), Self::Win(theirs)) => theirs.cmp(ours),
            (Self::Loss(ours), Self::Loss(theirs)) => ours.cmp(theirs),
            _ => self.sign().cmp(&other.sign()),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies() {
            Some(1) => write!(f, "{} in 1 ply", self.name()),
            Some(plies) => write!(f, "{} in {plies} plies", self.name()),
            None => f.write_str(self.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Value::{Draw, Loss, Win};

    #[test]
    fn quick_wins_and_slow_losses_are_better() {
        assert!([Loss(0), Loss(2), Loss(126), Draw, Win(125), Win(3), Win(1)].is_sorted_by(|a, b| a < b));
    }
}
