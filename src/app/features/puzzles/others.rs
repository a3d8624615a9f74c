//! Puzzles from one's own games and runs, and those that a friend has shared.

use super::showing;
use crate::{
    app::{
        input::which_game,
        request::{Handled, Request, fair_play, unknown_button},
        tables,
        tx::Tx,
    },
    chat::Reviewed,
    domain::{
        ids::GameId,
        puzzles::{Attempt, Source},
    },
    rules::{Game, Position, RuleSet},
    solver::{Puzzle, move_values_in},
    view::say,
};

/// Opens a win that was missed in a game as a puzzle. Any move that keeps the win solves it.
pub async fn from_game(tx: &mut Tx<'_>, request: &Request, id: GameId, ply: u8) -> Handled {
    let played = which_game::to_study(tx, request, Reviewed::Game(id)).await?.play;

    let mut game = Game::new(played.rules(), played.start());
    for &slide in played.moves().get(..ply.into()).ok_or_else(unknown_button)? {
        game.play(slide).map_err(anyhow::Error::from)?;
    }
    let mut wins = move_values_in(tables::table(game.rules())?, &game);
    wins.retain(|(_, value)| value.is_win());
    wins.sort_by_key(|&(_, value)| std::cmp::Reverse(value));
    wins.first().ok_or_else(unknown_button)?;
    let puzzle = Puzzle {
        rules: game.rules(),
        position: game.position(),
        solution: wins.into_iter().map(|(slide, _)| slide).collect(),
    };
    open(tx, request, Source::OwnGame(id, ply.into()), puzzle).await
}

/// Opens a position as a puzzle: one that was shared, or missed in a run.
pub async fn at(tx: &mut Tx<'_>, request: &Request, source: Source, rules: RuleSet, position: Position) -> Handled {
    fair_play::check_analysis(tx, request, position).await?;
    let puzzle = Puzzle::at(tables::table(rules)?, position).ok_or_else(|| say!("refuse-not-a-puzzle"))?;
    fair_play::check_line(tx, request, rules, position, &puzzle.solution).await?;

    open(tx, request, source, puzzle).await
}

async fn open(tx: &mut Tx<'_>, request: &Request, source: Source, puzzle: Puzzle) -> Handled {
    let attempt = resume_or_begin(tx, request, source, puzzle).await?;
    showing::open(tx, request, attempt).await
}

/// The actor's unfinished attempt at this puzzle, or else a new one.
pub async fn resume_or_begin(tx: &mut Tx<'_>, request: &Request, source: Source, puzzle: Puzzle) -> Handled<Attempt> {
    let me = request.actor()?.person.id;
    let is_the_same = |begun: &Attempt| {
        (begun.source, begun.puzzle.rules, begun.puzzle.position) == (source, puzzle.rules, puzzle.position)
    };
    match tx.db.other_attempt(me).await?.filter(|begun| is_the_same(begun) && begun.is_open(tx.now)) {
        Some(begun) => Ok(begun),
        None => Ok(tx.db.add_attempt(Attempt::new(me, source, puzzle)).await?),
    }
}
