//! Everything that is stored about one person: exporting it, and erasing it.

use anyhow::Result;
use serde_json::{Map, Value};
use sqlx::{Column, Row, sqlite::SqliteRow};

use crate::{
    domain::ids::PersonId,
    store::{Db, engine::Statement},
};

/// SQL for a `clock` column as it is exported: its seconds, or a clock for the whole game as it is typed.
macro_rules! clock {
    () => {
        "iif(clock > 700000, printf('%d+%d', clock / 1000 - 700, clock % 1000), clock) AS clock"
    };
}

/// An export leaves out opponents, since their names and the ids of their chats are other people's data.
const EXPORTS: [(&str, Statement<1>); 27] = [
    (
        "profile",
        statement!("SELECT platform, account, name, handle, language, reminders, seen_at, active_at, rating / 1000000 AS puzzle_rating,
             safe_name AS name_for_strangers, alias, hides_name, private_seats, wrong_codes, banned,
                rung, best_rung, best_run, experience
         FROM people WHERE id = $1"),
    ),
    (
        "private_chats",
        statement!(concat!("SELECT address, language, theme, arrows, rules, start, ", clock!(), ", zone, daily_time, daily_zone
         FROM spaces s JOIN rooms r ON r.space_id = s.id WHERE owner_id = $1")),
    ),
    (
        "games",
        statement!("SELECT channel, CASE white_id WHEN $1 THEN 'white' ELSE 'black' END AS side, level AS computer, rung, rules, start,
             moves, ending, winner, started_at, ended_at, (SELECT channel FROM rooms WHERE id = coalesce(
                 CASE white_id WHEN $1 THEN white_room_id ELSE black_room_id END, g.room_id)) AS board_channel,
             CASE white_id WHEN $1 THEN white_acted_at ELSE black_acted_at END AS acted_at,
             CASE white_id WHEN $1 THEN white_told ELSE black_told END AS last_told,
             CASE white_id WHEN $1 THEN white_millis ELSE black_millis END AS millis_left
         FROM games g JOIN rooms r ON r.id = room_id WHERE white_id = $1 OR black_id = $1 ORDER BY g.id"),
    ),
    (
        "matches",
        statement!("SELECT channel, CASE first_id WHEN $1 THEN 'first' ELSE 'second' END AS seat, rules, rated, result, started_at
         FROM matches m JOIN rooms r ON r.id = room_id WHERE first_id = $1 OR second_id = $1 ORDER BY m.id"),
    ),
    (
        "invitations",
        statement!("SELECT channel, challenger_id = $1 AS sent, format, rules, state, expires_at,
             CASE challenger_id WHEN $1 THEN code END AS code
         FROM invitations JOIN rooms r ON r.id = CASE challenger_id WHEN $1 THEN room_id
             ELSE coalesce(invitee_room_id, home_id, room_id) END WHERE challenger_id = $1 OR invitee_id = $1"),
    ),
    (
        "seeks",
        statement!(concat!("SELECT channel, rules, ", clock!(), ", state, held, expires_at
         FROM seeks JOIN rooms r ON r.id = room_id WHERE person_id = $1")),
    ),
    (
        "notices",
        statement!("SELECT channel, news.kind, added_at FROM news JOIN rooms r ON r.id = room_id WHERE person_id = $1"),
    ),
    (
        "tournaments",
        statement!("SELECT channel, system AS format, rules, stage, starts_at, seed + 1 AS seed, presence, misses, champion, regular_misses
         FROM entrants JOIN tournaments t ON t.id = tournament_id JOIN rooms r ON r.id = room_id WHERE person_id = $1"),
    ),
    (
        "tournaments_organised",
        statement!("SELECT channel, system AS format, rules, stage, starts_at, repeat
         FROM tournaments JOIN rooms r ON r.id = room_id WHERE organiser_id = $1"),
    ),
    (
        "ratings",
        statement!("SELECT address AS chat, rating / 1000000 AS rating, wins, draws, losses, streak, best_streak
         FROM standings JOIN spaces ON id = space_id WHERE person_id = $1"),
    ),
    (
        "leaderboards",
        statement!("SELECT address AS chat, contest, period, score, effort FROM scores JOIN spaces ON id = space_id
         WHERE person_id = $1"),
    ),
    ("records", statement!("SELECT address AS chat, against, wins, draws, losses FROM records JOIN spaces ON id = space_id WHERE person_id = $1")),
    ("rivalries", statement!("SELECT address AS chat, wins, draws, losses FROM rivalries JOIN spaces ON id = space_id WHERE person_id = $1")),
    ("chats_used", statement!("SELECT address AS chat FROM members JOIN spaces ON id = space_id WHERE person_id = $1")),
    ("members_removed", statement!("SELECT address AS chat FROM departures JOIN spaces ON id = space_id WHERE remover_id = $1")),
    ("blocks", statement!("SELECT is_stranger, added_at FROM exclusions WHERE blocker_id = $1 ORDER BY id")),
    ("bars", statement!("SELECT address AS chat, added_at FROM exclusions JOIN spaces s ON s.id = space_id WHERE person_id = $1")),
    ("groups_left", statement!("SELECT address AS chat, was_removed FROM departures JOIN spaces ON id = space_id WHERE person_id = $1")),
    ("nicknames", statement!("SELECT address AS chat, name FROM nicknames JOIN spaces ON id = space_id WHERE person_id = $1")),
    ("puzzles", statement!("SELECT date, kind, past_date, rules, position, tries, hinted, slipped_at, hinted_at, streak, solved_at FROM attempts WHERE person_id = $1 ORDER BY date")),
    ("runs", statement!("SELECT (SELECT channel FROM rooms WHERE id = room_id) AS channel, score, misses, ended_at FROM runs WHERE person_id = $1 ORDER BY id")),
    ("run_puzzles", statement!("SELECT rules, position, missed FROM run_puzzles p JOIN runs r ON r.id = run_id WHERE person_id = $1 ORDER BY p.id")),
    ("puzzles_to_try_again", statement!("SELECT rules, position, due_at FROM missed_puzzles WHERE person_id = $1 ORDER BY id")),
        ("votes", statement!("SELECT rules, start, started_at, ply, slide AS move FROM votes v JOIN games g ON g.id = game_id WHERE person_id = $1 ORDER BY v.id")),
    ("voter_records", statement!("SELECT address AS chat, votes, found AS key_moves_found, faced AS key_moves_faced FROM voter_records JOIN spaces ON id = space_id WHERE person_id = $1")),
    ("live_boards", statement!("SELECT channel, is_link, scene, locale, expires_at FROM passes JOIN rooms r ON r.id = room_id WHERE person_id = $1")),
    ("shared_reviews", statement!("SELECT rules, ended_at FROM shares JOIN games g ON g.id = game_id WHERE person_id = $1")),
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

    /// Erases a person's data, leaving a row with no account or name for games and brackets to refer to.
    pub async fn erase(&mut self, person: PersonId) -> Result<()> {
        for statement in [
            statement!("DELETE FROM spaces WHERE owner_id = $1"),
            statement!("DELETE FROM passes WHERE person_id = $1"),
            statement!("DELETE FROM nicknames WHERE person_id = $1"),
            statement!("DELETE FROM departures WHERE person_id = $1"),
            statement!("UPDATE departures SET remover_id = NULL WHERE remover_id = $1"),
            statement!("DELETE FROM members WHERE person_id = $1"),
            statement!("DELETE FROM records WHERE person_id = $1"),
            statement!("DELETE FROM rivalries WHERE person_id = $1"),
            statement!("DELETE FROM news WHERE person_id = $1"),
            statement!("DELETE FROM exclusions WHERE blocker_id = $1"),
            statement!("DELETE FROM seeks WHERE person_id = $1"),
            statement!("UPDATE crowds SET solved = solved - 1, with_no_slip = with_no_slip - (tries = 1) FROM attempts
                        WHERE person_id = $1 AND attempts.date = crowds.date AND solved_at IS NOT NULL"),
            statement!("DELETE FROM attempts WHERE person_id = $1"),
            statement!("DELETE FROM runs WHERE person_id = $1"),
            statement!("UPDATE votes SET person_id = NULL WHERE person_id = $1"),
            statement!("DELETE FROM voter_records WHERE person_id = $1"),
            statement!("UPDATE entrants SET regular_misses = NULL WHERE person_id = $1"),
            statement!("DELETE FROM missed_puzzles WHERE person_id = $1"),
            statement!("UPDATE shares SET person_id = NULL WHERE person_id = $1"),
            statement!("DELETE FROM solvers WHERE person_id = $1"),
            statement!("DELETE FROM standings WHERE person_id = $1"),
            statement!("DELETE FROM scores WHERE person_id = $1"),
            statement!("UPDATE invitations SET invitee_id = $1, invitee_handle = NULL
                 WHERE lower(invitee_handle) = (SELECT handle FROM people WHERE id = $1)"),
            statement!("UPDATE people SET account = NULL, name = '', handle = NULL, link_key = 0, language = NULL, seen_at = 0,
                 reminders = 1, rating = NULL, deviation = NULL, volatility = NULL, rated_at = NULL, safe_name = '', alias = '',
                 active_at = NULL, hides_name = 0, private_seats = 1, wrong_codes = 0, wrong_codes_since = 0,
                        rung = 1, best_rung = NULL, best_run = 0, experience = 0 WHERE id = $1"),
        ] {
            self.run(sql!(statement, person)).await?;
        }
        Ok(())
    }
}
