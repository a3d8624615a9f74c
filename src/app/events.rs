//! The entry point for events: finds the person and the room, runs the handler, and deals with refusals and faults.

use std::{sync::Arc, time::Instant};

use anyhow::Result;
use futures_util::FutureExt;

use super::{
    App,
    detour::{DetourResults, with_detours},
    dispatch,
    features::pairing::inline,
    flood::Admission,
    lifecycle::{bests, departures, rooms},
    lock, membership,
    request::{Handled, LiveLinks, Request, Stop},
    tx::Tx,
};
use crate::{
    chat::{
        Action, Answer, Asides, Authority, Command, CommandName, DeepLink, Event, Input, OnPage, Permission,
        PrivacyAction,
    },
    store::{Arrival, Contact, Outage, Queued},
    view::{Language, Style, Text, say},
};

#[derive(Debug)]
pub struct Outcome {
    pub handling: Handling,
    pub answers: Vec<Answer>,
    pub queued: Vec<Queued>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    Done,
    Refused,
    /// The event had been handled before.
    Repeat,
    Throttled,
    /// A bug, which has been logged.
    Fault,
    /// The database could not be written, so a platform that can should offer the event again.
    Unsaved,
}

impl Outcome {
    pub fn unsaved(event: &Event) -> Self {
        let apology = match (event.room.repeats_unsaved_events() && event.on_page.is_none(), &event.input) {
            (false, _) => say!("outage"),
            // Telegram offers a press again for only 150 seconds.
            (true, Input::Press { .. }) => say!("outage-press"),
            (true, _) => say!("outage-kept"),
        };
        Self::plain(Handling::Unsaved, event, Some(apology))
    }

    /// The outcome for an event that is not handled, because its sender is over their share or it is too late.
    pub fn turned_away(event: &Event, is_told: bool) -> Self {
        count(event, Handling::Throttled);
        let answers = is_told.then(|| Self::over_share(event)).into_iter().collect();
        Self { handling: Handling::Throttled, answers, queued: Vec::new() }
    }

    pub fn over_share(event: &Event) -> Answer {
        plain_notice(event, say!("refuse-over-share"))
    }

    /// An outcome with at most a notice, built without the database.
    fn plain(handling: Handling, event: &Event, text: Option<Text>) -> Self {
        let notice = text.filter(|_| event.input.is_request()).map(|text| plain_notice(event, text));
        Self { handling, answers: notice.into_iter().collect(), queued: Vec::new() }
    }
}

fn count(event: &Event, handling: Handling) {
    let result = match handling {
        Handling::Done | Handling::Refused | Handling::Repeat => "handled",
        Handling::Throttled => "throttled",
        Handling::Fault | Handling::Unsaved => "failed",
    };
    let platform = event.room.platform.name();
    metrics::counter!("lewthwaite_events_total", "platform" => platform, "result" => result).increment(1);
}

fn app_language(event: &Event) -> Option<Language> {
    event.actor.locale.as_deref().and_then(Language::of_tag)
}

fn plain_notice(event: &Event, text: Text) -> Answer {
    Answer::Notice(Style::plain(app_language(event).unwrap_or_default()).finish(text))
}

impl App {
    /// Never fails: a fault is logged here, once, and becomes an apology.
    pub async fn handle(&self, event: &Event) -> Outcome {
        let started = Instant::now();
        let admission = lock(&self.gate).admit(event, self.now());
        let outcome = match admission {
            Admission::Admitted => match self.apply(event).await {
                Ok(outcome) => outcome,
                Err(error) => self.apologise(event, &error).await,
            },
            Admission::Refused => Outcome::plain(Handling::Throttled, event, Some(say!("refuse-too-fast"))),
            Admission::Ignored => Outcome::plain(Handling::Throttled, event, None),
        };
        count(event, outcome.handling);
        let platform = event.room.platform.name();
        metrics::histogram!("lewthwaite_event_seconds", "platform" => platform).record(started.elapsed());
        outcome
    }

    async fn apply(&self, event: &Event) -> Result<Outcome> {
        let in_hand = self.receive(event.actor.user.as_ref().map(|user| &user.id));
        let owned = Event { received_at: event.received_at.or(Some(in_hand.at)), ..event.clone() };
        let (detours, links) = (DetourResults::default(), self.live_links.get().cloned());
        let (taken, queued) =
            self.transact(event.room.platform, move |tx| take_in(tx, owned, detours, links).boxed()).await?;
        let (handling, answers) = match taken {
            Taken::Answered(handling, answers) => (handling, answers),
            Taken::ToLookUp(request) => with_detours(|| self.look_up(&request, event)).await?,
        };
        if let Input::Press { action: Some(Action::Privacy(_, PrivacyAction::Confirm)), .. } = event.input {
            self.store.flush_log().await.unwrap_or_else(|error| tracing::warn!("cannot flush the log: {error:#}"));
        }
        Ok(Outcome { handling, answers, queued })
    }

