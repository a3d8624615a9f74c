//! Days and times among other words, as people type them.

use jiff::civil::{Date, Time, Weekday};

use super::{length, time_of_day};
use crate::{
    domain::competition::Repeat,
    view::{PartOfDay, Topic, Vocabulary, Word},
};

/// The longest time is one such as `6 : 30 p. m.`
pub const MOST_WORDS_IN_A_TIME: usize = 4;

/// A day as it was typed, which may not say its year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// So many days from today.
    Relative(i8),
    /// This many days before or after today, since Hindi has one word for yesterday and tomorrow.
    EitherWay(i8),
    Named {
        day: i8,
        month: i8,
        year: Option<i16>,
    },
    /// `6/2`, which is in February to some and in June to others.
    Figures {
        first: i8,
        second: i8,
        year: Option<i16>,
    },
}

impl Day {
    /// The dates that this day can mean. A missing year is taken to be the one that puts it nearest to today.
    pub fn readings(self, today: Date) -> Vec<Date> {
        let date = |day, month, year: Option<i16>| {
            let years = year.map_or(today.year() - 1..=today.year() + 1, |year| year..=year);
            let dates = years.filter_map(|year| Date::new(year, month, day).ok());
            dates.min_by_key(|&date| today.duration_until(date).abs())
        };
        let away = |days: i8| today.checked_add(jiff::Span::new().days(days)).ok();
        let mut dates = match self {
            Self::Relative(days) => Vec::from_iter(away(days)),
            Self::EitherWay(days) => [days, -days].into_iter().filter_map(away).collect(),
            Self::Named { day, month, year } => Vec::from_iter(date(day, month, year)),
            Self::Figures { first, second, year } => {
                date(first, second, year).into_iter().chain(date(second, first, year)).collect()
            }
        };
        dates.dedup();
        dates
    }
}

/// Reads days and times in a reader's vocabulary.
#[derive(Clone, Copy)]
pub struct Calendar(pub Vocabulary);

