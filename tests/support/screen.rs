//! A platform with no wire: it keeps the messages as people would see them, and fails when told to.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
};

use async_trait::async_trait;
use lewthwaite::{
    internals::{
        chat::{Action, Button, ButtonTarget, Message, MessageId, Room, Span},
        delivery::{Millis, SendError, Sender},
    },
    rules::{Position, Side, Square},
};

#[derive(Clone, Debug)]
pub struct Shown {
    pub id: MessageId,
    pub room: Room,
    pub message: Message,
    /// Rises with every post and edit.
    touched: usize,
}

pub enum Fault {
    Before(SendError),
    /// The message arrives, and the answer is lost.
    After(SendError),
}

#[derive(Default)]
pub struct State {
    pub messages: HashMap<MessageId, Shown>,
    pub log: String,
    /// The time and channel of every post and edit that was tried.
    pub requests: Vec<(Millis, String)>,
    pub faults: VecDeque<Fault>,
    pub broken_channels: HashMap<String, SendError>,
    pub oversized: Vec<String>,
}

pub struct Screen {
    state: Mutex<State>,
    clock: Arc<AtomicI64>,
}

pub fn text_of(message: &Message) -> String {
    let row =
        |row: &Vec<_>| row.iter().map(|button: &Button| format!("[{}]", button.label)).collect::<Vec<_>>().join(" ");
    let file = message.attachment.as_ref().map(|file| format!("📎 {}", file.name));
    [message.plain()].into_iter().chain(file).chain(message.rows.iter().map(row)).collect::<Vec<_>>().join("\n")
}

/// A position in the default theme.
pub fn grid(position: Position) -> String {
    let cell = |square| match position.at(square) {
        Some(Side::White) => "⚪",
        Some(Side::Black) => "🌑",
        None => "🟧",
    };
    let row = |row| (0..5).map(|column| cell(Square::new(column, row).unwrap())).collect::<String>();
    (0..5).rev().map(row).collect::<Vec<_>>().join("\n")
}

/// By the stricter of the two platforms' limits.
fn fits(message: &Message) -> bool {
    let longest = if message.attachment.is_some() { 1024 } else { 2000 };
    let buttons = || message.rows.iter().flatten();
    (1..=longest).contains(&message.plain().encode_utf16().count())
        && message.rows.len() <= 5
        && message.rows.iter().all(|row| row.len() <= 5)
        && buttons().all(|button| (1..=80).contains(&button.label.chars().count()))
        && buttons().all(|button| match &button.target {
            ButtonTarget::Action(action) => Action::decode(&action.encode()).as_ref() == Some(action),
            ButtonTarget::PrivateChat(payload) => payload.to_string().len() <= 64,
            ButtonTarget::AddToGroup => true,
        })
}

impl Shown {
    pub fn text(&self) -> String {
        text_of(&self.message)
    }

    /// The button with exactly that label, or else the first that contains it.
    pub fn button(&self, label: &str) -> Option<ButtonTarget> {
        let buttons = || self.message.rows.iter().flatten();
        let found =
            buttons().find(|button| button.label == label).or(buttons().find(|button| button.label.contains(label)));
        found.map(|button| button.target.clone())
    }

    pub fn actions(&self) -> Vec<Action> {
        let action =
            |target: &ButtonTarget| if let ButtonTarget::Action(action) = target { Some(action.clone()) } else { None };
        self.message.rows.iter().flatten().filter_map(|button| action(&button.target)).collect()
    }
}

impl Screen {
    pub fn new(clock: Arc<AtomicI64>) -> Self {
        Self { state: Mutex::default(), clock }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// The most recently changed first.
    pub fn messages_in(&self, room: &Room) -> Vec<Shown> {
        let is_here = |shown: &&Shown| (&shown.room.channel, shown.room.topic) == (&room.channel, room.topic);
        let mut here: Vec<_> = self.state().messages.values().filter(is_here).cloned().collect();
        here.sort_by_key(|shown| std::cmp::Reverse(shown.touched));
        here
    }

    fn put(&self, room: &Room, old: Option<&MessageId>, message: &Message) -> Result<MessageId, SendError> {
        let mut state = self.state();
        state.requests.push((self.clock.load(Relaxed), room.channel.clone()));
        let lost_answer = match (state.broken_channels.get(&room.channel).cloned(), state.faults.pop_front()) {
            (Some(error), _) | (_, Some(Fault::Before(error))) => return Err(error),
            (_, Some(Fault::After(error))) => Some(error),
            _ => None,
        };
        if old.is_some_and(|old| state.messages.get(old).is_none_or(|shown| shown.room.channel != room.channel)) {
            return Err(SendError::MessageGone);
        }
        state.oversized.extend((!fits(message)).then(|| text_of(message)));
        let touched = state.requests.len();
        let id = old.cloned().unwrap_or(MessageId(touched.to_string()));
        let pings = message.pings().map(|ping| format!(", pings {}", Span::plain(std::slice::from_ref(ping))));
        let heading = if old.is_some() { "edit".to_owned() } else { format!("new{}", pings.collect::<String>()) };
        state.log += &format!("({heading})\n{}\n", text_of(message));
        state
            .messages
            .insert(id.clone(), Shown { id: id.clone(), room: room.clone(), message: message.clone(), touched });
        lost_answer.map_or(Ok(id), Err)
    }
}

#[async_trait]
impl Sender for Screen {
    async fn post(&self, room: &Room, message: &Message, _: Option<&str>) -> Result<MessageId, SendError> {
        self.put(room, None, message)
    }

    async fn edit(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        self.put(room, Some(id), message).map(drop)
    }

    async fn retire(&self, _: &Room, id: &MessageId) -> Result<(), SendError> {
        let mut state = self.state();
        state.messages.remove(id).ok_or(SendError::MessageGone)?;
        state.log += "(old message deleted)\n";
        Ok(())
    }
}
