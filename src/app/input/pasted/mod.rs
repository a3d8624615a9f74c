//! Reading a pasted position: a board in any theme, a message that contains one, or a start and its moves.

mod boards;
mod clues;
mod words;

use self::{boards::Found, words::Words};
use super::typed_move::{self, TypedMove};
use crate::{
    chat::typing,
    rules::{Move, Position, RuleSet, Side, Start},
    view::{Text, Vocabulary, analysis::Assumed, phrases, say},
};

/// What Discord's apps copy in place of an emoji.
const SHORT_CODES: [(&str, &str); 17] = [
    (":white_circle:", "⚪"),
    (":new_moon:", "🌑"),
    (":orange_square:", "🟧"),
    (":yellow_circle:", "🟡"),
    (":blue_circle:", "🔵"),
    (":brown_square:", "🟫"),
    (":lemon:", "🍋"),
    (":grapes:", "🍇"),
    (":green_square:", "🟩"),
    (":star:", "⭐"),
    (":large_blue_diamond:", "🔷"),
    (":o:", "⭕"),
    (":arrow_up:", "⬆"),
    (":arrow_down:", "⬇"),
    (":arrow_left:", "⬅"),
    (":arrow_right:", "➡"),
    (":trophy:", "🏆"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// `None` if the text names no start.
    pub start: Option<Start>,
    /// The last move, and the position that it leads to.
    pub end: Option<(Move, Position)>,
    pub rules: RuleSet,
    pub assumed: Assumed,
}

pub fn has_a_board(text: &str) -> bool {
    has_a_drawn_board(text) || boards::written(&plain(text)).is_ok_and(|written| written.is_some())
}

pub fn has_a_drawn_board(text: &str) -> bool {
    boards::drawn(&plain(text)).is_ok_and(|drawn| !drawn.is_empty())
}

/// Removes invisible characters, and turns short codes back into emoji.
fn plain(text: &str) -> String {
    let text = typing::plain(text).replace(['\u{fe0e}', '\u{fe0f}', '\u{200c}', '\u{200d}'], "").replace('⚫', "🌑");
    SHORT_CODES.iter().fold(text, |text, (code, emoji)| text.replace(code, emoji))
}

/// Reads a paste. The `given` rules outrank any in the text; with neither, `usual` apply unless the moves need others.
pub fn read(text: &str, usual: RuleSet, given: Option<RuleSet>, vocabulary: Vocabulary) -> Result<Reading, Text> {
    let text = plain(text);
    let (mut drawn, written) = (boards::drawn(&text)?, boards::written(&text)?);
    let has_several = drawn.windows(2).any(|two| two[0].position != two[1].position);
    let (mut words, mut named_rules) = (Words::new(vocabulary), None);
    let found = match (drawn.pop(), written) {
        (Some(board), written) => {
            let turn = written.filter(|written| written.position == board.position).and_then(|written| written.turn);
            if let Err(reason) = around(&text, &board, &mut words) {
                if !text.contains('·') && begins_with_a_move(&text[board.place.end..], vocabulary) {
                    return Err(reason);
                }
                let typed = [text.split_whitespace().next(), text.split_whitespace().next_back()];
                let side = typed.into_iter().flatten().find_map(|word| super::options::side(word, vocabulary));
                words = Words::new(vocabulary);
                words.read(moves_at_the_end(&text, &board, vocabulary), true)?;
                (words.side, named_rules) = (
                    side.or(turn).or(board.pieces.and_then(|pieces| clues::side_to_move(&text, pieces))),
                    clues::rules(&text, vocabulary),
                );
            }
            Some(board)
        }
        (None, Some(written)) => {
            if let Err(reason) = around(&text, &written, &mut words) {
                (words, named_rules) = (
                    moves_in_a_message(&text, &written, vocabulary).ok_or(reason)??,
                    clues::rules(&text[..written.place.start], vocabulary),
                );
            }
            Some(written)
        }
        (None, None) => {
            if let Some(rows) = text.split_whitespace().find(|word| is_like_rows(word)) {
                let rows =
                    rows.trim_matches(|c: char| !c.is_alphanumeric() && c != '.').rsplit(':').next().unwrap_or(rows);
                return Err(format!("{rows} w")
                    .parse::<Position>()
                    .map_or_else(boards::unreadable, |_| say!("refuse-no-board")));
            }
            if boards::has_counters(&text) {
                return Err(say!("refuse-no-board"));
            }
            words
                .read(&text, false)
                .map_err(|reason| if text.contains(['·', '\n']) { say!("refuse-no-board") } else { reason })?;
            None
        }
    };
    let turn = words.side.or(found.as_ref().and_then(|found| found.turn));
    let start = match (&found, words.start) {
        (Some(found), _) => {
            // The hole changes colour with each move, and usually begins on black.
            let by_hole = if Position::chequered(found.position.hole()).is_some() { Side::White } else { Side::Black };
            let by_moves = first_mover(found.position, words.moves.first());
            Some(Start::At(found.position.with_turn(turn.or(by_moves).unwrap_or(by_hole))))
        }
        (None, Some(Start::At(start))) => Some(Start::At(start.with_turn(turn.unwrap_or(Side::White)))),
        (None, dealt) => dealt,
    };
    let named_rules = given.or(named_rules).or(words.rules());
    let assumed = Assumed {
        rules: named_rules.is_none(),
        turn: found.is_some() && turn.is_none() && words.moves.is_empty(),
        board: has_several,
    };
    let rules = named_rules.unwrap_or(usual);
    let (rules, end) = match start {
        _ if words.moves.is_empty() => (rules, None),
        Some(Start::At(start)) => {
            // A move has the same effect under every rule set that allows it, so wider rules can safely be tried.
            let wider = [RuleSet::Convoy, RuleSet::Sandwich].into_iter().filter(|_| assumed.rules);
            let wider = wider.map(|other| if rules.is_misere() { other.misere() } else { other });
            let tries = [rules].into_iter().chain(wider).map(|rules| Ok((rules, play(start, rules, &words.moves)?)));
            tries.reduce(|first: Result<_, Text>, next| first.or(next)).unwrap_or(Ok((rules, None)))?
        }
        _ => return Err(say!("refuse-moves-alone")),
    };
    Ok(Reading { start, end, rules, assumed })
}

fn is_a_move_in_words(word: &str, vocabulary: Vocabulary) -> bool {
    word.starts_with(char::is_alphabetic) && matches!(typed_move::read(word, vocabulary), Some(TypedMove::Slide(_)))
}

fn begins_with_a_move(text: &str, vocabulary: Vocabulary) -> bool {
    let first = vocabulary
        .regroup(text, text.split_whitespace())
        .into_iter()
        .find(|word| word.contains(|c: char| !c.is_ascii_digit() && !".)".contains(c)));
    first.is_some_and(|word| matches!(typed_move::read(word, vocabulary), Some(TypedMove::Slide(_))))
}

/// The moves typed after a pasted message. The bot never writes moves in words, so these must be the user's.
fn moves_at_the_end<'a>(text: &'a str, board: &Found, vocabulary: Vocabulary) -> &'a str {
    let tail = text[board.place.end..].trim_end().rsplit(['.', '\n']).next().unwrap_or_default();
    if vocabulary.regroup(tail, tail.split_whitespace()).into_iter().all(|word| is_a_move_in_words(word, vocabulary)) {
        tail
    } else {
        ""
    }
}

