//! `/practice`: dealing its puzzles, and rating them.

use anyhow::Context as _;
use rand::seq::IndexedRandom;

use super::showing;
use crate::{
    app::{
        input::options,
        request::{AnswerAt, Handled, Request},
        tables,
        tx::Tx,
    },
    chat::{Command, DeepLink},
    domain::{
        Timestamp,
        people::{Rating, Score},
        puzzles::{AGAIN_AFTER, Attempt, Source, Wish},
    },
    solver::Puzzle,
    view::puzzles::Feedback,
};

pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let asked = request.read(command, options::read)?;
    open(tx, request, Wish { rules: asked.rules, level: asked.level }).await
}

/// Resumes the open practice puzzle if it suits `wish`, and otherwise deals the next.
pub async fn open(tx: &mut Tx<'_>, request: &Request, wish: Wish) -> Handled {
    let is_any = wish == Wish::default();
    let request = &request.in_private(if is_any { DeepLink::Practice } else { DeepLink::PracticeOf(wish) })?;
    match tx.db.attempt_on(request.actor()?.person.id, None).await?.filter(|attempt| attempt.is_open(tx.now)) {
        Some(attempt) if is_any || attempt.wish() == Some(wish) => showing::open(tx, request, attempt).await,
        Some(Attempt { source: Source::Again(_), person, puzzle, .. }) => {
            tx.db.remove_missed(person, &puzzle).await?;
            let dealt = deal(tx, request, wish).await?;
            tx.db.add_missed(person, &puzzle, tx.now).await?;
            Ok(dealt)
        }
        _ => deal(tx, request, wish).await,
    }
}

/// Deals a practice puzzle. A puzzle that the actor has missed comes first, once it is due again.
pub async fn deal(tx: &mut Tx<'_>, request: &Request, wish: Wish) -> Handled {
    let me = request.actor()?.person.id;
    let new = match tx.db.missed_puzzles_due(me, tx.now).await?.into_iter().find(|missed| wish.admits(missed)) {
        Some(missed) => {
            tx.db.remove_missed(me, &missed).await?;
            Attempt::new(me, Source::Again(wish), missed)
        }
        None => {
            let rating = showing::rating(tx, request).await?;
            let rules = *wish.rule_sets_for(rating).choose(&mut tx.random).context("no rule set")?;
            let (table, moves) = (tables::table(rules)?, wish.moves_for(rating));
            let puzzle =
                tx.choose_by_detour(format!("{rules} {moves}"), move |random| Puzzle::practice(table, moves, random))?;
            Attempt::new(me, Source::Practice(wish), puzzle)
        }
    };
    let attempt = tx.db.add_attempt(new).await?;
    showing::show(tx, request, attempt, Feedback::None, AnswerAt::Pressed).await
}

fn after(rating: Rating, attempt: &Attempt, score: Score, now: Timestamp) -> Rating {
    match attempt.source {
        Source::Practice(_) => {
            rating.after(score, Rating::of_puzzle(attempt.puzzle.solution.len().div_ceil(2), now), now)
        }
        _ => rating,
    }
}

/// The rating points that skipping this puzzle would lose.
pub fn cost_of_skipping(request: &Request, attempt: &Attempt, now: Timestamp) -> Handled<i64> {
    let rating = request.actor()?.puzzle_rating;
    Ok(if attempt.is_flawless() { rating.rounded() - after(rating, attempt, Score::Loss, now).rounded() } else { 0 })
}

/// Rates a practice attempt. Call it once, at the first wrong move, hint, skip or solution.
pub async fn judge(tx: &mut Tx<'_>, request: &Request, attempt: &Attempt, score: Score) -> Handled<()> {
    let mut me = request.actor()?.clone();
    me.puzzle_rating = after(me.puzzle_rating, attempt, score, tx.now);
    if score == Score::Loss {
        tx.db.add_missed(me.person.id, &attempt.puzzle, tx.now + AGAIN_AFTER).await?;
    }
    Ok(tx.db.save_profile(&me).await?)
}
