//! `/daily`: when a room gets its puzzle.

use jiff::civil::Time;

use crate::{
    app::{
        request::{Handled, Request, Spot, access, refuse},
        tx::Tx,
    },
    chat::{Action, Command, CommandName, OptionName},
    domain::{Timestamp, preferences::Confinement, schedule::Schedule, time_of_day, zone::Zone},
    view::{self, Draft, Language, Text, button, say},
};

pub async fn configure(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let text = command.text();
    let words: Vec<&str> = text
        .split_whitespace()
        .filter(|word| word.contains(|c: char| c.is_alphanumeric() || c == '+' || c == '-'))
        .collect();
    if words.is_empty() {
        return Ok(request.page(status(tx.now, request), Spot::AtFoot));
    }
    request.require_admin()?;
    if words.iter().any(|word| Language::any_lists("words-off", word.trim_end_matches(['.', '!']))) {
        tx.db.save_schedule(request.place.id, None).await?;
        return Ok(request.public_page(say!("daily-off"), Spot::AtFoot));
    }
    if request.place.confinement == Confinement::Elsewhere {
        return refuse(access::pointer(tx, &request.place).await?);
    }
    let named = |option| command.named.iter().find(|(name, _)| *name == option).map(|(_, value)| value.as_str());
    let (time, zone) = match (named(OptionName::Time), named(OptionName::Zone)) {
        (Some(time), Some(zone)) => {
            (Some(time_of_day::parse(time).ok_or_else(|| unreadable_time(time))?), zone.to_owned())
        }
        _ => split_time_and_zone(&words)?,
    };
    let time = time.or(request.place.schedule.as_ref().map(|schedule| schedule.time));
    let zone = if zone.is_empty() { request.place.zone() } else { read_zone(&zone, time)? };
    let time = time.ok_or_else(|| say!("refuse-time-missing", zone = zone.name().to_owned()))?;
    let schedule = Schedule { time, zone };
    tx.db.save_schedule(request.place.id, Some((&schedule, next_post(tx.now, request, &schedule)))).await?;
    // The answer gives its time in the new zone.
    let mut changed = request.clone();
    changed.place.schedule = Some(schedule);
    Ok(changed.public_page(status(tx.now, &changed), Spot::AtFoot))
}

fn status(now: Timestamp, request: &Request) -> Draft {
    request.place.schedule.as_ref().map_or_else(view::puzzle::no_schedule, |schedule| {
        view::puzzle::schedule(schedule, next_post(now, request, schedule))
    })
}

/// A date that has had its post is skipped, even if the time is moved to later that day.
fn next_post(now: Timestamp, request: &Request, schedule: &Schedule) -> Timestamp {
    let posted_until = request.place.last_daily(now).map(|date| schedule.zone.end_of(date) - 1);
    schedule.next_after(posted_until.unwrap_or(0).max(now))
}

fn unreadable_time(text: &str) -> Text {
    say!("refuse-time", text = Text::quoted(text))
}

/// The time may come before or after the zone, and either may be several words, or missing.
fn split_time_and_zone(words: &[&str]) -> Handled<(Option<Time>, String)> {
    let time_first = (1..=words.len().min(3)).rev().map(|count| words.split_at(count));
    let time_last = (1..words.len()).map(|count| (&words[count..], &words[..count]));
    for (time, zone) in time_first.chain(time_last) {
        if let Some(time) = time_of_day::parse(time.join(" ").trim_end_matches(',')) {
            return Ok((Some(time), zone.join(" ")));
        }
    }
    match words.iter().find(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        Some(word) => refuse(unreadable_time(word)),
        None => Ok((None, words.join(" "))),
    }
}

fn read_zone(text: &str, time: Option<Time>) -> Handled<Zone> {
    let suggestions = match Zone::parse(text) {
        Ok(zone) => return Ok(zone),
        Err(unknown) => unknown.suggestions,
    };
    if suggestions.is_empty() {
        return refuse(say!("refuse-zone", text = Text::quoted(text)));
    }
    let choice = |name: &String| {
        let words = format!("{} {name}", time?.strftime("%H:%M"));
        Some(button(name.clone(), Action::Run(CommandName::Daily, words)))
    };
    let question = say!("refuse-zone-suggestions", text = Text::quoted(text), zones = suggestions.join(", "));
    refuse(Draft::from(question).rows_of(1, suggestions.iter().filter_map(choice)))
}
