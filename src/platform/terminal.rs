//! A group chat in the terminal. `bob: /move up` speaks as bob, and a number presses one of the latest buttons.

use std::{
    fs::File,
    io,
    io::Write,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use async_trait::async_trait;
use tokio_util::sync::CancellationToken;

use super::{Service, files::contents};
use crate::{
    app::{App, LEAP, lock},
    chat::{
        Action, Actor, Attachment, Authority, ButtonTarget, Command, CommandName, Event, Input, Message, MessageId,
        Platform, Room, RoomKind, Scene, Target, Typed, User, typing,
    },
    delivery::{Pace, Router, SendError, Sender},
    domain::ids::AccountId,
    view::{Language, Style, Text, say},
};

const UNNAMED_SPEAKER: &str = "You";

pub struct Terminal {
    pub service: Arc<Service>,
    screen: Arc<Screen>,
    locale: Option<String>,
}

struct Screen {
    out: Mutex<Box<dyn Write + Send>>,
    /// Cancelled once nobody reads the output.
    closed: CancellationToken,
    latest_buttons: Mutex<Option<(MessageId, Vec<Action>)>>,
    style: Style,
}

fn user(name: &str) -> User {
    User {
        id: AccountId::new(name.to_lowercase()),
        name: name.to_owned(),
        is_nameless: false,
        handle: None,
        nickname: None,
    }
}

fn target(name: &str) -> Target {
    if ["bot", "lewthwaite"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
        Target::ThisBot
    } else {
        Target::User(user(name))
    }
}

fn speaker_and_words(line: &str) -> (&str, &str) {
    let is_name = |name: &str| !name.is_empty() && !name.contains(['/', '@']) && !name.contains(char::is_whitespace);
    match line.split_once(':').map(|(name, words)| (name.trim().trim_start_matches('@'), words.trim())) {
        Some((name, words)) if is_name(name) => (name, words),
        _ => (UNNAMED_SPEAKER, line.trim()),
    }
}

impl Terminal {
    pub fn new(app: Arc<App>, out: impl Write + Send + 'static, locale: Option<String>) -> Self {
        let style = Style::plain(locale.as_deref().and_then(Language::of_tag).unwrap_or_default());
        let (out, closed) = (Mutex::new(Box::new(out) as _), CancellationToken::new());
        let screen = Arc::new(Screen { out, closed, latest_buttons: Mutex::default(), style });
        Self {
            service: Service::new(&Router::new(app), Platform::Terminal, screen.clone(), Pace::UNLIMITED),
            screen,
            locale,
        }
    }

    /// Greets, and shows what was left unsent.
    pub async fn open(&self) -> anyhow::Result<()> {
        self.screen.tell(&say!("terminal-greeting"));
        self.service.courier.resume_clocks(LEAP).await?;
        self.service.courier.load_outbox().await?;
        self.service.courier.fire_timers(self.service.app.now()).await?;
        self.service.courier.send_due().await;
        Ok(())
    }

    /// Answers one line of input. Returns false when the user quits or the output is closed.
    pub async fn hear(&self, line: &str) -> bool {
        let line = typing::plain(line);
        let (speaker, words) = speaker_and_words(&line);
        if ["/quit", "/exit", "quit", "exit"].iter().any(|word| word.eq_ignore_ascii_case(words)) {
            return false;
        }
        if let Some(input) = self.input(words) {
            self.submit(speaker, input).await;
        }
        !self.screen.closed.is_cancelled()
    }

    /// Prints a link that opens the ladder on the live board.
    pub async fn offer_ladder(&self) {
        let press = Input::Press { action: Some(Action::Live(Scene::Ladder)), message: MessageId::of_live_board() };
        self.submit(UNNAMED_SPEAKER, press).await;
    }

    async fn submit(&self, speaker: &str, input: Input) {
        let room = Room::whole_chat(Platform::Terminal, RoomKind::Group, "terminal");
        let mut user = user(speaker);
        if speaker == UNNAMED_SPEAKER {
            // A name suits every sentence, as "You" would not. Its space keeps it apart from any typed name.
            user.name = format!("{} 1", self.screen.style.words(&say!("nameless-person")));
        }
        let actor = Actor { user: Some(user), authority: Authority::Admin, locale: self.locale.clone() };
        let event = Event::new(None, room, actor, input);
        let (outcome, courier) = (self.service.courier.handle(&event).await, &self.service.courier);
        courier.answer(&event, outcome, None).await;
        courier.send_due().await;
    }

    fn input(&self, words: &str) -> Option<Input> {
        if words.is_empty() {
            return None;
        }
        if words.bytes().all(|byte| byte.is_ascii_digit()) {
            let index = words.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let latest = lock(&self.screen.latest_buttons).clone();
            let press = latest.and_then(|(message, actions)| {
                Some(Input::Press { action: Some(actions.get(index?)?.clone()), message })
            });
            if press.is_none() {
                self.screen.tell(&say!("terminal-no-button", number = Text::quoted(words)));
            }
            return press;
        }
        let command = Typed::read(words)
            .and_then(|typed| Some(Command::with_mentions(CommandName::named(typed.word)?, typed.rest, target)));
        Some(command.map_or_else(|| Input::Unknown(words.to_owned()), Input::Command))
    }
}

impl Screen {
    fn print(&self, text: &str) -> io::Result<()> {
        let mut out = lock(&self.out);
        writeln!(out, "{text}\n").and_then(|()| out.flush()).inspect_err(|_| self.closed.cancel())
    }

    fn tell(&self, text: &Text) {
        let _ = self.print(&self.style.words(text));
    }

    async fn show(&self, id: &MessageId, message: &Message) -> Result<(), SendError> {
        let (mut lines, mut actions) = (vec![message.plain()], Vec::new());
        if let Some(attachment) = &message.attachment {
            lines.push(self.style.words(&match save(attachment).await {
                Ok(path) => say!("terminal-saved", path = path.display().to_string()),
                Err(error) => say!("terminal-not-saved", cause = error.to_string()),
            }));
        }
        for row in &message.rows {
            let mut labels = Vec::new();
            for button in row {
                if let ButtonTarget::Action(action) = &button.target {
                    actions.push(action.clone());
                    labels.push(format!("[{}: {}]", actions.len(), button.label));
                } else if let ButtonTarget::Browser(address) = &button.target {
                    labels.push(format!("{}: {address}", button.label));
                }
            }
            lines.extend((!labels.is_empty()).then(|| labels.join(" ")));
        }
        let mut latest = lock(&self.latest_buttons);
        latest.take_if(|(shown, _)| shown == id);
        if !actions.is_empty() {
            *latest = Some((id.clone(), actions));
        }
        self.print(&lines.join("\n")).map_err(|error| SendError::Unreachable(error.to_string()))
    }
}

/// Saves a file in the current folder, numbering the name if a different file has it already.
async fn save(attachment: &Attachment) -> anyhow::Result<PathBuf> {
    let bytes = contents(attachment).await?;
    let (stem, extension) = attachment.name.rsplit_once('.').unwrap_or((&attachment.name, ""));
    let (mut name, mut copy) = (attachment.name.clone(), 1);
    while Path::new(&name).exists() && !std::fs::read(&name).is_ok_and(|old| old == bytes) {
        copy += 1;
        name = format!("{stem}-{copy}.{extension}");
    }
    if !Path::new(&name).exists() {
        File::create_new(&name)?.write_all(&bytes)?;
    }
    Ok(name.into())
}

#[async_trait]
impl Sender for Screen {
    async fn post(&self, _: &Room, message: &Message, _: Option<&str>) -> Result<MessageId, SendError> {
        // A timestamp and not a counter, since ids are stored and must stay unique across runs.
        let id = MessageId(jiff::Timestamp::now().as_nanosecond().to_string());
        self.show(&id, message).await.map(|()| id)
    }

    async fn edit(&self, _: &Room, id: &MessageId, message: &Message) -> Result<(), SendError> {
        self.show(id, message).await
    }

    async fn disarm(&self, _: &Room, id: &MessageId) -> Result<(), SendError> {
        lock(&self.latest_buttons).take_if(|(shown, _)| shown == id);
        Ok(())
    }

    async fn retire(&self, _: &Room, _: &MessageId) -> Result<(), SendError> {
        Ok(())
    }
}
