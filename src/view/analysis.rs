use super::{Draft, Text, button, phrases};
use crate::{
    chat::Action,
    rules::{Move, Position, RuleSet},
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
pub fn analysis(rules: RuleSet, position: Position, root: Position, value: Value, moves: &[(Move, Value)]) -> Draft {
    let line = |&(slide, value): &(Move, Value)| Text::joined([slide.into(), phrases::outlook(value)], " ");
    let walk = |slide| Action::Analyze(rules, position.play(rules, slide).unwrap_or(position), root);
    Draft::from(say!("analysis-heading", rules = rules).bold())
        .line(Text::Grid(position))
        .line(verdict(position, value))
        .lines((!moves.is_empty()).then(|| say!("analysis-to-move", side = phrases::side(position.turn()))))
        .lines(moves.iter().map(line))
        .line(Text::from(position.to_string()).code())
        .moves(position, rules, walk)
        .row((position != root).then(|| button(say!("button-start-over"), Action::Analyze(rules, root, root))))
}

pub fn hint(best: Move, value: Value) -> Text {
    match value {
        Value::Loss(_) => say!("hint-lost", move = best),
        _ => say!("hint", move = best, outlook = phrases::outlook(value)),
    }
}
