#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Telegram,
    Discord,
    Terminal,
}

impl Platform {
    pub fn name(self) -> &'static str {
        match self {
            Self::Telegram => "telegram",
            Self::Discord => "discord",
            Self::Terminal => "terminal",
        }
    }
}

/// Where something is said, in the platform's own ids.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    pub platform: Platform,
    pub kind: RoomKind,
    /// The group, server or private chat that owns the settings and ratings.
    pub space: String,
    /// What messages are addressed to, and so what is paced: a Telegram chat, or a Discord channel or thread.
    pub channel: String,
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

impl Room {
    /// Whether the bot can post here unprompted.
    pub fn has_bot(&self) -> bool {
        matches!(self.kind, RoomKind::Group | RoomKind::Private)
    }

    /// Whether a puzzle's moves may be shown to everyone here.
    pub fn is_personal(&self) -> bool {
        self.kind == RoomKind::Private || self.platform == Platform::Terminal
    }

    /// Whether one person can be shown a message with buttons that others do not see.
    pub fn has_private_pages(&self) -> bool {
        self.is_personal() || self.platform == Platform::Discord
    }
}

/// A platform's id for a message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MessageId(pub String);
