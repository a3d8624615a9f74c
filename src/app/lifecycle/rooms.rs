//! What becomes of a room's games and posts, when the bot loses that room or gets it back.

use anyhow::Result;

use super::{game, invitations, seeks, settle, together::ballots, warnings};
use crate::{
    app::{changes::Topic, tx::Tx},
    chat::Room,
    domain::{
        games::{ChatGame, Ending, InvitationState},
        ids::{RoomId, SpaceId},
    },
    rules::Side,
    store::{PostAt, StoredRoom, Subject},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Whole,
    /// The bot has lost a permission, which admins may well give back. Only games between strangers do not wait.
    Permission,
}

/// Withdraws a lost room's seeks and invitations, and moves its seats to other rooms where possible.
pub async fn lose(tx: &mut Tx<'_>, room: RoomId, loss: Loss) -> Result<()> {
    for seek in tx.db.open_seeks_in(room).await? {
        seeks::close(tx, &seek, InvitationState::Withdrawn).await?;
    }
    let is_affected = |home: RoomId| loss == Loss::Whole || home.is_lobby();
    for invitation in tx.db.open_invitations_in(room).await? {
        if is_affected(invitation.home) && (invitation.home != room || invitation.rooms().count() > 1) {
            invitations::close(tx, &invitation, InvitationState::Withdrawn, None).await?;
        }
    }
    // Anyone can block the bot in their own chat, so only the loss of a shared one stops a time for the whole game.
    if tx.db.room(room).await?.is_some_and(|chat| !chat.room.is_private()) {
        interrupt_times(tx, room).await?;
    }
    for game in tx.db.live_games_reaching(room).await? {
        if is_affected(game.home) && game.seats_someone_in(room) {
            evacuate(tx, game, room).await?;
        }
    }
    Ok(())
}

/// Stops the clocks for a whole game of everyone who needs their board in `room`, and of their opponents.
async fn interrupt_times(tx: &mut Tx<'_>, room: RoomId) -> Result<()> {
    for mut game in tx.db.live_games_in(room, usize::MAX).await?.0 {
        if game.times.is_none() || !game.is_played_in(room, tx.now) {
            continue;
        }
        let was_running = game.interrupt(tx.db.served_until(game.id, tx.now).await?);
        tx.db.save_game(&mut game, tx.now).await?;
        tx.note_change(Topic::Game(game.id));
        // A mover who sits elsewhere plays on, and their next board starts their move's deadline.
        let movers_room = game.seat(game.turn()).room;
        if was_running && movers_room != room && !movers_room.is_lobby() {
            tx.post(movers_room, Subject::Game(game.id), PostAt::ItsMessage).await?;
        }
    }
    Ok(())
}

async fn evacuate(tx: &mut Tx<'_>, mut game: ChatGame, lost: RoomId) -> Result<()> {
    for side in Side::ALL {
        let Some(person) = game.player(side).person().filter(|_| game.seat(side).room == lost) else { continue };
        let refuge = match game.home {
            home if home != lost && !home.is_lobby() => Some(home),
            _ => tx.db.open_private_chat(person.id).await?.map(|chat| chat.id),
        };
        match (refuge, side == game.turn()) {
            (Some(refuge), is_mover) => {
                if is_mover {
                    game::pause(tx, &mut game).await?;
                }
                game::move_seat(tx, &mut game, side, refuge).await?;
                warnings::call_back(tx, &mut game, side).await?;
            }
            // A stranger should not have to wait for a game that has yet to begin.
            (None, true)
                if game.home.is_lobby() && game.play.moves().is_empty() && !is_second_leg(tx, &game).await? =>
            {
                game.end(Ending::Dropped);
                return settle::change(tx, game).await.map(drop);
            }
            (None, true) => game.await_return(tx.db.served_until(game.id, tx.now).await?, tx.now),
            (None, false) => {}
        }
    }
    tx.db.save_game(&mut game, tx.now).await?;
    game::draw(tx, &game, PostAt::ItsMessage).await?;
    // Park the boards in lost rooms, or each failed send would run this function again.
    for room in game.rooms() {
        game::park_if_lost(tx, &game, room).await?;
    }
    Ok(())
}

async fn is_second_leg(tx: &mut Tx<'_>, game: &ChatGame) -> Result<bool> {
    let Some(series) = game.in_match else { return Ok(false) };
    Ok(tx.db.match_by_id(series).await?.must_be_played())
}

