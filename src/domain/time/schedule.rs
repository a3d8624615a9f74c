//! When a daily post is due. Moments are Unix seconds.

use jiff::{
    civil::{Date, Time},
    tz::AmbiguousOffset,
};

use super::zone::{Zone, unix_seconds};

/// The same local time every day.
#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    pub time: Time,
    pub zone: Zone,
}

impl Schedule {
    /// The one moment of that date's post.
    ///
    /// A repeated time counts on its first pass. A skipped time moves later by the length of the skip, or
    /// earlier where later would fall on the next date and leave this one without a post.
    pub fn moment_on(&self, date: Date) -> i64 {
        let local = date.to_datetime(self.time);
        match self.zone.time_zone().to_ambiguous_timestamp(local).offset() {
            AmbiguousOffset::Unambiguous { offset } | AmbiguousOffset::Fold { before: offset, .. } => {
                unix_seconds(local, offset)
            }
            AmbiguousOffset::Gap { before, after } => {
                let later = unix_seconds(local, before);
                if self.zone.date_at(later) == date { later } else { unix_seconds(local, after) }
            }
        }
    }

    /// The first post strictly after `now`, or `i64::MAX` once the calendar has run out.
    pub fn next_after(&self, now: i64) -> i64 {
        std::iter::successors(Some(self.zone.date_at(now)), |date| date.tomorrow().ok())
            .map(|date| self.moment_on(date))
            .find(|&moment| moment > now)
            .unwrap_or(i64::MAX)
    }

    /// Today's local date if its moment has come. Days that were missed are never due.
    pub fn due_date(&self, now: i64) -> Option<Date> {
        let today = self.zone.date_at(now);
        (self.moment_on(today) <= now).then_some(today)
    }
}

#[cfg(test)]
mod tests {
    use jiff::{
        Timestamp, ToSpan,
        civil::{date, time},
    };

    use super::*;

    fn daily(hour: i8, minute: i8, zone: &str) -> Schedule {
        Schedule { time: time(hour, minute, 0, 0), zone: Zone::parse(zone).unwrap() }
    }

    fn at(text: &str) -> i64 {
        text.parse::<Timestamp>().unwrap().as_second()
    }

    #[test]
    fn a_skipped_time_comes_later_and_a_repeated_one_comes_once() {
        let schedule = daily(2, 30, "Europe/Madrid");
        assert_eq!(schedule.moment_on(date(2025, 3, 30)), at("2025-03-30T03:30+02:00"));
        assert_eq!(schedule.moment_on(date(2025, 10, 26)), at("2025-10-26T02:30+02:00"));
        assert_eq!(schedule.next_after(at("2025-10-26T02:30+02:00")), at("2025-10-27T02:30+01:00"));
    }

    #[test]
    fn each_local_date_has_one_post_wherever_the_clocks_change() {
        // Nuuk skips the hour before midnight, Havana and Santiago the one after, Lord Howe half of one.
        for zone in ["Europe/Madrid", "America/Nuuk", "America/Havana", "America/Santiago", "Australia/Lord_Howe"] {
            for (hour, minute) in [(0, 0), (0, 30), (2, 15), (2, 30), (23, 30)] {
                let schedule = daily(hour, minute, zone);
                let mut now = schedule.moment_on(date(2024, 12, 31));
                for day in date(2025, 1, 1).series(1.day()).take(365) {
                    now = schedule.next_after(now);
                    assert_eq!(schedule.due_date(now), Some(day), "{schedule:?}");
                    assert_ne!(schedule.due_date(now - 1), Some(day), "{schedule:?}");
                    assert_eq!(schedule.due_date(schedule.zone.end_of(day) - 1), Some(day), "{schedule:?}");
                }
            }
        }
    }

    #[test]
    fn only_today_is_due_and_a_time_already_past_begins_tomorrow() {
        let schedule = daily(9, 0, "UTC-3");
        assert_eq!(schedule.due_date(at("2025-06-04T08:59-03:00")), None);
        assert_eq!(schedule.due_date(at("2025-06-04T23:00-03:00")), Some(date(2025, 6, 4)));
        assert_eq!(schedule.next_after(at("2025-06-04T23:00-03:00")), at("2025-06-05T09:00-03:00"));
    }

    #[test]
    fn a_date_that_never_happened_is_passed_over() {
        let schedule = daily(9, 0, "Pacific/Apia");
        assert_eq!(schedule.next_after(at("2011-12-29T09:00-10:00")), at("2011-12-31T09:00+14:00"));
    }

    #[test]
    fn the_ends_of_time_keep_their_order() {
        for zone in ["UTC+14", "UTC-12", "Europe/Madrid", "Australia/Sydney"] {
            let schedule = daily(23, 59, zone);
            for now in [i64::MIN, Timestamp::MIN.as_second(), -1, Timestamp::MAX.as_second(), i64::MAX - 1] {
                assert!(schedule.next_after(now) > now);
            }
            assert_eq!(schedule.due_date(i64::MIN), None);
            assert!(schedule.due_date(i64::MAX).is_some());
            for day in [Date::MIN, Date::MAX] {
                assert_eq!(schedule.zone.end_of(day) - schedule.moment_on(day), 60);
            }
        }
    }
}
