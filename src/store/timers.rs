//! What depends on the passing of time: repeats, deadlines, downtime and the outbox's age.

use anyhow::Result;
use futures_util::FutureExt;

use super::{
    Db, Store,
    columns::{Fields, only},
};
use crate::{
    chat::Platform,
    domain::{
        Timestamp,
        ids::{GameId, InvitationId, RoomId, SeekId, TournamentId},
    },
};

/// Something whose time has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timer {
    Game(GameId),
    Invitation(InvitationId),
    SignUp(TournamentId),
    /// More of a round's matches can begin.
    Round(TournamentId),
    Daily(RoomId),
    Weekly(RoomId),
    Seek(SeekId),
    /// A player whom the game waits for has been away for long enough to be told.
    Away(GameId),
    /// The room has news to be made into a notice.
    News(RoomId),
    /// A room that has refused the bot may be tried again.
    Retry(RoomId),
}

#[derive(Clone, Copy, Debug)]
pub struct Gauges {
    pub live_games: i64,
    pub outbox_depth: i64,
    pub oldest_queued_at: Option<Timestamp>,
}

impl Store {
    /// Writes a page without changing anything that matters, to learn whether writing works.
    pub async fn probe(&self, now: Timestamp) -> Result<()> {
        let upsert = statement!(
            "INSERT INTO heartbeats (platform, beat_at) VALUES ('database', $1)
                      ON CONFLICT (platform) DO UPDATE SET beat_at = $1"
        );
        self.transact(move |db| db.run(sql!(upsert, now)).boxed()).await.map(drop)
    }
}

impl Db {
    /// Whether the event is new.
    pub async fn record_event(&mut self, platform: Platform, id: i64, now: Timestamp) -> Result<bool> {
        let insert =
            statement!("INSERT INTO events (platform, id, seen_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        Ok(self.run(sql!(insert, platform, id, now)).await? == 1)
    }

    pub async fn due_timers(&mut self, platform: Platform, now: Timestamp) -> Result<Vec<Timer>> {
        let select = sql!(
            "SELECT 6 AS kind, id FROM rooms WHERE platform = $1 AND retry_at > 0 AND retry_at <= $2
             UNION ALL SELECT 0, id FROM games WHERE platform = $1 AND wake_at <= $2
             UNION ALL SELECT 1, id FROM invitations WHERE platform = $1 AND state = 'open' AND expires_at <= $2
             UNION ALL SELECT 2, id FROM tournaments WHERE platform = $1 AND stage = 'sign-up' AND expires_at <= $2
             UNION ALL SELECT 3, id FROM rooms WHERE platform = $1 AND daily_due_at <= $2
             UNION ALL SELECT 4, id FROM seeks WHERE platform = $1 AND state = 'open' AND expires_at <= $2
             UNION ALL SELECT 5, id FROM games WHERE platform = $1 AND tell_at <= $2
             UNION ALL SELECT 7, id FROM tournaments WHERE platform = $1 AND unbegun = 1
             UNION ALL SELECT 8, id FROM rooms WHERE platform = $1 AND weekly_due_at <= $2",
            platform,
            now,
        );
        self.all(select, |row| {
            Ok(match row.field::<i64>("kind")? {
                0 => Timer::Game(row.field("id")?),
                1 => Timer::Invitation(row.field("id")?),
                2 => Timer::SignUp(row.field("id")?),
                3 => Timer::Daily(row.field("id")?),
                4 => Timer::Seek(row.field("id")?),
                5 => Timer::Away(row.field("id")?),
                7 => Timer::Round(row.field("id")?),
                8 => Timer::Weekly(row.field("id")?),
                _ => Timer::Retry(row.field("id")?),
            })
        })
        .await
    }

    pub async fn due_news(&mut self, platform: Platform) -> Result<Vec<Timer>> {
        let select = sql!("SELECT DISTINCT room_id FROM news WHERE platform = $1 AND notice_id IS NULL", platform);
        self.all(select, |row| only(row).map(Timer::News)).await
    }

    pub async fn is_due(&mut self, timer: Timer, now: Timestamp) -> Result<bool> {
        let (select, id) = match timer {
            Timer::Game(id) => (statement!("SELECT 1 FROM games WHERE id = $1 AND wake_at <= $2"), id.0),
            Timer::Invitation(id) => {
                (statement!("SELECT 1 FROM invitations WHERE id = $1 AND state = 'open' AND expires_at <= $2"), id.0)
            }
            Timer::SignUp(id) => {
                (statement!("SELECT 1 FROM tournaments WHERE id = $1 AND stage = 'sign-up' AND expires_at <= $2"), id.0)
            }
            Timer::Daily(id) => (statement!("SELECT 1 FROM rooms WHERE id = $1 AND daily_due_at <= $2"), id.0),
            Timer::Seek(id) => {
                (statement!("SELECT 1 FROM seeks WHERE id = $1 AND state = 'open' AND expires_at <= $2"), id.0)
            }
            Timer::Away(id) => (statement!("SELECT 1 FROM games WHERE id = $1 AND tell_at <= $2"), id.0),
            Timer::Retry(id) => {
                (statement!("SELECT 1 FROM rooms WHERE id = $1 AND retry_at > 0 AND retry_at <= $2"), id.0)
            }
            Timer::Weekly(id) => (statement!("SELECT 1 FROM rooms WHERE id = $1 AND weekly_due_at <= $2"), id.0),
            Timer::News(_) | Timer::Round(_) => return Ok(true),
        };
        Ok(self.find(sql!(select, id, now), only::<bool>).await?.is_some())
    }

    /// Records that the platform is being served now, and returns when it last was.
    pub async fn beat(&mut self, platform: Platform, now: Timestamp) -> Result<Option<Timestamp>> {
        let last = self.find(sql!("SELECT beat_at FROM heartbeats WHERE platform = $1", platform), only).await?;
        let upsert = statement!(
            "INSERT INTO heartbeats (platform, beat_at) VALUES ($1, $2)
                      ON CONFLICT (platform) DO UPDATE SET beat_at = $2"
        );
        self.run(sql!(upsert, platform, now)).await?;
        Ok(last)
    }

    pub async fn gauges(&mut self, platform: Platform) -> Result<Gauges> {
        let select = sql!(
            "SELECT (SELECT count(*) FROM games WHERE platform = $1 AND ended_at IS NULL) AS live,
                 count(*) AS depth, min(queued_at) AS oldest FROM posts WHERE platform = $1 AND queued_at IS NOT NULL",
            platform,
        );
        self.one(select, |row| {
            let (live_games, outbox_depth) = (row.field("live")?, row.field("depth")?);
            Ok(Gauges { live_games, outbox_depth, oldest_queued_at: row.field("oldest")? })
        })
        .await
    }
}