    /// Answers a request that changes nothing, on a reading connection.
    async fn look_up(&self, request: &Request, event: &Event) -> Result<(Handling, Vec<Answer>)> {
        let mut db = self.store.read().await?;
        let handled =
            dispatch::dispatch(&mut Tx::without_chance(&mut db, self.millis()), request, event.input.clone()).await;
        answer(request, event, handled)
    }

    async fn apologise(&self, event: &Event, error: &anyhow::Error) -> Outcome {
        let platform = event.room.platform;
        tracing::error!(platform = platform.name(), event = event.id, "an event was not handled: {error:#}");
        if Outage::caused(error) {
            lock(&self.gate).refund(event);
            return Outcome::unsaved(event);
        }
        // Marked as seen, so that an event which always fails cannot come back for ever.
        if let Some(id) = event.id {
            let now = self.now();
            let _ = self.store.transact(move |db| db.record_event(platform, id, now).boxed()).await;
        }
        Outcome::plain(Handling::Fault, event, Some(say!("fault")))
    }
}

/// What an event's transaction came to.
enum Taken {
    Answered(Handling, Vec<Answer>),
    /// The request only asks to be shown what is stored, which need not hold the writer.
    ToLookUp(Box<Request>),
}

async fn take_in(
    tx: &mut Tx<'_>,
    event: Event,
    detours: DetourResults,
    links: Option<Arc<LiveLinks>>,
) -> Result<Taken> {
    tx.received_at = event.received_at.unwrap_or(tx.millis);
    if let Some(on_page) = event.on_page {
        return take_in_from_page(tx, &event, on_page, detours).await;
    }
    let platform = event.room.platform;
    tx.asked_at = tx.now - event.waited;
    let mut known = tx.db.arrive(&event, tx.now).await?;
    if known.is_repeat {
        return Ok(Taken::Answered(Handling::Repeat, Vec::new()));
    }
    if !event.input.is_request() {
        let hello = membership::handle(tx, &event.room, &event.input, app_language(&event)).await?;
        return Ok(Taken::Answered(Handling::Done, hello.into_iter().collect()));
    }
    // A second tap on Confirm must not bring back someone who has just been erased.
    if let (Input::Press { action: Some(Action::Privacy(..)), .. }, Some(user)) = (&event.input, &event.actor.user)
        && tx.db.profile_by_account(platform, &user.id).await?.is_none()
    {
        return Ok(Taken::Answered(Handling::Refused, vec![plain_notice(&event, say!("privacy-erased"))]));
    }
    if let Some(user) = &event.actor.user {
        let key = tx.new_key();
        if known.actor.is_none() {
            known.actor = Some(tx.db.meet(platform, user, key, tx.now).await?);
        }
    }
    if let Input::InlineQuery(typed) = &event.input {
        let (text, language, now) = (typed.clone(), app_language(&event), tx.now);
        let offers =
            detours.read(typed.clone(), move || known.actor.map(|me| inline::offers(&me, &text, language, now)))?;
        return Ok(Taken::Answered(Handling::Done, offers.into_iter().collect()));
    }

    let request = Request { live_links: links, ..enter(tx, &event, known, detours).await? };
    if dispatch::only_looks_up(&request, &event.input) {
        return Ok(Taken::ToLookUp(Box::new(request)));
    }
    let (handling, answers) = run_handler(tx, &request, &event).await?;
    if let Some(anchor) = &event.anchor {
        tx.anchor_new_posts(request.here.id, anchor).await?;
    }
    Ok(Taken::Answered(handling, answers))
}

/// A press on the live board says nothing of who is in the chat, or whether the bot may post there, so none of that is
/// recorded.
async fn take_in_from_page(tx: &mut Tx<'_>, event: &Event, on_page: OnPage, detours: DetourResults) -> Result<Taken> {
    let (Some(profile), Some(here)) = (tx.db.holder_of(on_page.pass, tx.now).await?, tx.db.room(on_page.room).await?)
    else {
        return Ok(Taken::Answered(Handling::Refused, vec![plain_notice(event, say!("page-expired"))]));
    };
    tx.db.note_activity(&here, Some(&profile), tx.now).await?;
    let request = Request {
        here,
        profile: Some(profile),
        authority: Authority::Member,
        app_language: app_language(event),
        origin: dispatch::origin(&event.input, true),
        is_shut_out: false,
        detours,
        asides: Asides::Unavailable,
        aside_link: None,
        is_on_page: true,
        live_links: None,
    };
    let (handling, answers) = run_handler(tx, &request, event).await?;
    Ok(Taken::Answered(handling, answers))
}

