//! Ratings, records and leaderboards.

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        Timestamp,
        competition::{Contest, Entry, Period, Record, Standing, TABLE_PAGE},
        ids::{PersonId, RoomId, SpaceId},
        people::Person,
    },
    store::{
        Db,
        columns::{Fields, Millionths, only},
    },
};

/// Names one leaderboard: its space, its contest and its period's number.
pub type TableKey = (SpaceId, Contest, i64);

/// SQL condition: the person is listed in space `$1`. Banned people are left out of a lobby's leaderboards.
macro_rules! is_listed {
    ($person:literal) => {
        concat!("($1 > 0 OR ", $person, " NOT IN (SELECT id FROM people WHERE banned = 1))")
    };
}

fn record(row: &SqliteRow) -> Result<Record> {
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

    /// Adds a game to its home's leaderboards. The first player scored `half_points` out of 2.
    pub async fn score_game(
        &mut self,
        home: RoomId,
        players: [PersonId; 2],
        half_points: i64,
        now: Timestamp,
    ) -> Result<()> {
        let upsert = statement!(
            "INSERT INTO scores (space_id, contest, period, person_id, score, effort)
             SELECT space_id, 'games', periods.column1, players.column1, players.column2, 1
             FROM rooms, (VALUES (0), ($5), ($6)) AS periods, (VALUES ($2, $4), ($3, 2 - $4)) AS players WHERE id = $1
             ON CONFLICT (space_id, contest, period, person_id)
             DO UPDATE SET score = scores.score + excluded.score, effort = scores.effort + 1"
        );
        let (week, month) = (Period::Week.number(now), Period::Month.number(now));
        self.run(sql!(upsert, home, players[0], players[1], half_points, week, month)).await.map(drop)
    }

    pub async fn table_length(&mut self, table: TableKey) -> Result<i64> {
        let count = statement!(concat!(
            "SELECT count(*) FROM scores WHERE space_id = $1 AND contest = $2 AND period = $3 AND ",
            is_listed!("person_id")
        ));
        self.one(sql!(count, table.0, table.1, table.2), only).await
    }

    pub async fn table_page(&mut self, table: TableKey, page: i64) -> Result<Vec<Entry>> {
        let select = sql!(
            concat!(
                "SELECT s.*",
                person!("p" as "person" in space "$1"),
                "FROM scores s JOIN people p ON p.id = s.person_id WHERE space_id = $1 AND contest = $2 AND period = $3 AND ",
                is_listed!("person_id"),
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
        let count = statement!(concat!(
            "SELECT 1 + count(*) FROM scores WHERE space_id = $1 AND contest = $2 AND period = $3 AND score >= $4
                 AND (score > $4 OR $6 AND effort < $5) AND ",
            is_listed!("person_id")
        ));
        self.one(sql!(count, table.0, table.1, table.2, score, effort, table.1.counts_effort()), only).await
    }

    pub async fn table_entry(&mut self, table: TableKey, person: &Person) -> Result<Option<Entry>> {
        let select = statement!(concat!(
            "SELECT score, effort FROM scores WHERE space_id = $1 AND contest = $2 AND period = $3 AND person_id = $4 AND ",
            is_listed!("person_id")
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

    /// A person's record in a space against each opponent, the most played first. `None` is the computer.
    pub async fn records_by_opponent(&mut self, space: SpaceId, id: PersonId) -> Result<Vec<(Option<Person>, Record)>> {
        let select = sql!(
            concat!(
                "SELECT g.opponent_id, count(*) FILTER (WHERE winner = side) AS wins,
                     count(*) FILTER (WHERE winner IS NULL) AS draws, count(*) FILTER (WHERE winner <> side) AS losses",
                person!("p" as "opponent" in space "$1"),
                "FROM (SELECT black_id AS opponent_id, 'white' AS side, room_id, winner, ending
                         FROM games WHERE white_id = $2
                     UNION ALL SELECT white_id, 'black', room_id, winner, ending FROM games WHERE black_id = $2) g
                 CROSS JOIN rooms r LEFT JOIN people p ON p.id = g.opponent_id
                 WHERE r.id = g.room_id AND r.space_id = $1 AND ending NOT IN ('dropped', 'aborted')
                 GROUP BY g.opponent_id, p.id ORDER BY count(*) DESC, g.opponent_id"
            ),
            space,
            id,
        );
        self.all(select, |row| Ok((row.maybe_person("opponent")?, record(row)?))).await
    }
}
