//! Instructions for a board that is tapped. They must make sense in apps that show no button colours.

use crate::{
    domain::games::Miss,
    rules::{Move, Position, RuleSet},
    view::{Text, phrases},
};

/// Says which counters can be tapped.
pub fn how(position: Position, rules: RuleSet) -> Text {
    say!("tap-how", rules = rules.normal().name(), counter = Text::Counter(position.turn()), hole = Text::Hole)
}

/// [`how`] for a board whose next line explains the sliding rules.
pub fn in_short(position: Position, rules: RuleSet) -> Text {
    if rules.normal() == RuleSet::Classic { how(position, rules) } else { say!("tap-green") }
}

/// [`in_short`] as a sentence of its own. It is left out beside arrows.
pub fn instruction(position: Position, rules: RuleSet) -> Text {
    say!("tap-instruction", how = in_short(position, rules)).if_tapped()
}

/// Where the counter that makes a move is, since an arrow shows only which way it goes.
pub fn counter_of(slide: Move) -> Text {
    say!("tap-counter", direction = slide.direction().name(), count = usize::from(slide.count()), hole = Text::Hole)
}

pub fn where_to(slide: Move) -> Text {
    say!("tap-where", place = counter_of(slide)).if_tapped()
}

pub fn miss(miss: Miss, position: Position, rules: RuleSet) -> Text {
    let why = match miss {
        Miss::Hole => say!("miss-hole"),
        Miss::NotYours => say!("miss-not-yours", side = phrases::side(position.turn())),
        Miss::NotInLine => say!("miss-not-in-line"),
        Miss::Forbidden => say!("miss-forbidden", rules = rules.normal().name()),
    };
    Text::joined([why, say!("tap-instruction", how = how(position, rules))], " ")
}
