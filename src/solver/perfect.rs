//! Best play in a real game, whose history can turn a win on the table into a draw by repetition.

use std::cmp::Reverse;

use super::{Table, Value, table::all_best};
use crate::rules::{Game, Move, Position};

/// How many positions to visit in search of a way round a repetition, before trusting the table.
const SEARCH_BUDGET: u32 = 400;

/// The moves that are equally the best. Short of a win, those that make the opponent's task hardest.
pub(super) fn best_moves(table: &Table, game: &Game) -> Vec<Move> {
    let mut game = game.clone();
    let moves = table.move_values_in(&mut game);
    let position = game.position();
    if !moves.iter().any(|(_, value)| value.is_win()) {
        let rate =
            |(slide, value)| (slide, (value, position.play(table.rules(), slide).map(|it| difficulty(table, it))));
        return all_best(moves.into_iter().map(rate).collect());
    }
    let mut seen = game.positions().to_vec();
    seen.sort_unstable();
    let repeated = seen.array_windows().filter(|[a, b]| a == b).filter_map(|&[it, _]| table.value(it).plies());
    let mut search = Search { table, game, nearest_repeat: repeated.min().unwrap_or(u8::MAX), budget: SEARCH_BUDGET };
    let rate = |(slide, value): (Move, Value)| {
        search.budget = SEARCH_BUDGET;
        (slide, (value.is_win() && search.stays_won(slide), value))
    };
    all_best(moves.into_iter().map(rate).collect())
}

/// Greater for fewer replies that keep the result, and then for more that spoil it.
fn difficulty(table: &Table, position: Position) -> (Reverse<usize>, usize) {
    let (result, replies) = (table.value(position).sign(), table.move_values(position));
    let right = replies.iter().filter(|(_, value)| value.sign() == result).count();
    (Reverse(right), replies.len() - right)
}

struct Search<'a> {
    table: &'a Table,
    game: Game,
    /// The least distance to the end of any position that has stood twice.
    nearest_repeat: u8,
    budget: u32,
}

impl Search<'_> {
    /// Whether the side that the table favours can still force its win after the move.
    fn stays_won(&mut self, slide: Move) -> bool {
        if self.game.play(slide).is_err() {
            return false;
        }
        let won = self.is_won();
        self.game.undo();
        won
    }

    fn is_won(&mut self) -> bool {
        let position = self.game.position();
        if self.game.outcome().is_some() {
            return position.is_stuck();
        }
        let value = self.table.value(position);
        let Some(plies) = value.plies() else { return false };
        // The shortest way only ever comes nearer to the end, so from here it meets no repeated position.
        if plies <= self.nearest_repeat || self.budget == 0 {
            return self.game.moves().len() + usize::from(plies) <= Game::MAX_PLIES;
        }
        self.budget -= 1;
        let mut moves = self.table.move_values(position);
        moves.sort_by_key(|&(_, value)| Reverse(value));
        if value.is_win() {
            moves.into_iter().any(|(slide, value)| value.is_win() && self.stays_won(slide))
        } else {
            moves.into_iter().all(|(slide, _)| self.stays_won(slide))
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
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
        for rules in RuleSet::all() {
            let table = Tables::shared().get_blocking(rules);
            for _ in 0..50 {
                let game = play_out(Game::new(rules, deal_shuffle(table, &mut rng)), &mut rng);
                assert!(game.position().is_stuck());
                assert_eq!(table.value(game.start()).plies(), Some(game.moves().len() as u8));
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
