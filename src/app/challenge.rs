//! Invitations to a game or a match: making them, answering them, and the rematch.

use anyhow::Result;
use rand::Rng;

use super::{
    board, choosing,
    context::{Context, Handled, refuse, unknown_button},
    games, limits, matches, options, play,
};
use crate::{
    chat::{Action, Answer, BoardAction, Command, CommandName, RoomKind, Target},
    domain::{
        clock::Clock,
        game::{ChatGame, Player, Request},
        ids::{GameId, InvitationId},
        invitation::{Format, Invitation, InvitationState, Invitee, LIFETIME, Terms},
        person::{Person, Profile},
    },
    rules::{Game, RuleSet, Side, Start},
    store::Subject,
    view::{self, Draft, Text, lists, phrases, say},
};

/// `/challenge` and `/match`.
pub async fn invite(cx: &mut Context<'_>, command: &Command) -> Handled {
    let me = cx.actor()?;
    let asked = options::read(command)?;
    let (format, usual_rules, usual_start) = match command.name {
        CommandName::Match => (Format::Match, RuleSet::Convoy, Start::Shuffle),
        _ => (Format::Game, RuleSet::Classic, Start::CENTRE),
    };
    let rules = asked.rules.or(cx.place.preferences.rules).unwrap_or(usual_rules);
    let terms = Terms {
        format,
        rules,
        start: games::choose_start(cx, command, rules, asked.start, usual_start)?,
        side: asked.side.unwrap_or(Some(Side::White)),
        clock: asked.clock.or(cx.place.preferences.clock).unwrap_or(Clock::DAY),
    };
    let invitee = invitee(cx, &me, command).await?;
    let id = add(cx, me.person, invitee, terms, None).await?;
    cx.show_at_foot(Subject::Invitation(id)).await
}

/// The one person whom a command mentions, or else replies to.
pub fn target(command: &Command) -> Handled<Option<&Target>> {
    if command.mentions.windows(2).any(|pair| pair[0] != pair[1]) {
        return refuse(say!("refuse-two-opponents"));
    }
    Ok(command.mentions.first().or(command.reply_to.as_ref().and_then(|(_, author)| author.as_ref())))
}

async fn invitee(cx: &mut Context<'_>, me: &Profile, command: &Command) -> Handled<Invitee> {
    let computer_instead = |reason: Text| refuse(Draft::from(reason).row([phrases::play_button()]));
    let is_me = |target: &Target| match target {
        Target::User(user) => me.person.account.as_ref() == Some(&user.id),
        Target::Handle(handle) => me.handle.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(handle)),
        Target::ThisBot | Target::OtherBot => false,
    };
    match target(command)? {
        Some(Target::ThisBot) => computer_instead(say!("refuse-this-bot")),
        Some(Target::OtherBot) => computer_instead(say!("refuse-other-bot")),
        Some(target) if is_me(target) => computer_instead(say!("refuse-self")),
        _ if cx.place.room.kind == RoomKind::Private => computer_instead(say!("refuse-alone")),
        Some(Target::Handle(handle)) => Ok(Invitee::Handle(handle.clone())),
        Some(Target::User(user)) => {
            let met = cx.db.meet(cx.place.room.platform, user, cx.moment.new_key(), cx.moment.now).await?;
            cx.note_nickname(&met, user).await?;
            Ok(Invitee::Person(met.person))
        }
        None => Ok(Invitee::Anyone),
    }
}

pub async fn add(
    cx: &mut Context<'_>,
    challenger: Person,
    invitee: Invitee,
    terms: Terms,
    rematch_of: Option<GameId>,
) -> Handled<InvitationId> {
    limits::check_invitations(cx, &challenger).await?;
    limits::check_games(cx, &challenger).await?;
    let invitation = Invitation {
        id: InvitationId::default(),
        room: cx.place.id,
        challenger,
        invitee,
        terms,
        state: InvitationState::Open,
        expires_at: cx.now() + LIFETIME,
        rematch_of,
    };
    Ok(cx.db.add_invitation(&invitation).await?)
}

/// `/accept` and `/decline`. With no invitation to answer, they answer a request for an undo.
pub async fn typed_answer(cx: &mut Context<'_>, command: &Command, accepts: bool) -> Handled {
    let me = cx.actor()?;
    if let Some(Subject::Invitation(id)) = choosing::replied_subject(cx, command).await? {
        return answer(cx, id, accepts).await;
    }
    let open = cx.db.open_invitations_in(cx.place.id).await?;
    let mut candidates: Vec<_> = open.iter().filter(|invitation| invitation.names(&me)).collect();
    if candidates.is_empty() {
        for game in choosing::games_here(cx, me.person.id).await? {
            if let Some(side) = game.side_of(me.person.id).filter(|&side| game.request == Some(Request::Undo(!side))) {
                return board::act(cx, game, side, if accepts { BoardAction::Agree } else { BoardAction::Refuse })
                    .await;
            }
        }
        let is_mine_to_answer = |invitation: &&Invitation| match accepts {
            true => invitation.is_for_anyone() && !invitation.is_from(&me),
            false => invitation.is_from(&me),
        };
        candidates = open.iter().filter(is_mine_to_answer).collect();
    }
    match candidates[..] {
        [] if accepts && open.iter().any(|invitation| invitation.is_from(&me)) => refuse(say!("refuse-own-invitation")),
        [] => refuse(say!("refuse-no-invitation")),
        [only] => answer(cx, only.id, accepts).await,
        _ => {
            let action = if accepts { Action::Accept } else { Action::Decline };
            let choices = candidates.iter().map(|each| (view::invitation::label(each), action(each.id))).collect();
            Ok(Answer::Private(cx.aside(lists::which(say!("which-invitation"), Some(me.person.id), choices))))
        }
    }
}

