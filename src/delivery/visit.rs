//! One player's open live board: the screen that it shows, and what a press there leads to. It knows nothing of sockets.

use std::sync::Arc;

use super::Courier;
use crate::{
    app::{GameScreen, InHand, Seated, Subscription, Topic},
    chat::{Action, Actor, Answer, Event, Input, Message, MessageId, OnPage, Scene, User},
    domain::{
        Millis, Timestamp,
        games::AWAY_AFTER,
        ids::{GameId, Revision},
    },
    store::StoredRoom,
    view::{Style, Text, say},
};

/// Seconds between two records that a page is in sight. A page reports more often, so its player is never away.
const BETWEEN_PRESENCES: i64 = AWAY_AFTER / 3;

pub struct Visit {
    courier: Arc<Courier>,
    pub reader: Seated,
    pub screen: Message,
    /// The room that a press on `screen` acts for.
    chat: StoredRoom,
    game: Option<GameInView>,
    /// The game that was last recorded as in sight, and when.
    presence: Option<(GameId, Timestamp)>,
    of_screen: Option<Subscription>,
    of_passes: Subscription,
}

#[derive(Clone, Copy)]
struct GameInView {
    id: GameId,
    revision: Revision,
    needs_presence: bool,
    starts_clock: bool,
}

/// Why a visit cannot go on.
#[derive(Debug)]
pub enum VisitEnded {
    /// For good, with what to tell the reader.
    Refused(Box<Message>),
    /// The page may come back.
    Fault(anyhow::Error),
}

impl From<anyhow::Error> for VisitEnded {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(error)
    }
}

type Visiting<T = ()> = Result<T, VisitEnded>;

impl Visit {
    /// Opens the scene that the reader's pass was last on. `courier` is that of their platform.
    pub async fn open(courier: Arc<Courier>, reader: Seated) -> Visiting<Self> {
        let (of_passes, chat) = (courier.app.changes.subscribe(Topic::Passes(reader.pass.person)), reader.chat.clone());
        let (screen, game, presence, of_screen) = Default::default();
        let mut visit = Self { courier, reader, screen, chat, game, presence, of_screen, of_passes };
        visit.require_pass().await?;
        match visit.redraw().await? {
            Some(refusal) if visit.screen.spans.is_empty() => {
                let lines = [Text::joined(refusal.spans.into_iter().map(Text::Span), ""), say!("page-go-back")];
                Err(visit.end(Text::joined(lines, "\n")))
            }
            _ => Ok(visit),
        }
    }

    /// Waits until [`Self::catch_up`] has something to do, and returns what it is to be given.
    pub async fn changed(&mut self) -> Topic {
        let Some(of_screen) = &mut self.of_screen else {
            self.of_passes.changed().await;
            return self.of_passes.topic;
        };
        tokio::select! {
            biased;
            () = self.of_passes.changed() => self.of_passes.topic,
            () = of_screen.changed() => of_screen.topic,
        }
    }

    pub async fn catch_up(&mut self, topic: Topic) -> Visiting {
        match topic {
            Topic::Passes(_) => self.require_pass().await,
            Topic::Game(id) => self.show_game(id).await,
            Topic::Invitation(_) | Topic::Puzzle(_) | Topic::Flags => self.redraw().await.map(drop),
        }
    }

    /// Does what a control of the screen says, and returns any notice. Nothing that the screen does not offer is done,
    /// which is what keeps a pass to its own game or puzzle and what follows from it.
    pub async fn press(&mut self, data: &str, received_at: Millis) -> Visiting<Option<Message>> {
        match Action::decode(data).filter(|action| self.screen.actions().any(|offered| offered == action)) {
            Some(action) => self.submit(Event { received_at: Some(received_at), ..self.event(action) }).await,
            None => Ok(Some(self.in_words(say!("page-stale")))),
        }
    }

    /// Whether the page should say at once if it is in sight: the screen starts the reader's clock, or is a new game's.
    pub fn awaits_sight(&self) -> bool {
        let noted = self.presence.map(|(game, _)| game);
        self.game.is_some_and(|game| game.starts_clock || (game.needs_presence && noted != Some(game.id)))
    }

    /// Takes note of whether the page is in sight, with the screen that it has.
    pub async fn note_sight(&mut self, is_visible: bool) -> Visiting {
        let (app, now) = (&self.courier.app, self.courier.app.now());
        let in_sight = self.game.filter(|game| is_visible && game.needs_presence);
        if let Some((left, _)) = self.presence.take_if(|(noted, _)| in_sight.is_none_or(|game| game.id != *noted)) {
            self.courier.enqueue(&app.note_page(&self.reader, left, None).await?);
        }
        let is_noted = self.presence.is_some_and(|(_, at)| (0..BETWEEN_PRESENCES).contains(&(now - at)));
        if let Some(game) = in_sight.filter(|game| game.starts_clock || !is_noted) {
            self.courier.enqueue(&app.note_page(&self.reader, game.id, Some(game.revision)).await?);
            self.presence = Some((game.id, now));
        }
        if now < self.reader.pass.expires_at { Ok(()) } else { Err(self.end(say!("page-expired"))) }
    }

