//! Making an invitation to a game or a match.

use crate::{
    app::{
        input::{options, target, terms},
        lifecycle::invitations,
        request::{AnswerAt, Handled, Request, access, limits, refuse},
        tx::Tx,
    },
    chat::{Command, CommandName, Target},
    domain::{
        games::{Code, Format, Invitation, InvitationState, Invitee, Terms},
        ids::{InvitationId, PersonId},
        people::{Keeper, Profile},
    },
    store::{PostAt, Subject},
    view::{Draft, Text, phrases, say},
};

/// `/challenge` and `/match`.
pub async fn invite(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let me = request.actor()?;
    let asked = request.read(command, options::read)?;
    let usual = terms::usual(request, if command.name == CommandName::Match { Format::Match } else { Format::Game });
    let rules = asked.rules.unwrap_or(usual.rules);
    let terms = Terms {
        rules,
        start: terms::choose_start(request, command, rules, asked.start, usual.start)?,
        side: asked.side.unwrap_or(usual.side),
        clock: asked.clock.unwrap_or(usual.clock),
        ..usual
    };
    access::may_begin(tx, request, request.here.id).await?;
    let invitee = invitee(tx, request, me, command).await?;
    if let Some(theirs) = counter_invitation(tx, request, &invitee).await? {
        let shown = request.show(tx, Subject::Invitation(theirs.id), AnswerAt::Foot).await?;
        return Ok(shown.and(request.notice(say!("already-challenged", name = &theirs.challenger))));
    }
    let mut invitation = Invitation::new(request.here.id, me.person.clone(), invitee, terms, tx.now);
    if invitation.is_for_anyone() && request.room().is_personal() {
        invitation.code = Some(Code::draw(&mut tx.random));
    }
    if request.room().is_private() {
        invitation.home = request.here.lobby();
    }
    offer(tx, request, invitation, AnswerAt::Foot).await
}

/// Stores and shows the actor's invitation. Until one is accepted, a day's challenges to one person in a space ping
/// them once, and those in one room share a message.
pub async fn offer(tx: &mut Tx<'_>, request: &Request, mut new: Invitation, answer_at: AnswerAt) -> Handled {
    let names = names_of(tx, &new.invitee).await?;
    if let (Some(invitee), _) = names {
        access::may_play(tx, request, invitee, new.home).await?;
        if tx.db.excludes(Keeper::Space(request.here.space), invitee).await? && !new.home.is_lobby() {
            return refuse(say!("refuse-opponent-barred"));
        }
    }
    let latest = tx.db.latest_challenge(&new, names.clone(), None).await?;
    new.repeats_since = latest.and_then(|latest| latest.recent_ping(tx.now));
    // Do not send a repeat to the invitee's own chat, where each would be a new message.
    if new.repeats_since.is_some() && new.rooms().count() > 1 {
        if new.home.is_lobby() {
            return refuse(say!("refuse-rematch-once"));
        }
        new.invitee_room = new.home;
    }
    let is_replaceable = |earlier: &Invitation| {
        matches!(earlier.state, InvitationState::Open | InvitationState::Withdrawn)
            && earlier.rooms().eq(new.rooms())
            && earlier.home == new.home
            && (new.rooms().count() == 1 && new.repeats_since.is_some() && request.room().can_post_unasked())
    };
    if let Some(earlier) = tx.db.latest_challenge(&new, names, Some(new.room)).await?.filter(is_replaceable) {
        return replace(tx, request, earlier, new).await;
    }
    let subject = Subject::Invitation(add(tx, &new).await?);
    if let Some(game) = new.rematch_of.filter(|_| request.room().is_one_message()) {
        tx.db.pass_post(new.room, Subject::Game(game), subject).await?;
    }
    let shown = request.show(tx, subject, answer_at).await?;
    tx.post(new.invitee_room, subject, PostAt::ItsMessage).await?;
    Ok(shown)
}

