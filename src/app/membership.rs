//! Changes of membership: the bot added, removed, shut out, let back in or moved, and members who come and go.

use anyhow::Result;
use futures_util::FutureExt;

use super::{
    App,
    lifecycle::{
        departures, notices,
        rooms::{self, Loss},
    },
    request::style_of,
    tx::Tx,
};
use crate::{
    chat::{Answer, Input, Room, SpaceAddress},
    domain::{
        DAY,
        ids::{PostId, SpaceId},
    },
    store::{Contact, Departure, Queued, Subject},
    view::{Language, Style, help},
};

/// Waits before a room's first retry. Permissions can return silently, whereas being added again is usually reported.
const FIRST_WAIT_WHEN_REFUSED: i64 = DAY;
const FIRST_WAIT_WHEN_GONE: i64 = 10 * DAY;
/// Seconds to wait before retrying a room, since rights tend to change several at a time.
const WAIT_AFTER_A_CHANGE: i64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The bot may not post there for now.
    Forbidden,
    RoomGone,
    SpaceGone,
    /// Nothing was sent, because the room is already known to be forbidden or gone.
    Paused,
    /// A Telegram group became a supergroup with this id.
    Moved(SpaceAddress),
}

impl App {
    /// Records what a failed send has shown about a room. The post is parked, unless the room has moved or merged.
    pub async fn learn_fate(&self, room: &Room, post: Option<PostId>, fate: Fate) -> Result<Vec<Queued>> {
        let room = room.clone();
        Ok(self.transact(room.platform, move |tx| async move { learn(tx, &room, post, fate).await }.boxed()).await?.1)
    }

    /// Records that a room which had refused the bot has taken a message.
    pub async fn learn_return(&self, room: &Room) -> Result<Vec<Queued>> {
        let room = room.clone();
        let learnt = self.transact(room.platform, move |tx| {
            async move {
                match tx.db.find_room(&room).await? {
                    Some(chat) => rooms::wake(tx, &chat).await,
                    None => Ok(()),
                }
            }
            .boxed()
        });
        Ok(learnt.await?.1)
    }
}

async fn learn(tx: &mut Tx<'_>, room: &Room, post: Option<PostId>, fate: Fate) -> Result<()> {
    if matches!(fate, Fate::Moved(_)) || (fate == Fate::RoomGone && room.topic.is_some()) {
        return apply(tx, room, fate).await;
    }
    let Some(chat) = tx.db.find_room(room).await? else { return Ok(()) };
    let post = match post {
        Some(id) => tx.db.post(id).await?,
        None => None,
    };
    if let Some(post) = &post {
        tx.db.park_post(post.id).await?;
        if matches!(fate, Fate::Forbidden | Fate::Paused) {
            let is_whole = room.is_private() || chat.contact == Contact::Gone;
            rooms::lose(tx, post.room, if is_whole { Loss::Whole } else { Loss::Permission }).await?;
        }
    }
    apply(tx, room, fate.clone()).await?;
    match fate {
        _ if !room.can_post_unasked() => {}
        Fate::Forbidden if post.is_some() => tx.db.note_refusal(chat.id, FIRST_WAIT_WHEN_REFUSED, tx.now).await?,
        Fate::RoomGone | Fate::SpaceGone => tx.db.note_refusal(chat.id, FIRST_WAIT_WHEN_GONE, tx.now).await?,
        _ => {}
    }
    match post.map(|post| post.subject) {
        Some(Subject::Notice(notice)) if room.is_private() => notices::divert(tx, chat.id, notice).await,
        _ => Ok(()),
    }
}

/// Handles an event that is not a request. Returns the bot's hello, if one is due.
pub async fn handle(tx: &mut Tx<'_>, room: &Room, input: &Input, language: Option<Language>) -> Result<Option<Answer>> {
    match (input, tx.db.space_at(room.platform, &room.space).await?) {
        (Input::BotAdded, space) => return arrive(tx, room, space, language).await,
        (Input::BotRemoved, _) => apply(tx, room, Fate::SpaceGone).await?,
        (Input::RoomDeleted, Some(space)) => {
            apply(tx, room, Fate::RoomGone).await?;
            rooms::probe_clocks(tx, space).await?;
        }
        (Input::Outage, Some(space)) => rooms::stop_clocks(tx, space).await?,
        (Input::Migrated(address), _) => apply(tx, room, Fate::Moved(address.clone())).await?,
        (Input::RightsChanged, Some(space)) => tx.db.hasten_retries(space, tx.now + WAIT_AFTER_A_CHANGE).await?,
        (Input::MemberLeft { account, remover }, Some(space)) => {
            if let Some(profile) = tx.db.profile_by_account(room.platform, account).await? {
                let known = match remover {
                    Some(remover) => tx.db.profile_by_account(room.platform, remover).await?,
                    None => None,
                };
                let departure = Departure { was_removed: remover.is_some(), remover: known.map(|each| each.person.id) };
                departures::leave(tx, profile.person.id, space, departure).await?;
            }
        }
        (Input::MembersJoined(accounts), Some(space)) => {
            for account in accounts {
                if let Some(profile) = tx.db.profile_by_account(room.platform, account).await? {
                    departures::come_back(tx, profile.person.id, space).await?;
                }
            }
        }
        _ => {}
    }
    Ok(None)
}

async fn arrive(
    tx: &mut Tx<'_>,
    room: &Room,
    space: Option<SpaceId>,
    language: Option<Language>,
) -> Result<Option<Answer>> {
    let mut is_hello_due = room.expects_a_hello();
    if let Some(space) = space
        && !rooms::wake_space(tx, space).await?
    {
        rooms::restart_clocks(tx, space).await?;
        // A migration to a supergroup looks like the bot being added, and needs no hello.
        is_hello_due &= !tx.db.has_been_moved(space).await?;
    }
    let hello = match tx.db.find_room(room).await? {
        Some(chat) => {
            rooms::wake(tx, &chat).await?;
            style_of(&chat).finish(help::hello(!chat.preferences.is_together_off))
        }
        None => Style::plain(language.unwrap_or_default()).finish(help::hello(true)),
    };
    Ok(is_hello_due.then_some(Answer::Public(hello)))
}

async fn apply(tx: &mut Tx<'_>, room: &Room, fate: Fate) -> Result<()> {
    match (fate, tx.db.find_room(room).await?) {
        (Fate::SpaceGone, _) => {
            let Some(space) = tx.db.space_at(room.platform, &room.space).await? else { return Ok(()) };
            for lost in tx.db.mark_space_gone(space, tx.now).await? {
                rooms::lose(tx, lost, Loss::Whole).await?;
            }
        }
        (Fate::RoomGone, Some(chat)) if chat.room.topic.is_some() => rooms::leave_topic(tx, &chat).await?,
        (Fate::RoomGone, Some(chat)) => {
            tx.db.mark_room_gone(chat.id, tx.now).await?;
            rooms::lose(tx, chat.id, Loss::Whole).await?;
        }
        // Telegram reports a migration up to three times, so move only if the address differs.
        (Fate::Moved(address), Some(chat)) if chat.room.space != address => {
            tx.db.move_space(&chat, &address).await?;
            tx.db.mark_room_back(chat.id).await?;
            let live = tx.db.requeue_live(chat.space, tx.now).await?;
            tx.requeued(live);
        }
        _ => {}
    }
    Ok(())
}
