//! Ratings and leaderboards.

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        competition::{Contest, Entry, Record, Standing, TABLE_PAGE},
        ids::{PersonId, SpaceId},
        people::Person,
    },
    store::{
        Db,
        columns::{Fields, Millionths, only},
    },
};

/// Names one leaderboard: its space, its contest and its period's number.
pub type TableKey = (SpaceId, Contest, i64);

/// The people who are left off the leaderboards of space `$1`: those who have left it, or in a lobby are banned.
macro_rules! unlisted {
    () => {
        "(SELECT person_id FROM departures WHERE space_id = $1 UNION ALL SELECT id FROM people WHERE banned = 1 AND $1 < 0)"
    };
}

pub(super) fn record(row: &SqliteRow) -> Result<Record> {
    Ok(Record { wins: row.field("wins")?, draws: row.field("draws")?, losses: row.field("losses")? })
}

impl Db {
    pub async fn standing(&mut self, space: SpaceId, person: PersonId) -> Result<Standing> {
        let select = sql!("SELECT * FROM standings WHERE space_id = $1 AND person_id = $2", space, person);
        let standing = |row: &SqliteRow| {
            let (streak, best_streak) = (row.field("streak")?, row.field("best_streak")?);
            Ok(Standing { rating: row.rating()?, record: record(row)?, streak, best_streak })
        };
        Ok(self.find(select, standing).await?.unwrap_or_default())
    }

    pub async fn save_standing(&mut self, space: SpaceId, person: PersonId, standing: Standing) -> Result<()> {
        let Standing { rating, record, streak, best_streak } = standing;
        let upsert =
            sql!(
            "INSERT INTO standings (space_id, person_id, rating, deviation, volatility, rated_at, wins, draws, losses,
                 streak, best_streak) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (space_id, person_id) DO UPDATE SET rating = $3, deviation = $4, volatility = $5,
                 rated_at = $6, wins = $7, draws = $8, losses = $9, streak = $10, best_streak = $11",
            space, person, Millionths(rating.value), Millionths(rating.deviation), Millionths(rating.volatility),
            rating.updated_at, record.wins, record.draws, record.losses, streak, best_streak,
        );
        self.run(upsert).await.map(drop)
    }

    pub async fn add_score(&mut self, table: TableKey, person: PersonId, score: i64, effort: i64) -> Result<()> {
        let upsert =
            sql!(
            "INSERT INTO scores (space_id, contest, period, person_id, score, effort) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (space_id, contest, period, person_id)
             DO UPDATE SET score = scores.score + $5, effort = scores.effort + $6",
            table.0, table.1, table.2, person, score, effort,
        );
        self.run(upsert).await.map(drop)
    }

    /// Lists the score, unless the person already has as good a one there.
    pub async fn raise_score(&mut self, table: TableKey, person: PersonId, score: usize) -> Result<()> {
        let upsert = statement!(
            "INSERT INTO scores (space_id, contest, period, person_id, score, effort) SELECT $1, $2, $3, $4, $5, 0 WHERE $5 > 0
             ON CONFLICT DO UPDATE SET score = $5 WHERE score < $5"
);
        self.run(sql!(upsert, table.0, table.1, table.2, person, score)).await.map(drop)
    }

    pub async fn table_length(&mut self, table: TableKey) -> Result<i64> {
        self.count_above(table, i64::MIN).await
    }

    /// How many lines have a higher score. It reads a row for each score, however many people share it.
    async fn count_above(&mut self, table: TableKey, score: i64) -> Result<i64> {
        let count = statement!(concat!(
            "SELECT (SELECT coalesce(sum(people), 0) FROM score_counts
                     WHERE space_id = $1 AND contest = $2 AND period = $3 AND score > $4)
                 - (SELECT count(*) FROM ",
            unlisted!(),
            " u CROSS JOIN scores s ON s.person_id = u.person_id
                     WHERE space_id = $1 AND contest = $2 AND period = $3 AND +score > $4)"
        ));
        self.one(sql!(count, table.0, table.1, table.2, score), only).await
    }

    pub async fn table_page(&mut self, table: TableKey, page: i64) -> Result<Vec<Entry>> {
        let select = sql!(
            concat!(
                "SELECT s.*",
                person!("p" as "person" in space "$1"),
                "FROM scores s JOIN people p ON p.id = s.person_id WHERE space_id = $1 AND contest = $2 AND period = $3 AND ",
                "person_id NOT IN ",
                unlisted!(),
                " ORDER BY score DESC, effort, person_id LIMIT $4 OFFSET $5"
            ),
            table.0,
            table.1,
            table.2,
            TABLE_PAGE,
            page * TABLE_PAGE,
        );
        let rows = self.all(select, |row| Ok((row.person("person")?, row.field("score")?, row.field("effort")?)));
        let mut entries: Vec<Entry> = Vec::new();
        for ((person, score, effort), line) in rows.await?.into_iter().zip(page * TABLE_PAGE + 1..) {
            let place = match entries.last() {
                Some(above) if above.score == score && (above.effort == effort || !table.1.counts_effort()) => {
                    above.place
                }
                None if page > 0 => self.place_in_table(table, score, effort).await?,
                _ => line,
            };
            entries.push(Entry { place, person, score, effort });
        }
        Ok(entries)
    }

    async fn place_in_table(&mut self, table: TableKey, score: i64, effort: i64) -> Result<i64> {
        let with_less_effort = statement!(concat!(
            "SELECT count(*) FROM scores WHERE space_id = $1 AND contest = $2 AND period = $3 AND score = $4
                 AND effort < $5 AND person_id NOT IN ",
            unlisted!()
        ));
        let effort = if table.1.counts_effort() { effort } else { 0 };
        let ahead: i64 = self.one(sql!(with_less_effort, table.0, table.1, table.2, score, effort), only).await?;
        Ok(1 + self.count_above(table, score).await? + ahead)
    }

    pub async fn table_entry(&mut self, table: TableKey, person: &Person) -> Result<Option<Entry>> {
        let select = statement!(concat!(
            "SELECT score, effort FROM scores WHERE space_id = $1 AND contest = $2 AND period = $3 AND person_id = $4 AND ",
            "person_id NOT IN ",
            unlisted!()
        ));
        let own =
            self.find(sql!(select, table.0, table.1, table.2, person.id), |row| Ok((only(row)?, row.field("effort")?)));
        let Some((score, effort)) = own.await? else { return Ok(None) };
        Ok(Some(Entry {
            place: self.place_in_table(table, score, effort).await?,
            person: person.clone(),
            score,
            effort,
        }))
    }
}
