//! Responding to a press or an inline query.

use std::time::Duration;

use async_trait::async_trait;
use teloxide::{
    payloads::AnswerInlineQuerySetters,
    requests::Requester,
    types::{CallbackQueryId, InlineQueryId, InlineQueryResultsButton, InlineQueryResultsButtonKind, True},
};

use super::{
    Telegram,
    api::Api,
    ephemeral::Target,
    errors, outgoing,
    update::{Update, UpdateKind},
};
use crate::{
    chat::{Aside, ButtonTarget, DeepLink, Event, Input, Message, MessageId},
    delivery::{Responder, Response, SendError},
};

/// A toast fades too soon to read more characters than this, so a longer text is shown as an alert.
const LONGEST_FADING_TOAST: usize = 100;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// A press must be answered soon, so an ephemeral message that takes longer than this counts as refused.
const TIME_FOR_AN_ASIDE: Duration = Duration::from_secs(5);

pub struct Query<'a> {
    telegram: &'a Telegram,
    event: &'a Event,
    /// `None` once the query has been answered.
    id: Option<QueryId>,
}

enum QueryId {
    Press(CallbackQueryId),
    Inline(InlineQueryId),
}

impl<'a> Query<'a> {
    pub fn of(update: &Update, event: &'a Event, telegram: &'a Telegram) -> Option<Self> {
        let id = match update.kind.as_ref()? {
            UpdateKind::Press(press) => QueryId::Press(CallbackQueryId(press.id.clone())),
            UpdateKind::InlineQuery(query) => QueryId::Inline(InlineQueryId(query.id.clone())),
            _ => return None,
        };
        Some(Self { telegram, event, id: Some(id) })
    }

    fn answer_press(&self, query: CallbackQueryId, toast: Option<&Message>) {
        self.send_and_forget(answer_to_press(&self.telegram.api, query, toast, None));
    }

    /// Shows an aside and then answers the press, in the background so that the group's next update does not wait.
    fn answer_with_aside(&self, query: CallbackQueryId, message: Message, aside: Aside, toast: Option<Message>) {
        let (api, ephemerals) = (self.telegram.api.clone(), self.telegram.ephemerals.clone());
        let old = match &self.event.input {
            Input::Press { message, .. } if aside.in_place => Target::of(message),
            _ => None,
        };
        let person = self.event.actor.user.as_ref().and_then(|user| user.id.as_str().parse().ok()).unwrap_or_default();
        let (turn, chat) = (ephemerals.turns.join(person), self.event.room.channel.clone());
        self.send_and_forget(async move {
            let showing = async {
                let _turn = turn.come().await;
                ephemerals.show(&api, (&query.0, &chat), old, &message).await
            };
            let shown = tokio::time::timeout(TIME_FOR_AN_ASIDE, showing).await;
            let shown = shown.unwrap_or_else(|_| Err(SendError::Unreachable("no answer in time".to_owned())));
            let result = if shown.is_ok() { "sent" } else { "refused" };
            metrics::counter!("lewthwaite_ephemeral_messages_total", "platform" => "telegram",  "result" => result)
                .increment(1);
            if let Err(error) = &shown {
                tracing::debug!(
                    platform = "telegram",
                    "an ephemeral message failed, so the private chat opens: {error}"
                );
            }
            answer_to_press(&api, query, toast.as_ref(), shown.is_err().then_some(aside.link)).await
        });
    }

    /// Sends in the background with no retry: an answer to a query is useless when late, and counts against no limit.
    fn send_and_forget<T>(&self, request: impl Future<Output = Result<T, teloxide::RequestError>> + Send + 'static) {
        let permits = self.telegram.answers.clone();
        self.telegram.service.tasks.spawn(async move {
            let Ok(_permit) = tokio::time::timeout(LONGEST_WAIT, permits.acquire()).await else {
                return tracing::debug!(platform = "telegram", "a query was not answered: too many are in hand");
            };
            let Err(error) = request.await else { return };
            if errors::is_bad_request(&error) && !errors::says(&error, &["query is too old"]) {
                tracing::error!(platform = "telegram", "the answer to a query was rejected: {}", errors::cause(&error));
            } else {
                tracing::debug!(platform = "telegram", "a query was not answered: {}", errors::cause(&error));
            }
        });
    }
}

/// The request that opens `link`, or else any link in the toast, or else shows the toast.
fn answer_to_press(
    api: &Api,
    query: CallbackQueryId,
    toast: Option<&Message>,
    link: Option<DeepLink>,
) -> impl Future<Output = Result<True, teloxide::RequestError>> + Send + use<> {
    let mut request = api.bot.answer_callback_query(query);
    let in_toast = toast.iter().flat_map(|toast| toast.rows.iter().flatten()).find_map(|button| match button.target {
        ButtonTarget::PrivateChat(payload) => Some(payload),
        _ => None,
    });
    // The apps show a text or open a link, never both. The link wins, so its screen must say what the text did.
    request.url = link.or(in_toast).and_then(|payload| outgoing::private_link(&api.me()?.username, payload));
    request.text = toast.filter(|_| request.url.is_none()).map(outgoing::toast);
    request.show_alert = request.text.as_ref().map(|text| text.chars().count() > LONGEST_FADING_TOAST);
    request.into_future()
}

#[async_trait]
impl Responder for Query<'_> {
    async fn respond(&mut self, response: Response<'_>) -> Result<Option<MessageId>, SendError> {
        let api = &self.telegram.api;
        match (self.id.take(), response) {
            (Some(QueryId::Press(id)), Response::Notice(toast)) => self.answer_press(id, Some(toast)),
            (Some(QueryId::Press(id)), Response::Aside { message, aside, toast }) => {
                self.answer_with_aside(id, message.clone(), aside, toast.cloned())
            }
            (Some(QueryId::Inline(id)), Response::Offers(offers)) => {
                let me = api.known_me()?;
                let results = offers.offers.iter().map(|offer| outgoing::offer(offer, &me));
                let mut request = api.bot.answer_inline_query(id, results).is_personal(true).cache_time(0);
                let kind = InlineQueryResultsButtonKind::StartParameter(DeepLink::Welcome.to_string());
                request.button = offers.complaint.clone().map(|text| InlineQueryResultsButton { text, kind });
                self.send_and_forget(request.into_future());
            }
            (unanswered, _) => self.id = unanswered,
        }
        Ok(None)
    }

    async fn acknowledge(&mut self) {
        if let Some(QueryId::Press(id)) = self.id.take() {
            self.answer_press(id, None);
        }
    }
}
