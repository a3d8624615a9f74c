//! How much the bot is used, for its operator.

use anyhow::Result;
use serde::Serialize;

use crate::{
    domain::{DAY, MINUTE, Timestamp, people::Profile},
    store::{Db, StoredRoom, columns::Fields},
};

/// Activity is recorded no more exactly than this, so that most moves write nothing for it.
const PRECISION: i64 = 10 * MINUTE;

#[derive(Debug, Serialize)]
pub struct Usage {
    pub people: Counts,
    pub chats: Counts,
    pub games: Counts,
    pub puzzles_solved: Counts,
}

/// In the last 24 hours, in the last 7 days, and in everything that is stored.
#[derive(Debug, Serialize)]
pub struct Counts {
    pub day: i64,
    pub week: i64,
    pub all: i64,
}

/// Counts the rows of a query that gives a time, `at`, and how many things happened then, `count`.
macro_rules! counts_of {
    ($rows:literal) => {
        statement!(concat!(
            "SELECT coalesce(sum(count) FILTER (WHERE at > $1), 0) AS day,
                 coalesce(sum(count) FILTER (WHERE at > $2), 0) AS week, coalesce(sum(count), 0) AS ever
             FROM (",
            $rows,
            ") WHERE at IS NOT NULL"
        ))
    };
}

impl Db {
    /// Records when the room's space, and the person, last used the bot.
    pub async fn note_activity(&mut self, chat: &StoredRoom, person: Option<&Profile>, now: Timestamp) -> Result<()> {
        let is_stale = |noted: Option<Timestamp>| noted.is_none_or(|at| (now - at).abs() >= PRECISION);
        if is_stale(chat.space_active_at) {
            self.run(sql!("UPDATE spaces SET active_at = $2 WHERE id = $1", chat.space, now)).await?;
        }
        if let Some(profile) = person.filter(|profile| is_stale(profile.active_at)) {
            self.run(sql!("UPDATE people SET active_at = $2 WHERE id = $1", profile.person.id, now)).await?;
        }
        Ok(())
    }

    pub async fn count_solved_puzzle(&mut self, now: Timestamp) -> Result<()> {
        let upsert = statement!(
            "INSERT INTO puzzle_counts (since, solved) VALUES ($1, 1) ON CONFLICT (since) DO UPDATE SET solved = solved + 1"
        );
        self.run(sql!(upsert, now - now.rem_euclid(PRECISION))).await.map(drop)
    }

    pub async fn usage(&mut self, now: Timestamp) -> Result<Usage> {
        let mut count = async |select: crate::store::engine::Statement<2>| {
            self.one(sql!(select, now - DAY, now - 7 * DAY), |row| {
                Ok(Counts { day: row.field("day")?, week: row.field("week")?, all: row.field("ever")? })
            })
            .await
        };
        Ok(Usage {
            people: count(counts_of!("SELECT active_at AS at, 1 AS count FROM people")).await?,
            chats: count(counts_of!("SELECT active_at AS at, 1 AS count FROM spaces")).await?,
            games: count(counts_of!("SELECT ended_at AS at, 1 AS count FROM games")).await?,
            puzzles_solved: count(counts_of!("SELECT since AS at, solved AS count FROM puzzle_counts")).await?,
        })
    }
}
