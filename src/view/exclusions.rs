use super::{Draft, DraftButton, Text, button, link};
use crate::{
    chat::{Action, DeepLink, ListAction, Room, SettingsPage},
    domain::people::{Excluded, Exclusion, List, Person},
};

/// Entries on a page: four rows of two buttons, which leaves one row for the controls.
pub const PAGE: usize = 8;

fn name(who: &Excluded) -> Text {
    match who {
        Excluded::Known(person) | Excluded::Stranger(person) => Text::short_name(person),
        Excluded::Handle(handle) => Text::quoted(&format!("@{handle}")),
    }
}

fn word(list: List) -> &'static str {
    if list == List::Blocks { "blocks" } else { "bars" }
}

pub fn list_button(list: List) -> DraftButton {
    button(say!("button-list", list = word(list)), Action::List(list, ListAction::Page(0)))
}

pub fn list(list: List, listed: &[Exclusion], page: u16, news: Option<Text>) -> Draft {
    let last = u16::try_from(listed.len().saturating_sub(1) / PAGE).unwrap_or(u16::MAX);
    let page = page.min(last);
    let shown = || listed.iter().skip(usize::from(page) * PAGE).take(PAGE);
    let act = |label, action| button(label, Action::List(list, action));
    let lift = |each: &Exclusion| {
        act(say!("button-lift", list = word(list), name = name(&each.who)), ListAction::Lift(each.id))
    };
    let turn = |label: &'static str, page: Option<u16>| Some(act(label.into(), ListAction::Page(page?)));
    let pages = [turn("◀\u{fe0f}", page.checked_sub(1)), turn("▶\u{fe0f}", (page < last).then(|| page + 1))];
    let add = act(say!("button-list-add"), ListAction::Choose);
    let back = button(say!("button-back"), Action::Settings(SettingsPage::Main));
    Draft::from(say!("list-heading", list = word(list)).bold())
        .line(say!("list-meaning", list = word(list)))
        .lines(news)
        .line(if listed.is_empty() {
            say!("list-empty")
        } else {
            Text::joined(shown().map(|each| name(&each.who)), ", ")
        })
        .rows_of(2, shown().map(lift))
        .row(pages.into_iter().flatten().chain([add, back]))
}

pub fn choice(list: List, met: &[Person]) -> Draft {
    let add = |person: &Person| button(Text::short_name(person), Action::List(list, ListAction::Add(person.id)));
    let command = if list == List::Blocks { "/block" } else { "/bar" };
    Draft::from(if met.is_empty() { say!("list-nobody-met") } else { say!("list-choose", list = word(list)) })
        .line(say!("list-anyone-else", command = command))
        .rows_of(2, met.iter().map(add))
        .row([button(say!("button-back"), Action::List(list, ListAction::Page(0)))])
}

pub fn blocked(who: &Excluded) -> Text {
    say!("list-blocked", name = name(who))
}

pub fn added(list: List, who: &Excluded, room: &Room) -> Draft {
    match list {
        List::Bars => Draft::from(say!("list-barred", name = name(who))).row([list_button(list)]),
        List::Blocks if room.has_private_pages() => Draft::from(blocked(who)).row([list_button(list)]),
        // Name nobody in a shared room, where the blocked person may be reading.
        List::Blocks => Draft::from(say!("list-noted")).row([link(say!("button-open-private"), DeepLink::Blocks)]),
    }
}

pub fn lifted(list: List, who: &Excluded) -> Text {
    say!("list-lifted", list = word(list), name = name(who))
}
