//! One socket's life: who it is, and then playing or watching until it closes.

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;

use super::{
    Web,
    gallery::Showing,
    inbox::Inbox,
    places::Place,
    snapshot,
    socket::{Closed, Heard, Hello, Said, Socket},
};
use crate::{
    app::{Entry, Seated},
    chat::{Message, Scene, WatchKey},
    delivery::{Visit, VisitEnded},
    domain::ids::PersonId,
    platform::telegram,
    view::{Language, Style, Text, say},
};

const TIME_TO_SAY_HELLO: Duration = Duration::from_secs(5);

enum End {
    /// The page may come back.
    Closed,
    /// The page is told why, and stays away.
    Refused(Box<Message>),
}

impl From<Closed> for End {
    fn from(_: Closed) -> Self {
        Self::Closed
    }
}

impl From<anyhow::Error> for End {
    fn from(error: anyhow::Error) -> Self {
        tracing::error!("a live board was closed: {error:#}");
        Self::Closed
    }
}

impl From<VisitEnded> for End {
    fn from(ended: VisitEnded) -> Self {
        match ended {
            VisitEnded::Refused(reason) => Self::Refused(reason),
            VisitEnded::Fault(error) => error.into(),
        }
    }
}

fn refusal(reason: Text, language: Option<Language>) -> End {
    End::Refused(Box::new(Style::plain(language.unwrap_or_default()).finish_for_page(reason)))
}

/// `place` is the connection's among the strangers, which it keeps until it has said who it is.
pub async fn run(web: &Web, mut socket: Socket, place: Arc<Place<()>>) {
    let entered = tokio::select! {
        entered = enter(web, &mut socket).boxed() => entered,
        () = place.lost() => Err(End::Closed),
    };
    drop(place);
    let ended = match entered {
        Ok((Entry::Player(reader, secret), _)) => play(web, &mut socket, *reader, &secret).boxed().await,
        Ok((Entry::Watcher(key), language)) => watch(web, &mut socket, key, language).await,
        Ok((Entry::Refused(reason), language)) => Err(refusal(reason, language)),
        Err(end) => Err(end),
    };
    if let Err(End::Refused(reason)) = ended {
        let _ = socket.send(snapshot::ended(&reason)).await;
    }
    socket.close().await;
}

/// Also returns the language of the reader's app or browser, if the bot speaks it.
async fn enter(web: &Web, socket: &mut Socket) -> Result<(Entry, Option<Language>), End> {
    let Ok(Ok(Heard::Said(Said::Hello(hello)))) = tokio::time::timeout(TIME_TO_SAY_HELLO, socket.hear()).await else {
        return Ok(socket.refuse("no hello")?);
    };
    let Hello { key, telegram, open, language } = hello;
    let language = language.as_deref().and_then(Language::of_tag);
    let Some(data) = telegram else { return Ok((web.app.enter_by_key(&key.unwrap_or_default()).await?, language)) };
    let token = web.site.telegram_token.as_ref();
    let launch = token.and_then(|token| telegram::read_launch(&data, open.as_deref(), token));
    let launch = launch.ok_or_else(|| refusal(say!("page-unverified"), language))?;
    let language = launch.locale.as_deref().and_then(Language::of_tag).or(language);
    Ok((web.app.enter_by_mini_app(launch).await?, language))
}

async fn play(web: &Web, socket: &mut Socket, reader: Seated, secret: &str) -> Result<(), End> {
    let language = Some(reader.language);
    // The secret goes first, since the link that it replaces is spent.
    socket.send(snapshot::welcome(secret, reader.language)).await?;
    let courier =
        web.couriers.get(&reader.chat.room.platform).ok_or_else(|| refusal(say!("page-expired"), language))?;
    let _room = web.players.try_acquire().map_err(|_| refusal(say!("page-full"), language))?;
    let tab = web.tabs.take(reader.pass.person);
    let mut visit = Visit::open(courier.clone(), reader).boxed().await?;
    let ended = converse(socket, &mut visit, &tab).await;
    // Whatever ended it, the reader's board in the chat is theirs again.
    visit.note_sight(false).boxed().await?;
    ended
}

/// Each step is boxed, so that a page that only waits holds none of their memory.
async fn converse(socket: &mut Socket, visit: &mut Visit, tab: &Place<PersonId>) -> Result<(), End> {
    socket.send(snapshot::screen(&visit.screen, visit.awaits_sight(), None)).await?;
    let mut inbox = Inbox::new(socket, visit.receiver());
    loop {
        let answer = tokio::select! {
            (heard, in_hand) = inbox.next() => match heard? {
                Heard::Said(Said::Press { action }) => {
                    Some(inbox.listening_during(visit.press(&action, in_hand.at).boxed()).await?)
                }
                Heard::Said(Said::Sight { visible }) => {
                    inbox.listening_during(visit.note_sight(visible).boxed()).await?;
                    continue;
                }
                Heard::Said(Said::Hello(_)) => inbox.socket.refuse("a second hello")?,
                Heard::Lull => {
                    drop(in_hand);
                    inbox.socket.send(snapshot::ping()).await?;
                    continue;
                }
            },
            topic = visit.changed() => inbox.listening_during(visit.catch_up(topic).boxed()).await.map(|()| None)?,
            () = tab.lost() => return Err(visit.end(say!("page-too-many-tabs")).into()),
        };
        inbox
            .socket
            .send(snapshot::screen(&visit.screen, visit.awaits_sight(), answer.as_ref().map(Option::as_ref)))
            .await?;
    }
}

async fn watch(web: &Web, socket: &mut Socket, key: WatchKey, language: Option<Language>) -> Result<(), End> {
    let full = || refusal(say!("page-full"), language);
    let _room = web.watchers.try_acquire().map_err(|_| full())?;
    let mut gallery = web.galleries.join(key, language).ok_or_else(full)?;
    let mut is_welcomed = false;
    loop {
        let showing = gallery.borrow_and_update().clone();
        match showing {
            Showing::Nothing => {}
            Showing::Live(screen, language) => {
                if !std::mem::replace(&mut is_welcomed, true) {
                    socket.send(snapshot::welcome(&Scene::Watch(key).to_string(), language)).await?;
                }
                socket.send(screen).await?;
            }
            // A key ends with its game, so only those who were watching see the result.
            Showing::Over(screen) if is_welcomed => {
                socket.send(screen).await?;
                return Ok(socket.send(snapshot::finished()).await?);
            }
            Showing::Over(_) | Showing::Gone => return Err(refusal(say!("page-nothing-to-watch"), language)),
        }
        loop {
            tokio::select! {
                changed = gallery.changed() => break changed.map_err(|_| End::Closed)?,
                heard = socket.hear() => match heard? {
                    Heard::Said(Said::Sight { .. }) => {}
                    Heard::Said(Said::Press { .. } | Said::Hello(_)) => socket.refuse("a watcher plays nothing")?,
                    Heard::Lull => socket.send(snapshot::ping()).await?,
                },
            }
        }
    }
}
