//! A change to a game, with everything that follows from it.

use anyhow::Result;

use super::{game, matches, notices, rounds};
use crate::{
    app::tx::Tx,
    domain::{
        competition::{Match, Stage, Tournament},
        games::{ChatGame, Ending, Victory},
    },
    rules::Side,
    store::PostAt,
};

/// Stores the game and redraws its boards. If it has ended, its match and its tournament move on.
pub async fn change(tx: &mut Tx<'_>, mut game: ChatGame) -> Result<ChatGame> {
    if std::mem::take(&mut game.is_restored) {
        game.revision.0 += tx.revision_gap();
    }
    notices::tell_the_absent(tx, &mut game, false).await?;
    game::play_computer_and_save(tx, &mut game).await?;
    game::draw(tx, &game, PostAt::ItsMessage).await?;
    let Some(ending) = game.ending else { return Ok(game) };
    if let [Some(white), Some(black)] = Side::ALL.map(|side| game.player(side).person())
        && !ending.is_void()
    {
        let half_points = ending.winner().map_or(1, |winner| if winner == Side::White { 2 } else { 0 });
        tx.db.score_game(game.home, [white.id, black.id], half_points, tx.now).await?;
    }
    if let Some(id) = game.in_match
        && let Some(series) = matches::after_game(tx, id, &game).await?
        && let Some((tournament, _)) = series.tie
    {
        rounds::after_match(tx, tournament, &series).await?;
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
    let mover = game.seat(game.turn());
    let was_removed = match mover.player.person() {
        Some(person) => tx.db.was_removed(person.id, mover.room).await?,
        None => false,
    };
    let ending = match game.deadline {
        Some(deadline) if deadline > tx.now => return game::remind(tx, game).await,
        _ if was_removed || series.as_ref().is_some_and(Match::seeker_never_came) => Ending::Dropped,
        Some(_) => game.timeout(must_be_played),
        None if game.home.is_lobby()
            && (must_be_played || !game.play.moves().is_empty())
            && game::is_lost(tx.db, game.seat(game.turn()).room).await? =>
        {
            Ending::Won(!game.turn(), Victory::Absence)
        }
        None => Ending::Dropped,
    };
    game.end(ending);
    change(tx, game).await.map(drop)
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