/// Reuses an earlier invitation's message. New terms get a new id, so that the old Accept cannot accept them.
async fn replace(tx: &mut Tx<'_>, request: &Request, earlier: Invitation, mut new: Invitation) -> Handled {
    let post = tx.db.post_of(new.room, Subject::Invitation(earlier.id)).await?;
    // The earlier invitation has not been sent yet, so keep its one ping.
    if post.is_some_and(|post| post.message.is_none() && post.is_queued) {
        new.repeats_since = earlier.repeats_since;
    }
    let mut id = earlier.id;
    if earlier.is_open(tx.now) && (earlier.terms, earlier.rematch_of) == (new.terms, new.rematch_of) {
        tx.db.mark_repeated(id, new.repeats_since).await?;
    } else {
        tx.db.close_invitation(id, InvitationState::Withdrawn, None).await?;
        invitations::note_change(tx, &earlier);
        id = add(tx, &new).await?;
        tx.db.pass_post(new.room, Subject::Invitation(earlier.id), Subject::Invitation(id)).await?;
    }
    match is_in_sight(tx, request, id).await? {
        true => request.touch(tx, Subject::Invitation(id), say!("invitation-stands")).await,
        false => request.show(tx, Subject::Invitation(id), AnswerAt::Foot).await,
    }
}

pub async fn is_in_sight(tx: &mut Tx<'_>, request: &Request, id: InvitationId) -> anyhow::Result<bool> {
    let post = tx.db.post_of(request.here.id, Subject::Invitation(id)).await?;
    Ok(request.room().can_post_unasked() && !request.is_shut_out && post.is_some_and(|post| post.is_in_sight(tx.now)))
}

/// The id and the username that an invitee is known by.
async fn names_of(tx: &mut Tx<'_>, invitee: &Invitee) -> anyhow::Result<(Option<PersonId>, Option<String>)> {
    Ok(match invitee {
        Invitee::Person(person) => (Some(person.id), tx.db.profile(person.id).await?.and_then(|known| known.handle)),
        Invitee::Handle(handle) => {
            (tx.db.profile_by_handle(handle).await?.map(|known| known.person.id), Some(handle.clone()))
        }
        Invitee::Anyone => (None, None),
    })
}

async fn invitee(tx: &mut Tx<'_>, request: &Request, me: &Profile, command: &Command) -> Handled<Invitee> {
    let computer_instead = |reason: Text| refuse(Draft::from(reason).row([phrases::play_button()]));
    let is_me = |target: &Target| match target {
        Target::User(user) => me.person.account.as_ref() == Some(&user.id),
        Target::Handle(handle) => me.handle.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(handle)),
        Target::ThisBot | Target::OtherBot => false,
    };
    match target::named(command)? {
        Some(Target::ThisBot) => computer_instead(say!("refuse-this-bot")),
        Some(Target::OtherBot) => computer_instead(say!("refuse-other-bot")),
        Some(target) if is_me(target) => computer_instead(say!("refuse-self")),
        // Nobody else is in a private chat, so make an open invitation, with a code for the actor to pass on.
        _ if request.room().is_private() => Ok(Invitee::Anyone),
        Some(Target::Handle(handle)) => Ok(Invitee::Handle(handle.clone())),
        Some(Target::User(user)) => Ok(Invitee::Person(target::meet(tx, request, user).await?.person)),
        None => Ok(Invitee::Anyone),
    }
}

/// The open invitation that the invitee has already made to the actor here.
async fn counter_invitation(tx: &mut Tx<'_>, request: &Request, invitee: &Invitee) -> Handled<Option<Invitation>> {
    let (Some(other), _) = names_of(tx, invitee).await? else { return Ok(None) };
    let (me, open) = (request.actor()?, tx.db.open_invitations_in(request.here.id).await?);
    Ok(open.into_iter().find(|theirs| theirs.challenger.id == other && theirs.names(me) && theirs.is_open(tx.now)))
}

pub async fn add(tx: &mut Tx<'_>, invitation: &Invitation) -> Handled<InvitationId> {
    limits::check_invitations(tx, &invitation.challenger).await?;
    limits::check_games(tx, &invitation.challenger).await?;
    invitations::note_change(tx, invitation);
    Ok(tx.db.add_invitation(invitation).await?)
}
