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

    if is_ours_to_set("bot-description", code.clone(), |code| short_description(bot, code)).await? {
        let mut description = bot.set_my_short_description();
        (description.short_description, description.language_code) =
            (Some(language.text("bot-description")), code.clone());
        description.await?;
    }
    if is_ours_to_set("bot-introduction", code.clone(), |code| introduction(bot, code)).await? {
        let mut description = bot.set_my_description();
        (description.description, description.language_code) = (Some(language.text("bot-introduction")), code);
        description.await?;
    }
    Ok(())
}

/// An operator's own text stands. If it is the one for all languages, a translation would hide it.
async fn is_ours_to_set<Current: Future<Output = Result<String, RequestError>>>(
    key: &'static str,
    code: Option<String>,
    current: impl Fn(Option<String>) -> Current,
) -> Result<bool, RequestError> {
    let is_translation = code.is_some();
    Ok(current(code).await?.is_empty()
        && (!is_translation || [String::new(), Language::default().text(key)].contains(&current(None).await?)))
}

async fn short_description(bot: &Bot, code: Option<String>) -> Result<String, RequestError> {
    let mut request = bot.get_my_short_description();
    request.language_code = code;
    Ok(request.await?.short_description)
}

async fn introduction(bot: &Bot, code: Option<String>) -> Result<String, RequestError> {
    let mut request = bot.get_my_description();
    request.language_code = code;
    Ok(request.await?.description)
}
