//! Records and tables within one space.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::domain::{
    DAY, Timestamp,
    people::{Person, Rating, Score},
    time::Zone,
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
    /// Every game between people, rated or not.
    Games,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Week,
    Month,
    Ever,
}

/// A line of a table. A higher score ranks first, then less effort.
#[derive(Clone, Debug)]
pub struct Entry {
    /// From 1. Equal scores share one.
    pub place: i64,
    pub person: Person,
    /// A rating, half points, or puzzles solved.
    pub score: i64,
    /// Matches or games played, or tries taken, with one more for each puzzle that took a hint.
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

impl Contest {
    pub const ALL: [Self; 3] = [Self::Matches, Self::Games, Self::Puzzles];

    /// Whether less effort earns a better place, and not only an earlier line.
    pub fn counts_effort(self) -> bool {
        self == Self::Puzzles
    }
}

/// When the week with that number begins.
pub fn start_of_week(number: i64) -> Timestamp {
    (number * 7 - 3) * DAY
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Week, Self::Month, Self::Ever];

    /// The number that a table is stored under: 0 for all time, the week from Monday, or a month as 202701. All are in UTC.
    pub fn number(self, at: Timestamp) -> i64 {
        // The epoch fell on a Thursday.
        match self {
            Self::Week => (at.div_euclid(DAY) + 3).div_euclid(7),
            Self::Month => {
                let date = Zone::utc().date_at(at);
                i64::from(date.year()) * 100 + i64::from(date.month())
            }
            Self::Ever => 0,
        }
    }

    /// A puzzle counts in the week of its own date, wherever it was solved.
    pub fn number_on(self, date: Date) -> i64 {
        self.number(Zone::utc().end_of(date) - 1)
    }
}
