//! A clock runs only for someone who knows.
//!
//! A seat needs a warning when its game begins, and again whenever its clock has been stopped. The mover's board then
//! starts the clock only if they have just acted, or if that board notifies them. Otherwise they are sent a notice,
//! and its delivery sends the board again, which starts the clock.

use anyhow::Result;

use super::{absence, notices};
use crate::{
    app::tx::Tx,
    domain::{
        Timestamp,
        games::{ChatGame, Prompt},
        ids::GameId,
    },
    rules::Side,
    store::{Db, PostAt, Subject},
};

/// Whether the mover's clock may start with their board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    AfterNotice,
    /// The bot has no way to notify them.
    AfterPress,
}

pub async fn readiness(db: &mut Db, game: &ChatGame, does_board_notify: bool, now: Timestamp) -> Result<Readiness> {
    let seat = game.seat(game.turn());
    let is_unaware = game.awaits_warning(game.turn()) && seat.is_away(now) && !does_board_notify;
    let Some(mover) = seat.player.person().filter(|_| is_unaware) else { return Ok(Readiness::Ready) };
    Ok(match notices::address(db, mover.id, Some(seat.room)).await? {
        Some(_) => Readiness::AfterNotice,
        // Leaving the group must not be a way to stop the clock.
        None if absence::has_left(db, game, game.turn()).await? => Readiness::Ready,
        None => Readiness::AfterPress,
    })
}

/// Posts a new board for the player on `side`, whose clock has been stopped or whose board has moved. The caller saves.
pub async fn call_back(tx: &mut Tx<'_>, game: &mut ChatGame, side: Side) -> Result<()> {
    game.seat_mut(side).needs_warning = game.clock.is_some();
    tx.post(game.seat(side).room, Subject::Game(game.id), PostAt::Foot).await.map(drop)
}

/// What a message that has been delivered means for one game.
#[derive(Clone, Copy, Debug)]
pub enum Delivered {
    /// The message notified the player on that side.
    WarningTo(Side),
    /// The message was the mover's board, and could not start their clock.
    IdleBoard,
}

pub async fn follow_up(tx: &mut Tx<'_>, id: GameId, delivered: Delivered) -> Result<()> {
    let Some(mut game) = tx.db.game(id).await?.filter(ChatGame::is_live) else { return Ok(()) };
    let mover = game.turn();
    let is_about_the_mover = match delivered {
        Delivered::WarningTo(side) => {
            game.seat_mut(side).needs_warning = false;
            side == mover
        }
        Delivered::IdleBoard => true,
    };
    if is_about_the_mover && game.awaits_warning(mover) {
        game.seat_mut(mover).add_prompt(Prompt::Move);
    } else if is_about_the_mover && game.awaits_its_clock() {
        tx.post(game.seat(mover).room, Subject::Game(id), PostAt::ItsMessage).await?;
    }
    tx.db.save_game(&mut game, tx.now).await
}
