//! Passing on a review, an analysis, a puzzle or a climb: by a link where a link can open it, and otherwise by a command.

use crate::{
    chat::{Action, DeepLink, Room, Span},
    domain::games::Rung,
    solver::Puzzle,
    view::{Draft, DraftButton, Text, phrases},
};

/// The command that opens the same page as `link`, and the words to send with it. `None` if it is not for sharing.
fn meaning(link: DeepLink) -> Option<(String, Text)> {
    Some(match link {
        DeepLink::Day(date) => (format!("/puzzle {}", Puzzle::number(date)), say!("share-puzzle")),
        DeepLink::Try(rules, position) => (format!("/puzzle {rules} {position}"), say!("share-puzzle")),
        DeepLink::Analysis(rules, position) => (format!("/analyze {rules} {position}"), say!("share-analysis")),
        DeepLink::Shared(review) => (format!("/review {review}"), say!("share-review")),
        DeepLink::Ladder => ("/ladder".to_owned(), say!("share-ladder", rungs = Rung::TOP.number())),
        DeepLink::RunScore(score) => ("/run".to_owned(), say!("share-run", score = usize::from(score))),
        _ => return None,
    })
}

pub fn way_in(link: DeepLink, room: &Room) -> Option<Text> {
    let (command, address) = (Text::from(meaning(link)?.0).code(), Text::Span(Span::Link(link)));
    Some(match room.has_links() {
        true if room.has_deep_links() => address,
        true => say!("share-by-command", command = command, link = address),
        false => command,
    })
}

pub fn button(link: DeepLink, room: &Room) -> DraftButton {
    button_with(link, meaning(link).map_or_else(|| say!("title"), |(_, words)| words), room)
}

pub fn button_with(link: DeepLink, words: Text, room: &Room) -> DraftButton {
    match room.has_deep_links() {
        true => DraftButton::share(say!("button-share"), link, words),
        false => crate::view::button(say!("button-share"), Action::Share(link)),
    }
}

/// `result` takes the place of the usual words.
pub fn page(link: DeepLink, result: Option<Text>, room: &Room) -> Option<Draft> {
    let words = result.unwrap_or(meaning(link)?.1);
    let note = matches!(link, DeepLink::Shared(_)).then(|| say!("share-names"));
    Some(
        Draft::from(say!("share-pass-on"))
            .lines(note)
            .line("")
            .line(words)
            .lines(way_in(link, room))
            .row(room.has_deep_links().then(|| button(link, room)).into_iter().chain([phrases::puzzle_button()])),
    )
}
