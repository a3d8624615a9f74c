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
        app::Fate,
        chat::{
            Action, Button, ButtonTarget, Colour, DeepLink, Event, Input, Message, MessageId, Platform, Room, Span,
            typing,
        },
        delivery::{Audience, Millis, Responder, Response, SendError, Sender},
        domain::ids::{GameId, Revision},
        view::{Language, Style, Text},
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
    /// The time and channel of every post and edit that was tried, other than in a response.
    pub requests: Vec<(Millis, String)>,
    pub faults: VecDeque<Fault>,
    pub broken_channels: HashMap<String, SendError>,
    pub oversized: Vec<String>,
    pub new_messages: Vec<(Room, String)>,
    /// Each time that a board reached the one who must move on it.
    pub turns_shown: Vec<(Millis, GameId, Revision)>,
    /// When each account last acted, or was sent a message that notified it.
    pub last_contact: HashMap<String, Millis>,
    /// The messages that only one person sees, each with its reader's name.
    pub ephemeral: HashMap<MessageId, String>,
    /// Whether the interactions that could edit those have all expired.
    pub are_tokens_spent: bool,
    /// Whether Telegram refuses every aside.
    pub refuses_asides: bool,
    /// The link to which the latest press was sent for the sake of privacy, if it was.
    pub opened: Option<DeepLink>,
    changes: usize,
}

pub struct Screen {
    state: Mutex<State>,
    clock: Arc<AtomicI64>,
}

pub fn refused_by_room(fate: Fate) -> SendError {
    SendError::Room(fate, "refused".to_owned())
}

fn message_gone() -> SendError {
    SendError::MessageGone("no such message".to_owned())
}

/// A board to tap is written as five lines, and then its coloured squares.
pub fn text_of(message: &Message) -> String {
    let (squares, controls) = message.rows.split_at(if message.is_tapped() { 5 } else { 0 });
    let board = squares.iter().map(|row| row.iter().map(|square| square.label.as_str()).collect::<String>());
    let colours = [(Colour::Green, "green"), (Colour::Blue, "blue")].into_iter().filter_map(|(colour, name)| {
        let coloured: Vec<_> = self::squares(message)
            .filter(|(_, button)| button.colour == Some(colour))
            .map(|(at, _)| at.to_string())
            .collect();
        (!coloured.is_empty()).then(|| format!("({name}: {})", coloured.join(" ")))
    });
    let row =
        |row: &Vec<_>| row.iter().map(|button: &Button| format!("[{}]", button.label)).collect::<Vec<_>>().join(" ");
    let file = message.attachment.as_ref().map(|file| format!("📎 {}", file.name));
    [message.plain()]
        .into_iter()
        .chain(file)
        .chain(board)
        .chain(colours)
        .chain(controls.iter().map(row))
        .collect::<Vec<_>>()
        .join("\n")
}