impl Calendar {
    fn meanings(self, word: &str) -> impl Iterator<Item = &'static Word> + use<> {
        self.0.meanings(Topic::Calendar, word).into_iter()
    }

    pub fn means(self, word: &str, meaning: &Word) -> bool {
        self.0.means(Topic::Calendar, word, meaning)
    }

    /// A word such as `at` or `next`, which is no day or time by itself.
    pub fn is_filler(self, word: &str) -> bool {
        self.meanings(word).any(|meaning| matches!(meaning, Word::Filler | Word::Next | Word::NextWeek | Word::Part(_)))
    }

    /// Whether the word has to do with days, times or lengths of time, and is more than a filler.
    pub fn is_about_time(self, word: &str) -> bool {
        let is_a_number = word.starts_with(|c: char| c.is_ascii_digit());
        let is_listed = |topic| self.0.meanings(topic, word).into_iter().any(|meaning| *meaning != Word::Filler);
        is_a_number || [Topic::Calendar, Topic::TimeOfDay, Topic::Length].into_iter().any(is_listed)
    }

    /// Reads `weekly`, `every month`, or the `every` of `every Saturday`, and says how many words it took.
    pub fn repeat(self, words: &[&str]) -> Option<(Repeat, usize)> {
        match (self.0.meaning(Topic::Game, words[0]), words.get(1)) {
            (Some(Word::Weekly), _) => Some((Repeat::Weekly, 1)),
            (Some(Word::Monthly), _) => Some((Repeat::MonthlyByDate, 1)),
            _ if !self.means(words[0], &Word::Every) => None,
            (_, Some(span)) if self.means(span, &Word::Week) => Some((Repeat::Weekly, 2)),
            (_, Some(span)) if self.means(span, &Word::AnyMonth) => Some((Repeat::MonthlyByDate, 2)),
            _ => Some((Repeat::Weekly, 1)),
        }
    }

    pub fn weekday(self, word: &str) -> Option<Weekday> {
        self.meanings(word).find_map(|meaning| if let &Word::Weekday(day) = meaning { Some(day) } else { None })
    }

    pub fn part_of_day(self, word: &str) -> Option<PartOfDay> {
        self.meanings(word).find_map(|meaning| if let &Word::Part(part) = meaning { Some(part) } else { None })
    }

    fn month(self, word: &str) -> Option<i8> {
        // Catalan runs its `de` into a month that begins with a vowel.
        let mut meanings = self.meanings(word).chain(self.meanings(word.rsplit('\'').next()?));
        meanings.find_map(|meaning| if let &Word::Month(month) = meaning { Some(month) } else { None })
    }

    fn day_of_month(self, word: &str) -> Option<i8> {
        let (figures, suffix) = word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
        let is_a_day =
            figures.len() <= 2 && (suffix.is_empty() || self.0.means(Topic::Ordinal, suffix, &Word::Ordinal));
        figures.parse().ok().filter(|day| is_a_day && (1..=31).contains(day))
    }

    /// Reads a day from the first words, and says how many it took.
    pub fn day(self, words: &[&str]) -> Option<(Day, usize)> {
        let first = *words.first()?;
        let away: Vec<_> = self
            .meanings(first)
            .filter_map(|meaning| if let &Word::Day(days) = meaning { Some(days) } else { None })
            .collect();
        match away[..] {
            [] => {}
            [days] => return Some((Day::Relative(days), 1)),
            [days, ..] => return Some((Day::EitherWay(days.abs()), 1)),
        }
        if let Some(day) = in_figures(first) {
            return Some((day, 1));
        }
        let mut rest = words.iter().copied().zip(1..).skip(1).filter(|(word, _)| !self.is_filler(word));
        let word = if year(first).is_some() { rest.next()?.0 } else { first };
        let (next, taken) = rest.next()?;
        // To a Spanish reader `mar 18` is Tuesday at 18:00, and not 18 March, unless a time follows.
        let is_weekday = self.weekday(word).is_some()
            && !words[taken..].iter().any(|word| self.time(&[word]).is_some() && self.is_plainly_a_time(word));
        let by_month = || self.day_of_month(next).zip(self.month(word)).filter(|_| !is_weekday);
        let (day, month) = self.day_of_month(word).zip(self.month(next)).or_else(by_month)?;
        let dated =
            year(first).zip(Some(taken)).or_else(|| rest.next().and_then(|(word, taken)| Some((year(word)?, taken))));
        Some((Day::Named { day, month, year: dated.map(|(year, _)| year) }, dated.map_or(taken, |(_, taken)| taken)))
    }

    /// Whether the text can only be one time of day. `6h` is not: it could be a game's clock, 06:00 or 18:00.
    pub fn is_plainly_a_time(self, text: &str) -> bool {
        text.contains(':') || self.says_am_or_pm(text)
    }

    /// Whether the text ends in a.m. or p.m., or says noon or midnight.
    pub fn says_am_or_pm(self, text: &str) -> bool {
        time_of_day::ending(text, self.0).is_some_and(|ending| *ending != Word::OClock)
    }

    /// Whether a time of day cannot be mistaken for a game's clock: it is plain, or has a word such as `o'clock`.
    pub fn is_no_clock(self, text: &str) -> bool {
        self.is_plainly_a_time(text)
            || (text.contains(char::is_alphabetic) && length::seconds_in(text, self.0).is_none())
    }

    /// Reads a time of day from the first words. Returns it with the text that it took, and how many words that is.
    pub fn time(self, words: &[&str]) -> Option<(Time, String, usize)> {
        (1..=words.len().min(MOST_WORDS_IN_A_TIME)).rev().find_map(|taken| {
            let text = words[..taken].join(" ");
            let time = time_of_day::parse(&text, self.0).filter(|_| !self.only_looks_like_an_ending(words[taken - 1]));
            Some((time?, text, taken))
        })
    }

    /// The German `am` and `Sa` are not a.m., and the `de` of `6 de mayo` is not the Turkish for o'clock.
    fn only_looks_like_an_ending(self, word: &str) -> bool {
        let is_in_a_date = self.is_filler(word) || self.weekday(word).is_some();
        !self.0.has(Topic::TimeOfDay, word)
            && (self.0.has(Topic::Calendar, word)
                || (is_in_a_date && self.0.means(Topic::TimeOfDay, word, &Word::OClock)))
    }

    /// Reads `in 2 hours` or `2 hours from now` as seconds, and says how many words it took.
    pub fn delay(self, words: &[&str]) -> Option<(i64, usize)> {
        let is_after_in = self.means(words[0], &Word::In);
        let first = if is_after_in {
            (1..words.len()).find(|&at| !self.is_filler(words[at]) || at + 1 == words.len())?
        } else {
            0
        };
        let ending_at = |end: usize| {
            let is_closed = words.get(end).is_some_and(|word| self.means(word, &Word::Later));
            let text = words.get(first..end)?.join(" ");
            // Russian has no word for the `an` of `in an hour`.
            let one = || length::seconds_in(&format!("1 {text}"), self.0).filter(|_| is_after_in && end == first + 1);
            let seconds = length::seconds_in(&text, self.0).or_else(one)?;
            (is_after_in || is_closed).then_some((seconds, end + usize::from(is_closed)))
        };
        // `1 hour 30 minutes` is one length, but in `1h 5m` the second is the clock.
        [1, length::MOST_WORDS, 4, 2].into_iter().find_map(|count| ending_at(first + count))
    }
}

fn year(word: &str) -> Option<i16> {
    word.parse().ok().filter(|year| (2000..2100).contains(year))
}

fn in_figures(word: &str) -> Option<Day> {
    let parts: Vec<&str> = word.trim_end_matches('.').split(['-', '/', '.']).collect();
    let number = |part: &str| part.parse().ok().filter(|_| part.len() <= 2);
    match parts[..] {
        [year, month, day] if year.len() == 4 => {
            Some(Day::Named { day: number(day)?, month: number(month)?, year: Some(year.parse().ok()?) })
        }
        [first, second, typed] => {
            let year = year(typed).or(number(typed).map(|year: i8| 2000 + i16::from(year)))?;
            Some(Day::Figures { first: number(first)?, second: number(second)?, year: Some(year) })
        }
        // `18.30` is a time.
        [first, second] if !word.contains('.') || second.len() == 1 => {
            Some(Day::Figures { first: number(first)?, second: number(second)?, year: None })
        }
        _ => None,
    }
}
