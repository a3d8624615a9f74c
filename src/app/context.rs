//! What a handler works with, and how it answers.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::{
    chat::{Action, Answer, Authority, ButtonTarget, CommandName, DeepLink, Message, MessageId, Platform, User},
    domain::{
        Timestamp,
        ids::{LinkKey, PostId, RoomId},
        person::Profile,
    },
    store::{Db, Place, Placement, Queued, Subject},
    view::{Draft, Language, Style, Text, link, say},
};

/// Why a handler stopped short.
pub enum Stop {
    /// An answer that says why not. It commits, so a handler refuses before it changes anything.
    Refused(Draft),
    /// Undoes the transaction.
    Fault(anyhow::Error),
}

pub type Handled<T = Answer> = Result<T, Stop>;

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(error)
    }
}

impl From<Text> for Stop {
    fn from(reason: Text) -> Self {
        Self::Refused(reason.into())
    }
}

pub fn refuse<T>(reason: impl Into<Draft>) -> Handled<T> {
    Err(Stop::Refused(reason.into()))
}

pub fn unknown_button() -> Text {
    say!("refuse-unknown-button")
}

/// The time and randomness of one transaction.
pub struct Moment {
    pub now: Timestamp,
    pub random: ChaCha8Rng,
}

impl Moment {
    pub fn new_key(&mut self) -> LinkKey {
        LinkKey(self.random.random_range(1..i64::MAX))
    }
}

pub struct Context<'a> {
    pub db: &'a mut Db,
    pub moment: Moment,
    pub place: Place,
    /// Who acted: nobody for a timer or an anonymous admin.
    pub profile: Option<Profile>,
    pub authority: Authority,
    /// The language of the actor's app, if the bot speaks it.
    pub app_language: Option<Language>,
    /// The message whose button was pressed, unless the press counts as a typed command.
    pub pressed: Option<MessageId>,
    pub queued: Vec<Queued>,
    /// Answers that follow the one which the handler returns.
    pub postscripts: Vec<Answer>,
}

pub fn chat_style(place: &Place) -> Style {
    let language = place.preferences.language.as_deref().and_then(Language::of_tag).unwrap_or_default();
    Style { language, theme: place.preferences.theme, zone: place.zone() }
}

impl<'a> Context<'a> {
    pub fn new(db: &'a mut Db, moment: Moment, place: Place) -> Self {
        Self {
            db,
            moment,
            place,
            profile: None,
            authority: Authority::Member,
            app_language: None,
            pressed: None,
            queued: Vec::new(),
            postscripts: Vec::new(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.moment.now
    }

    pub fn actor(&self) -> Handled<Profile> {
        Ok(self.profile.clone().ok_or_else(|| say!("refuse-anonymous"))?)
    }

    pub async fn note_nickname(&mut self, profile: &Profile, user: &User) -> anyhow::Result<()> {
        if self.place.room.platform != Platform::Discord {
            return Ok(());
        }
        self.db.save_nickname(profile.person.id, self.place.space, user.nickname.as_deref()).await
    }

    pub fn require_admin(&self) -> Handled<()> {
        match self.authority {
            Authority::Admin => Ok(()),
            Authority::Member => refuse(say!("refuse-admins-only")),
            Authority::Unverified => refuse(say!("refuse-unverified")),
        }
    }

    /// Sends the actor to the private chat, if what they want would otherwise be shown to a whole group.
    pub fn require_privacy(&self, payload: DeepLink) -> Handled<()> {
        if self.place.room.has_private_pages() {
            return Ok(());
        }
        refuse(Draft::from(say!("continue-in-private")).row([link(say!("button-open-private"), payload)]))
    }

    /// A press edits its message; a typed command brings the message to the foot of the chat.
    pub fn placement(&self) -> Placement {
        if self.pressed.is_some() { Placement::InPlace } else { Placement::AtFoot }
    }

    /// Puts a post that someone is waiting for in the outbox.
    pub async fn queue(&mut self, room: RoomId, subject: Subject, placement: Placement) -> anyhow::Result<PostId> {
        let queued = self.db.queue_post((room, subject), placement, true, self.moment.now).await?;
        let id = queued.id;
        self.queued.push(queued);
        Ok(id)
    }

    /// Posts something that nobody has asked for just now.
    pub async fn announce(&mut self, subject: Subject) -> anyhow::Result<()> {
        self.queued
            .push(self.db.queue_post((self.place.id, subject), Placement::AtFoot, false, self.moment.now).await?);
        Ok(())
    }

    /// Brings a post up to date, if it exists, in no hurry.
    pub async fn refresh(&mut self, subject: Subject) -> anyhow::Result<()> {
        self.queued.extend(self.db.refresh_post(subject, self.moment.now).await?);
        Ok(())
    }

    /// Answers with a post of this room, placed as [`Self::placement`] says.
    pub async fn show(&mut self, subject: Subject) -> Handled {
        let id = self.queue(self.place.id, subject, self.placement()).await?;
        if let Some(pressed) = &self.pressed
            && self.queued.last().is_some_and(|queued| !queued.is_edit)
        {
            self.db.adopt_message(id, pressed).await?;
        }
        Ok(Answer::Post { id, in_place: self.pressed.is_some() })
    }

    pub async fn show_at_foot(&mut self, subject: Subject) -> Handled {
        self.pressed = None;
        self.show(subject).await
    }

    /// For everyone here, in the chat's language.
    pub fn aloud(&self, draft: impl Into<Draft>) -> Message {
        self.finish(&chat_style(&self.place), draft.into())
    }

    /// For the actor, in their language where others will not see it.
    pub fn aside(&self, draft: impl Into<Draft>) -> Message {
        if self.place.room.has_private_pages() {
            self.finish(&self.reader_style(), draft.into())
        } else {
            self.aloud(draft)
        }
    }

    pub fn notice(&self, draft: impl Into<Draft>) -> Answer {
        Answer::Notice(match self.pressed {
            Some(_) => self.finish(&self.reader_style(), draft.into()),
            None => self.aside(draft),
        })
    }

    /// A private page: the pressed message turns into it, or else it is a new one.
    pub fn page(&self, draft: impl Into<Draft>) -> Answer {
        let message = self.aside(draft);
        if self.pressed.is_some() { Answer::Replace(message) } else { Answer::Private(message) }
    }

    /// The same for a page that everyone sees.
    pub fn public_page(&self, draft: impl Into<Draft>) -> Answer {
        let message = self.aloud(draft);
        if self.pressed.is_some() { Answer::Replace(message) } else { Answer::Public(message) }
    }

    fn reader_style(&self) -> Style {
        let chosen = self.profile.as_ref().and_then(|profile| Language::of_tag(profile.language.as_deref()?));
        // In someone's own chat, the chat's setting is their choice too.
        let implied = self.app_language.filter(|_| !self.place.room.is_personal());
        let chat = chat_style(&self.place);
        Style { language: chosen.or(implied).unwrap_or(chat.language), ..chat }
    }

    fn finish(&self, style: &Style, draft: Draft) -> Message {
        let mut message = style.finish(draft);
        // In a Telegram group, a link reaches the lesson in one tap and with no message.
        for button in message.rows.iter_mut().flatten().filter(|_| !self.place.room.has_private_pages()) {
            if button.target == ButtonTarget::Action(Action::run(CommandName::Learn)) {
                button.target = ButtonTarget::PrivateChat(DeepLink::Learn);
            }
        }
        message
    }
}
