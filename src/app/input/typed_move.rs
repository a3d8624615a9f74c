//! Moves as people type them.

use crate::{
    rules::{Direction, Move, Position, RuleSet, Square},
    view::{Language, Text, phrases, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedMove {
    Slide(Move),
    /// The counter farthest from the hole.
    From(Square),
}

const DIRECTIONS: [(Direction, &str, &str); 4] = [
    (Direction::Left, "words-left", "←⬅"),
    (Direction::Up, "words-up", "↑⬆"),
    (Direction::Down, "words-down", "↓⬇"),
    (Direction::Right, "words-right", "→➡⮕"),
];

pub fn arrow(c: char) -> Option<Direction> {
    DIRECTIONS.iter().find(|(.., arrows)| arrows.contains(c)).map(|&(direction, ..)| direction)
}

pub fn read(text: &str) -> Option<TypedMove> {
    // Runs of letters, runs of digits, and arrows. Everything else only separates them.
    let mut tokens: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in text.chars() {
        let continues = (c.is_alphabetic() && previous.is_alphabetic()) || (c.is_numeric() && previous.is_numeric());
        match tokens.last_mut() {
            Some(token) if continues => token.push(c),
            _ if c.is_alphanumeric() || DIRECTIONS.iter().any(|(.., arrows)| arrows.contains(c)) => {
                tokens.push(c.into())
            }
            _ => {}
        }
        previous = c;
    }
    let compact = text.trim_matches(|c: char| !c.is_alphanumeric());
    if tokens.len() == 2
        && let Ok(square) = compact.parse()
    {
        return Some(TypedMove::From(square));
    }
    let (mut direction, mut count) = (None, None);
    for token in &tokens {
        let named = DIRECTIONS.iter().find(|(_, list, arrows)| {
            (token.chars().count() == 1 && arrows.contains(token.as_str())) || Language::any_lists(list, token)
        });
        // A direction may be given twice, as the list of legal moves gives it: `⬆️ up`.
        let agrees = match named {
            Some(&(named, ..)) => *direction.get_or_insert(named) == named,
            None => token.parse::<u8>().is_ok_and(|number| *count.get_or_insert(number) == number),
        };
        if !agrees {
            return None;
        }
    }
    Move::new(direction?, count.unwrap_or(1)).map(TypedMove::Slide)
}

/// The legal move that `text` means, or the refusal that says why there is none.
pub fn resolve(text: &str, position: Position, rules: RuleSet) -> Result<Move, Text> {
    let legal = || phrases::legal_moves(position, rules);
    let slide = match read(text) {
        Some(TypedMove::Slide(slide)) => slide,
        Some(TypedMove::From(square)) => position
            .move_from(square)
            .ok_or_else(|| say!("refuse-square-not-in-line", square = square.to_string(), legal = legal()))?,
        None => return Err(say!("refuse-unreadable-move", text = Text::quoted(text), legal = legal())),
    };
    position.play(rules, slide).map(|_| slide).ok_or_else(|| illegal(slide, position, rules))
}

pub fn illegal(slide: Move, position: Position, rules: RuleSet) -> Text {
    say!("refuse-illegal-move", move = slide, legal = phrases::legal_moves(position, rules))
}
