//! Handling one update, whether polled or pushed, and answering it.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use teloxide::{
    payloads::AnswerInlineQuerySetters,
    requests::Requester,
    types::{CallbackQueryId, ChatId, Me, Update, UpdateId, UpdateKind},
};

use super::{Telegram, admins::Admins, errors, incoming, outgoing};
use crate::{
    app::{Outcome, lock},
    chat::{Answer, Authority, ButtonTarget, Event, Input, Message, MessageId, RoomKind},
    delivery::Lanes,
    view::Language,
};

/// A press whose board will be later than this is told so.
const NOTICEABLE_DELAY: Duration = Duration::from_secs(2);
/// A toast fades too soon for more. A longer one stays until it is dismissed.
const LONGEST_FADING_TOAST: usize = 100;
const MOST_APOLOGIES_REMEMBERED: usize = 10_000;

#[derive(Default)]
pub struct Intake {
    /// A chat's updates are handled in order, and different chats' together, so that they share commits.
    chats: Lanes<String>,
    admins: Admins,
    /// Updates that could not be saved. Telegram offers them again, and their senders are told once.
    apologised: Mutex<HashSet<UpdateId>>,
}

impl Telegram {
    /// Starts on an update at once. The result says whether it is done with, so that Telegram may forget it.
    pub(super) fn take_in(self: &Arc<Self>, update: Update, me: &Me) -> BoxFuture<'static, bool> {
        let Some(mut event) = incoming::event(&update, me) else { return std::future::ready(true).boxed() };
        let (telegram, mut turn) = (self.clone(), self.intake.chats.join(event.room.space.clone()));
        let handled = self.service.tasks.spawn(async move {
            let outcome = if turn.follows_failure().await {
                Outcome::unsaved(&event)
            } else {
                telegram.complete(&mut event, &update).await;
                telegram.service.app.handle(&event).await
            };
            let is_saved = !outcome.unsaved;
            if telegram.intake.should_answer(update.id, is_saved) {
                telegram.answer(update, &event, outcome);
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
        event.actor.authority = match (event.room.kind, event.room.space.parse()) {
            (RoomKind::Private, _) => Authority::Admin,
            (RoomKind::Group, Ok(chat)) => self.intake.admins.authority(&self.api.bot, ChatId(chat), from.id).await,
            _ => Authority::Member,
        };
    }

    fn answer(&self, update: Update, event: &Event, outcome: Outcome) {
        let courier = &self.service.courier;
        let is_late = !outcome.answers.is_empty() && courier.delay(&event.room) > NOTICEABLE_DELAY;
        courier.enqueue(&outcome.queued);
        let mut toast = None;
        for answer in outcome.answers {
            match (answer, &update.kind) {
                (Answer::Notice(notice), UpdateKind::CallbackQuery(_)) => toast = toast.or(Some(notice)),
                (Answer::Notice(notice), UpdateKind::Message(typed)) if event.room.kind == RoomKind::Group => {
                    let reply_to = Some(MessageId(typed.id.to_string()));
                    courier.answer(event, Answer::Notice(Message { reply_to, ..notice }));
                }
                (Answer::Offers(offers), UpdateKind::InlineQuery(query)) => {
                    let results = offers.iter().map(|offer| outgoing::offer(offer, self.api.username()));
                    let request =
                        self.api.bot.answer_inline_query(query.id.clone(), results).is_personal(true).cache_time(0);
                    self.send_and_forget(request.into_future());
                }
                (_, UpdateKind::InlineQuery(_)) => {}
                (answer, _) => courier.answer(event, answer),
            }
        }
        if let UpdateKind::CallbackQuery(query) = update.kind {
            let language = event.actor.locale.as_deref().and_then(Language::of_tag).unwrap_or_default();
            self.answer_press(query.id, toast, is_late.then(|| language.text("board-catching-up")));
        }
    }

    fn answer_press(&self, query: CallbackQueryId, toast: Option<Message>, otherwise: Option<String>) {
        let mut request = self.api.bot.answer_callback_query(query);
        request.text = toast.as_ref().map(outgoing::toast).or(otherwise);
        request.show_alert = request.text.as_ref().map(|text| text.chars().count() > LONGEST_FADING_TOAST);
        // A toast has no buttons, but it can follow a link to the bot by itself.
        request.url =
            toast.iter().flat_map(|toast| toast.rows.iter().flatten()).find_map(|button| match button.target {
                ButtonTarget::PrivateChat(payload) => outgoing::private_link(self.api.username(), payload),
                ButtonTarget::Action(_) | ButtonTarget::AddToGroup => None,
            });
        self.send_and_forget(request.into_future());
    }

    /// For answers that are worthless once late, and that count against no limit.
    fn send_and_forget<T>(&self, request: impl Future<Output = Result<T, teloxide::RequestError>> + Send + 'static) {
        self.service.tasks.spawn(async move {
            if let Err(error) = request.await {
                tracing::debug!(platform = "telegram", "a query was not answered: {}", errors::cause(&error));
            }
        });
    }
}

impl Intake {
    fn should_answer(&self, id: UpdateId, is_saved: bool) -> bool {
        let mut apologised = lock(&self.apologised);
        if is_saved {
            apologised.clear();
            return true;
        }
        apologised.len() < MOST_APOLOGIES_REMEMBERED && apologised.insert(id)
    }
}
