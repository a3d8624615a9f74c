//! Making an invitation to a game or a match.

use crate::{
    app::{
        input::{options, target, terms},
        request::{Handled, Request, Spot, limits, refuse},
        tx::Tx,
    },
    chat::{Command, CommandName, Target},
    domain::{
        clock::Clock,
        code::Code,
        ids::InvitationId,
        invitation::{Format, Invitation, Invitee, Terms},
        person::Profile,
    },
    rules::{RuleSet, Side, Start},
    store::Subject,
    view::{Draft, Text, phrases, say},
};

/// `/challenge` and `/match`.
pub async fn invite(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let me = request.actor()?;
    let asked = options::read(command)?;
    let (format, usual_rules, usual_start) = match command.name {
        CommandName::Match => (Format::Match, RuleSet::Convoy, Start::Shuffle),
        _ => (Format::Game, RuleSet::Classic, Start::CENTRE),
    };
    let rules = asked.rules.or(request.place.preferences.rules).unwrap_or(usual_rules);
    let terms = Terms {
        format,
        rules,
        start: terms::choose_start(request, command, rules, asked.start, usual_start)?,
        side: asked.side.unwrap_or(Some(Side::White)),
        clock: asked.clock.or(request.place.preferences.clock).unwrap_or(Clock::DAY),
    };
    let invitee = invitee(tx, request, me, command).await?;
    if let Some(theirs) = counter_invitation(tx, request, &invitee).await? {
        let shown = request.show(tx, Subject::Invitation(theirs.id), Spot::AtFoot).await?;
        return Ok(shown.and(request.notice(say!("already-challenged", name = &theirs.challenger))));
    }
    let mut invitation = Invitation::new(request.place.id, me.person.clone(), invitee, terms, tx.now);
    if invitation.is_for_anyone() && request.room().is_personal() {
        invitation.code = Some(Code::draw(&mut tx.random));
    }
    if request.room().is_private() {
        invitation.home = request.place.lobby();
    }
    let id = add(tx, &invitation).await?;
    request.show(tx, Subject::Invitation(id), Spot::AtFoot).await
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
        // Nobody else is here, so whoever was meant is sent the code.
        _ if request.room().is_private() => Ok(Invitee::Anyone),
        Some(Target::Handle(handle)) => Ok(Invitee::Handle(handle.clone())),
        Some(Target::User(user)) => Ok(Invitee::Person(target::meet(tx, request, user).await?.person)),
        None => Ok(Invitee::Anyone),
    }
}

/// The open invitation that the invitee has already made to the actor here.
async fn counter_invitation(tx: &mut Tx<'_>, request: &Request, invitee: &Invitee) -> Handled<Option<Invitation>> {
    let other = match invitee {
        Invitee::Person(person) => Some(person.id),
        Invitee::Handle(handle) => tx.db.profile_by_handle(handle).await?.map(|profile| profile.person.id),
        Invitee::Anyone => return Ok(None),
    };
    let (me, open) = (request.actor()?, tx.db.open_invitations_in(request.place.id).await?);
    Ok(open
        .into_iter()
        .find(|theirs| Some(theirs.challenger.id) == other && theirs.names(me) && theirs.is_open(tx.now)))
}

pub async fn add(tx: &mut Tx<'_>, invitation: &Invitation) -> Handled<InvitationId> {
    limits::check_invitations(tx, &invitation.challenger).await?;
    limits::check_games(tx, &invitation.challenger).await?;
    Ok(tx.db.add_invitation(invitation).await?)
}
