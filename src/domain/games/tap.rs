use crate::rules::{Move, Position, RuleSet, Square};

/// Why a tap on a square is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Hole,
    NotYours,
    NotInLine,
    /// The counter is the mover's and in line with the hole, but the rule set does not let that line slide.
    Forbidden,
}

/// The move that slides the counter on `square`, and all between it and the hole.
pub fn meaning(position: Position, rules: RuleSet, square: Square) -> Result<Move, Miss> {
    if position.at(square).ok_or(Miss::Hole)? != position.turn() {
        return Err(Miss::NotYours);
    }
    let slide = position.move_from(square).ok_or(Miss::NotInLine)?;
    position.play(rules, slide).map(|_| slide).ok_or(Miss::Forbidden)
}

/// Where the counters of the move that led to `position` stand now.
pub fn moved_by(slide: Move, position: Position) -> impl Iterator<Item = Square> {
    let onward = move |square: &Square| square.step(slide.direction());
    std::iter::successors(onward(&position.hole()), onward).take(slide.count().into())
}
