use std::{fmt, str::FromStr};

use super::GameClock;
use crate::domain::{DAY, HOUR, MINUTE};

const WEEK: i64 = 7 * DAY;
/// The numbers of clocks for a whole game begin here, above those of clocks for a move.
const FIRST_WHOLE_GAME: i64 = 700_000;

/// A word in a length of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// The unit's length in seconds.
    Unit(i64),
    And,
}

const LETTERS: [(i64, &str); 4] = [(DAY, "d"), (HOUR, "h"), (MINUTE, "m"), (1, "s")];

impl Term {
    /// Reads `d`, `h`, `m` or `s`.
    pub fn of_letter(word: &str) -> Option<Self> {
        LETTERS.iter().find(|&&(_, letter)| letter == word).map(|&(unit, _)| Self::Unit(unit))
    }
}

/// Counts combining marks too, since some scripts need marks that Unicode does not class as letters.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || (c < '\u{2000}' && unicode_normalization::char::is_combining_mark(c))
}

/// How long two people have for their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Seconds for each move, from a minute to a week.
    PerMove(i64),
    WholeGame(GameClock),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseClockError {
    #[error("a clock is a number and a unit, such as 90s, 5m, 1h or 2d, or like 3+2")]
    Unreadable,
    #[error("a clock is from 1 minute to 7 days, or from 1+0 to 180+180")]
    OutOfRange,
}

impl Clock {
    pub const DAY: Self = Self::PerMove(DAY);
    pub const LONGEST_A_MOVE: Self = Self::PerMove(WEEK);

    /// `None` unless `seconds` is from a minute to a week.
    pub const fn from_seconds(seconds: i64) -> Option<Self> {
        if matches!(seconds, MINUTE..=WEEK) { Some(Self::PerMove(seconds)) } else { None }
    }

    /// The time for a move that has a deadline of its own. With a clock for the whole game, those are the first moves.
    pub const fn seconds_a_move(self) -> i64 {
        match self {
            Self::PerMove(seconds) => seconds,
            Self::WholeGame(_) => GameClock::GRACE,
        }
    }

    pub const fn whole_game(self) -> Option<GameClock> {
        if let Self::WholeGame(clock) = self { Some(clock) } else { None }
    }

    /// The clock as one number of 20 bits, as the database and buttons hold it: its seconds, or for `3+2`, 703002.
    pub const fn number(self) -> i64 {
        match self {
            Self::PerMove(seconds) => seconds,
            Self::WholeGame(clock) => FIRST_WHOLE_GAME + 1000 * clock.minutes() + clock.increment(),
        }
    }

    pub fn from_number(number: i64) -> Option<Self> {
        let code = number.saturating_sub(FIRST_WHOLE_GAME);
        Self::from_seconds(number).or(GameClock::new(code / 1000, code % 1000).map(Self::WholeGame))
    }
}

/// Writes one unit (`90m`), unless several are shorter (`1d1s`).
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = match *self {
            Self::PerMove(seconds) => seconds,
            Self::WholeGame(clock) => return f.pad(&format!("{}+{}", clock.minutes(), clock.increment())),
        };
        let (mut single, mut compound, mut rest) = (String::new(), String::new(), seconds);
        for (unit, letter) in LETTERS {
            if rest >= unit {
                compound += &format!("{}{letter}", rest / unit);
                single = format!("{}{letter}", seconds / unit);
                rest %= unit;
            }
        }
        f.pad(if compound.len() < single.len() { &compound } else { &single })
    }
}

impl FromStr for Clock {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((minutes, increment)) = GameClock::numbers_in(text) {
            return GameClock::new(minutes, increment).map(Self::WholeGame).ok_or(ParseClockError::OutOfRange);
        }
        Self::from_seconds(seconds_in(text, Term::of_letter).ok_or(ParseClockError::Unreadable)?)
            .ok_or(ParseClockError::OutOfRange)
    }
}

/// Reads a length of time such as `1h 30m`, the largest unit first, with no range check. `term` looks up its words.
pub fn seconds_in(text: &str, term: impl Fn(&str) -> Option<Term>) -> Option<i64> {
    Some(total_hundredths(&text.trim().to_lowercase(), term)?.saturating_add(50) / 100)
}

