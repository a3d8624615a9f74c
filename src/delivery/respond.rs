//! The one place that decides how each answer reaches its reader: in the platform's response, or as a paced message.

use std::time::Duration;

use anyhow::Result;

use super::{
    Audience, Courier, Responder, Response, SendError,
    fallback::{SendRequest, refusal_notice},
    queue::{Cause, Job, Rank},
    send::PostCarrier,
};
use crate::{
    app::{Handling, Outcome},
    chat::{Answer, DeepLink, Event, Input, Message, Receipt},
    domain::ids::PostId,
    store::{Queued, Subject},
    view::{Draft, Language, Style, Text, link, say},
};

/// If a board will take longer than this to show, a toast tells whoever pressed.
const NOTICEABLE_DELAY: Duration = Duration::from_secs(2);

impl Courier {
    /// Gives an event's answers, and queues its other posts. `responder` is `None` where nothing waits for a response.
    pub async fn answer(&self, event: &Event, outcome: Outcome, responder: Option<&mut dyn Responder>) {
        let Some(responder) = responder else {
            self.enqueue_for(event, &outcome.queued);
            // An unsaved event is offered again, so the apology must not use up its sender's share.
            if outcome.handling == Handling::Unsaved {
                for answer in outcome.answers {
                    if let Answer::Notice(apology) = answer {
                        self.remark(&event.room, Message { reply_to: event.anchor.clone(), ..apology });
                    }
                }
                return;
            }
            let rank = if outcome.handling == Handling::Throttled { Rank::Warning } else { Rank::Answer };
            return outcome.answers.into_iter().for_each(|answer| self.answer_by_message(event, answer, rank));
        };
        // A repeated event is not acknowledged, since that could take the place of the original's response.
        let is_repeat = outcome.handling == Handling::Repeat;
        if event.room.responds_with_messages() {
            self.answer_in_response(event, outcome, responder).await;
            if is_repeat {
                return;
            }
        } else {
            self.answer_beside_response(event, outcome, responder).await;
        }
        responder.acknowledge().await;
    }

    pub(super) fn answer_by_message(&self, event: &Event, answer: Answer, rank: Rank) {
        let (room, turn) = (event.room.clone(), (rank, Cause::of(event, &event.room.destination().channel)));
        let (message, replacing) = match (answer, &event.input) {
            (Answer::Replace(page), Input::Press { message: pressed, .. }) => (page, Some(pressed.clone())),
            // In a group, a notice replies to the command, to show whom it answers.
            (Answer::Notice(notice), Input::Command(command)) if !event.room.is_private() => {
                (Message { reply_to: command.message.clone(), ..notice }, None)
            }
            (Answer::Notice(message) | Answer::Private(message) | Answer::Public(message), _) => (message, None),
            (Answer::Dismiss, Input::Press { message, .. }) => return self.retire(&event.room, message.clone()),
            (Answer::Disarm(_), Input::Press { message, .. }) => {
                return self.add(&event.room, Job::Disarm { room, message: message.clone() }, turn);
            }
            (Answer::Replace(_) | Answer::Dismiss | Answer::Disarm(_), _) => return,
            (Answer::Post { .. } | Answer::Receipt(_) | Answer::Offers(_), _) => return,
            (Answer::PageAside(..) | Answer::PostAside(..) | Answer::LiveGame(_), _) => return,
        };
        let message = Message { reply_to: message.reply_to.clone().or(event.anchor.clone()), ..message };
        self.add(&event.room, Job::Remark { room, message: Box::new(message), replacing }, turn);
    }

    /// Answers where a response can hold only one toast, an aside or the inline offers. The other answers are queued as messages.
    async fn answer_beside_response(&self, event: &Event, outcome: Outcome, responder: &mut dyn Responder) {
        let is_answered = !outcome.answers.is_empty();
        self.enqueue_for(event, &outcome.queued);
        let (mut toast, mut receipt, mut shown_aside) = (None, None, None);
        for answer in outcome.answers {
            match answer {
                Answer::Notice(notice) => toast = toast.or(Some(notice)),
                Answer::Receipt(given) => receipt = Some(given),
                Answer::Offers(offers) => self.note(responder.respond(Response::Offers(&offers)).await),
                Answer::PageAside(page, aside) => shown_aside = Some((page, aside)),
                Answer::PostAside(id, aside) => match self.app.parcel(id).await {
                    Ok(parcel) => shown_aside = parcel.and_then(|parcel| parcel.message).map(|post| (post, aside)),
                    Err(error) => {
                        tracing::error!(platform = self.platform.name(), "a post was not rendered: {error:#}")
                    }
                },
                answer => self.answer_by_message(event, answer, Rank::Answer),
            }
        }
        if let Some((message, aside)) = &shown_aside {
            return self
                .note(responder.respond(Response::Aside { message, aside: *aside, toast: toast.as_ref() }).await);
        }
        if let Some(toast) = toast.or_else(|| self.word_of_delay(event, receipt).filter(|_| is_answered)) {
            self.note(responder.respond(Response::Notice(&toast)).await);
        }
    }

