//! `/review` and `/replay`.

use super::{
    board, choosing,
    context::{Context, Handled, refuse, unknown_button},
    guard, oracle, play,
};
use crate::{
    chat::{Answer, Command, RoomKind},
    domain::{game::ChatGame, ids::GameId},
    solver::{Level, slips},
    view::{Draft, review, say},
};

pub async fn open_last(cx: &mut Context<'_>, command: &Command) -> Handled {
    let id = last_game(cx, command).await?;
    open(cx, id).await
}

/// Opens at the move that decided the game.
pub async fn open(cx: &mut Context<'_>, id: GameId) -> Handled {
    let page = page(cx, id, None).await?;
    Ok(Answer::Private(cx.aside(page)))
}

pub async fn turn_to(cx: &mut Context<'_>, id: GameId, ply: usize) -> Handled {
    let page = page(cx, id, Some(ply)).await?;
    Ok(cx.page(page))
}

pub async fn play_on(cx: &mut Context<'_>, id: GameId, ply: usize) -> Handled {
    let game = finished(cx, id).await?;
    let position = game.play.positions().get(ply).copied().filter(|at| !at.is_stuck()).ok_or_else(unknown_button)?;
    let side = game.side_of(cx.actor()?.person.id).unwrap_or(position.turn());
    let level = game.computer().map_or(Level::Perfect, |(_, level)| level);
    play::begin(cx, game.play.rules(), position, side, level).await
}

pub async fn replay_last(cx: &mut Context<'_>, command: &Command) -> Handled {
    let id = last_game(cx, command).await?;
    replay(cx, id).await
}

pub async fn replay(cx: &mut Context<'_>, id: GameId) -> Handled {
    let game = finished(cx, id).await?;
    Ok(Answer::Public(cx.aloud(review::replay(&game))))
}

async fn page(cx: &mut Context<'_>, id: GameId, ply: Option<usize>) -> Handled<Draft> {
    let game = finished(cx, id).await?;
    // Whoever asks, the players would see it, and their second game has the same start.
    if guard::rated_match(cx, &game).await?.is_some() {
        return refuse(say!("refuse-review-during-match"));
    }
    guard::check(cx, game.play.positions()).await?;
    let table = oracle::table(game.play.rules())?;
    let slips = slips(table, &game.play);
    Ok(review::review(&game, table, &slips, ply.or(slips.last().map(|slip| slip.ply)).unwrap_or(0)))
}

/// The game replied to, or the actor's last here. In their private chat, their last anywhere.
async fn last_game(cx: &mut Context<'_>, command: &Command) -> Handled<GameId> {
    if let Some(game) = choosing::replied_game(cx, command).await?.filter(|game| !game.is_live()) {
        return Ok(game.id);
    }
    let room = (cx.place.room.kind != RoomKind::Private).then_some(cx.place.id);
    match cx.db.last_game_of(cx.actor()?.person.id, room).await? {
        Some(game) => Ok(game.id),
        None => refuse(board::with_ways_to_begin(cx, say!("refuse-no-finished-game"))),
    }
}

/// A finished game that the actor may look at: one of this room, or one of their own.
async fn finished(cx: &mut Context<'_>, id: GameId) -> Handled<ChatGame> {
    let me = cx.actor()?.person.id;
    let game = cx.db.game(id).await?.filter(|game| !game.is_live()).ok_or_else(unknown_button)?;
    if game.room != cx.place.id && game.side_of(me).is_none() {
        return refuse(say!("refuse-spectator"));
    }
    Ok(game)
}