/// Sums saturate, so that a huge amount is out of range and not unreadable.
fn total_hundredths(mut text: &str, term: impl Fn(&str) -> Option<Term>) -> Option<i64> {
    let (mut total, mut previous_unit) = (0_i64, i64::MAX);
    loop {
        let (number, rest) = split_while(text, |c| c.is_ascii_digit() || c == '.' || c == ',');
        let (word, rest) = split_while(rest.trim_start(), is_letter);
        let amount = hundredths(number)?;
        let is_minutes_of_1h30 = word.is_empty() && previous_unit == HOUR && number.len() == 2 && amount < 60 * 100;
        let unit = match term(word) {
            _ if is_minutes_of_1h30 => MINUTE,
            Some(Term::Unit(unit)) if unit < previous_unit => unit,
            _ => return None,
        };
        total = total.saturating_add(amount.saturating_mul(unit));
        previous_unit = unit;

        let rest = rest.strip_prefix('.').filter(|after| !after.starts_with(char::is_numeric)).unwrap_or(rest);
        if rest.is_empty() {
            return Some(total);
        }
        let rest = rest.trim_start();
        let (word, after) = split_while(rest, is_letter);
        text = if term(word) == Some(Term::And) { after } else { rest.strip_prefix(',').unwrap_or(rest) }.trim_start();
    }
}

/// Three decimals are refused, since `1,440` is 1440 to some readers and 1.44 to others.
fn hundredths(number: &str) -> Option<i64> {
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, "0"));
    if number.is_empty() || !matches!(fraction.len(), 1 | 2) {
        return None;
    }
    format!("{whole}{fraction:0<2}")
        .chars()
        .try_fold(0_i64, |value, digit| Some(value.saturating_mul(10).saturating_add(digit.to_digit(10)?.into())))
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn every_clock_for_a_whole_game_survives_its_text_and_its_number() {
        for text in (1..=180).flat_map(|minutes| (0..=180).map(move |increment| format!("{minutes}+{increment}"))) {
            let clock: Clock = text.parse().unwrap();
            assert_eq!((clock.to_string(), Clock::from_number(clock.number())), (text, Some(clock)));
            assert!((WEEK + 1..1 << 20).contains(&clock.number()));
        }
        assert_eq!("3+2".parse().map(Clock::number), Ok(703_002));
        for text in ["0+1", "181+0", "1+181", "99999999999999999999+1"] {
            assert_eq!(text.parse::<Clock>(), Err(ParseClockError::OutOfRange), "{text}");
        }
        for text in ["3+", "+2", "3++2", "3+2+1", "1.5+0"] {
            assert_eq!(text.parse::<Clock>(), Err(ParseClockError::Unreadable), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_not_a_length_of_time() {
        for text in ["", "5", "30", "m", "-5m", "5 months", "5m 5m", "5m1h", "1h75", "1..5h", "1,440m", "1h,", "5m?"] {
            assert_eq!(text.parse::<Clock>(), Err(ParseClockError::Unreadable), "{text}");
        }
    }

    #[test]
    fn too_short_too_long_and_overflow_are_out_of_range() {
        for text in ["0m", "59s", "7d1s", "14d", "9223372036854775807d 9h", &format!("{}s", "9".repeat(500))] {
            assert_eq!(text.parse::<Clock>(), Err(ParseClockError::OutOfRange), "{text}");
        }
    }

    #[test]
    fn is_written_briefly() {
        for text in ["1m", "90s", "5m", "1h", "90m", "25h", "2d", "7d", "1d1s"] {
            assert_eq!(text.parse::<Clock>().unwrap().to_string(), text);
        }
        assert_eq!(Clock::DAY.to_string(), "1d");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn every_clock_reads_back(seconds in MINUTE..=WEEK) {
            let clock = Clock::from_seconds(seconds).unwrap();
            prop_assert_eq!(clock.to_string().parse(), Ok(clock));
        }

        #[test]
        fn any_text_is_refused_or_reads_back(text in ".{0,20}|([0-9]{1,3}([.,][0-9]{0,3})? ?(s|m|H|d|w|días|é)? ?){1,2}") {
            if let Ok(clock) = text.parse::<Clock>() {
                prop_assert_eq!(clock.to_string().parse(), Ok(clock));
            }
        }
    }
}