fn is_like_rows(word: &str) -> bool {
    word.trim_start_matches('/').contains('/') && !word.contains("//")
}

/// Reads the text before and after a board as typed words.
fn around(text: &str, found: &Found, words: &mut Words) -> Result<(), Text> {
    let after = &text[found.place.end..];
    words.read(&text[..found.place.start], true)?;
    words.read(after.trim_start().strip_prefix("a b c d e").unwrap_or(after), true)
}

/// The moves after the start in a pasted replay, analysis or the like. `None` if the text is not such a message.
fn moves_in_a_message(text: &str, start: &Found, vocabulary: Vocabulary) -> Option<Result<Words, Text>> {
    let (before, after) = (&text[..start.place.start], &text[start.place.end..]);
    if !before.contains(['·', '(']) && !before.trim_end().ends_with(':') {
        return None;
    }
    // Stop at the result, which can contain a name with an arrow in it.
    let list = after.split(['🏆', '🤝']).next().unwrap_or(after);
    let last_arrow = list.char_indices().rfind(|&(_, c)| typed_move::arrow(c).is_some());
    let end = last_arrow.map(|(at, arrow)| {
        at + arrow.len_utf8() + usize::from(list[at + arrow.len_utf8()..].starts_with(['2', '3', '4']))
    });
    let (by_arrows, rest) = list.split_at(end.unwrap_or(0));
    let list = if begins_with_a_move(rest, vocabulary) { list } else { by_arrows };
    let mut words = Words::new(vocabulary);
    Some(words.read(list, true).map(|()| words))
}

/// Whose counter the first move slides.
fn first_mover(position: Position, first: Option<&TypedMove>) -> Option<Side> {
    Side::ALL
        .into_iter()
        .find(|&side| first.is_some_and(|&first| play(position.with_turn(side), RuleSet::Sandwich, &[first]).is_ok()))
}

fn play(start: Position, rules: RuleSet, moves: &[TypedMove]) -> Result<Option<(Move, Position)>, Text> {
    let mut end = None;
    for (&typed, number) in moves.iter().zip(1_usize..) {
        let position = end.map_or(start, |(_, position)| position);
        let (slide, name) = match typed {
            TypedMove::Slide(slide) => (Some(slide), Text::from(slide)),
            TypedMove::From(square) => (position.move_from(square), square.to_string().into()),
        };
        end = slide.and_then(|slide| Some((slide, position.play(rules, slide)?)));
        if end.is_none() {
            let legal = if position.is_stuck() { "–".into() } else { phrases::legal_moves(position, rules) };
            return Err(say!("refuse-listed-move", number = number, move = name, rules = rules, legal = legal));
        }
    }
    Ok(end)
}
