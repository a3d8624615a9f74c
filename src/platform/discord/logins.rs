//! Spacing out logins, since Discord resets the token of a bot that makes 1,000 in a day.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

const MEMORY: Duration = Duration::from_secs(3600);
const SHORTEST_GAP: Duration = Duration::from_secs(5);
const LONGEST_GAP: Duration = Duration::from_secs(900);
/// This many logins per shard in an hour need only the shortest gap. Each further round doubles it.
const FREE_ROUNDS: usize = 4;

#[derive(Debug, Default)]
pub struct Logins(VecDeque<Instant>);

impl Logins {
    pub fn record(&mut self, now: Instant) {
        while self.0.pop_front_if(|at| now.duration_since(*at) > MEMORY).is_some() {}
        self.0.push_back(now);
    }

    /// How long until the next login is allowed, for a bot with that many shards.
    pub fn wait(&self, shards: u32, now: Instant) -> Duration {
        self.0.back().map_or(Duration::ZERO, |&last| (last + self.gap(shards)).saturating_duration_since(now))
    }

    fn gap(&self, shards: u32) -> Duration {
        let rounds = self.0.len() / shards.max(1) as usize;
        (SHORTEST_GAP * (1 << rounds.saturating_sub(FREE_ROUNDS).min(16))).min(LONGEST_GAP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_failing_at_once_stays_far_below_the_limit() {
        let (mut logins, began) = (Logins::default(), Instant::now());
        let (mut now, mut gaps) = (began, Vec::new());
        while now < began + 24 * MEMORY {
            logins.record(now);
            gaps.push(logins.wait(1, now).as_secs());
            now += logins.wait(1, now);
        }
        assert_eq!(gaps[..7], [5, 5, 5, 5, 10, 20, 40]);
        assert!(gaps.len() < 300, "{} logins", gaps.len());
    }
}
