//! Handling one update, whether polled or pushed, and answering it.

use std::sync::Arc;

use futures_util::{FutureExt, future::BoxFuture};
use teloxide::types::{ChatId, Me, Update, UpdateKind};

use super::{Telegram, incoming, query::Query};
use crate::{
    app::{Handling, Outcome},
    chat::{Authority, Event, Input, RoomKind},
    delivery::Responder,
};

impl Telegram {
    /// Starts on an update at once. The result says whether it is done with, so that Telegram may forget it.
    pub(super) fn take_in(self: &Arc<Self>, update: Update, me: &Me) -> BoxFuture<'static, bool> {
        let Some(mut event) = incoming::event(&update, me) else { return std::future::ready(true).boxed() };
        let (telegram, mut turn) = (self.clone(), self.arrivals.chats.join(event.room.space.clone()));
        let handled = self.service.tasks.spawn(async move {
            let outcome = if turn.follows_failure().await {
                Outcome::unsaved(&event)
            } else {
                telegram.complete(&mut event, &update).await;
                telegram.service.app.handle(&event).await
            };
            let is_saved = outcome.handling != Handling::Unsaved;
            if telegram.arrivals.should_answer(update.id, is_saved) {
                let mut query = Query::of(&update, &telegram);
                let responder = query.as_mut().map(|query| query as &mut dyn Responder);
                telegram.service.courier.answer(&event, outcome, responder).await;
            }
            if !is_saved {
                turn.fail();
            }
            is_saved
        });
        // An update that panics is done with too, or it would come back for ever.
        handled.map(|is_saved| is_saved.unwrap_or(true)).boxed()
    }

    /// Adds what the update does not say.
    async fn complete(&self, event: &mut Event, update: &Update) {
        if let (UpdateKind::CallbackQuery(query), Input::Press { message, .. }) = (&update.kind, &event.input)
            && query.message.as_ref().is_some_and(|message| message.regular_message().is_none())
        {
            event.room.topic = self.service.app.topic_of(&event.room, message).await.unwrap_or_default();
        }
        let Some(from) = update.from().filter(|_| event.actor.user.is_some() && event.input.may_need_admin()) else {
            return;
        };
        event.actor.authority = match (event.room.kind, event.room.space.as_str().parse()) {
            (RoomKind::Private, _) => Authority::Admin,
            (RoomKind::Group, Ok(chat)) => self.admins.authority(&self.api.bot, ChatId(chat), from.id).await,
            _ => Authority::Member,
        };
    }
}
