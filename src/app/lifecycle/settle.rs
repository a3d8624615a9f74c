//! A change to a game, with everything that follows from it.

use anyhow::Result;

use super::{game, knockout, matches, notices};
use crate::{
    app::tx::Tx,
    domain::{
        game::{ChatGame, Ending, Victory},
        matches::Match,
        tournament::{Stage, Tournament},
    },
    store::Placement,
};

/// Stores the game and redraws its boards. If it has ended, its match and its tournament move on.
pub async fn change(tx: &mut Tx<'_>, mut game: ChatGame) -> Result<ChatGame> {
    if std::mem::take(&mut game.is_restored) {
        game.revision.0 += tx.revision_gap();
    }
    notices::tell_the_absent(tx, &mut game, false).await?;
    game::play_computer_and_save(tx, &mut game).await?;
    game::draw(tx, &game, Placement::InPlace).await?;
    if let Some(series) = game.in_match.filter(|_| !game.is_live())
        && let Some(tournament) = matches::after_game(tx, series, &game).await?
    {
        knockout::advance(tx, tournament).await?;
    }
    Ok(game)
}

/// A game's timer: its reminder, its deadline, or the end of waiting for one that has none.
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
    tournament.stage = Stage::Cancelled;
    tx.db.save_tournament(&tournament).await?;
    for mut game in tx.db.live_games_of_tournament(tournament.id).await? {
        game.end(Ending::Aborted);
        change(tx, game).await?;
    }
    Ok(())
}
