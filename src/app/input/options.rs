//! Options, typed as words in any order or given by name.

use crate::{
    app::request::{Handled, refuse},
    chat::{Command, CommandName, OptionName},
    domain::{
        clock::{Clock, ParseClockError},
        tournament::System,
    },
    rules::{ParsePositionError, ParseStartError, Position, RuleSet, Side, Start},
    solver::Level,
    view::{Language, Text, help, say},
};

/// `1 hour 30 minutes`.
const MOST_WORDS_IN_A_CLOCK: usize = 4;
/// It stands beside a rule set, or alone for `convoy-misere`.
pub const MISERE: &str = "misere";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub rules: Option<RuleSet>,
    pub start: Option<Start>,
    /// `Some(None)` is `random`.
    pub side: Option<Option<Side>>,
    pub clock: Option<Clock>,
    pub level: Option<Level>,
    pub system: Option<System>,
    /// What `rules` is made of.
    named_rules: Option<RuleSet>,
    is_misere: bool,
}

pub fn read(command: &Command) -> Handled<Options> {
    let mut options = Options::default();
    options.add(&command.words, command.name.spec().options, |word| unknown_word(command.name, word))?;
    for (name, value) in &command.named {
        let wrong = |word: &str| {
            say!(
                "refuse-bad-option",
                word = Text::quoted(word),
                option = name.word(),
                expected = help::option_summary(*name)
            )
        };
        options.add(value, &[*name], wrong)?;
    }
    Ok(options)
}

pub fn unknown_word(command: CommandName, word: &str) -> Text {
    let example = match command {
        CommandName::Challenge => "/challenge convoy b2 black 1h",
        CommandName::Match => "/match sandwich fair 1h",
        CommandName::Play => "/play easy convoy shuffle white",
        CommandName::Analyze => "/analyze convoy b2 up left",
        CommandName::Practice => "/practice convoy easy",
        CommandName::Tournament => "/tournament swiss sat 18:00 convoy 5m",
        CommandName::Settings => "/settings english beach convoy shuffle 1h",
        CommandName::Seek => "/seek convoy 5m",
        CommandName::Block => "/block @name",
        CommandName::Bar => "/bar @name",
        CommandName::Stats => "/stats @name",
        _ => return say!("refuse-no-options", command = command.word(), word = Text::quoted(word)),
    };
    say!("refuse-unknown-word", word = Text::quoted(word), example = Text::from(example).code())
}

/// The words of a text, without emoji and punctuation around them. A position keeps its dots.
pub fn words(text: &str) -> Vec<&str> {
    let words = text.split_whitespace().flat_map(|word| {
        let has_decimal_comma = word.starts_with(|c: char| c.is_ascii_digit());
        word.split(move |c: char| c == ',' && !has_decimal_comma)
    });
    let bare = words.map(|word| {
        let kept =
            |c: char| (c.is_alphanumeric() && !is_lettered_emoji(c)) || c == '@' || (c == '.' && word.contains('/'));
        let is_negative = word.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        if is_negative { word } else { word.trim_matches(|c| !kept(c)) }
    });
    bare.filter(|word| !word.is_empty()).collect()
}

/// Unicode counts these as letters.
fn is_lettered_emoji(c: char) -> bool {
    matches!(c, 'ℹ' | 'Ⓜ' | '🅰' | '🅱' | '🅾' | '🅿')
}

impl Options {
    pub fn add(&mut self, text: &str, allowed: &[OptionName], unknown: impl Fn(&str) -> Text) -> Handled<()> {
        let mut words = words(text);
        // People who know Discord write `rules:convoy`.
        for word in &mut words {
            if let Some((name, value)) = word.split_once([':', '='])
                && allowed.iter().any(|option| option.word().eq_ignore_ascii_case(name))
            {
                *word = value;
            }
        }
        let mut rest = &words[..];
        while let [word, ..] = *rest {
            let mut taken = 0;
            for &option in allowed {
                taken = self.take(option, rest)?;
                if taken > 0 {
                    break;
                }
            }
            if taken == 0 {
                return refuse(unknown(word));
            }
            rest = &rest[taken..];
        }
        Ok(())
    }

