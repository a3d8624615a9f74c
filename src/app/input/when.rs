//! When a tournament is to start and how it repeats, from among its other options.

use jiff::{
    ToSpan,
    civil::{Date, Time, Weekday},
    tz::AmbiguousOffset,
};

use super::{
    calendar::{Calendar, Day},
    length,
    options::{self, Options},
    typed_words,
};
use crate::{
    app::request::{Handled, refuse},
    chat::{Command, OptionName},
    domain::{
        DAY, Timestamp,
        competition::{Booking, FURTHEST_DAYS, Repeat},
        time::{Schedule, Zone},
    },
    view::{PartOfDay, Text, Topic, Vocabulary, Word, say},
};

#[derive(Default)]
struct Said {
    day: Option<Day>,
    weekday: Option<Weekday>,
    /// The time, and the words that gave it.
    time: Option<(Time, String)>,
    /// The delay until the start, in seconds.
    after: Option<i64>,
    repeat: Option<Repeat>,
    part_of_day: Option<PartOfDay>,
    is_next_week: bool,
    /// Whether `next` was said, so that a weekday cannot mean today.
    is_next: bool,
    /// All the words that were about the start.
    words: Vec<String>,
}

pub fn read(
    command: &Command,
    zone: &Zone,
    now: Timestamp,
    vocabulary: Vocabulary,
) -> Handled<(Options, Option<Booking>)> {
    let (mut said, mut rest, calendar) = (Said::default(), command.clone(), Calendar(vocabulary));
    let others = said.take(&command.words, calendar, false);
    rest.words = others.join(" ");
    rest.named.retain(|(name, _)| ![OptionName::When, OptionName::Repeat].contains(name));
    for text in [OptionName::When, OptionName::Repeat].into_iter().filter_map(|name| command.named(name)) {
        // These options hold nothing but a start, so `18h` is a time even without `at`.
        if let Some(word) = said.take(text, calendar, true).into_iter().find(|word| !calendar.is_filler(word)) {
            return refuse(say!("refuse-when", text = Text::quoted(&word)));
        }
    }
    for word in &others {
        if looks_like_a_time(word) {
            return refuse(say!("refuse-when", text = Text::quoted(word)));
        } else if calendar.means(word, &Word::In) {
            return refuse(say!("refuse-when", text = Text::quoted(&rest.words)));
        } else if !said.words.is_empty() && (is_a_zone(word) || is_only_a_place(word, vocabulary)) {
            return refuse(say!("refuse-when-zone", text = Text::quoted(word), zone = zone.name().to_owned()));
        }
    }
    Ok((options::read(&rest, vocabulary)?, said.booking(zone, now, calendar)?))
}

/// Whether a word names a time zone, as `UTC`, `CET` and `Europe/Madrid` do.
fn is_a_zone(word: &str) -> bool {
    let is_abbreviation =
        (3..=4).contains(&word.len()) && word.bytes().all(|c| c.is_ascii_uppercase()) && word.ends_with('T');
    is_abbreviation || (word.len() > 2 && !word.starts_with(|c: char| c.is_ascii_digit()) && Zone::parse(word).is_ok())
}

/// Whether a word names a place and no game option. `suisse` is both a country and a tournament format.
fn is_only_a_place(word: &str, vocabulary: Vocabulary) -> bool {
    vocabulary.meaning(Topic::Place, word).is_some() && vocabulary.meaning(Topic::Game, word).is_none()
}

fn looks_like_a_time(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.contains([':', '/', '-'])
}

