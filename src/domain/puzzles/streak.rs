use jiff::civil::Date;

/// Runs of daily puzzles solved on consecutive dates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: i64,
    pub best: i64,
    pub solved: i64,
}

impl Streak {
    /// `dates` must ascend. A run is current until a whole day has been missed.
    pub fn of(dates: &[Date], today: Date) -> Self {
        let mut streak = Self { solved: dates.len() as i64, ..Self::default() };
        for run in dates.chunk_by(|earlier, later| earlier.tomorrow().is_ok_and(|next| next == *later)) {
            let length = run.len() as i64;
            streak.best = streak.best.max(length);
            if run.last().and_then(|last| last.tomorrow().ok()).is_some_and(|next| next >= today) {
                streak.current = streak.current.max(length);
            }
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_run_lasts_until_a_whole_day_is_missed() {
        let dates = [1, 2, 3, 5, 6].map(|day| date(2027, 1, day));
        assert_eq!(Streak::of(&dates, date(2027, 1, 7)), Streak { current: 2, best: 3, solved: 5 });
        assert_eq!(Streak::of(&dates, date(2027, 1, 8)).current, 0);
    }
}
