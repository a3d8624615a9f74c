use std::fmt;

use crate::domain::{DAY, MINUTE};

/// How long a chat's vote stays open after its first vote, from ten seconds to a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VoteClock(i64);

impl VoteClock {
    pub fn from_seconds(seconds: i64) -> Option<Self> {
        (10..=DAY).contains(&seconds).then_some(Self(seconds))
    }

    pub fn seconds(self) -> i64 {
        self.0
    }
}

impl Default for VoteClock {
    fn default() -> Self {
        Self(MINUTE)
    }
}

/// Writes it as it can be typed.
impl fmt::Display for VoteClock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s", self.0)
    }
}
