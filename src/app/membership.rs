//! The bot's standing in a room: added, removed, shut out, let back in, or moved.

use anyhow::Result;
use futures_util::FutureExt;

use super::{
    App,
    lifecycle::{
        notices,
        rooms::{self, Loss},
    },
    request::{style_of, with_lesson_link},
    tx::Tx,
};
use crate::{
    chat::{Answer, Input, Room, SpaceAddress},
    domain::ids::PostId,
    store::{Place, Queued, Subject},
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
    Moved(SpaceAddress),
}

impl App {
    /// Records what a failed send has shown. The post waits for the room to return, unless it has only moved.
    pub async fn learn_fate(&self, room: &Room, post: Option<PostId>, fate: Fate) -> Result<Vec<Queued>> {
        let room = room.clone();
        let learnt = self.transact(room.platform, move |tx| {
            async move {
                let Some(id) = post.filter(|_| !matches!(fate, Fate::Moved(_))) else {
                    return apply(tx, &room, fate).await;
                };
                tx.db.park_post(id).await?;
                let Some(post) = tx.db.post(id).await? else { return apply(tx, &room, fate).await };
                if fate == Fate::Forbidden {
                    rooms::lose(tx, post.room, if room.is_private() { Loss::Whole } else { Loss::Permission }).await?;
                }
                apply(tx, &room, fate).await?;
                match post.subject {
                    Subject::Notice(notice) if room.is_private() => notices::divert(tx, post.room, notice).await,
                    _ => Ok(()),
                }
            }
            .boxed()
        });
        Ok(learnt.await?.1)
    }
}

/// Returns the hello, if one is due.
pub async fn handle(tx: &mut Tx<'_>, room: &Room, input: &Input, language: Option<Language>) -> Result<Option<Answer>> {
    let fate = match input {
        Input::BotRemoved => Fate::SpaceGone,
        Input::RoomDeleted => Fate::RoomGone,
        Input::Migrated(address) => Fate::Moved(address.clone()),
        _ => return arrive(tx, room, language).await,
    };
    apply(tx, room, fate).await.map(|()| None)
}

async fn arrive(tx: &mut Tx<'_>, room: &Room, language: Option<Language>) -> Result<Option<Answer>> {
    tx.db.mark_space_back(room.platform, &room.space).await?;
    let hello = match tx.db.find_place(room).await? {
        Some(place) => {
            wake(tx, &place).await?;
            with_lesson_link(style_of(&place).finish(help::hello()), room)
        }
        None => Style::plain(language.unwrap_or_default()).finish(help::hello()),
    };
    Ok(room.expects_a_hello().then_some(Answer::Public(hello)))
}

/// The room works again, so what waited for it is sent.
pub async fn wake(tx: &mut Tx<'_>, place: &Place) -> Result<()> {
    tx.db.mark_room_back(place).await?;
    let parked = tx.db.requeue_parked(place.id, tx.now).await?;
    tx.requeued(parked);
    rooms::regain(tx, place).await
}

async fn apply(tx: &mut Tx<'_>, room: &Room, fate: Fate) -> Result<()> {
    match (fate, tx.db.find_place(room).await?) {
        (Fate::SpaceGone, _) => {
            for lost in tx.db.mark_space_gone(room.platform, &room.space, tx.now).await? {
                rooms::lose(tx, lost, Loss::Whole).await?;
            }
        }
        (Fate::RoomGone, Some(place)) => {
            tx.db.mark_room_gone(place.id, tx.now).await?;
            rooms::lose(tx, place.id, Loss::Whole).await?;
        }
        // It is told up to three times, and moves once.
        (Fate::Moved(address), Some(place)) if place.room.space != address => {
            tx.db.move_space(&place, &address).await?;
            let live = tx.db.requeue_live(place.space, tx.now).await?;
            tx.requeued(live);
        }
        _ => {}
    }
    Ok(())
}
