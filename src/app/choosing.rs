//! Which game, or puzzle, a typed command is about.

use anyhow::Result;

use super::context::Context;
use crate::{
    chat::Command,
    domain::{attempt::Attempt, game::ChatGame, ids::PersonId},
    store::Subject,
};

pub enum Choice {
    Nothing,
    Game(Box<ChatGame>),
    Puzzle(Attempt),
    Several(Vec<ChatGame>),
}

/// What the message that the command replies to shows.
pub async fn replied_subject(cx: &mut Context<'_>, command: &Command) -> Result<Option<Subject>> {
    let Some((message, _)) = &command.reply_to else { return Ok(None) };
    Ok(cx.db.post_at(cx.place.id, message).await?.map(|post| post.subject))
}

pub async fn replied_game(cx: &mut Context<'_>, command: &Command) -> Result<Option<ChatGame>> {
    match replied_subject(cx, command).await? {
        Some(Subject::Game(id) | Subject::Reminder(id)) => cx.db.game(id).await,
        _ => Ok(None),
    }
}

pub async fn games_here(cx: &mut Context<'_>, person: PersonId) -> Result<Vec<ChatGame>> {
    let mut games = cx.db.live_games_of(person).await?;
    games.retain(|game| game.room == cx.place.id);
    Ok(games)
}

/// The board replied to; else the only game that waits for them; else their only game.
pub async fn choose(cx: &mut Context<'_>, command: &Command, person: PersonId, or_puzzle: bool) -> Result<Choice> {
    if let Some(game) = replied_game(cx, command).await? {
        return Ok(Choice::Game(Box::new(game)));
    }
    let (waiting, others): (Vec<_>, Vec<_>) =
        games_here(cx, person).await?.into_iter().partition(|game| game.side_of(person) == Some(game.turn()));
    // A game sets the puzzle aside, so one that is still here is the later of the two.
    // Even so, in a channel a game that is waiting comes first.
    if or_puzzle
        && (waiting.is_empty() || cx.place.room.is_personal())
        && let Some(attempt) = cx.db.attempt_in(cx.place.id, person).await?.filter(|attempt| attempt.is_open(cx.now()))
    {
        return Ok(Choice::Puzzle(attempt));
    }
    let mut games = if waiting.is_empty() { others } else { waiting };
    Ok(match games.len() {
        0 => Choice::Nothing,
        1 => Choice::Game(Box::new(games.remove(0))),
        _ => Choice::Several(games),
    })
}
