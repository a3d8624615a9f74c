//! From an update to an event.

use super::{
    ephemeral, update,
    update::{Chat, Me, MembershipChange, Message, Press, Update, UpdateKind},
};
use crate::{
    chat::{
        Action, Actor, Authority, ChannelId, Command, CommandName, Event, Input, MessageId, Platform, Room, RoomKind,
        SpaceAddress, Target, Typed, User, typing,
    },
    domain::{games::Code, ids::AccountId},
};

/// `None` for an update that the bot ignores.
pub fn event(update: &Update, me: &Me) -> Option<Event> {
    // Update ids are unique only for one bot, and another may adopt the database, so the bot's id is included.
    let id = Some((me.id << 32 | u64::from(update.id as u32)) as i64);
    let (id, (room, actor, input), message) = match update.kind.as_ref()? {
        UpdateKind::Message(message) => (id, notice(message, me).or_else(|| said(message, me))?, Some(message)),
        UpdateKind::Press(press) => (id, pressed(press)?, press.message.as_ref()),
        UpdateKind::OwnMembership(change) => (id, own_membership(change)?, None),
        UpdateKind::Membership(change) => (id, membership(change)?, None),
        UpdateKind::InlineQuery(query) => {
            let room = inline_room(&query.from.id.to_string(), "");
            (None, (room, actor(&query.from), Input::InlineQuery(query.query.clone())), None)
        }
    };
    let plain =
        message.filter(|message| room.kind == RoomKind::Group && room.topic.is_none() && !message.chat.is_forum);
    let anchor = plain.and_then(|message| anchor(message, matches!(input, Input::Press { .. })));
    let lacks_topics = plain.is_some_and(|message| message.date != 0);
    Some(Event { anchor: anchor.filter(|_| input.is_request()), lacks_topics, ..Event::new(id, room, actor, input) })
}

fn room(chat: &Chat, topic: Option<i32>) -> Option<Room> {
    let kind = if chat.kind == "private" { RoomKind::Private } else { RoomKind::Group };
    (chat.kind != "channel").then(|| Room { topic, ..Room::whole_chat(Platform::Telegram, kind, chat.id) })
}

fn inline_room(chat_instance: &str, message: &str) -> Room {
    let (space, channel) = (SpaceAddress::new(format!("inline {chat_instance}")), ChannelId::new(message));
    Room { platform: Platform::Telegram, kind: RoomKind::Inline, space, channel, topic: None }
}

/// The message's forum topic. A thread id alone is not enough, since a plain thread of replies has one too.
pub fn topic(message: &Message) -> Option<i32> {
    message.message_thread_id.filter(|_| message.is_topic_message)
}

/// The message to reply to, so that an answer appears among the comments on a channel's post: the forwarded post, or
/// else the command. A deeper comment looks like any reply, so the thread's root, which may be a person's, is not used.
fn anchor(message: &Message, is_own: bool) -> Option<MessageId> {
    let anchor = match message.reply_to_message.as_deref() {
        Some(post) if post.is_automatic_forward => post,
        Some(command) if is_own => Some(command).filter(|command| command.message_thread_id.is_some())?,
        _ => Some(message).filter(|message| !is_own && message.message_thread_id.is_some())?,
    };
    Some(MessageId(anchor.message_id.to_string()))
}

pub fn user(user: &update::User) -> User {
    User {
        id: AccountId::new(user.id),
        name: user
            .last_name
            .as_ref()
            .map_or_else(|| user.first_name.clone(), |last| format!("{} {last}", user.first_name)),
        is_nameless: false,
        handle: user.username.clone(),
        nickname: None,
    }
}

fn actor(from: &update::User) -> Actor {
    Actor { user: Some(user(from)), authority: Authority::Member, locale: from.language_code.clone() }
}

fn target(named: &update::User, me: &Me) -> Target {
    match named.is_bot {
        true if named.id == me.id => Target::ThisBot,
        true => Target::OtherBot,
        false => Target::User(user(named)),
    }
}

fn is_me(handle: &str, me: &Me) -> bool {
    me.usernames.iter().chain([&me.username]).any(|own| own.eq_ignore_ascii_case(handle))
}

/// Reads a service message. The bot's own joining and leaving are skipped: they also come as changes of membership.
fn notice(message: &Message, me: &Me) -> Option<(Room, Actor, Input)> {
    let room = room(&message.chat, topic(message))?;
    if let Some(old) = message.migrate_from_chat_id {
        return Some((Room::whole_chat(room.platform, room.kind, old), Actor::default(), Input::Migrated(room.space)));
    }
    let people = message.new_chat_members.iter().filter(|member| !member.is_bot);
    let joined: Vec<_> = people.map(|member| AccountId::new(member.id)).collect();
    let input = match (message.migrate_to_chat_id, &message.left_chat_member) {
        (Some(new), _) => Input::Migrated(SpaceAddress::new(new)),
        (_, Some(member)) if member.id != me.id => left(member, message.from.as_ref()),
        _ if !joined.is_empty() => Input::MembersJoined(joined),
        _ => message.forum_topic_reopened.or(message.general_forum_topic_unhidden).map(|_| Input::RightsChanged)?,
    };
    Some((room, Actor::default(), input))
}

