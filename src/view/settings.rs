use super::{Draft, DraftButton, Language, Text, button, exclusions, phrases};
use crate::{
    chat::{Action, Room, Setting, SettingsPage},
    domain::{
        games::Format,
        people::{List, Profile},
        rooms::{Confinement, Controls, Preferences, Theme},
        time::{Clock, Zone, zone},
    },
    rules::{Position, RuleSet},
};

pub const SUGGESTED_STARTS: [&str; 6] = ["centre", "shuffle", "fair", "a1", "b2", "c1"];
pub const SUGGESTED_CLOCKS: [&str; 9] = ["1+1", "3+2", "5+3", "1m", "5m", "1h", "1d", "3d", "7d"];

/// With more in a row, the names would be cut on a phone, where Telegram does not wrap a row as Discord does.
const LANGUAGES_A_ROW: usize = 3;

/// Popular zones that get no button: there is room for twenty, and each of these is near a listed zone.
const UNLISTED_ZONES: [&str; 5] =
    ["Europe/Paris", "Europe/Moscow", "Asia/Singapore", "America/Argentina/Buenos_Aires", "Africa/Lagos"];

/// The settings that belong to a room, not to its space.
pub struct Here {
    pub confinement: Confinement,
    pub zone: Zone,
    pub gets_weekly_tables: bool,
}

/// `reader` is `None` where everyone sees the same page.
pub fn settings(
    page: SettingsPage,
    (chosen, here): (&Preferences, &Here),
    reader: Option<&Profile>,
    room: &Room,
) -> Draft {
    let set = |label: Text, setting| button(label, Action::Set(setting));
    let languages = |setting: fn(String) -> Setting| {
        Language::all().map(move |language| set(language.name().into(), setting(language.code().to_owned())))
    };
    let words = |words: &[&'static str], usual: Text, setting: fn(Option<String>) -> Setting| {
        let choices = words.iter().map(|&word| set(phrases::option(word), setting(Some(word.to_owned()))));
        choices.chain([set(say!("settings-reset", value = usual), setting(None))]).collect::<Vec<_>>()
    };
    let (draft, choices): (Draft, Vec<DraftButton>) = match page {
        SettingsPage::Main | SettingsPage::More => return overview(page, (chosen, here), reader, room),
        SettingsPage::Zone => {
            let city = |name: &'static str| name.rsplit('/').next().unwrap_or(name).replace('_', " ");
            let choices = zone::POPULAR.into_iter().filter(|name| !UNLISTED_ZONES.contains(name));
            let question = say!("settings-choose-zone", zone = here.zone.name().to_owned());
            (question.into(), choices.map(|name| set(city(name).into(), Setting::Zone(name.to_owned()))).collect())
        }
        SettingsPage::Language => (say!("settings-choose-language").into(), languages(Setting::Language).collect()),
        SettingsPage::OwnLanguage => {
            let automatic = set(say!("settings-automatic"), Setting::OwnLanguage(None));
            let choices = languages(|code| Setting::OwnLanguage(Some(code))).chain([automatic]);
            (say!("settings-choose-own-language").into(), choices.collect())
        }
        SettingsPage::Theme => (
            Draft::from(say!("settings-choose-theme", theme = theme(chosen.theme))).line(Text::Grid(Position::CENTRE)),
            Theme::ALL.map(|each| set(theme(each), Setting::Theme(each))).to_vec(),
        ),
        SettingsPage::Rules => (
            Draft::from(say!("settings-choose-rules")).lines(phrases::rule_sets()),
            words(&RuleSet::EVERY.map(RuleSet::name), usual_rules(), Setting::Rules),
        ),
        SettingsPage::Start => {
            (say!("settings-choose-start").into(), words(&SUGGESTED_STARTS, usual_start(), Setting::Start))
        }
        SettingsPage::Clock => {
            (say!("settings-choose-clock").into(), words(&SUGGESTED_CLOCKS, phrases::clock(Clock::DAY), Setting::Clock))
        }
    };
    let back = button(say!("button-back"), Action::Settings(SettingsPage::Main));
    if matches!(page, SettingsPage::Language | SettingsPage::OwnLanguage) {
        let (names, others) = choices.split_at(Language::all().count());
        let width = choices.len().div_ceil(room.most_rows()).max(LANGUAGES_A_ROW);
        let (full, left_over) = names.split_at(names.len().min(width * (room.most_rows() - 1)));
        return draft.rows_of(width, full.to_vec()).row([left_over, others, &[back]].concat());
    }
    // A long label, such as that of a default, needs a row of its own.
    let resets = matches!(page, SettingsPage::Rules | SettingsPage::Start | SettingsPage::Clock);
    let (choices, reset) = choices.split_at(choices.len() - usize::from(resets));
    draft.rows_of(choices.len().div_ceil(4).max(2), choices.to_vec()).row(reset.to_vec()).row([back])
}

