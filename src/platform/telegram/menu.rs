//! The command menu and the bot's descriptions, in each language. Telegram limits how often they may be written, so
//! each is read first, and written only if it differs.

use std::time::Duration;

use teloxide::{
    Bot, RequestError,
    requests::Requester,
    types::{BotCommand, BotCommandScope},
};

use super::errors;
use crate::{
    chat::{CommandName, Menu, typing},
    platform::Health,
    view::{Language, Style, help},
};

const RETRY: Duration = Duration::from_secs(30);

/// The default scope is for any chat that the others leave out.
const MENUS: [(BotCommandScope, Menu); 4] = [
    (BotCommandScope::Default, Menu::Private),
    (BotCommandScope::AllPrivateChats, Menu::Private),
    (BotCommandScope::AllGroupChats, Menu::Group),
    (BotCommandScope::AllChatAdministrators, Menu::Admins),
];

#[derive(Clone, Copy)]
enum Description {
    /// Shown in the bot's profile.
    Short,
    /// Shown in an empty private chat.
    Long,
}

/// Sets the menu and descriptions, once connected. Play does not depend on them.
pub async fn publish(bot: &Bot, health: &Health) {
    while health.status().is_err() {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    // Telegram keeps one menu for all the regions of a language.
    for language in Language::all().filter(|&language| Language::of_tag(two_letters(language)) == Some(language)) {
        for (scope, menu) in &MENUS {
            until_answered("the command menu", language, || publish_menu(bot, language, scope, *menu)).await;
        }
        for description in [Description::Short, Description::Long] {
            until_answered("a description", language, || description.publish(bot, language)).await;
        }
    }
}

/// Tries again after an outage or a rate limit. What Telegram refuses is left, so that it holds up nothing else.
async fn until_answered<F>(what: &str, language: Language, attempt: impl Fn() -> F)
where
    F: Future<Output = Result<(), RequestError>>,
{
    while let Err(error) = attempt().await {
        tracing::warn!(platform = "telegram", "{what} was not set in {}: {}", language.code(), errors::cause(&error));
        let wait = match error {
            RequestError::RetryAfter(wait) => wait.duration(),
            _ if errors::is_bad_request(&error) => return,
            _ => RETRY,
        };
        tokio::time::sleep(wait).await;
    }
}

fn two_letters(language: Language) -> &'static str {
    language.code().split('-').next().unwrap_or_default()
}

/// `None` for the default language, which Telegram shows to everyone whose language has no text of its own.
fn language_code(language: Language) -> Option<String> {
    (language != Language::default()).then(|| two_letters(language).to_owned())
}

/// Compares texts loosely, since Telegram trims what it stores and may drop direction marks.
fn reads_alike(one: &str, other: &str) -> bool {
    typing::plain(one).trim() == typing::plain(other).trim()
}

async fn publish_menu(bot: &Bot, language: Language, scope: &BotCommandScope, menu: Menu) -> Result<(), RequestError> {
    let style = Style::plain(language);
    let entry = |&name: &CommandName| BotCommand::new(name.word(), style.words(&help::command_summary(name)));
    let wanted: Vec<_> = menu.commands().iter().map(entry).collect();
    let mut read = bot.get_my_commands();
    (read.scope, read.language_code) = (Some(scope.clone()), language_code(language));
    let current = read.await?;
    let is_same = |(one, other): (&BotCommand, &BotCommand)| {
        one.command == other.command && reads_alike(&one.description, &other.description)
    };
    if current.len() == wanted.len() && current.iter().zip(&wanted).all(is_same) {
        return Ok(());
    }
    let mut write = bot.set_my_commands(wanted);
    (write.scope, write.language_code) = (Some(scope.clone()), language_code(language));
    write.await.map(drop)
}

impl Description {
    fn text(self, language: Language) -> String {
        match self {
            Self::Short => language.text("bot-description"),
            Self::Long => language.text("bot-introduction"),
        }
    }

    /// Never overwrites an operator's own text. If they set the default one, the bot's translations are cleared.
    async fn publish(self, bot: &Bot, language: Language) -> Result<(), RequestError> {
        let (own, english) = (self.text(language), self.text(Language::default()));
        // For a language that has no text, Telegram may give either nothing or the text for all languages.
        let is_ours = |text: &str| ["", &own, &english].iter().any(|ours| reads_alike(text, ours));
        let current = self.read(bot, language).await?;
        let is_overruled = language != Language::default() && !is_ours(&self.read(bot, Language::default()).await?);
        let wanted = if is_overruled { "" } else { &own };
        if is_ours(&current) && !reads_alike(&current, wanted) {
            self.write(bot, language, wanted.to_owned()).await?;
        }
        Ok(())
    }

    async fn read(self, bot: &Bot, language: Language) -> Result<String, RequestError> {
        match self {
            Self::Short => {
                let mut request = bot.get_my_short_description();
                request.language_code = language_code(language);
                Ok(request.await?.short_description)
            }
            Self::Long => {
                let mut request = bot.get_my_description();
                request.language_code = language_code(language);
                Ok(request.await?.description)
            }
        }
    }

    async fn write(self, bot: &Bot, language: Language, text: String) -> Result<(), RequestError> {
        match self {
            Self::Short => {
                let mut request = bot.set_my_short_description();
                (request.short_description, request.language_code) = (Some(text), language_code(language));
                request.await.map(drop)
            }
            Self::Long => {
                let mut request = bot.set_my_description();
                (request.description, request.language_code) = (Some(text), language_code(language));
                request.await.map(drop)
            }
        }
    }
}
