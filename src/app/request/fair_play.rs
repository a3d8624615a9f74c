//! Keeps the solver from helping with today's puzzle, one in practice or a run, a rated game, one on the ladder, or one
//! that a chat is voting on.

use std::collections::HashMap;

use anyhow::Result;

use super::{Handled, Request, refuse};
use crate::{
    app::{tables, tx::Tx},
    domain::{HOUR, competition::Match, games::ChatGame, puzzles::Source, time::Zone},
    rules::{Game, Move, Position, RuleSet},
    solver::{Puzzle, canonical, lead_ups},
    view::{Draft, phrases, say},
};

/// Between them, these offsets cover every date that is today, or within its grace, in some zone.
const OFFSETS: [i64; 3] = [-13 * HOUR, 0, 14 * HOUR];

/// All lines of this many plies are protected alike, so that a refusal does not reveal which move is right.
const PLIES_PROTECTED: usize = 6;
/// The same for a vote in a chat that the asker is not known to be in. It is less, since each position must be looked up.
const PLIES_PROTECTED_FROM_OUTSIDERS: usize = 4;

/// What the solver is asked about.
struct Question<'a> {
    /// A position of the asker's own choosing.
    chosen: Option<Position>,
    /// Whether the answer also gives the value of each move from `chosen`.
    values_moves: bool,
    /// The positions that play has led to.
    reached: &'a [Position],
    /// Whether play began at one of the usual starts, which no puzzle is near.
    is_usual: bool,
    /// Whether the answer could help in someone else's game.
    concerns_others: bool,
}

impl Question<'_> {
    /// The canonical positions in which a chat's vote could use the answer, whichever chat that is.
    fn votes_it_could_help(&self) -> Vec<Position> {
        if !self.concerns_others {
            return Vec::new();
        }
        // Every move of the other rule sets is one in `sandwich` too.
        let far = lead_ups(self.chosen.as_slice(), RuleSet::Sandwich, PLIES_PROTECTED_FROM_OUTSIDERS);
        far.union(&lead_ups(self.reached, RuleSet::Sandwich, 1)).copied().collect()
    }
}

fn is_usual(start: Position) -> bool {
    Position::chequered(start.hole()) == Some(start)
}

pub async fn check_analysis(tx: &mut Tx<'_>, request: &Request, position: Position) -> Handled<()> {
    let question = Question {
        chosen: Some(position),
        values_moves: true,
        reached: &[],
        is_usual: is_usual(position),
        concerns_others: true,
    };
    refuse_if_protected(tx, request, question).await
}

/// Checks a game's positions, from its start on. Other people's matches never block a game with a usual start.
pub async fn check(tx: &mut Tx<'_>, request: &Request, positions: &[Position]) -> Handled<()> {
    let chosen = positions.first().copied();
    let is_usual = chosen.is_none_or(is_usual);
    refuse_if_protected(
        tx,
        request,
        Question { chosen, values_moves: false, reached: positions, is_usual, concerns_others: !is_usual },
    )
    .await
}

/// Checks moves that the solver has chosen, which can lead from an unprotected position into a protected one.
pub async fn check_line(
    tx: &mut Tx<'_>,
    request: &Request,
    rules: RuleSet,
    from: Position,
    line: &[Move],
) -> Handled<()> {
    let step = |position: &mut Position, &slide: &Move| position.play(rules, slide).inspect(|&next| *position = next);
    let reached: Vec<_> = line.iter().scan(from, step).collect();
    let question =
        Question { chosen: None, values_moves: false, reached: &reached, is_usual: false, concerns_others: true };
    refuse_if_protected(tx, request, question).await
}

/// Refuses to let the computer move or hint in a protected position, which a game can reach from any other.
pub async fn check_current(tx: &mut Tx<'_>, request: &Request, game: &ChatGame) -> Handled<()> {
    let (reached, is_usual) = (&[game.play.position()], is_usual(game.play.start()));
    refuse_if_protected(
        tx,
        request,
        Question { chosen: None, values_moves: false, reached, is_usual, concerns_others: !is_usual },
    )
    .await
}

