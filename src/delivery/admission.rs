//! Turning away events from people who are over their share of a chat's rate limit.

use super::{
    Courier,
    queue::{Rank, Share},
};
use crate::{
    app::{Handling, Outcome},
    chat::{Event, Input, Purpose},
    store::Urgency,
};

impl Courier {
    /// Handles an event unless its sender is over their share. Requests that play or manage are always handled.
    pub async fn handle(&self, event: &Event) -> Outcome {
        let (purpose, is_press) = (event.input.purpose(), matches!(event.input, Input::Press { .. }));
        let is_free =
            matches!(&event.input, Input::Press { action: Some(action), .. } if action.is_answered_in_private());
        let is_exempt = matches!(purpose, Purpose::Plays | Purpose::Manages)
            || (is_free && event.room.has_few_messages())
            || (purpose == Purpose::Shows && event.on_page.is_some());
        // A press is answered by a toast, which costs the chat nothing.
        if !event.room.answers_are_paced() || !event.input.is_request() || (is_press && is_exempt) {
            return self.app.handle(event).await;
        }
        if event.is_idle_talk() {
            return Outcome::turned_away(event, false);
        }
        let share = self.share_of(event);
        let is_told = !event.is_stale() && matches!(share, Share::Over { is_news } if is_news || is_press);
        if share != Share::Within && !is_exempt {
            return Outcome::turned_away(event, is_told);
        }
        let mut outcome = self.app.handle(event).await;
        if outcome.handling == Handling::Refused && (event.is_stale() || share != Share::Within) {
            outcome.answers.clear();
        }
        if is_told {
            self.answer_by_message(event, Outcome::over_share(event), Rank::Warning);
        }
        for post in outcome.queued.iter_mut().filter(|post| event.is_stale() && post.urgency == Urgency::Awaited) {
            post.urgency = Urgency::Unasked;
        }
        outcome
    }
}
