//! A chat's live board. It shows how many have voted, and never for what.

use super::table::Table;
use crate::{
    chat::Action,
    domain::{
        HOUR, MINUTE,
        people::Experience,
        together::{Ballot, Phase},
    },
    rules::Move,
    view::{Draft, Playable, Text, matches, phrases},
};

/// `ballot` is `None` only if the game has ended since it was read.
pub fn live(table: Table<'_>, ballot: Option<Ballot>, voters: usize) -> Draft {
    let (game, position, rules) = (table.game, table.game.play.position(), table.game.play.rules());
    let board = Draft::from(table.heading());
    let Some(ballot) = ballot.filter(|_| game.turn() == table.side) else {
        return board
            .line(Text::Grid(position))
            .line(news(table))
            .line(say!("board-waiting", player = phrases::seat(game, game.turn())))
            .row([phrases::learn_button()]);
    };
    let moment = Text::Moment { at: ballot.due_at, within: ballot.span };
    let time = match ballot.phase {
        Phase::Waiting => say!("vote-waiting", time = phrases::length(game.voting.unwrap_or_default().clock.seconds())),
        Phase::Warned => say!("vote-last-call", moment = moment),
        Phase::Open => say!("vote-open", count = voters, moment = moment),
    };
    board
        .line(Text::board(position))
        .line(news(table))
        .line(Text::joined([Text::per_controls(say!("vote-by-tap"), say!("vote-by-arrow")), time], " "))
        .own_moves(Playable { position, rules, last: game.play.moves().last().copied() }, |slide| {
            Action::Vote(game.id, game.revision, slide)
        })
        .row([phrases::learn_button()])
}

/// What has just been played, and until the chat has moved, what it is playing for.
fn news(table: Table<'_>) -> Text {
    let (game, rules) = (table.game, table.game.play.rules());
    let to_beat = table.series.and_then(|series| matches::number_to_beat(series.scorecard(), &table.names()));
    let aim = match (game.has_moved(table.side), to_beat) {
        (false, None) => vec![phrases::what_is_new(rules, Experience::default())],
        (has_moved, to_beat) => vec![to_beat.filter(|_| !has_moved), phrases::misere_goal(rules)],
    };
    let happened = if game.is_restored { vec![say!("board-restored")] } else { table.last_moves() };
    Text::joined(happened.into_iter().chain(aim.into_iter().flatten()), " ")
}

/// The private answer to a vote, which closes in so many seconds.
pub fn vote_taken(slide: Move, seconds_left: i64) -> Text {
    let unit = [HOUR, MINUTE].into_iter().find(|&unit| seconds_left >= 2 * unit).unwrap_or(1);
    say!("vote-taken", move = slide, time = phrases::length((seconds_left / unit * unit).max(1)))
}