/// Runs the handler, and undoes what it wrote if it refuses.
async fn run_handler(tx: &mut Tx<'_>, request: &Request, event: &Event) -> Result<(Handling, Vec<Answer>)> {
    let before = tx.savepoint().await?;
    let handled = dispatch::dispatch(tx, request, event.input.clone()).await;
    let (handling, answers) = answer(request, event, handled)?;
    if handling == Handling::Refused {
        tx.roll_back(before).await?;
    }
    Ok((handling, answers))
}

/// Makes a refusal into a notice, and tells whoever typed a command of any permission that the bot lacks.
fn answer(request: &Request, event: &Event, handled: Handled) -> Result<(Handling, Vec<Answer>)> {
    let (handling, mut answers) = match handled {
        Ok(answers) => (Handling::Done, answers),
        Err(Stop::Refused(reason)) => (Handling::Refused, request.notice(*reason)),
        Err(Stop::Fault(error)) => return Err(error),
    };
    if matches!(event.input, Input::Command(_)) && request.is_shut_out {
        answers = answers.and(request.notice(missing_permissions(&event.missing)));
    }
    Ok((handling, answers.0))
}

/// Records what the event shows about its room and its actor, which stands even if the request is refused.
async fn enter(tx: &mut Tx<'_>, event: &Event, known: Arrival, detours: DetourResults) -> Result<Request> {
    let (key, app_language) = (tx.new_key(), app_language(event));
    let mut profile = known.actor;
    let mut chat = match known.chat {
        Some(chat) => chat,
        None => tx.db.enter(&event.room, profile.as_ref().map(|profile| profile.person.id), key).await?,
    };
    tx.db.note_activity(&chat, profile.as_ref(), tx.now).await?;
    if let Some((profile, user)) = profile.as_mut().zip(event.actor.user.as_ref()) {
        // Most events are moves, so the nickname and the membership are left to the other events, to save work.
        if !matches!(event.input, Input::Press { action: Some(Action::Board(..)), .. }) {
            tx.db.note_nickname(profile.person.id, &chat, user).await?;
            if !event.room.is_one_message() {
                bests::note_member(tx, profile.person.id, &chat).await?;
            }
            if known.has_left_a_group {
                departures::come_back(tx, profile.person.id, chat.space).await?;
            }
        } else if known.has_left_a_group {
            // They have just pressed their board, so it need not be posted again.
            tx.db.mark_returned(profile.person.id, chat.space).await?;
        }
        if let Some(nickname) = &user.nickname {
            profile.person.name.clone_from(nickname);
        }
    }
    // A space with no language takes that of the first person to use the bot there.
    if event.actor.locale.is_some() && chat.preferences.language.is_none() {
        let chosen = profile.as_ref().and_then(|profile| profile.language.clone());
        chat.preferences.language = chosen.or(Some(app_language.unwrap_or_default().code().to_owned()));
        tx.db.save_preferences(chat.space, &chat.preferences).await?;
    }
    if chat.is_dormant && event.missing.is_empty() && event.room.can_edit_unasked() {
        rooms::wake(tx, &chat).await?;
    } else if chat.contact == Contact::Gone {
        tx.db.postpone_pruning(chat.space, tx.now).await?;
    }
    // Where answers are private, a typed vote leaves nothing in the chat.
    let buries = |command: &Command| command.name != CommandName::Move || !event.room.has_private_pages();
    let is_vote = matches!(event.input, Input::Press { action: Some(Action::Vote(..)), .. });
    if event.room.is_governed()
        && (matches!(&event.input, Input::Command(typed) if buries(typed)) || (is_vote && event.is_buried))
    {
        tx.db.bury_board_in(chat.id).await?;
    }
    if chat.has_topics && event.lacks_topics {
        for topic in tx.db.rooms_of(chat.space).await?.into_iter().filter(|each| each.room.topic.is_some()) {
            rooms::leave_topic(tx, &topic).await?;
        }
        chat = tx.db.room(chat.id).await?.unwrap_or(chat);
    }
    let origin = dispatch::origin(&event.input, chat.room.channel == event.room.channel);
    Ok(Request {
        here: chat,
        profile,
        authority: event.actor.authority,
        app_language,
        origin,
        is_shut_out: !event.missing.is_empty(),
        detours,
        asides: event.asides,
        aside_link: (event.asides == Asides::Pressed).then_some(DeepLink::Welcome),
        is_on_page: false,
        live_links: None,
    })
}

fn missing_permissions(missing: &[Permission]) -> Text {
    let name = |permission: &Permission| match permission {
        Permission::ViewChannel => say!("permission-view-channel"),
        Permission::SendMessages => say!("permission-send-messages"),
        Permission::SendInThreads => say!("permission-send-in-threads"),
    };
    say!("missing-permissions", permissions = Text::joined(missing.iter().map(name), ", "))
}
