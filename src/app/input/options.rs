//! Options, typed as words in any order or given by name.

use super::{
    length,
    named_rules::{NamedRules, conflict},
    typed_words,
};
use crate::{
    app::request::{Handled, refuse},
    chat::{Command, CommandName, OptionName, OptionValues},
    domain::{
        competition::System,
        time::{Clock, GameClock, VoteClock},
        together::Against,
    },
    rules::{ParsePositionError, ParseStartError, Position, RuleSet, Side, Start},
    solver::Level,
    view::{Text, Topic, Vocabulary, Word, help, say},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub rules: Option<RuleSet>,
    pub start: Option<Start>,
    /// `Some(None)` is `random`.
    pub side: Option<Option<Side>>,
    pub clock: Option<Clock>,
    pub vote_clock: Option<VoteClock>,
    pub against: Option<Against>,
    pub level: Option<Level>,
    pub system: Option<System>,
    /// The words read so far that make up `rules`.
    named_rules: NamedRules,
}

pub fn read(command: &Command, vocabulary: Vocabulary) -> Handled<Options> {
    let mut options = Options::default();
    options.add(&command.words, command.name.spec().options, vocabulary, |word| unknown_word(command.name, word))?;
    for (name, value) in &command.named {
        let wrong = |word: &str| {
            say!(
                "refuse-bad-option",
                word = Text::quoted(word),
                option = help::option_name(*name),
                expected = help::option_summary(*name)
            )
        };
        options.add(value, &[*name], vocabulary, wrong)?;
    }
    Ok(options)
}

pub fn unknown_word(command: CommandName, word: &str) -> Text {
    let example = match command {
        CommandName::Challenge => say!("example-challenge"),
        CommandName::Match => say!("example-match"),
        CommandName::Play => say!("example-play"),
        CommandName::Analyze => say!("example-analyze"),
        CommandName::Practice => say!("example-practice"),
        CommandName::Tournament => say!("example-tournament"),
        CommandName::Settings => say!("example-settings"),
        CommandName::Seek => say!("example-seek"),
        CommandName::Together => say!("example-together"),
        CommandName::Block | CommandName::Bar | CommandName::Stats => {
            Text::joined([format!("/{}", command.word()).into(), say!("example-name")], " ")
        }
        _ => return say!("refuse-no-options", command = command.word(), word = Text::quoted(word)),
    };
    let refusal = say!("refuse-unknown-word", word = Text::quoted(word), example = example.code());
    let names_someone = command.spec().options.iter().any(|option| matches!(option.values(), OptionValues::Person));
    Text::joined([refusal].into_iter().chain(names_someone.then(|| say!("refuse-bare-name"))), "\n")
}

impl Options {
    pub fn add(
        &mut self,
        text: &str,
        allowed: &[OptionName],
        vocabulary: Vocabulary,
        unknown: impl Fn(&str) -> Text,
    ) -> Handled<()> {
        let text = typed_words::without_names(text, allowed);
        let words = typed_words::read(&text, vocabulary);
        let mut rest = &words[..];
        while let [word, ..] = *rest {
            let mut taken = 0;
            for &option in allowed {
                taken = self.take(option, rest, vocabulary)?;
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
    fn take(&mut self, option: OptionName, words: &[&str], vocabulary: Vocabulary) -> Handled<usize> {
        fn set<T: PartialEq>(slot: &mut Option<T>, found: Option<(T, usize)>, conflict: Text) -> Handled<usize> {
            let Some((value, taken)) = found else { return Ok(0) };
            if slot.as_ref().is_some_and(|earlier| *earlier != value) {
                return refuse(conflict);
            }
            *slot = Some(value);
            Ok(taken)
        }
        let word = words[0];
        let conflict = conflict(word, option);
        match (option, vocabulary.meaning(Topic::Game, word)) {
            (OptionName::Rules, _) => {
                let is_taken = self.named_rules.take(word, vocabulary)?;
                self.rules = self.named_rules.rules();
                Ok(is_taken.into())
            }
            (OptionName::Start | OptionName::Position, Some(&Word::Start(start))) => {
                set(&mut self.start, Some((start, 1)), conflict)
            }
            (OptionName::Start | OptionName::Position, _) => set(&mut self.start, start(words)?, conflict),
            (OptionName::Side, Some(&Word::Side(side))) => set(&mut self.side, Some((side, 1)), conflict),
            (OptionName::Clock, None) if let Some((minutes, increment)) = GameClock::numbers_in(word) => {
                let out_of_range = || say!("refuse-game-clock-range", word = Text::quoted(word));
                let clock = GameClock::new(minutes, increment).ok_or_else(out_of_range)?;
                set(&mut self.clock, Some((Clock::WholeGame(clock), 1)), conflict)
            }
            (OptionName::Clock, None) => {
                let out_of_range = |word| say!("refuse-clock-range", word = word);
                set(&mut self.clock, clock(words, vocabulary, Clock::from_seconds, out_of_range)?, conflict)
            }
            (OptionName::VoteClock, None) => {
                let out_of_range = |word| say!("refuse-vote-clock-range", word = word);
                set(&mut self.vote_clock, clock(words, vocabulary, VoteClock::from_seconds, out_of_range)?, conflict)
            }
            (OptionName::Against, Some(&Word::Against(against))) => {
                set(&mut self.against, Some((against, 1)), conflict)
            }
            (OptionName::Level | OptionName::Difficulty, Some(&Word::Level(level))) => {
                set(&mut self.level, Some((level, 1)), conflict)
            }
            (OptionName::Format, Some(&Word::System(system))) => set(&mut self.system, Some((system, 1)), conflict),
            _ => Ok(0),
        }
    }
}

pub(super) fn side(word: &str, vocabulary: Vocabulary) -> Option<Side> {
    let word = word.trim_matches(|c: char| c.is_ascii_punctuation());
    if let &Word::Side(side) = vocabulary.meaning(Topic::Game, word)? { side } else { None }
}

fn clock<T>(
    words: &[&str],
    vocabulary: Vocabulary,
    from_seconds: fn(i64) -> Option<T>,
    out_of_range: fn(Text) -> Text,
) -> Handled<Option<(T, usize)>> {
    // Arabic has no word for the `an` of `an hour`.
    let is_a_bare_unit = words[0].chars().filter(|c| !c.is_ascii()).count() > 2;
    let of_one =
        || length::at_start(&[&["1"], words].concat(), vocabulary).map(|(seconds, taken)| (seconds, taken - 1));
    let Some((seconds, taken)) = length::at_start(words, vocabulary).or_else(|| of_one().filter(|_| is_a_bare_unit))
    else {
        return Ok(None);
    };
    let clock = from_seconds(seconds).ok_or_else(|| out_of_range(Text::quoted(&words[..taken].join(" "))))?;
    Ok(Some((clock, taken)))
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
