use anyhow::Result;

use crate::{
    app::{
        request::{Handled, Request, fair_play, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Command, CommandName, Reviewed},
    domain::{
        games::{ChatGame, Invitation},
        ids::{GameId, InvitationId, PersonId},
        puzzles::Attempt,
    },
    rules::Side,
    store::Subject,
    view::say,
};

pub enum Choice {
    Puzzle(Attempt),
    /// The games that fit equally well, of which there may be none.
    Games(Vec<ChatGame>),
    /// The game that the whole chat plays.
    Together(Box<ChatGame>),
}

pub async fn replied_subject(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Result<Option<Subject>> {
    let Some((message, _)) = &command.reply_to else { return Ok(None) };
    Ok(tx.db.post_by_message(request.here.id, message).await?.map(|post| post.subject))
}

pub async fn replied_game(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Result<Option<ChatGame>> {
    match replied_subject(tx, request, command).await? {
        Some(Subject::Game(id) | Subject::Reminder(id)) => tx.db.game(id).await,
        _ => Ok(None),
    }
}

pub async fn games_here(tx: &mut Tx<'_>, request: &Request, person: PersonId) -> Result<Vec<ChatGame>> {
    let mut games = tx.db.live_games_of(person).await?;
    games.retain(|game| game.rooms().contains(&request.here.id));
    Ok(games)
}

/// Chooses the game replied to, else an open puzzle, else the games that wait for the actor, else their others here,
/// else the chat's own.
pub async fn choose(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled<Choice> {
    let person = request.actor()?.person.id;
    if let Some(game) = replied_game(tx, request, command).await? {
        let is_the_chats = game.voting.is_some() && game.is_live();
        return Ok(if is_the_chats { Choice::Together(Box::new(game)) } else { Choice::Games(vec![game]) });
    }
    let (waiting, others): (Vec<_>, Vec<_>) =
        games_here(tx, request, person).await?.into_iter().partition(|game| game.side_of(person) == Some(game.turn()));
    // Turning to a game sets the puzzle aside, so a puzzle that is still here is the more recent of the two. Even so,
    // in a shared room a game that waits for the actor comes first.
    if !matches!(command.name, CommandName::Resign | CommandName::Draw)
        && (waiting.is_empty() || request.room().is_personal())
        && let Some(attempt) =
            tx.db.attempt_in(request.here.id, person).await?.filter(|attempt| attempt.is_open(tx.now))
    {
        return Ok(Choice::Puzzle(attempt));
    }
    if waiting.is_empty()
        && others.is_empty()
        && let Some(game) = tx.db.game_by_vote_in(request.here.id).await?
    {
        return Ok(Choice::Together(Box::new(game)));
    }
    Ok(Choice::Games(if waiting.is_empty() { others } else { waiting }))
}

/// Loads a game that has a board in this room. Buttons can be forged, so any other game is refused.
pub async fn load(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled<ChatGame> {
    let game = tx.db.game(id).await?.ok_or_else(unknown_button)?;
    let is_own = request.profile.as_ref().is_some_and(|me| game.side_of(me.person.id).is_some());
    if (game.rooms().contains(&request.here.id) && (is_own || !game.is_hidden)) || (is_own && request.is_on_page) {
        return Ok(game);
    }
    refuse(if is_own && game.is_live() { say!("refuse-game-elsewhere") } else { unknown_button() })
}

/// An invitation from the actor or to them. The live board cannot tell that anyone else is in the chat of an open one.
pub async fn own_invitation(tx: &mut Tx<'_>, request: &Request, id: InvitationId) -> Handled<Invitation> {
    let (me, invitation) = (request.actor()?, tx.db.invitation(id).await?.ok_or_else(unknown_button)?);
    match invitation.is_from(me) || invitation.names(me) {
        true => Ok(invitation),
        false if invitation.is_for_anyone() => refuse(say!("page-accept-first")),
        false => refuse(say!("refuse-not-invited")),
    }
}

/// A finished game that the actor may look at: one of their own, one of this room, or by a link one of their group.
pub async fn finished(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled<ChatGame> {
    let me = request.actor()?.person.id;
    let game = tx.db.game(id).await?.filter(|game| !game.is_live()).ok_or_else(unknown_button)?;
    let is_by_link = request.room().is_private() && request.room().has_deep_links();
    let mut is_in_view = game.rooms().contains(&request.here.id);
    for room in game.rooms().into_iter().filter(|_| is_by_link) {
        is_in_view |= tx.db.is_member(me, room).await?;
    }
    if game.side_of(me).is_none() && (game.is_hidden || !is_in_view) {
        return refuse(say!("refuse-spectator"));
    }
    Ok(game)
}

/// A finished game that the actor may look at or has the share key of, and that fair play lets the solver discuss.
pub async fn to_study(tx: &mut Tx<'_>, request: &Request, reviewed: Reviewed) -> Handled<ChatGame> {
    let game = match reviewed {
        Reviewed::Game(id) => finished(tx, request, id).await?,
        Reviewed::Shared(key) => {
            let (id, _) = tx.db.shared(key).await?.ok_or_else(|| say!("refuse-share-gone"))?;
            tx.db.game(id).await?.ok_or_else(unknown_button)?
        }
    };
    // Refuse even a spectator: the players would see the review, and their second game has the same start.
    if fair_play::has_more_at_stake(tx, &game).await? || (request.is_on_page && is_mid_match(tx, &game).await?) {
        return refuse(say!("refuse-review-during-match"));
    }
    fair_play::check(tx, request, game.play.positions()).await?;
    Ok(game)
}

async fn is_mid_match(tx: &mut Tx<'_>, game: &ChatGame) -> Result<bool> {
    let Some(id) = game.in_match else { return Ok(false) };
    Ok(tx.db.match_by_id(id).await?.result.is_none())
}

/// A finished game of this room that the actor may play again, and the side that they had.
pub async fn to_play_again(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled<(ChatGame, Side)> {
    let (me, game) = (request.actor()?, load(tx, request, id).await?);
    let side = game.side_of(me.person.id).ok_or_else(|| say!("refuse-spectator"))?;
    if game.is_live() {
        return refuse(unknown_button());
    }
    if tx.db.is_rematched(id).await? {
        return refuse(say!("refuse-rematch-begun"));
    }
    Ok((game, side))
}

/// A game here in which the actor has been offered something: the one replied to, or else the oldest.
pub async fn with_an_offer(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled<Option<(ChatGame, Side)>> {
    let me = request.actor()?.person.id;
    let games = match replied_game(tx, request, command).await? {
        Some(game) => vec![game],
        None => games_here(tx, request, me).await?,
    };
    Ok(games
        .into_iter()
        .find_map(|game| game.side_of(me).filter(|&side| game.has_offer_for(side)).map(|side| (game, side))))
}
