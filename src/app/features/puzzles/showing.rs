use anyhow::Context as _;

use crate::{
    app::{
        changes::Topic,
        request::{AnswerAt, Handled, Request},
        tx::Tx,
    },
    chat::DeepLink,
    domain::{
        people::Rating,
        puzzles::{Attempt, Crowd, Source, Wish},
    },
    view::{
        puzzles,
        puzzles::{Feedback, Surroundings},
    },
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
    let request = &keep(tx, request, &mut attempt).await?;
    let crowd = match attempt.date().filter(|_| attempt.solved_at.is_some()) {
        Some(date) => tx.db.crowd(date).await?,
        None => Crowd::default(),
    };
    let around = Surroundings { crowd, ..surroundings(tx, request).await? };
    Ok(request.page(puzzles::board(&attempt, feedback, &around), answer_at))
}

/// Stores an attempt that is about to be shown, and returns the request whose pages only the actor sees.
pub async fn keep(tx: &mut Tx<'_>, request: &Request, attempt: &mut Attempt) -> Handled<Request> {
    let private = request.in_private(link_to(attempt, request))?;
    // Where everyone would read a typed move, none may reach the puzzle. The live board leaves typed moves as they were.
    let shown_in =
        if request.is_on_page { attempt.room } else { request.room().has_private_pages().then_some(request.here.id) };
    attempt.room = shown_in.filter(|_| attempt.solved_at.is_none() && !attempt.is_given_up());
    tx.db.save_attempt(attempt).await?;
    if !request.is_on_page {
        tx.note_change(Topic::Puzzle(attempt.id));
    }
    Ok(private)
}

/// The link that opens the same puzzle in the private chat.
pub fn link_to(attempt: &Attempt, request: &Request) -> DeepLink {
    let (rules, position) = (attempt.puzzle.rules, attempt.puzzle.position);
    match attempt.source {
        Source::Daily(date) => DeepLink::Puzzle(date, request.here.key),
        Source::Archive(date) => DeepLink::Day(date),
        Source::Practice(wish) | Source::Again(wish) if wish != Wish::default() => DeepLink::PracticeOf(wish),
        Source::Practice(_) | Source::Again(_) => DeepLink::Practice,
        Source::OwnGame(game, ply) => DeepLink::Missed(game, ply as u8),
        Source::Shared => DeepLink::Try(rules, position),
        Source::Run if attempt.is_given_up() => DeepLink::RunEnd,
        Source::Run => DeepLink::Run(request.here.key),
        Source::Retry => DeepLink::Retry(rules, position),
    }
}

async fn surroundings<'a>(tx: &mut Tx<'_>, request: &'a Request) -> Handled<Surroundings<'a>> {
    Ok(Surroundings {
        room: request.room(),
        rating: rating(tx, request).await?.rounded(),
        now: tx.now,
        zone: request.here.zone(),
        crowd: Crowd::default(),
        experience: request.actor()?.experience,
        has_schedule: request.here.schedule.is_some(),
    })
}

/// Reads the actor's puzzle rating from the database, since this request may have changed it.
pub async fn rating(tx: &mut Tx<'_>, request: &Request) -> Handled<Rating> {
    Ok(tx.db.profile(request.actor()?.person.id).await?.context("the actor is not stored")?.puzzle_rating)
}
