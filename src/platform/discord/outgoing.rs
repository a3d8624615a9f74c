//! Messages in Discord's terms. This is the one place that writes its Markdown.

use std::collections::BTreeSet;

use serde_json::json;
use serenity::all::{ApplicationId, ButtonStyle, CreateActionRow, CreateAttachment, CreateButton};

use super::{links, rest::Payload};
use crate::{
    chat::{Action, BoardAction, Button, ButtonTarget, Colour, Message, Precision, PuzzleAction, Span},
    platform::files::contents,
};

const COMPONENTS_V2: u64 = 1 << 15;
const TEXT_DISPLAY: u8 = 10;

/// Takes the buttons off a message of the older form.
pub fn no_buttons() -> Payload {
    Payload { json: json!({ "components": [], "allowed_mentions": { "parse": [] } }), file: None }
}

/// The body of a post, an edit or a response. Each says whom it may ping, since an edit that does not would ping all.
pub async fn payload(message: &Message, application: Option<ApplicationId>) -> anyhow::Result<Payload> {
    let pinged = |span: &Span| if let Span::Mention { account, .. } = span { Some(account.to_string()) } else { None };
    let row = |row: &Vec<Button>| {
        let buttons: Vec<_> = row.iter().filter_map(|each| button(each, application)).collect();
        (!buttons.is_empty()).then_some(CreateActionRow::Buttons(buttons))
    };
    let (text, rows) =
        (markdown(&message.spans, application), message.rows.iter().filter_map(row).map(|row| json!(row)));
    // The older form has five rows, which a board to tap fills. No message can go back to it.
    let mut json = if message.is_tapped() || message.follows_taps {
        let components: Vec<_> = [json!({ "type": TEXT_DISPLAY, "content": text })].into_iter().chain(rows).collect();
        json!({ "flags": COMPONENTS_V2, "content": null, "components": components })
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
    Ok(Payload { json, file: Some(CreateAttachment::bytes(contents(attachment).await?, &attachment.name)) })
}

fn button(button: &Button, application: Option<ApplicationId>) -> Option<CreateButton> {
    let link = |url: fn(ApplicationId) -> String| Some(CreateButton::new_link(url(application?)).label(&button.label));
    let action = match &button.target {
        ButtonTarget::Action(action) => action,
        ButtonTarget::PrivateChat(_) => return link(links::profile),
        ButtonTarget::AddToGroup => return link(links::add_to_server),
        ButtonTarget::Share(..) | ButtonTarget::InlinePlay(_) => return None,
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
    Some(CreateButton::new(action.encode()).label(&button.label).style(style))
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
        Span::Room(room) => format!("<#{}>", room.channel),
        Span::Moment { at, precision: Precision::InFull, .. } => format!("<t:{at}:F> (<t:{at}:R>)"),
        Span::Moment { at, .. } => format!("<t:{at}:R>"),
    };
    spans.iter().map(written).collect()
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
