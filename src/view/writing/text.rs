use std::borrow::Cow;

use jiff::civil::Date;

use super::{names, namesakes::Name};
use crate::{
    chat::Span,
    domain::{Timestamp, people::Person, rooms::Theme},
    rules::{Direction, Move, Position, RuleSet, Side},
    view::language::Word,
};

/// Words that have no language or theme yet.
#[derive(Clone, Debug)]
pub enum Text {
    Say(Cow<'static, str>, Vec<(&'static str, Text)>),
    Span(Span),
    Name(Box<Name>),
    /// Kept as a number, so that a language can choose its plural.
    Number(i64),
    Bold(Box<Text>),
    Spoiler(Box<Text>),
    Code(Box<Text>),
    Joined(Vec<Text>, &'static str),
    /// The language's first word for this meaning, which can be typed back.
    Word(Word),
    /// A side's name and counter, with a capital if it begins a sentence.
    Side(Side),
    Counter(Side),
    Hole,
    Grid(Position),
    /// One text for a board to tap, and another for arrows. A line whose text is `None` is left out.
    PerControls {
        tap: Option<Box<Text>>,
        arrows: Option<Box<Text>>,
    },
    /// The pieces of a theme other than the current one.
    Sample(Theme),
    /// A time that is at most `within` seconds away, which decides how exactly it is written.
    Moment {
        at: Timestamp,
        within: i64,
    },
    /// A booked time, written in full, in each reader's own zone where the platform can.
    Appointment(Timestamp),
}

impl Text {
    pub fn joined<T: Into<Self>>(parts: impl IntoIterator<Item = T>, separator: &'static str) -> Self {
        Self::Joined(parts.into_iter().map(Into::into).collect(), separator)
    }

    /// Something that a user typed, made safe to repeat.
    pub fn quoted(typed: &str) -> Self {
        Self::Span(Span::Literal(names::tidy(typed, names::FULL)))
    }

    /// A name cut to fit a line of a list.
    pub fn short_name(person: &Person) -> Self {
        Self::name(person, names::SHORT, false)
    }

    pub fn mention(person: &Person) -> Self {
        Self::name(person, names::FULL, true)
    }

    pub fn short_mention(person: &Person) -> Self {
        Self::name(person, names::SHORT, true)
    }

    pub fn per_controls(tap: Self, arrows: Self) -> Self {
        Self::PerControls { tap: Some(Box::new(tap)), arrows: Some(Box::new(arrows)) }
    }

    pub fn if_tapped(self) -> Self {
        Self::PerControls { tap: Some(Box::new(self)), arrows: None }
    }

    /// The board as a grid in the text. It is shown only with arrows, since otherwise the buttons are the board.
    pub fn board(position: Position) -> Self {
        Self::PerControls { tap: None, arrows: Some(Box::new(Self::Grid(position))) }
    }

    pub fn bold(self) -> Self {
        Self::Bold(Box::new(self))
    }

    pub fn code(self) -> Self {
        Self::Code(Box::new(self))
    }

    fn name(person: &Person, longest: usize, pings: bool) -> Self {
        if person.is_erased() { say!("erased-person") } else { Self::Name(Box::new(Name::new(person, longest, pings))) }
    }

    pub(super) fn collect_names<'a>(&'a mut self, found: &mut Vec<&'a mut Name>) {
        match self {
            Self::Name(name) => found.push(name),
            Self::Say(_, arguments) => arguments.iter_mut().for_each(|(_, text)| text.collect_names(found)),
            Self::Bold(inner) | Self::Spoiler(inner) | Self::Code(inner) => inner.collect_names(found),
            Self::Joined(parts, _) => parts.iter_mut().for_each(|text| text.collect_names(found)),
            Self::PerControls { tap, arrows } => {
                tap.iter_mut().chain(arrows).for_each(|text| text.collect_names(found))
            }
            _ => {}
        }
    }
}

/// Only the bot's own words convert like this. A user's go through [`Text::quoted`].
impl From<&'static str> for Text {
    fn from(text: &'static str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Span(Span::Text(text))
    }
}

impl From<i64> for Text {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Text {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<&Person> for Text {
    fn from(person: &Person) -> Self {
        Self::name(person, names::FULL, false)
    }
}

impl From<Date> for Text {
    fn from(date: Date) -> Self {
        let [weekday, day, month] = [date.weekday().to_monday_one_offset(), date.day(), date.month()].map(i64::from);
        say!("date", weekday = weekday, day = day, month = month)
    }
}

impl From<RuleSet> for Text {
    fn from(rules: RuleSet) -> Self {
        let sliding = Self::Word(Word::Rules(rules.normal()));
        if rules.is_misere() { say!("rule-set-misere", rules = sliding) } else { sliding }
    }
}

impl From<Move> for Text {
    fn from(slide: Move) -> Self {
        // Without U+FE0F, Android draws some of the four arrows as text and some as emoji.
        let arrow = match slide.direction() {
            Direction::Left => "⬅\u{fe0f}",
            Direction::Up => "⬆\u{fe0f}",
            Direction::Down => "⬇\u{fe0f}",
            Direction::Right => "➡\u{fe0f}",
        };
        if slide.count() == 1 { arrow.into() } else { format!("{arrow}{}", slide.count()).into() }
    }
}