impl Said {
    /// Takes the words about the start from `text`, and returns the rest.
    fn take(&mut self, text: &str, calendar: Calendar, mut is_time_next: bool) -> Vec<String> {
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
            let is_time =
                self.time.is_none() && (is_plain(at) || (is_time_next && !has_plain_time && self.after.is_none()));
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

    fn booking(mut self, zone: &Zone, now: Timestamp, calendar: Calendar) -> Handled<Option<Booking>> {
        // In `in 2 days at 18:00`, the delay gives the day.
        let has_only_a_time = self.time.is_some() && self.day.is_none();
        if let Some(seconds) = self.after.take_if(|seconds| has_only_a_time && *seconds % DAY == 0) {
            self.day = Some(Day::Relative((seconds / DAY).try_into().unwrap_or(i8::MAX)));
        }
        let text = Text::quoted(&self.words.join(" "));
        let (date, time) = match (self.after, &self.time) {
            _ if self.words.is_empty() && self.repeat.is_some() => return refuse(say!("refuse-repeat-alone")),
            _ if self.words.is_empty() => return Ok(None),
            (Some(seconds), _) if seconds > FURTHEST_DAYS * DAY => {
                return refuse(say!("refuse-when-far", text = text, days = FURTHEST_DAYS));
            }
            (Some(seconds @ 1..), None) if self.day.is_none() && self.weekday.is_none() => {
                let (starts_at, local) = (now + seconds, zone.clocks_at(now + seconds));
                let schedule = Schedule { time: local.time(), zone: zone.clone() };
                return Ok(Some(Booking {
                    starts_at,
                    first_on: local.date(),
                    schedule,
                    repeat: self.repeat,
                    empties: 0,
                }));
            }
            (Some(_), _) => return refuse(say!("refuse-when", text = text)),
            (None, None) => return refuse(say!("refuse-when-no-time", text = text)),
            (None, Some((time, typed)))
                if let Some(part) = self.part_of_day
                    && !calendar.says_am_or_pm(typed) =>
            {
                let either = say!("refuse-when-either", text = text.clone(), one = "12:00", other = "00:00");
                let time = part.settle(*time).ok_or(either)?;
                (self.date(time, zone, now, &text)?, time)
            }
            (None, Some((time, typed))) => {
                let is_bare_hour = !calendar.is_plainly_a_time(typed) && time.minute() == 0 && !typed.starts_with('0');
                if is_bare_hour && time.hour() < 12 && !typed.contains('.') {
                    let (morning, evening) = (format!("{:02}:00", time.hour()), format!("{}:00", time.hour() + 12));
                    return refuse(say!(
                        "refuse-when-either",
                        text = Text::quoted(typed),
                        one = morning,
                        other = evening
                    ));
                }
                (self.date(*time, zone, now, &text)?, *time)
            }
        };
        let (typed_time, named) = (time.strftime("%H:%M").to_string(), zone.name().to_owned());
        match zone.time_zone().to_ambiguous_timestamp(date.to_datetime(time)).offset() {
            AmbiguousOffset::Gap { .. } => {
                return refuse(say!("refuse-when-skipped", time = typed_time, date = date, zone = named));
            }
            AmbiguousOffset::Fold { .. } => {
                return refuse(say!("refuse-when-twice", time = typed_time, date = date, zone = named));
            }
            AmbiguousOffset::Unambiguous { .. } => {}
        }
        let schedule = Schedule { time, zone: zone.clone() };
        let starts_at = schedule.moment_on(date);
        if starts_at <= now {
            let clocks = zone.clocks_at(now);
            let there = say!("moment", date = clocks.date(), time = clocks.strftime("%H:%M").to_string());
            return refuse(say!("refuse-when-past", text = text, now = there, zone = named));
        }
        if !is_near(date, zone.date_at(now)) {
            return refuse(say!("refuse-when-far", text = text, days = FURTHEST_DAYS));
        }
        let by_weekday = self.repeat == Some(Repeat::MonthlyByDate) && self.weekday.is_some();
        let repeat = if by_weekday { Some(Repeat::MonthlyByWeekday) } else { self.repeat };
        Ok(Some(Booking { starts_at, first_on: date, schedule, repeat, empties: 0 }))
    }

    fn date(&self, time: Time, zone: &Zone, now: Timestamp, text: &Text) -> Handled<Date> {
        let clocks = zone.clocks_at(now);
        let suits = |date: &Date| self.weekday.is_none_or(|weekday| weekday == date.weekday());
        let Some(day) = self.day else {
            let skipped = match self.is_next_week {
                true => 7 - clocks.weekday().to_monday_zero_offset() as usize,
                false => usize::from(self.is_next && self.weekday.is_some()),
            };
            let is_a_guess = self.is_next_week && self.weekday.is_none();
            let mut coming =
                clocks.date().series(1.day()).skip(skipped).take(8).filter(|date| suits(date) && !is_a_guess);
            return Ok(coming
                .find(|date| date.to_datetime(time) > clocks)
                .ok_or_else(|| say!("refuse-when", text = text.clone()))?);
        };
        let mut dates = day.readings(clocks.date());
        let likeliest = dates.iter().copied().min_by_key(|date| clocks.date().duration_until(*date).abs());
        let likeliest = likeliest.ok_or_else(|| say!("refuse-when", text = text.clone()))?;
        dates.retain(|date| suits(date) && *date >= clocks.date() && is_near(*date, clocks.date()));
        match dates[..] {
            [only] => Ok(only),
            [one, other, ..] => refuse(say!(
                "refuse-when-either",
                text = text.clone(),
                one = one.to_string(),
                other = other.to_string()
            )),
            [] if suits(&likeliest) => Ok(likeliest),
            [] => refuse(say!("refuse-when-weekday", text = text.clone(), date = likeliest)),
        }
    }
}

fn is_near(date: Date, today: Date) -> bool {
    today.duration_until(date).as_hours() <= FURTHEST_DAYS * 24
}

/// Strips option names such as `when:`, and splits `2027-02-06T18:00` into two words.
fn apart(text: &str) -> String {
    let word = |word: &str| match word.split_once(['T', 't', ',']).filter(|(date, _)| date.parse::<Date>().is_ok()) {
        Some((date, time)) => format!("{date} {time}"),
        None => word.to_owned(),
    };
    typed_words::without_names(text, &[OptionName::When, OptionName::Repeat])
        .split_whitespace()
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}
