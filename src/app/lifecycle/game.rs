//! What every game goes through, whoever or whatever moves it.

use anyhow::{Context, Result};

use super::notices;
use crate::{
    app::{changes::Topic, tables, tx::Tx},
    chat::Platform,
    domain::{
        Millis,
        games::{ChatGame, Prompt, Times},
        ids::{GameId, PersonId, RoomId},
        time::Clock,
    },
    rules::Side,
    store::{Db, PostAt, Scope, Subject},
};

/// Stores a new game, which the caller draws. Players on the `greeted` sides are notified by the new board itself.
pub async fn begin(tx: &mut Tx<'_>, mut game: ChatGame, greeted: &[Side]) -> Result<ChatGame> {
    game.times = game.clock.and_then(Clock::whole_game).map(Times::new);
    game.id = tx.db.add_game(&game, tx.now).await?;
    (game.white.needs_warning, game.black.needs_warning) = (game.clock.is_some(), game.clock.is_some());
    // A mover who was here a moment ago needs no notice, unless their board should notify them and cannot.
    let turn = game.turn();
    let is_ungreeted = greeted.contains(&turn)
        && tx.db.room(game.seat(turn).room).await?.is_some_and(|chat| !chat.room.boards_can_notify());
    let mover = game.seat_mut(turn);
    if !mover.is_away(tx.now) && !is_ungreeted {
        mover.prompt.take_if(|prompt| *prompt == Prompt::Begun);
    }
    game.begin_turn(tx.now);
    for room in game.rooms() {
        tx.db.set_puzzles_aside(room, &game).await?;
    }
    for &side in greeted {
        notices::let_the_board_tell(tx, &mut game, side).await?;
    }
    notices::tell_the_absent(tx, &mut game, true).await?;
    play_computer_and_save(tx, &mut game).await?;
    Ok(game)
}

/// Queues all of a game's boards. One that nobody plays on just now waits until its room has messages to spare.
pub async fn draw(tx: &mut Tx<'_>, game: &ChatGame, post_at: PostAt) -> Result<()> {
    // Anyone can begin and resign computer games endlessly, so only a game that is really played gets priority.
    let is_played =
        game.is_between_people() || game.play.outcome().is_some() || (game.is_live() && game.play.moves().len() > 1);
    tx.note_change(Topic::Game(game.id));
    for room in game.rooms() {
        if game.is_unlisted_in(room) {
            draw_unlisted(tx, game).await?;
        } else if game.is_played_in(room, tx.now) && is_played {
            tx.post_first(room, Subject::Game(game.id), post_at).await?;
        } else if game.is_played_in(room, tx.now) || (post_at == PostAt::Foot && game.seats_someone_in(room)) {
            tx.post(room, Subject::Game(game.id), post_at).await?;
        } else {
            tx.post_when_spare(room, Subject::Game(game.id)).await?;
        }
    }
    Ok(())
}

/// Queues a board in the message of that person's last game against the computer, if that is in sight. So a run of games
/// on the live board is one message in the chat, however many there are.
pub async fn draw_in_the_last_message(tx: &mut Tx<'_>, game: &ChatGame, person: PersonId, room: RoomId) -> Result<()> {
    let board = Subject::Game(game.id);
    if tx.db.post_of(room, board).await?.is_none()
        && let Some((last, _)) = tx.db.finished_games_of(person, Scope::Room(room), (0, 1)).await?.pop()
        && last.is_against_computer()
        && last.is_hidden == game.is_hidden
        && tx.db.post_of(room, Subject::Game(last.id)).await?.is_some_and(|post| post.is_in_sight(tx.now))
    {
        tx.db.pass_post(room, Subject::Game(last.id), board).await?;
    }
    tx.post(room, board, PostAt::ItsMessage).await.map(drop)
}

/// Queues an unlisted game's open private boards, and the empty post at home that starts the mover's clock.
async fn draw_unlisted(tx: &mut Tx<'_>, game: &ChatGame) -> Result<()> {
    for side in Side::ALL.into_iter().filter(|&side| game.seat(side).room == game.home) {
        if game.is_live() && side == game.turn() {
            tx.announce(game.home, Subject::Game(game.id)).await?;
        }
        if let Some(private_board) = private_board(game, side)
            && tx.db.post_of(game.home, private_board).await?.is_some_and(|post| post.message.is_some())
        {
            tx.post_first(game.home, private_board, PostAt::ItsMessage).await?;
        }
    }
    Ok(())
}

/// The subject of that player's private board, which serves both games of an unlisted match.
pub fn private_board(game: &ChatGame, side: Side) -> Option<Subject> {
    let id = |side| game.player(side).person().map(|person| person.id);
    Some(Subject::PrivateBoard(game.in_match?, usize::from(id(side) > id(!side))))
}