pub async fn answer(cx: &mut Context<'_>, id: InvitationId, accepts: bool) -> Handled {
    let me = cx.actor()?;
    let invitation =
        cx.db.invitation(id).await?.filter(|found| found.room == cx.place.id).ok_or_else(unknown_button)?;
    if invitation.state != InvitationState::Open || invitation.expires_at <= cx.now() {
        let reason = say!("refuse-invitation-closed");
        // In a guest room nothing else can take its buttons away.
        if cx.place.room.kind != RoomKind::Guest || invitation.state == InvitationState::Accepted {
            return refuse(reason);
        }
        cx.postscripts.push(cx.notice(reason));
        return cx.show(Subject::Invitation(id)).await;
    }
    let (state, answered_by) = match (accepts, invitation.is_from(&me)) {
        (true, true) => return refuse(say!("refuse-own-invitation")),
        (false, true) => (InvitationState::Withdrawn, None),
        (false, false) if invitation.is_for_anyone() => {
            return refuse(say!("refuse-decline-open", name = &invitation.challenger));
        }
        _ if !invitation.is_for_anyone() && !invitation.names(&me) => return refuse(say!("refuse-not-invited")),
        (true, false) => return accept(cx, invitation, me.person).await,
        (false, false) => (InvitationState::Declined, Some(me.person.id)),
    };
    cx.db.close_invitation(id, state, answered_by).await?;
    cx.show(Subject::Invitation(id)).await
}

async fn accept(cx: &mut Context<'_>, invitation: Invitation, opponent: Person) -> Handled {
    let Invitation { id, challenger, terms, rematch_of, .. } = invitation;
    limits::check_games(cx, &opponent).await?;
    limits::check_games(cx, &challenger).await?;
    cx.db.close_invitation(id, InvitationState::Accepted, Some(opponent.id)).await?;
    if let Some(earlier) = rematch_of {
        cx.db.mark_rematched(earlier).await?;
    }
    let game = match terms.format {
        Format::Match => matches::begin(cx, cx.place.id, [challenger, opponent], terms, None).await?,
        Format::Game => begin_single_game(cx, challenger, opponent, terms).await?,
    };
    // The invitation's message becomes the board.
    cx.db.pass_post(Subject::Invitation(id), Subject::Game(game)).await?;
    cx.show(Subject::Game(game)).await
}

async fn begin_single_game(cx: &mut Context<'_>, challenger: Person, opponent: Person, terms: Terms) -> Result<GameId> {
    let play = Game::new(terms.rules, games::deal(cx, terms.rules, terms.start)?);
    let side = terms.side.unwrap_or_else(|| random_side(cx));
    let game = ChatGame::new(cx.place.id, play, (Player::Person(challenger), side), Player::Person(opponent));
    games::begin(cx, ChatGame { clock: Some(terms.clock), ..game }).await
}

pub fn random_side(cx: &mut Context<'_>) -> Side {
    if cx.moment.random.random() { Side::White } else { Side::Black }
}

/// Invites the opponent again with sides swapped. If they have asked first, it accepts.
pub async fn rematch(cx: &mut Context<'_>, id: GameId) -> Handled {
    let me = cx.actor()?;
    let game = games::load(cx, id).await?;
    let side = game.side_of(me.person.id).ok_or_else(|| say!("refuse-spectator"))?;
    if game.is_live() {
        return refuse(unknown_button());
    }
    if cx.db.is_rematched(id).await? {
        return refuse(say!("refuse-rematch-begun"));
    }
    let opponent = match game.player(!side) {
        Player::Person(person) if person.is_erased() => return refuse(say!("refuse-opponent-gone")),
        Player::Person(person) => person.clone(),
        Player::Computer(level) => {
            let answer = play::begin(cx, game.play.rules(), game.play.start(), !side, *level).await?;
            cx.db.mark_rematched(id).await?;
            return Ok(answer);
        }
    };
    let asked = cx.db.open_invitations_in(cx.place.id).await?.into_iter().find(|open| open.rematch_of == Some(id));
    let is_inline = cx.place.room.kind == RoomKind::Inline;
    if let Some(invitation) = asked {
        if invitation.is_from(&me) {
            return refuse(say!("refuse-rematch-asked"));
        }
        cx.pressed.take_if(|_| !is_inline);
        return accept(cx, invitation, me.person).await;
    }
    let terms = rematch_terms(cx, &game, !side).await?;
    let invitation = Subject::Invitation(add(cx, me.person, Invitee::Person(opponent), terms, Some(id)).await?);
    if is_inline {
        cx.db.pass_post(Subject::Game(id), invitation).await?;
        return cx.show(invitation).await;
    }
    cx.show_at_foot(invitation).await
}

async fn rematch_terms(cx: &mut Context<'_>, game: &ChatGame, side: Side) -> Handled<Terms> {
    let (format, start) = match game.in_match {
        None => (Format::Game, Start::At(game.play.start())),
        Some(_) if !cx.place.room.has_bot() => return refuse(say!("refuse-needs-member")),
        Some(id) => (Format::Match, if cx.db.match_by_id(id).await?.fair { Start::Fair } else { Start::Shuffle }),
    };
    Ok(Terms { format, rules: game.play.rules(), start, side: Some(side), clock: game.clock.unwrap_or(Clock::DAY) })
}
