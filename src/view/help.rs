//! The welcome, the command list and the rules.

use super::{Draft, DraftButton, Text, button, exclusions, phrases};
use crate::{
    chat::{Action, ButtonTarget, CommandName, HelpPage, OptionName, Room},
    domain::people::List,
    rules::{Game, Position, Side},
};

/// The first page lists this many commands from the top of the command table, to fit a phone's screen.
const ON_FIRST_PAGE: usize = 6;

pub fn command_summary(name: CommandName) -> Text {
    say!(format!("command-{}", name.word()))
}

pub fn option_name(name: OptionName) -> Text {
    say!("option-name", option = name.word())
}

pub fn option_summary(name: OptionName) -> Text {
    match name {
        OptionName::Listed => say!("option-listed"),
        OptionName::Difficulty => say!("option-difficulty"),
        OptionName::Shared => say!("option-shared"),
        _ => say!(format!("option-{}", name.word())),
    }
}

/// The greeting when the bot is added to a group.
pub fn hello() -> Draft {
    Draft::from(say!("hello")).row([phrases::challenge_button(), phrases::learn_button()])
}

fn settings_button() -> DraftButton {
    button(say!("settings-title"), Action::run(CommandName::Settings))
}

pub fn welcome(room: &Room) -> Draft {
    let draft =
        Draft::from(say!("title").bold()).line(Text::Grid(Position::CENTRE)).line(say!("welcome", hole = Text::Hole));
    let add = room.has_links().then(|| DraftButton::new(say!("button-add-to-group"), ButtonTarget::AddToGroup));
    if !room.is_private() {
        return draft
            .row([phrases::learn_button(), phrases::puzzle_button()])
            .row([phrases::play_button(), phrases::challenge_button()])
            .row(add.filter(|_| !room.can_post_unasked()).into_iter().chain(room.is_governed().then(settings_button)));
    }
    draft
        .line(say!("welcome-alone"))
        .row([phrases::friend_button(), phrases::seek_button()])
        .row([phrases::play_button(), phrases::puzzle_button()])
        .row([phrases::learn_button()].into_iter().chain(phrases::inline_button(room, String::new())))
        .row(add)
}

pub fn rules() -> Draft {
    let [white, black] = Side::ALL.map(phrases::side);
    Draft::from(say!("title").bold())
        .line(Text::Grid(Position::CENTRE))
        .line(say!("rules-basics", white = white, black = black, hole = Text::Hole))
        .line(Text::per_controls(say!("rules-tap"), say!("rules-arrows")))
        .line("")
        .lines(phrases::rule_sets())
        .line("")
        .line(say!("rules-draws", plies = Game::MAX_PLIES))
        .row([phrases::learn_button(), phrases::play_button()])
}

pub fn help(page: HelpPage) -> Draft {
    let line = |name: &CommandName| Text::joined([format!("/{}", name.word()).into(), command_summary(*name)], " · ");
    let lines: Vec<Text> = match page {
        HelpPage::Main => CommandName::ALL.iter().take(ON_FIRST_PAGE).map(line).collect(),
        HelpPage::Options => vec![say!("help-options")],
        _ => CommandName::ALL.iter().filter(|name| name.spec().page == page).map(line).collect(),
    };
    let tabs = [HelpPage::Playing, HelpPage::Improving, HelpPage::Competing, HelpPage::Managing, HelpPage::Options];
    let tab = |tab| if tab == page { HelpPage::Main } else { tab };
    let controls = (page == HelpPage::Managing).then(|| [settings_button(), exclusions::list_button(List::Blocks)]);
    let use_arrows = say!("button-controls", controls = "tap");
    Draft::from(title(page).bold())
        .lines(lines)
        .lines((page == HelpPage::Main).then(|| say!("help-arrows", button = use_arrows).if_tapped()))
        .rows_of(3, tabs.map(tab).map(|tab| button(title(tab), Action::Help(tab))))
        .row(controls.into_iter().flatten())
}

fn title(page: HelpPage) -> Text {
    match page {
        HelpPage::Main => say!("help-main"),
        HelpPage::Playing => say!("help-playing"),
        HelpPage::Improving => say!("help-improving"),
        HelpPage::Competing => say!("help-competing"),
        HelpPage::Managing => say!("help-managing"),
        HelpPage::Options => say!("help-options-title"),
    }
}
