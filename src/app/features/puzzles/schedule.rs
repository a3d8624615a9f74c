//! `/daily`: when a room gets its puzzle.

use jiff::civil::Time;

use crate::{
    app::{
        input::{self, calendar::Calendar, time_of_day},
        lifecycle::{bookings, daily_post},
        request::{AnswerAt, Handled, Request, access, refuse},
        tx::Tx,
    },
    chat::{Action, Command, CommandName, OptionName},
    domain::{
        Timestamp,
        rooms::{Confinement, Preferences},
        time::Schedule,
    },
    view::{self, Draft, PartOfDay, Text, Topic, Vocabulary, Word, say},
};

pub async fn configure(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let (text, vocabulary) = (command.text(), request.vocabulary());
    let mut words: Vec<&str> = vocabulary
        .regroup(&text, text.split_whitespace())
        .into_iter()
        .filter(|word| word.contains(|c: char| c.is_alphanumeric() || c == '+' || c == '-'))
        .collect();
    if words.is_empty() {
        return Ok(request.page(status(tx.now, request), AnswerAt::Foot));
    }
    request.require_admin()?;
    if says_off(&text, vocabulary) {
        tx.db.save_schedule(request.here.id, None).await?;
        return Ok(request.public_page(say!("daily-off"), AnswerAt::Foot));
    }
    if request.here.confinement == Confinement::Elsewhere {
        return refuse(access::pointer(tx, &request.here).await?);
    }
    let part_of_day = take_small_words(&mut words, Calendar(vocabulary));
    let (time, zone) = match (command.named(OptionName::Time), command.named(OptionName::Zone)) {
        (Some(time), Some(zone)) if part_of_day.is_none() => {
            (Some(time_of_day::parse(time, vocabulary).ok_or_else(|| unreadable_time(time))?), zone.to_owned())
        }
        _ => split_time_and_zone(&words, vocabulary)?,
    };
    let time = match (time, part_of_day) {
        (Some(time), Some(part)) => Some(part.settle(time).ok_or_else(|| unreadable_time(&text))?),
        (None, Some(_)) => return refuse(unreadable_time(&text)),
        _ => time,
    };
    let time = time.or(request.here.schedule.as_ref().map(|schedule| schedule.time));
    let choosing = |name: &str| Some(Action::Run(CommandName::Daily, format!("{} {name}", time?.strftime("%H:%M"))));
    let is_zone_named = !zone.is_empty();
    let zone = if is_zone_named { input::zone::read(&zone, vocabulary, choosing)? } else { request.here.zone() };
    let time = time.ok_or_else(|| say!("refuse-time-missing", zone = zone.name().to_owned()))?;
    if is_zone_named {
        let chosen = Preferences { zone: Some(zone.clone()), ..request.here.preferences.clone() };
        tx.db.save_preferences(request.here.space, &chosen).await?;
        bookings::move_to_zone(tx, request.here.space, &zone).await?;
    }
    let schedule = Schedule { time, zone };
    tx.db.save_schedule(request.here.id, Some((&schedule, daily_post::next(&request.here, &schedule, tx.now)))).await?;
    // Answer from the new schedule, so that the time is shown in the new zone.
    let mut changed = request.clone();
    changed.here.schedule = Some(schedule);
    Ok(changed.public_page(status(tx.now, &changed), AnswerAt::Foot))
}

fn status(now: Timestamp, request: &Request) -> Draft {
    request.here.schedule.as_ref().map_or_else(
        || view::puzzles::no_schedule(&request.here.zone()),
        |schedule| view::puzzles::schedule(schedule, daily_post::next(&request.here, schedule, now)),
    )
}

/// Whether the text says `off`. Among other words only the universal word counts: a local one may mean `morning`.
fn says_off(text: &str, vocabulary: Vocabulary) -> bool {
    let words = input::typed_words::read(text, vocabulary);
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

fn unreadable_time(text: &str) -> Text {
    say!("refuse-time", text = Text::quoted(text))
}

/// The time may come before or after the zone, and either may be several words, or missing.
fn split_time_and_zone(words: &[&str], vocabulary: Vocabulary) -> Handled<(Option<Time>, String)> {
    let time_first = (1..=words.len().min(3)).rev().map(|count| words.split_at(count));
    let time_last = (1..words.len()).map(|count| (&words[count..], &words[..count]));
    for (time, zone) in time_first.chain(time_last) {
        if let Some(time) = time_of_day::parse(time.join(" ").trim_end_matches(','), vocabulary) {
            return Ok((Some(time), zone.join(" ")));
        }
    }
    match words.iter().find(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        Some(word) => refuse(unreadable_time(word)),
        None => Ok((None, words.join(" "))),
    }
}
