//! Choosing among drawing moves: prefer lines in which an opponent who sees only a little way ahead may go wrong.

use crate::{
    rules::{Game, Move, Position},
    solver::{Table, Value, table::all_best},
};

/// How many of the opponent's moves are looked at, and how many plies ahead they are taken to see.
const REPLIES: u32 = 4;
const HORIZON: u16 = 4;
/// A trap counts for less with each move of delay, since the opponent may steer clear of it.
const DISCOUNT: f32 = 0.9;

/// The moves in `drawing` likeliest to cause a slip. A move that repeats a position sets no new trap, so comes last.
pub(super) fn most_testing(table: &Table, game: &Game, drawing: &[Move]) -> Vec<Move> {
    let rate = |&slide: &Move| {
        let next = game.position().play(table.rules(), slide)?;
        let repeats = game.positions().iter().filter(|&&earlier| earlier == next).count();
        let chance = chance_of_a_slip(table, next, game.plies_left().saturating_sub(1), REPLIES);
        Some((slide, (std::cmp::Reverse(repeats), (chance * 100.0) as u32)))
    };
    all_best(drawing.iter().filter_map(rate).collect())
}

/// The chance that the opponent, to move, loses the draw by picking at random among moves that do not plainly lose.
fn chance_of_a_slip(table: &Table, position: Position, plies_left: usize, replies: u32) -> f32 {
    let (mut plausible, mut slips) = (0.0, 0.0);
    for (_, next) in position.successors(table.rules()).filter(|_| plies_left > 0) {
        match table.value(next).within(plies_left - 1) {
            Value::Win(plies) if plies < HORIZON => continue,
            Value::Win(_) => slips += 1.0,
            Value::Draw if replies > 1 && plies_left > 1 => {
                let holds = |after: &Position| table.value(*after).within(plies_left - 2) == Value::Draw;
                let drawing = next.successors(table.rules()).map(|(_, after)| after).filter(holds);
                slips += DISCOUNT
                    * drawing
                        .map(|after| chance_of_a_slip(table, after, plies_left - 2, replies - 1))
                        .fold(0.0, f32::max);
            }
            _ => {}
        }
        plausible += 1.0;
    }
    slips / f32::max(plausible, 1.0)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{
        rules::{Outcome, RuleSet, Side},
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
