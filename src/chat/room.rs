use crate::domain::ids::foreign_id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Telegram,
    Discord,
    Terminal,
}

pub const PLATFORMS: [Platform; 3] = [Platform::Telegram, Platform::Discord, Platform::Terminal];

impl Platform {
    /// Whether a link to the bot contains its username, so that renaming the bot changes the link.
    pub fn links_by_name(self) -> bool {
        self == Self::Telegram
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Telegram => "telegram",
            Self::Discord => "discord",
            Self::Terminal => "terminal",
        }
    }
}

foreign_id! {
    /// A platform's id for the group, server or private chat that owns settings and ratings.
    SpaceAddress
}

foreign_id! {
    /// What messages are addressed to, and so what is paced: a Telegram chat, or a Discord channel or thread.
    ChannelId
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MessageId(pub String);

impl MessageId {
    /// Stands for the message that a press on the live board does not have.
    pub fn of_live_board() -> Self {
        Self("live board".to_owned())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    pub platform: Platform,
    pub kind: RoomKind,
    pub space: SpaceAddress,
    pub channel: ChannelId,
    /// A Telegram forum topic.
    pub topic: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoomKind {
    Group,
    /// One person and the bot.
    Private,
    /// A Discord channel that the bot is not in, reached through someone's own install. It can only answer.
    Guest,
    /// One Telegram message sent through inline mode, whose id is the `channel`. It can only be edited.
    Inline,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    pub platform: Platform,
    pub kind: RoomKind,
    /// The channel whose rate limit applies. All the inline messages of one chat share a limit.
    pub channel: ChannelId,
}

impl Room {
    /// The room of a chat whose channel and space have the same id.
    pub fn whole_chat(platform: Platform, kind: RoomKind, id: impl ToString) -> Self {
        let channel = ChannelId::new(id);
        Self { platform, kind, space: SpaceAddress::new(&channel), channel, topic: None }
    }

    /// This room after its group has migrated to `address`.
    pub fn moved_to(&self, address: &SpaceAddress) -> Self {
        Self { topic: self.topic, ..Self::whole_chat(self.platform, self.kind, address) }
    }

    pub fn destination(&self) -> Destination {
        let channel = if self.kind == RoomKind::Inline { ChannelId::new(&self.space) } else { self.channel.clone() };
        Destination { platform: self.platform, kind: self.kind, channel }
    }
}
