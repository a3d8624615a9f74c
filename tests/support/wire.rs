//! What the two loopback platforms have in common.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::MutexGuard,
    time::{Duration, Instant},
};

use axum::{
    Router,
    body::to_bytes,
    extract::{DefaultBodyLimit, FromRequest, Multipart, Request},
    serve::ListenerExt,
};
use lewthwaite::{
    internals::chat::Colour,
    rules::{Direction, Move},
};
use serde_json::Value;
use tokio::net::TcpListener;

use super::games::label;

/// Far longer than anything takes, so that only a hang fails a test.
const PATIENCE: Duration = Duration::from_secs(45);

/// One of the bot's messages, as a person sees it.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    pub chat: i64,
    pub id: String,
    pub text: String,
    /// Labels, with their data or link.
    pub buttons: Vec<(String, String)>,
    pub is_private: bool,
    pub is_tapped: bool,
    /// The request that last changed it.
    pub request: Value,
    pub changed_at: Option<Instant>,
}

/// Takes the name of a kind of request, and its body.
pub type Censor = Box<dyn Fn(&str, &Value) -> Option<(u16, Value)> + Send>;

/// What a loopback platform has been told, and how it is to fail.
#[derive(Default)]
pub struct Record {
    pub messages: HashMap<String, Seen>,
    pub calls: Vec<(String, Value)>,
    pub files: Vec<(String, Vec<u8>)>,
    /// When each press or command was first answered, and the private words that it was answered with.
    pub answers: HashMap<String, (Instant, String)>,
    /// For a kind of request, the statuses and bodies of its next answers.
    pub faults: HashMap<String, VecDeque<(u16, Value)>>,
    /// The same, for requests that are carried out and whose answers are lost.
    pub lost_answers: HashMap<String, VecDeque<(u16, Value)>>,
    /// Looks at each request, and may answer it with a fault.
    pub censor: Option<Censor>,
    /// The answer to every request.
    pub outage: Option<(u16, Value)>,
    /// The answer to every message for a chat or channel.
    pub refusals: HashMap<i64, (u16, Value)>,
    /// How long after a kind of request is carried out its answer comes.
    pub delays: HashMap<&'static str, Duration>,
    /// Messages for these chats are never answered.
    pub hanging_chats: HashSet<i64>,
    /// Messages for these chats get a 429.
    pub limited_chats: HashSet<i64>,
    /// Takes an edit of a message that it has never seen, as of a game that was put straight into the database.
    pub is_lenient: bool,
    serial: usize,
}

impl Seen {
    /// Reads a board to tap, whose `colours` are those of the buttons: it adds the grid to the text, and labels each
    /// green square with the arrow of its move.
    pub fn with_colours(mut self, colours: &[Option<Colour>]) -> Self {
        let Some(hole) = self.buttons.iter().take(25).position(|(label, _)| label == "🟧") else { return self };
        self.is_tapped = true;
        for (index, (name, _)) in self.buttons.iter_mut().enumerate().take(25) {
            self.text += &format!("{}{name}", if index % 5 == 0 { "\n" } else { "" });
            let (down, across) = ((index / 5) as i8 - (hole / 5) as i8, (index % 5) as i8 - (hole % 5) as i8);
            let direction = match (down.signum(), across.signum()) {
                (1, _) => Direction::Up,
                (-1, _) => Direction::Down,
                (_, 1) => Direction::Left,
                _ => Direction::Right,
            };
            *name = match colours[index] {
                Some(Colour::Green) => label(Move::new(direction, (down + across).unsigned_abs()).unwrap()),
                Some(Colour::Blue) => format!("blue {index}"),
                None => format!("square {index}"),
            };
        }
        self
    }

    pub fn data(&self, label: &str) -> Option<&str> {
        let found = self
            .buttons
            .iter()
            .find(|(own, _)| own == label)
            .or(self.buttons.iter().find(|(own, _)| own.contains(label)));
        found.map(|(_, data)| data.as_str())
    }
}

impl Record {
    pub fn next_serial(&mut self) -> usize {
        self.serial += 1;
        self.serial
    }

    pub fn keep(&mut self, seen: Seen) {
        self.messages.insert(seen.id.clone(), Seen { changed_at: Some(Instant::now()), ..seen });
    }

