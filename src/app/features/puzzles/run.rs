//! `/run`: beginning a run, taking it up again, and judging its moves.

use anyhow::{Context as _, Result};

use super::showing;
use crate::{
    app::{
        input::typed_move,
        lifecycle::bests,
        request::{AnswerAt, Handled, Request, access, refuse},
        tables,
        tx::Tx,
    },
    chat::{DeepLink, PuzzleAction},
    domain::{
        ids::LinkKey,
        puzzles::{Attempt, Run, Source, Verdict, stage_at},
    },
    rules::Move,
    solver::Puzzle,
    view::{
        puzzles::run::{self as screens, Latest},
        say,
    },
};

/// Brings the actor's run, or begins one on behalf of the room with `key`, or else of this one.
pub async fn open(tx: &mut Tx<'_>, request: &Request, key: Option<LinkKey>) -> Handled {
    let me = request.actor()?.person.id;
    let linked = match key {
        Some(key) => tx.db.room_by_key(request.room().platform, key).await?,
        None => None,
    };
    let home = linked.as_ref().unwrap_or(&request.here);
    access::refuse_if_barred(tx, request, home).await?;
    let request = &request.in_private(DeepLink::Run(home.key))?;
    let under_way = tx.db.latest_run(me).await?.filter(|run| !run.is_over());
    let (run, attempt) = match under_way.zip(tx.db.attempt_in_run(me).await?) {
        Some(under_way) => under_way,
        None => {
            let run = tx.db.add_run(me, home.id).await?;
            let first = deal(tx, &run).await?;
            (run, tx.db.add_attempt(Attempt::new(me, Source::Run, first)).await?)
        }
    };
    show(tx, request, &run, attempt, Latest::Nothing, AnswerAt::Foot).await
}

/// Shows the actor's latest run without beginning another, unless there is nothing to show.
pub async fn look_back(tx: &mut Tx<'_>, request: &Request) -> Handled {
    match tx.db.attempt_in_run(request.actor()?.person.id).await? {
        Some(attempt) => redraw(tx, request, attempt, AnswerAt::Foot).await,
        None => open(tx, request, None).await,
    }
}

/// Shows where the actor's run stands, on its attempt's board.
pub async fn redraw(tx: &mut Tx<'_>, request: &Request, attempt: Attempt, answer_at: AnswerAt) -> Handled {
    let run = tx.db.latest_run(attempt.person).await?.context("an attempt's run is missing")?;
    show(tx, request, &run, attempt, Latest::Nothing, answer_at).await
}

pub async fn act(tx: &mut Tx<'_>, request: &Request, mut attempt: Attempt, action: PuzzleAction) -> Handled {
    let mut run = tx.db.latest_run(attempt.person).await?.context("an attempt's run is missing")?;
    let latest = match action {
        _ if run.is_over() => Latest::Nothing,
        PuzzleAction::Move(slide) => judge(tx, &mut run, &mut attempt, slide).await?,
        _ => return refuse(say!("refuse-run-help")),
    };
    show(tx, request, &run, attempt, latest, AnswerAt::Pressed).await
}

/// Plays a move. One that solves or misses the puzzle brings the next on the same attempt, so that a stale press on
/// its board can still redraw it.
async fn judge(tx: &mut Tx<'_>, run: &mut Run, attempt: &mut Attempt, played: Move) -> Handled<Latest> {
    let (position, rules) = (attempt.position(), attempt.puzzle.rules);
    let latest = match attempt.answer(played, tx.now).ok_or_else(|| typed_move::illegal(played, position, rules))? {
        Verdict::Right { defence } => return Ok(Latest::Right { played, defence }),
        Verdict::Solved => {
            run.score += 1;
            tx.db.count_solved_puzzle(tx.now).await?;
            tx.db.add_experience(run.person, rules).await?;
            Latest::Solved
        }
        Verdict::Wrong { .. } => {
            run.misses += 1;
            tx.db.mark_missed(run.id).await?;
            Latest::Missed(played)
        }
    };
    tx.db.save_run(run, tx.now).await?;
    if run.is_over() {
        attempt.expires_at = Some(tx.now);
        bests::finish_run(tx, run).await?;
    } else {
        let next = Attempt::new(run.person, Source::Run, deal(tx, run).await?);
        *attempt = Attempt { id: attempt.id, revision: attempt.revision, ..next };
    }
    Ok(latest)
}

/// A puzzle for the run's score that neither this run nor the one before has had.
async fn deal(tx: &mut Tx<'_>, run: &Run) -> Result<Puzzle> {
    let (rules, moves) = stage_at(run.score);
    let (table, seen) = (tables::table(rules)?, tx.db.seen_in_runs(run.person).await?);
    let subject = format!("{} {}", run.score, seen.len());
    let puzzle = tx.choose_by_detour(subject, move |random| Puzzle::unseen(table, moves, &seen, random))?;
    tx.db.add_run_puzzle(run.id, &puzzle).await?;
    Ok(puzzle)
}

async fn show(
    tx: &mut Tx<'_>,
    request: &Request,
    run: &Run,
    mut attempt: Attempt,
    latest: Latest,
    answer_at: AnswerAt,
) -> Handled {
    let request = &showing::keep(tx, request, &mut attempt).await?;
    let page = match run.is_over() {
        true => {
            let (best, missed) = (tx.db.best_run(run.person).await?, tx.db.missed_in_run(run.id).await?);
            screens::end(run, latest, best, &missed, request.room())
        }
        false => screens::board(run, &attempt, latest, request.actor()?.experience),
    };
    Ok(request.page(page, answer_at))
}
