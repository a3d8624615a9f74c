//! The entry point for delivery: renders a post to send, and records what became of it.

use anyhow::Result;
use futures_util::FutureExt;

use super::{
    App,
    changes::Topic,
    detour::with_detours,
    lifecycle::{game, warnings, warnings::Delivered},
    posts::{Rendered, render},
    request::{LiveLinks, style_of, with_live_button},
    tx::Tx,
};
use crate::{
    chat::{Message, MessageId, Room, Span},
    domain::{
        Timestamp,
        games::ClockStart,
        ids::{GameId, LinkKey, PostId, Revision, TournamentId},
    },
    store::{Db, Post, PostAt, Queued, Sent, StoredRoom, Subject, Urgency},
};

/// A post, ready to send.
#[derive(Clone, Debug)]
pub struct Parcel {
    pub post: Post,
    pub room: Room,
    /// `None` if there is no longer anything to say.
    pub message: Option<Message>,
    /// Whether the message is only for the person who asked, so that only a response can carry it.
    pub is_private: bool,
    /// Whether the room has refused the bot and is not to be retried yet. `is_a_trial` is whether this is the retry.
    pub is_paused: bool,
    pub is_a_trial: bool,
    /// Whether this is a board that starts a clock or ends a game.
    pub must_be_seen: bool,
    key: LinkKey,
    /// The clock that starts once this is delivered.
    clock: Option<ClockStart>,
    turn_shown: Option<(GameId, Revision)>,
    warnings: Vec<(GameId, Delivered)>,
    call: Option<(TournamentId, usize)>,
}

enum Delivery {
    Sent(Sent),
    /// There was nothing to say.
    Silent,
    GivenUp,
}

impl Parcel {
    /// The message that should go, if the post no longer has anything to say. An earlier day's puzzle stays.
    pub fn spent_message(&self) -> Option<MessageId> {
        self.post.message.clone().filter(|_| !matches!(self.post.subject, Subject::Daily(_)))
    }

    /// The message to edit, unless a new one is wanted.
    pub fn editable(&self) -> Option<MessageId> {
        match self.room.is_one_message() {
            true => Some(MessageId(self.room.channel.to_string())),
            false => self.post.message.clone().filter(|_| self.post.post_at == PostAt::ItsMessage),
        }
    }

    /// An id shared by every attempt to send this revision. The room's key keeps installations apart.
    pub fn nonce(&self) -> String {
        format!("{:x}.{:x}.{:x}", self.key.0 & 0xffff, self.post.id.0, self.post.revision.0)
    }
}

impl App {
    /// Renders a post for sending. `None` if it has been deleted.
    pub async fn parcel(&self, id: PostId) -> Result<Option<Parcel>> {
        with_detours(|| async {
            pack(&mut self.store.read().await?, id, self.live_links.get().map(AsRef::as_ref), self.now()).await
        })
        .await
    }

    /// Records that a parcel has been sent, or with `None` that it was given up. Returns the posts that follow from it.
    pub async fn record_delivery(&self, parcel: &Parcel, sent: Option<Sent>) -> Result<Vec<Queued>> {
        self.record(parcel, sent.map_or(Delivery::GivenUp, Delivery::Sent)).await
    }

    /// Records that a parcel had nothing to say, which counts as its delivery.
    pub async fn record_silence(&self, parcel: &Parcel) -> Result<Vec<Queued>> {
        self.record(parcel, Delivery::Silent).await
    }

    async fn record(&self, parcel: &Parcel, delivery: Delivery) -> Result<Vec<Queued>> {
        let (parcel, now) = (Parcel { message: None, ..parcel.clone() }, self.millis());
        let recorded = self.store.transact(move |db| {
            async move {
                let mut tx = Tx::without_chance(db, now);
                record(&mut tx, &parcel, delivery).await?;
                tx.finish(parcel.room.platform).await
            }
            .boxed()
        });
        Ok(self.tell_pages(recorded.await?))
    }

    /// Queues a post whose message has been deleted, so that it is posted anew.
    pub async fn mark_message_gone(&self, parcel: &Parcel) -> Result<Vec<Queued>> {
        let id = parcel.post.id;
        self.store.transact(move |db| db.forget_message(id).boxed()).await
    }

