//! Handling one update, whether polled or pushed, and answering it.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use teloxide::types::{ChatId, Me, Update, UpdateKind};

use super::{Telegram, admins::Question, incoming, query::Query, raw::Received};
use crate::{
    app::{Handling, Outcome},
    chat::{Authority, Event, Input, Purpose, RoomKind, SpaceAddress, Speaker},
    delivery::{Responder, Turn},
    domain::{MINUTE, ids::HeldId},
};

/// Nobody is still looking for the answer to a message that has waited this long for the bot to come back.
const STALE_AFTER: i64 = 10 * MINUTE;
/// Beyond this many updates that wait for a look-up, in all or in one group, no more are looked up.
const MOST_HELD: usize = 2000;
const MOST_HELD_IN_A_GROUP: usize = 250;
const PAUSE_AFTER_OUTAGE: Duration = Duration::from_secs(2);

fn to_look_up(event: &Event, update: &Update) -> Option<Question> {
    let from = update.from().filter(|_| event.actor.user.is_some() && event.input.may_need_admin())?;
    let chat = event.room.space.as_str().parse().ok().filter(|_| event.room.kind == RoomKind::Group)?;
    Some(Question { chat: ChatId(chat), user: from.id, only_looks: event.input.purpose() == Purpose::Shows })
}

impl Telegram {
    /// Starts on an update at once. The result says whether it is done with, so that Telegram may forget it.
    pub(super) fn take_in(self: &Arc<Self>, Received { update, text }: Received, me: &Me) -> BoxFuture<'static, bool> {
        let Some(mut event) = self.event_of(&update, me) else { return std::future::ready(true).boxed() };
        let mut is_unknown = false;
        if let Some(question) = to_look_up(&event, &update).filter(|_| !event.is_idle_talk()) {
            let known = self.admins.remembered(question);
            (event.actor.authority, is_unknown) = (known.unwrap_or(Authority::Unverified), known.is_none());
        }
        let (held, person) = (&self.arrivals.held, (event.room.space.clone(), event.speaker()));
        // Whatever they say next stays behind it.
        let is_held = (is_unknown || held.is_busy(&person))
            && held.waiting(|_| true) < MOST_HELD
            && held.waiting(|(space, _)| *space == event.room.space) < MOST_HELD_IN_A_GROUP;
        let (telegram, mut turn) = (self.clone(), self.arrivals.chats.join(event.room.space.clone()));
        let own_turn = is_held.then(|| held.join(person));
        let handled = self.service.tasks.spawn(async move {
            let is_saved = match (turn.follows_failure().await, own_turn) {
                (false, None) => telegram.handle(&mut event, &update).await,
                (false, Some(own_turn)) if let Ok(id) = telegram.service.app.store().hold_update(text).await => {
                    telegram.take_up(id, event, update, own_turn);
                    true
                }
                _ => telegram.answer(&event, &update, Outcome::unsaved(&event)).await,
            };
            if !is_saved {
                turn.fail();
            }
            is_saved
        });
        // An update that panics is done with too, or it would come back for ever.
        handled.map(|is_saved| is_saved.unwrap_or(true)).boxed()
    }

    /// Takes up the updates that the last run left waiting for a look-up.
    pub(super) async fn resume_held(self: &Arc<Self>, me: &Me) -> anyhow::Result<()> {
        for (id, text) in self.service.app.store().held_updates().await? {
            let update = serde_json::from_str(&text).ok();
            match update.and_then(|update| Some((self.event_of(&update, me)?, update))) {
                Some((event, update)) => {
                    let turn = self.arrivals.held.join((event.room.space.clone(), event.speaker()));
                    self.take_up(id, event, update, turn);
                }
                None => self.service.app.store().release_update(id).await?,
            }
        }
        Ok(())
    }

    fn take_up(self: &Arc<Self>, id: HeldId, mut event: Event, update: Update, turn: Turn<(SpaceAddress, Speaker)>) {
        let telegram = self.clone();
        self.service.tasks.spawn(async move {
            let _turn = turn.come().await;
            if let Some(question) = to_look_up(&event, &update) {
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

    fn event_of(&self, update: &Update, me: &Me) -> Option<Event> {
        let mut event = incoming::event(update, me)?;
        if event.room.is_private() {
            event.actor.authority = Authority::Admin;
        }
        // Only while catching up, so that a wrong clock cannot silence the bot.
        if let UpdateKind::Message(message) = &update.kind {
            event.is_stale =
                self.is_catching_up.load(Relaxed) && message.date.timestamp() + STALE_AFTER < self.service.app.now();
        }
        Some(event)
    }

    /// Returns whether it was saved.
    async fn handle(&self, event: &mut Event, update: &Update) -> bool {
        // A press on a message that the bot can no longer see does not say which topic that is in.
        if let (UpdateKind::CallbackQuery(query), Input::Press { message, .. }) = (&update.kind, &event.input)
            && query.message.as_ref().is_some_and(|message| message.regular_message().is_none())
        {
            event.room.topic = self.service.app.topic_of(&event.room, message).await.unwrap_or_default();
        }
        self.answer(event, update, self.service.courier.handle(event).await).await
    }

    async fn answer(&self, event: &Event, update: &Update, outcome: Outcome) -> bool {
        let is_saved = outcome.handling != Handling::Unsaved;
        if self.arrivals.should_answer(update.id, is_saved) {
            let mut query = Query::of(update, self);
            self.service.courier.answer(event, outcome, query.as_mut().map(|query| query as &mut dyn Responder)).await;
        }
        is_saved
    }
}
