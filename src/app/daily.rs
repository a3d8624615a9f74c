//! The daily puzzle in a room: its schedule, its post, and who is credited with it.

use anyhow::Result;
use jiff::civil::{Date, Time};

use super::{
    context::{Context, Handled, refuse},
    oracle, puzzle,
};
use crate::{
    chat::{Action, Answer, Command, CommandName, DeepLink, OptionName},
    domain::{
        HOUR, Timestamp,
        attempt::Attempt,
        ids::LinkKey,
        schedule::Schedule,
        standings::{Contest, Period},
        time_of_day,
        zone::Zone,
    },
    store::{Place, Subject},
    view::{self, Draft, Language, Text, button, phrases, say},
};

/// A puzzle begun on its date may be finished this long after midnight.
const GRACE: i64 = HOUR;

/// `/puzzle`.
pub async fn show_today(cx: &mut Context<'_>) -> Handled {
    let today = cx.place.zone().date_at(cx.now());
    if cx.place.room.is_personal() {
        return solve_here(cx, today).await;
    }
    let daily = cx.db.ensure_daily(cx.place.id, today).await?;
    cx.show_at_foot(Subject::Daily(daily)).await
}

pub async fn solve_here(cx: &mut Context<'_>, date: Date) -> Handled {
    solve(cx, date, Some(cx.place.clone())).await
}

pub async fn follow_link(cx: &mut Context<'_>, date: Date, key: LinkKey) -> Handled {
    let origin = cx.db.place_by_key(key).await?.filter(|origin| origin.room.platform == cx.place.room.platform);
    solve(cx, date, origin).await
}

/// Opens the actor's board for a date's puzzle, on behalf of the room that showed it to them.
async fn solve(cx: &mut Context<'_>, date: Date, origin: Option<Place>) -> Handled {
    let (me, now) = (cx.actor()?.person.id, cx.now());
    let begun = cx.db.attempt_on(me, Some(date)).await?;
    let is_current = |origin: &Place| origin.zone().date_at(now) == date;
    let Some(origin) = origin.filter(|origin| is_current(origin) || begun.as_ref().is_some_and(|own| own.is_open(now)))
    else {
        return refuse(Draft::from(say!("refuse-puzzle-over")).row([phrases::puzzle_button()]));
    };
    cx.require_privacy(DeepLink::Puzzle(date, origin.key))?;
    let mut attempt = match begun {
        Some(begun) => begun,
        None => {
            let new = Attempt { date: Some(date), ..Attempt::new(me, oracle::daily_puzzle(date)?) };
            Attempt { id: cx.db.add_attempt(&new).await?, ..new }
        }
    };
    if is_current(&origin) {
        attempt.expires_at = attempt.expires_at.max(Some(origin.zone().end_of(date) + GRACE));
        let daily = cx.db.ensure_daily(origin.id, date).await?;
        cx.db.join_daily(daily, me).await?;
    }
    credit(cx, &attempt).await?;
    puzzle::open(cx, attempt).await
}

/// Lists a solver in each room that they opened the puzzle from, and scores it once in each space.
pub async fn credit(cx: &mut Context<'_>, attempt: &Attempt) -> Result<()> {
    let Some(date) = attempt.date.filter(|_| attempt.solved_at.is_some()) else { return Ok(()) };
    let (listed, unlisted): (Vec<_>, Vec<_>) =
        cx.db.dailies_joined(attempt.person, Some(date)).await?.into_iter().partition(|(_, is_listed)| *is_listed);
    let mut scored: Vec<_> = listed.iter().map(|(daily, _)| daily.space).collect();
    for (daily, _) in unlisted {
        cx.db.list_solver(daily.id, attempt.person).await?;
        cx.refresh(Subject::Daily(daily.id)).await?;
        if !scored.contains(&daily.space) {
            scored.push(daily.space);
            for period in [Period::Week, Period::Ever] {
                let table = (daily.space, Contest::Puzzles, period.number_on(date));
                cx.db.add_score(table, attempt.person, 1, attempt.tries + i64::from(attempt.hinted)).await?;
            }
        }
    }
    Ok(())
}

/// The timer of a scheduled post. After downtime it posts today's alone, and never a date twice.
pub async fn post_if_due(cx: &mut Context<'_>) -> Result<()> {
    let Some(schedule) = cx.place.schedule.clone() else { return Ok(()) };
    if let Some(date) = schedule.due_date(cx.now()).filter(|&date| Some(date) > cx.place.daily_posted_on) {
        cx.db.mark_daily_posted(cx.place.id, date).await?;
        let daily = cx.db.ensure_daily(cx.place.id, date).await?;
        cx.announce(Subject::Daily(daily)).await?;
    }
    cx.db.save_schedule(cx.place.id, Some((&schedule, schedule.next_after(cx.now())))).await
}

/// `/daily`.
pub async fn configure(cx: &mut Context<'_>, command: &Command) -> Handled {
    let text = command.text();
    let words: Vec<&str> = text
        .split_whitespace()
        .filter(|word| word.contains(|c: char| c.is_alphanumeric() || c == '+' || c == '-'))
        .collect();
    if words.is_empty() {
        return Ok(Answer::Private(cx.aside(status(cx, cx.place.schedule.as_ref()))));
    }
    cx.require_admin()?;
    if words.iter().any(|word| Language::any_lists("words-off", word.trim_end_matches(['.', '!']))) {
        cx.db.save_schedule(cx.place.id, None).await?;
        return Ok(Answer::Public(cx.aloud(say!("daily-off"))));
    }
    let named = |option| command.named.iter().find(|(name, _)| *name == option).map(|(_, value)| value.as_str());
    let (time, zone) = match (named(OptionName::Time), named(OptionName::Zone)) {
        (Some(time), Some(zone)) => {
            (Some(time_of_day::parse(time).ok_or_else(|| unreadable_time(time))?), zone.to_owned())
        }
        _ => split_time_and_zone(&words)?,
    };
    let time = time.or(cx.place.schedule.as_ref().map(|schedule| schedule.time));
    let zone = if zone.is_empty() { cx.place.zone() } else { read_zone(&zone, time)? };
    let time = time.ok_or_else(|| say!("refuse-time-missing", zone = zone.name().to_owned()))?;
    let schedule = Schedule { time, zone };
    cx.db.save_schedule(cx.place.id, Some((&schedule, next_post(cx, &schedule)))).await?;
    Ok(Answer::Public(cx.aloud(status(cx, Some(&schedule)))))
}

fn status(cx: &Context<'_>, schedule: Option<&Schedule>) -> Draft {
    schedule
        .map_or_else(view::puzzle::no_schedule, |schedule| view::puzzle::schedule(schedule, next_post(cx, schedule)))
}

/// A date that has had its post is skipped, even if the time is moved to later that day.
fn next_post(cx: &Context<'_>, schedule: &Schedule) -> Timestamp {
    let posted_until = cx.place.daily_posted_on.map(|date| schedule.zone.end_of(date) - 1);
    schedule.next_after(posted_until.unwrap_or(0).max(cx.now()))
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
