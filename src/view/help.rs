//! The welcome, the command list and the rules.

use super::{Draft, DraftButton, Text, button, exclusions, phrases};
use crate::{
    chat::{Action, CommandName, HelpPage, OptionName, Room, Span},
    domain::{people::List, rooms::Preferences},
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
        OptionName::VoteClock => say!("option-vote-clock"),
        _ => say!(format!("option-{}", name.word())),
    }
}

/// The greeting when the bot is added to a group.
pub fn hello(offers_together: bool) -> Draft {
    Draft::from(say!("hello"))
        .row(offers_together.then(phrases::together_button))
        .row([phrases::challenge_button(), phrases::learn_button()])
}

fn settings_button() -> DraftButton {
    button(say!("settings-title"), Action::run(CommandName::Settings))
}

/// A private chat's welcome has few buttons, and with `shows_more` the others instead.
pub fn welcome(room: &Room, chosen: &Preferences, shows_more: bool) -> Draft {
    let draft =
        Draft::from(say!("title").bold()).line(Text::Grid(Position::CENTRE)).line(say!("welcome", hole = Text::Hole));
    let add = phrases::add_to_group_button(room);
    let together = (room.is_governed() && !chosen.is_together_off).then(phrases::together_button);
    // Six buttons fit. One person sits at the terminal, so there Play now keeps its place, and Settings gives way.
    let (first, last) = match together {
        Some(together) if room.is_local() => (phrases::play_now_button(), Some(together)),
        together => (together.unwrap_or_else(phrases::play_now_button), room.is_governed().then(settings_button)),
    };
    match (room.is_private(), shows_more) {
        (false, _) => draft
            .row([first, phrases::challenge_button()])
            .row([phrases::learn_button(), phrases::puzzle_button()])
            .row([phrases::play_button()].into_iter().chain(add.filter(|_| !room.can_post_unasked())).chain(last)),
        (true, false) => draft
            .row([phrases::play_now_button()])
            .row([phrases::learn_button(), phrases::puzzle_button()])
            .row([phrases::friend_button(), button(say!("button-more"), Action::Welcome(true))]),
        (true, true) => draft
            .row([phrases::seek_button(), phrases::play_button()])
            .row(phrases::inline_button(room, String::new()).into_iter().chain(add))
            .row([settings_button(), button(say!("button-back"), Action::Welcome(false))]),
    }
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
        .line(say!("rules-draws", moves = Game::MAX_PLIES / 2))
        .row([phrases::play_now_button(), phrases::learn_button()])
}

pub fn help(page: HelpPage, room: &Room) -> Draft {
    let line = |&name: &CommandName| {
        let command =
            if room.is_private() { format!("/{}", name.word()).into() } else { Text::Span(Span::Addressed(name)) };
        Text::joined([command, command_summary(name)], " · ")
    };
    let lines: Vec<Text> = match page {
        HelpPage::Main => CommandName::ALL.iter().take(ON_FIRST_PAGE).map(line).collect(),
        HelpPage::Options => vec![say!("help-options")],
        _ => CommandName::ALL.iter().filter(|name| name.spec().page == page).map(line).collect(),
    };
    let use_arrows = say!("button-controls", controls = "tap");
    Draft::from(title(page).bold())
        .lines(lines)
        .lines((page == HelpPage::Main).then(|| say!("help-arrows", button = use_arrows).if_tapped()))
        .rows_of(3, buttons(page))
}

/// The first page leads to the others. Each of those has the commands that no group's menu or board offers.
fn buttons(page: HelpPage) -> Vec<DraftButton> {
    use {CommandName as C, HelpPage::*};
    let run = |label, command| button(label, Action::run(command));
    let commands = match page {
        Main => {
            let tabs =
                [Playing, Improving, Competing, Managing, Options].map(|tab| button(title(tab), Action::Help(tab)));
            return tabs.into_iter().chain([phrases::play_now_button()]).collect();
        }
        Playing => vec![phrases::play_button(), phrases::seek_button(), run(say!("button-games"), C::Games)],
        Improving => vec![
            phrases::learn_button(),
            run(say!("button-practice"), C::Practice),
            run(say!("button-history"), C::History),
            run(say!("button-analyze"), C::Analyze),
            run(say!("button-default-rules"), C::Rules),
        ],
        Managing => vec![
            settings_button(),
            exclusions::list_button(List::Blocks),
            run(say!("privacy-title"), C::Privacy),
            run(say!("button-welcome"), C::Start),
        ],
        Competing => vec![run(say!("button-stats"), C::Stats)],
        Options => Vec::new(),
    };
    commands.into_iter().chain([button(say!("button-back"), Action::Help(Main))]).collect()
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
