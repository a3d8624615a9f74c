//! The columns of a game that keep a clock for the whole game.

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    chat::Platform,
    domain::{
        Millis,
        games::{SideTime, Times},
        ids::GameId,
        time::Clock,
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

pub(super) fn times(row: &SqliteRow) -> Result<Option<Times>> {
    let Some(clock) = row.field::<Option<Clock>>("whole_clock")?.and_then(Clock::whole_game) else { return Ok(None) };
    let side = |left, grace| anyhow::Ok(SideTime { left: row.field(left)?, has_grace: row.field(grace)? });
    Ok(Some(Times {
        clock,
        white: side("white_millis", "white_grace")?,
        black: side("black_millis", "black_grace")?,
        earlier: row.field("earlier_millis")?,
        flag_at: row.field("flag_at")?,
    }))
}

impl Db {
    pub(super) async fn save_times(&mut self, game: GameId, times: &Times) -> Result<()> {
        let update = sql!(
            "UPDATE games SET whole_clock = $2, white_millis = $3, white_grace = $4, black_millis = $5, black_grace = $6,
                 earlier_millis = $7, flag_at = $8 WHERE id = $1",
            game,
            Clock::WholeGame(times.clock),
            times.white.left,
            times.white.has_grace,
            times.black.left,
            times.black.has_grace,
            times.earlier,
            times.flag_at,
        );
        self.run(update).await.map(drop)
    }

    /// The games whose mover's time has run out, the earliest first.
    pub async fn due_flags(&mut self, on: Platform, now: Millis) -> Result<Vec<GameId>> {
        self.all(sql!("SELECT id FROM games WHERE platform = $1 AND flag_at <= $2 ORDER BY flag_at", on, now), only)
            .await
    }

    pub async fn next_flag(&mut self, on: Platform, after: Millis) -> Result<Option<Millis>> {
        self.one(sql!("SELECT min(flag_at) FROM games WHERE platform = $1 AND flag_at > $2", on, after), only).await
    }
}
