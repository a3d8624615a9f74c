//! Solving a puzzle, daily or practice.

use anyhow::{Context as _, Result};
use rand::seq::IndexedRandom;

use super::credit;
use crate::{
    app::{
        input::typed_move,
        request::{Handled, Request, Spot, refuse, unknown_button},
        tables,
        tx::Tx,
    },
    chat::{Command, CommandName, DeepLink, PuzzleAction},
    domain::{
        attempt::{Attempt, Verdict},
        ids::{AttemptId, Revision},
        rating::{Rating, Score},
        streak::Streak,
    },
    rules::{Move, RuleSet},
    solver::Puzzle,
    view::{
        Draft, phrases,
        puzzle::{self, Feedback},
        say,
    },
};

/// Practice keeps to `classic` until the puzzles are longer than this.
const LONGEST_FOR_BEGINNERS: u8 = 3;

/// Shows the board in a message of its own.
pub async fn open(tx: &mut Tx<'_>, request: &Request, attempt: Attempt) -> Handled {
    show(tx, request, attempt, Feedback::None, Spot::AtFoot).await
}

/// `/practice` goes on with the puzzle in hand, or deals the next.
pub async fn practice(tx: &mut Tx<'_>, request: &Request) -> Handled {
    request.require_privacy(DeepLink::Practice)?;
    match tx.db.attempt_on(request.actor()?.person.id, None).await?.filter(|attempt| attempt.is_open(tx.now)) {
        Some(attempt) => open(tx, request, attempt).await,
        None => deal(tx, request).await,
    }
}

async fn deal(tx: &mut Tx<'_>, request: &Request) -> Handled {
    let me = request.actor()?;
    let moves = rating(tx, request).await?.puzzle_moves();
    let choices = if moves <= LONGEST_FOR_BEGINNERS { &RuleSet::NORMAL[..1] } else { &RuleSet::NORMAL[..] };
    // Every table is asked for, so that a retry after building one cannot draw another that is missing.
    let tables = choices.iter().map(|&rules| tables::table(rules)).collect::<Result<Vec<_>>>()?;
    let table = tables.choose(&mut tx.random).context("no rule set")?;
    let new = Attempt::new(me.person.id, Puzzle::practice(table, moves, &mut tx.random));
    let attempt = Attempt { id: tx.db.add_attempt(&new).await?, ..new };
    show(tx, request, attempt, Feedback::None, Spot::OnPressed).await
}

pub async fn press(
    tx: &mut Tx<'_>,
    request: &Request,
    id: AttemptId,
    revision: Revision,
    action: PuzzleAction,
) -> Handled {
    let found = tx.db.attempt(id).await?.filter(|_| request.room().has_private_pages());
    let attempt = found.ok_or_else(unknown_button)?;
    if attempt.person != request.actor()?.person.id {
        return refuse(say!("refuse-not-your-puzzle"));
    }
    if attempt.solved_at.is_none() && !attempt.is_open(tx.now) {
        return refuse(Draft::from(say!("refuse-puzzle-over")).row([phrases::puzzle_button()]));
    }
    // A puzzle's board has no row in the outbox, so a stale press is what repairs one that missed an edit.
    if attempt.revision != revision {
        let board = show(tx, request, attempt, Feedback::None, Spot::OnPressed).await?;
        return Ok(board.and(request.notice(say!("refuse-stale-puzzle"))));
    }
    act(tx, request, attempt, action).await
}

/// `/move`, `/board`, `/hint` and `/undo`, when they are about a puzzle.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, attempt: Attempt, command: &Command) -> Handled {
    let text = command.text();
    let action = match command.name {
        CommandName::Move if !text.is_empty() => {
            PuzzleAction::Move(typed_move::resolve(&text, attempt.position(), attempt.puzzle.rules)?)
        }
        CommandName::Hint => PuzzleAction::Hint,
        CommandName::Undo => return refuse(say!("refuse-undo-puzzle")),
        _ => return open(tx, request, attempt).await,
    };
    act(tx, request, attempt, action).await
}

async fn act(tx: &mut Tx<'_>, request: &Request, mut attempt: Attempt, action: PuzzleAction) -> Handled {
    let is_open = attempt.solved_at.is_none();
    // Practice is rated once, by whichever comes first: a slip, a hint, a skip or the solution.
    let is_unrated_practice = attempt.date.is_none() && is_open && attempt.is_flawless();
    let feedback = match action {
        PuzzleAction::Move(slide) if is_open => answer(tx, &mut attempt, slide).await?,
        PuzzleAction::Hint if is_open => {
            attempt.hinted = true;
            attempt.next_move().map_or(Feedback::None, Feedback::Hint)
        }
        PuzzleAction::Next if attempt.date.is_none() => {
            if is_unrated_practice {
                rate(tx, request, &attempt, Score::Loss).await?;
            }
            return deal(tx, request).await;
        }
        _ => return refuse(unknown_button()),
    };
    if is_unrated_practice && !attempt.is_flawless() {
        rate(tx, request, &attempt, Score::Loss).await?;
    } else if is_unrated_practice && attempt.solved_at.is_some() {
        rate(tx, request, &attempt, Score::Win).await?;
    }
    show(tx, request, attempt, feedback, Spot::OnPressed).await
}

async fn answer(tx: &mut Tx<'_>, attempt: &mut Attempt, played: Move) -> Handled<Feedback> {
    let (position, rules) = (attempt.position(), attempt.puzzle.rules);
    match attempt.answer(played, tx.now).ok_or_else(|| typed_move::illegal(played, position, rules))? {
        Verdict::Right { defence } => Ok(Feedback::Right { played, defence }),
        Verdict::Wrong { reached } => {
            let (answer, value) = tables::best_move(rules, reached)?;
            Ok(Feedback::Wrong { played, answer, value, after: reached.play(rules, answer).unwrap_or(reached) })
        }
        Verdict::Solved => {
            if let Some(date) = attempt.date {
                tx.db.save_attempt(attempt).await?;
                attempt.streak = Streak::of(&tx.db.solved_dates(attempt.person).await?, date).current;
                credit::credit(tx, attempt).await?;
            }
            Ok(Feedback::None)
        }
    }
}

/// As it is now, since this very request may have changed it.
async fn rating(tx: &mut Tx<'_>, request: &Request) -> Handled<Rating> {
    Ok(tx.db.profile(request.actor()?.person.id).await?.context("the actor is not stored")?.puzzle_rating)
}

async fn rate(tx: &mut Tx<'_>, request: &Request, attempt: &Attempt, score: Score) -> Handled<()> {
    let (mut me, now) = (request.actor()?.clone(), tx.now);
    let strength = Rating::of_puzzle(attempt.puzzle.solution.len().div_ceil(2), now);
    me.puzzle_rating = me.puzzle_rating.after(score, strength, now);
    Ok(tx.db.save_profile(&me).await?)
}

async fn show(tx: &mut Tx<'_>, request: &Request, mut attempt: Attempt, feedback: Feedback, spot: Spot) -> Handled {
    attempt.room = attempt.solved_at.is_none().then_some(request.place.id);
    tx.db.save_attempt(&attempt).await?;
    let rating = rating(tx, request).await?.rounded();
    Ok(request.page(puzzle::board(&attempt, feedback, rating), spot))
}
