//! What moves are worth in a real game, whose history can turn a win on the table into a draw: by the limit on
//! plies, or by repetition.

use std::cmp::Reverse;

use super::{Table, Value};
use crate::rules::{Game, Move, Outcome};

/// How many positions to visit in search of a way round a repetition, before trusting the table.
const SEARCH_BUDGET: u32 = 400;

/// As [`Table::move_values`], but a move is worth a draw unless the side that the table favours can still win.
pub fn move_values_in(table: &Table, game: &Game) -> Vec<(Move, Value)> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let mut seen = game.positions().to_vec();
    seen.sort_unstable();
    let repeated = seen.array_windows().filter(|[a, b]| a == b).filter_map(|&[it, _]| table.value(it).plies());
    let mut search =
        Search { table, game: game.clone(), nearest_repeat: repeated.min().unwrap_or(u16::MAX), budget: 0 };
    let rate = |(slide, value): (Move, Value)| {
        search.budget = SEARCH_BUDGET;
        (slide, if value != Value::Draw && search.stays_won(slide) { value } else { Value::Draw })
    };
    table.move_values(game.position()).into_iter().map(rate).collect()
}

struct Search<'a> {
    table: &'a Table,
    game: Game,
    /// The least distance to the end of any position that has stood twice.
    nearest_repeat: u16,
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
        if let Some(outcome) = self.game.outcome() {
            return matches!(outcome, Outcome::Win(_));
        }
        let value = self.table.value(position).within(self.game.plies_left());
        let Some(plies) = value.plies() else { return false };
        // The shortest way only ever comes nearer to the end, so from here it meets no repeated position.
        if plies <= self.nearest_repeat || self.budget == 0 {
            return true;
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
