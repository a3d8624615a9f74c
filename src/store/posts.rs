//! Durable messages, and the outbox of those that are out of date.

use anyhow::{Result, bail};
use sqlx::sqlite::SqliteRow;

use super::{
    Db,
    columns::{Fields, only},
};
use crate::{
    chat::{ChannelId, Destination, MessageId, Platform, Room},
    domain::{
        DAY, MINUTE, Timestamp,
        ids::{
            DailyId, GameId, InvitationId, MatchId, NoticeId, PostId, Revision, RoomId, SeekId, SpaceId, TournamentId,
        },
    },
};

/// What a post shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Invitation(InvitationId),
    Game(GameId),
    Reminder(GameId),
    Daily(DailyId),
    Tournament(TournamentId),
    Seek(SeekId),
    Notice(NoticeId),
    Review(GameId),
    Replay(GameId),
    /// A board that only its player sees, in a match that is offstage: 0 for the player with the lower id, or 1.
    Booth(MatchId, usize),
    /// The tables of the week with that number.
    Weekly(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// A board that someone must move on, or that ends their game. It is stored as the next.
    Board,
    /// Someone is waiting for it.
    Awaited,
    Unasked,
    /// It goes only when the chat has messages to spare.
    Spare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// Edits the message, or posts it if there is none yet.
    InPlace,
    /// Posts it anew, and retires the old message.
    AtFoot,
}

#[derive(Clone, Debug)]
pub struct Post {
    pub id: PostId,
    pub room: RoomId,
    pub subject: Subject,
    pub message: Option<MessageId>,
    pub revision: Revision,
    pub placement: Placement,
    pub is_queued: bool,
    /// Whether someone is waiting for its latest revision.
    pub is_awaited: bool,
    /// Whether its message has held a board to tap.
    pub was_tapped: bool,
    /// When it was last asked for as a new message.
    pub posted_at: Timestamp,
    /// What it replies to, to stay in the comments under a channel's post.
    pub anchor: Option<MessageId>,
}

/// Why everything that can still be acted on is drawn again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    /// Its links have changed.
    InPlace,
    /// Its players may think that it is over, so a board between people is posted anew.
    Noticeably,
}

/// How long a message is taken to be where its readers can see it.
pub const STILL_IN_SIGHT: i64 = 10 * MINUTE;

impl Post {
    pub fn is_in_sight(&self, now: Timestamp) -> bool {
        (self.message.is_some() || self.is_queued) && (0..STILL_IN_SIGHT).contains(&(now - self.posted_at))
    }
}

/// The message that a post has become.
#[derive(Clone, Debug)]
pub struct Sent {
    pub message: MessageId,
    pub is_tapped: bool,
}

/// A post that has entered the outbox.
#[derive(Clone, Debug)]
pub struct Queued {
    pub id: PostId,
    pub room: RoomId,
    pub subject: Subject,
    pub to: Destination,
    pub urgency: Urgency,
    /// Whether it only brings a message up to date, so that waiting for more changes costs little.
    pub is_edit: bool,
}

/// A place in the outbox's order.
#[derive(Clone, Copy, Debug)]
pub struct OutboxPlace(Timestamp, PostId);

impl OutboxPlace {
    pub const FIRST: Self = Self(Timestamp::MIN, PostId(0));
}

impl Urgency {
    pub fn is_awaited(self) -> bool {
        matches!(self, Self::Board | Self::Awaited)
    }
}

impl Subject {
    fn key(self) -> (String, i64) {
        let (kind, id) = match self {
            Self::Invitation(id) => ("invitation", id.0),
            Self::Game(id) => ("game", id.0),
            Self::Reminder(id) => ("reminder", id.0),
            Self::Daily(id) => ("daily", id.0),
            Self::Tournament(id) => ("tournament", id.0),
            Self::Seek(id) => ("seek", id.0),
            Self::Review(id) => ("review", id.0),
            Self::Replay(id) => ("replay", id.0),
            Self::Notice(id) => ("notice", id.0),
            Self::Booth(id, 0) => ("first-booth", id.0),
            Self::Booth(id, _) => ("second-booth", id.0),
            Self::Weekly(week) => ("weekly", week),
        };
        (kind.to_owned(), id)
    }
}