    /// What to call as soon as something comes from the page, even while an earlier step is under way.
    pub fn receiver(&self) -> impl Fn() -> InHand + use<> {
        let (app, account) = (self.courier.app.clone(), self.reader.profile.person.account.clone());
        move || app.receive(account.as_ref())
    }

    pub fn in_words(&self, text: Text) -> Message {
        Style::plain(self.reader.language).finish_for_page(text)
    }

    pub fn end(&self, reason: Text) -> VisitEnded {
        VisitEnded::Refused(Box::new(self.in_words(reason)))
    }

    async fn require_pass(&self) -> Visiting {
        if self.courier.app.is_valid(&self.reader.pass).await? { Ok(()) } else { Err(self.end(say!("page-expired"))) }
    }

    async fn redraw(&mut self) -> Visiting<Option<Message>> {
        match self.reader.pass.scene {
            Scene::Game(id) => self.show_game(id).await.map(|()| None),
            scene => {
                if let Scene::Invitation(id) = scene {
                    // Follow before reading, so that its acceptance cannot fall between the two.
                    self.follow(Some(Topic::Invitation(id)));
                }
                self.submit(self.event(Action::Live(scene))).await
            }
        }
    }

    async fn submit(&mut self, event: Event) -> Visiting<Option<Message>> {
        let outcome = self.courier.handle(&event).await;
        self.courier.enqueue_for(&event, &outcome.queued);
        let (mut notice, mut game, mut page) = (None, self.game.map(|game| game.id), None);
        for answer in outcome.answers {
            match answer {
                Answer::Notice(message) => notice = Some(message),
                Answer::Replace(message) | Answer::Private(message) => page = Some(message),
                Answer::LiveGame(id) => game = Some(id),
                // The rest are about messages in the chat.
                _ => {}
            }
        }
        match (page, game) {
            (Some(page), _) => self.show_page(page).await?,
            (None, Some(id)) => self.show_game(id).await?,
            (None, None) => {}
        }
        Ok(notice)
    }

    fn event(&self, action: Action) -> Event {
        let Seated { pass, profile, language, .. } = &self.reader;
        let user = profile.person.account.clone().map(|id| User {
            id,
            name: profile.person.name.clone(),
            is_nameless: false,
            handle: None,
            nickname: None,
        });
        let actor = Actor { user, locale: Some(language.code().to_owned()), ..Actor::default() };
        let press = Input::Press { action: Some(action), message: MessageId::of_live_board() };
        Event {
            on_page: Some(OnPage { pass: pass.id, room: self.chat.id }),
            ..Event::new(None, self.chat.room.clone(), actor, press)
        }
    }

    /// Shows a puzzle or a review. One with no scene of its own, such as a solution, comes back as the scene before it.
    async fn show_page(&mut self, page: Message) -> Visiting {
        let scene = page.scene.unwrap_or(self.reader.pass.scene);
        self.follow(match scene {
            Scene::Invitation(id) => Some(Topic::Invitation(id)),
            Scene::Puzzle(id) => Some(Topic::Puzzle(id)),
            // A review that leads back to its game also turns to it when a rematch is offered or begins.
            Scene::Review(id, _) if page.actions().any(|action| *action == Action::Live(Scene::Game(id))) => {
                Some(Topic::Game(id))
            }
            _ => None,
        });
        (self.screen, self.chat, self.game) = (page, self.reader.chat.clone(), None);
        self.remember(scene).await
    }

    async fn show_game(&mut self, mut id: GameId) -> Visiting {
        loop {
            // Follow before reading, so that no change can fall between the two.
            self.follow(Some(Topic::Game(id)));
            self.of_screen.iter_mut().for_each(Subscription::catch_up);
            let found = self.courier.app.game_screen(&self.reader, id).await?;
            let GameScreen { message, game, revision, chat, needs_presence, starts_clock } =
                found.ok_or_else(|| self.end(say!("page-expired")))?;
            if std::mem::replace(&mut id, game) == game {
                (self.screen, self.chat) = (message, chat);
                self.game = Some(GameInView { id, revision, needs_presence, starts_clock });
                return self.remember(Scene::Game(id)).await;
            }
        }
    }

    fn follow(&mut self, topic: Option<Topic>) {
        if self.of_screen.as_ref().map(|subscription| subscription.topic) != topic {
            self.of_screen = topic.map(|topic| self.courier.app.changes.subscribe(topic));
        }
    }

    async fn remember(&mut self, scene: Scene) -> Visiting {
        if std::mem::replace(&mut self.reader.pass.scene, scene) != scene {
            self.courier.app.remember_scene(self.reader.pass.id, scene).await?;
        }
        Ok(())
    }
}
