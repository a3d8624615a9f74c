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
    /// The best rungs.
    Ladder,
    /// The best scores in runs of puzzles.
    Runs,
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
    /// A rating, half points, puzzles solved, or a best rung or run.
    pub score: i64,
    /// Matches or games played, or tries taken, with one more for each puzzle that took a hint.
    pub effort: i64,
}

impl Record {
    /// The record of one game that scored `half_points` out of 2.
    pub fn of(half_points: i64) -> Self {
        Self { wins: (half_points == 2).into(), draws: (half_points == 1).into(), losses: (half_points == 0).into() }
    }

    pub fn and(self, other: Self) -> Self {
        Self { wins: self.wins + other.wins, draws: self.draws + other.draws, losses: self.losses + other.losses }
    }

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
    pub const ALL: [Self; 5] = [Self::Matches, Self::Games, Self::Puzzles, Self::Ladder, Self::Runs];
    pub const WEEKLY: [Self; 3] = [Self::Matches, Self::Games, Self::Puzzles];

    pub fn periods(self) -> &'static [Period] {
        match self {
            Self::Matches | Self::Games | Self::Puzzles => &Period::ALL,
            Self::Runs => &[Period::Week, Period::Ever],
            Self::Ladder => &[Period::Ever],
        }
    }

    /// Whether less effort breaks a tie for a place. Otherwise it only orders the lines that share the place.
    pub fn counts_effort(self) -> bool {
        self == Self::Puzzles
    }
}

/// The Monday of the week with that number.
pub fn first_day_of_week(number: i64) -> Date {
    Zone::utc().date_at((number * 7 - 3) * DAY)
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Week, Self::Month, Self::Ever];

    /// The key of the leaderboard that a local date falls in: 0 for all time, a count of weeks, or a month as 202701.
    pub fn number_on(self, date: Date) -> i64 {
        match self {
            // The epoch fell on a Thursday.
            Self::Week => ((Zone::utc().end_of(date) - 1).div_euclid(DAY) + 3).div_euclid(7),
            Self::Month => i64::from(date.year()) * 100 + i64::from(date.month()),
            Self::Ever => 0,
        }
    }

    pub fn number_at(self, at: Timestamp, zone: &Zone) -> i64 {
        self.number_on(zone.date_at(at))
    }
}
