//! Access to the solver's tables that never makes the database's writer wait for one to be built.

use std::{collections::BTreeMap, sync::Mutex};

use anyhow::{Context, Result};
use jiff::civil::Date;

use super::{detour::Detour, locking::lock};
use crate::{
    rules::{Game, Move, Position, RuleSet, Side},
    solver::{self, KeyMoves, Puzzle, Table, Tables, Value, move_values_in},
};

/// Enough for every date that is today or yesterday somewhere.
const PUZZLES_KEPT: usize = 8;

/// Takes a detour if the table has yet to be built.
pub fn table(rules: RuleSet) -> Result<&'static Table> {
    Ok(Tables::shared().ready(rules).ok_or_else(|| Detour::new(move || _ = Tables::shared().get_blocking(rules)))?)
}

/// The quickest win or the longest defence, and its value for the side that plays it.
pub fn best_move(rules: RuleSet, position: Position) -> Result<(Move, Value)> {
    let table = table(rules)?;
    Ok((table.best_defence(position).context("the game is over")?, table.value(position)))
}

/// The best move and its value in a game, whose history can turn a win in the table into a draw.
pub fn best_move_in(game: &Game) -> Result<(Move, Value)> {
    let moves = move_values_in(table(game.rules())?, game);
    moves.into_iter().min_by_key(|&(_, value)| std::cmp::Reverse(value)).context("the game is over")
}

pub fn key_moves(game: &Game, side: Side) -> Result<KeyMoves> {
    Ok(solver::key_moves(table(game.rules())?, game, side))
}

pub fn daily_puzzle(date: Date) -> Result<Puzzle> {
    static RECENT: Mutex<BTreeMap<Date, Puzzle>> = Mutex::new(BTreeMap::new());
    let table = table(Puzzle::rules_on(date))?;
    let mut recent = lock(&RECENT);
    let puzzle = recent.entry(date).or_insert_with(|| Puzzle::daily(table, date)).clone();
    if recent.len() > PUZZLES_KEPT {
        recent.pop_first();
    }
    Ok(puzzle)
}
