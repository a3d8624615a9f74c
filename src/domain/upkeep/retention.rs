//! Guards for pruning, against a clock that has jumped and against losing most chats at once.

use std::ops::RangeInclusive;

use crate::domain::{DAY, HOUR, Timestamp};

const BELIEVABLE_GAP: i64 = HOUR;
/// A gap in time is believed once the system clock has gone on from it for this long.
pub const PROBATION: i64 = 3 * DAY;
/// A later gap counts for at most this much of a probation, so that nightly stops pass it and one more jump does not.
const MOST_COUNTED_GAP: i64 = DAY;
/// Losses within this period count as one event. It is long enough for every daily post to have been refused.
const SUDDEN: i64 = 2 * DAY;

/// A time that follows the system clock over a stop or a jump only after a probation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrustedTime {
    pub at: Timestamp,
    /// The system clock's lead over `at` that is on probation, and how much of the probation has passed.
    pub lead: i64,
    pub doubted_for: i64,
    /// The system clock's last reading.
    pub read_at: Timestamp,
}

impl TrustedTime {
    pub fn new(at: Timestamp) -> Self {
        Self { at, lead: 0, doubted_for: 0, read_at: at }
    }

    /// The trusted time after the bot has run for `served` more seconds, with the system clock at `now`.
    pub fn advanced(self, served: i64, now: Timestamp) -> Self {
        let at = self.at + served;
        let growth = now - at - self.lead;
        // A lead grows with each stop. Only a clock that is set again makes it shrink, or ends a lag.
        let has_held = self.lead != 0 && growth >= -BELIEVABLE_GAP && (self.lead > 0 || growth <= BELIEVABLE_GAP);
        let doubted_for = self.doubted_for + (now - self.read_at).clamp(served, served + MOST_COUNTED_GAP);
        match has_held {
            true if doubted_for < PROBATION => Self { at, doubted_for, read_at: now, ..self },
            true => Self::doubting(at + self.lead, now),
            false => Self::doubting(at, now),
        }
    }

    /// Puts the system clock's lead over `at` on probation, unless it is small.
    fn doubting(at: Timestamp, now: Timestamp) -> Self {
        let lead = now - at;
        if lead.abs() <= BELIEVABLE_GAP { Self::new(now) } else { Self { at, lead, doubted_for: 0, read_at: now } }
    }
}

/// The periods that begin before `cut_off`, and in each of which more chats were lost than are still `in_use`.
/// `losses` are in order.
pub fn sudden_losses(losses: &[Timestamp], in_use: usize, cut_off: Timestamp) -> Vec<RangeInclusive<Timestamp>> {
    let mut periods: Vec<RangeInclusive<Timestamp>> = Vec::new();
    for (index, &since) in losses.iter().enumerate().take_while(|(_, at)| **at < cut_off) {
        let lost = losses[index..].partition_point(|&at| at <= since + SUDDEN);
        if lost > in_use.max(1) && !periods.last().is_some_and(|period| period.contains(&since)) {
            periods.push(since..=since + SUDDEN);
        }
    }
    periods
}

#[cfg(test)]
mod tests {
    use super::*;

    const YEAR: i64 = 365 * DAY;

    fn run(mut time: TrustedTime, hours: i64, clock: Timestamp) -> TrustedTime {
        (1..=hours).for_each(|hour| time = time.advanced(HOUR, clock + hour * HOUR));
        time
    }

    #[test]
    fn a_jump_either_way_is_believed_only_once_it_has_lasted() {
        for jump in [YEAR, -YEAR, 2 * HOUR] {
            assert_eq!(run(TrustedTime::new(0), 72, jump).at, 72 * HOUR);
            assert_eq!(run(TrustedTime::new(0), 73, jump), TrustedTime::new(jump + 73 * HOUR));
        }
        assert_eq!(run(run(TrustedTime::new(0), 1, YEAR), 1, HOUR), TrustedTime::new(2 * HOUR));
    }

    #[test]
    fn a_second_jump_cannot_use_the_probation_of_the_first() {
        assert_eq!(run(run(TrustedTime::new(0), 72, DAY), 1, YEAR).at, DAY + 73 * HOUR);
    }

    #[test]
    fn nightly_stops_leave_it_less_than_a_week_behind() {
        for hours_a_day in [1, 8, 22] {
            let mut time = TrustedTime::new(0);
            for day in 0..60 {
                time = run(time, hours_a_day, day * DAY);
                assert!((day * DAY - 6 * DAY..=day * DAY + DAY).contains(&time.at), "day {day} of {hours_a_day} hours");
            }
        }
    }

    #[test]
    fn only_losing_most_chats_together_is_sudden() {
        let losses = [0, 10 * DAY, 10 * DAY + 5, 11 * DAY, 20 * DAY];
        assert_eq!(sudden_losses(&losses, 2, YEAR), [10 * DAY..=12 * DAY]);
        assert_eq!(sudden_losses(&losses, 0, YEAR), [10 * DAY..=12 * DAY]);
        assert_eq!(sudden_losses(&losses, 3, YEAR), []);
        assert_eq!(sudden_losses(&losses, 0, 10 * DAY), []);
    }
}
