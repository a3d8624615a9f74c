use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        competition::{Leg, MatchResult},
        games::{Code, RunningScore},
        ids::{ChatMatchId, RoomId},
        together::ChatMatch,
    },
    rules::Move,
    store::{
        Db,
        columns::{Fields, only},
        games::chat_games::ending,
    },
};

/// Reads a match without its games.
fn heading(row: &SqliteRow) -> Result<ChatMatch> {
    Ok(ChatMatch {
        id: row.field("id")?,
        inviter: row.field("inviter_id")?,
        invitee: row.field("invitee_id")?,
        code: row.field("code")?,
        rematch_of: row.field("rematch_of")?,
        rules: row.field("rules")?,
        clock: row.field("vote_clock")?,
        state: row.field("state")?,
        expires_at: row.field("expires_at")?,
        legs: Vec::new(),
    })
}

impl Db {
    pub async fn add_chat_match(&mut self, new: &ChatMatch) -> Result<ChatMatchId> {
        let insert = sql!(
            "INSERT INTO chat_matches (platform, inviter_id, invitee_id, code, rematch_of, rules, vote_clock, state, expires_at)
             VALUES ((SELECT platform FROM rooms WHERE id = $1), $1, $2, $3, $4, $5, $6, $7, $8) RETURNING id",
            new.inviter,
            new.invitee,
            new.code,
            new.rematch_of,
            new.rules,
            new.clock,
            new.state,
            new.expires_at,
        );
        self.one(insert, only).await
    }

    pub async fn save_chat_match(&mut self, series: &ChatMatch) -> Result<()> {
        let update = statement!(
            "UPDATE chat_matches SET invitee_id = $2, vote_clock = $3, state = $4, result = $5 WHERE id = $1"
        );
        self.run(sql!(update, series.id, series.invitee, series.clock, series.state, series.result())).await.map(drop)
    }

    pub async fn chat_match(&mut self, id: ChatMatchId) -> Result<Option<ChatMatch>> {
        let Some(found) = self.find(sql!("SELECT * FROM chat_matches WHERE id = $1", id), heading).await? else {
            return Ok(None);
        };
        let leg = |row: &SqliteRow| {
            Ok(Leg { game: row.field("id")?, ending: ending(row)?, plies: row.field::<Vec<Move>>("moves")?.len() })
        };
        let legs = self.all(sql!("SELECT * FROM games WHERE chat_match_id = $1 ORDER BY leg", id), leg).await?;
        Ok(Some(ChatMatch { legs, ..found }))
    }

    pub async fn open_chat_match_by_code(&mut self, code: Code) -> Result<Option<ChatMatch>> {
        self.find(sql!("SELECT * FROM chat_matches WHERE code = $1 AND state = 'open'", code), heading).await
    }

    /// The open invitations from or to the room's chat.
    pub async fn open_chat_matches_in(&mut self, room: RoomId) -> Result<Vec<ChatMatch>> {
        let select = statement!(
            "SELECT * FROM chat_matches WHERE (inviter_id = $1 OR invitee_id = $1) AND +state = 'open' ORDER BY id"
        );
        self.all(sql!(select, room), heading).await
    }

    /// The rematch that has been asked for after `id`, without its games.
    pub async fn rematch_of(&mut self, id: ChatMatchId) -> Result<Option<ChatMatch>> {
        self.find(sql!("SELECT * FROM chat_matches WHERE rematch_of = $1", id), heading).await
    }

    /// The score of all the matches between two chats, if they have finished any.
    pub async fn score_between(&mut self, white: RoomId, black: RoomId) -> Result<Option<RunningScore>> {
        let select = statement!(
            "SELECT result, invitee_id FROM chat_matches WHERE result IS NOT NULL
                 AND (inviter_id = $1 AND invitee_id = $2 OR inviter_id = $2 AND invitee_id = $1)"
        );
        let half_points_of_white = |row: &SqliteRow| {
            let team = usize::from(row.field::<RoomId>("invitee_id")? != white);
            Ok(match row.field("result")? {
                MatchResult::Won(winner) => 2 * usize::from(winner == team),
                MatchResult::Drawn | MatchResult::Void => 1,
            })
        };
        let earned = self.all(sql!(select, white, black), half_points_of_white).await?;
        let white = earned.iter().sum();
        Ok((!earned.is_empty()).then(|| RunningScore { white, black: 2 * earned.len() - white }))
    }
}