    /// Queues a post as a new message, because its old one cannot be edited. Sending it retires the old one.
    pub async fn post_anew(&self, parcel: &Parcel) -> Result<Queued> {
        let (key, now) = ((parcel.post.room, parcel.post.subject), self.now());
        self.store.transact(move |db| db.queue_post(key, PostAt::Foot, Urgency::Awaited, now).boxed()).await
    }

    /// The forum topic of one of the bot's posts, for a press that does not name its topic.
    pub async fn topic_of(&self, room: &Room, message: &MessageId) -> Result<Option<i32>> {
        self.store.read().await?.topic_of(room, message).await
    }

    /// Sets aside a post that cannot be rendered or edited, until something next happens in its room.
    pub async fn park(&self, id: PostId) -> Result<()> {
        self.store.transact(move |db| db.park_post(id).boxed()).await
    }
}

/// The post is read before its subject, so what is sent is never older than the revision that it clears.
async fn pack(db: &mut Db, id: PostId, links: Option<&LiveLinks>, now: Timestamp) -> Result<Option<Parcel>> {
    let Some(post) = db.post(id).await? else { return Ok(None) };
    let Some(chat) = db.room(post.room).await? else { return Ok(None) };
    let Rendered { draft, clock, turn_shown, warnings, is_private, must_be_seen, must_ping, must_not_ping, call } =
        render(db, &post, &chat, now).await?;
    let follows_taps = post.was_tapped && post.message.is_some() && post.post_at == PostAt::ItsMessage;
    let message =
        draft.map(|draft| style_of(&chat).finish(with_live_button(draft, &chat, links))).map(|message| Message {
            follows_taps,
            is_silent: must_not_ping,
            reply_to: message.reply_to.clone().or(post.anchor.clone()),
            ..message
        });
    // Anyone can have a board or an invitation posted again at will, so a repost must not ping.
    let is_again = post.message.is_some() && post.post_at == PostAt::Foot;
    let is_muted =
        must_not_ping || (is_again && !must_ping && matches!(post.subject, Subject::Game(_) | Subject::Invitation(_)));
    let message = match message {
        Some(message) if is_muted => Some(message.without_pings()),
        Some(message) if chat.room.reports_departures() => Some(spare_the_departed(db, &chat, message).await?),
        message => message,
    };
    let (is_paused, is_a_trial) = (chat.is_paused(), chat.is_on_trial);
    Ok(Some(Parcel {
        post,
        room: chat.room,
        key: chat.key,
        message,
        is_private,
        is_paused,
        is_a_trial,
        must_be_seen,
        clock,
        turn_shown,
        warnings,
        call,
    }))
}

async fn spare_the_departed(db: &mut Db, chat: &StoredRoom, message: Message) -> Result<Message> {
    let mut departed = Vec::new();
    for span in &message.spans {
        if let Span::Mention { account, .. } = span
            && db.has_account_left(chat.room.platform, account, chat.space).await?
        {
            departed.push(span.clone());
        }
    }
    Ok(if departed.is_empty() { message } else { message.muting(&|span| departed.contains(span)) })
}

async fn record(tx: &mut Tx<'_>, parcel: &Parcel, delivery: Delivery) -> Result<()> {
    let post = &parcel.post;
    if let (Some((tournament, round)), Delivery::Sent(_) | Delivery::GivenUp) = (parcel.call, &delivery) {
        tx.db.mark_called(tournament, round).await?;
    }
    match (&delivery, post.subject) {
        (Delivery::Sent(_), Subject::Daily(daily)) if parcel.editable().is_none() => {
            tx.db.withdraw_excuse(daily).await?
        }
        (Delivery::Silent, _) if parcel.spent_message().is_some() => tx.db.disown_message(post).await?,
        _ => {}
    }
    let sent = if let Delivery::Sent(sent) = &delivery { Some(sent) } else { None };
    tx.db.mark_sent(post, &parcel.room.channel, sent).await?;
    if matches!(delivery, Delivery::GivenUp) {
        return Ok(());
    }
    if let Some(clock) = parcel.clock {
        tx.db.start_clock(clock).await?;
        tx.note_change(Topic::Game(clock.game));
    }
    if let Some((id, revision)) = parcel.turn_shown
        && let Some(mut game) = tx.db.game(id).await?.filter(|game| game.revision == revision)
    {
        game::note_delivery(tx, &mut game).await?;
    }
    for &(game, delivered) in &parcel.warnings {
        warnings::follow_up(tx, game, delivered).await?;
    }
    Ok(())
}
