//! What the bot reads of an interaction. serenity's own types refuse some that Discord's specification allows.

use std::collections::HashMap;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, GuildId, InteractionId, InteractionType, Permissions, UserId,
};

use crate::{chat::Platform, platform::lenient};

fn optional<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(deserializer: D) -> Result<T, D::Error> {
    lenient::or_default(Platform::Discord, deserializer)
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub token: String,
    pub data: Data,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    #[serde(default, deserialize_with = "optional")]
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    pub user: Option<User>,
    pub message: Option<Pressed>,
    pub locale: Option<String>,
    #[serde(default, deserialize_with = "optional")]
    pub app_permissions: Option<Permissions>,
    /// Keyed by the kind of install: "0" for a server's, "1" for a user's.
    #[serde(default, deserialize_with = "optional")]
    pub authorizing_integration_owners: HashMap<String, IgnoredAny>,
    pub context: Option<u8>,
}

#[derive(Deserialize)]
pub struct Data {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub custom_id: String,
    pub target_id: Option<UserId>,
    #[serde(default, deserialize_with = "optional")]
    pub options: Vec<GivenOption>,
    #[serde(default, deserialize_with = "optional")]
    pub resolved: Resolved,
}

#[derive(Deserialize)]
pub struct GivenOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: serenity::all::CommandOptionType,
    #[serde(default)]
    pub value: Value,
    #[serde(default)]
    pub focused: bool,
}

#[derive(Default, Deserialize)]
pub struct Resolved {
    #[serde(default, deserialize_with = "optional")]
    pub users: HashMap<UserId, User>,
    #[serde(default, deserialize_with = "optional")]
    pub members: HashMap<UserId, Member>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    #[serde(default, deserialize_with = "optional")]
    pub last_message_id: Option<serenity::all::MessageId>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    #[serde(default, deserialize_with = "optional")]
    pub permissions: Permissions,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    #[serde(default)]
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default, deserialize_with = "optional")]
    pub bot: bool,
}

#[derive(Deserialize)]
pub struct Pressed {
    pub id: serenity::all::MessageId,
    #[serde(default, deserialize_with = "optional")]
    pub flags: u64,
}

impl Interaction {
    pub fn is_in_a_thread(&self) -> bool {
        let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
        self.channel.as_ref().is_some_and(|channel| threads.contains(&channel.kind))
    }
}
