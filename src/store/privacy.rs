//! Everything that is stored about one person: exporting it, and erasing it.

use anyhow::Result;
use serde_json::{Map, Value};
use sqlx::{Column, Row, sqlite::SqliteRow};

use super::Db;
use crate::domain::ids::PersonId;

/// Opponents are left out of an export: their names are theirs.
const EXPORTS: [(&str, &str); 10] = [
    (
        "profile",
        "SELECT platform, account, name, handle, language, reminders, seen_at, rating / 1000000 AS puzzle_rating
         FROM people WHERE id = $1",
    ),
    (
        "private_chats",
        "SELECT address, language, theme, rules, start, clock, daily_time, daily_zone
         FROM spaces s JOIN rooms r ON r.space_id = s.id WHERE owner_id = $1",
    ),
    (
        "games",
        "SELECT channel, CASE white_id WHEN $1 THEN 'white' ELSE 'black' END AS side, level AS computer, rules, start,
             moves, ending, winner, started_at, ended_at
         FROM games g JOIN rooms r ON r.id = room_id WHERE white_id = $1 OR black_id = $1 ORDER BY g.id",
    ),
    (
        "matches",
        "SELECT channel, CASE first_id WHEN $1 THEN 'first' ELSE 'second' END AS seat, rules, rated, result, started_at
         FROM matches m JOIN rooms r ON r.id = room_id WHERE first_id = $1 OR second_id = $1 ORDER BY m.id",
    ),
    (
        "invitations",
        "SELECT channel, challenger_id = $1 AS sent, format, rules, state, expires_at
         FROM invitations JOIN rooms r ON r.id = room_id WHERE challenger_id = $1 OR invitee_id = $1",
    ),
    (
        "tournaments",
        "SELECT channel, rules, stage, seed + 1 AS seed
         FROM entrants JOIN tournaments t ON t.id = tournament_id JOIN rooms r ON r.id = room_id WHERE person_id = $1",
    ),
    (
        "ratings",
        "SELECT address AS chat, rating / 1000000 AS rating, wins, draws, losses, streak, best_streak
         FROM standings JOIN spaces ON id = space_id WHERE person_id = $1",
    ),
    (
        "leaderboards",
        "SELECT address AS chat, contest, period, score, effort FROM scores JOIN spaces ON id = space_id
         WHERE person_id = $1",
    ),
    ("nicknames", "SELECT address AS chat, name FROM nicknames JOIN spaces ON id = space_id WHERE person_id = $1"),
    ("puzzles", "SELECT date, tries, hinted, streak, solved_at FROM attempts WHERE person_id = $1 ORDER BY date"),
];

fn as_json(row: &SqliteRow) -> Result<Value> {
    let mut object = Map::new();
    for column in row.columns() {
        let value = match row.try_get::<Option<i64>, _>(column.ordinal()) {
            Ok(number) => number.into(),
            Err(_) => row.try_get::<String, _>(column.ordinal())?.into(),
        };
        object.insert(column.name().to_owned(), value);
    }
    Ok(object.into())
}

impl Db {
    pub async fn export(&mut self, person: PersonId) -> Result<Value> {
        let mut export = Map::new();
        for (name, select) in EXPORTS {
            export.insert(name.to_owned(), self.all(sql!(select, person), as_json).await?.into());
        }
        Ok(export.into())
    }

    /// Leaves a row with no account or name, which games and brackets go on referring to.
    pub async fn erase(&mut self, person: PersonId) -> Result<()> {
        for statement in [
            "DELETE FROM spaces WHERE owner_id = $1",
            "DELETE FROM nicknames WHERE person_id = $1",
            "DELETE FROM attempts WHERE person_id = $1",
            "DELETE FROM solvers WHERE person_id = $1",
            "DELETE FROM standings WHERE person_id = $1",
            "DELETE FROM scores WHERE person_id = $1",
            "UPDATE invitations SET invitee_id = $1, invitee_handle = NULL
                 WHERE lower(invitee_handle) = (SELECT handle FROM people WHERE id = $1)",
            "UPDATE people SET account = NULL, name = '', handle = NULL, link_key = 0, language = NULL, seen_at = 0,
                 reminders = 1, rating = NULL, deviation = NULL, volatility = NULL, rated_at = NULL WHERE id = $1",
        ] {
            self.run(sql!(statement, person)).await?;
        }
        Ok(())
    }
}
