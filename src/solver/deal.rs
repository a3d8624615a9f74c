//! Random starts. White is to move, and has a choice.

use rand::Rng;

use super::{Table, arrangement::random_arrangement, layout::LAYOUT, symmetry::Symmetry};
use crate::rules::Position;

const SHORTEST_SHUFFLE: u8 = 12;

/// An arrangement that one side wins with best play, in twelve plies or more.
pub fn deal_shuffle(table: &Table, rng: &mut impl Rng) -> Position {
    loop {
        let position = random_arrangement(rng);
        if table.value(position).plies() >= Some(SHORTEST_SHUFFLE) && offers_choice(table, position) {
            return position;
        }
    }
}

/// An arrangement that is drawn with best play; `None` if the rule set has no draws.
pub fn deal_fair(table: &Table, rng: &mut impl Rng) -> Option<Position> {
    let draws = table.drawn_slots();
    if draws.is_empty() {
        return None;
    }
    loop {
        let slot = draws[rng.random_range(0..draws.len())];
        let position = Symmetry::ALL[rng.random_range(0..8)].position(LAYOUT.position(slot));
        // A slot that stands for fewer positions is kept less often, which makes all positions equally likely.
        if rng.random_ratio(LAYOUT.block(slot).weight, 8) && offers_choice(table, position) {
            return Some(position);
        }
    }
}

fn offers_choice(table: &Table, position: Position) -> bool {
    position.moves(table.rules()).nth(1).is_some()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{
        rules::{RuleSet, Side},
        solver::{Tables, Value},
    };

    fn assert_varied_with_a_choice_for_white(rules: RuleSet, starts: &HashSet<Position>) {
        assert!(starts.len() > 90);
        assert!(starts.iter().all(|start| start.turn() == Side::White && start.moves(rules).count() >= 2));
    }

    #[test]
    fn shuffles_are_long_wins_for_either_side() {
        let mut rng = ChaCha8Rng::seed_from_u64(5);
        for rules in RuleSet::all() {
            let table = Tables::shared().get_blocking(rules);
            let starts = (0..100).map(|_| deal_shuffle(table, &mut rng)).collect();
            assert_varied_with_a_choice_for_white(rules, &starts);
            let values: Vec<_> = starts.iter().map(|&start| table.value(start)).collect();
            assert!(values.iter().all(|value| matches!(value, Value::Win(12..) | Value::Loss(12..))));
            assert!(values.iter().any(|value| value.is_win()) && !values.iter().all(|value| value.is_win()));
        }
    }

    #[test]
    fn fair_starts_are_draws_and_classic_has_none() {
        let mut rng = ChaCha8Rng::seed_from_u64(6);
        assert_eq!(deal_fair(Tables::shared().get_blocking(RuleSet::Classic), &mut rng), None);
        for rules in [RuleSet::Convoy, RuleSet::Sandwich] {
            let table = Tables::shared().get_blocking(rules);
            let starts = (0..100).map(|_| deal_fair(table, &mut rng).unwrap()).collect();
            assert_varied_with_a_choice_for_white(rules, &starts);
            assert!(starts.iter().all(|&start| table.value(start) == Value::Draw));
        }
    }
}
