//! Messages in Discord's terms. This is the one place that writes its Markdown.

use serde_json::json;
use serenity::all::{ButtonStyle, CreateActionRow, CreateAttachment, CreateButton};

use super::rest::Payload;
use crate::{
    chat::{Action, BoardAction, Button, ButtonTarget, Message, PuzzleAction, Span},
    platform::contents,
};

/// The body of a post, an edit or a response. Each says whom it may ping, since an edit that does not would ping all.
pub async fn payload(message: &Message) -> anyhow::Result<Payload> {
    let pinged = |span: &Span| if let Span::Mention { account, .. } = span { Some(account.clone()) } else { None };
    let row = |row: &Vec<Button>| CreateActionRow::Buttons(row.iter().filter_map(button).collect());
    let mut json = json!({
        "content": markdown(&message.spans),
        "components": message.rows.iter().map(row).collect::<Vec<_>>(),
        "allowed_mentions": { "parse": [], "users": message.pings().filter_map(pinged).collect::<Vec<_>>() },
    });
    let Some(attachment) = &message.attachment else { return Ok(Payload { json, file: None }) };
    json["attachments"] = json!([{ "id": "0", "filename": attachment.name }]);
    Ok(Payload { json, file: Some(CreateAttachment::bytes(contents(attachment).await?, &attachment.name)) })
}

/// Links into a private chat are Telegram's way; here a page can be ephemeral instead.
fn button(button: &Button) -> Option<CreateButton> {
    let ButtonTarget::Action(action) = &button.target else { return None };
    let style = match action {
        Action::Board(.., BoardAction::Move(_))
        | Action::Puzzle(.., PuzzleAction::Move(_))
        | Action::LessonMove(..) => ButtonStyle::Primary,
        _ => ButtonStyle::Secondary,
    };
    Some(CreateButton::new(action.encode()).label(&button.label).style(style))
}

fn markdown(spans: &[Span]) -> String {
    let written = |span: &Span| match span {
        Span::Text(words) => escaped(words, |_, c| "\\*_~`|".contains(c)),
        Span::Literal(words) => {
            escaped(words, |index, c| "\\*_~`|<>[]:@/".contains(c) || (index == 0 && "#-".contains(c)))
        }
        Span::Handle(handle) => markdown(&[Span::Literal(format!("@{handle}"))]),
        Span::Code(words) => format!("`{}`", words.replace('`', "'")),
        Span::Block(lines) => format!("```\n{}\n```", lines.replace('`', "'")),
        Span::Bold(inner) => format!("**{}**", markdown(inner)),
        Span::Spoiler(inner) => format!("||{}||", markdown(inner)),
        Span::Mention { account, .. } => format!("<@{account}>"),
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

    #[test]
    fn a_name_cannot_become_markup_a_link_or_a_ping() {
        for (name, written) in [
            ("Mary-Ann", "Mary-Ann"),
            ("# a_b*[", r"\# a\_b\*\["),
            ("<@&1>", r"\<\@&1\>"),
            ("@everyone", r"\@everyone"),
            ("https://x.y", r"https\:\/\/x.y"),
        ] {
            assert_eq!(markdown(&[Span::Literal(name.into())]), written);
        }
    }
}
