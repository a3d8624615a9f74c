//! What a typed word can mean, and the lists in which each language gives its words.

use jiff::{
    ToSpan,
    civil::{Time, Weekday},
};

use super::files::Language;
use crate::{
    domain::{
        DAY, HOUR, MINUTE,
        competition::System,
        rooms::Theme,
        time::{Term, clock},
        together::Against,
    },
    rules::{Direction, RuleSet, Side, Start},
    solver::Level,
};

/// The context that a word is read in. A word may have a meaning in each: `d` is down in a move, and a day in a length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Move,
    Game,
    Setting,
    Calendar,
    Length,
    TimeOfDay,
    Ordinal,
    Place,
}

impl Topic {
    /// Whether words of the two topics can stand in the same place in a command.
    pub fn rivals(self, other: Self) -> bool {
        let stands_alone = |topic| matches!(topic, Self::Move | Self::Setting | Self::Calendar);
        self == other || (self == Self::Game && stands_alone(other)) || (other == Self::Game && stands_alone(self))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Word {
    Direction(Direction),
    /// `None` is `random`.
    Side(Option<Side>),
    Level(Level),
    Rules(RuleSet),
    Misere,
    Start(Start),
    System(System),
    Against(Against),

    Weekly,
    Monthly,
    Switch(bool),
    Arrows,
    Tap,
    Quiet,
    Together,
    OnlyHere,
    Everywhere,
    Zone,
    Theme(Theme),
    Language(Language),
    Term(Term),
    /// In seconds.
    Length(i64),
    OClock,
    BeforeNoon,
    AfterNoon,
    Hour(i8),
    Ordinal,
    Weekday(Weekday),
    Month(i8),
    /// This many days from today.
    Day(i8),
    In,
    Later,
    Next,
    NextWeek,
    Part(PartOfDay),
    Every,
    Week,
    AnyMonth,
    Filler,
    /// A place, given by the name of its time zone.
    Place(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartOfDay {
    Morning,
    Midday,
    Afternoon,
    Evening,
    Night,
}

impl PartOfDay {
    /// Converts `typed` to the 24-hour clock. `None` for a 12 that may be midnight, and so on either of two days.
    pub fn settle(self, typed: Time) -> Option<Time> {
        match (self, typed.hour()) {
            (Self::Morning | Self::Evening | Self::Night, 12) => None,
            (Self::Midday, 1..=9) | (Self::Afternoon | Self::Evening, 1..=11) | (Self::Night, 6..=11) => {
                Some(typed.wrapping_add(12.hours()))
            }
            _ => Some(typed),
        }
    }
}

const LISTS: &[(Topic, &[(&str, Word)])] = &[
    (
        Topic::Move,
        &[
            ("words-up", Word::Direction(Direction::Up)),
            ("words-down", Word::Direction(Direction::Down)),
            ("words-left", Word::Direction(Direction::Left)),
            ("words-right", Word::Direction(Direction::Right)),
        ],
    ),
    (
        Topic::Game,
        &[
            ("words-white", Word::Side(Some(Side::White))),
            ("words-black", Word::Side(Some(Side::Black))),
            ("words-random", Word::Side(None)),
            ("words-easy", Word::Level(Level::Easy)),
            ("words-medium", Word::Level(Level::Medium)),
            ("words-hard", Word::Level(Level::Hard)),
            ("words-perfect", Word::Level(Level::Perfect)),
            ("words-classic", Word::Rules(RuleSet::Classic)),
            ("words-convoy", Word::Rules(RuleSet::Convoy)),
            ("words-sandwich", Word::Rules(RuleSet::Sandwich)),
            ("words-misere", Word::Misere),
            ("words-centre", Word::Start(Start::CENTRE)),
            ("words-shuffle", Word::Start(Start::Shuffle)),
            ("words-fair", Word::Start(Start::Fair)),
            ("words-knockout", Word::System(System::Knockout)),
            ("words-league", Word::System(System::League)),
            ("words-swiss", Word::System(System::Swiss)),
            ("words-computer", Word::Against(Against::Computer)),
            ("words-chat", Word::Against(Against::Chat)),
            ("words-weekly", Word::Weekly),
            ("words-monthly", Word::Monthly),
        ],
    ),
    (
        Topic::Setting,
        &[
            ("words-on", Word::Switch(true)),
            ("words-off", Word::Switch(false)),
            ("words-arrows", Word::Arrows),
            ("words-tap", Word::Tap),
            ("words-quiet", Word::Quiet),
            ("words-together", Word::Together),
            ("words-only-here", Word::OnlyHere),
            ("words-everywhere", Word::Everywhere),
            ("words-zone", Word::Zone),
            ("words-moon", Word::Theme(Theme::Moon)),
            ("words-beach", Word::Theme(Theme::Beach)),
            ("words-fruit", Word::Theme(Theme::Fruit)),
            ("words-shapes", Word::Theme(Theme::Shapes)),
            ("words-text", Word::Theme(Theme::Text)),
        ],
    ),
    (
        Topic::Length,
        &[
            ("unit-seconds", Word::Term(Term::Unit(1))),
            ("unit-minutes", Word::Term(Term::Unit(MINUTE))),
            ("unit-hours", Word::Term(Term::Unit(HOUR))),
            ("unit-days", Word::Term(Term::Unit(DAY))),
            ("unit-weeks", Word::Term(Term::Unit(7 * DAY))),
            ("unit-and", Word::Term(Term::And)),
        ],
    ),
    (
        Topic::TimeOfDay,
        &[
            ("time-hour", Word::OClock),
            ("time-am", Word::BeforeNoon),
            ("time-pm", Word::AfterNoon),
            ("time-noon", Word::Hour(12)),
            ("time-midnight", Word::Hour(0)),
        ],
    ),
    (Topic::Ordinal, &[("time-ordinals", Word::Ordinal)]),
    (
        Topic::Calendar,
        &[
            ("when-in", Word::In),
            ("when-later", Word::Later),
            ("when-next", Word::Next),
            ("when-next-week", Word::NextWeek),
            ("when-morning", Word::Part(PartOfDay::Morning)),
            ("when-midday", Word::Part(PartOfDay::Midday)),
            ("when-afternoon", Word::Part(PartOfDay::Afternoon)),
            ("when-evening", Word::Part(PartOfDay::Evening)),
            ("when-night", Word::Part(PartOfDay::Night)),
            ("when-every", Word::Every),
            ("when-fillers", Word::Filler),
        ],
    ),
];

impl Language {
    /// The language's word for `meaning`: the first in its list.
    pub fn word(self, meaning: &Word) -> String {
        let mut lists = LISTS.iter().flat_map(|&(_, lists)| lists);
        let list = lists.find(|(_, listed)| listed == meaning).map(|(key, _)| self.data(key)).unwrap_or_default();
        list.split_whitespace().next().unwrap_or_default().replace('_', " ")
    }

    pub fn words(self) -> Vec<(String, Topic, Word)> {
        let mut words = Vec::new();
        let mut add = |list: &str, topic, meaning: Option<Word>| {
            words.extend(list.split_whitespace().filter_map(|word| Some((word.to_owned(), topic, meaning.clone()?))))
        };
        for &(topic, lists) in LISTS {
            lists.iter().for_each(|(key, meaning)| add(&self.data(key), topic, Some(meaning.clone())));
        }
        add(&self.data("words-language"), Topic::Setting, Some(Word::Language(self)));

        let mut add_groups = |key, meaning: fn(i8) -> Option<Word>| {
            self.data(key).split(',').zip(1..).for_each(|(group, number)| add(group, Topic::Calendar, meaning(number)))
        };
        add_groups("when-weekdays", |number| Weekday::from_monday_one_offset(number).ok().map(Word::Weekday));
        add_groups("when-months", |number| Some(Word::Month(number)));
        add_groups("when-days", |number| Some(Word::Day(number - 2)));
        add_groups("when-spans", |number| Some(if number == 1 { Word::Week } else { Word::AnyMonth }));

        let mut add_pairs = |key, topic, meaning: fn(&str) -> Option<Word>| {
            let list = self.data(key);
            let pairs = list.split_whitespace().filter_map(|pair| pair.split_once(':'));
            pairs.for_each(|(word, value)| add(word, topic, meaning(value)));
        };
        add_pairs("unit-phrases", Topic::Length, |length| clock::seconds_in(length, Term::of_letter).map(Word::Length));
        add_pairs("when-zones", Topic::Place, |zone| Some(Word::Place(zone.to_owned())));
        words
    }
}
