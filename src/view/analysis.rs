use super::{Draft, Playable, Text, button, phrases, taps};
use crate::{
    chat::Action,
    rules::{Move, Position},
    solver::Value,
};

/// Who wins a position with best play.
pub fn verdict(position: Position, value: Value) -> Text {
    let mover = position.turn();
    match value {
        Value::Loss(0) => say!("verdict-stuck", loser = phrases::side(mover), winner = phrases::side(!mover)),
        Value::Win(plies) => say!("verdict-win", side = phrases::side(mover), moves = phrases::own_moves(plies)),
        Value::Loss(plies) => say!("verdict-win", side = phrases::side(!mover), moves = phrases::own_moves(plies)),
        Value::Draw => say!("verdict-draw"),
    }
}

/// `root` is where the walk began.
pub fn analysis(board: Playable, root: Position, value: Value, moves: &[(Move, Value)]) -> Draft {
    let Playable { position, rules, .. } = board;
    let line = |&(slide, value): &(Move, Value)| {
        let counter = Text::joined([" · ".into(), taps::counter_of(slide)], "").if_tapped();
        Text::joined([slide.into(), " ".into(), phrases::outlook(value), counter], "")
    };
    let walk = |slide| Action::Walk(rules, position.play(rules, slide).unwrap_or(position), root, slide);
    Draft::from(say!("analysis-heading", rules = rules).bold())
        .line(if moves.is_empty() { Text::Grid(position) } else { Text::board(position) })
        .line(verdict(position, value))
        .lines((!moves.is_empty()).then(|| say!("analysis-to-move", side = phrases::side(position.turn()))))
        .lines(moves.iter().map(line))
        .lines((!moves.is_empty()).then(|| taps::instruction(position, rules)))
        .line(say!("analysis-position", position = Text::from(position.to_string()).code()))
        .own_moves(board, walk)
        .row((position != root).then(|| button(say!("button-start-over"), Action::Analyze(rules, root, root))))
}

pub fn hint(best: Move, value: Value) -> Draft {
    let advice = match value {
        Value::Loss(_) => say!("hint-lost", move = best),
        _ => say!("hint", move = best, outlook = phrases::outlook(value)),
    };
    Draft::from(advice).line(taps::where_to(best))
}
