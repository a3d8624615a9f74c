//! Storing an attempt, and showing its board.

use anyhow::Context as _;

use crate::{
    app::{
        request::{Handled, Request, Spot},
        tx::Tx,
    },
    domain::{attempt::Attempt, rating::Rating},
    view::puzzle::{self, Feedback, Surroundings},
};

/// In a message of its own.
pub async fn open(tx: &mut Tx<'_>, request: &Request, attempt: Attempt) -> Handled {
    show(tx, request, attempt, Feedback::None, Spot::AtFoot).await
}

pub async fn show(tx: &mut Tx<'_>, request: &Request, mut attempt: Attempt, feedback: Feedback, spot: Spot) -> Handled {
    attempt.room = (attempt.solved_at.is_none() && !attempt.is_given_up()).then_some(request.place.id);
    tx.db.save_attempt(&attempt).await?;
    let around = surroundings(tx, request).await?;
    Ok(request.page(puzzle::board(&attempt, feedback, &around), spot))
}

pub async fn surroundings<'a>(tx: &mut Tx<'_>, request: &'a Request) -> Handled<Surroundings<'a>> {
    Ok(Surroundings {
        room: request.room(),
        rating: rating(tx, request).await?.rounded(),
        now: tx.now,
        zone: request.place.zone(),
        has_schedule: request.place.schedule.is_some(),
    })
}

/// As it is now, since this very request may have changed it.
pub async fn rating(tx: &mut Tx<'_>, request: &Request) -> Handled<Rating> {
    Ok(tx.db.profile(request.actor()?.person.id).await?.context("the actor is not stored")?.puzzle_rating)
}
