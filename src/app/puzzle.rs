//! Solving a puzzle, daily or practice.

use anyhow::{Context as _, Result};
use rand::seq::IndexedRandom;

use super::{
    context::{Context, Handled, refuse, unknown_button},
    daily, oracle, typed_move,
};
use crate::{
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
pub async fn open(cx: &mut Context<'_>, attempt: Attempt) -> Handled {
    cx.pressed = None;
    show(cx, attempt, Feedback::None).await
}

/// `/practice` goes on with the puzzle in hand, or deals the next.
pub async fn practice(cx: &mut Context<'_>) -> Handled {
    cx.require_privacy(DeepLink::Practice)?;
    match cx.db.attempt_on(cx.actor()?.person.id, None).await?.filter(|attempt| attempt.is_open(cx.now())) {
        Some(attempt) => open(cx, attempt).await,
        None => deal(cx).await,
    }
}

async fn deal(cx: &mut Context<'_>) -> Handled {
    let me = cx.actor()?;
    let moves = me.puzzle_rating.puzzle_moves();
    let choices = if moves <= LONGEST_FOR_BEGINNERS { &RuleSet::ALL[..1] } else { &RuleSet::ALL[..] };
    // Every table is asked for, so that a retry after building one cannot draw another that is missing.
    let tables = choices.iter().map(|&rules| oracle::table(rules)).collect::<Result<Vec<_>>>()?;
    let table = tables.choose(&mut cx.moment.random).context("no rule set")?;
    let new = Attempt::new(me.person.id, Puzzle::practice(table, moves, &mut cx.moment.random));
    let attempt = Attempt { id: cx.db.add_attempt(&new).await?, ..new };
    show(cx, attempt, Feedback::None).await
}

pub async fn press(cx: &mut Context<'_>, id: AttemptId, revision: Revision, action: PuzzleAction) -> Handled {
    let found = cx.db.attempt(id).await?.filter(|_| cx.place.room.has_private_pages());
    let attempt = found.ok_or_else(unknown_button)?;
    if attempt.person != cx.actor()?.person.id {
        return refuse(say!("refuse-not-your-puzzle"));
    }
    if attempt.solved_at.is_none() && !attempt.is_open(cx.now()) {
        return refuse(Draft::from(say!("refuse-puzzle-over")).row([phrases::puzzle_button()]));
    }
    // A puzzle's board has no row in the outbox, so a stale press is what repairs one that missed an edit.
    if attempt.revision != revision {
        cx.postscripts.push(cx.notice(say!("refuse-stale-puzzle")));
        return show(cx, attempt, Feedback::None).await;
    }
    act(cx, attempt, action).await
}

/// `/move`, `/board`, `/hint` and `/undo`, when they are about a puzzle.
pub async fn typed(cx: &mut Context<'_>, attempt: Attempt, command: &Command) -> Handled {
    let text = command.text();
    let action = match command.name {
        CommandName::Move if !text.is_empty() => {
            PuzzleAction::Move(typed_move::resolve(&text, attempt.position(), attempt.puzzle.rules)?)
        }
        CommandName::Hint => PuzzleAction::Hint,
        CommandName::Undo => return refuse(say!("refuse-undo-puzzle")),
        _ => return open(cx, attempt).await,
    };
    act(cx, attempt, action).await
}

async fn act(cx: &mut Context<'_>, mut attempt: Attempt, action: PuzzleAction) -> Handled {
    let is_open = attempt.solved_at.is_none();
    // Practice is rated once, by whichever comes first: a slip, a hint, a skip or the solution.
    let is_unrated_practice = attempt.date.is_none() && is_open && attempt.is_flawless();
    let feedback = match action {
        PuzzleAction::Move(slide) if is_open => answer(cx, &mut attempt, slide).await?,
        PuzzleAction::Hint if is_open => {
            attempt.hinted = true;
            attempt.next_move().map_or(Feedback::None, Feedback::Hint)
        }
        PuzzleAction::Next if attempt.date.is_none() => {
            if is_unrated_practice {
                rate(cx, &attempt, Score::Loss).await?;
            }
            return deal(cx).await;
        }
        _ => return refuse(unknown_button()),
    };
    if is_unrated_practice && !attempt.is_flawless() {
        rate(cx, &attempt, Score::Loss).await?;
    } else if is_unrated_practice && attempt.solved_at.is_some() {
        rate(cx, &attempt, Score::Win).await?;
    }
    show(cx, attempt, feedback).await
}

async fn answer(cx: &mut Context<'_>, attempt: &mut Attempt, played: Move) -> Handled<Feedback> {
    let (position, rules) = (attempt.position(), attempt.puzzle.rules);
    match attempt.answer(played, cx.now()).ok_or_else(|| typed_move::illegal(played, position, rules))? {
        Verdict::Right { defence } => Ok(Feedback::Right { played, defence }),
        Verdict::Wrong { reached } => {
            let (answer, value) = oracle::best_move(rules, reached)?;
            Ok(Feedback::Wrong { played, answer, value, after: reached.play(rules, answer).unwrap_or(reached) })
        }
        Verdict::Solved => {
            if let Some(date) = attempt.date {
                cx.db.save_attempt(attempt).await?;
                attempt.streak = Streak::of(&cx.db.solved_dates(attempt.person).await?, date).current;
                daily::credit(cx, attempt).await?;
            }
            Ok(Feedback::None)
        }
    }
}

async fn rate(cx: &mut Context<'_>, attempt: &Attempt, score: Score) -> Handled<()> {
    let (mut me, now) = (cx.actor()?, cx.now());
    let strength = Rating::of_puzzle(attempt.puzzle.solution.len().div_ceil(2), now);
    me.puzzle_rating = me.puzzle_rating.after(score, strength, now);
    cx.db.save_profile(&me).await?;
    cx.profile = Some(me);
    Ok(())
}

async fn show(cx: &mut Context<'_>, mut attempt: Attempt, feedback: Feedback) -> Handled {
    attempt.room = attempt.solved_at.is_none().then_some(cx.place.id);
    cx.db.save_attempt(&attempt).await?;
    Ok(cx.page(puzzle::board(&attempt, feedback, cx.actor()?.puzzle_rating.rounded())))
}
