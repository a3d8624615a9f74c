//! Records and tables within one space.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    DAY, Timestamp,
    person::Person,
    rating::{Rating, Score},
    zone::Zone,
};

/// A rating is provisional until it rests on this many matches.
pub const MATCHES_TO_SETTLE: i64 = 5;
pub const TABLE_PAGE: i64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

/// One person's rated matches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    pub record: Record,
    pub streak: i64,
    pub best_streak: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    Matches,
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Week,
    Ever,
}

/// A line of a table. A higher score ranks first, then less effort.
#[derive(Clone, Debug)]
pub struct Entry {
    /// From 1.
    pub place: i64,
    pub person: Person,
    /// A rating, a week's half points, or puzzles solved.
    pub score: i64,
    /// Matches played, or tries taken, with one more for each puzzle that took a hint.
    pub effort: i64,
}

impl Record {
    pub fn played(self) -> i64 {
        self.wins + self.draws + self.losses
    }
}

impl Standing {
    pub fn after(mut self, score: Score, opponent: Rating, now: Timestamp) -> Self {
        self.rating = self.rating.after(score, opponent, now);
        match score {
            Score::Win => self.record.wins += 1,
            Score::Draw => self.record.draws += 1,
            Score::Loss => self.record.losses += 1,
        }
        self.streak = if score == Score::Win { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self
    }
}

impl Period {
    /// The number that a table is stored under: 0 for all time, or the week, which begins on Monday (UTC).
    pub fn number(self, at: Timestamp) -> i64 {
        // The epoch fell on a Thursday.
        match self {
            Self::Week => (at.div_euclid(DAY) + 3).div_euclid(7),
            Self::Ever => 0,
        }
    }

    /// A puzzle counts in the week of its own date, wherever it was solved.
    pub fn number_on(self, date: Date) -> i64 {
        self.number(Zone::utc().end_of(date) - 1)
    }
}
