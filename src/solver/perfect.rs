//! Best play in a real game, whose history can turn a win on the table into a draw by repetition.

use std::cmp::Reverse;

use super::{Table, Value, level::all_best};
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
