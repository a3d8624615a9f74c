//! Messages in Telegram's terms. Styles travel as entities, so no text is ever parsed as markup.

use serde_json::{Value, json};
use teloxide::types::{
    InlineKeyboardButton, InlineKeyboardMarkup, InlineQueryResult, InlineQueryResultArticle, InputMessageContent,
    InputMessageContentText, LinkPreviewOptions, MessageEntity, MessageEntityKind, User, UserId, WebAppInfo,
};
use url::Url;

use super::update::Me;
use crate::chat::{Button, ButtonTarget, Colour, DeepLink, InlineOffer, Message, Precision, Room, Span};

/// In UTF-16 units.
const LONGEST_TOAST: usize = 200;
/// In UTF-16 units. Telegram refuses a whole message if a formatted `date_time` covers more.
const LONGEST_MOMENT: usize = 31;

const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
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
    /// The `date_time` entities, for which teloxide has no type.
    moments: Vec<Value>,
    units: usize,
}

impl Styled {
    pub fn of(message: &Message, bot: &str) -> Self {
        let mut styled = Self::default();
        message.spans.iter().for_each(|span| styled.push(span, bot));
        styled.entities.sort_by_key(|entity| (entity.offset, std::cmp::Reverse(entity.length)));
        styled
    }

    fn push(&mut self, span: &Span, bot: &str) {
        let start = self.units;
        if let Span::Bold(inner) | Span::Spoiler(inner) = span {
            inner.iter().for_each(|span| self.push(span, bot));
        } else {
            let words = match span {
                Span::Link(payload) => private_link(bot, *payload).map(String::from).unwrap_or_default(),
                Span::Room(room) => topic_link(room),
                Span::Addressed(command) => format!("/{}@{bot}", command.word()),
                Span::Moment { text, figures, .. } if text.encode_utf16().count() > LONGEST_MOMENT => figures.clone(),
                _ => Span::plain(std::slice::from_ref(span)),
            };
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
            Span::Mention { account, name } => match account.as_str().parse() {
                Ok(id) => MessageEntityKind::TextMention { user: mentioned(UserId(id), name) },
                Err(_) => return,
            },
            Span::Text(_) | Span::Literal(_) | Span::Handle(_) | Span::Link(_) | Span::Room(_) | Span::Addressed(_) => {
                return;
            }
            Span::Moment { at, precision, .. } => {
                let format = match precision {
                    Precision::Second => "T",
                    Precision::Minute => "t",
                    Precision::DateAndMinute | Precision::InFull => "wdt",
                };
                let (offset, length) = (start, self.units - start);
                let entity = json!({ "type": "date_time", "offset": offset, "length": length, "unix_time": at, "date_time_format": format });
                return self.moments.push(entity);
            }
        };
        self.entities.extend((self.units > start).then(|| MessageEntity::new(kind, start, self.units - start)));
    }
}

fn could_become_a_link(words: &str) -> bool {
    const SHORTEST_PHONE_NUMBER: usize = 7;
    words.contains(['@', '/', '#', '$'])
        || words.chars().filter(char::is_ascii_digit).count() >= SHORTEST_PHONE_NUMBER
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

/// A link to a forum topic. Links omit the `-100` of the chat's id, and number the General topic 1.
fn topic_link(room: &Room) -> String {
    let chat = room.channel.as_str();
    format!("https://t.me/c/{}/{}", chat.strip_prefix("-100").unwrap_or(chat), room.topic.unwrap_or(1))
}

fn share_link(bot: &str, payload: DeepLink, words: &str) -> Option<Url> {
    let link = private_link(bot, payload)?;
    let mut share = Url::parse_with_params("https://t.me/share/url", [("url", link.as_str()), ("text", words)]).ok()?;
    // Some apps do not decode `+` as a space.
    let query = share.query()?.replace('+', "%20");
    share.set_query(Some(&query));
    Some(share)
}

/// The payload of [`group_link`]. Telegram sends it to the group as `/start`, which is ignored: the bot has greeted.
pub const ADDED: &str = "added";

pub fn group_link(bot: &str) -> String {
    format!("https://t.me/{bot}?startgroup={ADDED}")
}

pub fn keyboard(message: &Message, me: &Me) -> Option<InlineKeyboardMarkup> {
    let bot = &me.username;
    let button = |Button { label, target, .. }: &Button| match target {
        ButtonTarget::Action(action) => Some(InlineKeyboardButton::callback(label, action.encode())),
        ButtonTarget::PrivateChat(payload) => Some(InlineKeyboardButton::url(label, private_link(bot, *payload)?)),
        ButtonTarget::AddToGroup => Some(InlineKeyboardButton::url(label, group_link(bot).parse().ok()?)),
        ButtonTarget::Share(payload, words) => {
            Some(InlineKeyboardButton::url(label, share_link(bot, *payload, words)?))
        }
        ButtonTarget::Browser(address) => Some(InlineKeyboardButton::url(label, address.parse().ok()?)),
        ButtonTarget::MiniApp(address) => {
            Some(InlineKeyboardButton::web_app(label, WebAppInfo { url: address.parse().ok()? }))
        }
        ButtonTarget::MainMiniApp(scene) if me.has_main_web_app => {
            Some(InlineKeyboardButton::url(label, format!("https://t.me/{bot}?startapp={scene}").parse().ok()?))
        }
        ButtonTarget::MainMiniApp(scene) => {
            Some(InlineKeyboardButton::url(label, private_link(bot, DeepLink::Live(*scene))?))
        }
        // Inline mode is off until the operator turns it on.
        ButtonTarget::InlinePlay(words) => {
            me.supports_inline_queries.then(|| InlineKeyboardButton::switch_inline_query(label, words))
        }
    };
    let rows = message.rows.iter().map(|row| row.iter().filter_map(button).collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    (!rows.is_empty()).then(|| InlineKeyboardMarkup::new(rows))
}

/// The fields that a new message and an edit share.
pub fn content(message: &Message, me: &Me) -> Value {
    let Styled { text, entities, moments, .. } = Styled::of(message, &me.username);
    let entities: Vec<_> = entities.iter().map(|entity| json!(entity)).chain(moments).collect();
    let mut keyboard = json!(keyboard(message, me));
    // Only a board has colours, and its rows come first, with none of their buttons left out.
    for (row, buttons) in message.rows.iter().enumerate() {
        for (column, colour) in buttons.iter().enumerate().filter_map(|(column, button)| Some((column, button.colour?)))
        {
            keyboard["inline_keyboard"][row][column]["style"] =
                if colour == Colour::Green { "success" } else { "primary" }.into();
        }
    }
    json!({ "text": text, "entities": entities, "reply_markup": keyboard, "link_preview_options": NO_PREVIEW })
}

pub fn toast(message: &Message) -> String {
    let (text, mut units) = (Styled::of(message, "").text, 0);
    if text.encode_utf16().count() <= LONGEST_TOAST {
        return text;
    }
    let fits = |c: &char| {
        units += c.len_utf16();
        units < LONGEST_TOAST
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn offer(offer: &InlineOffer, me: &Me) -> InlineQueryResult {
    let Styled { text, entities, .. } = Styled::of(&offer.message, &me.username);
    let content = InputMessageContentText::new(text).entities(entities).link_preview_options(NO_PREVIEW);
    let mut article = InlineQueryResultArticle::new(offer.id, &offer.title, InputMessageContent::Text(content));
    (article.description, article.reply_markup) = (Some(offer.description.clone()), keyboard(&offer.message, me));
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
        let styled = Styled::of(&message(vec![Span::Text("🌑é".into()), Span::Bold(names.to_vec())]), "bot");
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
