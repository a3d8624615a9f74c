use super::{credit, practice, run, showing};
use crate::{
    app::{
        input::typed_move,
        request::{AnswerAt, Handled, Request, fair_play, refuse, unknown_button},
        tables,
        tx::Tx,
    },
    chat::{Command, CommandName, PuzzleAction},
    domain::{
        ids::{AttemptId, Revision},
        people::Score,
        puzzles::{Attempt, Source, Streak, Verdict},
    },
    rules::Move,
    solver::Value,
    view::{puzzles, puzzles::Feedback, say},
};

/// Plies of a refutation to show: enough to reach the end after most wrong moves, or to show that there is none.
const LONGEST_REFUTATION: usize = 40;

pub async fn press(
    tx: &mut Tx<'_>,
    request: &Request,
    id: AttemptId,
    revision: Revision,
    action: PuzzleAction,
) -> Handled {
    let attempt = own_attempt(tx, request, id).await?;
    // Refuse before the move is judged, or the refusal's link could show whether it was right.
    request.in_private(showing::link_to(&attempt, request))?;
    if let Some(date) = attempt.date().filter(|_| attempt.solved_at.is_none() && !attempt.is_open(tx.now)) {
        return refuse(puzzles::too_late(date, request.here.zone().date_at(tx.now)));
    }
    // A puzzle's board has no row in the outbox, so a stale press is what repairs one that missed an edit.
    if attempt.revision != revision {
        let board = redraw(tx, request, attempt, AnswerAt::Pressed).await?;
        return Ok(board.and(request.notice(say!("refuse-stale-puzzle"))));
    }
    act(tx, request, attempt, action).await
}

/// Shows the actor's attempt as it stands.
pub async fn reopen(tx: &mut Tx<'_>, request: &Request, id: AttemptId) -> Handled {
    let attempt = own_attempt(tx, request, id).await?;
    redraw(tx, request, attempt, AnswerAt::Pressed).await
}

async fn own_attempt(tx: &mut Tx<'_>, request: &Request, id: AttemptId) -> Handled<Attempt> {
    let attempt = tx.db.attempt(id).await?.ok_or_else(|| say!("refuse-puzzle-replaced"))?;
    if attempt.person != request.actor()?.person.id {
        return refuse(say!("refuse-not-your-puzzle"));
    }
    Ok(attempt)
}

/// `/move`, `/board`, `/hint` and `/undo`, when they are about a puzzle.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, attempt: Attempt, command: &Command) -> Handled {
    let text = command.text();
    let action = match command.name {
        CommandName::Move if !text.is_empty() => {
            PuzzleAction::Move(typed_move::resolve(request, command, attempt.position(), attempt.puzzle.rules)?)
        }
        CommandName::Hint => PuzzleAction::Hint,
        CommandName::Undo if attempt.source == Source::Run => return refuse(say!("refuse-run-help")),
        CommandName::Undo => return refuse(say!("refuse-undo-puzzle")),
        _ => return redraw(tx, request, attempt, AnswerAt::Foot).await,
    };
    act(tx, request, attempt, action).await
}

async fn redraw(tx: &mut Tx<'_>, request: &Request, attempt: Attempt, answer_at: AnswerAt) -> Handled {
    match attempt.source {
        Source::Run => run::redraw(tx, request, attempt, answer_at).await,
        _ => showing::show(tx, request, attempt, Feedback::None, answer_at).await,
    }
}

