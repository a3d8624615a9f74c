//! Answering an interaction.

use async_trait::async_trait;
use serenity::all::{ApplicationId, CommandInteraction, Interaction};
use tokio::time::Instant;

use super::{
    Discord,
    exchange::Exchange,
    incoming, outgoing,
    sender::{Channels, Token},
};
use crate::{
    app::suggestions,
    chat::{CommandName, Event, Input, Message, MessageId},
    delivery::{Audience, Responder, Response, SendError, in_time},
    platform::Secret,
};

const MOST_SUGGESTIONS: usize = 25;

struct Answering<'a> {
    exchange: Exchange<'a>,
    channels: &'a Channels,
    event: &'a Event,
    /// Whether the pressed message has held a board to tap.
    follows_taps: bool,
}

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
        self.channels.application.get_or_init(|| token.application);
        let is_press = matches!(event.input, Input::Press { .. });
        // serenity drops the flag that says so, but no other message of the bot's is without content.
        let follows_taps = matches!(&interaction, Interaction::Component(press) if press.message.content.is_empty());
        let exchange = Exchange::new(self.rest(), interaction.id(), token, is_press);
        let mut answering = Answering { exchange, channels: &self.channels, event: &event, follows_taps };
        let outcome = in_time(&mut answering, self.service.courier.handle(&event)).await;
        self.service.courier.answer(&event, outcome, Some(&mut answering)).await;
        answering.exchange.finish().await;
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

impl Answering<'_> {
    async fn reply(&mut self, message: &Message, audience: Audience) -> Result<MessageId, SendError> {
        // Drawing and uploading may outlast the deadline.
        if message.attachment.is_some() {
            self.exchange.think(audience).await;
        }
        let message = Message { follows_taps: false, ..message.clone() };
        Ok(self.exchange.reply(self.channels.payload(&message).await?, audience).await?)
    }

    /// Where the bot cannot reach the channel, this interaction's token is the only way to edit a post later.
    fn keep_token(&self, added: Option<&MessageId>) {
        let pressed = if let Input::Press { message, .. } = &self.event.input { Some(message) } else { None };
        let is_shut_out = !self.event.room.can_post_unasked() || !self.event.missing.is_empty();
        if let Some(message) = added.or(pressed).filter(|_| is_shut_out) {
            self.channels.keep_token(message.clone(), self.exchange.token.clone());
        }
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
            Response::Offers(_) => None,
        };
        if let Response::Post { .. } = response {
            self.keep_token(added.as_ref());
        }
        Ok(added)
    }

    async fn acknowledge(&mut self) {
        self.exchange.acknowledge().await;
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.exchange.defer_at)
    }
}
