use super::{Action, Command, CommandName, MessageId, Purpose, Room, SpaceAddress, User};
use crate::domain::{
    MINUTE, Millis,
    ids::{AccountId, PassId, RoomId},
};

const STALE_AFTER: i64 = 10 * MINUTE;

#[derive(Clone, Debug)]
pub struct Event {
    /// The platform's id for the event, by which a repeat is recognised.
    pub id: Option<i64>,
    pub room: Room,
    pub actor: Actor,
    pub input: Input,
    /// The permissions that the bot needs to post in the room, and is known to lack.
    pub missing: Vec<Permission>,
    /// For how many seconds it waited at the platform while the bot was down.
    pub waited: i64,
    /// When it reached the bot, if it has had to wait its turn since.
    pub received_at: Option<Millis>,
    /// In the comments under a channel's post, the message that new ones must reply to, to appear in that thread.
    pub anchor: Option<MessageId>,
    /// Whether the group is known to have no forum topics, so that any stored for it are out of date.
    pub lacks_topics: bool,
    pub asides: Asides,
    /// Whether the message that was pressed is known to have a later one below it.
    pub is_buried: bool,
    /// Set for a press on the live board, which is then not in `room` but acts for it.
    pub on_page: Option<OnPage>,
}

#[derive(Clone, Copy, Debug)]
pub struct OnPage {
    pub pass: PassId,
    pub room: RoomId,
}

/// Whether a press in this group can be answered with an aside: a message there that only whoever pressed can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asides {
    #[default]
    Unavailable,
    Available,
    /// The event is a press on an aside.
    Pressed,
}

/// Whom a request counts against.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Speaker {
    Account(AccountId),
    /// Any anonymous admin or channel there.
    Anonymous(SpaceAddress),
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
    /// The space is unavailable on the platform, until a [`Self::BotAdded`] arrives.
    Outage,
    /// Something that decides where the bot may post in the space has changed.
    RightsChanged,
    MemberLeft {
        account: AccountId,
        /// Who removed them, unless they left by themselves.
        remover: Option<AccountId>,
    },
    MembersJoined(Vec<AccountId>),
    /// The room's Telegram group became a supergroup with this id.
    Migrated(SpaceAddress),
}

#[derive(Clone, Debug, Default)]
pub struct Actor {
    /// `None` for an anonymous admin, a channel, or the platform itself.
    pub user: Option<User>,
    pub authority: Authority,
    /// The language tag of the actor's app.
    pub locale: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Authority {
    #[default]
    Member,
    Admin,
    /// One of two people in a chat that has no admins, and whose settings are theirs.
    Peer,
    /// The platform gave only a list of admins, which omits the actor. Such a list may leave out anonymous admins.
    Unlisted,
    /// The platform would not say whether the actor is an admin.
    Unverified,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendInThreads,
}

impl Event {
    pub fn new(id: Option<i64>, room: Room, actor: Actor, input: Input) -> Self {
        Self {
            id,
            room,
            actor,
            input,
            missing: Vec::new(),
            waited: 0,
            received_at: None,
            anchor: None,
            lacks_topics: false,
            asides: Asides::Unavailable,
            is_buried: false,
            on_page: None,
        }
    }

    /// Whether the event is a stale request that asks only to be shown something.
    pub fn is_idle_talk(&self) -> bool {
        self.is_stale() && self.input.is_request() && self.input.purpose() == Purpose::Shows
    }

    /// Whether it waited so long that its sender no longer expects an answer.
    pub fn is_stale(&self) -> bool {
        self.waited > STALE_AFTER
    }

    pub fn speaker(&self) -> Speaker {
        match &self.actor.user {
            Some(user) => Speaker::Account(user.id.clone()),
            None => Speaker::Anonymous(self.room.space.clone()),
        }
    }
}

impl Input {
    pub fn purpose(&self) -> Purpose {
        self.purpose_and_need_of_admin().0
    }

    /// Whether the outcome may depend on [`Actor::authority`], which takes an extra request to learn on Telegram.
    pub fn may_need_admin(&self) -> bool {
        self.purpose_and_need_of_admin().1
    }

    fn purpose_and_need_of_admin(&self) -> (Purpose, bool) {
        match self {
            // A bare `/daily` only shows what is set.
            Self::Command(command) if command.name == CommandName::Daily => {
                (command.purpose(), !command.text().is_empty())
            }
            Self::Command(command) => (command.purpose(), command.may_need_admin()),
            Self::Press { action: Some(action), .. } => (action.purpose(), action.may_need_admin()),
            // Plain text may be a move with no command before it.
            Self::Unknown(_) => (Purpose::Plays, false),
            Self::Press { action: None, .. }
            | Self::InlineQuery(_)
            | Self::BotAdded
            | Self::BotRemoved
            | Self::RoomDeleted
            | Self::Outage
            | Self::RightsChanged
            | Self::MemberLeft { .. }
            | Self::MembersJoined(_)
            | Self::Migrated(_) => (Purpose::Shows, false),
        }
    }

    /// Whether a person is waiting for an answer.
    pub fn is_request(&self) -> bool {
        matches!(self, Self::Command(_) | Self::Unknown(_) | Self::Press { .. } | Self::InlineQuery(_))
    }
}
