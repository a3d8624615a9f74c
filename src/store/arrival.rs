//! What every event begins with, in one trip to the database's thread, since a trip costs more than a statement.

use anyhow::Result;
use sqlx::Row;

use super::{
    Db, StoredRoom,
    columns::Fields,
    people::profiles::if_current,
    rooms::stored_rooms::{self, select_rooms, stored_room},
};
use crate::{
    chat::Event,
    domain::{Timestamp, people::Profile},
};

/// What is already stored about an event. The actor and the room are `None` if they are new or need updating.
pub struct Arrival {
    pub is_repeat: bool,
    pub actor: Option<Profile>,
    /// Whether the actor is on record as having left any group.
    pub has_left_a_group: bool,
    pub chat: Option<StoredRoom>,
}

impl Db {
    /// Records the event's id, and finds its actor and its room.
    pub async fn arrive(&mut self, event: &Event, now: Timestamp) -> Result<Arrival> {
        let (room, user) = (&event.room, event.actor.user.as_ref());
        let statements = statement!(concat!(
            "INSERT INTO events (platform, id, seen_at) SELECT $1, $2, $3 WHERE $2 IS NOT NULL
                 ON CONFLICT DO NOTHING RETURNING 1 AS is_new;
             SELECT *, EXISTS (SELECT 1 FROM departures WHERE person_id = people.id) AS has_left
                 FROM people WHERE platform = $1 AND account = $4;",
            select_rooms!("r.platform = $1 AND r.channel = $5 AND r.topic = $6 AND r.kind = $7")
        ));
        let (account, topic) = (user.map(|user| user.id.clone()), stored_rooms::topic(room));
        let rows = sql!(statements, room.platform, event.id, now, account, room.channel, topic, room.kind);
        let rows = self.rows(rows).await?;
        let with = |column: &str| rows.iter().find(|row| row.try_column(column).is_ok());
        let person = with("has_left").zip(user);
        Ok(Arrival {
            is_repeat: event.id.is_some() && with("is_new").is_none(),
            actor: person.map_or(Ok(None), |(row, user)| if_current(row, user, now))?,
            has_left_a_group: person.map_or(Ok(false), |(row, _)| row.field("has_left"))?,
            chat: with("channel").map(stored_room).transpose()?,
        })
    }
}
