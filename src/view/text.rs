use std::borrow::Cow;

use super::names;
use crate::{
    chat::Span,
    domain::{Timestamp, person::Person, preferences::Theme},
    rules::{Direction, Move, Position, RuleSet, Side},
};

/// Words that have no language or theme yet.
#[derive(Clone, Debug)]
pub enum Text {
    Say(Cow<'static, str>, Vec<(&'static str, Text)>),
    Span(Span),
    /// Kept as a number, so that a language can choose its plural.
    Number(i64),
    Bold(Box<Text>),
    Spoiler(Box<Text>),
    Code(Box<Text>),
    Joined(Vec<Text>, &'static str),
    Counter(Side),
    Hole,
    Grid(Position),
    /// The pieces of a theme other than the current one.
    Sample(Theme),
    /// A time that is at most `within` seconds away, which decides how exactly it is written.
    Moment {
        at: Timestamp,
        within: i64,
    },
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
        Self::name(person, names::SHORT)
    }

    /// A name that pings its owner.
    pub fn mention(person: &Person) -> Self {
        match &person.account {
            Some(account) => {
                Self::Span(Span::Mention { account: account.clone(), name: names::tidy(&person.name, names::FULL) })
            }
            None => person.into(),
        }
    }

    pub fn bold(self) -> Self {
        Self::Bold(Box::new(self))
    }

    pub fn code(self) -> Self {
        Self::Code(Box::new(self))
    }

    fn name(person: &Person, longest: usize) -> Self {
        if person.is_erased() {
            say!("erased-person")
        } else {
            Self::Span(Span::Literal(names::tidy(&person.name, longest)))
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
        Self::name(person, names::FULL)
    }
}

impl From<RuleSet> for Text {
    fn from(rules: RuleSet) -> Self {
        rules.name().into()
    }
}

impl From<Move> for Text {
    fn from(slide: Move) -> Self {
        // Without U+FE0F, Android draws some of the four as text and some as emoji.
        let arrow = match slide.direction() {
            Direction::Left => "⬅\u{fe0f}",
            Direction::Up => "⬆\u{fe0f}",
            Direction::Down => "⬇\u{fe0f}",
            Direction::Right => "➡\u{fe0f}",
        };
        if slide.count() == 1 { arrow.into() } else { format!("{arrow}{}", slide.count()).into() }
    }
}
