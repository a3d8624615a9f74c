//! Answering an interaction. A board goes in the response itself, which is one request and exempt from the global
//! limit. The outbox is the fallback.

use anyhow::{Context, Result};
use serenity::all::{ApplicationId, CommandInteraction, Interaction};

use super::{
    Discord,
    exchange::{Audience, Exchange},
    incoming, outgoing,
    sender::Token,
};
use crate::{
    app::{Outcome, suggestions},
    chat::{Answer, CommandName, Event, Input, Message, MessageId, RoomKind},
    domain::ids::PostId,
    platform::Secret,
    store::Queued,
};

const MOST_SUGGESTIONS: usize = 25;

fn token(application: ApplicationId, secret: &str) -> Token {
    Token { application, secret: Secret::new(secret) }
}

impl Discord {
    pub(super) async fn interact(&self, interaction: Interaction) {
        let (event, token) = match &interaction {
            Interaction::Command(command) => {
                (incoming::command(command), token(command.application_id, &command.token))
            }
            Interaction::Component(press) => (incoming::press(press), token(press.application_id, &press.token)),
            Interaction::Autocomplete(typing) => return self.suggest(typing).await,
            _ => return,
        };
        let is_press = matches!(event.input, Input::Press { .. });
        let mut exchange = Exchange::new(self.rest(), interaction.id(), token, is_press);
        let Outcome { mut answers, mut queued, .. } = exchange.in_time(self.service.app.handle(&event)).await;
        // A repeat has no answers, and must not take the place of the first one's response.
        let is_repeat = answers.is_empty();
        // Where the bot may not post by itself, the next game of a match can still follow this interaction.
        if !event.missing.is_empty() {
            let is_answer = |post: &&Queued| {
                answers.iter().any(|answer| matches!(answer, Answer::Post { id, .. } if *id == post.id))
            };
            let is_new_here = |post: &&Queued| post.channel == event.room.channel && post.urgent && !post.is_edit;
            let others = queued.iter().filter(|post| is_new_here(post) && !is_answer(post));
            answers.extend(others.map(|post| Answer::Post { id: post.id, in_place: false }).collect::<Vec<_>>());
        }
        for answer in answers {
            match self.give(answer, &event, &mut exchange).await {
                Ok(delivered) => queued.retain(|post| Some(post.id) != delivered),
                Err(error) => tracing::warn!(platform = "discord", "an interaction was not answered: {error:#}"),
            }
        }
        self.service.courier.enqueue(&queued);
        if !is_repeat {
            exchange.acknowledge().await;
        }
        exchange.finish().await;
    }

    /// Returns the post that it has delivered, if any.
    async fn give(&self, answer: Answer, event: &Event, exchange: &mut Exchange<'_>) -> Result<Option<PostId>> {
        match answer {
            Answer::Post { id, in_place } => return self.deliver(id, in_place, event, exchange).await,
            Answer::Replace(page) => exchange.update(outgoing::payload(&page).await?).await?,
            // In someone's own chat, a page may as well stay.
            Answer::Private(page) if event.room.kind == RoomKind::Private => {
                reply(exchange, &page, Audience::Everyone).await?
            }
            Answer::Private(page) | Answer::Notice(page) => reply(exchange, &page, Audience::Actor).await?,
            Answer::Public(page) => reply(exchange, &page, Audience::Everyone).await?,
            // A question is ephemeral here, so it is in nobody's way.
            Answer::Dismiss | Answer::Offers(_) => {}
        }
        Ok(None)
    }

    async fn deliver(
        &self,
        id: PostId,
        in_place: bool,
        event: &Event,
        exchange: &mut Exchange<'_>,
    ) -> Result<Option<PostId>> {
        let courier = &self.service.courier;
        let (_held, parcel) =
            exchange.in_time(async { (courier.hold(id).await, self.service.app.parcel(id).await) }).await;
        let parcel = parcel?.context("the post is gone")?;
        let Some(message) = &parcel.message else { return Ok(None) };
        let payload = outgoing::payload(message).await?;
        let shown: MessageId = match &event.input {
            Input::Press { message: pressed, .. } if in_place => {
                // The post has moved on to a newer message, which the courier will edit.
                if event.room.has_bot() && parcel.editable().as_ref() != Some(pressed) {
                    return Ok(None);
                }
                exchange.update(payload).await.map(|()| pressed.clone())?
            }
            _ => exchange.reply(payload, Audience::Everyone).await?,
        };
        if !event.room.has_bot() || !event.missing.is_empty() {
            self.channels.keep_token(shown.clone(), exchange.token.clone());
        }
        courier.record(&parcel, shown).await?;
        Ok(Some(id))
    }

    async fn suggest(&self, typing: &CommandInteraction) {
        let offered = typing.data.autocomplete().and_then(|focused| {
            Some(suggestions(CommandName::named(&typing.data.name)?.option(focused.name)?, focused.value))
        });
        let mut offered = offered.unwrap_or_default();
        offered.truncate(MOST_SUGGESTIONS);
        let exchange = Exchange::new(self.rest(), typing.id, token(typing.application_id, &typing.token), false);
        if let Err(failure) = exchange.suggest(&offered).await {
            tracing::debug!(platform = "discord", "suggestions were not sent: {failure}");
        }
    }
}

async fn reply(exchange: &mut Exchange<'_>, message: &Message, audience: Audience) -> Result<()> {
    // Drawing and uploading may outlast the deadline.
    if message.attachment.is_some() {
        exchange.think(audience).await;
    }
    exchange.reply(outgoing::payload(message).await?, audience).await?;
    Ok(())
}
