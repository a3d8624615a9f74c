//! The slash commands, from the one table.

use serenity::{
    all::{
        ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    },
    http::{LightMethod, Request, Route},
};

use super::rest::{Failure, Payload, Rest};
use crate::{
    chat::{CommandName, OptionName, OptionValues},
    view::{Language, Style, Text, help},
};

pub async fn register(rest: &Rest, application_id: ApplicationId) -> Result<(), Failure> {
    let put = |for_users: bool| {
        let commands: Vec<_> = CommandName::ALL.iter().map(|&name| command(name, for_users)).collect();
        let payload = Payload { json: serde_json::json!(commands), file: None };
        rest.send(Request::new(Route::Commands { application_id }, LightMethod::Put), Some(payload))
    };
    match put(true).await {
        Err(Failure::Refused { code: 50035, .. }) => {
            tracing::warn!(
                platform = "discord",
                "commands are for servers only: User Install may be off in the Developer Portal"
            );
            put(false).await.map(drop)
        }
        registered => registered.map(drop),
    }
}

/// The text in English, and in each of Discord's locales that the bot speaks.
fn translations(text: &Text) -> (String, Vec<(String, String)>) {
    let written = |language| Style::plain(language).words(text);
    let in_locales =
        |language: Language| language.discord_locales().into_iter().map(move |locale| (locale, written(language)));
    (written(Language::default()), Language::all().flat_map(in_locales).collect())
}

fn command(name: CommandName, for_users: bool) -> CreateCommand {
    let (english, others) = translations(&help::command_summary(name));
    let command = CreateCommand::new(name.word()).description(english);
    let command =
        others.into_iter().fold(command, |command, (locale, text)| command.description_localized(locale, text));
    let command = command.set_options(name.spec().options.iter().map(|&name| option(name)).collect());
    if !for_users {
        return command;
    }
    command.integration_types(vec![InstallationContext::Guild, InstallationContext::User]).contexts(vec![
        InteractionContext::Guild,
        InteractionContext::BotDm,
        InteractionContext::PrivateChannel,
    ])
}

fn option(name: OptionName) -> CreateCommandOption {
    let (english, others) = translations(&help::option_summary(name));
    let option = CreateCommandOption::new(CommandOptionType::String, name.word(), english);
    let option = others.into_iter().fold(option, |option, (locale, text)| option.description_localized(locale, text));
    match name.values() {
        OptionValues::Person => option.kind(CommandOptionType::User),
        OptionValues::Choices(words) => {
            words.into_iter().fold(option, |option, word| option.add_string_choice(word, word))
        }
        OptionValues::Suggested => option.set_autocomplete(true),
        OptionValues::Text => option,
    }
}