fn subject(row: &SqliteRow) -> Result<Subject> {
    let id = row.field("subject_id")?;
    Ok(match row.field::<String>("kind")?.as_str() {
        "invitation" => Subject::Invitation(InvitationId(id)),
        "game" => Subject::Game(GameId(id)),
        "reminder" => Subject::Reminder(GameId(id)),
        "daily" => Subject::Daily(DailyId(id)),
        "tournament" => Subject::Tournament(TournamentId(id)),
        "seek" => Subject::Seek(SeekId(id)),
        "review" => Subject::Review(GameId(id)),
        "replay" => Subject::Replay(GameId(id)),
        "notice" => Subject::Notice(NoticeId(id)),
        "first-booth" => Subject::Booth(MatchId(id), 0),
        "second-booth" => Subject::Booth(MatchId(id), 1),
        "weekly" => Subject::Weekly(id),
        other => bail!("unknown kind of post {other:?}"),
    })
}

fn post(row: &SqliteRow) -> Result<Post> {
    Ok(Post {
        id: row.field("id")?,
        room: row.field("room_id")?,
        subject: subject(row)?,
        message: row.field("message")?,
        revision: row.field("revision")?,
        placement: if row.field::<i64>("repost_revision")? == 0 { Placement::InPlace } else { Placement::AtFoot },
        was_tapped: row.field("tapped")?,
        posted_at: row.field("posted_at")?,
        anchor: row.field("anchor")?,
        is_queued: row.field::<Option<Timestamp>>("queued_at")?.is_some(),
        is_awaited: row.field("urgent")?,
    })
}