async fn refuse_if_protected(tx: &mut Tx<'_>, request: &Request, question: Question<'_>) -> Handled<()> {
    let me = request.actor()?.person.id;
    let mut neighbourhoods = HashMap::new();
    // `known` are the positions that the asker has seen. The rest of a puzzle's line is a secret.
    let mut touches = |line: &Game, known: &[Position]| {
        let (far, near) = neighbourhoods.entry(line.rules()).or_insert_with(|| {
            let all = [question.chosen.as_slice(), question.reached].concat();
            let valued = question.chosen.filter(|_| question.values_moves).into_iter();
            let next = valued.flat_map(|position| position.successors(line.rules())).map(|(_, next)| next);
            let chosen: Vec<_> = next.chain(question.chosen).collect();
            (lead_ups(&chosen, line.rules(), PLIES_PROTECTED), lead_ups(&all, line.rules(), 1))
        });
        known.iter().any(|&position| far.contains(&canonical(position)))
            || line.positions().iter().any(|&position| near.contains(&canonical(position)))
    };
    let mut guarded = tx.db.guarded_games_of(me).await?;
    if question.concerns_others && !request.room().is_private() {
        guarded.extend(tx.db.guarded_games_in(request.here.space).await?);
    }
    guarded.extend(tx.db.games_by_vote_near(me, &question.votes_it_could_help()).await?);
    if let Some(game) = guarded.iter().find(|game| touches(&game.play, game.play.positions())) {
        return refuse(match (game.rung(), game.side_of(me)) {
            _ if game.voting.is_some() => say!("refuse-vote-position"),
            (Some(_), _) => say!("refuse-ladder-position"),
            (None, Some(_)) => say!("refuse-rated-position"),
            (None, None) => say!("refuse-watched-position"),
        });
    }
    // Skip the puzzles, so that a game from a usual start never has to build another rule set's table.
    if question.is_usual {
        return Ok(());
    }
    for offset in OFFSETS {
        let date = Zone::utc().date_at(tx.now + offset);
        let (puzzle, own) = (tables::daily_puzzle(date)?, tx.db.attempt_on(me, Some(date)).await?);
        let known = [puzzle.position, own.map_or(puzzle.position, |attempt| attempt.position())];
        if touches(&line_of(puzzle)?, &known) {
            return refuse(Draft::from(say!("refuse-daily-position")).row([phrases::puzzle_button()]));
        }
    }
    for own in [tx.db.attempt_on(me, None).await?, tx.db.attempt_in_run(me).await?].into_iter().flatten() {
        if own.is_open(tx.now) && touches(&line_of(own.puzzle.clone())?, &[own.puzzle.position, own.position()]) {
            return refuse(if own.source == Source::Run {
                say!("refuse-run-position")
            } else {
                say!("refuse-practice-position")
            });
        }
    }
    Ok(())
}

fn line_of(puzzle: Puzzle) -> Result<Game> {
    let mut line = Game::new(puzzle.rules, puzzle.position);
    puzzle.solution.into_iter().try_for_each(|slide| line.play(slide))?;
    Ok(line)
}

/// The game's match, if that is rated and still going on.
pub async fn rated_match(tx: &mut Tx<'_>, game: &ChatGame) -> Result<Option<Match>> {
    let Some(id) = game.in_match else { return Ok(None) };
    Ok(Some(tx.db.match_by_id(id).await?).filter(|series| series.rated && series.result.is_none()))
}

/// Whether the game belongs to a rated match, or one between chats, that is still going on.
pub async fn has_more_at_stake(tx: &mut Tx<'_>, game: &ChatGame) -> Result<bool> {
    match game.chat_match() {
        Some(id) => Ok(tx.db.chat_match(id).await?.is_some_and(|series| series.result().is_none())),
        None => Ok(rated_match(tx, game).await?.is_some()),
    }
}
