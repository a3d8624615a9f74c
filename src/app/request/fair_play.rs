//! Keeps the solver from helping with today's puzzle, a practice puzzle or a rated game.

use std::collections::HashSet;

use anyhow::Result;

use super::{Handled, Request, refuse};
use crate::{
    app::{tables, tx::Tx},
    domain::{HOUR, game::ChatGame, matches::Match, zone::Zone},
    rules::{Game, Position},
    solver::{Puzzle, canonical},
    view::{Draft, phrases, say},
};

/// Between them, these offsets cover every date that is today, or within its grace, in some zone.
const OFFSETS: [i64; 3] = [-13 * HOUR, 0, 14 * HOUR];

/// Refuses if any of `positions`, the first of which is their game's start, is protected.
pub async fn check(tx: &mut Tx<'_>, request: &Request, positions: &[Position]) -> Handled<()> {
    check_from(tx, request, positions.first().copied().unwrap_or(Position::CENTRE), positions).await
}

/// Refuses to let the computer move or hint in a protected position, which a game can reach from an innocent one.
pub async fn check_current(tx: &mut Tx<'_>, request: &Request, game: &ChatGame) -> Handled<()> {
    check_from(tx, request, game.play.start(), &[game.play.position()]).await
}

async fn check_from(tx: &mut Tx<'_>, request: &Request, start: Position, positions: &[Position]) -> Handled<()> {
    let me = request.actor()?.person.id;
    let asked: HashSet<Position> = positions.iter().map(|&position| canonical(position)).collect();
    let touches = |line: &Game| {
        let one_move_on = line.positions().iter().flat_map(|position| position.successors(line.rules()));
        let mut protected = line.positions().iter().copied().chain(one_move_on.map(|(_, next)| next));
        protected.any(|position| asked.contains(&canonical(position)))
    };
    for game in tx.db.live_games_of(me).await? {
        if touches(&game.play) && rated_match(tx, &game).await?.is_some() {
            return refuse(say!("refuse-rated-position"));
        }
    }
    // Skipped for the usual starts, so that a plain game never builds another rule set's table.
    if Position::chequered(start.hole()) == Some(start) {
        return Ok(());
    }
    for offset in OFFSETS {
        if touches(&line_of(tables::daily_puzzle(Zone::utc().date_at(tx.now + offset))?)?) {
            return refuse(Draft::from(say!("refuse-daily-position")).row([phrases::puzzle_button()]));
        }
    }
    if let Some(practice) = tx.db.attempt_on(me, None).await?.filter(|attempt| attempt.is_open(tx.now))
        && touches(&line_of(practice.puzzle)?)
    {
        return refuse(say!("refuse-practice-position"));
    }
    Ok(())
}

fn line_of(puzzle: Puzzle) -> Result<Game> {
    let mut line = Game::new(puzzle.rules, puzzle.position);
    puzzle.solution.into_iter().try_for_each(|slide| line.play(slide))?;
    Ok(line)
}

/// The rated match that the game is part of, while that goes on.
pub async fn rated_match(tx: &mut Tx<'_>, game: &ChatGame) -> Result<Option<Match>> {
    let Some(id) = game.in_match else { return Ok(None) };
    Ok(Some(tx.db.match_by_id(id).await?).filter(|series| series.rated && series.result.is_none()))
}