/// A booth is edited through its own interaction, so it does not count against its channel's limit.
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
        placement: Placement,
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
            placement == Placement::AtFoot,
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

    /// The same for a whole platform, with its latest daily posts. They are too many to return: delivery must look.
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

    pub async fn anchor_post(&mut self, id: PostId, anchor: &MessageId) -> Result<()> {
        self.run(sql!("UPDATE posts SET anchor = $2 WHERE id = $1", id, *anchor)).await.map(drop)
    }

    /// Keeps a game's boards beside those of the one before it.
    pub async fn inherit_anchors(&mut self, from: GameId, to: GameId) -> Result<()> {
        let update = statement!(
            "UPDATE posts SET anchor = (SELECT anchor FROM posts old WHERE old.kind = 'game' AND old.subject_id = $1
                 AND old.room_id = posts.room_id) WHERE kind = 'game' AND subject_id = $2"
        );
        self.run(sql!(update, from, to)).await.map(drop)
    }

    /// Queues the boards that show a deadline before `until`, among the games after the first id and up to the second.
    pub(super) async fn requeue_deadlines(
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

    /// Hands a post, and so its message, to another subject.
    pub async fn pass_post(&mut self, room: RoomId, from: Subject, to: Subject) -> Result<()> {
        let ((old_kind, old_id), (kind, id)) = (from.key(), to.key());
        let update = sql!(
            "UPDATE posts SET kind = $3, subject_id = $4 WHERE kind = $1 AND subject_id = $2 AND room_id = $5",
            old_kind,
            old_id,
            kind,
            id,
            room,
        );
        self.run(update).await.map(drop)
    }

    /// A crash can come between sending a message and recording it. A press on it says which it was.
    pub async fn adopt_message(&mut self, id: PostId, message: &MessageId) -> Result<()> {
        let update = statement!(
            "UPDATE posts SET message = $2 WHERE id = $1 AND message IS NULL
                 AND NOT EXISTS (SELECT 1 FROM posts other WHERE other.room_id = posts.room_id AND other.message = $2)"
        );
        self.run(sql!(update, id, *message)).await.map(drop)
    }

    pub async fn forget_message(&mut self, id: PostId) -> Result<Vec<Queued>> {
        let update = statement!("UPDATE posts SET message = NULL, revision = revision + 1 WHERE id = $1");
        self.run(sql!(update, id)).await?;
        self.all(sql!(concat!("SELECT ", queued_columns!(), " FROM posts WHERE id = $1"), id), queued).await
    }

    pub async fn topic_of(&mut self, room: &Room, message: &MessageId) -> Result<Option<i32>> {
        let select = sql!(
            "SELECT topic FROM rooms r JOIN posts p ON p.room_id = r.id
             WHERE r.platform = $1 AND channel = $2 AND message = $3 AND topic <> 0",
            room.platform,
            room.channel,
            *message,
        );
        Ok(self.find(select, only::<i64>).await?.map(i32::try_from).transpose()?)
    }

    pub async fn post(&mut self, id: PostId) -> Result<Option<Post>> {
        self.find(sql!("SELECT * FROM posts WHERE id = $1", id), post).await
    }

    pub async fn post_of(&mut self, room: RoomId, subject: Subject) -> Result<Option<Post>> {
        let (kind, id) = subject.key();
        self.find(
            sql!("SELECT * FROM posts WHERE kind = $1 AND subject_id = $2 AND room_id = $3", kind, id, room),
            post,
        )
        .await
    }

    pub async fn post_at(&mut self, room: RoomId, message: &MessageId) -> Result<Option<Post>> {
        self.find(sql!("SELECT * FROM posts WHERE room_id = $1 AND message = $2", room, *message), post).await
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

    pub async fn outbox(
        &mut self,
        on: Platform,
        after: OutboxPlace,
        most: usize,
    ) -> Result<Vec<(Queued, OutboxPlace)>> {
        let select = statement!(concat!(
            "SELECT queued_at, ",
            queued_columns!(),
            " FROM posts WHERE platform = $1 AND queued_at IS NOT NULL AND (queued_at, id) > ($2, $3)
                 ORDER BY queued_at, id LIMIT $4"
        ));
        let placed = |row: &SqliteRow| Ok((queued(row)?, OutboxPlace(row.field("queued_at")?, row.field("id")?)));
        self.all(sql!(select, on, after.0, after.1, most), placed).await
    }

    /// Records where a revision now stands, unless the room has left that channel meanwhile.
    /// The post leaves the outbox only if the revision is still its latest.
    pub async fn mark_sent(&mut self, post: &Post, channel: &ChannelId, sent: Option<&Sent>) -> Result<()> {
        let update = sql!(
            "UPDATE posts SET message = coalesce($4, message), tapped = $5 OR (tapped AND coalesce($4 = message, 1)),
                 repost_revision = CASE WHEN repost_revision > $2 THEN repost_revision ELSE 0 END,
                 queued_at = CASE WHEN revision > $2 THEN queued_at END
             WHERE id = $1 AND (SELECT channel FROM rooms WHERE rooms.id = room_id) = $3",
            post.id,
            post.revision,
            *channel,
            sent.map(|sent| sent.message.clone()),
            sent.is_some_and(|sent| sent.is_tapped),
        );
        self.run(update).await.map(drop)
    }

    /// For a message that has nothing more to say, and is about to be deleted.
    pub async fn disown_message(&mut self, post: &Post) -> Result<()> {
        let update = statement!("UPDATE posts SET message = NULL WHERE id = $1 AND message = $2");
        self.run(sql!(update, post.id, post.message)).await.map(drop)
    }

    /// Takes a post out of the outbox until its room is usable again.
    pub async fn park_post(&mut self, id: PostId) -> Result<()> {
        let park = sql!("UPDATE posts SET parked = 1, queued_at = NULL WHERE id = $1 RETURNING room_id", id);
        let room: Option<RoomId> = self.find(park, only).await?;
        self.run(sql!("UPDATE rooms SET blocked = 1 WHERE id = $1", room)).await.map(drop)
    }
}
