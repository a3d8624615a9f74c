//! Random starts. White is to move, and has a choice.

use std::ops::RangeInclusive;

use rand::Rng;

use super::{
    Level, Table, Value,
    arrangement::random_arrangement,
    fallibility::{Sight, chances_of_a_slip},
    layout::LAYOUT,
    symmetry::Symmetry,
};
use crate::rules::{Game, Position, RuleSet};

/// The upper bound leaves more than half of a game's 200 plies spare, for a winner who misses the quickest line.
const SHUFFLE_PLIES: RangeInclusive<u16> = 12..=80;
const FEWEST_DECISIONS: usize = 2;
/// A deal of a given difficulty is won in 4 to 20 of White's moves.
const GRADED_PLIES: RangeInclusive<u16> = 7..=40;

/// How hard a win is: a player who sees `sight` plies ahead keeps it with one of these chances, in percent.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    pub sight: u16,
    pub chances: RangeInclusive<f32>,
}

/// An arrangement that White can win, with that difficulty. This can take a tenth of a second.
pub fn deal_of_difficulty(table: &Table, difficulty: &Difficulty, rng: &mut impl Rng) -> Position {
    let chance_of_winning = |position| {
        let slips = chances_of_a_slip(table, (&[position], Game::MAX_PLIES), Sight::of(difficulty.sight));
        100.0 * (1.0 - slips[0])
    };
    loop {
        let position = random_arrangement(rng);
        if matches!(table.value(position), Value::Win(plies) if GRADED_PLIES.contains(&plies))
            && offers_choice(table, position)
            && difficulty.chances.contains(&chance_of_winning(position))
            && is_a_long_fight(table, position, rng)
        {
            return position;
        }
    }
}

/// An arrangement that one side wins with best play, neither at once nor near the limit on plies.
pub fn deal_shuffle(table: &Table, rng: &mut impl Rng) -> Position {
    loop {
        let position = random_arrangement(rng);
        let is_long_enough = table.value(position).plies().is_some_and(|plies| SHUFFLE_PLIES.contains(&plies));
        if is_long_enough && offers_choice(table, position) && must_be_earned(table, position) {
            return position;
        }
    }
}

/// Whether best play takes long enough against the computer, which may set a trap sooner than hold out.
fn is_a_long_fight(table: &Table, start: Position, rng: &mut impl Rng) -> bool {
    let mut game = Game::new(table.rules(), start);
    while game.moves().len() < usize::from(*GRADED_PLIES.start()) {
        if Level::Perfect.choose(table, &game, rng).is_none_or(|slide| game.play(slide).is_err()) {
            return false;
        }
    }
    true
}

/// An arrangement that is drawn with best play; `None` if the rule set has no draws.
pub fn deal_fair(table: &Table, rng: &mut impl Rng) -> Option<Position> {
    if table.totals().draws == 0 {
        return None;
    }
    loop {
        let slot = table.random_late_slot(rng)?;
        let position = Symmetry::ALL[rng.random_range(0..8)].position(LAYOUT.position(slot));
        // A slot that stands for fewer positions is kept less often, which makes all positions equally likely.
        if rng.random_ratio(LAYOUT.block(slot).weight, 8)
            && table.value(position) == Value::Draw
            && offers_choice(table, position)
        {
            return Some(position);
        }
    }
}

/// Rejects `classic` wins that play themselves, as most do: against the longest defence, the winner cannot go wrong.
fn must_be_earned(table: &Table, start: Position) -> bool {
    let best_play = std::iter::successors(Some(start), |&at| at.play(table.rules(), table.best_defence(at)?));
    let can_go_wrong = |&at: &Position| {
        table.value(at).is_win() && table.move_values(at).into_iter().any(|(_, value)| !value.is_win())
    };
    table.rules() != RuleSet::Classic || best_play.filter(can_go_wrong).count() >= FEWEST_DECISIONS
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
        solver::Tables,
    };

    fn assert_varied_with_a_choice_for_white(rules: RuleSet, starts: &HashSet<Position>) {
        assert!(starts.len() > 90);
        assert!(starts.iter().all(|start| start.turn() == Side::White && start.moves(rules).count() >= 2));
    }

    #[test]
    fn shuffles_are_long_wins_for_either_side() {
        let mut rng = ChaCha8Rng::seed_from_u64(5);
        for rules in RuleSet::all_with_misere() {
            let table = Tables::shared().get_blocking(rules);
            let starts = (0..100).map(|_| deal_shuffle(table, &mut rng)).collect();
            assert_varied_with_a_choice_for_white(rules, &starts);
            let values: Vec<_> = starts.iter().map(|&start| table.value(start)).collect();
            assert!(values.iter().all(|value| matches!(value, Value::Win(12..=80) | Value::Loss(12..=80))));
            assert!(values.iter().any(|value| value.is_win()) && !values.iter().all(|value| value.is_win()));
        }
    }

    #[test]
    fn fair_starts_are_draws_and_classic_has_none() {
        let mut rng = ChaCha8Rng::seed_from_u64(6);
        assert_eq!(deal_fair(Tables::shared().get_blocking(RuleSet::Classic), &mut rng), None);
        for rules in RuleSet::all_with_misere().filter(|rules| rules.has_draws()) {
            let table = Tables::shared().get_blocking(rules);
            let starts = (0..100).map(|_| deal_fair(table, &mut rng).unwrap()).collect();
            assert_varied_with_a_choice_for_white(rules, &starts);
            assert!(starts.iter().all(|&start| table.value(start) == Value::Draw));
        }
    }
}
