//! Keeps the solver from helping with today's puzzle or a rated game.

use std::collections::HashSet;

use anyhow::Result;

use super::{
    context::{Context, Handled, refuse},
    oracle,
};
use crate::{
    domain::{HOUR, game::ChatGame, matches::Match, zone::Zone},
    rules::{Game, Position},
    solver::canonical,
    view::{Draft, phrases, say},
};

/// Between them, these offsets cover every date that is today, or within its grace, in some zone.
const OFFSETS: [i64; 3] = [-13 * HOUR, 0, 14 * HOUR];

/// Refuses if any of `positions`, which belong to one line of play, is protected.
pub async fn check(cx: &mut Context<'_>, positions: &[Position]) -> Handled<()> {
    let asked: HashSet<Position> = positions.iter().map(|&position| canonical(position)).collect();
    let touches = |line: &Game| {
        let one_move_on = line.positions().iter().flat_map(|position| position.successors(line.rules()));
        let mut protected = line.positions().iter().copied().chain(one_move_on.map(|(_, next)| next));
        protected.any(|position| asked.contains(&canonical(position)))
    };
    for game in cx.db.live_games_of(cx.actor()?.person.id).await? {
        if touches(&game.play) && rated_match(cx, &game).await?.is_some() {
            return refuse(say!("refuse-rated-position"));
        }
    }
    // Skipped for the usual starts, so that a plain game never builds another rule set's table.
    if positions.first().is_some_and(|&first| Position::chequered(first.hole()) == Some(first)) {
        return Ok(());
    }
    for offset in OFFSETS {
        let puzzle = oracle::daily_puzzle(Zone::utc().date_at(cx.now() + offset))?;
        let mut line = Game::new(puzzle.rules, puzzle.position);
        puzzle.solution.into_iter().try_for_each(|slide| line.play(slide)).map_err(anyhow::Error::from)?;
        if touches(&line) {
            return refuse(Draft::from(say!("refuse-daily-position")).row([phrases::puzzle_button()]));
        }
    }
    Ok(())
}

/// The rated match that the game is part of, while that goes on.
pub async fn rated_match(cx: &mut Context<'_>, game: &ChatGame) -> Result<Option<Match>> {
    let Some(id) = game.in_match else { return Ok(None) };
    Ok(Some(cx.db.match_by_id(id).await?).filter(|series| series.rated && series.result.is_none()))
}
