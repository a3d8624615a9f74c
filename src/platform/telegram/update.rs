//! What the bot reads of Telegram's objects. teloxide's own types refuse anything newer than they are.

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;

use crate::{chat::Platform, platform::lenient};

fn optional<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(deserializer: D) -> Result<T, D::Error> {
    lenient::or_default(Platform::Telegram, deserializer)
}

pub struct Update {
    pub id: i64,
    /// `None` if it is of no use to the bot, or cannot be read.
    pub kind: Option<UpdateKind>,
}

#[expect(clippy::large_enum_variant, reason = "the large ones are the common ones")]
pub enum UpdateKind {
    Message(Message),
    Press(Press),
    InlineQuery(InlineQuery),
    OwnMembership(MembershipChange),
    /// Only a bot that is an admin gets these.
    Membership(MembershipChange),
}

#[derive(Deserialize)]
pub struct User {
    pub id: u64,
    #[serde(default)]
    pub is_bot: bool,
    #[serde(default, deserialize_with = "optional")]
    pub first_name: String,
    pub last_name: Option<String>,
    pub username: Option<String>,
    pub language_code: Option<String>,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct Me {
    pub id: u64,
    pub username: String,
    #[serde(default)]
    pub can_join_groups: bool,
    #[serde(default)]
    pub supports_inline_queries: bool,
    #[serde(default)]
    pub has_main_web_app: bool,
    /// All the bot's usernames. `getMe` gives only the first.
    #[serde(skip)]
    pub usernames: Vec<String>,
}

#[derive(Deserialize)]
pub struct Chat {
    pub id: i64,
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default)]
    pub is_forum: bool,
}

#[derive(Deserialize)]
pub struct Message {
    /// 0 for an ephemeral message.
    #[serde(default)]
    pub message_id: i64,
    #[serde(default, deserialize_with = "optional")]
    pub ephemeral_message_id: Option<i64>,
    pub chat: Chat,
    /// 0 for a message that the bot can no longer see.
    #[serde(default)]
    pub date: i64,
    pub from: Option<User>,
    pub sender_chat: Option<Chat>,
    pub message_thread_id: Option<i32>,
    #[serde(default)]
    pub is_topic_message: bool,
    #[serde(default)]
    pub is_automatic_forward: bool,
    pub text: Option<String>,
    #[serde(default, deserialize_with = "optional")]
    pub caption: Option<String>,
    #[serde(default, deserialize_with = "optional")]
    pub reply_markup: Keyboard,
    #[serde(default, deserialize_with = "optional")]
    pub entities: Vec<Entity>,
    #[serde(default, deserialize_with = "optional")]
    pub reply_to_message: Option<Box<Message>>,
    pub forward_origin: Option<IgnoredAny>,
    pub via_bot: Option<IgnoredAny>,
    pub migrate_to_chat_id: Option<i64>,
    pub migrate_from_chat_id: Option<i64>,
    #[serde(default, deserialize_with = "optional")]
    pub new_chat_members: Vec<User>,
    pub left_chat_member: Option<User>,
    pub forum_topic_created: Option<IgnoredAny>,
    pub forum_topic_reopened: Option<IgnoredAny>,
    pub general_forum_topic_unhidden: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
pub struct Keyboard {
    #[serde(default)]
    pub inline_keyboard: Vec<Vec<Key>>,
}

#[derive(Deserialize)]
pub struct Key {
    #[serde(default)]
    pub text: String,
}

#[derive(Deserialize)]
pub struct Entity {
    #[serde(default)]
    pub offset: usize,
    #[serde(default)]
    pub length: usize,
    /// Set only for a mention of someone with no username.
    #[serde(default, deserialize_with = "optional")]
    pub user: Option<User>,
}

#[derive(Deserialize)]
pub struct Press {
    pub id: String,
    pub from: User,
    pub message: Option<Message>,
    pub inline_message_id: Option<String>,
    #[serde(default)]
    pub chat_instance: String,
    pub data: Option<String>,
}

#[derive(Deserialize)]
pub struct InlineQuery {
    pub id: String,
    pub from: User,
    #[serde(default)]
    pub query: String,
}

#[derive(Deserialize)]
pub struct MembershipChange {
    pub chat: Chat,
    pub from: User,
    pub old_chat_member: Member,
    pub new_chat_member: Member,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    status: String,
    is_member: Option<bool>,
}

impl Member {
    pub fn is_present(&self) -> bool {
        !matches!(&*self.status, "left" | "kicked") && self.is_member != Some(false)
    }

    pub fn is_admin(&self) -> bool {
        matches!(&*self.status, "creator" | "administrator")
    }
}

impl Update {
    /// `None` if the value has no `update_id`.
    pub fn read(value: &Value) -> Option<Self> {
        fn part<T: DeserializeOwned>(name: &str, value: &Value, kind: fn(T) -> UpdateKind) -> Option<UpdateKind> {
            lenient::read(Platform::Telegram, name, value).map(kind)
        }
        let id = lenient::read(Platform::Telegram, "update_id", &value["update_id"])?;
        let mut fields = value.as_object()?.iter();
        let kind = fields.find_map(|(name, value)| match name.as_str() {
            "message" => Some(part(name, value, UpdateKind::Message)),
            "callback_query" => Some(part(name, value, UpdateKind::Press)),
            "inline_query" => Some(part(name, value, UpdateKind::InlineQuery)),
            "my_chat_member" => Some(part(name, value, UpdateKind::OwnMembership)),
            "chat_member" => Some(part(name, value, UpdateKind::Membership)),
            _ => None,
        });
        if kind.is_none() {
            lenient::dropped(Platform::Telegram, "an update of a kind that was not asked for");
        }
        Some(Self { id, kind: kind.flatten() })
    }
}
