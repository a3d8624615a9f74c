//! Handling an interaction, and sending the responses that the courier chooses.

use async_trait::async_trait;
use serenity::all::InteractionType;
use tokio::time::Instant;

use super::{
    Discord,
    exchange::Exchange,
    incoming,
    interaction::{Data, Interaction},
    outgoing,
    sender::Channels,
    tokens::Token,
};
use crate::{
    app::suggestions,
    chat::{CommandName, Event, Input, Message, MessageId, Platform},
    delivery::{Audience, Responder, Response, SendError, in_time},
    platform::lenient,
    view::Language,
};

const MOST_SUGGESTIONS: usize = 25;

struct Answering<'a> {
    exchange: Exchange<'a>,
    channels: &'a Channels,
    event: &'a Event,
    /// Whether the pressed message has held a board to tap.
    follows_taps: bool,
    /// A private thread may refuse the bot's posts, whatever the bot's permissions say.
    is_in_a_thread: bool,
}

impl Discord {
    pub(super) async fn interact(&self, interaction: Interaction, has_the_bot: bool) {
        let token = Token::new(interaction.application_id, &interaction.token);
        let is_press = interaction.kind == InteractionType::Component;
        let exchange = Exchange::new(self.rest(), interaction.id, token, is_press);
        let event = match interaction.kind {
            InteractionType::Autocomplete => {
                return suggest(&exchange, &interaction.data, interaction.locale.as_deref()).await;
            }
            InteractionType::Command | InteractionType::Component => incoming::event(&interaction, has_the_bot),
            _ => None,
        };
        let Some(event) = event else { return lenient::dropped(Platform::Discord, "an interaction") };
        let is_in_a_thread = interaction.is_in_a_thread() && event.room.can_post_unasked() && event.missing.is_empty();
        if is_in_a_thread {
            self.channels.tokens.keep_for_thread(&event.room, exchange.token.clone());
        }
        let follows_taps = interaction.message.is_some_and(|pressed| pressed.flags & outgoing::COMPONENTS_V2 != 0);
        let mut answering =
            Answering { exchange, channels: &self.channels, event: &event, follows_taps, is_in_a_thread };
        let outcome = in_time(&mut answering, self.service.courier.handle(&event)).await;
        self.service.courier.answer(&event, outcome, Some(&mut answering)).await;
        answering.exchange.finish().await;
    }
}

async fn suggest(exchange: &Exchange<'_>, typing: &Data, locale: Option<&str>) {
    let language = locale.and_then(Language::of_tag).unwrap_or_default();
    let offered = typing.options.iter().find(|option| option.focused).and_then(|focused| {
        Some(suggestions(CommandName::named(&typing.name)?.option(&focused.name)?, focused.value.as_str()?, language))
    });
    let mut offered = offered.unwrap_or_default();
    offered.truncate(MOST_SUGGESTIONS);
    if let Err(failure) = exchange.suggest(&offered).await {
        tracing::debug!(platform = "discord", "suggestions were not sent: {failure}");
    }
}

impl Answering<'_> {
    async fn reply(&mut self, message: &Message, audience: Audience) -> Result<MessageId, SendError> {
        // Drawing and uploading may outlast the deadline.
        if message.attachment.is_some() {
            self.exchange.think(audience).await;
        }
        let message = Message { follows_taps: false, ..message.clone() };
        Ok(self.exchange.reply(self.channels.payload(&message).await?, audience).await?)
    }

    /// Keeps the token for later edits: they need it if the post is ephemeral, or the channel may refuse the bot.
    fn keep_token(&self, added: Option<&MessageId>, audience: Audience) {
        let is_the_only_way = self.is_shut_out() || audience == Audience::Actor;
        let pressed = if let Input::Press { message, .. } = &self.event.input { Some(message) } else { None };
        if let Some(message) = added.or(pressed).filter(|_| is_the_only_way || self.is_in_a_thread) {
            self.channels.tokens.keep_for_message(message, self.exchange.token.clone(), is_the_only_way);
        }
    }

    fn is_shut_out(&self) -> bool {
        !self.event.room.can_post_unasked() || !self.event.missing.is_empty()
    }
}

#[async_trait]
impl Responder for Answering<'_> {
    async fn respond(&mut self, response: Response<'_>) -> Result<Option<MessageId>, SendError> {
        let added = match response {
            Response::Notice(message) => Some(self.reply(message, Audience::Actor).await?),
            Response::Page(message, audience) => Some(self.reply(message, audience).await?),
            Response::Post { message, in_place: false, audience } => Some(self.reply(message, audience).await?),
            Response::Disarm(_) if !self.follows_taps => {
                self.exchange.update(outgoing::no_buttons()).await.map(|()| None)?
            }
            Response::Turn(message) | Response::Disarm(message) | Response::Post { message, in_place: true, .. } => {
                let message = Message { follows_taps: self.follows_taps || message.follows_taps, ..message.clone() };
                self.exchange.update(self.channels.payload(&message).await?).await.map(|()| None)?
            }
            Response::Offers(_) | Response::Aside { .. } => None,
        };
        if let Response::Post { audience, .. } = response {
            self.keep_token(added.as_ref(), audience);
        }
        Ok(added)
    }

    async fn acknowledge(&mut self) {
        self.exchange.acknowledge().await;
    }

    fn prefers_the_outbox(&self) -> bool {
        self.exchange.would_follow_up(Audience::Everyone) && !self.is_shut_out()
    }

    fn was_hidden(&self) -> bool {
        self.exchange.was_hidden
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.exchange.defer_at)
    }
}
