use std::sync::Arc;

use super::{Answers, Handled, LiveLinks, Stop, refuse};
use crate::{
    app::{detour::DetourResults, lifecycle::game, tx::Tx},
    chat::{Action, Answer, Aside, Asides, Authority, Command, DeepLink, Message, MessageId, Receipt, Room},
    domain::{games::ChatGame, ids::PostId, people::Profile},
    store::{PostAt, StoredRoom, Subject},
    view::{Draft, Language, Style, Text, Vocabulary, button, link, say},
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
    pub asides: Asides,
    /// Set if this request's pages are asides. It opens the same page in the private chat.
    pub aside_link: Option<DeepLink>,
    /// Whether it was made on the live board, which only its actor sees. It then acts for `here`, and is not answered there.
    pub is_on_page: bool,
    /// `None` while the live board is off.
    pub live_links: Option<Arc<LiveLinks>>,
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

    /// Sends the actor of a group that has no private pages to the private chat, for what does not belong in an aside.
    pub fn require_privacy(&self, payload: DeepLink) -> Handled<()> {
        if self.room().has_private_pages() {
            return Ok(());
        }
        refuse(Draft::from(say!("continue-in-private")).row([link(say!("button-open-private"), payload)]))
    }

    /// This request, with pages that only the actor sees: in a group that has no private pages, as asides. Where it
    /// cannot have those, it is refused with the way to `payload`.
    pub fn in_private(&self, payload: DeepLink) -> Handled<Self> {
        if self.has_private_pages() {
            return Ok(self.clone());
        }
        if self.can_have_asides() {
            return Ok(Self { aside_link: Some(payload), ..self.clone() });
        }
        let open_here = Some(Action::Open(payload)).filter(|open| self.asides == Asides::Available && open.fits());
        let ways = [
            open_here.map(|open| button(say!("button-open-here"), open)),
            Some(link(say!("button-open-private"), payload)),
        ];
        refuse(Draft::from(say!("continue-in-private")).row(ways.into_iter().flatten()))
    }

    /// This request, with `payload` as the way to go on in private if its pages are asides already.
    pub fn leading_to(&self, payload: DeepLink) -> Self {
        Self { aside_link: self.aside_link.and(Some(payload)), ..self.clone() }
    }

    /// Whether the actor can be shown a page that others do not see, without an aside.
    pub fn has_private_pages(&self) -> bool {
        self.is_on_page || self.room().has_private_pages()
    }

    /// Only a press can be answered with an aside.
    pub fn can_have_asides(&self) -> bool {
        self.asides != Asides::Unavailable && !matches!(self.origin, Origin::Typed)
    }

    /// Whether only the actor sees this request's pages.
    pub fn is_seen_by_actor_alone(&self) -> bool {
        self.has_private_pages() || self.aside_link.is_some()
    }

    fn aside(&self, answer_at: AnswerAt) -> Option<Aside> {
        let in_place = self.asides == Asides::Pressed && self.message_at(answer_at).is_some();
        self.aside_link.map(|link| Aside { in_place, link })
    }

    /// Whether a game against the computer that begins here must be hidden, since the room has no other way to be quiet.
    pub fn hides_games(&self) -> bool {
        self.here.preferences.is_quiet && !self.room().has_private_pages()
    }

    /// Answers with a game's board in this room.
    pub async fn show_board(&self, tx: &mut Tx<'_>, game: &ChatGame, answer_at: AnswerAt) -> Handled {
        if self.is_on_page {
            // Any change to a game has drawn its boards already, so only one that may be new here is posted.
            if answer_at == AnswerAt::Foot {
                game::draw_in_the_last_message(tx, game, self.actor()?.person.id, self.here.id).await?;
            }
            return Ok(Answer::LiveGame(game.id).into());
        }
        let link = if game.is_live() { DeepLink::Seat(game.id) } else { DeepLink::Review(game.id) };
        match game.is_hidden.then(|| self.in_private(link)).transpose()?.and_then(|request| request.aside(answer_at)) {
            Some(aside) => {
                let post = tx.post(self.here.id, Subject::Game(game.id), PostAt::ItsMessage).await?;
                Ok(Answer::PostAside(post.id, aside).into())
            }
            None => self.show(tx, Subject::Game(game.id), answer_at).await,
        }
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
        if let Some(pressed) = pressed.filter(|_| !post.is_edit && !self.is_on_page) {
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
        Ok(self.in_private(link)?.page(draft, answer_at))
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
        if let Some(aside) = self.aside(answer_at) {
            // An aside can vanish, so each has a way to go on in the private chat.
            let page = draft.into().row([link(say!("button-open-private"), aside.link)]);
            return Answer::PageAside(self.finish(true, page), aside).into();
        }
        let message = self.finish(self.has_private_pages(), draft.into());
        if self.message_at(answer_at).is_some() { Answer::Replace(message) } else { Answer::Private(message) }.into()
    }

    /// A page for everyone here, in the chat's language.
    pub fn public_page(&self, draft: impl Into<Draft>, answer_at: AnswerAt) -> Answers {
        if self.aside(answer_at).is_some_and(|aside| aside.in_place) {
            return self.page(draft, answer_at);
        }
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
        reader_language(self.profile.as_ref(), self.app_language, self.room())
    }

    fn finish(&self, is_private: bool, draft: Draft) -> Message {
        let chat = style_of(&self.here);
        let language = self.reader_language().filter(|_| is_private).unwrap_or(chat.language);
        let style = Style { language, ..chat };
        if self.is_on_page {
            return style.finish_for_page(draft);
        }
        style.finish(with_live_button(draft, &self.here, self.live_links.as_deref()))
    }
}

/// The language of what only that reader sees, unless it is left to the chat.
pub fn reader_language(reader: Option<&Profile>, app_language: Option<Language>, room: &Room) -> Option<Language> {
    let chosen = reader.and_then(|profile| Language::of_tag(profile.language.as_deref()?));
    // In someone's own chat, the chat's setting is their choice too.
    chosen.or(app_language.filter(|_| !room.is_personal()))
}

pub fn with_live_button(draft: Draft, chat: &StoredRoom, links: Option<&LiveLinks>) -> Draft {
    match links {
        Some(links) => links.add_button(draft, chat),
        None => draft,
    }
}

/// Whether a game's posts in this room are shown only to the person who asked for them.
pub fn is_kept_private(game: &ChatGame, chat: &StoredRoom) -> bool {
    (game.is_hidden && !chat.room.is_private())
        || (chat.preferences.is_quiet
            && chat.room.has_passing_pages()
            && game.is_against_computer()
            && game.voting.is_none())
}

pub fn style_of(chat: &StoredRoom) -> Style {
    Style::of_chat(&chat.preferences, chat.zone(), &chat.room)
}
