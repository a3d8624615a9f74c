//! `/settings`: the chat's, and each person's own.

use crate::{
    app::{
        input::options::{self, Options},
        request::{Answers, Handled, Request, Spot, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Authority, Command, OptionName, Setting, SettingsPage},
    domain::preferences::{Controls, Preferences, Theme},
    rules::Start,
    store::{Placement, Subject},
    view::{Language, say, settings},
};

pub fn page(request: &Request, page: SettingsPage) -> Answers {
    let reader = request.profile.as_ref().filter(|_| request.room().has_private_pages());
    request.page(
        settings::settings(page, (&request.place.preferences, request.place.confinement), reader, request.room()),
        Spot::OnPressed,
    )
}

/// The typed form is for anonymous admins, whose presses cannot always be verified.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let mut chosen = request.place.preferences.clone();
    let words = options::words(&command.words);
    let (marking, others) = read_words(&words, &mut chosen);
    let mut asked = Options::default();
    let allowed = [OptionName::Rules, OptionName::Start, OptionName::Clock];
    asked.add(&others.join(" "), &allowed, |word| options::unknown_word(command.name, word))?;
    if words.len() > others.len() || asked != Options::default() {
        let (rules, start, clock) =
            (asked.rules.or(chosen.rules), asked.start.or(chosen.start), asked.clock.or(chosen.clock));
        let changed = save(tx, request, Preferences { rules, start, clock, ..chosen }).await?;
        let changed = match marking {
            Some(marking) => mark(tx, &changed, marking).await?,
            None => changed,
        };
        return Ok(page(&changed, SettingsPage::Main));
    }
    Ok(page(request, SettingsPage::Main))
}

/// Returns any change to the rooms that the bot is confined to, and the words that may be options of a game.
fn read_words<'a>(words: &[&'a str], chosen: &mut Preferences) -> (Option<Setting>, Vec<&'a str>) {
    let mut others = Vec::new();
    let (mut rest, mut marking) = (words.iter().copied().peekable(), None);
    while let Some(word) = rest.next() {
        let mut is_next = |list| rest.next_if(|next| Language::any_lists(list, next)).is_some();
        let language = Language::all().find(|language| language.lists("words-language", word));
        match (language, Theme::named(&word.to_ascii_lowercase())) {
            (Some(language), _) => chosen.language = Some(language.code().to_owned()),
            (_, Some(theme)) => chosen.theme = theme,
            _ if Language::any_lists("words-arrows", word) => chosen.controls = Controls::Arrows,
            _ if Language::any_lists("words-tap", word) => chosen.controls = Controls::Tap,
            _ if Language::any_lists("words-quiet", word) => {
                chosen.is_quiet = is_next("words-on") || !is_next("words-off")
            }
            _ if Language::any_lists("words-everywhere", word) => marking = Some(Setting::Everywhere),
            _ if Language::any_lists("words-only", word) && is_next("words-here") => {
                marking = Some(Setting::OnlyHere(is_next("words-on") || !is_next("words-off")));
            }
            _ => others.push(word),
        }
    }
    (marking, others)
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, setting: Setting) -> Handled {
    fn parsed<T: std::str::FromStr>(word: Option<String>) -> Handled<Option<T>> {
        Ok(word.map(|word| word.parse().map_err(|_| unknown_button())).transpose()?)
    }
    let spoken = |code: String| Language::of_tag(&code).map(|found| found.code().to_owned()).ok_or_else(unknown_button);
    // The theme's page stays open, as its preview.
    let next_page = if matches!(setting, Setting::Theme(_)) { SettingsPage::Theme } else { SettingsPage::Main };
    let (is_personal, is_own_language) = (setting.is_personal(), matches!(setting, Setting::OwnLanguage(_)));
    let (mut chosen, mut me) = (request.place.preferences.clone(), request.actor()?.clone());
    match setting {
        Setting::Language(code) => chosen.language = Some(spoken(code)?),
        Setting::Theme(theme) => chosen.theme = theme,
        Setting::Controls(controls) => chosen.controls = controls,
        Setting::Rules(word) => chosen.rules = parsed(word)?,
        Setting::Start(word) => chosen.start = parsed(word)?,
        Setting::Clock(word) => chosen.clock = parsed(word)?,
        Setting::Quiet(on) => chosen.is_quiet = on,
        Setting::OnlyHere(_) | Setting::Everywhere => return Ok(page(&mark(tx, request, setting).await?, next_page)),
        Setting::OwnLanguage(code) => me.language = code.map(spoken).transpose()?,
        Setting::Reminders(on) => me.reminders = on,
        Setting::HideName(on) => me.hides_name = on,
        Setting::PrivateSeats(on) => me.private_seats = on,
    }
    if !is_personal {
        return Ok(page(&save(tx, request, chosen).await?, next_page));
    }
    tx.db.save_profile(&me).await?;
    if me.hides_name != request.actor()?.hides_name {
        for game in tx.db.live_games_of(me.person.id).await?.iter().filter(|game| game.home.is_lobby()) {
            tx.refresh(Subject::Game(game.id)).await?;
        }
    }
    let mut changed = Request { profile: Some(me.clone()), ..request.clone() };
    if let Some(language) = me.language.clone().filter(|_| is_own_language && request.room().is_private()) {
        changed = save(tx, &changed, Preferences { language: Some(language), ..chosen }).await?;
    }
    // A page that the whole group sees is nobody's own.
    Ok(if request.room().has_private_pages() {
        page(&changed, next_page)
    } else {
        changed.notice(settings::own(&me, request.room()))
    })
}

