//! Puzzles by their date or number, and their solutions.

use jiff::{ToSpan, civil::Date};

use super::{daily, others, showing};
use crate::{
    app::{
        input::{calendar::Calendar, pasted, typed_words},
        request::{AnswerAt, Handled, Request, refuse, unknown_button},
        tables,
        tx::Tx,
    },
    chat::{Action, Command, CommandName, DeepLink},
    domain::{
        HOUR, Timestamp,
        ids::LinkKey,
        puzzles::{Attempt, GRACE, Source},
        time::Zone,
    },
    rules::{Position, RuleSet, Start},
    solver::Puzzle,
    store::StoredRoom,
    view::{
        Draft, Text, Vocabulary, button, phrases,
        puzzles::{self, Feedback},
        say, share,
    },
};

/// The offsets of the zones furthest ahead of UTC and furthest behind it.
const EARLIEST_ZONE: i64 = 14 * HOUR;
const LATEST_ZONE: i64 = -12 * HOUR;

/// `/puzzle`. A position in place of the day is a puzzle that someone has shared.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let today = request.here.zone().date_at(tx.now);
    match request.read(command, move |command, vocabulary| read(command, today, vocabulary))? {
        Asked::Shared(rules, position) => others::at(tx, request, Source::Shared, rules, position).await,
        Asked::Day(date) if date == today => daily::show_today(tx, request).await,
        Asked::Day(date) => open(tx, request, date).await,
    }
}

#[derive(Clone, Copy)]
enum Asked {
    Shared(RuleSet, Position),
    Day(Date),
}

fn read(command: &Command, today: Date, vocabulary: Vocabulary) -> Handled<Asked> {
    let text = &typed_words::without_names(&command.text(), command.name.spec().options);
    if pasted::has_a_board(text)
        && let pasted::Reading { start: Some(Start::At(position)), rules, .. } =
            pasted::read(text, RuleSet::Classic, None, vocabulary)?
    {
        return Ok(Asked::Shared(rules, position));
    }
    let words = typed_words::read(text, vocabulary);
    let date = if words.is_empty() { Some(today) } else { read_day(&words, today, Calendar(vocabulary))? };
    Ok(Asked::Day(date.ok_or_else(|| say!("refuse-day", text = Text::quoted(text)))?))
}

fn read_day(words: &[&str], today: Date, calendar: Calendar) -> Handled<Option<Date>> {
    let is_needless = |word: &str| calendar.is_filler(word) && calendar.day(&[word]).is_none();
    let words = &words.iter().copied().filter(|word| !is_needless(word)).collect::<Vec<_>>()[..];
    if let [word] = words
        && let Ok(number) = word.parse()
    {
        return Ok(Puzzle::date_of(number));
    }
    let weekday = words.first().and_then(|word| calendar.weekday(word));
    let dated = [words, &words[usize::from(weekday.is_some())..]];
    let Some(day) =
        dated.into_iter().find_map(|words| Some(calendar.day(words).filter(|&(_, taken)| taken == words.len())?.0))
    else {
        let mut last_week = today.series(-1.day()).take(7).filter(|_| words.len() == 1);
        return Ok(last_week.find(|date| Some(date.weekday()) == weekday));
    };
    let mut readings = day.readings(today);
    let exists = |date: &Date| Puzzle::number(*date) >= 1 && *date <= today;
    readings.sort_by_key(|date| !exists(date));
    match readings[..] {
        [one, other] if exists(&other) => {
            let text = Text::quoted(&words.join(" "));
            let question = say!("refuse-when-either", text = text, one = one.to_string(), other = other.to_string());
            let choice = |date: Date| button(date, Action::Run(CommandName::Puzzle, date.to_string()));
            refuse(Draft::from(question).row([one, other].map(choice)))
        }
        _ => Ok(readings.first().copied()),
    }
}

/// Opens a linked date's puzzle, which can count as current while it is today anywhere: the sender's zone may differ.
pub async fn follow_link(tx: &mut Tx<'_>, request: &Request, date: Date) -> Handled {
    let (me, zone) = (request.actor()?.person.id, request.here.zone());
    let is_today_somewhere =
        (Zone::utc().date_at(tx.now + LATEST_ZONE)..=Zone::utc().date_at(tx.now + EARLIEST_ZONE)).contains(&date);
    let is_over_for_them = has_own_zone(&request.here) && last_end(tx, request, date, &zone).await? <= tx.now;
    if date == zone.date_at(tx.now) || !is_today_somewhere || is_over_for_them || !request.room().is_private() {
        return open(tx, request, date).await;
    }
    let mut attempt = match tx.db.attempt_on(me, Some(date)).await? {
        Some(begun) => begun,
        None => tx.db.add_attempt(Attempt::new(me, Source::Daily(date), tables::daily_puzzle(date)?)).await?,
    };
    attempt.expires_at = attempt.expires_at.max(Some(zone.end_of(date).max(tx.now) + GRACE));
    showing::open(tx, request, attempt).await
}

