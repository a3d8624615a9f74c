//! An admin ends a game or a tournament, unrated, or clears an invitation.

use crate::{
    app::{
        input::{target, which_game},
        lifecycle::{
            invitations, seeks, settle,
            together::{chat_matches, turns},
        },
        request::{AnswerAt, Handled, Request, fair_play, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Action, Command},
    domain::{
        competition::{Stage, Tournament},
        games::{ChatGame, Ending, InvitationState},
        ids::{ChatMatchId, GameId, InvitationId, PersonId, RoomId, SeekId, TournamentId},
    },
    store::Subject,
    view::{self, Draft, Text, button, lists, say},
};

/// Ends what was replied to, or the only thing going on here; otherwise asks. A mention means that person's, in any
/// room of this space.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    request.require_admin()?;
    if let Some(replied) = which_game::replied_subject(tx, request, command).await?.and_then(action_on) {
        return act(tx, request, replied).await;
    }
    let choices = match command.mentions.first() {
        Some(target) => {
            let player = target::known_player(tx, request, target).await?.person.id;
            begun_by(tx, request, player).await?
        }
        None => going_on_here(tx, request).await?,
    };
    match &choices[..] {
        [] if command.mentions.is_empty() && tx.db.live_games_in(request.here.id, 0).await?.1 > 0 => {
            refuse(say!("refuse-abort-elsewhere"))
        }
        [] => refuse(say!("refuse-nothing-to-abort")),
        // Ask before ending a booking that people have joined, since it may not be what the admin meant.
        [(_, only)] if !is_booking(tx, only).await? => act(tx, request, only.clone()).await,
        _ => Ok(request.page(lists::which(say!("which-abort"), None, choices), AnswerAt::Foot)),
    }
}

async fn is_booking(tx: &mut Tx<'_>, action: &Action) -> anyhow::Result<bool> {
    let &Action::AbortTournament(id) = action else { return Ok(false) };
    Ok(tx
        .db
        .tournament(id)
        .await?
        .is_some_and(|found| found.stage == Stage::SignUp && found.booking.is_some() && !found.entrants.is_empty()))
}

/// Answers the Abort button in the settings by asking what to end, even if there is only one choice.
pub async fn ask(tx: &mut Tx<'_>, request: &Request) -> Handled {
    request.require_admin()?;
    match going_on_here(tx, request).await? {
        choices if choices.is_empty() => refuse(say!("refuse-nothing-to-abort")),
        choices => Ok(request.page(lists::which(say!("which-abort"), None, choices), AnswerAt::Foot)),
    }
}

fn action_on(subject: Subject) -> Option<Action> {
    Some(match subject {
        Subject::Game(id) | Subject::Reminder(id) => Action::Abort(id),
        Subject::Tournament(id) => Action::AbortTournament(id),
        Subject::Invitation(id) => Action::AbortInvitation(id),
        Subject::Seek(id) => Action::AbortSeek(id),
        Subject::ChatInvitation(id) => Action::AbortChatInvitation(id),
        _ => return None,
    })
}

async fn going_on_here(tx: &mut Tx<'_>, request: &Request) -> Handled<Vec<(Text, Action)>> {
    let here = request.here.id;
    let (current, booked) = (tx.db.current_tournament_in(here).await?, tx.db.bookings_in(request.here.space).await?);
    let tournaments = current.iter().chain(&booked).filter(|each| each.room == here);
    let mut choices =
        Vec::from_iter(tournaments.map(|each| (view::tournament::label(each), Action::AbortTournament(each.id))));
    for game in tx.db.live_games_begun_in(here, lists::MOST_CHOICES).await? {
        choices.push((lists::game_label(&game), Action::Abort(game.id)));
    }
    if let Some(game) = tx.db.game_by_vote_in(here).await?.filter(|game| game.chat_match().is_some()) {
        choices.push((say!("label-resign-for-chat"), Action::Abort(game.id)));
    }
    for open in tx.db.open_chat_matches_in(here).await? {
        choices.push((say!("label-invitation", pairing = say!("chat-match")), Action::AbortChatInvitation(open.id)));
    }
    // In a private chat, the owner cancels invitations and seeks with their own buttons.
    if !request.room().is_private() {
        for open in tx.db.open_invitations_in(here).await? {
            choices.push((view::invitation::label_among_games(&open), Action::AbortInvitation(open.id)));
        }
        for seek in tx.db.open_seeks_in(here).await? {
            choices.push((view::seek::label(&seek), Action::AbortSeek(seek.id)));
        }
    }
    Ok(choices)
}

async fn begun_by(tx: &mut Tx<'_>, request: &Request, player: PersonId) -> Handled<Vec<(Text, Action)>> {
    let mut choices = Vec::new();
    for game in tx.db.live_games_of(player).await? {
        if is_in_space(tx, request, game.home).await? {
            choices.push((lists::game_label(&game), Action::Abort(game.id)));
        }
    }
    for open in tx.db.open_invitations_from(player).await? {
        if is_in_space(tx, request, open.room).await? {
            choices.push((view::invitation::label_among_games(&open), Action::AbortInvitation(open.id)));
        }
    }
    Ok(choices)
}

