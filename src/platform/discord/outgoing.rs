//! Messages in Discord's terms. This is the one place that writes its Markdown.

use std::collections::BTreeSet;

use serde_json::json;
use serenity::all::{ApplicationId, ButtonStyle, CreateActionRow, CreateButton, ReactionType};

use super::{
    links,
    rest::{Payload, Upload},
};
use crate::{
    chat::{Action, AttachmentKind, BoardAction, Button, ButtonTarget, Colour, Message, Precision, PuzzleAction, Span},
    platform::files::contents,
};

pub const COMPONENTS_V2: u64 = 1 << 15;
const TEXT_DISPLAY: u8 = 10;
const BOARD_ROWS: usize = 5;

/// The edit that takes the buttons off a message that is not Components V2.
pub fn no_buttons() -> Payload {
    Payload { json: json!({ "components": [], "allowed_mentions": { "parse": [] } }), file: None }
}

/// Discord refuses to turn a message into Components V2 unless the edit clears what that form excludes.
pub fn as_edit(mut payload: Payload) -> Payload {
    if payload.json["flags"].as_u64().is_some_and(|flags| flags & COMPONENTS_V2 != 0) {
        (payload.json["content"], payload.json["embeds"]) = (json!(null), json!([]));
    }
    payload
}

/// The body of a post, an edit or a response. Each says whom it may ping, since an edit that does not would ping all.
pub async fn payload(message: &Message, application: Option<ApplicationId>) -> anyhow::Result<Payload> {
    let pinged = |span: &Span| if let Span::Mention { account, .. } = span { Some(account.to_string()) } else { None };
    let row = |(index, row): (usize, &Vec<Button>)| {
        let are_squares = message.is_tapped() && index < BOARD_ROWS;
        let buttons: Vec<_> = row.iter().filter_map(|each| button(each, are_squares, application)).collect();
        (!buttons.is_empty()).then(|| json!(CreateActionRow::Buttons(buttons)))
    };
    let text = without_line_markup(&markdown(&message.spans, application));
    let rows = message.rows.iter().enumerate().filter_map(row);
    // A board to tap fills all five rows of an ordinary message, so it needs Components V2, which cannot be undone.
    let mut json = if message.is_tapped() || message.follows_taps {
        let components: Vec<_> = [json!({ "type": TEXT_DISPLAY, "content": text })].into_iter().chain(rows).collect();
        json!({ "flags": COMPONENTS_V2, "components": components })
    } else {
        json!({ "content": text, "components": rows.collect::<Vec<_>>() })
    };
    // Discord refuses a list that has someone twice.
    let users: BTreeSet<_> = message.pings().filter_map(pinged).collect();
    json["allowed_mentions"] = json!({ "parse": [], "users": users });
    // An edit keeps the files that it says nothing about.
    json["attachments"] = json!([]);
    let Some(attachment) = &message.attachment else { return Ok(Payload { json, file: None }) };
    json["attachments"] = json!([{ "id": "0", "filename": attachment.name }]);
    let media_type = match attachment.kind {
        AttachmentKind::Picture => "image/png",
        AttachmentKind::Animation => "image/gif",
        AttachmentKind::Document => "application/json",
    };
    let file = Upload { name: attachment.name.clone(), media_type, bytes: contents(attachment).await? };
    Ok(Payload { json, file: Some(file) })
}

fn button(button: &Button, is_square: bool, application: Option<ApplicationId>) -> Option<CreateButton> {
    let link = |url: fn(ApplicationId) -> String| Some(CreateButton::new_link(url(application?)).label(&button.label));
    let action = match &button.target {
        ButtonTarget::Action(action) => action,
        ButtonTarget::PrivateChat(_) => return link(links::profile),
        ButtonTarget::AddToGroup => return link(links::add_to_server),
        ButtonTarget::Browser(address) => return Some(CreateButton::new_link(address).label(&button.label)),
        ButtonTarget::Share(..)
        | ButtonTarget::InlinePlay(_)
        | ButtonTarget::MiniApp(_)
        | ButtonTarget::MainMiniApp(_) => return None,
    };
    let style = match (button.colour, action) {
        (Some(Colour::Green), _) => ButtonStyle::Success,
        (Some(Colour::Blue), _)
        | (
            None,
            Action::Board(.., BoardAction::Move(_))
            | Action::Puzzle(.., PuzzleAction::Move(_))
            | Action::LessonMove(..),
        ) => ButtonStyle::Primary,
        _ => ButtonStyle::Secondary,
    };
    let drawn = CreateButton::new(action.encode()).style(style);
    // A button with only an emoji is narrower, so five are likelier to fit across a phone.
    Some(if is_square { drawn.emoji(ReactionType::Unicode(button.label.clone())) } else { drawn.label(&button.label) })
}

