//! Adding results to records, ratings, leaderboards and the ladder.

use anyhow::Result;

use crate::{
    app::tx::Tx,
    domain::{
        competition::{Contest, Match, MatchResult, Period, RatingChange, Record},
        games::{ChatGame, Climb, Ending, Rung},
        ids::{RoomId, SpaceId},
        time::Zone,
    },
    rules::Side,
};

/// The space whose tables a home's results go in, and the zone of their weeks and months. A lobby keeps UTC.
async fn tables_of(tx: &mut Tx<'_>, home: RoomId) -> Result<(SpaceId, Zone)> {
    Ok(match tx.db.room(home).await? {
        Some(chat) => (chat.space, chat.zone()),
        None => (tx.db.space_of(home).await?, Zone::utc()),
    })
}

pub async fn score_game(tx: &mut Tx<'_>, game: &ChatGame, ending: Ending) -> Result<()> {
    let (space, zone) = tables_of(tx, game.home).await?;
    for side in Side::ALL {
        let Some(person) = game.player(side).person() else { continue };
        if game.has_moved(side) {
            tx.db.add_experience(person.id, game.play.rules()).await?;
        }
        let half_points = ending.winner().map_or(1, |winner| if winner == side { 2 } else { 0 });
        tx.db.add_result(space, person.id, game.player(!side), Record::of(half_points)).await?;
        for period in Period::ALL.into_iter().filter(|_| game.is_between_people()) {
            tx.db
                .add_score((space, Contest::Games, period.number_at(tx.now, &zone)), person.id, half_points, 1)
                .await?;
        }
    }
    Ok(())
}

/// Moves a climber up or down after a game on the ladder, however it ended.
pub async fn move_on_ladder(tx: &mut Tx<'_>, game: &ChatGame) -> Result<()> {
    let Some((rung, climber)) = game.rung().zip(game.player(Side::White).person()) else { return Ok(()) };
    let before = tx.db.climb(climber.id).await?;
    let after = climb_after(tx, game, rung, before).await?;
    tx.db.save_climb(climber.id, after).await
}

/// Where a finished game on `rung` leaves its climber. It marks the game if that is a new best.
pub async fn climb_after(tx: &mut Tx<'_>, game: &ChatGame, rung: Rung, before: Climb) -> Result<Climb> {
    let has_won = game.winner() == Some(Side::White);
    let after = before.after(rung, has_won);
    if has_won && after.best > before.best {
        tx.db.mark_new_best(game.id).await?;
    }
    Ok(after)
}

pub async fn rate(tx: &mut Tx<'_>, series: &Match, result: MatchResult) -> Result<[RatingChange; 2]> {
    let (now, ids) = (tx.now, series.players.each_ref().map(|person| person.id));
    let (space, zone) = tables_of(tx, series.home).await?;
    let reckonings = result.reckon([tx.db.standing(space, ids[0]).await?, tx.db.standing(space, ids[1]).await?], now);
    for (person, reckoning) in ids.into_iter().zip(reckonings) {
        tx.db.save_standing(space, person, reckoning.standing).await?;
        if series.home.is_lobby() {
            tx.db.rerate_seek(person, reckoning.change.rating).await?;
        }
        for period in Period::ALL {
            let score = if period == Period::Ever { reckoning.table_gain } else { reckoning.half_points };
            tx.db.add_score((space, Contest::Matches, period.number_at(now, &zone)), person, score, 1).await?;
        }
    }
    Ok(reckonings.map(|reckoning| reckoning.change))
}
