//! Giving game clocks back the time for which their platform was not served, a slice of games at a time.
//! A downtime that ends before it begins stands for a step back of the system clock, and moves deadlines back.

use anyhow::Result;

use crate::{
    chat::Platform,
    domain::{
        Timestamp,
        games::{ABANDONED_AFTER, AWAY_AFTER, LEAST_TIME_LEFT, UNDELIVERED_LIMIT},
        ids::GameId,
        time::GameClock,
    },
    store::{
        Db, Queued,
        columns::{Fields, only},
    },
};

/// Games per transaction: few enough that a move which arrives meanwhile waits only milliseconds.
const SLICE: usize = 200;
/// After a shorter stop, clocks only get the time back, and nobody is told.
const NOTICEABLE_DOWNTIME: i64 = 15;
/// A clock also only gets the time back if its deadline is more than this many times the stop away.
const NOTICEABLE_RATIO: i64 = 20;

/// A time for which a platform was not served.
#[derive(Clone, Copy, Debug)]
pub struct Downtime {
    pub since: Timestamp,
    pub until: Timestamp,
    /// Whether it moves deadlines by its length.
    pub shifts: bool,
    /// Whether it stops the clocks whose deadlines are near, so that they start afresh after a warning.
    pub restarts: bool,
}

/// What has been done for one slice of games.
#[derive(Default)]
pub struct MadeUp {
    pub boards: Vec<Queued>,
    /// The games whose time for the whole game may have moved, which no board in a chat shows.
    pub timed_games: Vec<GameId>,
}

impl Db {
    /// Stores a downtime with its progress, so that each clock gets its time back exactly once, even across a kill.
    pub async fn add_downtime(&mut self, platform: Platform, downtime: Downtime) -> Result<()> {
        let Downtime { since, until, shifts, restarts } = downtime;
        let insert = statement!(
            "INSERT INTO downtimes (platform, since, until, done_to, shifts, restarts) VALUES ($1, $2, $3, 0, $4, $5)"
        );
        self.run(sql!(insert, platform, since, until, shifts, restarts)).await.map(drop)
    }

    /// The time that the game's clock has run to: `now`, less any downtime that the game has yet to be given back.
    pub async fn served_until(&mut self, game: GameId, now: Timestamp) -> Result<Timestamp> {
        let select = statement!(
            "SELECT coalesce((SELECT min(beat_at, $2) FROM heartbeats WHERE platform = g.platform), $2)
                 - (SELECT coalesce(sum(max(0, until - since) * shifts), 0) FROM downtimes WHERE platform = g.platform AND done_to < g.id)
             FROM games g WHERE id = $1"
        );
        self.one(sql!(select, game, now), only).await
    }