fn markdown(spans: &[Span], application: Option<ApplicationId>) -> String {
    let written = |span: &Span| match span {
        Span::Text(words) => escaped(words, |_, c| "\\*_~`|".contains(c)),
        Span::Literal(words) => {
            escaped(words, |index, c| "\\*_~`|<>[]:@/".contains(c) || (index == 0 && "#-".contains(c)))
        }
        Span::Handle(handle) => markdown(&[Span::Literal(format!("@{handle}"))], None),
        Span::Code(words) => format!("`{}`", words.replace('`', "'")),
        Span::Block(lines) => format!("```\n{}\n```", lines.replace('`', "'")),
        Span::Bold(inner) => format!("**{}**", markdown(inner, application)),
        Span::Spoiler(inner) => format!("||{}||", markdown(inner, application)),
        Span::Mention { account, .. } => format!("<@{account}>"),
        Span::Link(_) => application.map(|id| format!("<{}>", links::profile(id))).unwrap_or_default(),
        Span::Addressed(command) => format!("/{}", command.word()),
        Span::Room(room) => format!("<#{}>", room.channel),
        Span::Moment { at, precision: Precision::InFull, .. } => format!("<t:{at}:F> (<t:{at}:R>)"),
        Span::Moment { at, .. } => format!("<t:{at}:R>"),
    };
    spans.iter().map(written).collect()
}

/// Escapes whatever would make a line outside a code block into a heading, a quotation or an item of a list. The apps
/// renumber a list, so shared places such as 1, 1, 3 would read 1, 2, 3.
fn without_line_markup(markdown: &str) -> String {
    let mut is_in_a_block = false;
    let line = |line: &str| {
        is_in_a_block ^= line.contains("```");
        let first = line.split_whitespace().next().filter(|_| !is_in_a_block).unwrap_or_default();
        match first.strip_suffix('.') {
            Some(number) if number.parse::<u64>().is_ok() => line.replacen('.', "\\.", 1),
            _ if ["#", "##", "###", "-#", "-", ">", ">>>"].contains(&first) => {
                line.replacen(first, &format!("\\{first}"), 1)
            }
            _ => line.to_owned(),
        }
    };
    markdown.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

fn escaped(words: &str, is_special: impl Fn(usize, char) -> bool) -> String {
    words.char_indices().flat_map(|(index, c)| is_special(index, c).then_some('\\').into_iter().chain([c])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn someone_who_is_named_twice_is_allowed_once() {
        let mention = Span::Mention { account: crate::domain::ids::AccountId::new(7), name: "Ann".into() };
        let message = Message { spans: vec![mention.clone(), mention], ..Message::default() };
        assert_eq!(payload(&message, None).await.unwrap().json["allowed_mentions"]["users"], json!(["7"]));
    }

    #[test]
    fn no_line_becomes_a_list_a_heading_or_a_quotation() {
        let written = without_line_markup("1. Ann\n1. Bob\n  12. Cy\n- a\n> b\n# c\n#4 d\n1.5 e\n```\n1. f\n```\n2. g");
        assert_eq!(written, "1\\. Ann\n1\\. Bob\n  12\\. Cy\n\\- a\n\\> b\n\\# c\n#4 d\n1.5 e\n```\n1. f\n```\n2\\. g");
    }

    #[test]
    fn a_name_cannot_become_markup_a_link_or_a_ping() {
        for (name, written) in [
            ("Mary-Ann", "Mary-Ann"),
            ("# a_b*[", r"\# a\_b\*\["),
            ("<@&1>", r"\<\@&1\>"),
            ("@everyone", r"\@everyone"),
            ("https://x.y", r"https\:\/\/x.y"),
        ] {
            assert_eq!(markdown(&[Span::Literal(name.into())], None), written);
        }
    }
}
