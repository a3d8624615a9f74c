//! The vote that each live game of a chat has come to.

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    chat::Platform,
    domain::{
        Timestamp,
        games::ChatGame,
        ids::{GameId, PersonId, RoomId, SpaceId},
        together::{Ballot, Phase},
    },
    rules::Position,
    solver::canonical,
    store::{
        Db,
        columns::{Fields, only},
    },
};

/// The most games of chats that one question to the solver is checked against.
const MOST_GUARDED: usize = 64;

fn ballot(row: &SqliteRow) -> Result<Ballot> {
    Ok(Ballot {
        game: row.field("id")?,
        phase: row.field("phase")?,
        span: row.field("span")?,
        due_at: row.field("due_at")?,
        recount_at: row.field("recount_at")?,
        counted_at: row.field("counted_at")?,
        is_buried: row.field("buried")?,
        raised_at: row.field("raised_at")?,
    })
}

/// The game of a ballot whose board shows its deadline.
fn if_timed(row: &SqliteRow) -> Result<Option<GameId>> {
    let ballot = ballot(row)?;
    Ok((ballot.phase != Phase::Waiting).then_some(ballot.game))
}

impl Db {
    pub async fn ballot(&mut self, game: GameId) -> Result<Option<Ballot>> {
        self.find(sql!("SELECT * FROM ballots WHERE id = $1", game), ballot).await
    }

    /// Stores the game's ballot, whose timer belongs to the platform of the chat that is to move.
    pub async fn save_ballot(&mut self, game: &ChatGame, ballot: Ballot) -> Result<()> {
        let upsert = sql!(
            "INSERT OR REPLACE INTO ballots (id, platform, room_id, waiting_room_id, position, phase, span, due_at, recount_at,
                 counted_at, buried, raised_at, ply)
             VALUES ($1, (SELECT platform FROM rooms WHERE id = $2), $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
            game.id,
            game.seat(game.turn()).room,
            game.seat(!game.turn()).room,
            canonical(game.play.position()),
            ballot.phase,
            ballot.span,
            ballot.due_at,
            ballot.recount_at,
            ballot.counted_at,
            ballot.is_buried,
            ballot.raised_at, game.play.moves().len(),
 );
        self.run(upsert).await.map(drop)
    }

    /// Deletes a finished game's ballot, with any votes for the move that it never made.
    pub async fn delete_ballot(&mut self, game: &ChatGame) -> Result<()> {
        self.run(sql!("DELETE FROM votes WHERE game_id = $1 AND ply = $2", game.id, game.play.moves().len())).await?;
        self.run(sql!("DELETE FROM ballots WHERE id = $1", game.id)).await.map(drop)
    }

    /// The live game that the room's chat plays together.
    pub async fn game_by_vote_in(&mut self, room: RoomId) -> Result<Option<ChatGame>> {
        let select = statement!("SELECT min(id) FROM ballots WHERE room_id = $1 OR waiting_room_id = $1");
        match self.one(sql!(select, room), only).await? {
            Some(id) => self.game(id).await,
            None => Ok(None),
        }
    }

    /// The latest game that the room's chat has finished together, and when it ended.
    pub async fn last_game_by_vote_in(&mut self, room: RoomId) -> Result<Option<(GameId, Timestamp)>> {
        let select = statement!(
            "SELECT id, ended_at FROM games WHERE ended_at IS NOT NULL AND id IN (
                 SELECT id FROM games INDEXED BY games_by_vote WHERE room_id = $1 AND vote_clock IS NOT NULL
                 UNION SELECT g.id FROM chat_matches m JOIN games g ON chat_match_id = m.id WHERE inviter_id = $1 OR invitee_id = $1)
             ORDER BY id DESC LIMIT 1"
        );
        self.find(sql!(select, room), |row| Ok((row.field("id")?, row.field("ended_at")?))).await
    }

    pub async fn bury_board_in(&mut self, room: RoomId) -> Result<()> {
        self.run(sql!("UPDATE ballots SET buried = 1 WHERE room_id = $1", room)).await.map(drop)
    }

    /// The live games that are voted on in the person's chats or at one of the canonical `positions`, each with the
    /// earlier game of its match.
    pub async fn games_by_vote_near(&mut self, person: PersonId, positions: &[Position]) -> Result<Vec<ChatGame>> {
        let select = statement!(
            "WITH own AS (SELECT r.id FROM members m JOIN rooms r USING (space_id) WHERE person_id = $1),
                 near AS (SELECT id FROM ballots WHERE position IN (SELECT value FROM json_each($2))
                     UNION ALL SELECT id FROM ballots WHERE room_id IN own OR waiting_room_id IN own LIMIT $3)
             SELECT DISTINCT coalesce(earlier.id, g.id) FROM near CROSS JOIN games g USING (id)
                 LEFT JOIN games earlier ON earlier.chat_match_id = g.chat_match_id"
        );
        let positions = serde_json::to_string(&Vec::from_iter(positions.iter().map(Position::to_string)))?;
        let mut games = Vec::new();
        for id in self.all(sql!(select, person, positions, MOST_GUARDED), only).await? {
            games.extend(self.game(id).await?);
        }
        Ok(games)
    }

    /// Gives the platform's ballots `gap` seconds back, up to their whole span, and returns the games to redraw.
    /// After the clock has gone back, none keeps more than its whole span. Otherwise a held one stays held.
    pub async fn extend_ballots(&mut self, platform: Platform, gap: i64, now: Timestamp) -> Result<Vec<GameId>> {
        let update = statement!(
            "UPDATE ballots SET due_at = iif($2 > 0, max(due_at, min(due_at + $2, $3 + span)), min(due_at, $3 + span)),
                 recount_at = min(recount_at, $3)
             WHERE platform = $1 RETURNING *"
        );
        Ok(self.all(sql!(update, platform, gap, now), if_timed).await?.into_iter().flatten().collect())
    }

    /// Keeps the space's ballots from closing before `until`.
    pub async fn hold_ballots(&mut self, space: SpaceId, until: Timestamp) -> Result<()> {
        let update =
            statement!("UPDATE ballots SET due_at = $2 WHERE room_id IN (SELECT id FROM rooms WHERE space_id = $1)");
        self.run(sql!(update, space, until)).await.map(drop)
    }

    /// Gives the space's held ballots their whole span from `now`, and returns the games to redraw.
    pub async fn release_ballots(&mut self, space: SpaceId, now: Timestamp) -> Result<Vec<GameId>> {
        let update = statement!(
            "UPDATE ballots SET due_at = $2 + span
             WHERE room_id IN (SELECT id FROM rooms WHERE space_id = $1) AND due_at > $2 + span RETURNING *"
        );
        Ok(self.all(sql!(update, space, now), if_timed).await?.into_iter().flatten().collect())
    }
}
