use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        Timestamp,
        competition::{Leg, Match, RatingChange},
        ids::{MatchId, PersonId, TournamentId},
    },
    rules::Move,
    store::{
        Db,
        columns::{Fields, only},
        games::chat_games::ending,
    },
};

fn match_without_legs(row: &SqliteRow) -> Result<Match> {
    let change = |rating, change| {
        let both = row.field::<Option<i64>>(rating)?.zip(row.field(change)?);
        anyhow::Ok(both.map(|(rating, change)| RatingChange { rating, change }))
    };
    let changes = change("first_rating", "first_change")?.zip(change("second_rating", "second_change")?);
    Ok(Match {
        id: row.field("id")?,
        home: row.field("room_id")?,
        players: [row.person("first")?, row.person("second")?],
        rules: row.field("rules")?,
        start: row.field("start")?,
        fair: row.field("fair")?,
        clock: row.field("clock")?,
        rated: row.field("rated")?,
        tie: row.field::<Option<TournamentId>>("tournament_id")?.zip(row.field("tie")?),
        sought: row.field("sought")?,
        legs: Vec::new(),
        result: row.field("result")?,
        rating_changes: changes.map(Into::into),
    })
}

fn leg(row: &SqliteRow) -> Result<Leg> {
    Ok(Leg { game: row.field("id")?, ending: ending(row)?, plies: row.field::<Vec<Move>>("moves")?.len() })
}

impl Db {
    pub async fn add_match(&mut self, new: &Match, now: Timestamp) -> Result<MatchId> {
        let (tournament, tie) = new.tie.unzip();
        let insert =
            sql!(
            "INSERT INTO matches (room_id, first_id, second_id, rules, start, fair, clock, rated, tournament_id, tie,
                 result, started_at, sought)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) RETURNING id",
            new.home, new.players[0].id, new.players[1].id, new.rules, new.start, new.fair, new.clock, new.rated,
            tournament, tie, new.result, now, new.sought,
        );
        self.one(insert, only).await
    }

    pub async fn match_by_id(&mut self, id: MatchId) -> Result<Match> {
        let select = sql!(
            concat!(
                "SELECT m.*",
                person!("f" as "first" in room "m.room_id"),
                person!("s" as "second" in room "m.room_id"),
                "FROM matches m JOIN people f ON f.id = m.first_id JOIN people s ON s.id = m.second_id WHERE m.id = $1"
            ),
            id,
        );
        let found = self.one(select, match_without_legs).await?;
        let legs = sql!("SELECT id, ending, winner, moves FROM games WHERE match_id = $1 ORDER BY id", id);
        Ok(Match { legs: self.all(legs, leg).await?, ..found })
    }

    pub async fn matches_of_entrant(&mut self, id: TournamentId, person: PersonId) -> Result<Vec<MatchId>> {
        let select = statement!("SELECT id FROM matches WHERE tournament_id = $1 AND $2 IN (first_id, second_id)");
        self.all(sql!(select, id, person), only).await
    }

    pub async fn save_match_result(&mut self, ended: &Match) -> Result<()> {
        let [first, second] = [0, 1].map(|player| ended.rating_changes.map(|changes| changes[player]));
        let update = sql!(
            "UPDATE matches SET result = $2, rated = $3, first_rating = $4, first_change = $5, second_rating = $6,
                 second_change = $7 WHERE id = $1",
            ended.id,
            ended.result,
            ended.rated,
            first.map(|first| first.rating),
            first.map(|first| first.change),
            second.map(|second| second.rating),
            second.map(|second| second.change),
        );
        self.run(update).await.map(drop)
    }

    /// Includes the matches that either player had before erasing their data, or erasure would reset the daily limit.
    pub async fn count_rated_matches(&mut self, pair: [PersonId; 2], since: Timestamp) -> Result<i64> {
        let count = sql!(
            "WITH one AS (SELECT $1 UNION SELECT id FROM traces WHERE heir_id = $1),
                 other AS (SELECT $2 UNION SELECT id FROM traces WHERE heir_id = $2)
             SELECT (SELECT count(*) FROM matches WHERE first_id IN one AND +second_id IN other AND started_at >= $3 AND rated)
                 + (SELECT count(*) FROM matches WHERE first_id IN other AND +second_id IN one AND started_at >= $3 AND rated)",
            pair[0],
            pair[1],
            since,
        );
        self.one(count, only).await
    }
}
