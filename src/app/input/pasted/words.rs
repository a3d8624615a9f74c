//! Rules, a start, a side and a list of moves, in words or arrows.

use crate::{
    app::input::{
        named_rules::{NamedRules, conflict},
        options,
        typed_move::{self, TypedMove},
        typed_words,
    },
    chat::{CommandName, OptionName},
    domain::time::clock::is_letter,
    rules::{Move, ParseStartError, RuleSet, Side, Start},
    view::{Text, Topic, Vocabulary, Word, folded, is_unspaced, say},
};

/// Enough to find the end of a phrase.
const WORDS_AHEAD: usize = 5;
/// More emoji than this are taken for a board in unknown pieces, and not for decoration.
const MOST_SYMBOLS: usize = 4;

#[derive(Default)]
pub struct Words {
    vocabulary: Vocabulary,
    rules: NamedRules,
    pub start: Option<Start>,
    pub side: Option<Side>,
    pub moves: Vec<TypedMove>,
    symbols: usize,
}

impl Words {
    pub fn new(vocabulary: Vocabulary) -> Self {
        Self { vocabulary, ..Self::default() }
    }

    pub fn rules(&self) -> Option<RuleSet> {
        self.rules.rules()
    }

    /// Reads words into `self`. With `has_start`, a square is taken as a move and not as a start.
    pub fn read(&mut self, mut text: &str, has_start: bool) -> Result<(), Text> {
        while let Some(first) = text.chars().next() {
            let run = |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
            // Split an unspaced run once: splitting again after each word would take seconds for a long paste.
            if is_unspaced(first) {
                let unspaced = &text[..run(is_unspaced)];
                for word in self.vocabulary.regroup(unspaced, [unspaced]) {
                    text = &text[word.len()..];
                    self.word(word, text, has_start)?;
                }
                continue;
            }
            let length = match first {
                '0'..='9' => run(|c| c.is_ascii_digit()),
                _ if first.is_alphabetic() => {
                    let ahead = words_ahead(text);
                    let words = self.vocabulary.regroup(ahead, ahead.split_whitespace());
                    words.first().map_or(first.len_utf8(), |word| word.len())
                }
                _ => first.len_utf8(),
            };
            let (token, rest) = text.split_at(length);
            match typed_move::arrow(first) {
                Some(direction) => self.moves.extend(Move::new(direction, 1).map(TypedMove::Slide)),
                // Text that is copied from Discord has a backslash before the full stop.
                None if first.is_ascii_digit() => self.number(token, rest.starts_with(['.', ')', '\\']))?,
                None if first.is_alphabetic() => self.word(token, rest, has_start)?,
                None => self.symbols += usize::from(first >= '\u{2190}'),
            }
            text = rest;
        }
        if self.symbols > MOST_SYMBOLS { Err(say!("refuse-no-board")) } else { Ok(()) }
    }

    /// Reads digits as how many counters the last move slid, the next move's number, or both run together.
    fn number(&mut self, digits: &str, is_numbering: bool) -> Result<(), Text> {
        let next = (self.moves.len() / 2 + 1).to_string();
        let count = match digits.strip_suffix(&next).filter(|_| is_numbering && self.moves.len().is_multiple_of(2)) {
            Some("") => return Ok(()),
            Some(count) => count,
            None => digits,
        };
        match (self.moves.last_mut(), count.parse()) {
            (Some(TypedMove::Slide(slide)), Ok(count))
                if slide.count() == 1
                    && let Some(longer) = Move::new(slide.direction(), count) =>
            {
                *slide = longer;
                Ok(())
            }
            _ => Err(options::unknown_word(CommandName::Analyze, digits)),
        }
    }

    fn word(&mut self, word: &str, rest: &str, has_start: bool) -> Result<(), Text> {
        let (folded, may_start) = (folded(word), !has_start && self.start.is_none());
        let is_a_name =
            rest.starts_with([':', '=']) && typed_words::is_name_of(word, CommandName::Analyze.spec().options);
        let start = match self.vocabulary.meaning(Topic::Game, word) {
            Some(&Word::Start(start)) => Ok(start),
            _ => folded.parse(),
        };
        match start {
            _ if is_a_name || self.rules.take(word, self.vocabulary)? => {}
            Ok(start) if may_start => self.start = Some(start),
            Ok(start) if self.start == Some(start) && self.moves.is_empty() => {}
            Err(ParseStartError::WhiteSquare(square)) if may_start => {
                return Err(say!("refuse-white-square", square = square.to_string()));
            }
            _ if let Some(slide) = typed_move::read(word, self.vocabulary) => self.moves.push(slide),
            Ok(_) => return Err(conflict(word, OptionName::Position)),
            _ => {
                let by_letter = Side::ALL.into_iter().find(|side| side.name()[..1] == folded);
                let side = by_letter.or(options::side(word, self.vocabulary)).filter(|_| self.side.is_none());
                self.side = Some(side.ok_or_else(|| options::unknown_word(CommandName::Analyze, word))?);
            }
        }
        Ok(())
    }
}

/// The first few words. It looks no further, so that reading a long list takes time in proportion to its length.
fn words_ahead(text: &str) -> &str {
    let is_in_a_phrase = |c: char| (is_letter(c) && !is_unspaced(c)) || c.is_numeric() || "-' ".contains(c);
    let mut words_ended = 0;
    let end = text.char_indices().find(|&(at, c)| {
        words_ended += usize::from(c == ' ' && !text[..at].ends_with(' '));
        words_ended == WORDS_AHEAD || !is_in_a_phrase(c)
    });
    end.map_or(text, |(at, _)| &text[..at])
}
