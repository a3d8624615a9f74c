//! The ladder: twenty rungs of games against the computer, each a fresh deal that White can win.

use std::ops::RangeInclusive;

use crate::{
    rules::RuleSet::{self, Classic, ClassicMisere, Convoy, ConvoyMisere, Sandwich, SandwichMisere},
    solver::Difficulty,
};

/// Each rung's rules and [`Difficulty`]: how far an imagined player sees, and their chance of winning, in percent.
const RUNGS: [(RuleSet, u16, RangeInclusive<f32>); 20] = [
    (Classic, 0, 36.0..=48.0),
    (Classic, 0, 20.0..=30.0),
    (Classic, 2, 52.0..=65.0),
    (Classic, 2, 35.0..=50.0),
    (Convoy, 2, 45.0..=60.0),
    (Convoy, 2, 24.0..=34.0),
    (Convoy, 2, 12.0..=24.0),
    (Convoy, 4, 25.0..=40.0),
    (Convoy, 4, 15.0..=25.0),
    (Sandwich, 4, 15.0..=28.0),
    (Sandwich, 6, 30.0..=45.0),
    (Sandwich, 6, 15.0..=28.0),
    (Sandwich, 6, 8.0..=15.0),
    (Sandwich, 6, 2.0..=7.0),
    (Sandwich, 10, 22.0..=36.0),
    (Sandwich, 10, 12.0..=22.0),
    (ClassicMisere, 0, 0.0..=0.5),
    (ConvoyMisere, 10, 10.0..=20.0),
    (ConvoyMisere, 10, 4.0..=10.0),
    (SandwichMisere, 10, 1.0..=5.0),
];

/// A rung's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(usize);

/// Where someone stands on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub rung: Rung,
    /// `None` until they have finished a game on it.
    pub best: Option<Best>,
}

/// The furthest that someone has climbed. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Best {
    Reached(Rung),
    /// They have won on the top rung.
    Top,
}

impl Rung {
    pub const FIRST: Self = Self(1);
    pub const TOP: Self = Self(RUNGS.len());

    pub fn new(number: usize) -> Option<Self> {
        (1..=RUNGS.len()).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn rules(self) -> RuleSet {
        RUNGS[self.0 - 1].0
    }

    pub fn difficulty(self) -> Difficulty {
        let (_, sight, chances) = RUNGS[self.0 - 1].clone();
        Difficulty { sight, chances }
    }

    /// The rung of the next game: one up after a win, and one down after anything else.
    pub fn after(self, has_won: bool) -> Self {
        Self::new(if has_won { self.0 + 1 } else { self.0 - 1 }).unwrap_or(self)
    }
}

impl Climb {
    /// The standing after a game on `rung`.
    pub fn after(self, rung: Rung, has_won: bool) -> Self {
        let next = rung.after(has_won);
        let reached = if has_won && rung == Rung::TOP { Best::Top } else { Best::Reached(next) };
        Self { rung: next, best: self.best.max(Some(reached)) }
    }
}

impl Best {
    /// The score in a leaderboard, and the stored form: the rung's number, or one more than the top's.
    pub fn score(self) -> usize {
        match self {
            Self::Reached(rung) => rung.0,
            Self::Top => Rung::TOP.0 + 1,
        }
    }

    pub fn of_score(score: usize) -> Self {
        Rung::new(score).map_or(Self::Top, Self::Reached)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rule_sets_come_one_at_a_time_with_misere_last() {
        let mut rules: Vec<_> = RUNGS.iter().map(|rung| rung.0).collect();
        rules.dedup();
        assert_eq!(rules, RuleSet::EVERY);
    }

    #[test]
    fn nobody_falls_off_either_end_and_the_best_is_kept() {
        let fallen = Climb { rung: Rung::FIRST, best: None }.after(Rung::FIRST, false);
        assert_eq!(fallen, Climb { rung: Rung::FIRST, best: Some(Best::Reached(Rung::FIRST)) });
        let crowned = fallen.after(Rung::TOP, true);
        assert_eq!(crowned, Climb { rung: Rung::TOP, best: Some(Best::Top) });
        assert_eq!(crowned.after(Rung::TOP, false), Climb { rung: Rung(19), best: Some(Best::Top) });
    }
}
