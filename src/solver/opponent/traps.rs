//! Choosing among moves that all lose, or all draw: prefer those after which the opponent is likeliest to slip.

use std::cmp::Reverse;

use crate::{
    rules::{Game, Move},
    solver::{
        Table, Value,
        fallibility::{Sight, chances_of_a_slip},
        table::all_best,
    },
};

/// The opponent whom the traps are for: someone who often sees a move or two ahead, and now and then more.
const OPPONENT: Sight = Sight { sure: 0, faint: 6 };
/// A move counts as equal to the best if its odds of a slip are this near, so that games vary.
const NEAR_ENOUGH: f32 = 0.9;

/// The most testing of `equals`, or with no trap in sight the longest defences.
pub(super) fn most_testing(table: &Table, game: &Game, equals: &[(Move, Value)]) -> Vec<Move> {
    let after = |slide| game.position().play(table.rules(), slide).unwrap_or(game.position());
    // In a draw, a move that repeats a position sets no new trap.
    let repeats = |slide| game.positions().iter().filter(|&&earlier| earlier == after(slide)).count();
    let novelty = |&(slide, value)| (slide, Reverse(if value == Value::Draw { repeats(slide) } else { 0 }));
    let moves = all_best(equals.iter().map(novelty).collect());
    if moves.len() < 2 {
        return moves;
    }

    let positions: Vec<_> = moves.iter().map(|&slide| after(slide)).collect();
    let chances = chances_of_a_slip(table, (&positions, game.plies_left() - 1), OPPONENT);
    let odds: Vec<_> = chances.into_iter().map(|chance| chance / (1.0 - chance)).collect();
    let best = odds.iter().copied().fold(0.0, f32::max);
    if best == 0.0 {
        return all_best(equals.iter().copied().filter(|(slide, _)| moves.contains(slide)).collect());
    }
    moves.into_iter().zip(odds).filter(|&(_, odds)| odds >= NEAR_ENOUGH * best).map(|(slide, _)| slide).collect()
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{
        rules::{Outcome, Position, RuleSet, Side},
        solver::{Level, Tables, deal_fair, move_values_in},
    };

    #[test]
    fn from_a_draw_it_beats_a_good_player_sooner_than_by_merely_holding_and_never_loses() {
        let (table, mut rng) = (Tables::shared().get_blocking(RuleSet::ConvoyMisere), ChaCha8Rng::seed_from_u64(1));
        let mut plies_until_a_slip = [0, 0];
        for sets_problems in [false, true].repeat(200) {
            let mut game = Game::new(table.rules(), deal_fair(table, &mut rng).unwrap());
            while game.outcome().is_none() && table.value(game.position()) == Value::Draw {
                let slide = match (game.position().turn(), sets_problems) {
                    (Side::Black, _) => Level::Hard.choose(table, &game, &mut rng),
                    (_, true) => Level::Perfect.choose(table, &game, &mut rng),
                    (_, false) => all_best(move_values_in(table, &game)).choose(&mut rng).copied(),
                };
                game.play(slide.unwrap()).unwrap();
            }
            plies_until_a_slip[usize::from(sets_problems)] += game.moves().len();
            while let Some(slide) = Level::Perfect.choose(table, &game, &mut rng) {
                game.play(slide).unwrap();
            }
            assert_ne!(game.outcome(), Some(Outcome::Win(Side::Black)));
        }
        assert!(10 * plies_until_a_slip[1] < 9 * plies_until_a_slip[0], "{plies_until_a_slip:?}");
    }

    #[test]
    fn it_repeats_a_position_only_when_nothing_else_holds() {
        let (table, mut rng) = (Tables::shared().get_blocking(RuleSet::ConvoyMisere), ChaCha8Rng::seed_from_u64(2));
        for _ in 0..5 {
            let mut game = Game::new(table.rules(), Position::CENTRE);
            while let Some(slide) = Level::Perfect.choose(table, &game, &mut rng) {
                let repeats = |slide| game.positions().contains(&game.position().play(table.rules(), slide).unwrap());
                assert!(!repeats(slide) || all_best(move_values_in(table, &game)).into_iter().all(repeats));
                game.play(slide).unwrap();
            }
            assert!(!game.position().is_stuck());
        }
    }
}