/// From a5 to e1, if it has a board to tap.
pub fn squares(message: &Message) -> impl Iterator<Item = (Square, &Button)> {
    let all = (0..5).rev().flat_map(|row| (0..5).map(move |column| Square::new(column, row).unwrap()));
    all.zip(message.rows.iter().flatten()).filter(|_| message.is_tapped())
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
fn fits(message: &Message, room: &Room) -> bool {
    let longest = if message.attachment.is_some() { 1024 } else { 2000 };
    let buttons = || message.rows.iter().flatten();
    (1..=longest).contains(&message.plain().encode_utf16().count())
        && match &message.with_arrows {
            // Discord counts the text, the rows and the buttons.
            Some(arrows) => fits(arrows, room) && 1 + message.rows.len() + buttons().count() <= 40,
            None => message.rows.len() <= if room.platform == Platform::Telegram { 7 } else { 5 },
        }
        && message.rows.iter().all(|row| row.len() <= 5)
        && buttons().all(|button| (1..=80).contains(&button.label.chars().count()))
        && buttons().all(|button| match &button.target {
            ButtonTarget::Action(action) => Action::decode(&action.encode()).as_ref() == Some(action),
            ButtonTarget::PrivateChat(payload) | ButtonTarget::Share(payload, _) => payload.to_string().len() <= 64,
            ButtonTarget::MainMiniApp(scene) => DeepLink::Live(*scene).to_string().len() <= 64,
            ButtonTarget::AddToGroup
            | ButtonTarget::InlinePlay(_)
            | ButtonTarget::Browser(_)
            | ButtonTarget::MiniApp(_) => true,
        })
}

/// Whether a screen with a board has at most three lines above it and six controls under it. An analysis is a list of
/// moves, and so is spared the first rule.
fn suits_a_phone(message: &Message) -> bool {
    let is_move = |button: &&Button| button.label.starts_with(['⬆', '⬇', '⬅', '➡']);
    let controls = message.with_arrows.as_deref().unwrap_or(message).rows.iter().flatten().filter(|it| !is_move(it));
    let text = typing::plain(&text_of(message));
    let is_a_row = |line: &str| line.chars().count() == 5 && line.chars().all(|c| "⚪🌑🟧".contains(c));
    text.lines().position(is_a_row).is_none_or(|above| (above <= 3 || text.starts_with('🔍')) && controls.count() <= 6)
}

/// The accounts that a new message notifies. On Telegram, only its first five mentions do.
fn notified_by(message: &Message, room: &Room) -> Vec<String> {
    if room.is_private() {
        return vec![room.channel.to_string()];
    }
    let account = |ping: &Span| if let Span::Mention { account, .. } = ping { Some(account.to_string()) } else { None };
    let most = if room.platform == Platform::Telegram { 5 } else { usize::MAX };
    message.pings().take(most).filter_map(account).collect()
}

/// A board that only waits for its reader's opponent has the same buttons.
fn asks_for_a_move(shown: &Shown) -> bool {
    let (text, hidden) = (typing::plain(&shown.text()), "\u{1}");
    let says = |language, key: &'static str| {
        let arguments = ["player", "side", "hole", "how"].map(|name| (name, Text::from(hidden)));
        let sentence = typing::plain(&Style::plain(language).words(&Text::Say(key.into(), arguments.to_vec())));
        sentence.split(hidden).all(|stretch| text.contains(stretch))
    };
    text.contains("to move: ")
        || Language::all().any(|language| {
            ["board-to-move", "board-to-tap", "side-to-move"].into_iter().any(|key| says(language, key))
                && !says(language, "board-waiting")
        })
}

impl Shown {
    pub fn text(&self) -> String {
        text_of(&self.message)
    }

    /// The button with exactly that label, or else the first that contains it. On a board to tap, a square is
    /// named as `c2`, or by the arrow of its move.
    pub fn button(&self, label: &str) -> Option<ButtonTarget> {
        if let Some((_, square)) = squares(&self.message).find(|(at, _)| at.to_string() == label) {
            return Some(square.target.clone());
        }
        let is_shown = |arrow: &&Button| self.message.rows.iter().flatten().any(|shown| shown.target == arrow.target);
        let buttons =
            || self.message.with_arrows.as_deref().unwrap_or(&self.message).rows.iter().flatten().filter(is_shown);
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
        let is_here = |shown: &&Shown| {
            (shown.room.platform, &shown.room.channel, shown.room.topic) == (room.platform, &room.channel, room.topic)
        };
        let mut here: Vec<_> = self.state().messages.values().filter(is_here).cloned().collect();
        here.sort_by_key(|shown| std::cmp::Reverse(shown.touched));
        here
    }

    /// Adds a message that was posted before this screen began.
    pub fn inherit(&self, room: Room, id: MessageId, message: Message) -> Shown {
        let shown = Shown { id: id.clone(), room, message, touched: 0 };
        self.state().messages.insert(id, shown.clone());
        shown
    }

    fn request(&self, room: &Room, old: Option<&MessageId>, message: &Message) -> Result<MessageId, SendError> {
        self.state().requests.push((self.clock.load(Relaxed), room.channel.to_string()));
        self.put(room, old, message)
    }

