//! Messages in Telegram's terms. Styles travel as entities, so no text is ever parsed as markup.

use teloxide::types::{
    InlineKeyboardButton, InlineKeyboardMarkup, InlineQueryResult, InlineQueryResultArticle, InputMessageContent,
    InputMessageContentText, LinkPreviewOptions, MessageEntity, MessageEntityKind, User, UserId,
};
use url::Url;

use crate::chat::{Button, ButtonTarget, DeepLink, InlineOffer, Message, Span};

/// In UTF-16 units.
const LONGEST_TOAST: usize = 200;

pub const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

#[derive(Debug, Default)]
pub struct Styled {
    pub text: String,
    pub entities: Vec<MessageEntity>,
    units: usize,
}

impl Styled {
    pub fn of(message: &Message) -> Self {
        let mut styled = Self::default();
        message.spans.iter().for_each(|span| styled.push(span));
        styled.entities.sort_by_key(|entity| (entity.offset, std::cmp::Reverse(entity.length)));
        styled
    }

    fn push(&mut self, span: &Span) {
        let start = self.units;
        if let Span::Bold(inner) | Span::Spoiler(inner) = span {
            inner.iter().for_each(|span| self.push(span));
        } else {
            let words = Span::plain(std::slice::from_ref(span));
            self.units += words.encode_utf16().count();
            self.text += &words;
        }
        let kind = match span {
            Span::Bold(_) => MessageEntityKind::Bold,
            Span::Spoiler(_) => MessageEntityKind::Spoiler,
            Span::Code(_) => MessageEntityKind::Code,
            Span::Block(_) => MessageEntityKind::Pre { language: None },
            // Telegram finds mentions, commands and links in plain text, but not in code.
            Span::Literal(words) if could_become_a_link(words) => MessageEntityKind::Code,
            Span::Mention { account, name } => match account.parse() {
                Ok(id) => MessageEntityKind::TextMention { user: mentioned(UserId(id), name) },
                Err(_) => return,
            },
            Span::Text(_) | Span::Literal(_) | Span::Handle(_) | Span::Moment { .. } => return,
        };
        self.entities.extend((self.units > start).then(|| MessageEntity::new(kind, start, self.units - start)));
    }
}

fn could_become_a_link(words: &str) -> bool {
    words.contains(['@', '/', '#', '$'])
        || words.split('.').skip(1).any(|after| after.starts_with(char::is_alphanumeric))
}

fn mentioned(id: UserId, name: &str) -> User {
    User {
        id,
        is_bot: false,
        first_name: name.to_owned(),
        last_name: None,
        username: None,
        language_code: None,
        is_premium: false,
        added_to_attachment_menu: false,
    }
}

pub fn private_link(bot: &str, payload: DeepLink) -> Option<Url> {
    format!("https://t.me/{bot}?start={payload}").parse().ok()
}

/// Telegram then sends this payload to the group as `/start`, which the hello has already answered.
pub const ADDED: &str = "added";

pub fn group_link(bot: &str) -> String {
    format!("https://t.me/{bot}?startgroup={ADDED}")
}

pub fn keyboard(message: &Message, bot: &str) -> Option<InlineKeyboardMarkup> {
    let button = |Button { label, target }: &Button| match target {
        ButtonTarget::Action(action) => Some(InlineKeyboardButton::callback(label, action.encode())),
        ButtonTarget::PrivateChat(payload) => Some(InlineKeyboardButton::url(label, private_link(bot, *payload)?)),
        ButtonTarget::AddToGroup => Some(InlineKeyboardButton::url(label, group_link(bot).parse().ok()?)),
    };
    (!message.rows.is_empty())
        .then(|| InlineKeyboardMarkup::new(message.rows.iter().map(|row| row.iter().filter_map(button))))
}

pub fn toast(message: &Message) -> String {
    let (text, mut units) = (message.plain(), 0);
    if text.encode_utf16().count() <= LONGEST_TOAST {
        return text;
    }
    let fits = |c: &char| {
        units += c.len_utf16();
        units < LONGEST_TOAST
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn offer(offer: &InlineOffer, bot: &str) -> InlineQueryResult {
    let Styled { text, entities, .. } = Styled::of(&offer.message);
    let content = InputMessageContentText::new(text).entities(entities).link_preview_options(NO_PREVIEW);
    let mut article = InlineQueryResultArticle::new(offer.id, &offer.title, InputMessageContent::Text(content));
    (article.description, article.reply_markup) = (Some(offer.description.clone()), keyboard(&offer.message, bot));
    article.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message(spans: Vec<Span>) -> Message {
        Message { spans, ..Message::default() }
    }

    #[test]
    fn offsets_count_utf16_units_and_only_risky_names_become_code() {
        let names = ["J. R.", "@bob", "spam.com"].map(|name| Span::Literal(name.into()));
        let styled = Styled::of(&message(vec![Span::Text("🌑é".into()), Span::Bold(names.to_vec())]));
        assert_eq!(styled.text, "🌑éJ. R.@bobspam.com");
        assert_eq!(
            styled.entities,
            [MessageEntity::bold(3, 17), MessageEntity::code(8, 4), MessageEntity::code(12, 8)]
        );
    }

    #[test]
    fn a_long_toast_is_cut_to_fit() {
        assert_eq!(toast(&message(vec![Span::Text("🌑".repeat(101))])), "🌑".repeat(99) + "…");
    }
}
