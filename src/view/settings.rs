use super::{Draft, DraftButton, Language, Text, button, exclusions, phrases};
use crate::{
    chat::{Action, Room, Setting, SettingsPage},
    domain::{
        people::{List, Profile},
        rooms::{Confinement, Controls, Preferences, Theme},
        time::{Zone, zone},
    },
    rules::{Position, RuleSet},
};

pub const SUGGESTED_STARTS: [&str; 6] = ["centre", "shuffle", "fair", "a1", "b2", "c1"];
pub const SUGGESTED_CLOCKS: [&str; 6] = ["1m", "5m", "1h", "1d", "3d", "7d"];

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
    let words = |words: &[&'static str], setting: fn(Option<String>) -> Setting| {
        let choices = words.iter().map(|&word| set(phrases::option(word), setting(Some(word.to_owned()))));
        choices.chain([set(say!("settings-usual"), setting(None))]).collect::<Vec<_>>()
    };
    let (draft, choices): (Draft, Vec<DraftButton>) = match page {
        SettingsPage::Main => return overview(chosen, here, reader, room),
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
            words(&RuleSet::EVERY.map(RuleSet::name), Setting::Rules),
        ),
        SettingsPage::Start => (say!("settings-choose-start").into(), words(&SUGGESTED_STARTS, Setting::Start)),
        SettingsPage::Clock => (say!("settings-choose-clock").into(), words(&SUGGESTED_CLOCKS, Setting::Clock)),
    };
    let back = button(say!("button-back"), Action::Settings(SettingsPage::Main));
    if matches!(page, SettingsPage::Language | SettingsPage::OwnLanguage) {
        let (names, others) = choices.split_at(Language::all().count());
        let width = choices.len().div_ceil(room.most_rows()).max(LANGUAGES_A_ROW);
        let (full, left_over) = names.split_at(names.len().min(width * (room.most_rows() - 1)));
        return draft.rows_of(width, full.to_vec()).row([left_over, others, &[back]].concat());
    }
    draft.rows_of(choices.len().div_ceil(4).max(2), choices).row([back])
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

fn overview(chosen: &Preferences, here: &Here, reader: Option<&Profile>, room: &Room) -> Draft {
    let or_usual = |value: Option<Text>| value.unwrap_or_else(|| say!("settings-usual"));
    let open = |label, page| button(label, Action::Settings(page));
    let (now, other) = match chosen.controls {
        Controls::Tap => ("tap", Controls::Arrows),
        Controls::Arrows => ("arrows", Controls::Tap),
    };
    let controls =
        room.can_tap().then(|| button(say!("button-controls", controls = now), Action::Set(Setting::Controls(other))));
    let draft = Draft::from(say!("settings-title").bold())
        .line(if room.is_private() { say!("settings-own-chat") } else { say!("settings-shared-chat") })
        .line(say!(
            "settings-chat",
            language = or_usual(language(&chosen.language)),
            theme = theme(chosen.theme),
            rules = or_usual(chosen.rules.map(Text::from)),
            start = or_usual(chosen.start.map(phrases::start)),
            clock = or_usual(chosen.clock.map(phrases::clock)),
        ))
        .line(say!("settings-zone", zone = here.zone.name().to_owned()))
        .lines(room.can_tap().then(|| say!("settings-controls", controls = now)))
        .lines(room.is_governed().then(|| say!("settings-weekly", weekly = on_or_off(here.gets_weekly_tables))))
        .row(
            [open(say!("button-language"), SettingsPage::Language), open(say!("button-theme"), SettingsPage::Theme)]
                .into_iter()
                .chain(controls)
                .chain([open(say!("button-zone"), SettingsPage::Zone)]),
        )
        .row(
            [
                open(say!("button-default-rules"), SettingsPage::Rules),
                open(say!("button-default-start"), SettingsPage::Start),
                open(say!("button-default-clock"), SettingsPage::Clock),
            ]
            .into_iter()
            .chain(room.is_governed().then(|| switch(say!("button-weekly"), here.gets_weekly_tables, Setting::Weekly))),
        );
    let draft = if room.is_governed() { with_admins_controls(draft, chosen.is_quiet, here.confinement) } else { draft };
    let switch = |is_on: bool| {
        button(say!("button-reminders", reminders = on_or_off(is_on)), Action::Set(Setting::Reminders(!is_on)))
    };
    let own_language = open(say!("button-own-language"), SettingsPage::OwnLanguage);
    let hide = |is_hidden: bool| {
        button(say!("button-hide-name", hidden = on_or_off(is_hidden)), Action::Set(Setting::HideName(!is_hidden)))
    };
    let seats = |is_on| room.offers_private_seats().then(|| seats_switch(is_on));
    match reader {
        Some(reader) => draft
            .line("")
            .line(own(reader, room))
            .row([switch(reader.reminders), own_language, exclusions::list_button(List::Blocks)])
            .row([hide(reader.hides_name)].into_iter().chain(seats(reader.private_seats))),
        None => draft
            .row([switch(true), switch(false)])
            .row([own_language, hide(false), hide(true)])
            .row([seats(false), seats(true)].into_iter().flatten()),
    }
}

fn switch(label: Text, is_on: bool, setting: fn(bool) -> Setting) -> DraftButton {
    button(Text::joined(is_on.then(|| "✅".into()).into_iter().chain([label]), " "), Action::Set(setting(!is_on)))
}

fn with_admins_controls(draft: Draft, is_quiet: bool, confinement: Confinement) -> Draft {
    let rooms = match confinement {
        Confinement::None => "none",
        Confinement::Here => "here",
        Confinement::Elsewhere => "elsewhere",
    };
    let everywhere = button(say!("button-everywhere"), Action::Set(Setting::Everywhere));
    draft
        .line(say!("settings-confinement", rooms = rooms))
        .line(say!("settings-quiet", quiet = on_or_off(is_quiet)))
        .row(
            [switch(say!("button-only-here"), confinement == Confinement::Here, Setting::OnlyHere)]
                .into_iter()
                .chain((confinement != Confinement::None).then_some(everywhere))
                .chain([switch(say!("button-quiet"), is_quiet, Setting::Quiet), exclusions::list_button(List::Bars)])
                .chain([button(say!("button-abort"), Action::AbortWhich)]),
        )
}

pub fn seats_switch(is_on: bool) -> DraftButton {
    button(say!("button-seats", private = on_or_off(is_on)), Action::Set(Setting::PrivateSeats(!is_on)))
}
