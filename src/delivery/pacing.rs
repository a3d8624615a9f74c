//! Rate limits as sliding windows.
//!
//! A token bucket either exceeds "20 in any minute" or wastes most of it, and a plain window lets a quick game
//! spend all 20 and then freeze. Here a burst goes at once, and the rest is spread over the time that remains.

use std::collections::VecDeque;

use crate::chat::RoomKind;

// Here they are counted on a clock that never goes back.
pub use crate::domain::Millis;

/// At most `count` sends in any span of `per`, of which `burst` need not be spaced.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub count: usize,
    pub per: Millis,
    pub burst: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub overall: Limit,
    /// Whether answers count against `overall`. If not, only posts that nobody asked for do.
    pub overall_counts_answers: bool,
    pub of_channel: fn(RoomKind) -> Limit,
    /// How many answers one person may have waiting in a chat.
    pub share: fn(RoomKind) -> usize,
    /// An edit that nobody is waiting for is held until its chat has been quiet for this long.
    pub lull: Millis,
}

impl Limit {
    pub const NONE: Self = Self { count: 1, per: 0, burst: 1 };
}

impl Pace {
    pub const UNLIMITED: Self = Self {
        overall: Limit::NONE,
        overall_counts_answers: true,
        of_channel: |_| Limit::NONE,
        share: |_| usize::MAX,
        lull: 0,
    };
}

#[derive(Clone, Debug)]
pub struct Window {
    limit: Limit,
    sent: VecDeque<Millis>,
}

impl Window {
    pub fn new(limit: Limit) -> Self {
        Self { limit, sent: VecDeque::new() }
    }

    pub fn last(&self) -> Option<Millis> {
        self.sent.back().copied()
    }

    pub fn opens_at(&self) -> Millis {
        let Limit { count, per, burst } = self.limit;
        let Some(last) = self.last() else { return Millis::MIN };
        let spaced = |(&first, used): (&Millis, usize)| last + (first + per - last) / (count + 1 - used) as Millis;
        self.sent.iter().rev().zip(1..=count).skip(burst - 1).map(spaced).max().unwrap_or(Millis::MIN)
    }

    /// The earliest time for a low-priority send. Such sends use at most two fifths of the limit, and none when busy.
    pub fn spare_at(&self) -> Millis {
        self.last().map_or(Millis::MIN, |last| last + self.limit.per * 5 / (2 * self.limit.count as Millis))
    }

    pub fn record(&mut self, now: Millis) {
        while self.sent.pop_front_if(|at| *at + self.limit.per <= now).is_some() {}
        self.sent.push_back(now);
    }

    /// Undoes `record` for a send that was not made.
    pub fn refund(&mut self, at: Millis) {
        if let Some(index) = self.sent.iter().rposition(|&sent| sent == at) {
            self.sent.remove(index);
        }
    }

    pub fn is_clear(&self, now: Millis) -> bool {
        self.last().is_none_or(|last| last + self.limit.per <= now)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    const GROUP: Limit = Limit { count: 20, per: 60_000, burst: 6 };

    /// When each message goes, if each is written that long after the last went.
    fn sends(pauses: impl IntoIterator<Item = Millis>) -> Vec<Millis> {
        let (mut window, mut now) = (Window::new(GROUP), 0);
        let send = |pause| {
            now = window.opens_at().max(now + pause);
            window.record(now);
            now
        };
        pauses.into_iter().map(send).collect()
    }

    #[test]
    fn a_backlog_uses_the_whole_allowance() {
        let times = sends([0; 201]);
        assert_eq!((times[5], times[20], times[200]), (0, 60_000, 600_000));
    }

    #[test]
    fn a_move_every_three_seconds_never_waits() {
        assert!(sends([3000; 100]).into_iter().eq((1..=100).map(|move_number| move_number * 3000)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_minute_has_too_many_and_no_wait_is_long(
            pauses in prop::collection::vec(prop_oneof![9 => 0..500_i64, 1 => 0..70_000_i64], 100),
        ) {
            let times = sends(pauses.clone());
            prop_assert!(times.windows(21).all(|run| run[20] - run[0] >= 60_000));
            prop_assert!(times.windows(2).zip(&pauses[1..]).all(|(pair, &pause)| pair[1] - pair[0] <= pause.max(4000)));
        }
    }
}
