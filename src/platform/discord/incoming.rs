//! From an interaction or a gateway notice to an event.

use serenity::all::{
    self, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelId, ChannelType, CommandDataOptionValue,
    CommandInteraction, ComponentInteraction, GuildId, InteractionContext, InteractionId, Member, PartialChannel,
    Permissions, UserId,
};

use crate::{
    chat::{
        self, Action, Actor, Authority, Command, CommandName, Event, Input, MessageId, Permission, Platform, Room,
        RoomKind, SpaceAddress, Target, User,
    },
    domain::ids::AccountId,
};

/// What commands and presses share, though serenity gives them separate types.
struct Origin<'a> {
    id: InteractionId,
    guild: Option<GuildId>,
    channel_id: ChannelId,
    channel: Option<&'a PartialChannel>,
    member: Option<&'a Member>,
    user: &'a all::User,
    locale: &'a str,
    granted: Option<Permissions>,
    owners: &'a AuthorizingIntegrationOwners,
    context: Option<InteractionContext>,
}

macro_rules! origin {
    ($interaction:ident, $member:expr) => {
        Origin {
            id: $interaction.id,
            guild: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            member: $member,
            user: &$interaction.user,
            locale: &$interaction.locale,
            granted: $interaction.app_permissions,
            owners: &$interaction.authorizing_integration_owners,
            context: $interaction.context,
        }
    };
}

pub fn command(interaction: &CommandInteraction) -> Event {
    let origin = origin!(interaction, interaction.member.as_deref());
    let Some(name) = CommandName::named(&interaction.data.name) else {
        return origin.event(Input::Unknown(format!("/{}", interaction.data.name)));
    };
    let (mut command, resolved) = (Command::new(name, ""), &interaction.data.resolved);
    let target = |id: UserId| {
        resolved.users.get(&id).map(|named| match named.bot {
            true if id.get() == interaction.application_id.get() => Target::ThisBot,
            true => Target::OtherBot,
            false => Target::User(user(named, resolved.members.get(&id).and_then(|member| member.nick.as_deref()))),
        })
    };
    command.mentions.extend(interaction.data.target_id.and_then(|id| target(id.to_user_id())));
    for option in &interaction.data.options {
        match &option.value {
            CommandDataOptionValue::String(text) => {
                command.named.extend(name.option(&option.name).zip(Some(text.clone())))
            }
            CommandDataOptionValue::User(id) => command.mentions.extend(target(*id)),
            _ => {}
        }
    }
    origin.event(Input::Command(command))
}

pub fn press(interaction: &ComponentInteraction) -> Event {
    let (action, message) =
        (Action::decode(&interaction.data.custom_id), MessageId(interaction.message.id.to_string()));
    origin!(interaction, interaction.member.as_ref()).event(Input::Press { action, message })
}

/// Something that happened to a server, or to one of its channels.
pub fn notice(guild: GuildId, channel: Option<ChannelId>, input: Input) -> Event {
    let (space, channel) =
        (SpaceAddress::new(guild), chat::ChannelId::new(channel.map(|id| id.to_string()).unwrap_or_default()));
    let room = Room { platform: Platform::Discord, kind: RoomKind::Group, space, channel, topic: None };
    Event::new(None, room, Actor::default(), input)
}

fn user(user: &all::User, nickname: Option<&str>) -> User {
    let name = user.global_name.as_deref().unwrap_or(&user.name);
    User {
        id: AccountId::new(user.id),
        name: name.to_owned(),
        is_nameless: user.global_name.is_none(),
        handle: None,
        nickname: nickname.map(str::to_owned),
    }
}

impl Origin<'_> {
    fn event(&self, input: Input) -> Event {
        let is_by_user = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_));
        let kind = match (self.guild, self.context) {
            (Some(_), _) if !self.owners.0.is_empty() && self.owners.0.iter().all(is_by_user) => RoomKind::Guest,
            (Some(_), _) => RoomKind::Group,
            (None, Some(InteractionContext::PrivateChannel)) => RoomKind::Guest,
            (None, _) => RoomKind::Private,
        };
        let channel = chat::ChannelId::new(self.channel_id);
        let space = self.guild.map_or_else(|| SpaceAddress::new(&channel), SpaceAddress::new);
        let rights = self.member.and_then(|member| member.permissions).unwrap_or_default();
        let is_admin =
            self.guild.is_none() || rights.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR);
        let actor = Actor {
            user: Some(user(self.user, self.member.and_then(|member| member.nick.as_deref()))),
            authority: if is_admin { Authority::Admin } else { Authority::Member },
            locale: Some(self.locale.to_owned()),
        };
        let room = Room { platform: Platform::Discord, kind, space, channel, topic: None };
        let missing = if kind == RoomKind::Group { self.missing() } else { Vec::new() };
        Event { missing, ..Event::new(Some(self.id.get() as i64), room, actor, input) }
    }

    fn missing(&self) -> Vec<Permission> {
        let Some(granted) = self.granted.filter(|granted| !granted.administrator()) else { return Vec::new() };
        let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
        let to_send = match self.channel.is_some_and(|channel| threads.contains(&channel.kind)) {
            true => (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads),
            false => (Permissions::SEND_MESSAGES, Permission::SendMessages),
        };
        let needed = [(Permissions::VIEW_CHANNEL, Permission::ViewChannel), to_send];
        needed.into_iter().filter(|(bit, _)| !granted.contains(*bit)).map(|(_, permission)| permission).collect()
    }
}
