//! From an interaction or a gateway notice to an event.

use serde::Deserialize;
use serenity::all::{ChannelId, ChannelType, CommandOptionType, GuildId, Permissions, UserId};

use super::interaction::{self, Interaction};
use crate::{
    chat::{
        self, Action, Actor, Authority, Command, CommandName, Event, Input, MessageId, Permission, Platform, Room,
        RoomKind, SpaceAddress, Target, User,
    },
    domain::ids::AccountId,
};

const USER_INSTALL: &str = "1";
/// The context of a direct message that the bot is not part of.
const PRIVATE_CHANNEL: u8 = 2;

/// `None` if there is no user or no channel. `has_the_bot` is false in a server that installed only the commands.
pub fn event(interaction: &Interaction, has_the_bot: bool) -> Option<Event> {
    let Interaction { guild_id: guild, member, authorizing_integration_owners: owners, .. } = interaction;
    let is_by_user = !owners.is_empty() && owners.keys().all(|install| install == USER_INSTALL);
    let is_group_dm = interaction.channel.as_ref().is_some_and(|channel| channel.kind == ChannelType::GroupDm);
    let kind = match guild {
        Some(_) if is_by_user || !has_the_bot => RoomKind::Guest,
        Some(_) => RoomKind::Group,
        None if is_group_dm || interaction.context == Some(PRIVATE_CHANNEL) => RoomKind::Guest,
        None => RoomKind::Private,
    };
    let channel =
        chat::ChannelId::new(interaction.channel_id.or(interaction.channel.as_ref().map(|channel| channel.id))?);
    let space = guild.map_or_else(|| SpaceAddress::new(&channel), SpaceAddress::new);
    let rights = member.as_ref().map(|member| member.permissions).unwrap_or_default();
    let authority = match (kind, guild) {
        (RoomKind::Private, _) => Authority::Admin,
        (_, Some(_)) if rights.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR) => Authority::Admin,
        (_, None) if !is_group_dm => Authority::Peer,
        _ => Authority::Member,
    };
    let from = member.as_ref().and_then(|member| member.user.as_ref()).or(interaction.user.as_ref())?;
    let user = (!from.bot).then(|| user(from, member.as_ref()));
    let actor = Actor { user, authority, locale: interaction.locale.clone() };
    let room = Room { platform: Platform::Discord, kind, space, channel, topic: None };
    let missing = if kind == RoomKind::Group { missing(interaction) } else { Vec::new() };
    let last_message = interaction.channel.as_ref().and_then(|channel| channel.last_message_id);
    let is_buried = interaction.message.as_ref().is_some_and(|pressed| Some(pressed.id) < last_message);
    Some(Event { missing, is_buried, ..Event::new(Some(interaction.id.get() as i64), room, actor, input(interaction)) })
}

fn input(Interaction { data, message, application_id, .. }: &Interaction) -> Input {
    if let Some(pressed) = message {
        return Input::Press { action: Action::decode(&data.custom_id), message: MessageId(pressed.id.to_string()) };
    }
    let Some(name) = CommandName::named(&data.name) else { return Input::Unknown(format!("/{}", data.name)) };
    let mut command = Command::new(name, "");
    let target = |id: UserId| {
        data.resolved.users.get(&id).map(|named| match named.bot {
            true if id.get() == application_id.get() => Target::ThisBot,
            true => Target::OtherBot,
            false => Target::User(user(named, data.resolved.members.get(&id))),
        })
    };
    command.mentions.extend(data.target_id.and_then(target));
    for option in &data.options {
        match option.kind {
            CommandOptionType::User => {
                command.mentions.extend(UserId::deserialize(&option.value).ok().and_then(target))
            }
            _ => command.named.extend(name.option(&option.name).zip(option.value.as_str().map(chat::typing::plain))),
        }
    }
    Input::Command(command)
}

pub fn notice(guild: GuildId, channel: Option<ChannelId>, input: Input) -> Event {
    let (space, channel) =
        (SpaceAddress::new(guild), chat::ChannelId::new(channel.map(|id| id.to_string()).unwrap_or_default()));
    let room = Room { platform: Platform::Discord, kind: RoomKind::Group, space, channel, topic: None };
    Event::new(None, room, Actor::default(), input)
}

fn user(user: &interaction::User, member: Option<&interaction::Member>) -> User {
    User {
        id: AccountId::new(user.id),
        name: user.global_name.clone().unwrap_or_else(|| user.username.clone()),
        is_nameless: user.global_name.is_none(),
        handle: None,
        nickname: member.and_then(|member| member.nick.clone()),
    }
}

fn missing(interaction: &Interaction) -> Vec<Permission> {
    let Some(granted) = interaction.app_permissions.filter(|granted| !granted.administrator()) else {
        return Vec::new();
    };
    let to_send = match interaction.is_in_a_thread() {
        true => (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads),
        false => (Permissions::SEND_MESSAGES, Permission::SendMessages),
    };
    let needed = [(Permissions::VIEW_CHANNEL, Permission::ViewChannel), to_send];
    needed.into_iter().filter(|(bit, _)| !granted.contains(*bit)).map(|(_, permission)| permission).collect()
}
