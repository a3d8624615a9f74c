use crate::{
    app::request::{Handled, Request, refuse},
    chat::Command,
    domain::time::clock::is_letter,
    rules::{Direction, Move, Position, RuleSet, Square},
    view::{Text, Topic, Vocabulary, Word, phrases, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedMove {
    Slide(Move),
    /// A move named by the square of the sliding counter that is farthest from the hole.
    From(Square),
}

const ARROWS: [(Direction, &str); 4] =
    [(Direction::Left, "←⬅"), (Direction::Up, "↑⬆"), (Direction::Down, "↓⬇"), (Direction::Right, "→➡⮕")];

pub fn arrow(c: char) -> Option<Direction> {
    ARROWS.iter().find(|(_, arrows)| arrows.contains(c)).map(|&(direction, _)| direction)
}

/// Splits text into runs of letters, runs of digits, and arrows. Everything else only separates them.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric() && arrow(c).is_none());
        let (first, run) = (text.chars().next()?, |belongs: fn(char) -> bool| text.find(|c| !belongs(c)));
        let length = match first {
            _ if first.is_alphabetic() => run(is_letter),
            _ if first.is_numeric() => run(char::is_numeric),
            _ => Some(first.len_utf8()),
        };
        let (token, rest) = text.split_at(length.unwrap_or(text.len()));
        text = rest;
        Some(token)
    })
}

pub fn read(text: &str, vocabulary: Vocabulary) -> Option<TypedMove> {
    let tokens = vocabulary.regroup(text, tokens(text));
    let compact = text.trim_matches(|c: char| !c.is_alphanumeric());
    if tokens.len() == 2
        && let Ok(square) = compact.parse()
    {
        return Some(TypedMove::From(square));
    }
    let (mut direction, mut count) = (None, None);
    for token in &tokens {
        let named = match vocabulary.meaning(Topic::Move, token) {
            Some(&Word::Direction(direction)) => Some(direction),
            _ => token.chars().next().and_then(arrow),
        };
        // A direction may be given twice, as the list of legal moves gives it: `⬆️ up`.
        let agrees = match named {
            Some(named) => *direction.get_or_insert(named) == named,
            None => token.parse::<u8>().is_ok_and(|number| *count.get_or_insert(number) == number),
        };
        if !agrees {
            return None;
        }
    }
    Move::new(direction?, count.unwrap_or(1)).map(TypedMove::Slide)
}

/// The legal move that the command means, or the refusal that says why there is none.
pub fn resolve(request: &Request, command: &Command, position: Position, rules: RuleSet) -> Handled<Move> {
    let typed = request.read(command, |command, vocabulary| Ok(read(&command.text(), vocabulary)))?;
    let legal = || phrases::legal_moves(position, rules);
    let slide = match typed {
        Some(TypedMove::Slide(slide)) => slide,
        Some(TypedMove::From(square)) => position
            .move_from(square)
            .ok_or_else(|| say!("refuse-square-not-in-line", square = square.to_string(), legal = legal()))?,
        None => return refuse(say!("refuse-unreadable-move", text = Text::quoted(&command.text()), legal = legal())),
    };
    Ok(position.play(rules, slide).map(|_| slide).ok_or_else(|| illegal(slide, position, rules))?)
}

pub fn illegal(slide: Move, position: Position, rules: RuleSet) -> Text {
    say!("refuse-illegal-move", move = slide, legal = phrases::legal_moves(position, rules))
}
