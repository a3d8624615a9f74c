//! Timers, and other state that depends on time: repeated events, heartbeats and the outbox's age.

use anyhow::Result;
use futures_util::FutureExt;

use crate::{
    chat::Platform,
    domain::{
        Timestamp,
        ids::{ChatMatchId, GameId, InvitationId, RoomId, SeekId, TournamentId},
    },
    store::{
        Db, Store,
        columns::{Fields, only},
    },
};

/// Defines [`Timer`] and its two queries from one list, so that no timer can lack either. Each entry gives the table
/// whose rows it belongs to, and the condition on which a row is due at the time `$1`.
macro_rules! timers {
    ($($(#[$comment:meta])* $name:ident($id:ty) in $table:literal if $is_due:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Timer {
            $($(#[$comment])* $name($id),)*
            /// The room has news to be made into a notice. It is due as soon as there is any.
            News(RoomId),
            /// The mover's time for the whole game has run out. It is counted in milliseconds, so it has a loop of its own.
            Flag(GameId),
        }

        impl Db {
            pub async fn due_timers(&mut self, platform: Platform, now: Timestamp) -> Result<Vec<Timer>> {
                let mut due = Vec::new();
                $(
                    let select = statement!(concat!("SELECT id FROM ", $table, " WHERE platform = $2 AND ", $is_due));
                    due.extend(self.all(sql!(select, now, platform), |row| only(row).map(Timer::$name)).await?);
                )*
                Ok(due)
            }

            pub async fn is_due(&mut self, timer: Timer, now: Timestamp) -> Result<bool> {
                let select = match timer {
                    $(Timer::$name(id) => sql!(concat!("SELECT 1 FROM ", $table, " WHERE id = $2 AND ", $is_due), now, id),)*
                    Timer::News(_) | Timer::Flag(_) => return Ok(true),
                };
                Ok(self.find(select, only::<bool>).await?.is_some())
            }
        }
    };
}

timers! {
    /// A room that has refused the bot may be tried again.
    Retry(RoomId) in "rooms" if "retry_at > 0 AND retry_at <= $1",
    Game(GameId) in "games" if "wake_at <= $1",
    Invitation(InvitationId) in "invitations" if "state = 'open' AND expires_at <= $1",
    SignUp(TournamentId) in "tournaments" if "stage = 'sign-up' AND expires_at <= $1",
    Daily(RoomId) in "rooms" if "daily_due_at <= $1",
    Seek(SeekId) in "seeks" if "state = 'open' AND expires_at <= $1",
    /// A player whom the game waits for has been away for long enough to be told.
    Away(GameId) in "games" if "tell_at <= $1",
    /// More of a round's matches can begin.
    Round(TournamentId) in "tournaments" if "unbegun = 1",
        Ballot(GameId) in "ballots" if "min(due_at, coalesce(recount_at, due_at)) <= $1",
    ChatInvitation(ChatMatchId) in "chat_matches" if "state = 'open' AND expires_at <= $1",
    Weekly(RoomId) in "rooms" if "weekly_due_at <= $1",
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
    /// Returns `false` if the event has been recorded before.
    pub async fn record_event(&mut self, platform: Platform, id: i64, now: Timestamp) -> Result<bool> {
        let insert =
            statement!("INSERT INTO events (platform, id, seen_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        Ok(self.run(sql!(insert, platform, id, now)).await? == 1)
    }

    pub async fn due_news(&mut self, platform: Platform) -> Result<Vec<Timer>> {
        // A room waits until its round's matches have all begun, so that their mentions share messages.
        let select = statement!(
            "SELECT DISTINCT room_id FROM news WHERE platform = $1 AND notice_id IS NULL AND NOT EXISTS (
                 SELECT 1 FROM tournaments t WHERE t.room_id = news.room_id AND stage = 'running' AND unbegun = 1)"
        );
        self.all(sql!(select, platform), |row| only(row).map(Timer::News)).await
    }

    /// Records that the platform is being served now, and returns when it last was.
    pub async fn mark_served(&mut self, platform: Platform, now: Timestamp) -> Result<Option<Timestamp>> {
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
