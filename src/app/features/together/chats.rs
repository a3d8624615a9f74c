//! One chat against another: the invitation, its code, and a rematch.

use anyhow::Context as _;

use super::permission;
use crate::{
    app::{
        lifecycle::together::chat_matches,
        request::{AnswerAt, Handled, Request, access, limits, refuse, unknown_button},
        tx::Tx,
    },
    chat::ChatMatchAction,
    domain::{
        games::{Code, Format, InvitationState, LIFETIME},
        ids::{ChatMatchId, RoomId},
        rooms::Confinement,
        time::VoteClock,
        together::ChatMatch,
    },
    store::{PostAt, StoredRoom, Subject},
    view::{Draft, phrases, say},
};

/// Posts the chat's invitation with a code. If it has one already, that keeps its code and takes this clock.
pub async fn invite(tx: &mut Tx<'_>, request: &Request, clock: VoteClock) -> Handled {
    if request.room().is_local() {
        return refuse(say!("refuse-chat-terminal"));
    }
    let standing = tx.db.open_chat_matches_in(request.here.id).await?.into_iter().find(|open| open.code.is_some());
    let id = match standing {
        Some(open) => tx.db.save_chat_match(&ChatMatch { clock, ..open.clone() }).await.map(|()| open.id)?,
        None => {
            let new = ChatMatch { code: Some(Code::draw(&mut tx.random)), ..from_here(tx, request, clock) };
            tx.db.add_chat_match(&new).await?
        }
    };
    request.show(tx, Subject::ChatInvitation(id), AnswerAt::Foot).await
}

fn from_here(tx: &Tx<'_>, request: &Request, clock: VoteClock) -> ChatMatch {
    ChatMatch {
        id: ChatMatchId::default(),
        inviter: request.here.id,
        invitee: None,
        code: None,
        rematch_of: None,
        rules: request.here.preferences.rules.unwrap_or(Format::Match.usual_rules()),
        clock,
        state: InvitationState::Open,
        expires_at: tx.now + LIFETIME,
        legs: Vec::new(),
    }
}

/// The open invitation from a chat that has this code.
pub async fn by_code(tx: &mut Tx<'_>, request: &Request, code: Option<Code>) -> Handled<Option<ChatMatch>> {
    let Some(code) = code.filter(|_| !request.room().is_local()) else { return Ok(None) };
    limits::check_codes(request.actor()?, tx.now)?;
    Ok(tx.db.open_chat_match_by_code(code).await?.filter(|found| found.is_open(tx.now)))
}

pub async fn accept(tx: &mut Tx<'_>, request: &Request, series: ChatMatch) -> Handled {
    if !request.room().is_governed() {
        return refuse(Draft::from(say!("refuse-chat-code-alone")).row(phrases::add_to_group_button(request.room())));
    }
    if series.inviter == request.here.id {
        return refuse(say!("refuse-chat-code-own"));
    }
    permission::may_begin(tx, request).await?;
    let inviter = free_chat(tx, series.inviter).await?;
    let first = chat_matches::begin(tx, series, &inviter, &request.here).await?;
    request.show(tx, Subject::Game(first), AnswerAt::Foot).await
}

/// The other chat, unless it cannot begin a match now.
async fn free_chat(tx: &mut Tx<'_>, room: RoomId) -> Handled<StoredRoom> {
    let chat = tx.db.room(room).await?.context("no room")?;
    if chat.is_dormant || chat.preferences.is_together_off || chat.confinement == Confinement::Elsewhere {
        return refuse(say!("refuse-not-available"));
    }
    if tx.db.game_by_vote_in(room).await?.is_some() {
        return refuse(say!("refuse-chat-busy"));
    }
    Ok(chat)
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, id: ChatMatchId, action: ChatMatchAction) -> Handled {
    let is_ours = |series: &ChatMatch| series.rooms().any(|room| room == request.here.id);
    let series = tx.db.chat_match(id).await?.filter(is_ours).ok_or_else(unknown_button)?;
    match action {
        ChatMatchAction::Rematch => rematch(tx, request, &series).await,
        _ if !series.is_open(tx.now) => refuse(say!("chat-invitation-closed")),
        ChatMatchAction::Accept => accept(tx, request, series).await,
        ChatMatchAction::Decline => {
            access::refuse_if_barred(tx, request, &request.here).await?;
            let is_own = series.inviter == request.here.id;
            chat_matches::close(
                tx,
                &series,
                if is_own { InvitationState::Withdrawn } else { InvitationState::Declined },
            )
            .await?;
            request.show(tx, Subject::ChatInvitation(id), AnswerAt::Pressed).await
        }
    }
}

/// Asks the other chat for a rematch, or accepts its own. Each match allows one asking, so no chat can pester another.
async fn rematch(tx: &mut Tx<'_>, request: &Request, last: &ChatMatch) -> Handled {
    let other = last.rooms().find(|&room| room != request.here.id).filter(|_| last.result().is_some());
    let other = other.ok_or_else(unknown_button)?;
    match tx.db.rematch_of(last.id).await? {
        Some(asked) if asked.state == InvitationState::Accepted => return refuse(say!("refuse-rematch-begun")),
        Some(asked) if !asked.is_open(tx.now) => return refuse(say!("chat-invitation-closed")),
        Some(asked) if asked.inviter == request.here.id => return refuse(say!("refuse-rematch-asked")),
        Some(asked) => return accept(tx, request, asked).await,
        None => permission::may_begin(tx, request).await?,
    }
    free_chat(tx, other).await?;
    let new = ChatMatch {
        invitee: Some(other),
        rematch_of: Some(last.id),
        rules: last.rules,
        ..from_here(tx, request, last.clock)
    };
    let subject = Subject::ChatInvitation(tx.db.add_chat_match(&new).await?);
    tx.post(other, subject, PostAt::Foot).await?;
    request.show(tx, subject, AnswerAt::Foot).await
}
