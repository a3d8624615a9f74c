//! The time and the zone of `/daily`, in either order.

use jiff::civil::Time;

use super::{
    calendar::{Calendar, MOST_WORDS_IN_A_TIME},
    time_of_day, typed_words, zone,
};
use crate::{
    app::request::{Handled, refuse},
    chat::{Action, Command, CommandName, OptionName},
    domain::time::Zone,
    view::{PartOfDay, Text, Topic, Vocabulary, Word, say},
};

#[derive(Clone)]
pub enum DailyTime {
    Off,
    /// What is left out stays as it is.
    At(Option<Time>, Option<Zone>),
}

/// `current` is the time already set, which a button for a doubtful zone repeats if no other is given.
pub fn read(command: &Command, current: Option<Time>, vocabulary: Vocabulary) -> Handled<DailyTime> {
    let (text, calendar) = (command.text(), Calendar(vocabulary));
    if says_off(&text, vocabulary) {
        return Ok(DailyTime::Off);
    }
    let mut words = vocabulary.regroup(&text, text.split_whitespace());
    words.retain(|word| word.contains(is_meaningful));
    let part_of_day = take_small_words(&mut words, calendar);
    let (time, rest) = split_time_and_zone(&words, vocabulary);
    let (zone, unreadable) = (rest.join(" "), |text: &str| say!("refuse-time", text = Text::quoted(text)));
    let is_a_zone = Zone::parse(&zone).is_ok() || !zone::named(&zone, vocabulary).is_empty();
    // What is left over is blamed on the zone only if none of it can be part of a time.
    let is_like_no_zone = !rest.is_empty() && Zone::parse(&zone).is_err_and(|unknown| unknown.suggestions.is_empty());
    let is_around_a_bare_hour = is_like_no_zone && time.is_some() && !text.contains([':', '.']);
    let is_time_left_over =
        !is_a_zone && (is_around_a_bare_hour || rest.iter().any(|word| calendar.is_about_time(word)));
    let is_time_missing =
        time.is_none() && (part_of_day.is_some() || (!is_a_zone && command.named(OptionName::Time).is_some()));
    if is_time_left_over || is_time_missing {
        let without_the_zone = command.named(OptionName::Time).filter(|_| command.named(OptionName::Zone).is_some());
        let figures =
            rest.iter().copied().find(|word| time.is_none() && word.starts_with(|c: char| c.is_ascii_digit()));
        return refuse(unreadable(figures.or(without_the_zone).unwrap_or(&text)));
    }
    let time = match time.zip(part_of_day) {
        Some((time, part)) => Some(part.settle(time).ok_or_else(|| unreadable(&text))?),
        None => time,
    };
    let choosing =
        |name: &str| Some(Action::Run(CommandName::Daily, format!("{} {name}", time.or(current)?.strftime("%H:%M"))));
    Ok(DailyTime::At(time, (!zone.is_empty()).then(|| zone::read(&zone, vocabulary, choosing)).transpose()?))
}

/// Whether a character is more than decoration. The signs are those of an offset such as `+2`.
pub fn is_meaningful(c: char) -> bool {
    c.is_alphanumeric() || c == '+' || c == '-'
}

/// Whether the text says `off`. Among other words only the universal word counts: a local one may mean `morning`.
fn says_off(text: &str, vocabulary: Vocabulary) -> bool {
    let words = typed_words::read(text, vocabulary);
    let mut offs = words.iter().filter(|word| vocabulary.means(Topic::Setting, word, &Word::Switch(false)));
    offs.any(|word| words.len() == 1 || Vocabulary::is_for_everyone(word))
}

/// Removes the `at` and `at night` from `at 9 at night`. Other filler words stay, as they may be in a zone's name.
fn take_small_words(words: &mut Vec<&str>, calendar: Calendar) -> Option<PartOfDay> {
    let part_of_day = words.iter().find_map(|word| calendar.part_of_day(word));
    while let Some(at) = words.iter().position(|word| calendar.part_of_day(word).is_some()) {
        let leading = words[..at].iter().rev().take_while(|word| calendar.is_filler(word)).count();
        words.drain(at - leading..=at);
    }
    let leading = words.iter().take_while(|word| calendar.is_filler(word)).count();
    if words.get(leading).is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        words.drain(..leading);
    }
    part_of_day
}

/// The time may come before or after the zone, and either may be several words, or missing.
fn split_time_and_zone<'a>(words: &'a [&'a str], vocabulary: Vocabulary) -> (Option<Time>, &'a [&'a str]) {
    let counts = || (1..=words.len().min(MOST_WORDS_IN_A_TIME)).rev();
    let time_last = counts().map(|count| words.split_at(words.len() - count)).map(|(zone, time)| (time, zone));
    let read = |(time, zone): (&[&str], _)| {
        Some((time_of_day::parse(time.join(" ").trim_end_matches(','), vocabulary)?, zone))
    };
    match counts().map(|count| words.split_at(count)).chain(time_last).find_map(read) {
        Some((time, zone)) => (Some(time), zone),
        None => (None, words),
    }
}
