//! Picking out the words about a start from among a tournament's other options.

use jiff::civil::{Date, Time, Weekday};

use crate::{
    app::input::{
        calendar::{Calendar, Day},
        length, typed_words,
    },
    chat::OptionName,
    domain::competition::Repeat,
    view::{PartOfDay, Word},
};

#[derive(Default)]
pub struct Said {
    pub day: Option<Day>,
    pub weekday: Option<Weekday>,
    /// The time, and the words that gave it.
    pub time: Option<(Time, String)>,
    /// The delay until the start, in seconds.
    pub after: Option<i64>,
    pub repeat: Option<Repeat>,
    pub part_of_day: Option<PartOfDay>,
    pub is_next_week: bool,
    /// Whether `next` was said, so that a weekday cannot mean today.
    pub is_next: bool,
    /// All the words that were about the start.
    pub words: Vec<String>,
}

impl Said {
    /// Takes the words about the start from `text`, and returns the rest.
    pub fn take(&mut self, text: &str, calendar: Calendar, mut is_time_next: bool) -> Vec<String> {
        let text = apart(text);
        let words = typed_words::read(&text, calendar.0);
        let has = |meaning| words.iter().any(|word| calendar.means(word, &meaning));
        self.part_of_day = self.part_of_day.or(words.iter().find_map(|word| calendar.part_of_day(word)));
        self.is_next_week |= has(Word::NextWeek);
        self.is_next |= has(Word::Next);
        // `18h` can also be a game's clock, so it is a time only after a day or `at`, and with no plainer time.
        let is_plain = |at: usize| {
            calendar.time(&words[at..]).is_some_and(|(_, text, count)| {
                calendar.is_no_clock(&text)
                    || words.get(at + count).is_some_and(|next| calendar.part_of_day(next).is_some())
            })
        };
        let has_plain_time = (0..words.len()).any(is_plain);
        let (mut others, mut at) = (Vec::new(), 0);
        while let Some(&word) = words.get(at) {
            let rest = &words[at..];
            let is_dotted = word.contains('.') && length::at_start(rest, calendar.0).is_none();
            let may_be_time = (is_time_next || is_dotted) && !has_plain_time && self.after.is_none();
            let is_time = self.time.is_none() && (is_plain(at) || may_be_time);
            let mut taken = 1;
            is_time_next = true;
            if let Some((day, count)) = calendar.day(rest).filter(|_| self.day.is_none()) {
                (self.day, taken) = (Some(day), count);
            } else if let Some(weekday) = calendar.weekday(word).filter(|_| self.weekday.is_none()) {
                self.weekday = Some(weekday);
                self.repeat = self.repeat.or(calendar.means(word, &Word::Every).then_some(Repeat::Weekly));
            } else if let Some((seconds, count)) = calendar.delay(rest).filter(|_| self.after.is_none()) {
                (self.after, taken) = (Some(seconds), count);
            } else if let Some((time, text, count)) = calendar.time(rest).filter(|_| is_time) {
                (self.time, taken) = (Some((time, text)), count);
            } else if let Some((_, count)) = length::at_start(rest, calendar.0) {
                // Keep a clock's words together, since alone some of them would be dropped as fillers.
                others.push(rest[..count].join(" "));
                (is_time_next, at) = (false, at + count);
                continue;
            } else if let Some((repeat, count)) =
                calendar.repeat(rest).filter(|(repeat, _)| self.repeat.is_none_or(|earlier| earlier == *repeat))
            {
                (self.repeat, at) = (Some(repeat), at + count);
                continue;
            } else {
                others.push(word.to_owned());
                (is_time_next, at) = (calendar.is_filler(word), at + 1);
                continue;
            }
            self.words.extend(rest[..taken].iter().map(|&word| word.to_owned()));
            at += taken;
        }
        others.retain(|word| self.words.is_empty() || !calendar.is_filler(word));
        others
    }
}

/// Strips option names such as `when:`, and splits `2027-02-06T18:00` into two words.
fn apart(text: &str) -> String {
    let word = |word: &str| match word.split_once(['T', 't', ',']).filter(|(date, _)| date.parse::<Date>().is_ok()) {
        Some((date, time)) => format!("{date} {time}"),
        None => dotted_date(word).unwrap_or_else(|| word.to_owned()),
    };
    typed_words::without_names(text, &[OptionName::When, OptionName::Repeat])
        .split_whitespace()
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Writes `13.01.` as `13/01`. Its last dot marks it as a date, and would otherwise be dropped as punctuation.
fn dotted_date(word: &str) -> Option<String> {
    let (day, month) = word.trim_end_matches(',').strip_suffix('.')?.split_once('.')?;
    (day.parse::<u8>().is_ok() && (1..=12).contains(&month.parse::<u8>().ok()?)).then(|| format!("{day}/{month}"))
}
