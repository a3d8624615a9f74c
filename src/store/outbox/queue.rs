//! The outbox: the posts whose message is missing or out of date.

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use super::{
    posts::PostAt,
    subject::{Subject, subject},
};
use crate::{
    chat::{Destination, Platform},
    domain::{
        DAY, Timestamp,
        ids::{GameId, PostId, RoomId, SpaceId},
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// A board that someone must move on, or that ends their game. It is stored as `Awaited`.
    Board,
    /// Someone is waiting for the post.
    Awaited,
    Unasked,
    /// Sent only when the chat's rate limit has room to spare.
    Spare,
}

/// How to redraw every post that can still be acted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    /// Edits each message, because the links in it have changed.
    InPlace,
    /// Posts the boards of games between people anew, because their players may think that the game is over.
    Noticeably,
}

#[derive(Clone, Debug)]
pub struct Queued {
    pub id: PostId,
    pub room: RoomId,
    pub subject: Subject,
    pub to: Destination,
    pub urgency: Urgency,
    /// Whether the post only edits a message, so that waiting for more changes costs little.
    pub is_edit: bool,
}

/// A place in the outbox's order.
#[derive(Clone, Copy, Debug)]
pub struct OutboxCursor(Timestamp, PostId);

impl OutboxCursor {
    pub const FIRST: Self = Self(Timestamp::MIN, PostId(0));
}

impl Urgency {
    pub fn is_awaited(self) -> bool {
        matches!(self, Self::Board | Self::Awaited)
    }
}

/// Selects a [`Queued`]. A private board is edited through its own interaction, so it counts as a channel of its own.
macro_rules! queued_columns {
    () => {
        "id, room_id, kind, subject_id, platform, urgent, spare, message IS NOT NULL AND repost_revision = 0 AS is_edit,
         (SELECT kind FROM rooms WHERE rooms.id = room_id) AS room_kind,
         CASE WHEN kind IN ('first-booth', 'second-booth') THEN 'booth ' || id ELSE
             (SELECT CASE rooms.kind WHEN 'inline' THEN (SELECT address FROM spaces WHERE spaces.id = space_id) ELSE channel END
             FROM rooms WHERE rooms.id = room_id) END AS channel"
    };
}

/// Puts posts that exist back in the outbox, at `$1`, behind anything that someone is waiting for.
macro_rules! requeue {
    ($condition:expr) => {
        concat!(
            "UPDATE posts SET revision = revision + 1, parked = 0, urgent = urgent AND queued_at IS NOT NULL,
                 queued_at = coalesce(queued_at, $1) WHERE ",
            $condition,
            " RETURNING ",
            queued_columns!()
        )
    };
}

macro_rules! can_be_acted_on {
    () => {
        "CASE kind WHEN 'game' THEN (SELECT ended_at IS NULL FROM games WHERE id = subject_id)
             WHEN 'invitation' THEN (SELECT state = 'open' FROM invitations WHERE id = subject_id)
             WHEN 'tournament' THEN (SELECT stage IN ('sign-up', 'running') FROM tournaments WHERE id = subject_id)
             WHEN 'chat-invitation' THEN (SELECT state = 'open' FROM chat_matches WHERE id = subject_id)
             WHEN 'seek' THEN (SELECT state = 'open' FROM seeks WHERE id = subject_id)
             ELSE 0 END"
    };
}

fn queued(row: &SqliteRow) -> Result<Queued> {
    Ok(Queued {
        id: row.field("id")?,
        room: row.field("room_id")?,
        subject: subject(row)?,
        to: Destination {
            platform: row.field("platform")?,
            kind: row.field("room_kind")?,
            channel: row.field("channel")?,
        },
        urgency: match (row.field("urgent")?, row.field("spare")?) {
            (true, _) => Urgency::Awaited,
            (false, false) => Urgency::Unasked,
            (false, true) => Urgency::Spare,
        },
        is_edit: row.field("is_edit")?,
    })
}

