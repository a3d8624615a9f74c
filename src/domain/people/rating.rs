//! Glicko-2 ratings, for matches and for practice puzzles.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use crate::domain::{DAY, Timestamp};

/// A rating grows less certain with each idle period of this length.
const PERIOD: i64 = 7 * DAY;
/// After this many idle periods, the deviation is back at its ceiling.
const MOST_IDLE_PERIODS: i64 = 1200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub updated_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

impl Default for Rating {
    fn default() -> Self {
        Self::from_glicko(Glicko2Rating::new(), 0)
    }
}

impl Rating {
    pub fn rounded(self) -> i64 {
        self.value.round() as i64
    }

    pub fn after(self, score: Score, opponent: Self, now: Timestamp) -> Self {
        let outcome = match score {
            Score::Win => Outcomes::WIN,
            Score::Draw => Outcomes::DRAW,
            Score::Loss => Outcomes::LOSS,
        };
        let (rated, _) = glicko2(&self.decayed(now), &opponent.decayed(now), &outcome, &Glicko2Config::new());
        Self::from_glicko(rated, now)
    }

    /// The strength of a puzzle that takes this many of the solver's moves.
    pub fn of_puzzle(moves: usize, now: Timestamp) -> Self {
        Self { value: 900.0 + 200.0 * moves as f64, deviation: 60.0, updated_at: now, ..Self::default() }
    }

    /// The length of the puzzles that suit this rating.
    pub fn puzzle_moves(self) -> u8 {
        ((self.value - 900.0) / 200.0).round().clamp(2.0, 8.0) as u8
    }

    fn decayed(self, now: Timestamp) -> Glicko2Rating {
        let rating = Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility };
        let idle = ((now - self.updated_at) / PERIOD).min(MOST_IDLE_PERIODS);
        (0..idle).fold(rating, |rating, _| decay_deviation(&rating))
    }

    fn from_glicko(rating: Glicko2Rating, updated_at: Timestamp) -> Self {
        Self { value: rating.rating, deviation: rating.deviation, volatility: rating.volatility, updated_at }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_win_between_newcomers_is_worth_162_points() {
        let newcomer = Rating::default();
        assert_eq!(newcomer.after(Score::Win, newcomer, 0).rounded(), 1662);
        assert_eq!(newcomer.after(Score::Loss, newcomer, 0).rounded(), 1338);
    }

    #[test]
    fn a_rating_moves_further_after_a_long_absence() {
        let settled = Rating { deviation: 60.0, ..Rating::default() };
        let gain = |now| settled.after(Score::Win, Rating { updated_at: now, ..settled }, now).value;
        assert!(gain(365 * DAY) > gain(DAY) + 10.0);
    }
}
