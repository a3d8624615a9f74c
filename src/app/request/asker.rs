use super::{Answers, Handled, Stop, refuse};
use crate::{
    app::{detour::DetourResults, tx::Tx},
    chat::{
        Action, Answer, Authority, ButtonTarget, Command, CommandName, DeepLink, Message, MessageId, Receipt, Room,
    },
    domain::{games::ChatGame, ids::PostId, people::Profile},
    store::{PostAt, StoredRoom, Subject},
    view::{Draft, Language, Style, Text, Vocabulary, board::Viewpoint, link, say},
};

#[derive(Clone)]
pub struct Request {
    pub here: StoredRoom,
    /// `None` for an anonymous admin or a channel.
    pub profile: Option<Profile>,
    pub authority: Authority,
    /// The language of the actor's app, if the bot speaks it.
    pub app_language: Option<Language>,
    pub origin: Origin,
    /// Whether the bot is known to lack a permission that it needs to post here.
    pub is_shut_out: bool,
    pub detours: DetourResults,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Typed,
    /// A button that stands for a typed command, and leaves its own message alone.
    Shortcut,
    /// A button that acts on its message. `None` if that message was left behind at a group's old id.
    Pressed(Option<MessageId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerAt {
    /// In the message that was pressed, or at the foot of the chat if there was no press.
    Pressed,
    Foot,
}

impl Request {
    pub fn room(&self) -> &Room {
        &self.here.room
    }

    pub fn viewpoint(&self) -> Viewpoint<'_> {
        Viewpoint { id: self.here.id, room: self.room() }
    }

    pub fn actor(&self) -> Handled<&Profile> {
        Ok(self.profile.as_ref().ok_or_else(|| say!("refuse-anonymous"))?)
    }

    pub fn require_admin(&self) -> Handled<()> {
        match (self.authority, &self.origin) {
            (Authority::Admin, _) => Ok(()),
            (Authority::Member | Authority::Peer, _) | (Authority::Unlisted, Origin::Typed) => {
                refuse(say!("refuse-admins-only"))
            }
            (Authority::Unverified, Origin::Typed) => refuse(say!("refuse-unverified-typed")),
            (Authority::Unlisted | Authority::Unverified, _) => refuse(say!("refuse-unverified")),
        }
    }

    /// Sends the actor to the private chat, if what they want would otherwise be shown to a whole group.
    pub fn require_privacy(&self, payload: DeepLink) -> Handled<()> {
        if self.room().has_private_pages() {
            return Ok(());
        }
        refuse(Draft::from(say!("continue-in-private")).row([link(say!("button-open-private"), payload)]))
    }

    /// Refuses unless the bot can post here unasked, as it must for a seat whose opponent is elsewhere.
    pub fn require_own_posts(&self) -> Handled<()> {
        if self.room().can_post_unasked() && !self.is_shut_out {
            return Ok(());
        }
        refuse(
            Draft::from(say!("refuse-use-direct-messages")).row([link(say!("button-open-private"), DeepLink::Welcome)]),
        )
    }

    /// Answers with a post of this room.
    pub async fn show(&self, tx: &mut Tx<'_>, subject: Subject, answer_at: AnswerAt) -> Handled {
        let pressed = self.message_at(answer_at);
        let post_at = if pressed.is_some() { PostAt::ItsMessage } else { PostAt::Foot };
        let post = tx.post(self.here.id, subject, post_at).await?;
        if let Some(pressed) = pressed.filter(|_| !post.is_edit) {
            tx.db.adopt_message(post.id, pressed).await?;
        }
        Ok(Answer::Post { id: post.id, in_place: pressed.is_some() }.into())
    }

    /// Answers by editing a post that is in sight. Where the platform needs a direct answer, also says `remark`.
    pub async fn touch(&self, tx: &mut Tx<'_>, subject: Subject, remark: Text) -> Handled {
        let post = tx.post(self.here.id, subject, PostAt::ItsMessage).await?;
        let needs_answer = self.room().responds_with_messages() || !matches!(self.origin, Origin::Typed);
        Ok(if needs_answer { self.notice(remark) } else { Answer::Post { id: post.id, in_place: false }.into() })
    }

    /// A page for everyone here. In a quiet chat it is for the actor alone, through `link` if need be.
    pub fn page_unless_quiet(&self, draft: Draft, answer_at: AnswerAt, link: DeepLink) -> Handled {
        if !self.here.preferences.is_quiet {
            return Ok(self.public_page(draft, answer_at));
        }
        self.require_privacy(link)?;
        Ok(self.page(draft, answer_at))
    }

    pub fn notice(&self, draft: impl Into<Draft>) -> Answers {
        Answer::Notice(self.finish(self.has_private_notices(), draft.into())).into()
    }

    /// Whether a notice is seen by the actor alone, and not by the whole group.
    pub fn has_private_notices(&self) -> bool {
        !matches!(self.origin, Origin::Typed) || self.room().has_private_pages()
    }

    /// Confirms a tapped move, in case its board is slow to update.
    pub fn receipt(&self, board: PostId, moves: Text, is_repeat: bool) -> Answers {
        Answer::Receipt(Receipt { board, message: self.finish(true, moves.into()), is_repeat }).into()
    }

    /// Takes the buttons off the page that was pressed, if one was.
    pub fn disarm(&self, page: Draft) -> Answers {
        let page = self.message_at(AnswerAt::Pressed).map(|_| self.finish(self.room().has_private_pages(), page));
        Answers(page.map(Answer::Disarm).into_iter().collect())
    }

    /// A page that only the actor needs, in their language where others will not see it.
    pub fn page(&self, draft: impl Into<Draft>, answer_at: AnswerAt) -> Answers {
        let message = self.finish(self.room().has_private_pages(), draft.into());
        if self.message_at(answer_at).is_some() { Answer::Replace(message) } else { Answer::Private(message) }.into()
    }

    /// A page for everyone here, in the chat's language.
    pub fn public_page(&self, draft: impl Into<Draft>, answer_at: AnswerAt) -> Answers {
        let message = self.finish(false, draft.into());
        if self.message_at(answer_at).is_some() { Answer::Replace(message) } else { Answer::Public(message) }.into()
    }

    fn message_at(&self, answer_at: AnswerAt) -> Option<&MessageId> {
        match (&self.origin, answer_at) {
            (Origin::Pressed(message), AnswerAt::Pressed) => message.as_ref(),
            _ => None,
        }
    }

    /// Reads a command's text outside the transaction. `reader` runs once, even if the handler runs again.
    pub fn read<T, F>(&self, command: &Command, reader: F) -> Handled<T>
    where
        T: Clone + Send + 'static,
        F: FnOnce(&Command, Vocabulary) -> Handled<T> + Send + 'static,
    {
        let (text, command, vocabulary) = (command.text(), command.clone(), self.vocabulary());
        let reading = self.detours.read(text, move || match reader(&command, vocabulary) {
            Ok(reading) => Ok(reading),
            Err(Stop::Refused(reason)) => Err(Ok(reason)),
            Err(Stop::Fault(error)) => Err(Err(format!("{error:#}"))),
        });
        reading?.map_err(|stop| stop.map_or_else(|fault| Stop::Fault(anyhow::anyhow!(fault)), Stop::Refused))
    }

    fn vocabulary(&self) -> Vocabulary {
        let chat = style_of(&self.here).language;
        Vocabulary { reader: self.reader_language().unwrap_or(chat), chat }
    }

    fn reader_language(&self) -> Option<Language> {
        let chosen = self.profile.as_ref().and_then(|profile| Language::of_tag(profile.language.as_deref()?));
        // In someone's own chat, the chat's setting is their choice too.
        chosen.or(self.app_language.filter(|_| !self.room().is_personal()))
    }

    fn finish(&self, is_private: bool, draft: Draft) -> Message {
        let chat = style_of(&self.here);
        let language = self.reader_language().filter(|_| is_private).unwrap_or(chat.language);
        with_lesson_link(Style { language, ..chat }.finish(draft), self.room())
    }
}

/// Where the lesson cannot be private, turns Learn buttons into links to the private chat, which cost no message.
pub fn with_lesson_link(mut message: Message, room: &Room) -> Message {
    for button in message.rows.iter_mut().flatten().filter(|_| !room.has_private_pages()) {
        if button.target == ButtonTarget::Action(Action::run(CommandName::Learn)) {
            button.target = ButtonTarget::PrivateChat(DeepLink::Learn);
        }
    }
    message
}

/// Whether a game's posts in this room are shown only to the person who asked for them.
pub fn is_kept_private(game: &ChatGame, chat: &StoredRoom) -> bool {
    chat.preferences.is_quiet && chat.room.has_passing_pages() && game.is_against_computer()
}

pub fn style_of(chat: &StoredRoom) -> Style {
    Style::of_chat(&chat.preferences, chat.zone(), &chat.room)
}
