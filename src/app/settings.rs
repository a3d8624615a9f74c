use anyhow::Result;

use super::{
    context::{Context, Handled, refuse, unknown_button},
    options::{self, Options},
};
use crate::{
    chat::{Answer, Command, OptionName, RoomKind, Setting, SettingsPage},
    domain::preferences::{Preferences, Theme},
    rules::Start,
    view::{Language, say, settings},
};

/// A space with no language takes that of the first person to use the bot there.
pub async fn adopt_language(cx: &mut Context<'_>) -> Result<()> {
    if cx.place.preferences.language.is_some() {
        return Ok(());
    }
    let chosen = cx.profile.as_ref().and_then(|profile| profile.language.clone());
    cx.place.preferences.language = chosen.or(Some(cx.app_language.unwrap_or_default().code().to_owned()));
    cx.db.save_preferences(cx.place.space, &cx.place.preferences).await
}

pub fn page(cx: &Context<'_>, page: SettingsPage) -> Answer {
    let reader = cx.profile.as_ref().filter(|_| cx.place.room.has_private_pages());
    cx.page(settings::settings(page, &cx.place.preferences, reader))
}

/// The typed form is for anonymous admins, whose presses cannot always be verified.
pub async fn typed(cx: &mut Context<'_>, command: &Command) -> Handled {
    let mut chosen = cx.place.preferences.clone();
    let mut others = Vec::new();
    let words = options::words(&command.words);
    for &word in &words {
        let language = Language::all().find(|language| language.lists("words-language", word));
        match (language, Theme::named(&word.to_ascii_lowercase())) {
            (Some(language), _) => chosen.language = Some(language.code().to_owned()),
            (_, Some(theme)) => chosen.theme = theme,
            _ => others.push(word),
        }
    }
    let mut asked = Options::default();
    let allowed = [OptionName::Rules, OptionName::Start, OptionName::Clock];
    asked.add(&others.join(" "), &allowed, |word| options::unknown_word(command.name, word))?;
    if words.len() > others.len() || asked != Options::default() {
        let (rules, start, clock) =
            (asked.rules.or(chosen.rules), asked.start.or(chosen.start), asked.clock.or(chosen.clock));
        save(cx, Preferences { rules, start, clock, ..chosen }).await?;
    }
    Ok(page(cx, SettingsPage::Main))
}

pub async fn press(cx: &mut Context<'_>, setting: Setting) -> Handled {
    fn parsed<T: std::str::FromStr>(word: Option<String>) -> Handled<Option<T>> {
        Ok(word.map(|word| word.parse().map_err(|_| unknown_button())).transpose()?)
    }
    let spoken = |code: String| Language::of_tag(&code).map(|found| found.code().to_owned()).ok_or_else(unknown_button);
    // The theme's page stays open, as its preview.
    let next_page = if matches!(setting, Setting::Theme(_)) { SettingsPage::Theme } else { SettingsPage::Main };
    let (is_personal, is_own_language) = (setting.is_personal(), matches!(setting, Setting::OwnLanguage(_)));
    let (mut chosen, mut me) = (cx.place.preferences.clone(), cx.actor()?);
    match setting {
        Setting::Language(code) => chosen.language = Some(spoken(code)?),
        Setting::Theme(theme) => chosen.theme = theme,
        Setting::Rules(word) => chosen.rules = parsed(word)?,
        Setting::Start(word) => chosen.start = parsed(word)?,
        Setting::Clock(word) => chosen.clock = parsed(word)?,
        Setting::OwnLanguage(code) => me.language = code.map(spoken).transpose()?,
        Setting::Reminders(on) => me.reminders = on,
    }
    if !is_personal {
        save(cx, chosen).await?;
        return Ok(page(cx, next_page));
    }
    cx.db.save_profile(&me).await?;
    cx.profile = Some(me.clone());
    if let Some(language) = me.language.clone().filter(|_| is_own_language && cx.place.room.kind == RoomKind::Private) {
        save(cx, Preferences { language: Some(language), ..chosen }).await?;
    }
    // A page that the whole group sees is nobody's own.
    Ok(if cx.place.room.has_private_pages() { page(cx, next_page) } else { cx.notice(settings::own(&me)) })
}

async fn save(cx: &mut Context<'_>, chosen: Preferences) -> Handled<()> {
    cx.require_admin()?;
    if matches!(chosen.start, Some(Start::At(position)) if position.is_stuck()) {
        return refuse(say!("refuse-stuck-start"));
    }
    cx.db.save_preferences(cx.place.space, &chosen).await?;
    // In someone's own chat, changing its language changes theirs too.
    let is_theirs = cx.place.room.kind == RoomKind::Private && chosen.language != cx.place.preferences.language;
    if let Some(me) = cx.profile.as_mut().filter(|me| is_theirs && me.language.is_some()) {
        me.language = chosen.language.clone();
        cx.db.save_profile(me).await?;
    }
    cx.place.preferences = chosen;
    Ok(())
}
