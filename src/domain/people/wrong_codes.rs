use crate::domain::{MINUTE, Timestamp};

const MOST_WRONG_CODES: i64 = 10;
const WRONG_CODES_COUNT_FOR: i64 = 10 * MINUTE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WrongCodes {
    pub count: i64,
    pub since: Timestamp,
}

impl WrongCodes {
    /// How many minutes the person must wait before another try, if any.
    pub fn minutes_to_wait(self, now: Timestamp) -> Option<i64> {
        let left = self.since + WRONG_CODES_COUNT_FOR - now;
        (self.count >= MOST_WRONG_CODES && self.is_current(now)).then_some((left + MINUTE - 1) / MINUTE)
    }

    pub fn and_another(self, now: Timestamp) -> Self {
        if self.is_current(now) { Self { count: self.count + 1, ..self } } else { Self { count: 1, since: now } }
    }

    fn is_current(self, now: Timestamp) -> bool {
        (0..WRONG_CODES_COUNT_FOR).contains(&(now - self.since))
    }
}
