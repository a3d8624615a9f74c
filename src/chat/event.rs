use super::{Action, Command, CommandName, MessageId, Room, SpaceAddress, User};

/// Something that happened in a room.
#[derive(Clone, Debug)]
pub struct Event {
    /// The platform's id for it, by which a repeat is recognised.
    pub id: Option<i64>,
    pub room: Room,
    pub actor: Actor,
    pub input: Input,
    /// What the bot needs in order to post in the room, and is known to lack.
    pub missing: Vec<Permission>,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Command),
    /// A command that the bot does not have, or plain text, in a private chat or the terminal.
    Unknown(String),
    /// `action` is `None` for data that no button of this bot carries.
    Press {
        action: Option<Action>,
        message: MessageId,
    },
    /// The bot's name was typed in some Telegram chat, followed by this text.
    InlineQuery(String),
    BotAdded,
    BotRemoved,
    RoomDeleted,
    /// The room's Telegram group became a supergroup with this id.
    Migrated(SpaceAddress),
}

#[derive(Clone, Debug, Default)]
pub struct Actor {
    /// `None` for an anonymous admin, a channel, or the platform itself.
    pub user: Option<User>,
    pub authority: Authority,
    /// The language tag of their app.
    pub locale: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Authority {
    #[default]
    Member,
    Admin,
    /// The platform would not say.
    Unverified,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendInThreads,
}

impl Input {
    /// Whether the outcome may depend on [`Actor::authority`], which costs Telegram a request to learn.
    pub fn may_need_admin(&self) -> bool {
        match self {
            // Bare, these only show what is set.
            Self::Command(command) if matches!(command.name, CommandName::Settings | CommandName::Daily) => {
                !command.text().is_empty()
            }
            Self::Command(command) => command.name.spec().may_need_admin,
            Self::Press { action: Some(action), .. } => action.may_need_admin(),
            _ => false,
        }
    }

    /// Whether a person is waiting for an answer.
    pub fn is_request(&self) -> bool {
        matches!(self, Self::Command(_) | Self::Unknown(_) | Self::Press { .. } | Self::InlineQuery(_))
    }
}
