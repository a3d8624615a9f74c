use std::{fmt, str::FromStr};

use rand::Rng;

use super::{Table, Value, perfect, table::all_best};
use crate::rules::{Game, Move, RuleSet};

/// How well the computer plays. Below `Perfect`, it errs only by not seeing far enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// Sees a move that wins at once, and nothing else.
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
    /// The next one up.
    pub(crate) fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&level| level != self).nth(1)
    }

    /// The next one down.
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

    /// A move for the side to move, at random among those that look best. `None` if the game is over.
    pub fn choose(self, table: &Table, game: &Game, rng: &mut impl Rng) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        // Attention wanders, so the horizon is drawn anew for each move. Classic's wrong moves fail so soon that
        // the usual horizons would play it almost perfectly.
        let candidates = match (self, table.rules()) {
            (Self::Easy, _) => best_within(1, table, game),
            (Self::Medium, RuleSet::Classic) => best_within(rng.random_range(1..=2), table, game),
            (Self::Medium, _) => best_within(rng.random_range(2..=4), table, game),
            (Self::Hard, RuleSet::Classic) => best_within(rng.random_range(1..=6), table, game),
            (Self::Hard, _) => best_within(rng.random_range(6..=10), table, game),
            (Self::Perfect, _) => perfect::best_moves(table, game),
        };
        (!candidates.is_empty()).then(|| candidates[rng.random_range(0..candidates.len())])
    }
}

/// The moves that a search of so many plies would rate best: any end beyond it looks like a draw.
fn best_within(horizon: u8, table: &Table, game: &Game) -> Vec<Move> {
    let seen = |value: Value| if value.plies() <= Some(horizon) { value } else { Value::Draw };
    all_best(table.move_values(game.position()).into_iter().map(|(slide, value)| (slide, seen(value))).collect())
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
        for rules in RuleSet::all() {
            let table = Tables::shared().get_blocking(rules);
            for &[weaker, stronger] in Level::ALL.array_windows() {
                let mut lead = 0;
                for start in (0..300).map(|_| deal_shuffle(table, &mut rng)).collect::<Vec<_>>() {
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
                assert!(lead >= 10, "{rules}: {stronger} leads {weaker} by {lead} in 600 games");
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