    /// Logs a request, and returns the fault that is to answer it.
    pub fn log(&mut self, name: &str, body: &Value) -> Option<(u16, Value)> {
        self.calls.push((name.to_owned(), if self.is_lenient { Value::Null } else { body.clone() }));
        self.outage
            .clone()
            .or_else(|| self.faults.get_mut(name)?.pop_front())
            .or_else(|| self.censor.as_ref()?(name, body))
    }

    pub fn calls_to(&self, name: &str) -> Vec<Value> {
        self.calls.iter().filter(|(called, _)| called == name).map(|(_, body)| body.clone()).collect()
    }
}

/// People are numbers. Options are named, and a person is given as `@number`.
pub trait Wire: Sync {
    fn record(&self) -> MutexGuard<'_, Record>;

    fn settings(&self) -> Vec<(&'static str, String)>;

    fn command(&self, chat: i64, who: u64, name: &str, options: &[(&str, &str)]);

    /// Returns the id under which it is answered.
    fn send_press(&self, who: u64, on: &Seen, data: &str) -> String;

    fn is_listening(&self) -> bool;
}

impl dyn Wire + '_ {
    /// The most recently changed first.
    pub fn messages_in(&self, chat: i64) -> Vec<Seen> {
        let mut here: Vec<_> = self.record().messages.values().filter(|seen| seen.chat == chat).cloned().collect();
        here.sort_by_key(|seen| std::cmp::Reverse(seen.changed_at));
        here
    }

    /// Waits for a message that has the words, in its text or on a button.
    pub async fn find(&self, chat: i64, words: &str) -> Seen {
        let has_words = |seen: &Seen| seen.text.contains(words) || seen.data(words).is_some();
        until(words, || self.messages_in(chat).into_iter().find(has_words)).await
    }

    /// Returns the private answer, which is empty if there was none.
    pub async fn press(&self, who: u64, on: &Seen, label: &str) -> String {
        let id = self.send_press(who, on, on.data(label).unwrap_or_else(|| panic!("no button {label:?} on {on:?}")));
        until("an answer to a press", || Some(self.record().answers.get(&id)?.1.clone())).await
    }

    /// 1 challenges 2, who accepts. Returns the board.
    pub async fn begin(&self, chat: i64) -> Seen {
        self.command(chat, 1, "challenge", &[("opponent", "@2")]);
        self.press(2, &self.find(chat, "Accept").await, "Accept").await;
        self.find(chat, "Resign").await
    }

    pub fn fail_next(&self, call: &str, status: u16, body: Value) {
        self.record().faults.entry(call.to_owned()).or_default().push_back((status, body));
    }

    /// From now on, every request whose body has those words gets that answer.
    pub fn refuse_all_with(&self, words: &'static str, refusal: (u16, Value)) {
        self.record().censor = Some(Box::new(move |_, body| body.to_string().contains(words).then(|| refusal.clone())));
    }

    pub async fn called(&self, name: &str, times: usize) -> Value {
        until(name, || self.record().calls_to(name).get(times - 1).cloned()).await
    }
}

pub async fn until<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what:?}");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

pub async fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

pub fn serve(listener: TcpListener, routes: Router) {
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    tokio::spawn(async move { axum::serve(listener, routes.layer(DefaultBodyLimit::disable())).await });
}

/// A JSON body, or a form's fields as one, and the files that came with it.
pub async fn read_body(request: Request) -> (Value, Vec<(String, Vec<u8>)>) {
    let is_form = request.headers().get("content-type").is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"));
    if !is_form {
        let body = to_bytes(request.into_body(), usize::MAX).await.unwrap_or_default();
        return (serde_json::from_slice(&body).unwrap_or_default(), Vec::new());
    }
    let (mut form, mut body, mut files) =
        (Multipart::from_request(request, &()).await.unwrap(), Value::Null, Vec::new());
    while let Some(field) = form.next_field().await.unwrap() {
        let (name, file) = (field.name().unwrap().to_owned(), field.file_name().map(str::to_owned));
        let bytes = field.bytes().await.unwrap();
        let value = serde_json::from_slice(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
        match file {
            Some(file) => files.push((file, bytes.into())),
            None if name == "payload_json" => body = value,
            None => body[name] = value,
        }
    }
    (body, files)
}