/// Moves a seat, and takes its board from a room that no longer needs one. The caller saves and draws the game.
pub async fn move_seat(tx: &mut Tx<'_>, game: &mut ChatGame, side: Side, room: RoomId) -> Result<()> {
    let left = std::mem::replace(&mut game.seat_mut(side).room, room);
    if !left.is_lobby() && !game.rooms().contains(&left) {
        tx.post_when_spare(left, Subject::Game(game.id)).await?;
        park_if_lost(tx, game, left).await?;
    }
    tx.db.save_seats(game).await
}

/// Records a game's rematch, to which its live boards then turn.
pub async fn link_rematch(tx: &mut Tx<'_>, earlier: GameId, rematch: GameId) -> Result<()> {
    tx.note_change(Topic::Game(earlier));
    tx.db.mark_rematched(earlier, rematch).await
}

/// Whether the room is unknown, or was last known to refuse the bot's posts.
pub async fn is_lost(db: &mut Db, room: RoomId) -> Result<bool> {
    Ok(db.room(room).await?.is_none_or(|chat| chat.is_dormant))
}

/// If the room is lost, parks the game's queued board until the room works again.
pub async fn park_if_lost(tx: &mut Tx<'_>, game: &ChatGame, room: RoomId) -> Result<()> {
    if is_lost(tx.db, room).await?
        && let Some(board) = tx.db.post_of(room, Subject::Game(game.id)).await?
    {
        tx.db.park_post(board.id).await?;
    }
    Ok(())
}

/// Makes the computer's move if it is its turn, and says whether it was.
pub fn play_computer(tx: &mut Tx<'_>, game: &mut ChatGame) -> Result<bool> {
    let Some((_, level)) = game.computer().filter(|&(side, _)| game.is_live() && game.turn() == side) else {
        return Ok(false);
    };
    let (table, play) = (tables::table(game.play.rules())?, game.play.clone());
    let slide = tx.choose_by_detour(format!("{level} {play:?}"), move |random| level.choose(table, &play, random))?;
    game.slide(slide.context("the computer found no move")?, tx.now)?;
    Ok(true)
}

/// The computer answers in the same transaction, so no crash can leave a game waiting for it.
pub async fn play_computer_and_save(tx: &mut Tx<'_>, game: &mut ChatGame) -> Result<()> {
    play_computer(tx, game)?;
    if game.had_reminder && !game.is_idle() {
        tx.refresh(Subject::Reminder(game.id)).await?;
    }
    tx.db.save_game(game, tx.now).await
}

/// Posts a reminder in a shared room for each player who is waited for and has no private chat to be told in.
pub async fn remind(tx: &mut Tx<'_>, mut game: ChatGame) -> Result<()> {
    game.wake_at = game.deadline;
    tx.db.save_game(&mut game, tx.now).await?;
    for side in Side::ALL {
        if wants_reminder(tx.db, &game, side).await? {
            tx.announce(game.seat(side).room, Subject::Reminder(game.id)).await?;
        }
    }
    Ok(())
}

pub async fn wants_reminder(db: &mut Db, game: &ChatGame, side: Side) -> Result<bool> {
    let Some(person) =
        game.player(side).person().filter(|_| game.is_idle() && game.waits_for(side) && !game.is_unlisted)
    else {
        return Ok(false);
    };
    Ok(db.room(game.seat(side).room).await?.is_some_and(|chat| chat.room.can_post_unasked() && !chat.room.is_private())
        && !db.has_left(person.id, game.seat(side).room).await?
        && db.open_private_chat(person.id).await?.is_none()
        && db.profile(person.id).await?.is_some_and(|profile| profile.reminders))
}

/// Has the mover's time for the whole game run from now, if it was waiting for their board.
pub async fn note_delivery(tx: &mut Tx<'_>, game: &mut ChatGame) -> Result<()> {
    if game.awaits_delivery(tx.millis) {
        game.note_delivery(tx.millis);
        tx.note_change(Topic::Game(game.id));
        tx.note_change(Topic::Flags);
        tx.db.save_game(game, tx.now).await?;
    }
    Ok(())
}

/// The moment up to which the mover is charged for a request from `platform`: when it arrived, less any downtime that the
/// game has yet to be given back.
pub async fn thought_until(tx: &mut Tx<'_>, game: &ChatGame, platform: Platform) -> Result<Millis> {
    if game.flag_at().is_none() || tx.timekeeping.is_running(platform, tx.now) {
        return Ok(tx.received_at);
    }
    Ok(tx.received_at.min(1000 * tx.db.served_until(game.id, tx.now).await?))
}

/// Pauses the clock, not charging for any downtime that has yet to be given back to the game.
pub async fn pause(tx: &mut Tx<'_>, game: &mut ChatGame) -> Result<()> {
    game.pause(tx.db.served_until(game.id, tx.now).await?, tx.now);
    Ok(())
}
