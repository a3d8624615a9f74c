//! Handling one update, whether polled or pushed, and answering it.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use serde_json::Value;
use teloxide::types::{ChatId, UserId};

use crate::{
    app::{Handling, InHand, Outcome},
    chat::{Asides, Authority, Event, Input, Purpose, RoomKind, SpaceAddress, Speaker},
    delivery::{Responder, Turn},
    domain::ids::HeldId,
    platform::telegram::{
        Telegram,
        admins::Question,
        hellos, incoming,
        query::Query,
        update::{Update, UpdateKind},
    },
};

/// With this many updates waiting for an admin look-up, in all or in one group, further ones get no look-up.
const MOST_HELD: usize = 2000;
const MOST_HELD_IN_A_GROUP: usize = 250;
const PAUSE_AFTER_OUTAGE: Duration = Duration::from_secs(2);

fn to_look_up(event: &Event) -> Option<Question> {
    let user = event.actor.user.as_ref().filter(|_| event.input.may_need_admin())?.id.as_str().parse().ok()?;
    let chat = event.room.space.as_str().parse().ok().filter(|_| event.room.kind == RoomKind::Group)?;
    Some(Question { chat: ChatId(chat), user: UserId(user), only_looks: event.input.purpose() == Purpose::Shows })
}

impl Telegram {
    /// Starts handling an update at once. Resolves to whether Telegram may forget it.
    pub(super) fn take_in(self: &Arc<Self>, mut json: Value) -> BoxFuture<'static, bool> {
        self.ephemerals.locate_press(&mut json);
        let Some((mut event, update)) = self.read(&json) else { return std::future::ready(true).boxed() };
        let in_hand = self.service.app.receive(event.actor.user.as_ref().map(|user| &user.id));
        event.received_at = Some(in_hand.at);
        let mut is_unknown = false;
        if let Some(question) = to_look_up(&event).filter(|_| !event.is_idle_talk()) {
            let known = self.admins.remembered(question);
            (event.actor.authority, is_unknown) = (known.unwrap_or(Authority::Unverified), known.is_none());
        }
        let (held, person) = (&self.arrivals.held, (event.room.space.clone(), event.speaker()));
        // A sender's later updates are held too, so that they stay in order.
        let is_held = (is_unknown || held.is_busy(&person))
            && held.waiting(|_| true) < MOST_HELD
            && held.waiting(|(space, _)| *space == event.room.space) < MOST_HELD_IN_A_GROUP;
        let (telegram, mut turn) = (self.clone(), self.arrivals.chats.join(event.room.space.clone()));
        let own_turn = is_held.then(|| held.join(person));
        let handled = self.service.tasks.spawn(async move {
            let is_saved = match (turn.follows_failure().await, own_turn) {
                (false, None) => telegram.handle(&mut event, &update).await,
                (false, Some(own_turn))
                    if let Ok(id) = telegram.service.app.store().hold_update(json.to_string()).await =>
                {
                    telegram.take_up(id, (event, update), own_turn, Some(in_hand));
                    true
                }
                _ => telegram.answer(&event, &update, Outcome::unsaved(&event)).await,
            };
            if !is_saved {
                turn.fail();
            }
            is_saved
        });
        // An update whose handler panics is confirmed too, or it would come back for ever.
        handled.map(|is_saved| is_saved.unwrap_or(true)).boxed()
    }

    /// Resumes the updates that the last run left waiting for an admin look-up.
    pub(super) async fn resume_held(self: &Arc<Self>) -> anyhow::Result<()> {
        for (id, text) in self.service.app.store().held_updates().await? {
            match serde_json::from_str(&text).ok().and_then(|json| self.read(&json)) {
                Some((event, update)) => {
                    let turn = self.arrivals.held.join((event.room.space.clone(), event.speaker()));
                    self.take_up(id, (event, update), turn, None);
                }
                None => self.service.app.store().release_update(id).await?,
            }
        }
        Ok(())
    }

    fn take_up(
        self: &Arc<Self>,
        id: HeldId,
        (mut event, update): (Event, Update),
        turn: Turn<(SpaceAddress, Speaker)>,
        in_hand: Option<InHand>,
    ) {
        let telegram = self.clone();
        self.service.tasks.spawn(async move {
            let (_in_hand, _turn) = (in_hand, turn.come().await);
            if let Some(question) = to_look_up(&event) {
                event.actor.authority = telegram.admins.authority(&telegram.api.bot, question).await;
            }
            loop {
                let turn = telegram.arrivals.chats.join(event.room.space.clone()).come().await;
                let is_saved = telegram.handle(&mut event, &update).await;
                drop(turn);
                if is_saved && telegram.service.app.store().release_update(id).await.is_ok() {
                    break;
                }
                tokio::time::sleep(PAUSE_AFTER_OUTAGE).await;
            }
        });
    }

    fn read(&self, json: &Value) -> Option<(Event, Update)> {
        let update = Update::read(json)?;
        let is_buried = self.latest.note(update.kind.as_ref()?);
        let mut event = Event { is_buried, ..incoming::event(&update, &*self.api.me()?)? };
        if let Input::Migrated(address) = &event.input {
            self.hellos.note_move(address);
        }
        if event.room.is_private() {
            event.actor.authority = Authority::Admin;
        }
        // A message can be stale only while the bot is catching up, so that a wrong clock cannot silence it.
        if let Some(UpdateKind::Message(message)) = &update.kind
            && self.is_catching_up.load(Relaxed)
        {
            event.waited = self.service.app.now().saturating_sub(message.date).max(0);
        }
        Some((event, update))
    }

    /// Handles and answers an event, and returns whether it was saved.
    async fn handle(self: &Arc<Self>, event: &mut Event, update: &Update) -> bool {
        // A press on a message that the bot can no longer see does not say which topic that is in.
        if let (Some(UpdateKind::Press(press)), Input::Press { message, .. }) = (&update.kind, &event.input)
            && press.message.as_ref().is_some_and(|message| message.date == 0 && message.message_id != 0)
        {
            event.room.topic = self.service.app.topic_of(&event.room, message).await.unwrap_or_default();
        }
        event.asides = match &update.kind {
            _ if event.room.kind != RoomKind::Group => Asides::Unavailable,
            Some(UpdateKind::Press(press)) if press.message.as_ref().is_some_and(|it| it.message_id == 0) => {
                Asides::Pressed
            }
            _ if self.ephemerals.are_available_in(&event.room.channel) => Asides::Available,
            _ => Asides::Unavailable,
        };
        // A greeting that was held back goes before the first answer.
        if event.input.is_request() {
            self.greet(&event.room.space).await;
        }
        let mut outcome = self.service.courier.handle(event).await;
        if let (Some(UpdateKind::OwnMembership(change)), Input::BotAdded) = (&update.kind, &event.input)
            && change.chat.kind == "supergroup"
        {
            let answers = std::mem::take(&mut outcome.answers);
            self.hellos.hold(event, Outcome { answers, queued: Vec::new(), ..outcome });
            let (telegram, space) = (self.clone(), event.room.space.clone());
            self.service.tasks.spawn(async move {
                tokio::time::sleep(hellos::PAUSE).await;
                telegram.greet(&space).await;
            });
        }
        self.answer(event, update, outcome).await
    }

    async fn greet(&self, space: &SpaceAddress) {
        if let Some((arrival, hello)) = self.hellos.take(space) {
            self.service.courier.answer(&arrival, hello, None).await;
        }
    }

    async fn answer(&self, event: &Event, update: &Update, outcome: Outcome) -> bool {
        let is_saved = outcome.handling != Handling::Unsaved;
        if self.arrivals.should_answer(update.id, is_saved) {
            let mut query = Query::of(update, event, self);
            self.service.courier.answer(event, outcome, query.as_mut().map(|query| query as &mut dyn Responder)).await;
        }
        is_saved
    }
}