async fn is_in_space(tx: &mut Tx<'_>, request: &Request, room: RoomId) -> anyhow::Result<bool> {
    Ok(tx.db.space_of(room).await? == request.here.space)
}

pub async fn act(tx: &mut Tx<'_>, request: &Request, action: Action) -> Handled {
    request.require_admin()?;
    match action {
        Action::Abort(id) => game(tx, request, id).await,
        Action::AbortTournament(id) => tournament(tx, request, id).await,
        Action::AbortInvitation(id) => invitation(tx, request, id).await,
        Action::AbortSeek(id) => seek(tx, request, id).await,
        Action::AbortChatInvitation(id) => chat_invitation(tx, request, id).await,
        _ => refuse(unknown_button()),
    }
}

async fn game(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    let mut game = tx.db.game(id).await?.ok_or_else(unknown_button)?;
    let is_here = game.rooms().contains(&request.here.id);
    if game.voting.is_some() && game.is_live() && is_here {
        turns::abort(tx, game, request.here.id).await?;
        return request.show(tx, Subject::Game(id), AnswerAt::Foot).await;
    }
    if game.voting.is_some() {
        return refuse(if is_here { say!("refuse-game-over") } else { unknown_button() });
    }
    // Everyone is the admin of their own chat, so having a board here is not enough: the game must belong here.
    if !is_in_space(tx, request, game.home).await? {
        return refuse(if is_here { say!("refuse-abort-elsewhere") } else { unknown_button() });
    }
    if !game.is_live() {
        return refuse(say!("refuse-game-over"));
    }
    require_impartial(tx, request, &game, Action::Abort(id)).await?;
    game.end(Ending::Aborted);
    let answer = match is_here && !game.is_unlisted_in(request.here.id) && !game.is_hidden {
        true => request.show(tx, Subject::Game(id), AnswerAt::Foot).await?,
        false => request.notice(Draft::from(lists::game_label(&game)).line(say!("result-aborted"))),
    };
    settle::change(tx, game).await?;
    Ok(answer)
}

/// Stops an admin from voiding their own rated match. An anonymous one must press a button, which identifies them.
async fn require_impartial(tx: &mut Tx<'_>, request: &Request, game: &ChatGame, again: Action) -> Handled<()> {
    if fair_play::rated_match(tx, game).await?.is_none() {
        return Ok(());
    }
    match &request.profile {
        None => refuse(Draft::from(say!("refuse-abort-anonymous")).row([button(say!("button-confirm"), again)])),
        Some(me) if game.side_of(me.person.id).is_some() => refuse(say!("refuse-abort-own")),
        Some(_) => Ok(()),
    }
}

async fn tournament(tx: &mut Tx<'_>, request: &Request, id: TournamentId) -> Handled {
    let is_live_here =
        |found: &Tournament| found.room == request.here.id && matches!(found.stage, Stage::SignUp | Stage::Running);
    let live = tx.db.tournament(id).await?.filter(is_live_here).ok_or_else(unknown_button)?;
    for game in tx.db.live_games_of_tournament(id).await? {
        require_impartial(tx, request, &game, Action::AbortTournament(id)).await?;
    }
    settle::call_off(tx, live).await?;
    request.show(tx, Subject::Tournament(id), AnswerAt::Foot).await
}

async fn invitation(tx: &mut Tx<'_>, request: &Request, id: InvitationId) -> Handled {
    let open = tx.db.invitation(id).await?.ok_or_else(unknown_button)?;
    let is_here = open.rooms().any(|room| room == request.here.id);
    if !is_here && !is_in_space(tx, request, open.room).await? {
        return refuse(unknown_button());
    }
    if open.state != InvitationState::Open {
        return refuse(say!("refuse-invitation-closed"));
    }
    let subject = invitations::close(tx, &open, InvitationState::Cleared, None).await?;
    match is_here {
        true => request.show(tx, subject, AnswerAt::Foot).await,
        false => Ok(request.notice(say!("invitation-cleared", challenger = &open.challenger))),
    }
}

async fn seek(tx: &mut Tx<'_>, request: &Request, id: SeekId) -> Handled {
    let seek = tx.db.seek(id).await?.filter(|seek| seek.room == request.here.id).ok_or_else(unknown_button)?;
    if seek.state != InvitationState::Open {
        return refuse(say!("refuse-seek-closed"));
    }
    seeks::close(tx, &seek, InvitationState::Cleared).await?;
    request.show(tx, Subject::Seek(id), AnswerAt::Foot).await
}

async fn chat_invitation(tx: &mut Tx<'_>, request: &Request, id: ChatMatchId) -> Handled {
    let open = tx.db.open_chat_matches_in(request.here.id).await?.into_iter().find(|open| open.id == id);
    chat_matches::close(tx, &open.ok_or_else(|| say!("chat-invitation-closed"))?, InvitationState::Cleared).await?;
    request.show(tx, Subject::ChatInvitation(id), AnswerAt::Foot).await
}
