//! Days and times among other words, as people type them.

use jiff::civil::{Date, Time, Weekday};

use crate::{
    domain::{booking::Repeat, time_of_day},
    view::Language,
};

/// `6 : 30 p. m.`
const MOST_WORDS_IN_A_TIME: usize = 4;

/// A day as it was typed, which may not say its year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// So many days from today.
    Relative(i8),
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
    /// The dates that it can mean, with a missing year taken as the one that puts it nearest to today.
    pub fn readings(self, today: Date) -> Vec<Date> {
        let date = |day, month, year: Option<i16>| {
            let years = year.map_or(today.year() - 1..=today.year() + 1, |year| year..=year);
            let dates = years.filter_map(|year| Date::new(year, month, day).ok());
            dates.min_by_key(|&date| today.duration_until(date).abs())
        };
        let mut dates = match self {
            Self::Relative(days) => Vec::from_iter(today.checked_add(jiff::Span::new().days(days)).ok()),
            Self::Named { day, month, year } => Vec::from_iter(date(day, month, year)),
            Self::Figures { first, second, year } => {
                date(first, second, year).into_iter().chain(date(second, first, year)).collect()
            }
        };
        dates.dedup();
        dates
    }
}

/// The number, from 1, of the group that has the word, in a list whose groups are parted by commas.
fn number_in(key: &str, word: &str) -> Option<i8> {
    let word = Language::folded(word);
    Language::all().find_map(|language| {
        let groups = Language::folded(&language.text(key));
        groups
            .split(',')
            .zip(1..)
            .find(|(group, _)| group.split_whitespace().any(|own| own == word))
            .map(|(_, number)| number)
    })
}

/// A word such as `at` or `next`, which is no day or time by itself.
pub fn is_filler(word: &str) -> bool {
    ["when-fillers", "when-next", "when-evening"].into_iter().any(|list| Language::any_lists(list, word))
}

/// `weekly`, `every month`, or the `every` of `every Saturday`, and how many words that is.
pub fn repeat(words: &[&str]) -> Option<(Repeat, usize)> {
    let is = |list| Language::any_lists(list, words[0]);
    match words.get(1).and_then(|word| number_in("when-spans", word)) {
        _ if is("words-weekly") => Some((Repeat::Weekly, 1)),
        _ if is("words-monthly") => Some((Repeat::MonthlyByDate, 1)),
        _ if !is("when-every") => None,
        Some(span) => Some((if span == 1 { Repeat::Weekly } else { Repeat::MonthlyByDate }, 2)),
        None => Some((Repeat::Weekly, 1)),
    }
}

pub fn weekday(word: &str) -> Option<Weekday> {
    Weekday::from_monday_one_offset(number_in("when-weekdays", word)?).ok()
}

fn day_of_month(word: &str) -> Option<i8> {
    let figures = ["st", "nd", "rd", "th"].iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    figures.parse().ok().filter(|day| (1..=31).contains(day) && figures.len() <= 2)
}

fn year(word: &str) -> Option<i16> {
    word.parse().ok().filter(|year| (2000..2100).contains(year))
}

/// Reads a day from the first words, and says how many it took.
pub fn day(words: &[&str]) -> Option<(Day, usize)> {
    let word = *words.first()?;
    if let Some(number) = number_in("when-days", word) {
        return Some((Day::Relative(number - 2), 1));
    }
    if let Some(day) = in_figures(word) {
        return Some((day, 1));
    }
    let mut rest = words.iter().zip(1..).skip(1).filter(|(word, _)| !is_filler(word));
    let (next, taken) = rest.next()?;
    // Catalan runs its `de` into a month that begins with a vowel.
    let month = |word: &str| number_in("when-months", word.rsplit(['\'', '’']).next()?);
    // `mar 18` is a Tuesday at six to a Spanish reader, unless a time follows.
    let is_weekday = weekday(word).is_some() && !words[taken..].iter().any(|word| is_plainly_a_time(word));
    let (day, month) =
        day_of_month(word).zip(month(next)).or(day_of_month(next).zip(month(word)).filter(|_| !is_weekday))?;
    let dated = rest.next().and_then(|(word, taken)| Some((year(word)?, taken)));
    Some((Day::Named { day, month, year: dated.map(|(year, _)| year) }, dated.map_or(taken, |(_, taken)| taken)))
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
        [first, second] if !word.contains('.') => {
            Some(Day::Figures { first: number(first)?, second: number(second)?, year: None })
        }
        _ => None,
    }
}

/// Unlike `18h`, which could be a clock.
pub fn is_plainly_a_time(text: &str) -> bool {
    let text = text.to_lowercase().replace(['.', ' '], "");
    text.contains(':') || text.ends_with("am") || text.ends_with("pm") || !text.contains(|c: char| c.is_ascii_digit())
}

/// Reads a time of day from the first words. Returns it with the text that it took, and how many words that is.
pub fn time(words: &[&str]) -> Option<(Time, String, usize)> {
    (1..=words.len().min(MOST_WORDS_IN_A_TIME)).rev().find_map(|taken| {
        let text = words[..taken].join(" ");
        // `18h 12h` is a time and a clock.
        Some((time_of_day::parse(&text).filter(|_| text.matches('h').count() < 2 || taken == 1)?, text, taken))
    })
}