    fn put(&self, room: &Room, old: Option<&MessageId>, message: &Message) -> Result<MessageId, SendError> {
        let mut state = self.state();
        state.changes += 1;
        let lost_answer = match (state.broken_channels.get(room.channel.as_str()).cloned(), state.faults.pop_front()) {
            (Some(error), _) | (_, Some(Fault::Before(error))) => return Err(error),
            (_, Some(Fault::After(error))) => Some(error),
            _ => None,
        };
        if old.is_some_and(|old| state.messages.get(old).is_none_or(|shown| shown.room.channel != room.channel)) {
            return Err(message_gone());
        }
        state.oversized.extend((!fits(message, room) || !suits_a_phone(message)).then(|| text_of(message)));
        let touched = state.changes;
        let id = old.cloned().unwrap_or(MessageId(format!("message {touched}")));
        let pings = message.pings().map(|ping| format!(", pings {}", Span::plain(std::slice::from_ref(ping))));
        let heading = if old.is_some() { "edit".to_owned() } else { format!("new{}", pings.collect::<String>()) };
        state.new_messages.extend(old.is_none().then(|| (room.clone(), text_of(message))));
        if old.is_none() {
            let now = self.clock.load(Relaxed);
            state.last_contact.extend(notified_by(message, room).into_iter().map(|account| (account, now)));
        }
        state.log += &format!("({heading})\n{}\n", text_of(message));
        let shown = Shown { id: id.clone(), room: room.clone(), message: message.clone(), touched };
        if let Some(&Action::Board(game, revision, _)) = shown.actions().first().filter(|_| asks_for_a_move(&shown)) {
            state.turns_shown.push((self.clock.load(Relaxed), game, revision));
        }
        state.messages.insert(id.clone(), shown);
        lost_answer.map_or(Ok(id), Err)
    }
}

#[async_trait]
impl Sender for Screen {
    async fn post(&self, room: &Room, message: &Message, _: Option<&str>) -> Result<MessageId, SendError> {
        self.request(room, None, message)
    }

    async fn edit(&self, room: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        self.request(room, Some(id), message).map(drop)
    }

    fn has_a_way_in(&self, _: &Room, message: Option<&MessageId>) -> bool {
        let state = self.state();
        !state.are_tokens_spent && message.is_some_and(|id| state.ephemeral.contains_key(id))
    }

    async fn disarm(&self, _: &Room, id: &MessageId) -> Result<(), SendError> {
        let mut state = self.state();
        state.messages.get_mut(id).ok_or_else(message_gone)?.message.rows.clear();
        state.log += "(old buttons removed)\n";
        Ok(())
    }

    async fn retire(&self, _: &Room, id: &MessageId) -> Result<(), SendError> {
        let mut state = self.state();
        state.messages.remove(id).ok_or_else(message_gone)?;
        state.log += "(old message deleted)\n";
        Ok(())
    }
}

/// The response to one event.
pub struct Line<'a> {
    pub screen: &'a Screen,
    pub event: &'a Event,
}

#[async_trait]
impl Responder for Line<'_> {
    async fn respond(&mut self, response: Response<'_>) -> Result<Option<MessageId>, SendError> {
        let pressed = if let Input::Press { message, .. } = &self.event.input { Some(message) } else { None };
        let is_ephemeral = matches!(
            response,
            Response::Notice(_)
                | Response::Aside { .. }
                | Response::Page(_, Audience::Actor)
                | Response::Post { audience: Audience::Actor, .. }
        );
        let (old, message) = match response {
            Response::Notice(toast) if pressed.is_some() => {
                let link = toast.rows.iter().flatten().find_map(|button| match button.target {
                    ButtonTarget::PrivateChat(link) if toast.plain().contains("do this in private") => Some(link),
                    _ => None,
                });
                self.screen.state().opened = link;
                self.screen.state().log += &format!("(toast) {}\n", toast.plain());
                return Ok(None);
            }
            Response::Aside { aside, .. } if self.screen.state().refuses_asides => {
                self.screen.state().opened = Some(aside.link);
                return Ok(None);
            }
            Response::Aside { message, aside, toast } => {
                assert!(pressed.is_some_and(|id| !aside.in_place || self.screen.state().ephemeral.contains_key(id)));
                self.screen.state().log.extend(toast.map(|toast| format!("(toast) {}\n", toast.plain())));
                (pressed.filter(|_| aside.in_place), message)
            }
            Response::Offers(_) => return Ok(None),
            Response::Disarm(_) => return self.screen.disarm(&self.event.room, pressed.unwrap()).await.map(|()| None),
            Response::Turn(message) | Response::Post { message, in_place: true, .. } => (pressed, message),
            Response::Notice(message) | Response::Page(message, _) | Response::Post { message, .. } => (None, message),
        };
        assert!(self.event.room.responds_with_messages() || matches!(response, Response::Aside { .. }), "{response:?}");
        let id = self.screen.put(&self.event.room, old, message)?;
        let reader = self.event.actor.user.as_ref().filter(|_| is_ephemeral);
        self.screen.state().ephemeral.extend(reader.map(|reader| (id.clone(), reader.name.clone())));
        Ok(old.is_none().then_some(id))
    }

    async fn acknowledge(&mut self) {}
}
