//! The moment that a day and a time mean, or the reason why they mean none or two.

use jiff::{
    ToSpan,
    civil::{Date, DateTime, Time},
    tz::AmbiguousOffset,
};

use super::said::Said;
use crate::{
    app::{
        input::{
            calendar::{Calendar, Day},
            options::Options,
        },
        request::{Handled, refuse},
    },
    chat::{Action, CommandName},
    domain::{
        DAY, Timestamp,
        competition::{Booking, FURTHEST_DAYS, Repeat},
        time::{Schedule, Zone},
    },
    view::{Draft, PartOfDay, Text, button, say},
};

/// Before this hour, a time with no leading zero more likely means the afternoon.
const EARLIEST_LIKELY_HOUR: i8 = 6;

impl Said {
    pub fn booking(
        mut self,
        asked: Options,
        zone: &Zone,
        now: Timestamp,
        calendar: Calendar,
    ) -> Handled<Option<Booking>> {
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
            (None, Some((time, typed))) => {
                let readings = self.readings(*time, typed, zone.clocks_at(now), calendar)?;
                match readings[..] {
                    [only] => (only.date(), only.time()),
                    _ => return refuse(self.ask_which(&readings, asked, zone.clocks_at(now))),
                }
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
        let repeat = if self.is_monthly_by_weekday() { Some(Repeat::MonthlyByWeekday) } else { self.repeat };
        Ok(Some(Booking { starts_at, first_on: date, schedule, repeat, empties: 0 }))
    }

    /// The moments that the day and the time can mean. There is at least one.
    fn readings(&self, time: Time, typed: &str, clocks: DateTime, calendar: Calendar) -> Handled<Vec<DateTime>> {
        let moments = |time| {
            Handled::Ok(Vec::from_iter(self.dates(time, clocks)?.into_iter().map(|date| date.to_datetime(time))))
        };
        match self.part_of_day {
            _ if calendar.says_am_or_pm(typed) => return moments(time),
            Some(part) if let Some(settled) = part.settle(time) => return moments(settled),
            // Twelve at night may be the midnight that ends the day.
            Some(part) => {
                let noon = moments(time)?[0];
                return Ok(vec![noon, noon.saturating_add(if part == PartOfDay::Morning { -12 } else { 12 }.hours())]);
            }
            None => {}
        }
        let has_no_day = self.day.is_none() && self.weekday.is_none();
        if has_no_day && typed.contains('.') && !calendar.is_no_clock(typed) && is_also_a_date(time, clocks.date()) {
            return refuse(say!(
                "refuse-when-date-or-time",
                text = Text::quoted(typed),
                time = time.strftime("%H:%M").to_string()
            ));
        }
        let mornings = moments(time)?;
        if typed.starts_with('0') || time.hour() >= 12 {
            return Ok(mornings);
        }
        let (morning, evening) = (mornings[0], moments(time.wrapping_add(12.hours()))?[0]);
        let is_bare_hour = time.minute() == 0 && !typed.contains([':', '.']);
        let is_evening_next = evening > clocks && (evening < morning || morning <= clocks);
        Ok(if is_bare_hour || is_evening_next || time.hour() < EARLIEST_LIKELY_HOUR {
            vec![morning, evening]
        } else {
            mornings
        })
    }

    /// The refusal of a start with two readings, with a button for each that is still to come.
    fn ask_which(&self, readings: &[DateTime], asked: Options, clocks: DateTime) -> Draft {
        let differ_in_time = readings[0].time() != readings[1].time();
        let [one, other] =
            [0, 1].map(|index| readings[index].strftime(if differ_in_time { "%H:%M" } else { "%F" }).to_string());
        let text =
            self.time.as_ref().filter(|_| differ_in_time).map_or(self.words.join(" "), |(_, typed)| typed.clone());
        let choice = |moment: &DateTime| {
            let start =
                moment.strftime(if self.is_monthly_by_weekday() { "%a %F %H:%M" } else { "%F %H:%M" }).to_string();
            let words = [
                asked.system.map(|system| system.name().to_owned()),
                asked.rules.map(|rules| rules.to_string()),
                asked.clock.map(|clock| clock.to_string()),
                Some(start),
                self.repeat.map(|repeat| if repeat == Repeat::Weekly { "weekly" } else { "monthly" }.to_owned()),
            ];
            let again = Action::Run(CommandName::Tournament, words.into_iter().flatten().collect::<Vec<_>>().join(" "));
            let label = say!("moment", date = moment.date(), time = moment.strftime("%H:%M").to_string());
            (*moment > clocks && again.fits()).then(|| button(label, again))
        };
        Draft::from(say!("refuse-when-either", text = Text::quoted(&text), one = one, other = other))
            .row(readings.iter().filter_map(choice))
    }

    fn is_monthly_by_weekday(&self) -> bool {
        self.repeat == Some(Repeat::MonthlyByDate) && self.weekday.is_some()
    }

    /// The dates on which it may start at `time`. There is at least one.
    fn dates(&self, time: Time, clocks: DateTime) -> Handled<Vec<Date>> {
        let text = Text::quoted(&self.words.join(" "));
        let suits = |date: &Date| self.weekday.is_none_or(|weekday| weekday == date.weekday());
        let Some(day) = self.day else {
            let skipped = match self.is_next_week {
                true => 7 - clocks.weekday().to_monday_zero_offset() as usize,
                false => usize::from(self.is_next && self.weekday.is_some()),
            };
            let is_a_guess = self.is_next_week && self.weekday.is_none();
            let mut coming =
                clocks.date().series(1.day()).skip(skipped).take(8).filter(|date| suits(date) && !is_a_guess);
            let next = coming.find(|date| date.to_datetime(time) > clocks);
            return Ok(vec![next.ok_or_else(|| say!("refuse-when", text = text))?]);
        };
        let mut dates = day.readings(clocks.date());
        let likeliest = dates.iter().copied().min_by_key(|date| clocks.date().duration_until(*date).abs());
        let likeliest = likeliest.ok_or_else(|| say!("refuse-when", text = text.clone()))?;
        dates.retain(|date| suits(date) && *date >= clocks.date() && is_near(*date, clocks.date()));
        match dates.is_empty() {
            false => Ok(dates),
            true if suits(&likeliest) => Ok(vec![likeliest]),
            true => refuse(say!("refuse-when-weekday", text = text, date = likeliest)),
        }
    }
}

/// Whether a time written like `13.01` is also a day and a month that are not far ahead.
fn is_also_a_date(time: Time, today: Date) -> bool {
    let day = Day::Named { day: time.hour(), month: time.minute(), year: None };
    day.readings(today).into_iter().any(|date| date >= today && is_near(date, today))
}

fn is_near(date: Date, today: Date) -> bool {
    today.duration_until(date).as_hours() <= FURTHEST_DAYS * 24
}
