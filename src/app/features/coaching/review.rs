//! `/review` and `/replay`.

use crate::{
    app::{
        input::which_game,
        request::{Handled, Origin, Request, Spot, fair_play, refuse},
        tables,
        tx::Tx,
    },
    chat::Command,
    domain::ids::GameId,
    store::{Scope, Subject},
    view::{Draft, Text, phrases, review, say},
};

pub async fn open_last(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let id = last_game(tx, request, command).await?;
    open(tx, request, id).await
}

/// Opens at the move that decided the game.
pub async fn open(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    let page = page(tx, request, id, None).await?;
    if request.room().has_passing_pages() {
        return Ok(request.page(page, Spot::AtFoot));
    }
    show_once(tx, request, Subject::Review(id), say!("refuse-review-shown")).await
}

pub async fn turn_to(tx: &mut Tx<'_>, request: &Request, id: GameId, ply: usize) -> Handled {
    let page = page(tx, request, id, Some(ply)).await?;
    Ok(request.page(page, Spot::OnPressed))
}

pub async fn replay_last(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let id = last_game(tx, request, command).await?;
    replay(tx, request, id).await
}

pub async fn replay(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    which_game::finished(tx, request, id).await?;
    show_once(tx, request, Subject::Replay(id), say!("refuse-replay-shown")).await
}

/// A room has one copy. A command, or a press once it may have scrolled away, moves that to the foot of the chat.
async fn show_once(tx: &mut Tx<'_>, request: &Request, subject: Subject, reason: Text) -> Handled {
    let shown = tx.db.post_of(request.place.id, subject).await?;
    if matches!(request.origin, Origin::Pressed(_)) && shown.is_some_and(|post| post.is_in_sight(tx.now)) {
        return refuse(reason);
    }
    request.show(tx, subject, Spot::AtFoot).await
}

async fn page(tx: &mut Tx<'_>, request: &Request, id: GameId, ply: Option<usize>) -> Handled<Draft> {
    let game = which_game::finished(tx, request, id).await?;
    // Whoever asks, the players would see it, and their second game has the same start.
    if fair_play::rated_match(tx, &game).await?.is_some() {
        return refuse(say!("refuse-review-during-match"));
    }
    fair_play::check(tx, request, game.play.positions()).await?;
    Ok(review::review(&game, tables::table(game.play.rules())?, ply, request.viewpoint()))
}

/// The game replied to, or the actor's last here. In their private chat, their last anywhere.
async fn last_game(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled<GameId> {
    if let Some(game) = which_game::replied_game(tx, request, command).await?.filter(|game| !game.is_live()) {
        return Ok(game.id);
    }
    let scope = if request.room().is_private() { Scope::Everywhere } else { Scope::Room(request.place.id) };
    match tx.db.finished_games_of(request.actor()?.person.id, scope, (0, 1)).await?.pop() {
        Some((game, _)) => Ok(game.id),
        None => refuse(phrases::with_ways_to_begin(say!("refuse-no-finished-game"), request.room())),
    }
}