pub async fn open(tx: &mut Tx<'_>, request: &Request, date: Date) -> Handled {
    let (me, today) = (request.actor()?.person.id, request.here.zone().date_at(tx.now));
    let own = tx.db.attempt_on(me, Some(date)).await?;
    if date == today || own.is_some_and(|own| own.is_open(tx.now)) {
        return daily::solve_here(tx, request, date).await;
    }
    if date > today || Puzzle::number(date) < 1 {
        let reason = say!("refuse-no-such-puzzle", date = date.to_string(), last = i64::from(Puzzle::number(today)));
        return refuse(Draft::from(reason).row([phrases::puzzle_button()]));
    }
    require_past(tx, request, date, &request.here.zone()).await?;

    let attempt = others::resume_or_begin(tx, request, Source::Archive(date), tables::daily_puzzle(date)?).await?;
    showing::show(tx, request, attempt, Feedback::None, AnswerAt::Pressed).await
}

/// Shows a past puzzle's solution, as a daily post's Yesterday button does. `ply` is `None` when it is first opened.
pub async fn solution(tx: &mut Tx<'_>, request: &Request, date: Date, key: LinkKey, ply: Option<u8>) -> Handled {
    let origin = tx.db.room_by_key(request.room().platform, key).await?;
    let zone = origin.as_ref().unwrap_or(&request.here).zone();
    if date >= zone.date_at(tx.now) || Puzzle::number(date) < 0 {
        return refuse(unknown_button());
    }
    require_past(tx, request, date, &zone).await?;
    let request = &request.in_private(DeepLink::Solution(date, key))?;
    let page = puzzles::past_solution(date, &tables::daily_puzzle(date)?, key, ply.unwrap_or(0).into());
    Ok(request.page(page, if ply.is_some() { AnswerAt::Pressed } else { AnswerAt::Foot }))
}

/// The page for passing on `link`. That of a day's puzzle has the actor's result, if they have solved it.
pub async fn share(tx: &mut Tx<'_>, request: &Request, link: DeepLink) -> Handled {
    let mut result = None;
    if let DeepLink::Day(date) = link {
        let me = request.actor()?.person.id;
        let from_archive = tx.db.other_attempt(me).await?.filter(|own| own.source == Source::Archive(date));
        let mut attempts = from_archive.into_iter().chain(tx.db.attempt_on(me, Some(date)).await?);
        result = attempts.find(|own| own.solved_at.is_some()).map(|own| puzzles::result_to_share(&own, date));
    }
    Ok(request.page(share::page(link, result, request.room()).ok_or_else(unknown_button)?, AnswerAt::Foot))
}

/// Refuses while the actor could still solve that date's puzzle for a streak, here or in another of their rooms.
async fn require_past(tx: &mut Tx<'_>, request: &Request, date: Date, zone: &Zone) -> Handled<()> {
    let me = request.actor()?.person.id;
    let own = tx.db.attempt_on(me, Some(date)).await?;
    if own.as_ref().is_some_and(|own| own.solved_at.is_some()) {
        return Ok(());
    }
    if own.is_some_and(|own| own.is_open(tx.now)) {
        let finish = button(say!("button-solve"), Action::Solve(date));
        return refuse(Draft::from(say!("refuse-still-open")).row([finish]));
    }
    match last_end(tx, request, date, zone).await? {
        end if end > tx.now => refuse(
            Draft::from(say!("refuse-still-today", moment = Text::Appointment(end))).row([phrases::puzzle_button()]),
        ),
        _ => Ok(()),
    }
}

/// When the date ends in the last of the actor's zones.
async fn last_end(tx: &mut Tx<'_>, request: &Request, date: Date, zone: &Zone) -> Handled<Timestamp> {
    let me = request.actor()?.person.id;
    let mut rooms: Vec<_> = tx.db.dailies_joined(me, None).await?.into_iter().map(|(daily, _)| daily.room).collect();
    rooms.sort();
    rooms.dedup();
    let mut chats = Vec::from_iter(tx.db.open_private_chat(me).await?.filter(has_own_zone));
    for room in rooms {
        chats.extend(tx.db.room(room).await?);
    }
    Ok(chats.iter().map(|chat| chat.zone().end_of(date)).fold(zone.end_of(date), Timestamp::max))
}

fn has_own_zone(chat: &StoredRoom) -> bool {
    chat.schedule.is_some() || chat.preferences.zone.is_some()
}