/// Changes which rooms the bot is confined to, and returns the request as it would be made now.
async fn mark(tx: &mut Tx<'_>, request: &Request, marking: Setting) -> Handled<Request> {
    request.require_admin()?;
    if !request.room().is_governed() {
        return refuse(say!("refuse-not-a-group"));
    }
    match marking {
        Setting::OnlyHere(is_marked) => tx.db.mark_room(request.place.id, is_marked).await?,
        _ => tx.db.unmark_rooms(request.place.space).await?,
    }
    Ok(Request { place: tx.db.place(request.place.id).await?.ok_or_else(unknown_button)?, ..request.clone() })
}

const BOARDS_IN_SIGHT: usize = 2;

/// Returns the request as it would be made now, so that the answer follows the new settings.
async fn save(tx: &mut Tx<'_>, request: &Request, chosen: Preferences) -> Handled<Request> {
    if request.authority != Authority::Peer {
        request.require_admin()?;
    }
    if matches!(chosen.start, Some(Start::At(position)) if position.is_stuck()) {
        return refuse(say!("refuse-stuck-start"));
    }
    if chosen.is_quiet && !request.place.preferences.is_quiet && !request.room().is_governed() {
        return refuse(say!("refuse-not-a-group"));
    }
    tx.db.save_preferences(request.place.space, &chosen).await?;
    if chosen.controls != request.place.preferences.controls {
        let live = tx.db.requeue_live(request.place.space, tx.now).await?;
        tx.requeued(live);
        // Whoever made the change is looking at these.
        for game in tx.db.live_games_in(request.place.id, BOARDS_IN_SIGHT).await?.0 {
            tx.post(request.place.id, Subject::Game(game.id), Placement::InPlace).await?;
        }
    }
    let mut changed = request.clone();
    // In someone's own chat, changing its language changes theirs too.
    let is_theirs = request.room().is_private() && chosen.language != request.place.preferences.language;
    if let Some(me) = changed.profile.as_mut().filter(|me| is_theirs && me.language.is_some()) {
        me.language = chosen.language.clone();
        tx.db.save_profile(me).await?;
    }
    changed.place.preferences = chosen;
    Ok(changed)
}
