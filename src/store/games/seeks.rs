use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        games::{InvitationState, Seek, Wish},
        ids::{PersonId, RoomId, SeekId},
        time::Clock,
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

macro_rules! select_seeks {
    ($condition:literal) => {
        concat!("SELECT s.*", person!("p" as "person" in room "s.lobby_id"), "FROM seeks s JOIN people p ON p.id = s.person_id WHERE ", $condition)
    };
}

/// The oldest open seek at the nearest rating on each side of `$3`, among those that meet the condition and have no
/// block between their seeker and `$2`.
macro_rules! nearest {
    ($condition:literal) => {
        nearest!(@among concat!(" FROM seeks WHERE state = 'open' AND lobby_id = $1 AND NOT held AND person_id <> $2
            AND person_id NOT IN (SELECT person_id FROM exclusions WHERE blocker_id = $2 AND person_id IS NOT NULL
                UNION ALL SELECT blocker_id FROM exclusions WHERE person_id = $2 AND blocker_id IS NOT NULL)", $condition))
    };
    (@among $seeks:expr) => {
        concat!(
            "SELECT * FROM (SELECT rating - $3 AS gap, id", $seeks, " AND rating >= $3 ORDER BY rating, id LIMIT 1) AS above
             UNION ALL SELECT * FROM (SELECT $3 - rating, id", $seeks, " AND rating = (SELECT rating", $seeks,
            " AND rating < $3 ORDER BY rating DESC LIMIT 1) ORDER BY id LIMIT 1) AS below"
        )
    };
}

fn seek(row: &SqliteRow) -> Result<Seek> {
    Ok(Seek {
        id: row.field("id")?,
        seeker: row.person("person")?,
        room: row.field("room_id")?,
        lobby: row.field("lobby_id")?,
        wish: Wish { rules: row.field("rules")?, clock: row.field("clock")? },
        state: row.field("state")?,
        expires_at: row.field("expires_at")?,
        is_held: row.field("held")?,
    })
}

impl Db {
    pub async fn add_seek(&mut self, new: &Seek, rating: i64) -> Result<SeekId> {
        let insert = sql!(
            "INSERT INTO seeks (person_id, room_id, platform, lobby_id, rules, clock, rating, state, expires_at, held)
             VALUES ($1, $2, (SELECT platform FROM rooms WHERE id = $2), $3, $4, $5, $6, $7, $8, $9) RETURNING id",
            new.seeker.id,
            new.room,
            new.lobby,
            new.wish.rules,
            new.wish.clock,
            rating,
            new.state,
            new.expires_at,
            new.is_held,
        );
        self.one(insert, only).await
    }

    pub async fn seek(&mut self, id: SeekId) -> Result<Option<Seek>> {
        self.find(sql!(select_seeks!("s.id = $1"), id), seek).await
    }

    /// A person has at most one open seek.
    pub async fn open_seek_of(&mut self, person: PersonId) -> Result<Option<Seek>> {
        self.find(sql!(select_seeks!("s.person_id = $1 AND s.state = 'open'"), person), seek).await
    }

    pub async fn open_seeks_in(&mut self, room: RoomId) -> Result<Vec<Seek>> {
        self.all(sql!(select_seeks!("s.room_id = $1 AND s.state = 'open'"), room), seek).await
    }

    /// Someone else's open seek that is compatible with `own`: the nearest in rating, and then the oldest.
    pub async fn nearest_seek(&mut self, own: &Seek, rating: i64) -> Result<Option<Seek>> {
        let Wish { rules, clock } = own.wish;
        // One query for each compatible wish, so that each reads a few index entries however many seeks are open.
        let wishes = match (rules, clock) {
            (None, None) => vec![(None, None)],
            (Some(_), None) | (None, Some(_)) => vec![(rules, clock), (None, None)],
            (Some(_), Some(_)) => vec![(rules, clock), (rules, None), (None, clock), (None, None)],
        };
        let mut found: Vec<(i64, SeekId)> = Vec::new();
        // A clock for the whole game must be named by both, since someone who named none may have walked away.
        let longest = Clock::LONGEST_A_MOVE;
        for (rules, clock) in wishes.into_iter().filter(|(_, clock)| clock.is_some() || !own.wish.is_for_whole_game()) {
            let (lobby, me) = (own.lobby, own.seeker.id);
            let select = match (own.wish.rules, own.wish.clock) {
                (None, None) => sql!(nearest!(" AND coalesce(clock, 0) <= $4"), lobby, me, rating, longest),
                (Some(_), None) => {
                    sql!(nearest!(" AND rules IS $4 AND coalesce(clock, 0) <= $5"), lobby, me, rating, rules, longest)
                }
                (None, Some(_)) => sql!(nearest!(" AND clock IS $4"), lobby, me, rating, clock),
                (Some(_), Some(_)) => {
                    sql!(nearest!(" AND rules IS $4 AND clock IS $5"), lobby, me, rating, rules, clock)
                }
            };
            found.extend(self.all(select, |row| Ok((row.field("gap")?, row.field("id")?))).await?);
        }
        match found.into_iter().min() {
            Some((_, id)) => self.seek(id).await,
            None => Ok(None),
        }
    }

    pub async fn close_seek(&mut self, id: SeekId, state: InvitationState) -> Result<()> {
        self.run(sql!("UPDATE seeks SET state = $2 WHERE id = $1", id, state)).await.map(drop)
    }

    pub async fn hold_seek(&mut self, id: SeekId, is_held: bool) -> Result<()> {
        self.run(sql!("UPDATE seeks SET held = $2 WHERE id = $1", id, is_held)).await.map(drop)
    }

    pub async fn rerate_seek(&mut self, person: PersonId, rating: i64) -> Result<()> {
        let update = statement!("UPDATE seeks SET rating = $2 WHERE person_id = $1 AND state = 'open'");
        self.run(sql!(update, person, rating)).await.map(drop)
    }
}
