//! From an outbox row to the message that it stands for now.

use anyhow::{Context as _, Result};
use futures_util::FutureExt;

use super::{App, context::chat_style, matches, oracle};
use crate::{
    chat::{Action, DeepLink, Message, MessageId, Room, RoomKind},
    domain::{
        Timestamp,
        game::Countdown,
        ids::{DailyId, GameId, InvitationId, LinkKey, PostId, Revision},
        invitation::{Format, Invitee},
    },
    store::{Db, Place, Placement, Post, Queued, Subject},
    view::{self, Draft, board, button, link, puzzle, say},
};

/// A post, ready to send.
#[derive(Clone, Debug)]
pub struct Parcel {
    pub post: Post,
    pub room: Room,
    /// `None` if there is no longer anything to say.
    pub message: Option<Message>,
    key: LinkKey,
    /// The clock that starts once this is delivered.
    countdown: Option<(GameId, Revision, Countdown)>,
}

impl Parcel {
    /// The message to edit, unless a new one is wanted.
    pub fn editable(&self) -> Option<MessageId> {
        match self.room.kind {
            RoomKind::Inline => Some(MessageId(self.room.channel.clone())),
            _ => self.post.message.clone().filter(|_| self.post.placement == Placement::InPlace),
        }
    }

    /// The same for every attempt to post this revision. The room's key keeps installations apart.
    pub fn nonce(&self) -> String {
        format!("{:x}.{:x}.{:x}", self.key.0 & 0xffff, self.post.id.0, self.post.revision.0)
    }
}

impl App {
    /// `None` if the post has been deleted.
    pub async fn parcel(&self, id: PostId) -> Result<Option<Parcel>> {
        oracle::with_tables(|| async { pack(&mut self.store.read().await?, id, self.now()).await }).await
    }

    /// Records that a parcel now stands as `message`, or with `None` that it was given up.
    pub async fn mark_sent(&self, parcel: &Parcel, message: Option<MessageId>) -> Result<()> {
        let (post, channel, countdown) = (parcel.post.clone(), parcel.room.channel.clone(), parcel.countdown);
        let marked = self.store.transact(move |db| {
            async move {
                if let Some((game, revision, countdown)) = countdown.filter(|_| message.is_some()) {
                    db.start_countdown(game, revision, countdown).await?;
                }
                db.mark_sent(&post, &channel, message.as_ref()).await
            }
            .boxed()
        });
        marked.await
    }

    /// Queues a post whose message has been deleted, so that it is posted anew.
    pub async fn mark_message_gone(&self, parcel: &Parcel) -> Result<Vec<Queued>> {
        let id = parcel.post.id;
        self.store.transact(move |db| db.forget_message(id).boxed()).await
    }

    /// The forum topic of one of the bot's posts, for a press that does not say.
    pub async fn topic_of(&self, room: &Room, message: &MessageId) -> Result<Option<i32>> {
        self.store.read().await?.topic_of(room, message).await
    }

    /// Sets aside a post that cannot be rendered, until something next happens in its room.
    pub async fn park(&self, id: PostId) -> Result<()> {
        self.store.transact(move |db| db.park_post(id).boxed()).await
    }
}

/// The post is read before its subject, so what is sent is never older than the revision that it clears.
async fn pack(db: &mut Db, id: PostId, now: Timestamp) -> Result<Option<Parcel>> {
    let Some(post) = db.post(id).await? else { return Ok(None) };
    let Some(place) = db.place(post.room).await? else { return Ok(None) };
    let mut countdown = None;
    let draft = match post.subject {
        Subject::Game(id) => {
            let game = db.game(id).await?.context("a board has no game")?;
            let series = match game.in_match {
                Some(series) => Some(db.match_by_id(series).await?),
                None => None,
            };
            countdown = game.countdown_from(now).map(|countdown| (id, game.revision, countdown));
            let deadline = game.deadline.or(countdown.map(|(.., countdown)| countdown.deadline));
            Some(board::board(&game, series.as_ref(), deadline, &place.room))
        }
        Subject::Reminder(id) => {
            let board = db.post_of(Subject::Game(id)).await?.and_then(|board| board.message);
            db.game(id).await?.as_ref().and_then(board::reminder).map(|draft| draft.replying_to(board))
        }
        Subject::Invitation(id) => invitation(db, id, &place.room, now).await?,
        Subject::Daily(id) => daily(db, id, &place, &post, now).await?,
        Subject::Tournament(id) => db.tournament(id).await?.as_ref().map(view::tournament::tournament),
    };
    let message = draft.map(|draft| chat_style(&place).finish(draft));
    Ok(Some(Parcel { post, room: place.room, key: place.key, message, countdown }))
}

async fn invitation(db: &mut Db, id: InvitationId, room: &Room, now: Timestamp) -> Result<Option<Draft>> {
    let Some(invitation) = db.invitation(id).await? else { return Ok(None) };
    let opponent = match &invitation.invitee {
        _ if invitation.terms.format == Format::Game => None,
        Invitee::Person(person) => Some(person.clone()),
        Invitee::Handle(handle) => db.profile_by_handle(handle).await?.map(|profile| profile.person),
        Invitee::Anyone => None,
    };
    let rated = match &opponent {
        Some(opponent) => Some(matches::would_be_rated(db, [&invitation.challenger, opponent], now).await?),
        None => None,
    };
    Ok(Some(view::invitation::invitation(&invitation, rated, room)))
}

async fn daily(db: &mut Db, id: DailyId, place: &Place, post: &Post, now: Timestamp) -> Result<Option<Draft>> {
    let Some(daily) = db.daily(id).await? else { return Ok(None) };
    let is_new = post.message.is_none() || post.placement == Placement::AtFoot;
    if is_new && daily.date < place.zone().date_at(now) {
        return Ok(None);
    }
    let solve = match place.room.has_private_pages() {
        true => button(say!("button-solve"), Action::Solve(daily.date)),
        false => link(say!("button-solve"), DeepLink::Puzzle(daily.date, place.key)),
    };
    let (today, yesterday) = (oracle::daily_puzzle(daily.date)?, oracle::daily_puzzle(daily.date.yesterday()?)?);
    let (solvers, total) = db.solvers(daily, puzzle::MOST_SOLVERS_LISTED).await?;
    Ok(Some(puzzle::post(daily.date, &today, &yesterday, (&solvers, total), solve)))
}
