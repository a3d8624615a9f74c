//! When a tournament starts by itself, and when it comes round again.

use jiff::{ToSpan, civil::Date};

use crate::domain::{
    DAY, MINUTE, Timestamp,
    time::{Clock, Schedule},
};

pub const FURTHEST_DAYS: i64 = 60;
pub const MOST_EMPTIES: usize = 3;
/// More days than lie between two dates of any repeat.
const DAYS_SEARCHED: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Weekly,
    /// On the same day of the month, or the last of a shorter one.
    MonthlyByDate,
    /// On the same weekday of the month, such as the first Saturday. A fifth means the last.
    MonthlyByWeekday,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Booking {
    pub starts_at: Timestamp,
    /// The date that was asked for, from which a repeat counts.
    pub first_on: Date,
    pub schedule: Schedule,
    pub repeat: Option<Repeat>,
    /// How many tournaments in a row have had too few entrants.
    pub empties: usize,
}

/// 1 if `date` is the first of its weekday in the month, 2 if the second, and so on.
pub fn week_of_month(date: Date) -> i8 {
    (date.day() + 6) / 7
}

impl Booking {
    /// How late the tournament may start: entrants who came on time wait about as long as they would for a move.
    pub fn latest_fair_start(&self, clock: Clock) -> Timestamp {
        self.starts_at + clock.seconds_a_move().clamp(15 * MINUTE, DAY)
    }

    pub fn has_run_dry(&self) -> bool {
        self.repeat.is_some() && self.empties >= MOST_EMPTIES
    }

    /// The booking for the first repeat after `now`. `None` if it does not repeat any more.
    pub fn next_after(&self, now: Timestamp) -> Option<Self> {
        let repeat = self.repeat.filter(|_| !self.has_run_dry())?;
        let dates = self.schedule.zone.date_at(now).max(self.first_on).series(1.day()).take(DAYS_SEARCHED);
        let mut moments = dates.filter(|&date| self.falls_on(repeat, date)).map(|date| self.schedule.moment_on(date));
        Some(Self { starts_at: moments.find(|&moment| moment > now)?, ..self.clone() })
    }

    fn falls_on(&self, repeat: Repeat, date: Date) -> bool {
        let first = self.first_on;
        match repeat {
            Repeat::MonthlyByDate => date.day() == first.day().min(date.days_in_month()),
            _ if date.weekday() != first.weekday() => false,
            Repeat::Weekly => true,
            Repeat::MonthlyByWeekday if week_of_month(first) == 5 => date.day() + 7 > date.days_in_month(),
            Repeat::MonthlyByWeekday => week_of_month(date) == week_of_month(first),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::time::Zone;

    fn next_three(first: &str, repeat: Repeat) -> Vec<String> {
        let first: jiff::civil::DateTime = first.parse().unwrap();
        let schedule = Schedule { time: first.time(), zone: Zone::named("Europe/Madrid") };
        let starts_at = schedule.moment_on(first.date());
        let booking = Booking { starts_at, first_on: first.date(), schedule, repeat: Some(repeat), empties: 0 };
        let later = std::iter::successors(Some(booking), |each| each.next_after(each.starts_at)).skip(1).take(3);
        later
            .map(|each| jiff::Timestamp::from_second(each.starts_at).unwrap().strftime("%m-%d %H:%M").to_string())
            .collect()
    }

    #[test]
    fn a_repeat_follows_the_local_time_across_clock_changes() {
        assert_eq!(next_three("2027-03-13T18:00", Repeat::Weekly), ["03-20 17:00", "03-27 17:00", "04-03 16:00"]);
        assert_eq!(next_three("2027-03-14T02:30", Repeat::Weekly), ["03-21 01:30", "03-28 01:30", "04-04 00:30"]);
    }

    #[test]
    fn a_short_month_does_not_move_the_later_ones() {
        assert_eq!(
            next_three("2027-01-31T18:00", Repeat::MonthlyByDate),
            ["02-28 17:00", "03-31 16:00", "04-30 16:00"]
        );
        assert_eq!(
            next_three("2027-01-30T18:00", Repeat::MonthlyByWeekday),
            ["02-27 17:00", "03-27 17:00", "04-24 16:00"]
        );
        assert_eq!(
            next_three("2027-01-09T18:00", Repeat::MonthlyByWeekday),
            ["02-13 17:00", "03-13 17:00", "04-10 16:00"]
        );
    }
}
