//! Looking back at a finished game: its review and its replay.

use std::sync::Arc;

use super::{Draft, Text, analysis, board::Viewpoint, button, phrases, picture, result};
use crate::{
    chat::{Action, Attachment, AttachmentKind, CommandName},
    domain::game::ChatGame,
    rules::{Game, Move},
    solver::{Slip, Table, Value, slips},
};

/// More would not fit a message. The rest are a button away.
const MOST_SLIPS_LISTED: usize = 6;
/// A longer list goes without numbers, to fit Telegram's captions.
const MOST_PLIES_NUMBERED: usize = 80;

/// The review, turned to the position after `ply` plies, or else to the move that decided the game.
pub fn review(game: &ChatGame, table: &Table, ply: Option<usize>, here: Viewpoint<'_>) -> Draft {
    let (plies, slips) = (game.play.moves().len(), &slips(table, &game.play));
    let ply = ply.or(slips.last().map(|slip| slip.ply)).unwrap_or(0).min(plies);
    let position = game.play.positions()[ply];
    let played = match game.play.moves().get(ply) {
        Some(&slide) => {
            let name = phrases::seat(game, position.turn());
            Some(say!("review-here", number = move_number(ply), name = name, move = slide))
        }
        None => game.ending.map(|ending| result::result(game, ending)),
    };
    let first_listed = slips.partition_point(|slip| slip.ply < ply).min(slips.len().saturating_sub(MOST_SLIPS_LISTED));
    let listed = &slips[first_listed..slips.len().min(first_listed + MOST_SLIPS_LISTED)];
    let turn_to = |label: Text, to: usize| (to != ply).then(|| button(label, Action::ReviewAt(game.id, to as u8)));
    let steps = [("◀\u{fe0f}", ply.saturating_sub(1)), ("▶\u{fe0f}", plies.min(ply + 1))];
    let next_slip = slips.iter().find(|slip| slip.ply > ply).or(slips.first());
    let back = if game.rooms().contains(&here.id) { Action::Show(game.id) } else { Action::run(CommandName::History) };
    let play_on = (!position.is_stuck()).then(|| button(say!("button-play-on"), Action::PlayOn(game.id, ply as u8)));
    Draft::from(say!("review-heading", pairing = phrases::pairing(game)))
        .line(Text::Grid(position))
        .lines(phrases::misere_goal(game.play.rules()))
        .lines(played)
        .lines(
            (!position.is_stuck()).then(|| analysis::verdict(position, table.value(position), Game::MAX_PLIES - ply)),
        )
        .line("")
        .line(opening(game, table.value(game.play.start()).within(Game::MAX_PLIES), slips))
        .lines(listed.iter().map(|slip| self::slip(game, slip, slip.ply == ply)))
        .lines((slips.len() > listed.len()).then(|| say!("and-more", count = slips.len() - listed.len())))
        .lines(not_lost(game, table))
        .row(steps.into_iter().filter_map(|(label, to)| turn_to(label.into(), to)))
        .row(next_slip.and_then(|slip| turn_to(say!("button-next-mistake"), slip.ply)))
        .row(play_on.into_iter().chain([button(say!("button-replay"), Action::Replay(game.id))]))
        .row([button(say!("button-back"), back), phrases::play_button()])
}

fn move_number(ply: usize) -> usize {
    ply / 2 + 1
}

/// What the start was worth, so that nobody is blamed for a game that was never theirs.
fn opening(game: &ChatGame, value: Value, slips: &[Slip]) -> Text {
    let mover = game.play.start().turn();
    let doomed = match value {
        Value::Win(_) => Some(!mover),
        Value::Loss(_) => Some(mover),
        Value::Draw => None,
    };
    match (doomed.map(|side| phrases::seat(game, side)), slips.is_empty()) {
        (Some(name), true) => say!("review-lost-from-start", name = name),
        (Some(name), false) => say!("review-began-lost", name = name),
        (None, true) => say!("review-flawless"),
        (None, false) => say!("review-began-level"),
    }
}

/// For someone who resigned or ran out of time with a win or a draw still to be had.
fn not_lost(game: &ChatGame, table: &Table) -> Option<Text> {
    let (loser, last) = (!game.ending?.winner()?, game.play.position());
    let was_lost = match table.value(last).within(game.play.plies_left()) {
        Value::Win(_) => last.turn() != loser,
        Value::Loss(_) => last.turn() == loser,
        Value::Draw => false,
    };
    (!was_lost).then(|| say!("review-not-lost", name = phrases::seat(game, loser)))
}

fn slip(game: &ChatGame, slip: &Slip, is_shown: bool) -> Text {
    let other = phrases::player(game.player(!slip.side));
    let cost = match slip.played_value {
        Value::Draw => say!("slip-let-draw", other = other),
        _ => say!("slip-let-win", other = other),
    };
    let better = match slip.best_value {
        Value::Win(plies) => say!("slip-would-win", move = slip.best, moves = phrases::own_moves(plies)),
        _ => say!("slip-would-draw", move = slip.best),
    };
    let (counter, number) = (Text::Counter(slip.side), move_number(slip.ply));
    let line = say!("slip", counter = counter, move = slip.played, number = number, cost = cost, better = better);
    if is_shown { line.bold() } else { line }
}

pub fn replay(game: &ChatGame) -> Draft {
    let moves = game.play.moves();
    let numbered = |(pair, number): (&[Move], usize)| {
        Text::joined([format!("{number}.").into(), Text::joined(pair.iter().copied(), " ")], "\u{a0}")
    };
    let list = match moves.len() {
        0 => None,
        1..=MOST_PLIES_NUMBERED => Some(Text::joined(moves.chunks(2).zip(1..).map(numbered), "  ")),
        _ => Some(Text::joined(moves.iter().copied(), "")),
    };
    let play = game.play.clone();
    Draft::from(phrases::pairing(game))
        .lines(list)
        .lines(phrases::misere_goal(play.rules()).filter(|_| !result::says_the_goal(game)))
        .lines(game.ending.map(|ending| result::result(game, ending)))
        .attach(Attachment {
            name: format!("lewthwaite-game-{}.gif", game.id.0),
            kind: AttachmentKind::Animation,
            key: Some(format!("replay {} {} {moves:?}", play.rules(), play.start())),
            make_blocking: Arc::new(move || Ok(picture::replay_gif(&play)?)),
        })
}
