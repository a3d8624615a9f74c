//! Marks that keep boards, moves, figures and commands in order among right-to-left words.

use std::borrow::Cow;

use crate::chat::Span;

const LEFT_TO_RIGHT: char = '\u{200e}';
const RIGHT_TO_LEFT: char = '\u{200f}';
/// Text between these two marks takes the direction of its first letter, or with none runs left to right.
pub const ISOLATE: [&str; 2] = ["\u{2068}", "\u{2069}"];

pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// Whether any of the bot's own words in `spans` run right to left. Names do not count.
pub fn has_right_to_left_words(spans: &[Span]) -> bool {
    spans.iter().any(|span| match span {
        Span::Text(words) | Span::Moment { text: words, .. } => words.contains(is_right_to_left),
        Span::Bold(inner) | Span::Spoiler(inner) => has_right_to_left_words(inner),
        _ => false,
    })
}

/// Isolates each stretch of ASCII in a language's own text, or `/help` would read `help/`, and a date backwards.
pub fn isolate_ascii(mut text: &str) -> Cow<'_, str> {
    let mut marked = String::new();
    while let Some(first) = text.find(|c: char| c.is_ascii_alphanumeric()) {
        let start = first - usize::from(text[..first].ends_with(['/', '@', '#']));
        let stretch = text[start..].split(|c: char| !c.is_ascii() || c == '\n').next().unwrap_or_default();
        let stretch = stretch.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let [open, close] = if stretch.bytes().all(|byte| byte.is_ascii_digit()) { [""; 2] } else { ISOLATE };
        marked.extend([&text[..start], open, stretch, close]);
        text = &text[start + stretch.len()..];
    }
    (marked + text).into()
}

/// Gives each line its direction at both ends, since apps differ in what they make of a line with no letters.
pub fn mark_lines(spans: Vec<Span>) -> Vec<Span> {
    let mut lines = vec![Vec::new()];
    for span in spans {
        let pieces = match span {
            Span::Text(words) => words.split('\n').map(|piece| Span::Text(piece.to_owned())).collect(),
            other => vec![other],
        };
        for (index, piece) in pieces.into_iter().enumerate() {
            lines.extend((index > 0).then(Vec::new));
            lines.last_mut().into_iter().for_each(|line| line.push(piece.clone()));
        }
    }
    lines.into_iter().map(marked).collect::<Vec<_>>().join(&Span::Text("\n".to_owned()))
}

fn marked(mut line: Vec<Span>) -> Vec<Span> {
    line.retain(|span| !matches!(span, Span::Text(words) if words.is_empty()));
    let mark = if has_right_to_left_words(&line) { RIGHT_TO_LEFT } else { LEFT_TO_RIGHT };
    match &line[..] {
        [] => line,
        [Span::Block(rows)] => {
            vec![Span::Block(rows.lines().map(|row| format!("{mark}{row}{mark}")).collect::<Vec<_>>().join("\n"))]
        }
        _ => [&[Span::Text(mark.into())], &line[..], &[Span::Text(mark.into())]].concat(),
    }
}
