//! The slash commands' definitions, built from the table in `chat::command`.

pub mod registration;

use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};

use super::application::Application;
use crate::{
    chat::{CommandName, OptionName, OptionValues, typing},
    view::{Language, Style, Text, help, phrases, say},
};

pub fn definitions(application: &Application) -> Value {
    let commands = CommandName::ALL.iter().map(|&name| command(name)).chain([challenge_in_menu()]);
    let is_for_users = application.allows(InstallationContext::User);
    commands.map(|command| json!(if is_for_users { anywhere(command) } else { command })).collect()
}

/// The text in English, and in each of Discord's locales that the bot speaks.
fn translations(text: &Text) -> (String, Vec<(String, String)>) {
    let written = |language| Style::plain(language).words(text);
    let in_locales =
        |language: Language| language.discord_locales().into_iter().map(move |locale| (locale, written(language)));
    (written(Language::default()), Language::all().flat_map(in_locales).collect())
}

/// The translations of a name that differ from the English, less the direction marks that Discord forbids in names.
fn names(text: &Text) -> impl Iterator<Item = (String, String)> + use<> {
    let (english, others) = translations(text);
    others
        .into_iter()
        .map(|(locale, name)| (locale, name.replace(typing::steers_direction, "")))
        .filter(move |(_, name)| *name != english)
}

fn command(name: CommandName) -> CreateCommand {
    let (english, others) = translations(&help::command_summary(name));
    let command = CreateCommand::new(name.word()).description(english);
    let command =
        others.into_iter().fold(command, |command, (locale, text)| command.description_localized(locale, text));
    command.set_options(name.spec().options.iter().map(|&name| option(name)).collect())
}

/// The challenge command in a user's Apps menu. It arrives under its English name, which is the slash command's.
fn challenge_in_menu() -> CreateCommand {
    let (english, others) = translations(&say!("menu-challenge"));
    let command = CreateCommand::new(english).kind(CommandType::User);
    others.into_iter().fold(command, |command, (locale, name)| command.name_localized(locale, name))
}

/// Makes a command usable in every kind of chat, for an app that people can add to their own accounts.
fn anywhere(command: CreateCommand) -> CreateCommand {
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
    let option =
        names(&help::option_name(name)).fold(option, |option, (locale, name)| option.name_localized(locale, name));
    match name.values() {
        OptionValues::Person => option.kind(CommandOptionType::User),
        OptionValues::Choices(words) => words
            .into_iter()
            .fold(option, |option, word| option.add_string_choice_localized(word, word, names(&phrases::option(word)))),
        OptionValues::Suggested => option.set_autocomplete(true),
        OptionValues::Text => option,
    }
}