/// Moves a vanished forum topic's games and posts into its group.
pub async fn leave_topic(tx: &mut Tx<'_>, topic: &StoredRoom) -> Result<()> {
    let key = tx.new_key();
    let group = tx.db.enter(&Room { topic: None, ..topic.room.clone() }, None, key).await?;
    tx.db.merge_room(topic.id, group.id).await?;
    tx.db.mark_room_gone(topic.id, tx.now).await?;
    // A deleted topic's messages are gone too, but only a failed edit reveals that, so edit them all.
    let waiting = [tx.db.requeue_parked(group.id, tx.now).await?, tx.db.requeue_live(group.space, tx.now).await?];
    tx.requeued(waiting.concat());
    Ok(())
}

/// Pauses a space's clocks, since nobody can move while it is unavailable on the platform.
pub async fn stop_clocks(tx: &mut Tx<'_>, space: SpaceId) -> Result<()> {
    ballots::hold(tx, space).await?;
    for chat in tx.db.rooms_of(space).await? {
        interrupt_times(tx, chat.id).await?;
    }
    for mut game in clocks_in(tx, space).await? {
        game::pause(tx, &mut game).await?;
        tx.db.save_game(&mut game, tx.now).await?;
    }
    Ok(())
}

/// Posts a new board for each paused game in the space. Its clock restarts once that board is delivered.
pub async fn restart_clocks(tx: &mut Tx<'_>, space: SpaceId) -> Result<()> {
    ballots::release(tx, space).await?;
    for game in clocks_in(tx, space).await?.into_iter().filter(|game| !game.awaits_warning(game.turn())) {
        restart_clock(tx, game).await?;
    }
    Ok(())
}

async fn restart_clock(tx: &mut Tx<'_>, mut game: ChatGame) -> Result<()> {
    if game.awaits_its_clock() {
        let mover = game.turn();
        warnings::call_back(tx, &mut game, mover).await?;
        tx.db.save_game(&mut game, tx.now).await?;
    }
    Ok(())
}

/// Edits each board with a running clock, to find the threads that were silently deleted with their channel.
pub async fn probe_clocks(tx: &mut Tx<'_>, space: SpaceId) -> Result<()> {
    for game in clocks_in(tx, space).await?.iter().filter(|game| game.deadline.is_some()) {
        tx.post(game.seat(game.turn()).room, Subject::Game(game.id), PostAt::ItsMessage).await?;
    }
    Ok(())
}

/// The games on a clock whose mover sits in one of the space's working rooms.
async fn clocks_in(tx: &mut Tx<'_>, space: SpaceId) -> Result<Vec<ChatGame>> {
    let mut games = Vec::new();
    for chat in tx.db.rooms_of(space).await?.into_iter().filter(|chat| !chat.is_dormant) {
        games.extend(clocks_at(tx, chat.id).await?);
    }
    Ok(games)
}

async fn clocks_at(tx: &mut Tx<'_>, room: RoomId) -> Result<Vec<ChatGame>> {
    let (mut games, _) = tx.db.live_games_in(room, usize::MAX).await?;
    games.retain(|game| game.clock.is_some() && game.seat(game.turn()).room == room);
    Ok(games)
}

/// Records that a room, and so its space, works again.
pub async fn wake(tx: &mut Tx<'_>, chat: &StoredRoom) -> Result<()> {
    wake_space(tx, chat.space).await?;
    match tx.db.room(chat.id).await?.filter(|chat| chat.is_dormant) {
        Some(chat) => regain(tx, &chat).await,
        None => Ok(()),
    }
}

/// Records that the bot is back in a space. Returns whether it had been gone.
pub async fn wake_space(tx: &mut Tx<'_>, space: SpaceId) -> Result<bool> {
    let was_gone = tx.db.mark_space_back(space).await?;
    if was_gone {
        for chat in tx.db.rooms_of(space).await? {
            regain(tx, &chat).await?;
        }
    }
    Ok(was_gone)
}

/// Sends a recovered room's parked posts, and redraws its games' boards, so that none still says that it is waiting.
async fn regain(tx: &mut Tx<'_>, chat: &StoredRoom) -> Result<()> {
    tx.db.mark_room_back(chat.id).await?;
    let parked = tx.db.requeue_parked(chat.id, tx.now).await?;
    tx.requeued(parked);
    for game in clocks_at(tx, chat.id).await? {
        restart_clock(tx, game).await?;
    }
    for game in tx.db.live_games_reaching(chat.id).await? {
        if chat.room.notifies_by_board() {
            tx.post(chat.id, Subject::Game(game.id), PostAt::Foot).await?;
        }
        tx.refresh(Subject::Game(game.id)).await?;
    }
    Ok(())
}
