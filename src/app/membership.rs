//! The bot's standing in a room: added, removed, shut out, let back in, or moved.

use anyhow::Result;
use futures_util::FutureExt;

use super::{
    App, Outcome,
    context::{Context, Moment},
};
use crate::{
    chat::{Answer, Input, Platform, Room, RoomKind},
    domain::{Timestamp, ids::PostId},
    store::{Db, Queued},
    view::{Language, Style, help},
};

/// What has become of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The bot may not post there for now.
    Forbidden,
    RoomGone,
    SpaceGone,
    /// A Telegram group became a supergroup with this id.
    Moved(String),
}

impl App {
    /// Records what a failed send has shown. The post waits for the room to return, unless it has only moved.
    pub async fn learn_fate(&self, room: &Room, post: Option<PostId>, fate: Fate) -> Result<Vec<Queued>> {
        let (room, now) = (room.clone(), self.now());
        let learnt = self.store.transact(move |db| {
            async move {
                if let Some(post) = post.filter(|_| !matches!(fate, Fate::Moved(_))) {
                    db.park_post(post).await?;
                }
                apply(db, &room, fate, now).await
            }
            .boxed()
        });
        learnt.await
    }
}

pub async fn handle(
    db: &mut Db,
    room: &Room,
    input: &Input,
    language: Option<Language>,
    moment: Moment,
) -> Result<Outcome> {
    let fate = match input {
        Input::BotRemoved => Fate::SpaceGone,
        Input::RoomDeleted => Fate::RoomGone,
        Input::Migrated(address) => Fate::Moved(address.clone()),
        _ => return arrive(db, room, language, moment).await,
    };
    Ok(Outcome { queued: apply(db, room, fate, moment.now).await?, ..Outcome::default() })
}

async fn arrive(db: &mut Db, room: &Room, language: Option<Language>, moment: Moment) -> Result<Outcome> {
    db.mark_space_back(room.platform, &room.space).await?;
    // Discord announces every server at each login, so only Telegram's groups are greeted.
    let greets = room.platform == Platform::Telegram && room.kind == RoomKind::Group;
    let Some(place) = db.find_place(room).await? else {
        let hello = greets.then(|| Answer::Public(Style::plain(language.unwrap_or_default()).finish(help::hello())));
        return Ok(Outcome { answers: hello.into_iter().collect(), ..Outcome::default() });
    };
    let mut cx = Context::new(db, moment, place);
    wake(&mut cx).await?;
    let hello = greets.then(|| Answer::Public(cx.aloud(help::hello())));
    Ok(Outcome { answers: hello.into_iter().collect(), queued: cx.queued, unsaved: false })
}

/// The room works again, so what waited for it is sent.
pub async fn wake(cx: &mut Context<'_>) -> Result<()> {
    cx.db.mark_room_back(&cx.place).await?;
    cx.queued.extend(cx.db.requeue_parked(cx.place.id, cx.moment.now).await?);
    Ok(())
}

async fn apply(db: &mut Db, room: &Room, fate: Fate, now: Timestamp) -> Result<Vec<Queued>> {
    match (fate, db.find_place(room).await?) {
        (Fate::SpaceGone, _) => db.mark_space_gone(room.platform, &room.space, now).await?,
        (Fate::RoomGone, Some(place)) => db.mark_room_gone(place.id, now).await?,
        // It is told up to three times, and moves once.
        (Fate::Moved(address), Some(place)) if place.room.space != address => {
            db.move_space(&place, &address).await?;
            return db.requeue_live(place.space, now).await;
        }
        _ => {}
    }
    Ok(Vec::new())
}
