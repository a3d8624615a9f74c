//! Responding to a press or an inline query.

use std::time::Duration;

use async_trait::async_trait;
use teloxide::{
    payloads::AnswerInlineQuerySetters,
    requests::Requester,
    types::{CallbackQueryId, InlineQueryId, InlineQueryResultsButton, InlineQueryResultsButtonKind},
};

use super::{
    Telegram, errors, outgoing,
    update::{Update, UpdateKind},
};
use crate::{
    chat::{ButtonTarget, DeepLink, Message, MessageId},
    delivery::{Responder, Response, SendError},
};

/// A toast fades too soon to read more characters than this, so a longer text is shown as an alert.
const LONGEST_FADING_TOAST: usize = 100;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub struct Query<'a> {
    telegram: &'a Telegram,
    /// `None` once the query has been answered.
    id: Option<QueryId>,
}

enum QueryId {
    Press(CallbackQueryId),
    Inline(InlineQueryId),
}

impl<'a> Query<'a> {
    pub fn of(update: &Update, telegram: &'a Telegram) -> Option<Self> {
        let id = match update.kind.as_ref()? {
            UpdateKind::Press(press) => QueryId::Press(CallbackQueryId(press.id.clone())),
            UpdateKind::InlineQuery(query) => QueryId::Inline(InlineQueryId(query.id.clone())),
            _ => return None,
        };
        Some(Self { telegram, id: Some(id) })
    }

    fn answer_press(&self, query: CallbackQueryId, toast: Option<&Message>) {
        let api = &self.telegram.api;
        let mut request = api.bot.answer_callback_query(query);
        // The apps show a text or open a link, never both. The link wins, so its screen must say what the text did.
        request.url =
            toast.iter().flat_map(|toast| toast.rows.iter().flatten()).find_map(|button| match button.target {
                ButtonTarget::PrivateChat(payload) => outgoing::private_link(&api.me()?.username, payload),
                _ => None,
            });
        request.text = toast.filter(|_| request.url.is_none()).map(outgoing::toast);
        request.show_alert = request.text.as_ref().map(|text| text.chars().count() > LONGEST_FADING_TOAST);
        self.send_and_forget(request.into_future());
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

#[async_trait]
impl Responder for Query<'_> {
    async fn respond(&mut self, response: Response<'_>) -> Result<Option<MessageId>, SendError> {
        let api = &self.telegram.api;
        match (self.id.take(), response) {
            (Some(QueryId::Press(id)), Response::Notice(toast)) => self.answer_press(id, Some(toast)),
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