    /// Adjusts the next slice of games. `None` once no downtime is left.
    pub async fn make_up_for_downtime(&mut self, platform: Platform, now: Timestamp) -> Result<Option<MadeUp>> {
        let oldest = sql!("SELECT * FROM downtimes WHERE platform = $1 ORDER BY id LIMIT 1", platform);
        let found = self.find(oldest, |row| {
            let (shifts, restarts) = (row.field("shifts")?, row.field("restarts")?);
            let downtime = Downtime { since: row.field("since")?, until: row.field("until")?, shifts, restarts };
            Ok((row.field::<i64>("id")?, downtime, row.field::<GameId>("done_to")?))
        });
        let Some((id, Downtime { since, until, shifts, restarts }, after)) = found.await? else { return Ok(None) };
        let slice = statement!(
            "SELECT max(id) FROM (SELECT id FROM games INDEXED BY games_live
                 WHERE platform = $1 AND ended_at IS NULL AND id > $2 ORDER BY id LIMIT $3) AS slice"
        );
        let Some(last) = self.one(sql!(slice, platform, after, SLICE), only::<Option<GameId>>).await? else {
            return self.run(sql!("DELETE FROM downtimes WHERE id = $1", id)).await.map(|_| Some(MadeUp::default()));
        };
        self.run(sql!("UPDATE downtimes SET done_to = $2 WHERE id = $1", id, last)).await?;
        if until < since {
            self.pull_back_deadlines(platform, (after, last), since - until, (until, now)).await?;
        } else if shifts {
            self.extend_deadlines(platform, (after, last), since, until).await?;
        }
        let timed_games =
            if shifts { self.move_flags(platform, (after, last), (since, until), now).await? } else { Vec::new() };
        let length = (until - since).abs();
        if length < NOTICEABLE_DOWNTIME {
            return Ok(Some(MadeUp { boards: Vec::new(), timed_games }));
        }
        let near = until + length * NOTICEABLE_RATIO;
        let boards = self.requeue_deadlines(platform, (after, last), near, now).await?;
        if restarts && until > since {
            self.restart_clocks(platform, (after, last), near, now).await?;
        }
        Ok(Some(MadeUp { boards, timed_games }))
    }

    /// Gives clocks for a whole game their time back. After a noticeable downtime, the move that was being thought about
    /// gets a deadline instead, and so is restarted and announced like any other.
    async fn move_flags(
        &mut self,
        platform: Platform,
        slice: (GameId, GameId),
        (since, until): (Timestamp, Timestamp),
        now: Timestamp,
    ) -> Result<Vec<GameId>> {
        let mut games = self.timed_games(platform, slice).await?;
        for game in &mut games {
            game.give_time_back(since, until);
            if until - since >= NOTICEABLE_DOWNTIME && game.interrupt(until) {
                (game.deadline, game.wake_at) = (Some(until + GameClock::GRACE), Some(until + GameClock::GRACE));
            }
            self.save_game(game, now).await?;
        }
        Ok(games.iter().map(|game| game.id).collect())
    }

    /// Stops the clocks that would run out before `near`. Each starts afresh once its player has been warned.
    async fn restart_clocks(
        &mut self,
        platform: Platform,
        (after, last): (GameId, GameId),
        near: Timestamp,
        now: Timestamp,
    ) -> Result<()> {
        let update = statement!(concat!(
            "UPDATE games INDEXED BY games_live SET wake_at = iif(deadline IS NULL, wake_at, $6), tell_at = $5,
                 white_news = coalesce(white_news, 'move'), black_news = coalesce(black_news, 'move'), ",
            need_warnings!("$7"),
            " WHERE platform = $1 AND ended_at IS NULL AND id > $2 AND id <= $3 AND coalesce(deadline, $5 + clock) < $4"
        ));
        let (given_up_at, acted_by) = (now + UNDELIVERED_LIMIT, now - AWAY_AFTER);
        self.run(sql!(update, platform, after, last, near, now, given_up_at, acted_by)).await.map(drop)
    }

    /// Moves deadlines back by `step`, except on clocks that started after the step was noticed, or just before.
    async fn pull_back_deadlines(
        &mut self,
        platform: Platform,
        (after, last): (GameId, GameId),
        step: i64,
        (noticed_at, now): (Timestamp, Timestamp),
    ) -> Result<()> {
        macro_rules! cut {
            () => {
                "CASE WHEN deadline IS NULL THEN CASE WHEN wake_at > $6 + $8 THEN min($4, wake_at - $6 - $8 / 2) ELSE 0 END
                     WHEN deadline <= $6 + clock AND (time_left IS NOT NULL OR deadline >= $5 + clock - 5) THEN 0
                     ELSE max(0, deadline - $6 - clock, min($4, deadline - $6 - $7)) END"
            };
        }
        let update = statement!(concat!(
            "UPDATE games INDEXED BY games_live SET deadline = deadline - ",
            cut!(),
            ", wake_at = wake_at - ",
            cut!(),
            ", tell_at = min(tell_at, $6 + $9), white_acted_at = min(white_acted_at, $6 - min($4, $9)),
                 black_acted_at = min(black_acted_at, $6 - min($4, $9))
             WHERE platform = $1 AND ended_at IS NULL AND id > $2 AND id <= $3"
        ));
        self.run(sql!(
            update,
            platform,
            after,
            last,
            step,
            noticed_at,
            now,
            LEAST_TIME_LEFT,
            ABANDONED_AFTER,
            AWAY_AFTER
        ))
        .await
        .map(drop)
    }

    /// When the platform's oldest live game began.
    pub async fn first_live_start(&mut self, platform: Platform) -> Result<Option<Timestamp>> {
        self.one(sql!("SELECT min(started_at) FROM games WHERE platform = $1 AND ended_at IS NULL", platform), only)
            .await
    }

    /// Adds the downtime to each deadline, up to a whole turn from `until`, so a clock started later gains nothing.
    async fn extend_deadlines(
        &mut self,
        platform: Platform,
        (after, last): (GameId, GameId),
        since: Timestamp,
        until: Timestamp,
    ) -> Result<()> {
        let update = statement!(
            "UPDATE games INDEXED BY games_live SET deadline = deadline + min($3 - $2, max(0, $3 + clock - deadline)),
                 wake_at = wake_at + coalesce(min($3 - $2, max(0, $3 + clock - deadline)), $3 - $2)
             WHERE platform = $1 AND ended_at IS NULL AND id > $4 AND id <= $5 AND wake_at IS NOT NULL"
        );
        self.run(sql!(update, platform, since, until, after, last)).await.map(drop)
    }
}
