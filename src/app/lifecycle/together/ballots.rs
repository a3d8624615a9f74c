//! A ballot's timer, and what outages and exclusions do to a ballot.

use anyhow::{Context, Result};

use super::turns;
use crate::{
    app::{lifecycle::game, tables, tx::Tx},
    chat::Platform,
    domain::{
        games::{ChatGame, Ending, Victory},
        ids::{GameId, PersonId, SpaceId},
        together::{Ballot, LONGEST_WAIT, Phase},
    },
    solver::right_moves,
    store::{PostAt, Subject},
};

/// Stores a ballot, and redraws its count if that is due and the chat has messages to spare.
pub async fn save(tx: &mut Tx<'_>, game: &ChatGame, mut ballot: Ballot) -> Result<()> {
    if ballot.take_recount(tx.now) {
        tx.post_when_spare(game.seat(game.turn()).room, Subject::Game(game.id)).await?;
    }
    tx.db.save_ballot(game, ballot).await
}

/// A ballot's timer: shows its count, closes it, or deals with a chat that has cast no vote.
pub async fn wake(tx: &mut Tx<'_>, id: GameId) -> Result<()> {
    let (mut game, mut ballot) =
        (tx.db.game(id).await?.context("no game")?, tx.db.ballot(id).await?.context("no ballot")?);
    if tx.now < ballot.due_at {
        return save(tx, &game, ballot).await;
    }
    let room = game.seat(game.turn()).room;
    let is_board_on_its_way = tx.db.post_of(room, Subject::Game(id)).await?.is_some_and(|board| board.is_queued);
    let ending = match ballot.phase {
        Phase::Open => return close(tx, game, ballot).await,
        _ if game.chat_match().is_none() => Ending::Dropped,
        Phase::Warned if game::is_lost(tx.db, room).await? => Ending::Won(!game.turn(), Victory::Absence),
        Phase::Warned if !is_board_on_its_way => Ending::Won(!game.turn(), Victory::Time),
        Phase::Waiting | Phase::Warned => return warn(tx, &game, &mut ballot).await,
    };
    game.end(ending);
    turns::advance(tx, game, None).await
}

async fn warn(tx: &mut Tx<'_>, game: &ChatGame, ballot: &mut Ballot) -> Result<()> {
    ballot.warn(tx.now);
    tx.announce(game.seat(game.turn()).room, Subject::Game(game.id)).await?;
    tx.db.save_ballot(game, *ballot).await
}

async fn close(tx: &mut Tx<'_>, mut game: ChatGame, ballot: Ballot) -> Result<()> {
    let ply = game.play.moves().len();
    let Some(&(chosen, _)) = tx.db.tally(game.id, ply).await?.split.first() else {
        // Every voter has since been barred or erased. That must not buy a chat another day against its opponent.
        let mut again = Ballot::next(&game, Some(ballot), tx.now);
        if game.chat_match().is_some() {
            return warn(tx, &game, &mut again).await;
        }
        tx.post(game.home, Subject::Game(game.id), PostAt::ItsMessage).await?;
        return tx.db.save_ballot(&game, again).await;
    };
    if let Some(right) = right_moves(tables::table(game.play.rules())?, &game.play) {
        tx.db.mark_votes(game.id, ply, right).await?;
    }
    game.slide(chosen, tx.now)?;
    turns::advance(tx, game, Some(ballot)).await
}

/// Gives the platform's ballots back the `gap` seconds in which nobody could vote.
pub async fn give_time_back(tx: &mut Tx<'_>, platform: Platform, gap: i64) -> Result<()> {
    let games = tx.db.extend_ballots(platform, gap, tx.now).await?;
    redraw(tx, games).await
}

/// Keeps a space's ballots open while the space is unavailable on its platform.
pub async fn hold(tx: &mut Tx<'_>, space: SpaceId) -> Result<()> {
    tx.db.hold_ballots(space, tx.now + LONGEST_WAIT).await
}

pub async fn release(tx: &mut Tx<'_>, space: SpaceId) -> Result<()> {
    let games = tx.db.release_ballots(space, tx.now).await?;
    redraw(tx, games).await
}

/// Takes back the person's open votes in `space`, or with `None` everywhere.
pub async fn withdraw_votes(tx: &mut Tx<'_>, person: PersonId, space: Option<SpaceId>) -> Result<()> {
    let games = tx.db.withdraw_votes(person, space).await?;
    redraw(tx, games).await
}

async fn redraw(tx: &mut Tx<'_>, games: Vec<GameId>) -> Result<()> {
    for game in games {
        tx.refresh(Subject::Game(game)).await?;
    }
    Ok(())
}
