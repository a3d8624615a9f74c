use super::Value;

/// Counts over every arrangement with White to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// White wins.
    pub wins: u32,
    /// White loses.
    pub losses: u32,
    /// Neither side can force an end.
    pub draws: u32,
    /// The arrangements in which White has no move.
    pub stuck: u32,
    /// The most plies that best play takes to end a game.
    pub longest: u16,
}

impl Totals {
    /// How many positions have been counted.
    pub fn positions(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    pub(super) fn add(&mut self, value: Value, positions: u32) {
        match value {
            Value::Win(_) => self.wins += positions,
            Value::Loss(_) => self.losses += positions,
            Value::Draw => self.draws += positions,
        }
        if value.plies() == Some(0) {
            self.stuck += positions;
        }
        self.longest = self.longest.max(value.plies().filter(|_| positions > 0).unwrap_or(0));
    }
}