fn theme(theme: Theme) -> Text {
    say!("theme", theme = theme.name(), sample = Text::Sample(theme))
}

fn language(code: &Option<String>) -> Option<Text> {
    code.as_deref().and_then(Language::of_tag).map(|found| found.name().into())
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

pub fn own(reader: &Profile, room: &Room) -> Text {
    let language = language(&reader.language).unwrap_or_else(|| say!("settings-automatic"));
    let own = say!("settings-own", name = &reader.person, reminders = on_or_off(reader.reminders), language = language);
    let name = say!("settings-strangers", name = Text::quoted(reader.name_for_strangers()));
    let seats = room.offers_private_seats().then(|| say!("settings-seats", private = on_or_off(reader.private_seats)));
    Text::joined([own, name].into_iter().chain(seats), "\n")
}

fn usual_rules() -> Text {
    say!("settings-usual", game = Format::Game.usual_rules(), series = Format::Match.usual_rules())
}

fn usual_start() -> Text {
    let [game, series] = [Format::Game, Format::Match].map(|format| phrases::option(&format.usual_start().to_string()));
    say!("settings-usual", game = game, series = series)
}

/// The overview that has the button for `setting`, and shows what it is.
pub fn page_with(setting: &Setting, room: &Room) -> SettingsPage {
    match setting {
        Setting::Reminders(_) if !room.is_governed() => SettingsPage::Main,
        Setting::Weekly(_) | Setting::Together(_) => SettingsPage::More,
        _ if setting.is_personal() => SettingsPage::More,
        _ => SettingsPage::Main,
    }
}

/// How things are set, with the buttons that are wanted most on the main page, and the others on the next.
fn overview(page: SettingsPage, (chosen, here): (&Preferences, &Here), reader: Option<&Profile>, room: &Room) -> Draft {
    let controls = if chosen.controls == Controls::Tap { "tap" } else { "arrows" };
    let rooms = match here.confinement {
        Confinement::None => "none",
        Confinement::Here => "here",
        Confinement::Elsewhere => "elsewhere",
    };
    let for_admins = [
        say!("settings-weekly", weekly = on_or_off(here.gets_weekly_tables)),
        say!("settings-confinement", rooms = rooms),
        say!("settings-quiet", quiet = on_or_off(chosen.is_quiet)),
        say!("settings-together", together = on_or_off(!chosen.is_together_off)),
    ];
    let draft = Draft::from(say!("settings-title").bold())
        .line(if room.is_private() { say!("settings-own-chat") } else { say!("settings-shared-chat") })
        .line(say!(
            "settings-chat",
            language = language(&chosen.language).unwrap_or_else(|| Language::default().name().into()),
            theme = theme(chosen.theme),
            rules = chosen.rules.map_or_else(usual_rules, Text::from),
            start = chosen.start.map_or_else(usual_start, phrases::start),
            clock = phrases::clock(chosen.clock.unwrap_or(Clock::DAY)),
        ))
        .line(say!("settings-zone", zone = here.zone.name().to_owned()))
        .lines(room.can_tap().then(|| say!("settings-controls", controls = controls)))
        .lines(for_admins.into_iter().filter(|_| room.is_governed()));
    let own = reader.filter(|_| page == SettingsPage::More || !room.is_governed()).map(|reader| own(reader, room));
    let draft = draft.lines(own.into_iter().flat_map(|own| ["".into(), own]));
    if page == SettingsPage::More {
        return with_other_buttons(draft, (chosen, here), reader, room);
    }

    let other = if chosen.controls == Controls::Tap { Controls::Arrows } else { Controls::Tap };
    let controls = button(say!("button-controls", controls = controls), Action::Set(Setting::Controls(other)));
    let most_wanted = match room.is_governed() {
        true => vec![
            switch(say!("button-quiet"), chosen.is_quiet, Setting::Quiet),
            switch(say!("button-only-here"), here.confinement == Confinement::Here, Setting::OnlyHere),
        ],
        false => reader.map(|reader| reminders_switch(reader.reminders)).into_iter().collect(),
    };
    draft
        .row(
            [open(say!("button-language"), SettingsPage::Language), open(say!("button-theme"), SettingsPage::Theme)]
                .into_iter()
                .chain(room.can_tap().then_some(controls)),
        )
        .row(most_wanted.into_iter().chain([open(say!("button-more"), SettingsPage::More)]))
}

fn with_other_buttons(
    draft: Draft,
    (chosen, here): (&Preferences, &Here),
    reader: Option<&Profile>,
    room: &Room,
) -> Draft {
    let everywhere = button(say!("button-everywhere"), Action::Set(Setting::Everywhere));
    let for_admins = [
        switch(say!("button-weekly"), here.gets_weekly_tables, Setting::Weekly),
        switch(say!("button-together"), !chosen.is_together_off, Setting::Together),
        exclusions::list_button(List::Bars),
        button(say!("button-abort"), Action::AbortWhich),
    ];
    let for_admins = for_admins.into_iter().chain((here.confinement != Confinement::None).then_some(everywhere));
    let draft = draft
        .row([
            open(say!("button-default-rules"), SettingsPage::Rules),
            open(say!("button-default-start"), SettingsPage::Start),
            open(say!("button-default-clock"), SettingsPage::Clock),
            open(say!("button-zone"), SettingsPage::Zone),
        ])
        .row(for_admins.filter(|_| room.is_governed()));
    let own_language = open(say!("button-own-language"), SettingsPage::OwnLanguage);
    let hide = |is_hidden: bool| {
        button(say!("button-hide-name", hidden = on_or_off(is_hidden)), Action::Set(Setting::HideName(!is_hidden)))
    };
    let seats = |is_on| room.offers_private_seats().then(|| seats_switch(is_on));
    // A page that everyone sees cannot show how one person has set things, so it has both buttons of each switch.
    let draft = match reader {
        Some(reader) => draft
            .row([reminders_switch(reader.reminders), own_language, exclusions::list_button(List::Blocks)])
            .row([hide(reader.hides_name)].into_iter().chain(seats(reader.private_seats))),
        None => draft
            .row([reminders_switch(true), reminders_switch(false)])
            .row([own_language, hide(false), hide(true)])
            .row([seats(false), seats(true)].into_iter().flatten()),
    };
    draft.row([open(say!("button-back"), SettingsPage::Main)])
}

fn open(label: Text, page: SettingsPage) -> DraftButton {
    button(label, Action::Settings(page))
}

fn switch(label: Text, is_on: bool, setting: fn(bool) -> Setting) -> DraftButton {
    button(Text::joined(is_on.then(|| "✅".into()).into_iter().chain([label]), " "), Action::Set(setting(!is_on)))
}

fn reminders_switch(is_on: bool) -> DraftButton {
    button(say!("button-reminders", reminders = on_or_off(is_on)), Action::Set(Setting::Reminders(!is_on)))
}

pub fn seats_switch(is_on: bool) -> DraftButton {
    button(say!("button-seats", private = on_or_off(is_on)), Action::Set(Setting::PrivateSeats(!is_on)))
}
