use crate::domain::MINUTE;

const MOST: i64 = 180;

/// A clock for a whole game: each side's minutes, and the seconds that it gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    minutes: u8,
    increment: u8,
}

impl GameClock {
    /// The seconds for a move that is outside the clock.
    pub const GRACE: i64 = 2 * MINUTE;

    /// `None` unless it is from `1+0` to `180+180`.
    pub fn new(minutes: i64, increment: i64) -> Option<Self> {
        let is_in_range = (1..=MOST).contains(&minutes) && (0..=MOST).contains(&increment);
        is_in_range.then_some(Self { minutes: minutes as u8, increment: increment as u8 })
    }

    /// The two numbers of a word like `3+2`, with no check of their range.
    pub fn numbers_in(word: &str) -> Option<(i64, i64)> {
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(i64::MAX))
        };
        let (minutes, increment) = word.split_once('+')?;
        number(minutes).zip(number(increment))
    }

    pub const fn minutes(self) -> i64 {
        self.minutes as i64
    }

    /// In seconds.
    pub const fn increment(self) -> i64 {
        self.increment as i64
    }
}
