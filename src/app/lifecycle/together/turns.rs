//! From one vote to the next: the moves that need none, the boards, and the end.

use anyhow::{Context, Result};

use crate::{
    app::{
        lifecycle::{game, scoring},
        tx::Tx,
    },
    domain::{
        games::{ChatGame, Ending, Rung, Seat, Victory, Voting},
        ids::{GameId, RoomId},
        together::Ballot,
    },
    rules::{Game, Side},
    store::{PostAt, Subject},
};

/// Stores a new game, and posts its boards.
pub async fn begin(tx: &mut Tx<'_>, mut game: ChatGame) -> Result<GameId> {
    let id = store(tx, &mut game).await?;
    advance(tx, game, None).await.map(|()| id)
}

async fn store(tx: &mut Tx<'_>, game: &mut ChatGame) -> Result<GameId> {
    game.id = tx.db.add_game(game, tx.now).await?;
    game.begin_turn(tx.now);
    Ok(game.id)
}

/// Ends a game for the chat in `room`. Against another chat, that resigns their match.
pub async fn abort(tx: &mut Tx<'_>, mut game: ChatGame, room: RoomId) -> Result<()> {
    let resigner = game.side_voting_in(room).filter(|_| game.chat_match().is_some());
    game.end(resigner.map_or(Ending::Aborted, |side| Ending::Won(!side, Victory::Resignation)));
    advance(tx, game, None).await
}

/// Stores a game that has changed, and goes on to the next vote, in this game or the next of its match.
/// `last` is the ballot that has just closed.
pub async fn advance(tx: &mut Tx<'_>, mut game: ChatGame, mut last: Option<Ballot>) -> Result<()> {
    if std::mem::take(&mut game.is_restored) {
        game.revision.0 += tx.revision_gap();
    }
    loop {
        play_until_a_choice(tx, &mut game)?;
        game.wake_at = None;
        tx.db.save_game(&mut game, tx.now).await?;
        let is_raised = should_raise(tx, &game, last.as_mut()).await?;
        if game.is_live() {
            tx.db.save_ballot(&game, Ballot::next(&game, last, tx.now)).await?;
            // Against another chat, each turn is a new message.
            let movers_room = game.chat_match().map(|_| game.seat(game.turn()).room);
            return draw(tx, &game, |room| is_raised || Some(room) == movers_room).await;
        }
        tx.db.delete_ballot(&game).await?;
        let Some(second) = second_game(tx, &game).await? else {
            record_the_end(tx, &game).await?;
            return draw(tx, &game, |_| is_raised || game.chat_match().is_some()).await;
        };
        draw(tx, &game, |_| false).await?;
        let first = std::mem::replace(&mut game, second).id;
        store(tx, &mut game).await?;
        draw(tx, &game, |_| true).await?;
        tx.db.inherit_anchors(first, game.id).await?;
    }
}

fn play_until_a_choice(tx: &mut Tx<'_>, game: &mut ChatGame) -> Result<()> {
    while game.is_live() {
        if let Some(slide) = game.forced_move() {
            game.slide(slide, tx.now)?;
        } else if !game::play_computer(tx, game)? {
            break;
        }
    }
    Ok(())
}

/// Whether the board of a game against the computer comes to the foot after a vote. Where the bot is not told of later
/// messages, it takes an old board to be out of sight.
async fn should_raise(tx: &mut Tx<'_>, game: &ChatGame, last: Option<&mut Ballot>) -> Result<bool> {
    let Some(last) = last.filter(|last| game.chat_match().is_none() && last.may_raise(tx.now)) else {
        return Ok(false);
    };
    let board = tx.db.post_of(game.home, Subject::Game(game.id)).await?;
    let must_guess = tx.db.room(game.home).await?.is_some_and(|chat| !chat.room.reports_later_messages());
    let is_raised = last.is_buried || (must_guess && board.is_some_and(|board| !board.is_in_sight(tx.now)));
    if is_raised {
        last.note_raised(tx.now);
    }
    Ok(is_raised)
}

async fn draw(tx: &mut Tx<'_>, game: &ChatGame, is_new_in: impl Fn(RoomId) -> bool) -> Result<()> {
    for room in game.rooms() {
        tx.post(room, Subject::Game(game.id), if is_new_in(room) { PostAt::Foot } else { PostAt::ItsMessage }).await?;
    }
    Ok(())
}

/// The game that follows `ended` in its match, not stored yet. If the match is over instead, this stores its result.
async fn second_game(tx: &mut Tx<'_>, ended: &ChatGame) -> Result<Option<ChatGame>> {
    let Some(id) = ended.chat_match() else { return Ok(None) };
    let series = tx.db.chat_match(id).await?.context("no match")?;
    if series.result().is_some() {
        return tx.db.save_chat_match(&series).await.map(|()| None);
    }
    let [white, black] = [&ended.black, &ended.white].map(|seat| Seat::new(seat.player.clone(), seat.room, tx.now));
    Ok(Some(ChatGame {
        voting: Some(Voting { clock: series.clock, leg: Some((id, 1)) }),
        earlier_score: ended.earlier_score.map(|score| score.reseated(Side::White, Side::Black)),
        ..ChatGame::new(ended.home, Game::new(series.rules, ended.play.start()), (white, Side::White), black)
    }))
}

async fn record_the_end(tx: &mut Tx<'_>, game: &ChatGame) -> Result<()> {
    for side in Side::ALL {
        tx.db.credit_voters((game.id, game.team(side)), game.seat(side).room).await?;
    }
    match game.rung() {
        Some(rung) => move_on_ladder(tx, game, rung).await,
        None => Ok(()),
    }
}

async fn move_on_ladder(tx: &mut Tx<'_>, game: &ChatGame, rung: Rung) -> Result<()> {
    let before = tx.db.climb_of_chat(game.home).await?;
    let after = scoring::climb_after(tx, game, rung, before).await?;
    tx.db.save_climb_of_chat(game.home, after).await
}