fn left(member: &update::User, by: Option<&update::User>) -> Input {
    let remover = by.filter(|by| by.id != member.id).map(|by| AccountId::new(by.id));
    Input::MemberLeft { account: AccountId::new(member.id), remover }
}

fn said(message: &Message, me: &Me) -> Option<(Room, Actor, Input)> {
    let room = room(&message.chat, topic(message))?;
    let is_quotation = message.forward_origin.is_some() && !message.is_automatic_forward;
    let is_invitation = |text: &str| room.is_private() && Typed::read(text).is_none() && Code::find_in(text).is_some();
    let text =
        message.text.as_deref().filter(|text| (!is_quotation || is_invitation(text)) && message.via_bot.is_none())?;
    let actor = match &message.sender_chat {
        Some(sender) if sender.id == message.chat.id => Actor { authority: Authority::Admin, ..Actor::default() },
        Some(_) => Actor::default(),
        None => actor(message.from.as_ref().filter(|from| !from.is_bot)?),
    };
    let plain = typing::plain(text);
    let typed = Typed::read(&plain);
    if !room.is_private() && typed.as_ref().and_then(|typed| typed.bot).is_some_and(|bot| !is_me(bot, me)) {
        return None;
    }
    let input = match command(message, text, me) {
        Some(command) if command.name == CommandName::Start && command.words == super::outgoing::ADDED => return None,
        Some(command) => Input::Command(command),
        None if room.kind == RoomKind::Private => Input::Unknown(text.to_owned()),
        None => return None,
    };
    Some((room, actor, input))
}

fn command(message: &Message, text: &str, me: &Me) -> Option<Command> {
    // Someone with no username is mentioned by any words at all, which must not be read as options.
    let mut units: Vec<u16> = text.encode_utf16().collect();
    let mut mentioned = Vec::new();
    for entity in &message.entities {
        if let Some(user) = &entity.user {
            units.iter_mut().skip(entity.offset).take(entity.length).for_each(|unit| *unit = b' '.into());
            mentioned.push(target(user, me));
        }
    }
    let text = typing::plain(&String::from_utf16_lossy(&units));
    let typed = Typed::read(&text)?;
    let by_handle = |handle: &str| if is_me(handle, me) { Target::ThisBot } else { Target::Handle(handle.to_owned()) };
    let mut command = Command::with_mentions(CommandName::named(typed.word)?, typed.rest, by_handle);
    command.mentions.extend(mentioned);
    command.message = Some(MessageId(message.message_id.to_string()));
    // Every message in a topic looks like a reply to the notice of its creation.
    let is_reply =
        |to: &&Message| to.forum_topic_created.is_none() && Some(to.message_id) != topic(message).map(i64::from);
    command.reply_to = message.reply_to_message.as_deref().filter(is_reply).map(|to| {
        let author = to.from.as_ref().filter(|_| to.sender_chat.is_none() && !to.is_automatic_forward);
        (MessageId(to.message_id.to_string()), author.map(|author| target(author, me)))
    });
    // Every comment on a channel's post is a reply to the post, so that does not count as quoting it.
    command.quoted =
        message.reply_to_message.as_deref().filter(|to| is_reply(to) && !to.is_automatic_forward).map(shown);
    Some(command)
}

fn shown(message: &Message) -> String {
    let rows = message.reply_markup.inline_keyboard.iter().take(5);
    let squares = rows.take_while(|row| row.len() == 5).map(|row| row.iter().map(|key| key.text.as_str()).collect());
    message.text.iter().chain(&message.caption).cloned().chain(squares).collect::<Vec<String>>().join("\n")
}

fn pressed(press: &Press) -> Option<(Room, Actor, Input)> {
    let (room, message) = match (&press.message, &press.inline_message_id) {
        (Some(message), _) => (room(&message.chat, topic(message))?, pressed_id(press, message)),
        (None, Some(id)) => (inline_room(&press.chat_instance, id), MessageId(id.clone())),
        (None, None) => return None,
    };
    let action = press.data.as_deref().and_then(Action::decode);
    let actor = if press.from.is_bot { Actor::default() } else { actor(&press.from) };
    Some((room, actor, Input::Press { action, message }))
}

fn pressed_id(press: &Press, message: &Message) -> MessageId {
    match message.ephemeral_message_id {
        Some(number) => ephemeral::Target { receiver: press.from.id, number }.id(),
        None => MessageId(message.message_id.to_string()),
    }
}

fn own_membership(change: &MembershipChange) -> Option<(Room, Actor, Input)> {
    let input = match (change.old_chat_member.is_present(), change.new_chat_member.is_present()) {
        (false, true) => Input::BotAdded,
        (_, false) => Input::BotRemoved,
        (true, true) => Input::RightsChanged,
    };
    Some((room(&change.chat, None)?, actor(&change.from), input))
}

fn membership(change: &MembershipChange) -> Option<(Room, Actor, Input)> {
    let member = &change.new_chat_member.user;
    let input = match (change.old_chat_member.is_present(), change.new_chat_member.is_present()) {
        (false, true) => Input::MembersJoined(vec![AccountId::new(member.id)]),
        (true, false) => left(member, Some(&change.from)),
        _ => return None,
    };
    Some((room(&change.chat, None)?, Actor::default(), input))
}