    /// Reads `option` from the first words, and returns how many it took.
    fn take(&mut self, option: OptionName, words: &[&str]) -> Handled<usize> {
        fn set<T: PartialEq>(slot: &mut Option<T>, found: Option<(T, usize)>, conflict: Text) -> Handled<usize> {
            let Some((value, taken)) = found else { return Ok(0) };
            if slot.as_ref().is_some_and(|earlier| *earlier != value) {
                return refuse(conflict);
            }
            *slot = Some(value);
            Ok(taken)
        }
        let word = words[0];
        let conflict = say!("refuse-conflict", word = Text::quoted(word), option = option.word());
        match option {
            OptionName::Rules => {
                let taken = match Language::folded(word).as_str() {
                    MISERE => {
                        self.is_misere = true;
                        1
                    }
                    name => set(&mut self.named_rules, name.parse().ok().zip(Some(1)), conflict)?,
                };
                self.rules = match self.is_misere {
                    true => Some(self.named_rules.map_or(RuleSet::ConvoyMisere, RuleSet::misere)),
                    false => self.named_rules,
                };
                Ok(taken)
            }
            OptionName::Start | OptionName::Position => set(&mut self.start, start(words)?, conflict),
            OptionName::Side => set(&mut self.side, side(word).zip(Some(1)), conflict),
            OptionName::Clock => set(&mut self.clock, clock(words)?, conflict),
            OptionName::Level | OptionName::Difficulty => set(&mut self.level, level(word).zip(Some(1)), conflict),
            OptionName::Format => set(&mut self.system, system(word).zip(Some(1)), conflict),
            OptionName::Day
            | OptionName::Shared
            | OptionName::When
            | OptionName::Repeat
            | OptionName::Opponent
            | OptionName::Player
            | OptionName::Listed
            | OptionName::Move
            | OptionName::Time
            | OptionName::Zone
            | OptionName::Code => Ok(0),
        }
    }
}

pub(super) fn side(word: &str) -> Option<Option<Side>> {
    [("words-white", Some(Side::White)), ("words-black", Some(Side::Black)), ("words-random", None)]
        .into_iter()
        .find_map(|(list, side)| Language::any_lists(list, word).then_some(side))
}

fn level(word: &str) -> Option<Level> {
    ["words-easy", "words-medium", "words-hard", "words-perfect"]
        .into_iter()
        .zip(Level::ALL)
        .find_map(|(list, level)| Language::any_lists(list, word).then_some(level))
}

fn system(word: &str) -> Option<System> {
    ["words-knockout", "words-league", "words-swiss"]
        .into_iter()
        .zip(System::ALL)
        .find_map(|(list, system)| Language::any_lists(list, word).then_some(system))
}

fn clock(words: &[&str]) -> Handled<Option<(Clock, usize)>> {
    if !words[0].starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    for taken in (1..=words.len().min(MOST_WORDS_IN_A_CLOCK)).rev() {
        let text = words[..taken].join(" ");
        match text.parse() {
            Ok(clock) => return Ok(Some((clock, taken))),
            Err(ParseClockError::OutOfRange) => return refuse(say!("refuse-clock-range", word = Text::quoted(&text))),
            Err(ParseClockError::Unreadable) => {}
        }
    }
    Ok(None)
}

fn start(words: &[&str]) -> Handled<Option<(Start, usize)>> {
    let taken = if words[0].contains('/') { words.len().min(2) } else { 1 };
    match words[..taken].join(" ").parse() {
        Ok(start) => Ok(Some((start, taken))),
        Err(ParseStartError::Unknown) => Ok(None),
        Err(ParseStartError::WhiteSquare(square)) => refuse(say!("refuse-white-square", square = square.to_string())),
        Err(ParseStartError::Position(error)) => {
            let example = Text::from(Position::CENTRE.to_string()).code();
            refuse(say!("refuse-position", cause = position_fault(error), example = example))
        }
    }
}

pub(super) fn position_fault(error: ParsePositionError) -> Text {
    match error {
        ParsePositionError::RowCount(count) => say!("position-row-count", count = count),
        ParsePositionError::RowLength { row, length } => {
            say!("position-row-length", row = i64::from(row), length = length)
        }
        ParsePositionError::Character(stray) => {
            say!("position-character", character = Text::quoted(&stray.to_string()))
        }
        ParsePositionError::Counters { white, black } => say!("position-counters", white = white, black = black),
        ParsePositionError::Turn => say!("position-turn"),
    }
}
