//! `/settings`: the chat's, and each person's own.

use crate::{
    app::{
        input::{
            self,
            options::{self, Options},
            typed_words,
        },
        lifecycle::{bookings, daily_post, weekly_post},
        request::{AnswerAt, Answers, Handled, Request, access, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Action, Authority, Command, OptionName, Setting, SettingsPage},
    domain::{
        rooms::{Confinement, Controls, Preferences},
        time::Zone,
    },
    rules::Start,
    store::{PostAt, Subject},
    view::{
        Language, Topic, Vocabulary, Word, say,
        settings::{self, Here},
    },
};

pub fn page(request: &Request, page: SettingsPage) -> Answers {
    let reader = request.profile.as_ref().filter(|_| request.room().has_private_pages());
    let chat = &request.here;
    let here = Here { confinement: chat.confinement, zone: chat.zone(), gets_weekly_tables: chat.gets_weekly_tables };
    request.page(settings::settings(page, (&chat.preferences, &here), reader, request.room()), AnswerAt::Pressed)
}

/// The typed form is for anonymous admins, whose presses cannot always be verified.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let (settings, asked, zone) = request.read(command, read)?;
    if !settings.is_empty() || asked != Options::default() || zone.is_some() {
        let (mut chosen, mut markings) = (request.here.preferences.clone(), Vec::new());
        for setting in settings {
            match setting {
                Setting::Language(code) => chosen.language = Some(code),
                Setting::Theme(theme) => chosen.theme = theme,
                Setting::Controls(controls) => chosen.controls = controls,
                Setting::Quiet(on) => chosen.is_quiet = on,
                Setting::Together(on) => chosen.is_together_off = !on,
                marking => markings.push(marking),
            }
        }
        let (rules, start, clock) =
            (asked.rules.or(chosen.rules), asked.start.or(chosen.start), asked.clock.or(chosen.clock));
        let mut changed = save(tx, request, Preferences { rules, start, clock, ..chosen }).await?;
        if let Some(zone) = zone {
            changed = set_zone(tx, &changed, zone).await?;
        }
        for marking in markings {
            changed = mark(tx, &changed, marking).await?;
        }
        return Ok(page(&changed, SettingsPage::Main));
    }
    Ok(page(request, SettingsPage::Main))
}

/// The settings that were typed, the defaults for games, and the zone.
fn read(command: &Command, vocabulary: Vocabulary) -> Handled<(Vec<Setting>, Options, Option<Zone>)> {
    let (text, zone) = split_zone(command, vocabulary);
    let choosing = |name: &str| Some(Action::Set(Setting::Zone(name.to_owned())));
    let zone = zone.map(|zone| input::zone::read(zone, vocabulary, choosing)).transpose()?;
    let (settings, others) = read_words(&typed_words::read(text, vocabulary), vocabulary);
    let mut asked = Options::default();
    let allowed = [OptionName::Rules, OptionName::Start, OptionName::Clock];
    asked.add(&others.join(" "), &allowed, vocabulary, |word| options::unknown_word(command.name, word))?;
    Ok((settings, asked, zone))
}

/// Splits off a zone: all that follows the word for "zone", or the whole text if it is like `Europe/Madrid`.
fn split_zone(command: &Command, vocabulary: Vocabulary) -> (&str, Option<&str>) {
    // On Discord, `/settings arrows` can only arrive as the command's one option.
    let is_controls =
        |word: &&str| [Word::Arrows, Word::Tap].iter().any(|each| vocabulary.means(Topic::Setting, word, each));
    if let Some(controls) = command.named(OptionName::Zone).map(str::trim).filter(is_controls) {
        return (controls, None);
    }
    let text = command.words.as_str();
    let words = vocabulary.regroup(text, text.split([' ', ':']).filter(|word| !word.is_empty()));
    let is_the_word = |word: &&str| vocabulary.means(Topic::Setting, word, &Word::Zone);
    if let Some((before, after)) = words.into_iter().find(is_the_word).and_then(|word| text.split_once(word))
        && after.contains(char::is_alphanumeric)
    {
        return (before, Some(after.trim_start_matches([' ', ':'])));
    }
    let is_a_zone = (text.contains('/') || text.to_uppercase().starts_with("UTC")) && Zone::parse(text).is_ok();
    if is_a_zone { ("", Some(text)) } else { (text, command.named(OptionName::Zone)) }
}

