use std::{cmp::Reverse, fmt};

use rand::Rng;

use super::{
    Machine, Totals, Value,
    layout::{LAYOUT, Slot},
    pool::Pool,
    sweep::{self, Planes},
    tail::Tail,
};
use crate::rules::{Move, Position, RuleSet};

/// The value of every position under one rule set.
#[derive(PartialEq, Eq)]
pub struct Table {
    rules: RuleSet,
    planes: Planes,
    tail: Tail,
    totals: Totals,
}

impl Table {
    /// Solves the game from its rules, on every core. This blocks.
    pub fn solve(rules: RuleSet) -> Self {
        Self::solve_on(rules, Machine::detect(), |_| {})
    }

    /// Solves the game, telling `progress` from time to time how many positions are settled.
    pub fn solve_on(rules: RuleSet, machine: Machine, mut progress: impl FnMut(u32)) -> Self {
        let (mut totals, pool) = (Totals::default(), Pool::new(machine.threads));
        let swept = sweep::run(rules, &pool, machine.vectors, &mut totals, |totals| progress(totals.positions()));
        let (planes, tail) = Tail::solve(rules, &pool, swept, &mut totals);
        progress(totals.positions());
        Self { rules, planes, tail, totals }
    }

    /// The rule set that was solved.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// How many positions are won, lost and drawn.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The value for the side to move.
    pub fn value(&self, position: Position) -> Value {
        self.value_in(LAYOUT.slot(position), position)
    }

    /// The values of many positions. Quicker than one at a time, because the cache misses overlap.
    pub(super) fn values(&self, positions: &[Position]) -> Vec<Value> {
        let layout = &*LAYOUT;
        let slots: Vec<_> = positions.iter().map(|&position| layout.slot(position)).collect();
        slots.into_iter().zip(positions).map(|(slot, &position)| self.value_in(slot, position)).collect()
    }

    #[inline]
    fn value_in(&self, slot: Slot, position: Position) -> Value {
        self.planes.value(slot).unwrap_or_else(|| self.tail.value(position))
    }

    /// The legal moves in their usual order, each with its value for the side that makes it, counting the move.
    pub fn move_values(&self, position: Position) -> Vec<(Move, Value)> {
        position.successors(self.rules).map(|(slide, next)| (slide, self.value(next).one_ply_earlier())).collect()
    }

    /// The best move, which in a lost position is the one that lasts longest. Of equals it is the first.
    pub fn best_defence(&self, position: Position) -> Option<Move> {
        first_best(&self.move_values(position)).map(|(slide, _)| slide)
    }

    /// A random slot among those that the sweeps left open, which include every draw and every long game.
    pub(super) fn random_late_slot(&self, rng: &mut impl Rng) -> Option<Slot> {
        self.tail.random_slot(rng)
    }
}

pub(super) fn first_best(moves: &[(Move, Value)]) -> Option<(Move, Value)> {
    moves.iter().copied().min_by_key(|&(_, value)| Reverse(value))
}

pub(super) fn all_best<Rating: Ord + Copy>(rated: Vec<(Move, Rating)>) -> Vec<Move> {
    let best = rated.iter().map(|&(_, rating)| rating).max();
    rated.into_iter().filter(|&(_, rating)| Some(rating) == best).map(|(slide, _)| slide).collect()
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("rules", &self.rules).field("totals", &self.totals).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{ARRANGEMENTS, Tables};
    use crate::{rules::Game, solver::Vectors};

    #[test]
    fn the_totals_match_the_reference() {
        let expected = [
            (39_566_717, 28_037_183, 0, 20),
            (43_379_579, 24_140_041, 84_280, 126),
            (45_965_873, 21_630_583, 7_444, 78),
            (40_857_135, 26_746_765, 0, 24),
            (40_783_568, 23_483_200, 3_337_132, 337),
            (42_292_262, 22_860_777, 2_450_861, 586),
        ];
        for (rules, (wins, losses, draws, longest)) in RuleSet::all_with_misere().zip(expected) {
            let totals = Tables::shared().get_blocking(rules).totals();
            assert_eq!(totals, Totals { wins, losses, draws, stuck: 7_247_474, longest }, "{rules}");
        }
    }

    #[test]
    fn white_loses_from_every_chequered_start() {
        for (rules, expected) in RuleSet::all().zip([[16, 16, 16, 20], [16, 46, 46, 30], [12, 20, 16, 14]]) {
            let table = Tables::shared().get_blocking(rules);
            let starts = ["c3", "a1", "c1", "b2"].map(|hole| Position::chequered(hole.parse().unwrap()).unwrap());
            assert_eq!(starts.map(|start| table.value(start)), expected.map(Value::Loss), "{rules}");
        }
    }

    #[test]
    fn in_misere_the_chequered_starts_have_every_result() {
        use Value::{Draw, Loss, Win};
        let expected = [[Win(24); 4], [Draw, Loss(157), Draw, Draw], [Loss(133), Draw, Draw, Win(106)]];
        for (rules, expected) in RuleSet::all().map(RuleSet::misere).zip(expected) {
            let table = Tables::shared().get_blocking(rules);
            let starts = ["c3", "a1", "c1", "b2"].map(|hole| Position::chequered(hole.parse().unwrap()).unwrap());
            assert_eq!(starts.map(|start| table.value(start)), expected, "{rules}");
        }
    }

    #[test]
    fn threads_and_vectors_do_not_change_a_bit() {
        let expected = Tables::shared().get_blocking(RuleSet::SandwichMisere);
        // Three runs cover one to three threads and each of the at most three families.
        let families: Vec<_> = Vectors::available().collect();
        for (threads, &vectors) in [3, 2, 1].into_iter().zip(families.iter().cycle()) {
            let (machine, mut reports) = (Machine { threads, vectors }, Vec::new());
            assert_eq!(
                &Table::solve_on(RuleSet::SandwichMisere, machine, |done| reports.push(done)),
                expected,
                "{machine:?}"
            );
            assert!(reports.is_sorted() && reports.last() == Some(&ARRANGEMENTS));
        }
    }

    #[test]
    fn the_best_defence_lasts_as_long_as_the_value_says() {
        let table = Tables::shared().get_blocking(RuleSet::Convoy);
        let mut game = Game::new(RuleSet::Convoy, Position::chequered("a1".parse().unwrap()).unwrap());
        while let Some(slide) = table.best_defence(game.position()) {
            game.play(slide).unwrap();
        }
        assert_eq!(game.moves().len(), 46);
    }
}
