//! Posts: the bot's durable messages, and the platform message that each was sent as.

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use super::subject::{Subject, subject};
use crate::{
    chat::{ChannelId, MessageId, Room},
    domain::{
        MINUTE, Timestamp,
        ids::{GameId, PostId, Revision, RoomId},
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostAt {
    /// Edits the post's message, or sends one if there is none yet.
    ItsMessage,
    /// Sends a new message at the foot of the chat, and retires the old one.
    Foot,
}

#[derive(Clone, Debug)]
pub struct Post {
    pub id: PostId,
    pub room: RoomId,
    pub subject: Subject,
    pub message: Option<MessageId>,
    pub revision: Revision,
    pub post_at: PostAt,
    pub is_queued: bool,
    /// Whether someone is waiting for its latest revision.
    pub is_awaited: bool,
    /// Whether its message has held a board to tap.
    pub was_tapped: bool,
    /// When it was last asked for as a new message.
    pub posted_at: Timestamp,
    /// The message that the post replies to, so that it stays in the comments under a channel's post.
    pub anchor: Option<MessageId>,
}

/// How long a message is assumed to stay on its readers' screens.
pub const STILL_IN_SIGHT: i64 = 10 * MINUTE;

impl Post {
    pub fn is_new_message(&self) -> bool {
        self.message.is_none() || self.post_at == PostAt::Foot
    }

    pub fn is_in_sight(&self, now: Timestamp) -> bool {
        (self.message.is_some() || self.is_queued) && (0..STILL_IN_SIGHT).contains(&(now - self.posted_at))
    }
}

#[derive(Clone, Debug)]
pub struct Sent {
    pub message: MessageId,
    pub is_tapped: bool,
}

fn post(row: &SqliteRow) -> Result<Post> {
    Ok(Post {
        id: row.field("id")?,
        room: row.field("room_id")?,
        subject: subject(row)?,
        message: row.field("message")?,
        revision: row.field("revision")?,
        post_at: if row.field::<i64>("repost_revision")? == 0 { PostAt::ItsMessage } else { PostAt::Foot },
        was_tapped: row.field("tapped")?,
        posted_at: row.field("posted_at")?,
        anchor: row.field("anchor")?,
        is_queued: row.field::<Option<Timestamp>>("queued_at")?.is_some(),
        is_awaited: row.field("urgent")?,
    })
}

impl Db {
    pub async fn anchor_post(&mut self, id: PostId, anchor: &MessageId) -> Result<()> {
        self.run(sql!("UPDATE posts SET anchor = $2 WHERE id = $1", id, *anchor)).await.map(drop)
    }

    /// Makes the boards of game `to` reply to the same messages as those of game `from`.
    pub async fn inherit_anchors(&mut self, from: GameId, to: GameId) -> Result<()> {
        let update = statement!(
            "UPDATE posts SET anchor = (SELECT anchor FROM posts old WHERE old.kind = 'game' AND old.subject_id = $1
                 AND old.room_id = posts.room_id) WHERE kind = 'game' AND subject_id = $2"
        );
        self.run(sql!(update, from, to)).await.map(drop)
    }

    /// Reassigns a post, and so its message, to another subject.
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

    /// Records a post's message from a button press on it, in case a crash came between sending and recording it.
    pub async fn adopt_message(&mut self, id: PostId, message: &MessageId) -> Result<()> {
        let update = statement!(
            "UPDATE posts SET message = $2 WHERE id = $1 AND message IS NULL
                 AND NOT EXISTS (SELECT 1 FROM posts other WHERE other.room_id = posts.room_id AND other.message = $2)"
        );
        self.run(sql!(update, id, *message)).await.map(drop)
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

    pub async fn post_by_message(&mut self, room: RoomId, message: &MessageId) -> Result<Option<Post>> {
        self.find(sql!("SELECT * FROM posts WHERE room_id = $1 AND message = $2", room, *message), post).await
    }

    /// Records that the post's revision was sent, unless the room has moved to another channel meanwhile.
    /// The post leaves the outbox only if that revision is still its latest.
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

    /// Detaches a post from its message, which is about to be deleted.
    pub async fn disown_message(&mut self, post: &Post) -> Result<()> {
        let update = statement!("UPDATE posts SET message = NULL WHERE id = $1 AND message = $2");
        self.run(sql!(update, post.id, post.message)).await.map(drop)
    }
}
