use anyhow::{Context, Result, bail};
use sqlx::sqlite::SqliteRow;

use super::{
    Db,
    columns::{Fields, only},
};
use crate::{
    domain::{
        Timestamp,
        game::{ChatGame, Countdown, Ending, Player, Victory},
        ids::{GameId, PersonId, Revision, RoomId, TournamentId},
    },
    rules::{Game, Move},
};

macro_rules! select_games {
    ($condition:literal) => {
        concat!(
            "SELECT g.*",
            person!("w" as "white" in room "g.room_id"),
            person!("b" as "black" in room "g.room_id"),
            "FROM games g LEFT JOIN people w ON w.id = g.white_id LEFT JOIN people b ON b.id = g.black_id WHERE ",
            $condition
        )
    };
}

fn game(row: &SqliteRow) -> Result<ChatGame> {
    let player = |role| match row.maybe_person(role)? {
        Some(person) => Ok(Player::Person(person)),
        None => row.field("level").map(Player::Computer),
    };
    let id: GameId = row.field("id")?;
    let mut play = Game::new(row.field("rules")?, row.field("start")?);
    for slide in row.field::<Vec<Move>>("moves")? {
        play.play(slide).with_context(|| format!("game {} does not replay", id.0))?;
    }
    let game = ChatGame {
        id,
        room: row.field("room_id")?,
        white: player("white")?,
        black: player("black")?,
        play,
        revision: row.field("revision")?,
        request: row.field("request")?,
        clock: row.field("clock")?,
        deadline: row.field("deadline")?,
        wake_at: row.field("wake_at")?,
        ending: ending(row)?,
        in_match: row.field("match_id")?,
        had_reminder: false,
    };
    Ok(ChatGame { had_reminder: game.is_idle(), ..game })
}

pub(super) fn ending(row: &SqliteRow) -> Result<Option<Ending>> {
    let Some(word) = row.field::<Option<String>>("ending")? else { return Ok(None) };
    Ok(Some(match word.as_str() {
        "stuck" => Ending::Won(row.field("winner")?, Victory::Stuck),
        "resignation" => Ending::Won(row.field("winner")?, Victory::Resignation),
        "time" => Ending::Won(row.field("winner")?, Victory::Time),
        "repetition" => Ending::Repetition,
        "ply-limit" => Ending::PlyLimit,
        "dropped" => Ending::Dropped,
        "aborted" => Ending::Aborted,
        other => bail!("unknown ending {other:?}"),
    }))
}

fn ending_word(ending: Ending) -> &'static str {
    match ending {
        Ending::Won(_, Victory::Stuck) => "stuck",
        Ending::Won(_, Victory::Resignation) => "resignation",
        Ending::Won(_, Victory::Time) => "time",
        Ending::Repetition => "repetition",
        Ending::PlyLimit => "ply-limit",
        Ending::Dropped => "dropped",
        Ending::Aborted => "aborted",
    }
}

impl Db {
    /// Stores a game's seats and start. [`Self::save_game`] stores the rest.
    pub async fn add_game(&mut self, new: &ChatGame, now: Timestamp) -> Result<GameId> {
        let id = |player: &Player| player.person().map(|person| person.id);
        let insert = sql!(
            "INSERT INTO games (room_id, platform, white_id, black_id, level, rules, start, moves, revision, clock,
                 match_id, started_at)
             VALUES ($1, (SELECT platform FROM rooms WHERE id = $1), $2, $3, $4, $5, $6, '', 0, $7, $8, $9)
             RETURNING id",
            new.room,
            id(&new.white),
            id(&new.black),
            new.computer().map(|(_, level)| level),
            new.play.rules(),
            new.play.start(),
            new.clock,
            new.in_match,
            now,
        );
        self.one(insert, only).await
    }

    pub async fn save_game(&mut self, game: &ChatGame, now: Timestamp) -> Result<()> {
        let turn = sql!(
            "UPDATE games SET moves = $2, revision = $3, request = $4, deadline = $5, wake_at = $6 WHERE id = $1",
            game.id,
            game.play.moves().to_vec(),
            game.revision,
            game.request,
            game.deadline,
            game.wake_at,
        );
        self.run(turn).await?;
        // Kept apart, because naming `ended_at` rewrites four indexes.
        if let Some(ending) = game.ending {
            let end = sql!(
                "UPDATE games SET ending = $2, winner = $3, ended_at = $4 WHERE id = $1",
                game.id,
                ending_word(ending).to_owned(),
                ending.winner(),
                now,
            );
            self.run(end).await?;
        }
        Ok(())
    }

    /// Starts the clock, unless the game has moved on from that revision.
    pub async fn start_countdown(&mut self, id: GameId, revision: Revision, countdown: Countdown) -> Result<()> {
        let update = sql!(
            "UPDATE games SET deadline = $3, wake_at = $4 WHERE id = $1 AND revision = $2 AND deadline IS NULL",
            id,
            revision,
            countdown.deadline,
            countdown.wake_at,
        );
        self.run(update).await.map(drop)
    }

    pub async fn mark_rematched(&mut self, id: GameId) -> Result<()> {
        self.run(sql!("UPDATE games SET rematched = 1 WHERE id = $1", id)).await.map(drop)
    }

    pub async fn is_rematched(&mut self, id: GameId) -> Result<bool> {
        self.one(sql!("SELECT rematched FROM games WHERE id = $1", id), only).await
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<ChatGame>> {
        self.find(sql!(select_games!("g.id = $1"), id), game).await
    }

    /// The newest first.
    pub async fn live_games_in(&mut self, room: RoomId, most: usize) -> Result<Vec<ChatGame>> {
        let select = select_games!("g.room_id = $1 AND g.ended_at IS NULL ORDER BY g.id DESC LIMIT $2");
        self.all(sql!(select, room, most), game).await
    }

    pub async fn count_live_games_in(&mut self, room: RoomId) -> Result<usize> {
        self.one(sql!("SELECT count(*) FROM games WHERE room_id = $1 AND ended_at IS NULL", room), only).await
    }

    /// In every room, the oldest first.
    pub async fn live_games_of(&mut self, person: PersonId) -> Result<Vec<ChatGame>> {
        let select = select_games!(
            "g.id IN (SELECT id FROM games WHERE white_id = $1 AND ended_at IS NULL
                 UNION ALL SELECT id FROM games WHERE black_id = $1 AND ended_at IS NULL) ORDER BY g.id"
        );
        self.all(sql!(select, person), game).await
    }

    pub async fn live_games_of_tournament(&mut self, id: TournamentId) -> Result<Vec<ChatGame>> {
        let select =
            select_games!("g.match_id IN (SELECT id FROM matches WHERE tournament_id = $1) AND g.ended_at IS NULL");
        self.all(sql!(select, id), game).await
    }

    /// Their last finished game in that room, or with `None` anywhere.
    pub async fn last_game_of(&mut self, person: PersonId, room: Option<RoomId>) -> Result<Option<ChatGame>> {
        let select = select_games!(
            "g.id IN (
                 (SELECT id FROM games WHERE white_id = $1 AND ended_at IS NOT NULL AND ($2 IS NULL OR room_id = $2)
                     ORDER BY ended_at DESC, id DESC LIMIT 1),
                 (SELECT id FROM games WHERE black_id = $1 AND ended_at IS NOT NULL AND ($2 IS NULL OR room_id = $2)
                     ORDER BY ended_at DESC, id DESC LIMIT 1))
             ORDER BY g.ended_at DESC, g.id DESC LIMIT 1"
        );
        self.find(sql!(select, person, room), game).await
    }
}
