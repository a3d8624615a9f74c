use anyhow::{Context, Result};
use jiff::civil::Date;
use sqlx::sqlite::SqliteRow;

use crate::{
    chat::{Platform, Room, RoomKind},
    domain::{
        DAY, Timestamp,
        ids::{LinkKey, PersonId, RoomId, SpaceId},
        people::stranger,
        rooms::{Confinement, Controls, Preferences},
        time::{Schedule, Zone},
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

/// A stored room, with what it takes from its space.
#[derive(Clone, Debug)]
pub struct StoredRoom {
    pub id: RoomId,
    pub space: SpaceId,
    pub room: Room,
    pub key: LinkKey,
    pub preferences: Preferences,
    pub schedule: Option<Schedule>,
    pub daily_due_at: Option<Timestamp>,
    pub daily_posted_on: Option<Date>,
    pub gets_weekly_tables: bool,
    /// Whether the bot was unable to post in the room when it last heard.
    pub is_dormant: bool,
    pub contact: Contact,
    /// Whether a paused room is due to be tried again.
    pub is_on_trial: bool,
    pub confinement: Confinement,
    /// Whether the room's chat has rooms in topics that are not known to be gone.
    pub has_topics: bool,
    /// About when anyone in its space last used the bot.
    pub space_active_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Open,
    Refused,
    /// The room no longer exists, or the bot has been removed from its space.
    Gone,
}

impl StoredRoom {
    /// The lobby in which this room's people meet strangers. The terminal has a lobby of its own.
    pub fn lobby(&self) -> RoomId {
        if self.room.is_local() { RoomId::LOCAL_LOBBY } else { RoomId::OPEN_LOBBY }
    }

    /// The made-up name by which other chats know this one.
    pub fn alias(&self) -> String {
        stranger::alias(self.key)
    }

    /// The space that holds the open ratings of this room's people.
    pub fn open_space(&self) -> SpaceId {
        SpaceId(self.lobby().0)
    }

    /// Whether the bot should hold back messages that nobody in the room asked for.
    pub fn is_paused(&self) -> bool {
        self.contact != Contact::Open && !self.is_on_trial && self.room.can_post_unasked()
    }

    /// The date of the last daily post, unless it is so far ahead that the clock must have been wrong.
    pub fn last_daily(&self, now: Timestamp) -> Option<Date> {
        self.daily_posted_on.filter(|&date| date <= self.zone().date_at(now + 2 * DAY))
    }

    /// The zone that dates and deadlines are given in.
    pub fn zone(&self) -> Zone {
        let own = self.schedule.as_ref().map(|schedule| &schedule.zone);
        own.or(self.preferences.zone.as_ref()).map_or_else(Zone::utc, Zone::clone)
    }
}

macro_rules! select_rooms {
    ($condition:literal) => {
        concat!(
            "SELECT r.*, s.address, s.language, s.theme, s.arrows, s.rules, s.start, s.clock, s.quiet, s.zone, s.together_off,
                 s.gone_at AS space_gone_at, s.active_at AS space_active_at,
                 EXISTS (SELECT 1 FROM rooms m WHERE m.space_id = s.id AND m.marked = 1 AND m.gone_at IS NULL) AS is_confined,
                 EXISTS (SELECT 1 FROM rooms t WHERE t.platform = r.platform AND t.channel = r.channel AND t.topic > 0
                     AND t.gone_at IS NULL) AS has_topics
             FROM rooms r JOIN spaces s ON s.id = r.space_id WHERE ",
            $condition
        )
    };
}

pub(in crate::store) use select_rooms;

pub fn stored_room(row: &SqliteRow) -> Result<StoredRoom> {
    let topic = i32::try_from(row.field::<i64>("topic")?)?;
    let is_gone = |column| row.field::<Option<Timestamp>>(column).map(|at| at.is_some());
    let time: Option<_> = row.field("daily_time")?;
    let kind = row.field("kind")?;
    Ok(StoredRoom {
        id: row.field("id")?,
        space: row.field("space_id")?,
        room: Room {
            platform: row.field("platform")?,
            kind,
            space: row.field("address")?,
            channel: row.field("channel")?,
            topic: (topic != 0).then_some(topic),
        },
        key: row.field("link_key")?,
        preferences: Preferences {
            language: row.field("language")?,
            theme: row.field::<Option<_>>("theme")?.unwrap_or_default(),
            controls: if row.field("arrows")? { Controls::Arrows } else { Controls::Tap },
            rules: row.field("rules")?,
            start: row.field("start")?,
            clock: row.field("clock")?,
            zone: row.field("zone")?,
            is_quiet: row.field("quiet")?,
            is_together_off: row.field("together_off")?,
        },
        confinement: match (row.field("marked")?, row.field("is_confined")?) {
            (true, _) => Confinement::Here,
            (false, true) => Confinement::Elsewhere,
            (false, false) => Confinement::None,
        },
        schedule: time.zip(row.field("daily_zone")?).map(|(time, zone)| Schedule { time, zone }),
        daily_due_at: row.field("daily_due_at")?,
        daily_posted_on: row.field("daily_posted_on")?,
        gets_weekly_tables: row.field::<Option<Timestamp>>("weekly_due_at")?.is_some(),
        // A guest room works without the bot being in its space.
        is_dormant: row.field("blocked")?
            || is_gone("gone_at")?
            || (is_gone("space_gone_at")? && kind != RoomKind::Guest),
        contact: match is_gone("gone_at")? || is_gone("space_gone_at")? {
            true => Contact::Gone,
            false if row.field("refusals")? => Contact::Refused,
            false => Contact::Open,
        },
        is_on_trial: row.field::<Option<Timestamp>>("retry_at")? == Some(0),
        has_topics: row.field("has_topics")?,
        space_active_at: row.field("space_active_at")?,
    })
}

pub fn topic(room: &Room) -> i64 {
    room.topic.unwrap_or(0).into()
}

impl Db {
    /// `None` if the room does not exist, or is a lobby.
    pub async fn room(&mut self, id: RoomId) -> Result<Option<StoredRoom>> {
        self.find(sql!(select_rooms!("r.id = $1 AND r.id > 0"), id), stored_room).await
    }

    pub async fn room_by_key(&mut self, platform: Platform, key: LinkKey) -> Result<Option<StoredRoom>> {
        self.find(sql!(select_rooms!("r.link_key = $1 AND r.platform = $2"), key, platform), stored_room).await
    }

    /// The person's private chat with the bot, if they have used it and it still takes messages.
    pub async fn open_private_chat(&mut self, person: PersonId) -> Result<Option<StoredRoom>> {
        let select = sql!(select_rooms!("s.owner_id = $1 AND r.kind = 'private' ORDER BY r.topic LIMIT 1"), person);
        Ok(self.find(select, stored_room).await?.filter(|found| !found.is_dormant))
    }

    pub async fn space_of(&mut self, room: RoomId) -> Result<SpaceId> {
        self.one(sql!("SELECT space_id FROM rooms WHERE id = $1", room), only).await
    }

    pub async fn find_room(&mut self, room: &Room) -> Result<Option<StoredRoom>> {
        let select = sql!(
            select_rooms!("r.platform = $1 AND r.channel = $2 AND r.topic = $3"),
            room.platform,
            room.channel,
            topic(room),
        );
        if let Some(found) = self.find(select, stored_room).await? {
            return Ok(Some(found));
        }
        let moved = sql!(select_rooms!("s.former_address = $1 AND r.topic = 0"), room.space);
        self.find(moved, stored_room).await
    }

    pub async fn rooms_of(&mut self, space: SpaceId) -> Result<Vec<StoredRoom>> {
        self.all(sql!(select_rooms!("r.space_id = $1 AND r.gone_at IS NULL ORDER BY r.id"), space), stored_room).await
    }

    /// Finds or adds a room. `key` is used only if it is new.
    pub async fn enter(&mut self, room: &Room, visitor: Option<PersonId>, key: LinkKey) -> Result<StoredRoom> {
        if let Some(mut known) = self.find_room(room).await? {
            // A server that adds or removes the bot turns its guest rooms into its own, or back.
            if known.room.kind != room.kind {
                self.run(sql!("UPDATE rooms SET kind = $2 WHERE id = $1", known.id, room.kind)).await?;
                known = self.room(known.id).await?.unwrap_or(known);
            }
            return Ok(known);
        }
        let space = sql!(
            "INSERT INTO spaces (platform, address, owner_id) VALUES ($1, $2, $3)
             ON CONFLICT (platform, address) DO UPDATE SET owner_id = coalesce($3, owner_id) RETURNING id",
            room.platform,
            room.space,
            visitor.filter(|_| room.kind == RoomKind::Private),
        );
        let space: SpaceId = self.one(space, only).await?;
        let insert = sql!(
            "INSERT INTO rooms (space_id, platform, kind, channel, topic, link_key) VALUES ($1, $2, $3, $4, $5, $6)
             RETURNING id",
            space,
            room.platform,
            room.kind,
            room.channel,
            topic(room),
            key,
        );
        let id = self.one(insert, only).await?;
        self.room(id).await?.context("a new room is missing")
    }

    pub async fn save_preferences(&mut self, space: SpaceId, chosen: &Preferences) -> Result<()> {
        let update = sql!(
            "UPDATE spaces SET language = $2, theme = $3, rules = $4, start = $5, clock = $6, arrows = $7,
                 quiet = $8, zone = $9, together_off = $10 WHERE id = $1",
            space,
            chosen.language,
            chosen.theme,
            chosen.rules,
            chosen.start,
            chosen.clock,
            chosen.controls == Controls::Arrows,
            chosen.is_quiet,
            chosen.zone,
            chosen.is_together_off,
        );
        self.run(update).await.map(drop)
    }

    /// Sets a room's daily post and when it is next due, or with `None` stops it.
    pub async fn save_schedule(&mut self, room: RoomId, next: Option<(&Schedule, Timestamp)>) -> Result<()> {
        let update = sql!(
            "UPDATE rooms SET daily_time = $2, daily_zone = $3, daily_due_at = $4 WHERE id = $1",
            room,
            next.map(|(schedule, _)| schedule.time),
            next.map(|(schedule, _)| schedule.zone.clone()),
            next.map(|(_, due_at)| due_at),
        );
        self.run(update).await.map(drop)
    }

    pub async fn mark_daily_posted(&mut self, room: RoomId, date: Date) -> Result<()> {
        self.run(sql!("UPDATE rooms SET daily_posted_on = $2 WHERE id = $1", room, date)).await.map(drop)
    }

    /// The rooms whose next daily post is due between `from` and `to`.
    pub async fn rooms_due(&mut self, on: Platform, from: Timestamp, to: Timestamp) -> Result<Vec<StoredRoom>> {
        let select = statement!(select_rooms!("r.platform = $1 AND r.daily_due_at >= $2 AND r.daily_due_at <= $3"));
        self.all(sql!(select, on, from, to), stored_room).await
    }
}
