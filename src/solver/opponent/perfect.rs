//! Best play in a real game, against someone who may go wrong.

use std::cmp::Reverse;

use super::traps;
use crate::{
    rules::{Game, Move, Position},
    solver::{Table, Value, move_values_in, table::all_best},
};

/// The moves that are equally the best. Short of a win, those that make the opponent's task hardest.
pub(super) fn best_moves(table: &Table, game: &Game) -> Vec<Move> {
    let moves = move_values_in(table, game);
    match moves.iter().map(|&(_, value)| value).max() {
        Some(Value::Draw) => traps::most_testing(table, game, &all_best(moves)),
        Some(Value::Loss(_)) => {
            let after = |slide| game.position().play(table.rules(), slide).map(|it| difficulty(table, it));
            all_best(moves.into_iter().map(|(slide, value)| (slide, (value, after(slide)))).collect())
        }
        _ => all_best(moves),
    }
}

/// How hard a position is to play: greater for fewer moves that keep the result, then for more that spoil it.
fn difficulty(table: &Table, position: Position) -> (Reverse<usize>, usize) {
    let (result, replies) = (table.value(position).sign(), table.move_values(position));
    let right = replies.iter().filter(|(_, value)| value.sign() == result).count();
    (Reverse(right), replies.len() - right)
}

#[cfg(test)]
pub(in crate::solver) mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{
        rules::{Outcome, RuleSet, Side},
        solver::{Level, Tables, deal_fair, deal_shuffle},
    };

    /// Black is to move. `up` is the shortest win on the table, and would bring the start back a third time.
    pub fn game_on_the_brink_of_repetition() -> Game {
        let mut game = Game::new(RuleSet::Convoy, "wbwbw/bwbwb/bwwbb/bbw.w/wwbbw w".parse().unwrap());
        let circuit = "right right down2 left left up right2 down left left up2 right right down left2 up";
        circuit.split(' ').cycle().take(31).for_each(|word| game.play(word.parse().unwrap()).unwrap());
        game
    }

    fn play_out(mut game: Game, rng: &mut ChaCha8Rng) -> Game {
        while let Some(slide) = Level::Perfect.choose(Tables::shared().get_blocking(game.rules()), &game, rng) {
            game.play(slide).unwrap();
        }
        game
    }

    #[test]
    fn a_game_between_perfect_players_goes_as_its_value_says() {
        let mut rng = ChaCha8Rng::seed_from_u64(10);
        for rules in RuleSet::all_with_misere() {
            let table = Tables::shared().get_blocking(rules);
            for _ in 0..50 {
                let game = play_out(Game::new(rules, deal_shuffle(table, &mut rng)), &mut rng);
                assert!(game.position().is_stuck());
                assert_eq!(table.value(game.start()).plies(), Some(game.moves().len() as u16));
                if let Some(fair) = deal_fair(table, &mut rng) {
                    assert!(!play_out(Game::new(rules, fair), &mut rng).position().is_stuck());
                }
            }
        }
    }

    #[test]
    fn a_longer_win_is_preferred_to_a_repetition() {
        let (game, mut rng) = (game_on_the_brink_of_repetition(), ChaCha8Rng::seed_from_u64(11));
        let table = Tables::shared().get_blocking(game.rules());
        assert_eq!(table.best_defence(game.position()), "up".parse().ok());
        assert_eq!(best_moves(table, &game), ["left".parse().unwrap()]);
        for _ in 0..10 {
            assert_eq!(play_out(game.clone(), &mut rng).outcome(), Some(Outcome::Win(Side::Black)));
        }
    }

    #[test]
    fn of_the_longest_defences_it_takes_those_with_the_fewest_right_answers() {
        let (table, mut rng) = (Tables::shared().get_blocking(RuleSet::Sandwich), ChaCha8Rng::seed_from_u64(12));
        let mut real_choices = 0;
        for start in (0..500).map(|_| deal_shuffle(table, &mut rng)).filter(|&start| !table.value(start).is_win()) {
            let right_answers = |slide| {
                let replies = table.move_values(start.play(RuleSet::Sandwich, slide).unwrap());
                replies.iter().filter(|(_, value)| value.is_win()).count()
            };
            let longest = all_best(table.move_values(start));
            let fewest = longest.iter().map(|&slide| right_answers(slide)).min();
            for slide in best_moves(table, &Game::new(RuleSet::Sandwich, start)) {
                assert!(longest.contains(&slide) && Some(right_answers(slide)) == fewest, "{start}");
            }
            real_choices += usize::from(longest.iter().any(|&slide| Some(right_answers(slide)) != fewest));
        }
        assert!(real_choices > 0);
    }
}