impl Db {
    pub async fn queue_post(
        &mut self,
        (room, subject): (RoomId, Subject),
        post_at: PostAt,
        urgency: Urgency,
        now: Timestamp,
    ) -> Result<Queued> {
        let (kind, id) = subject.key();
        let upsert = sql!(
            concat!(
                "INSERT INTO posts (room_id, platform, kind, subject_id, revision, repost_revision, urgent, queued_at, spare,
                     posted_at)
                 VALUES ($1, (SELECT platform FROM rooms WHERE id = $1), $2, $3, 1, 0, $5, $6, $7, $6)
                 ON CONFLICT (kind, subject_id, room_id) DO UPDATE SET revision = revision + 1, parked = 0,
                     repost_revision = CASE WHEN $4 = 1 THEN revision + 1 ELSE repost_revision END,
                     urgent = $5 OR (urgent AND queued_at IS NOT NULL), queued_at = coalesce(queued_at, $6),
                     spare = $7 AND (spare OR queued_at IS NULL), posted_at = CASE WHEN $4 = 1 THEN $6 ELSE posted_at END
                 RETURNING ",
                queued_columns!()
            ),
            room,
            kind,
            id,
            post_at == PostAt::Foot,
            urgency.is_awaited(),
            now,
            urgency == Urgency::Spare,
        );
        self.one(upsert, queued).await
    }

    /// Queues a subject's posts in every room that has one.
    pub async fn refresh_post(&mut self, subject: Subject, now: Timestamp) -> Result<Vec<Queued>> {
        let (kind, id) = subject.key();
        self.all(sql!(requeue!("kind = $2 AND subject_id = $3"), now, kind, id), queued).await
    }

    pub async fn requeue_parked(&mut self, room: RoomId, now: Timestamp) -> Result<Vec<Queued>> {
        self.all(sql!(requeue!("room_id = $2 AND parked = 1"), now, room), queued).await
    }

    /// Queues the space's posts that can still be acted on.
    pub async fn requeue_live(&mut self, space: SpaceId, now: Timestamp) -> Result<Vec<Queued>> {
        let update = statement!(requeue!(concat!(
            "room_id IN (SELECT id FROM rooms WHERE space_id = $2) AND (queued_at IS NOT NULL OR ",
            can_be_acted_on!(),
            ")"
        )));
        self.all(sql!(update, now, space), queued).await
    }

    /// Queues a platform's live posts and latest daily posts. They are too many to return, so delivery must read them.
    pub async fn requeue_everything(&mut self, on: Platform, how: Redraw, now: Timestamp) -> Result<()> {
        let update = statement!(concat!(
            "UPDATE posts SET revision = revision + 1, parked = 0, urgent = 0, queued_at = coalesce(queued_at, $2),
                 repost_revision = CASE WHEN $3 AND kind = 'game'
                     AND (SELECT kind FROM rooms WHERE id = room_id) IN ('group', 'private')
                     AND EXISTS (SELECT 1 FROM games g WHERE g.id = subject_id AND g.level IS NULL
                         AND posts.room_id IN (coalesce(white_room_id, g.room_id), coalesce(black_room_id, g.room_id)))
                     THEN revision + 1 ELSE repost_revision END
             WHERE platform = $1 AND (kind = 'daily' AND message IS NOT NULL AND NOT $3 AND posted_at > $2 - $4 OR ",
            can_be_acted_on!(),
            ")"
        ));
        self.run(sql!(update, on, now, how == Redraw::Noticeably, DAY)).await.map(drop)
    }

    /// Queues the boards that show a deadline before `until`, for the games with ids above `after` and up to `last`.
    pub async fn requeue_deadlines(
        &mut self,
        on: Platform,
        (after, last): (GameId, GameId),
        until: Timestamp,
        now: Timestamp,
    ) -> Result<Vec<Queued>> {
        let update = statement!(requeue!(
            "kind = 'game' AND subject_id IN (SELECT id FROM games INDEXED BY games_live WHERE platform = $2
                 AND ended_at IS NULL AND id > $3 AND id <= $4 AND wake_at IS NOT NULL AND deadline < $5)"
        ));
        self.all(sql!(update, now, on, after, last, until), queued).await
    }

    pub async fn forget_message(&mut self, id: PostId) -> Result<Vec<Queued>> {
        let update = statement!("UPDATE posts SET message = NULL, revision = revision + 1 WHERE id = $1");
        self.run(sql!(update, id)).await?;
        self.all(sql!(concat!("SELECT ", queued_columns!(), " FROM posts WHERE id = $1"), id), queued).await
    }

    /// That platform's posts which still wait, among the relays numbered above `after` and up to `until`.
    pub async fn relayed_posts(&mut self, platform: Platform, after: i64, until: i64) -> Result<Vec<Queued>> {
        let select = statement!(concat!(
            "SELECT ",
            queued_columns!(),
            " FROM posts WHERE id IN (SELECT post_id FROM relays WHERE id > $2 AND id <= $3)
                 AND +platform = $1 AND queued_at IS NOT NULL ORDER BY queued_at, id"
        ));
        self.all(sql!(select, platform, after, until), queued).await
    }

    pub async fn awaited_posts(&mut self, platform: Platform, most: usize) -> Result<Vec<Queued>> {
        let select = statement!(concat!(
            "SELECT ",
            queued_columns!(),
            " FROM posts WHERE platform = $1 AND queued_at IS NOT NULL AND urgent ORDER BY queued_at, id LIMIT $2"
        ));
        self.all(sql!(select, platform, most), queued).await
    }

    /// The first of a room's posts that nobody is waiting for, in the order in which they are sent.
    pub async fn unasked_posts_in(&mut self, room: RoomId, most: usize) -> Result<Vec<Queued>> {
        let select = statement!(concat!(
            "SELECT ",
            queued_columns!(),
            " FROM posts WHERE room_id = $1 AND queued_at IS NOT NULL AND NOT urgent
                 ORDER BY spare, is_edit, queued_at, id LIMIT $2"
        ));
        self.all(sql!(select, room, most), queued).await
    }

    pub async fn outbox(
        &mut self,
        on: Platform,
        after: OutboxCursor,
        most: usize,
    ) -> Result<Vec<(Queued, OutboxCursor)>> {
        let select = statement!(concat!(
            "SELECT queued_at, ",
            queued_columns!(),
            " FROM posts WHERE platform = $1 AND queued_at IS NOT NULL AND (queued_at, id) > ($2, $3)
                 ORDER BY queued_at, id LIMIT $4"
        ));
        let placed = |row: &SqliteRow| Ok((queued(row)?, OutboxCursor(row.field("queued_at")?, row.field("id")?)));
        self.all(sql!(select, on, after.0, after.1, most), placed).await
    }

    /// Takes a post out of the outbox until its room is usable again.
    pub async fn park_post(&mut self, id: PostId) -> Result<()> {
        let park = sql!("UPDATE posts SET parked = 1, queued_at = NULL WHERE id = $1 RETURNING room_id", id);
        let room: Option<RoomId> = self.find(park, only).await?;
        self.run(sql!("UPDATE rooms SET blocked = 1 WHERE id = $1", room)).await.map(drop)
    }
}