/// Returns the settings that the words name, and the words that may be options of a game.
fn read_words<'a>(words: &[&'a str], vocabulary: Vocabulary) -> (Vec<Setting>, Vec<&'a str>) {
    let mut others = Vec::new();
    let (mut rest, mut settings) = (words.iter().copied().peekable(), Vec::new());
    while let Some(word) = rest.next() {
        let mut is_on = || {
            let mut is_next =
                |on| rest.next_if(|next| vocabulary.means(Topic::Setting, next, &Word::Switch(on))).is_some();
            is_next(true) || !is_next(false)
        };
        settings.push(
            match vocabulary.meaning(Topic::Setting, word).or_else(|| vocabulary.meaning(Topic::Game, word)) {
                Some(Word::Language(language)) => Setting::Language(language.code().to_owned()),
                Some(&Word::Theme(theme)) => Setting::Theme(theme),
                Some(Word::Arrows) => Setting::Controls(Controls::Arrows),
                Some(Word::Tap) => Setting::Controls(Controls::Tap),
                Some(Word::Quiet) => Setting::Quiet(is_on()),
                Some(Word::Together) => Setting::Together(is_on()),
                Some(Word::Everywhere) => Setting::Everywhere,
                Some(Word::Weekly) => Setting::Weekly(is_on()),
                Some(Word::OnlyHere) => Setting::OnlyHere(is_on()),
                _ => {
                    others.push(word);
                    continue;
                }
            },
        );
    }
    (settings, others)
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, setting: Setting) -> Handled {
    fn parsed<T: std::str::FromStr>(word: Option<String>) -> Handled<Option<T>> {
        Ok(word.map(|word| word.parse().map_err(|_| unknown_button())).transpose()?)
    }
    let spoken = |code: String| Language::of_tag(&code).map(|found| found.code().to_owned()).ok_or_else(unknown_button);
    // Stay on the theme page, which previews the chosen theme.
    let next_page = match setting {
        Setting::Theme(_) => SettingsPage::Theme,
        _ => settings::page_with(&setting, request.room()),
    };
    let (is_personal, is_own_language) = (setting.is_personal(), matches!(setting, Setting::OwnLanguage(_)));
    let (mut chosen, mut me) = (request.here.preferences.clone(), request.actor()?.clone());
    match setting {
        Setting::Language(code) => chosen.language = Some(spoken(code)?),
        Setting::Theme(theme) => chosen.theme = theme,
        Setting::Controls(controls) => chosen.controls = controls,
        Setting::Rules(word) => chosen.rules = parsed(word)?,
        Setting::Start(word) => chosen.start = parsed(word)?,
        Setting::Clock(word) => chosen.clock = parsed(word)?,
        Setting::Quiet(on) => chosen.is_quiet = on,
        Setting::Together(on) => chosen.is_together_off = !on,
        Setting::Zone(name) => {
            let zone = Zone::parse(&name).map_err(|_| unknown_button())?;
            return Ok(page(&set_zone(tx, request, zone).await?, next_page));
        }
        Setting::OnlyHere(_) | Setting::Everywhere | Setting::Weekly(_) => {
            return Ok(page(&mark(tx, request, setting).await?, next_page));
        }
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
    // A page that the whole group sees cannot show personal settings, so use a notice there.
    Ok(if request.room().has_private_pages() {
        page(&changed, next_page)
    } else {
        changed.notice(settings::own(&me, request.room()))
    })
}

async fn set_zone(tx: &mut Tx<'_>, request: &Request, zone: Zone) -> Handled<Request> {
    let changed =
        save(tx, request, Preferences { zone: Some(zone.clone()), ..request.here.preferences.clone() }).await?;
    daily_post::move_to_zone(tx, request.here.space, &zone).await?;
    bookings::move_to_zone(tx, request.here.space, &zone).await?;
    Ok(Request { here: tx.db.room(request.here.id).await?.ok_or_else(unknown_button)?, ..changed })
}

/// Changes one of the room's own settings, and returns the request with the change applied.
async fn mark(tx: &mut Tx<'_>, request: &Request, marking: Setting) -> Handled<Request> {
    request.require_admin()?;
    if !request.room().is_governed() {
        return refuse(say!("refuse-not-a-group"));
    }
    match marking {
        Setting::OnlyHere(is_marked) => tx.db.mark_room(request.here.id, is_marked).await?,
        Setting::Weekly(true) if request.here.confinement == Confinement::Elsewhere => {
            return refuse(access::pointer(tx, &request.here).await?);
        }
        Setting::Weekly(true) => weekly_post::schedule_after(tx, &request.here, tx.now).await?,
        Setting::Weekly(false) => tx.db.set_weekly_due(request.here.id, None).await?,
        _ => tx.db.unmark_rooms(request.here.space).await?,
    }
    Ok(Request { here: tx.db.room(request.here.id).await?.ok_or_else(unknown_button)?, ..request.clone() })
}

const BOARDS_IN_SIGHT: usize = 2;

/// Saves the chat's preferences, and returns the request with them applied, so that the answer follows them.
async fn save(tx: &mut Tx<'_>, request: &Request, chosen: Preferences) -> Handled<Request> {
    if request.authority != Authority::Peer {
        request.require_admin()?;
    }
    if matches!(chosen.start, Some(Start::At(position)) if position.is_stuck()) {
        return refuse(say!("refuse-stuck-start"));
    }
    let before = &request.here.preferences;
    let restricts = (chosen.is_quiet && !before.is_quiet) || (chosen.is_together_off && !before.is_together_off);
    if restricts && !request.room().is_governed() {
        return refuse(say!("refuse-not-a-group"));
    }
    tx.db.save_preferences(request.here.space, &chosen).await?;
    if chosen.controls != request.here.preferences.controls {
        let live = tx.db.requeue_live(request.here.space, tx.now).await?;
        tx.requeued(live);
        // Redraw a few of this room's boards first, since whoever made the change is looking at them.
        for game in tx.db.live_games_in(request.here.id, BOARDS_IN_SIGHT).await?.0 {
            tx.post(request.here.id, Subject::Game(game.id), PostAt::ItsMessage).await?;
        }
    }
    let mut changed = request.clone();
    // In someone's own chat, changing its language changes theirs too.
    let is_theirs = request.room().is_private() && chosen.language != request.here.preferences.language;
    if let Some(me) = changed.profile.as_mut().filter(|me| is_theirs && me.language.is_some()) {
        me.language = chosen.language.clone();
        tx.db.save_profile(me).await?;
    }
    changed.here.preferences = chosen;
    Ok(changed)
}
