//! What makes a position a puzzle. Daily puzzles rest on these conditions, so they must never change.

use crate::{
    rules::{Move, Position, RuleSet},
    solver::{Table, Value, table::first_best},
};

/// A position that the side to move can win in only one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// How counters move.
    pub rules: RuleSet,
    /// Where it begins. White is to move in a daily or a practice puzzle.
    pub position: Position,
    /// The moves of both sides in turn. The replies are those of [`Table::best_defence`].
    pub solution: Vec<Move>,
}

/// Someone who presses at random succeeds at most one time in this many.
const LEAST_ODDS: usize = 8;

/// How many plies the solver's last move takes to win. In misère it is the reply that leaves them stuck.
pub(super) fn last_plies(rules: RuleSet) -> u16 {
    1 + u16::from(rules.is_misere())
}

/// The puzzle, if the side to move has a choice and only one way to win.
pub(super) fn examine(table: &Table, start: Position) -> Option<Puzzle> {
    let rules = table.rules();
    if !table.value(start).is_win() || start.moves(rules).count() < 2 {
        return None;
    }
    let (mut position, mut solution) = (start, Vec::new());
    let (mut ways_to_press, mut ways_to_win) = (1_usize, 1);
    loop {
        let moves = table.move_values(position);
        let Some((best, best_value)) = first_best(&moves) else { break };
        if best_value.is_win() {
            let wins = moves.iter().filter(|(_, value)| value.is_win()).count();
            let endings = moves.iter().filter(|&&(_, value)| value == Value::Win(last_plies(rules))).count();
            // Even on the last turn a slower win is ruled out, or a winning move would be marked wrong.
            if wins != endings.max(1) {
                return None;
            }
            ways_to_press = ways_to_press.saturating_mul(moves.len());
            ways_to_win *= wins;
        }
        solution.push(best);
        position = position.play(rules, best)?;
    }
    (ways_to_press >= LEAST_ODDS * ways_to_win).then_some(Puzzle { rules, position: start, solution })
}

/// How tempting the wrong first moves are; greater makes a better puzzle.
///
/// First comes whether one of them leaves the opponent fewer replies than the right move does, since that is
/// what a player looks for. Then comes how long the best of them takes to refute.
pub(super) fn temptation(table: &Table, puzzle: &Puzzle) -> Option<(bool, Value)> {
    let options = puzzle.position.successors(puzzle.rules);
    let (right, wrong): (Vec<_>, Vec<_>) = options.partition(|(slide, _)| puzzle.solution.first() == Some(slide));
    let fewest_replies = |options: &[(_, Position)]| options.iter().map(|(_, it)| it.moves(puzzle.rules).count()).min();
    let most_stubborn = wrong.iter().map(|&(_, next)| table.value(next).one_ply_earlier()).max()?;
    Some((fewest_replies(&wrong) < fewest_replies(&right), most_stubborn))
}
