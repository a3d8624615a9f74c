//! What every event begins with, in one trip to the database.

use anyhow::Result;

use super::{Db, Place, games, people, rooms};
use crate::{
    chat::{Action, Event, Input},
    domain::{Timestamp, game::ChatGame, person::Profile},
};

/// What is already stored about an event.
pub struct Known {
    pub is_repeat: bool,
    pub actor: Option<Profile>,
    pub place: Option<Place>,
    /// The one whose board was pressed.
    pub game: Option<ChatGame>,
}

impl Db {
    /// Records the event's id. Its actor and place are found only if nothing about them needs to be stored anew.
    pub async fn check_in(&mut self, event: &Event, now: Timestamp) -> Result<Known> {
        let (room, user) = (&event.room, event.actor.user.as_ref());
        let pressed =
            if let Input::Press { action: Some(Action::Board(id, ..)), .. } = event.input { Some(id) } else { None };
        let statements = sql!(
            concat!(
                "INSERT INTO events (platform, id, seen_at) SELECT $1, $2, $3 WHERE $2 IS NOT NULL ON CONFLICT DO NOTHING;
                 SELECT * FROM people WHERE platform = $1 AND account = $4;",
                select_places!("r.platform = $1 AND r.channel = $5 AND r.topic = $6"),
                ";",
                select_games!("g.id = $7")
            ),
            room.platform,
            event.id,
            now,
            user.map(|user| user.id.clone()),
            room.channel,
            rooms::topic(room),
            pressed,
        );
        let [recorded, people, places, games] = self.each(statements).await?;
        let actor = people.rows.first().zip(user).map(|(row, user)| people::if_current(row, user, now));
        let place = places.rows.first().map(rooms::place).transpose()?;
        Ok(Known {
            is_repeat: event.id.is_some() && recorded.changed == 0,
            actor: actor.transpose()?.flatten(),
            place: place.filter(|place| place.room.kind == room.kind),
            game: games.rows.first().map(games::game).transpose()?,
        })
    }
}
