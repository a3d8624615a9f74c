//! A change to a game, with everything that follows from it.

use anyhow::Result;

use super::{absence, game, matches, notices, rounds, scoring, seeks};
use crate::{
    app::{changes::Topic, tx::Tx},
    domain::{
        competition::{Match, Stage, Tournament},
        games::{ChatGame, Ending, Victory},
        ids::GameId,
    },
    rules::Side,
    store::PostAt,
};

/// Stores the game and redraws its boards. If it has ended, its match and its tournament move on.
pub async fn change(tx: &mut Tx<'_>, mut game: ChatGame) -> Result<ChatGame> {
    if std::mem::take(&mut game.is_restored) {
        game.revision.0 += tx.revision_gap();
    }
    if game.times.is_some() {
        game.start_time(tx.millis);
        tx.note_change(Topic::Flags);
    }
    notices::tell_the_absent(tx, &mut game, false).await?;
    game::play_computer_and_save(tx, &mut game).await?;
    game::draw(tx, &game, PostAt::ItsMessage).await?;
    let Some(ending) = game.ending else { return Ok(game) };
    if !ending.is_void() {
        scoring::score_game(tx, &game, ending).await?;
    }
    scoring::move_on_ladder(tx, &game).await?;
    if let Some(id) = game.in_match
        && let Some(series) = matches::after_game(tx, id, &game).await?
        && let Some((tournament, _)) = series.tie
    {
        rounds::after_match(tx, tournament, &series).await?;
    }
    for person in Side::ALL.into_iter().filter(|_| game.is_quick()).filter_map(|side| game.player(side).person()) {
        seeks::release(tx, person.id).await?;
    }
    Ok(game)
}

/// A game's timer: sends its reminder, ends it at its deadline, or gives up on a game whose clock is not running.
pub async fn wake(tx: &mut Tx<'_>, mut game: ChatGame) -> Result<()> {
    let series = match game.in_match {
        Some(id) => Some(tx.db.match_by_id(id).await?),
        None => None,
    };
    let must_be_played = series.as_ref().is_some_and(Match::must_be_played);
    let victory = if game.deadline.is_some() { Victory::Time } else { Victory::Absence };
    let ending = match game.deadline {
        Some(deadline) if deadline > tx.now => return game::remind(tx, game).await,
        _ if let Some(ending) = absence::ending(tx.db, &game, game.turn(), victory).await? => ending,
        Some(_) => game.timeout(must_be_played),
        None if game.home.is_lobby()
            && (must_be_played || !game.play.moves().is_empty())
            && game::is_lost(tx.db, game.seat(game.turn()).room).await? =>
        {
            Ending::Won(!game.turn(), victory)
        }
        None => Ending::Dropped,
    };
    game.end(ending);
    change(tx, game).await.map(drop)
}

/// A flag's timer. It leaves the game alone while something that the mover sent in time has yet to be handled.
pub async fn flag_if_due(tx: &mut Tx<'_>, id: GameId) -> Result<()> {
    let Some(game) = tx.db.game(id).await?.filter(|game| game.is_out_of_time(tx.millis)) else { return Ok(()) };
    let mover = game.player(game.turn()).person().and_then(|person| person.account.as_ref());
    if mover.zip(game.flag_at()).is_some_and(|(mover, flag_at)| tx.timekeeping.has_event_before(mover, flag_at)) {
        return Ok(());
    }
    lose_on_time(tx, game).await.map(drop)
}

/// Ends a game whose mover's time for the whole game has run out.
pub async fn lose_on_time(tx: &mut Tx<'_>, mut game: ChatGame) -> Result<ChatGame> {
    let ending = absence::ending(tx.db, &game, game.turn(), Victory::Time).await?;
    game.spend_all_time();
    game.end(ending.unwrap_or(Ending::Won(!game.turn(), Victory::Time)));
    change(tx, game).await
}

/// Calls off a tournament and its live games. The caller shows it.
pub async fn call_off(tx: &mut Tx<'_>, mut tournament: Tournament) -> Result<()> {
    (tournament.stage, tournament.is_calling) = (Stage::Cancelled, false);
    // Those who signed up for a later day are not watching the chat, so ping them.
    if tournament.booking.is_some() && tournament.meetings.is_empty() && !tournament.entrants.is_empty() {
        rounds::announce(tx, &mut tournament).await?;
    }
    tx.db.save_tournament(&tournament).await?;
    rounds::tell_of_the_end(tx, &tournament).await?;
    for mut game in tx.db.live_games_of_tournament(tournament.id).await? {
        game.end(Ending::Aborted);
        change(tx, game).await?;
    }
    Ok(())
}