async fn act(tx: &mut Tx<'_>, request: &Request, mut attempt: Attempt, action: PuzzleAction) -> Handled {
    if attempt.source == Source::Run {
        return run::act(tx, request, attempt, action).await;
    }
    let is_open = attempt.is_open(tx.now);
    let is_unjudged = attempt.wish().is_some() && is_open && attempt.is_flawless();
    let feedback = match (action, attempt.wish()) {
        (PuzzleAction::Move(slide), _) if is_open => answer(tx, &mut attempt, slide).await?,
        (PuzzleAction::Hint, _) if is_open => attempt.take_hint().map_or(Feedback::None, Feedback::Hint),
        (PuzzleAction::Next, Some(wish)) if !is_open => return practice::deal(tx, request, wish).await,
        (PuzzleAction::Next, Some(_)) if let cost @ 1.. = practice::cost_of_skipping(request, &attempt, tx.now)? => {
            Feedback::Skipping { cost }
        }
        (PuzzleAction::Next | PuzzleAction::GiveUp, _) if is_open && attempt.date().is_none() => {
            attempt.revision.advance();
            attempt.expires_at = Some(tx.now);
            Feedback::Solution(0)
        }
        (PuzzleAction::Solution(ply), _) if attempt.is_given_up() => Feedback::Solution(ply.into()),
        (PuzzleAction::Refutation(ply), _) if is_open => {
            let line = refutation(&attempt)?;
            if matches!(attempt.source, Source::Shared | Source::Retry | Source::OwnGame(..)) {
                fair_play::check_line(tx, request, attempt.puzzle.rules, attempt.position(), &line).await?;
            }
            Feedback::Refutation(line, ply.into())
        }
        (PuzzleAction::Resume, _) => Feedback::None,
        _ => return refuse(unknown_button()),
    };
    if is_open && attempt.solved_at.is_some() {
        tx.db.count_solved_puzzle(tx.now).await?;
        tx.db.add_experience(attempt.person, attempt.puzzle.rules).await?;
    }
    if is_unjudged && (!attempt.is_flawless() || attempt.is_given_up()) {
        practice::judge(tx, request, &attempt, Score::Loss).await?;
    } else if is_unjudged && attempt.solved_at.is_some() {
        practice::judge(tx, request, &attempt, Score::Win).await?;
    }
    showing::show(tx, request, attempt, feedback, AnswerAt::Pressed).await
}

/// The solver's line after the attempt's wrong move, beginning with that move.
fn refutation(attempt: &Attempt) -> Handled<Vec<Move>> {
    let (rules, wrong) = (attempt.puzzle.rules, attempt.wrong_move.ok_or_else(unknown_button)?);
    let (table, mut position) = (tables::table(rules)?, attempt.position());
    let next = |&slide: &Move| {
        position = position.play(rules, slide)?;
        table.best_defence(position)
    };
    Ok(std::iter::successors(Some(wrong), next).take(LONGEST_REFUTATION).collect())
}

async fn answer(tx: &mut Tx<'_>, attempt: &mut Attempt, played: Move) -> Handled<Feedback> {
    let (position, rules) = (attempt.position(), attempt.puzzle.rules);
    match attempt.answer(played, tx.now).ok_or_else(|| typed_move::illegal(played, position, rules))? {
        Verdict::Right { defence } => Ok(Feedback::Right { played, defence }),
        Verdict::Wrong { reached } if reached.is_stuck() => Ok(Feedback::LeftStuck { played }),
        Verdict::Wrong { reached } => Ok(match tables::best_move(rules, reached)? {
            (_, Value::Loss(_)) => Feedback::TooSlow { played },
            (answer, value) => Feedback::Wrong { played, answer, value },
        }),
        Verdict::Solved => {
            if let Some(date) = attempt.date() {
                tx.db.save_attempt(attempt).await?;
                let dates = tx.db.solved_dates(attempt.person).await?;
                attempt.streak = Streak::of(&dates, date).current;
                // A link from a zone further east may have let them solve the next day's puzzle first.
                let next = tx.db.attempt_on(attempt.person, date.tomorrow().ok()).await?;
                if let Some(next) = next.filter(|next| next.date().is_some() && next.solved_at.is_some()) {
                    tx.db.save_attempt(&Attempt { streak: attempt.streak, ..next }).await?;
                }
                tx.db.add_to_crowd(date, attempt.tries == 1).await?;
                credit::credit(tx, attempt).await?;
            }
            Ok(Feedback::None)
        }
    }
}
