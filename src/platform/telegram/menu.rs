//! The command menu and the bot's descriptions, in each language.

use std::time::Duration;

use teloxide::{
    Bot, RequestError,
    requests::Requester,
    types::{BotCommand, BotCommandScope},
};

use super::errors;
use crate::{
    chat::CommandName,
    platform::Health,
    view::{Language, Style, help},
};

const RETRY: Duration = Duration::from_secs(30);

/// Waits for the connection, and tries until it works. Play does not depend on it.
pub async fn publish(bot: &Bot, health: &Health) {
    while health.status().is_err() {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    // Telegram keeps one menu for all the regions of a language.
    for language in Language::all().filter(|&language| Language::of_tag(two_letters(language)) == Some(language)) {
        while let Err(error) = publish_in(bot, language).await {
            tracing::warn!(platform = "telegram", "the command menu was not set: {}", errors::cause(&error));
            let told = if let RequestError::RetryAfter(wait) = error { Some(wait.duration()) } else { None };
            tokio::time::sleep(told.unwrap_or(RETRY)).await;
        }
    }
}

fn two_letters(language: Language) -> &'static str {
    language.code().split('-').next().unwrap_or_default()
}

async fn publish_in(bot: &Bot, language: Language) -> Result<(), RequestError> {
    let code = (language != Language::default()).then(|| two_letters(language).to_owned());
    let style = Style::plain(language);
    let entry = |&name: &CommandName| BotCommand::new(name.word(), style.words(&help::command_summary(name)));
    let mut commands = bot.set_my_commands(CommandName::ALL.iter().map(entry));
    (commands.scope, commands.language_code) = (Some(BotCommandScope::Default), code.clone());
    commands.await?;

    // An operator's own description stands.
    let mut current = bot.get_my_short_description();
    current.language_code = code.clone();
    if current.await?.short_description.is_empty() {
        let mut description = bot.set_my_short_description();
        (description.short_description, description.language_code) =
            (Some(language.text("bot-description")), code.clone());
        description.await?;
    }
    let mut current = bot.get_my_description();
    current.language_code = code.clone();
    if current.await?.description.is_empty() {
        let mut description = bot.set_my_description();
        (description.description, description.language_code) = (Some(language.text("bot-introduction")), code);
        description.await?;
    }
    Ok(())
}
