//! From an update to an event.

use teloxide::types::{
    self, CallbackQuery, Chat, ChatMemberUpdated, Me, Message, MessageEntityKind, Update, UpdateKind,
};

use crate::{
    chat::{
        Action, Actor, Authority, ChannelId, Command, CommandName, Event, Input, MessageId, Platform, Room, RoomKind,
        SpaceAddress, Target, Typed, User,
    },
    domain::{code::Code, ids::AccountId},
};

/// `None` for what is none of the bot's business.
pub fn event(update: &Update, me: &Me) -> Option<Event> {
    // Each bot counts its updates from its own start, and a database may outlive a token.
    let id = Some((me.user.id.0 << 32 | u64::from(update.id.0)) as i64);
    let (id, (room, actor, input)) = match &update.kind {
        UpdateKind::Message(message) => (id, said(message, me)?),
        UpdateKind::CallbackQuery(query) => (id, pressed(query)?),
        UpdateKind::MyChatMember(change) => (id, membership(change)?),
        UpdateKind::InlineQuery(query) => {
            let room = inline_room(&query.from.id.to_string(), "");
            (None, (room, actor(&query.from), Input::InlineQuery(query.query.clone())))
        }
        _ => return None,
    };
    Some(Event::new(id, room, actor, input))
}

fn room(chat: &Chat, topic: Option<i32>) -> Option<Room> {
    let kind = if chat.is_private() { RoomKind::Private } else { RoomKind::Group };
    (!chat.is_channel()).then(|| Room { topic, ..Room::whole_chat(Platform::Telegram, kind, chat.id) })
}

fn inline_room(chat_instance: &str, message: &str) -> Room {
    let (space, channel) = (SpaceAddress::new(format!("inline {chat_instance}")), ChannelId::new(message));
    Room { platform: Platform::Telegram, kind: RoomKind::Inline, space, channel, topic: None }
}

/// A plain thread of replies has a thread id too.
fn topic(message: &Message) -> Option<i32> {
    message.thread_id.filter(|_| message.is_topic_message).map(|thread| thread.0.0)
}

fn user(user: &types::User) -> User {
    User {
        id: AccountId::new(user.id),
        name: user.full_name(),
        is_nameless: false,
        handle: user.username.clone(),
        nickname: None,
    }
}

fn actor(from: &types::User) -> Actor {
    Actor { user: Some(user(from)), authority: Authority::Member, locale: from.language_code.clone() }
}

fn target(named: &types::User, me: &Me) -> Target {
    match named.is_bot {
        true if named.id == me.user.id => Target::ThisBot,
        true => Target::OtherBot,
        false => Target::User(user(named)),
    }
}

fn is_me(handle: &str, me: &Me) -> bool {
    me.user.username.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(handle))
}

fn said(message: &Message, me: &Me) -> Option<(Room, Actor, Input)> {
    let room = room(&message.chat, topic(message))?;
    if let Some(new) = message.migrate_to_chat_id() {
        return Some((room, Actor::default(), Input::Migrated(SpaceAddress::new(new))));
    }
    if let Some(old) = message.migrate_from_chat_id() {
        let former = Room::whole_chat(room.platform, room.kind, old);
        return Some((former, Actor::default(), Input::Migrated(room.space)));
    }
    let is_quotation = message.forward_origin().is_some() && !message.is_automatic_forward();
    let is_invitation = |text: &str| room.is_private() && Typed::read(text).is_none() && Code::find_in(text).is_some();
    let text = message.text().filter(|text| (!is_quotation || is_invitation(text)) && message.via_bot.is_none())?;
    let actor = match &message.sender_chat {
        Some(sender) if sender.id == message.chat.id => Actor { authority: Authority::Admin, ..Actor::default() },
        Some(_) => Actor::default(),
        None => actor(message.from.as_ref().filter(|from| !from.is_bot)?),
    };
    let typed = Typed::read(text);
    if typed.as_ref().and_then(|typed| typed.bot).is_some_and(|bot| !is_me(bot, me)) {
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
    for entity in message.entities().unwrap_or_default() {
        if let MessageEntityKind::TextMention { user } = &entity.kind {
            units.iter_mut().skip(entity.offset).take(entity.length).for_each(|unit| *unit = b' '.into());
            mentioned.push(target(user, me));
        }
    }
    let text = String::from_utf16_lossy(&units);
    let typed = Typed::read(&text)?;
    let by_handle = |handle: &str| if is_me(handle, me) { Target::ThisBot } else { Target::Handle(handle.to_owned()) };
    let mut command = Command::with_mentions(CommandName::named(typed.word)?, typed.rest, by_handle);
    command.mentions.extend(mentioned);
    command.message = Some(MessageId(message.id.to_string()));
    // Every message in a topic looks like a reply to the notice of its creation.
    let replied =
        message.reply_to_message().filter(|to| to.forum_topic_created().is_none() && Some(to.id.0) != topic(message));
    command.reply_to = replied.map(|to| {
        let author = to.from.as_ref().filter(|_| to.sender_chat.is_none());
        (MessageId(to.id.to_string()), author.map(|author| target(author, me)))
    });
    Some(command)
}

fn pressed(query: &CallbackQuery) -> Option<(Room, Actor, Input)> {
    let (room, message) = match (&query.message, &query.inline_message_id) {
        (Some(message), _) => {
            (room(message.chat(), message.regular_message().and_then(topic))?, message.id().to_string())
        }
        (None, Some(id)) => (inline_room(&query.chat_instance, id), id.clone()),
        (None, None) => return None,
    };
    let action = query.data.as_deref().and_then(Action::decode);
    Some((room, actor(&query.from), Input::Press { action, message: MessageId(message) }))
}

fn membership(change: &ChatMemberUpdated) -> Option<(Room, Actor, Input)> {
    let input = match (change.old_chat_member.is_present(), change.new_chat_member.is_present()) {
        (false, true) => Input::BotAdded,
        (_, false) => Input::BotRemoved,
        (true, true) => return None,
    };
    Some((room(&change.chat, None)?, actor(&change.from), input))
}
