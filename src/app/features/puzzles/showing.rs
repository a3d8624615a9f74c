use anyhow::Context as _;

use crate::{
    app::{
        request::{AnswerAt, Handled, Request},
        tx::Tx,
    },
    domain::{people::Rating, puzzles::Attempt},
    view::puzzles::{self, Feedback, Surroundings},
};

/// Shows an attempt's board in a new message.
pub async fn open(tx: &mut Tx<'_>, request: &Request, attempt: Attempt) -> Handled {
    show(tx, request, attempt, Feedback::None, AnswerAt::Foot).await
}

pub async fn show(
    tx: &mut Tx<'_>,
    request: &Request,
    mut attempt: Attempt,
    feedback: Feedback,
    answer_at: AnswerAt,
) -> Handled {
    attempt.room = (attempt.solved_at.is_none() && !attempt.is_given_up()).then_some(request.here.id);
    tx.db.save_attempt(&attempt).await?;
    let around = surroundings(tx, request).await?;
    Ok(request.page(puzzles::board(&attempt, feedback, &around), answer_at))
}

pub async fn surroundings<'a>(tx: &mut Tx<'_>, request: &'a Request) -> Handled<Surroundings<'a>> {
    Ok(Surroundings {
        room: request.room(),
        rating: rating(tx, request).await?.rounded(),
        now: tx.now,
        zone: request.here.zone(),
        experience: request.actor()?.experience,
        has_schedule: request.here.schedule.is_some(),
    })
}

/// Reads the actor's puzzle rating from the database, since this request may have changed it.
pub async fn rating(tx: &mut Tx<'_>, request: &Request) -> Handled<Rating> {
    Ok(tx.db.profile(request.actor()?.person.id).await?.context("the actor is not stored")?.puzzle_rating)
}
