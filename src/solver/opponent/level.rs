use std::{fmt, str::FromStr};

use rand::{Rng, seq::IndexedRandom};

use super::traps;
use crate::{
    rules::{Game, Move, Sliding},
    solver::{Table, Value, move_values_in, table::all_best},
};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// Sees no further than a move that ends the game, and sets no traps.
    Easy,
    /// Sees a move or two ahead.
    Medium,
    /// Sees several moves ahead.
    Hard,
    /// Sees to the end.
    Perfect,
}

/// The text is not the name of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard and perfect")]
pub struct ParseLevelError;

impl Level {
    pub(crate) fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&level| level != self).nth(1)
    }

    pub(crate) fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().take_while(|&level| level != self).last()
    }

    /// Every level, the weakest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// `easy`, `medium`, `hard` or `perfect`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// A move for the side to move. `None` if the game is over.
    ///
    /// What the level sees decides whether the move wins, draws or loses. Short of a win, it may then take the most testing
    /// move with that result.
    pub fn choose(self, table: &Table, game: &Game, rng: &mut impl Rng) -> Option<Move> {
        let mut moves = move_values_in(table, game);
        let sliding = table.rules().sliding();
        let intended = self.intend(sliding, &moves, rng)?;
        let &(_, result) = moves.iter().find(|&&(slide, _)| slide == intended)?;
        if result.is_win() || !rng.random_bool(self.cunning(sliding)) {
            return Some(intended);
        }
        moves.retain(|(_, value)| value.sign() == result.sign());
        traps::most_testing(table, game, &moves).choose(rng).copied()
    }

    /// The share of its moves at which it looks for traps. Where lines slide, holding out is already a fair test.
    fn cunning(self, sliding: Sliding) -> f64 {
        match (self, sliding) {
            (Self::Easy, _) => 0.0,
            (Self::Medium, _) => 0.15,
            (Self::Hard, Sliding::Classic) => 0.65,
            (Self::Hard, _) => 0.25,
            (Self::Perfect, _) => 1.0,
        }
    }

    /// One of the moves that look best at this level.
    fn intend(self, sliding: Sliding, moves: &[(Move, Value)], rng: &mut impl Rng) -> Option<Move> {
        // In `classic` mistakes show so soon that any horizon plays almost perfectly, so those levels also slip.
        let (horizons, lapses) = match (self, sliding) {
            (Self::Easy, Sliding::Classic) => (0..=0, 0.5),
            (Self::Medium, Sliding::Classic) => (1..=2, 0.15),
            (Self::Hard, Sliding::Classic) => (4..=8, 0.15),
            (Self::Easy, _) => (1..=1, 0.0),
            (Self::Medium, _) => (2..=4, 0.0),
            (Self::Hard, _) => (6..=10, 0.0),
            (Self::Perfect, _) => (u16::MAX..=u16::MAX, 0.0),
        };
        if rng.random_bool(lapses)
            && let Some(slip) = subtlest_slip(moves)
        {
            return Some(slip);
        }
        // The horizon is drawn anew for each move, to imitate a person's varying attention.
        best_within(rng.random_range(horizons), moves).choose(rng).copied()
    }
}

/// The move that throws away a win and is slowest to be punished. `None` if a win in one or two plies is on offer.
fn subtlest_slip(moves: &[(Move, Value)]) -> Option<Move> {
    let Value::Win(3..) = moves.iter().map(|&(_, value)| value).max()? else { return None };
    moves.iter().filter(|(_, value)| !value.is_win()).max_by_key(|&(_, value)| value).map(|&(slide, _)| slide)
}

/// The moves that a search of so many plies would rate best: any end beyond it looks like a draw.
pub fn best_within(horizon: u16, moves: &[(Move, Value)]) -> Vec<Move> {
    all_best(moves.iter().map(|&(slide, value)| (slide, value.within(horizon.into()))).collect())
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text)).ok_or(ParseLevelError)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{
        rules::{Outcome, Position, RuleSet, Side},
        solver::{Tables, deal_shuffle},
    };

    #[test]
    fn each_level_outscores_the_one_below() {
        let mut rng = ChaCha8Rng::seed_from_u64(7);
        for rules in RuleSet::all_with_misere() {
            let table = Tables::shared().get_blocking(rules);
            for &[weaker, stronger] in Level::ALL.array_windows() {
                let mut lead = 0;
                for start in (0..150).map(|_| deal_shuffle(table, &mut rng)).collect::<Vec<_>>() {
                    for side in Side::ALL {
                        let mut game = Game::new(rules, start);
                        let level = |game: &Game| if game.position().turn() == side { stronger } else { weaker };
                        while let Some(slide) = level(&game).choose(table, &game, &mut rng) {
                            game.play(slide).unwrap();
                        }
                        if let Some(Outcome::Win(winner)) = game.outcome() {
                            lead += if winner == side { 1 } else { -1 };
                        }
                    }
                }
                assert!(lead >= 30, "{rules}: {stronger} leads {weaker} by {lead} in 300 games");
            }
        }
    }

    #[test]
    fn every_level_varies_its_opening() {
        let (table, mut rng) = (Tables::shared().get_blocking(RuleSet::Classic), ChaCha8Rng::seed_from_u64(8));
        let game = Game::new(RuleSet::Classic, Position::CENTRE);
        for level in Level::ALL {
            let openings: HashSet<_> = (0..50).map(|_| level.choose(table, &game, &mut rng)).collect();
            assert_eq!(openings.len(), 4, "{level}");
        }
    }

    #[test]
    fn names_are_read_in_any_case() {
        assert_eq!(Level::ALL.map(|level| level.name().to_uppercase().parse()), Level::ALL.map(Ok));
        assert_eq!("expert".parse::<Level>(), Err(ParseLevelError));
    }
}