    /// A toast that says what was done and when the board will show, if that is not at once.
    fn word_of_delay(&self, event: &Event, receipt: Option<Receipt>) -> Option<Message> {
        let delay = self.delay(&event.room, receipt.as_ref().map(|receipt| receipt.board));
        if delay <= NOTICEABLE_DELAY && !receipt.as_ref().is_some_and(|receipt| receipt.is_repeat) {
            return None;
        }
        let tag = receipt.as_ref().and_then(|receipt| receipt.message.language).or(event.actor.locale.as_deref());
        let style = Style::plain(tag.and_then(Language::of_tag).unwrap_or_default());
        let seconds = delay.as_millis().div_ceil(1000).max(1) as i64;
        let done = receipt.map_or_else(
            || say!("done"),
            |receipt| Text::joined(receipt.message.spans.into_iter().map(Text::Span), ""),
        );
        Some(style.finish(Text::joined([done, say!("board-follows", count = seconds)], " ")))
    }

    /// Answers in the response, which takes one request and is not rate limited. A post that fails goes by the outbox.
    async fn answer_in_response(&self, event: &Event, outcome: Outcome, responder: &mut dyn Responder) {
        let Outcome { mut answers, mut queued, .. } = outcome;
        // Where the bot may not post by itself, the next game of a match can still follow this response.
        if !event.missing.is_empty() {
            let is_answer = |post: &&Queued| {
                answers.iter().any(|answer| matches!(answer, Answer::Post { id, .. } if *id == post.id))
            };
            let is_new_here =
                |post: &&Queued| post.to == event.room.destination() && post.urgency.is_awaited() && !post.is_edit;
            let others = queued.iter().filter(|post| is_new_here(post) && !is_answer(post));
            answers.extend(others.map(|post| Answer::Post { id: post.id, in_place: false }).collect::<Vec<_>>());
        }
        // Another room's board need not wait for this one's response.
        let is_elsewhere = |post: &mut Queued| post.to != event.room.destination();
        self.enqueue(&queued.extract_if(.., is_elsewhere).collect::<Vec<_>>());
        let mut was_refused = false;
        for answer in answers {
            let given = self.give(event, &answer, responder).await;
            queued.retain(|post| given.as_ref().ok() != Some(&Some(post.id)));
            was_refused |= given.as_ref().is_err_and(|error| error.downcast_ref().is_some_and(SendError::is_refusal));
            self.note(given);
        }
        if was_refused {
            self.note(responder.respond(Response::Notice(&refusal_notice(event.actor.locale.as_deref()))).await);
        }
        self.enqueue(&queued);
    }

    /// Gives one answer in the response, and returns the post that this delivered, if any.
    async fn give(&self, event: &Event, answer: &Answer, responder: &mut dyn Responder) -> Result<Option<PostId>> {
        let pressed = if let Input::Press { message, .. } = &event.input { Some(message) } else { None };
        let (mut request, page) = match (answer, pressed) {
            (&Answer::Post { id, in_place }, _) => {
                let carrier = PostCarrier::Response { responder, pressed: pressed.filter(|_| in_place) };
                let Some((parcel, sent)) = self.send_post(id, carrier).await? else { return Ok(None) };
                if responder.was_hidden() && matches!(parcel.post.subject, Subject::Invitation(_)) {
                    let language = event.actor.locale.as_deref().and_then(Language::of_tag).unwrap_or_default();
                    let warning = Draft::from(say!("invitation-hidden"))
                        .row([link(say!("button-open-private"), DeepLink::Welcome)]);
                    self.note(responder.respond(Response::Notice(&Style::plain(language).finish(warning))).await);
                }
                return Ok(sent.map(|()| Some(id))?);
            }
            (Answer::Notice(notice), _) => {
                return Ok(responder.respond(Response::Notice(notice)).await.map(|_| None)?);
            }
            (Answer::Disarm(page), _) => return Ok(responder.respond(Response::Disarm(page)).await.map(|_| None)?),
            (Answer::Replace(page), Some(pressed)) => (SendRequest::Turn { responder, pressed }, page),
            (Answer::Private(page), _) if event.room.has_passing_pages() => {
                (SendRequest::Page { responder, audience: Audience::Actor }, page)
            }
            (Answer::Private(page) | Answer::Public(page), _) => {
                (SendRequest::Page { responder, audience: Audience::Everyone }, page)
            }
            // An ephemeral question needs no dismissing, and a board in a response is never late, so needs no receipt.
            (Answer::Dismiss | Answer::Receipt(_) | Answer::Offers(_) | Answer::Replace(_), _) => return Ok(None),
            (Answer::PageAside(..) | Answer::PostAside(..) | Answer::LiveGame(_), _) => return Ok(None),
        };
        self.send(&mut request, page).await?;
        Ok(None)
    }

    fn note<T>(&self, responded: Result<T, impl Into<anyhow::Error>>) {
        if let Err(error) = responded {
            tracing::warn!(platform = self.platform.name(), "a response was not sent: {:#}", error.into());
        }
    }
}
