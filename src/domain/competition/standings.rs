//! Records and leaderboards within one space.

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

/// A line of a leaderboard. A higher score ranks first, then less effort.
#[derive(Clone, Debug)]
pub struct Entry {
    /// From 1. Equal scores share a place.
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

    /// Whether less effort breaks a tie for a place. Otherwise it only orders the lines that share the place.
    pub fn counts_effort(self) -> bool {
        self == Self::Puzzles
    }
}

pub fn start_of_week(number: i64) -> Timestamp {
    (number * 7 - 3) * DAY
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Week, Self::Month, Self::Ever];

    /// The key of a leaderboard: 0 for all time, a count of weeks from Monday, or a month as 202701. All are in UTC.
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

    /// The period that a puzzle's date falls in, whatever the time zone in which it was solved.
    pub fn number_on(self, date: Date) -> i64 {
        self.number(Zone::utc().end_of(date) - 1)
    }
}
