use super::{Draft, Playable, Text, button, phrases, taps};
use crate::{
    chat::Action,
    rules::{Game, Move, Position},
    solver::Value,
};

/// Who wins a position with best play, in a game that has so many plies left.
pub fn verdict(position: Position, value: Value, plies_left: usize) -> Text {
    let mover = position.turn();
    let wins = |side, moves| {
        let side = phrases::side(side);
        match value.is_out_of_reach(plies_left) {
            true => say!("verdict-out-of-reach", side = side, moves = moves),
            false => say!("verdict-win", side = side, moves = moves),
        }
    };
    match value {
        Value::Loss(0) => say!("verdict-stuck", loser = phrases::side(mover), winner = phrases::side(!mover)),
        Value::Win(0) => say!("verdict-stuck-wins", winner = phrases::side(mover)),
        Value::Loss(1) => say!("verdict-must-trap", winner = phrases::side(!mover)),
        Value::Win(plies) => wins(mover, phrases::own_moves(plies)),
        Value::Loss(plies) => wins(!mover, phrases::own_moves(plies - 1)),
        Value::Draw => say!("verdict-draw"),
    }
}

/// `root` is where the walk began.
pub fn analysis(board: Playable, root: Position, value: Value, moves: &[(Move, Value)]) -> Draft {
    let Playable { position, rules, .. } = board;
    let line = |&(slide, value): &(Move, Value)| {
        let counter = Text::joined([" · ".into(), taps::counter_of(slide)], "").if_tapped();
        let outlook = match value.is_out_of_reach(Game::MAX_PLIES) {
            true => say!("outlook-out-of-reach", outlook = phrases::outlook(value)),
            false => phrases::outlook(value),
        };
        Text::joined([slide.into(), " ".into(), outlook, counter], "")
    };
    let walk = |slide| Action::Walk(rules, position.play(rules, slide).unwrap_or(position), root, slide);
    Draft::from(say!("analysis-heading", rules = rules).bold())
        .line(if moves.is_empty() { Text::Grid(position) } else { Text::board(position) })
        .lines(phrases::misere_goal(rules))
        .line(verdict(position, value, Game::MAX_PLIES))
        .lines((!moves.is_empty()).then(|| say!("analysis-to-move", side = phrases::side(position.turn()))))
        .lines(moves.iter().map(line))
        .lines((!moves.is_empty()).then(|| taps::instruction(position, rules)))
        .line(say!("analysis-position", position = Text::from(position.to_string()).code()))
        .own_moves(board, walk)
        .row((position != root).then(|| button(say!("button-start-over"), Action::Analyze(rules, root, root))))
}

pub fn hint(best: Move, value: Value, is_the_end_out_of_reach: bool) -> Draft {
    let advice = match value {
        Value::Loss(_) => say!("hint-lost", move = best),
        _ => say!("hint", move = best, outlook = phrases::outlook(value)),
    };
    Draft::from(advice).lines(is_the_end_out_of_reach.then(|| say!("hint-out-of-reach"))).line(taps::where_to(best))
}
