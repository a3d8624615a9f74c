use std::sync::Arc;

use super::analysis;
use crate::{
    chat::{Action, Attachment, AttachmentKind, CommandName, DeepLink, Reviewed, StudyAction},
    domain::{games::ChatGame, ids::LinkKey, people::Person},
    rules::{Game, Move, Side},
    solver::{Slip, Table, Value, slips},
    view::{Draft, DraftButton, Text, board::Viewpoint, button, link, phrases, picture, result},
};

/// More mistakes would not fit a message. A button steps through the rest.
const MOST_SLIPS_LISTED: usize = 6;
/// A longer list of moves goes without numbers, to fit Telegram's captions.
const MOST_PLIES_NUMBERED: usize = 80;

const MOST_PUZZLES_OFFERED: usize = 3;

pub enum Reader<'a> {
    /// Someone from the game's own chats, with their side if the page is theirs alone.
    Own(Viewpoint<'a>, Option<Side>),
    /// Anyone with a shared review's key. Only the person who shared it is named.
    Guest(LinkKey, Option<Person>),
}

impl Reader<'_> {
    /// A side's name as this reader may see it, with its counter.
    fn seat(&self, game: &ChatGame, side: Side) -> Text {
        match (self, game.player(side).person()) {
            (Self::Guest(_, Some(sharer)), Some(player)) if sharer.id == player.id => {
                Text::joined([sharer.into(), Text::Counter(side)], " ")
            }
            (Self::Guest(..), Some(_)) => phrases::side(side),
            _ => phrases::seat(game, side),
        }
    }

    /// A button that opens a missed win as a puzzle.
    fn puzzle(&self, game: &ChatGame, slip: &Slip) -> Option<DraftButton> {
        let &Self::Own(here, side) = self else { return None };
        let is_theirs = game.player(slip.side).person().is_some() && side.is_none_or(|side| side == slip.side);
        let (label, ply) =
            (say!("button-missed", counter = Text::Counter(slip.side), number = move_number(slip.ply)), slip.ply as u8);
        (is_theirs && slip.best_value.is_win()).then(|| match here.room.has_private_pages() {
            true => button(label, Action::Study(Reviewed::Game(game.id), ply, StudyAction::Puzzle)),
            false => link(label, DeepLink::Missed(game.id, ply)),
        })
    }
}

/// The review, turned to the position after `ply` plies, or else to the move that decided the game.
pub fn review(game: &ChatGame, table: &Table, ply: Option<usize>, reader: Reader<'_>) -> Draft {
    let seat = |side| reader.seat(game, side);
    let (plies, slips) = (game.play.moves().len(), &slips(table, &game.play));
    let ply = ply.or(slips.last().map(|slip| slip.ply)).unwrap_or(0).min(plies);
    let position = game.play.positions()[ply];
    let played = match game.play.moves().get(ply) {
        Some(&slide) => {
            let name = seat(position.turn());
            Some(say!("review-here", number = move_number(ply), name = name, move = slide))
        }
        None => game.ending.map(|ending| result::result_between(game, ending, seat)),
    };
    let first_listed = slips.partition_point(|slip| slip.ply < ply).min(slips.len().saturating_sub(MOST_SLIPS_LISTED));
    let listed = &slips[first_listed..slips.len().min(first_listed + MOST_SLIPS_LISTED)];
    let (reviewed, ways_out) = match reader {
        Reader::Guest(key, _) => (Reviewed::Shared(key), vec![phrases::learn_button()]),
        Reader::Own(here, _) => {
            let back =
                if game.rooms().contains(&here.id) { Action::Show(game.id) } else { Action::run(CommandName::History) };
            (
                Reviewed::Game(game.id),
                vec![button(say!("button-replay"), Action::Replay(game.id)), button(say!("button-back"), back)],
            )
        }
    };
    let act = |label, ply: usize, action| button(label, Action::Study(reviewed, ply as u8, action));
    let turn_to = |label: Text, to: usize| (to != ply).then(|| act(label, to, StudyAction::Review));
    let steps = [("◀\u{fe0f}", ply.saturating_sub(1)), ("▶\u{fe0f}", plies.min(ply + 1))];
    let next_slip = slips.iter().find(|slip| slip.ply > ply).or(slips.first());
    let play_on = (!position.is_stuck()).then(|| act(say!("button-play-on"), ply, StudyAction::PlayOn));
    // Offer puzzles from the position shown onwards, and then the earlier ones.
    let (earlier, later) = slips.split_at(slips.partition_point(|slip| slip.ply < ply));
    let puzzles = later.iter().chain(earlier).filter_map(|slip| reader.puzzle(game, slip)).take(MOST_PUZZLES_OFFERED);
    let pairing = say!("pairing", white = seat(Side::White), black = seat(Side::Black), rules = game.play.rules());
    Draft::from(say!("review-heading", pairing = pairing))
        .line(Text::Grid(position))
        .lines(phrases::misere_goal(game.play.rules()))
        .lines(played)
        .lines(
            (!position.is_stuck()).then(|| analysis::verdict(position, table.value(position), Game::MAX_PLIES - ply)),
        )
        .line("")
        .line(opening(game, table.value(game.play.start()).within(Game::MAX_PLIES), slips, &reader))
        .lines(listed.iter().map(|slip| self::slip(game, slip, slip.ply == ply, &reader)))
        .lines((slips.len() > listed.len()).then(|| say!("and-more", count = slips.len() - listed.len())))
        .lines(not_lost(game, table, &reader))
        .row(
            steps
                .into_iter()
                .filter_map(|(label, to)| turn_to(label.into(), to))
                .chain(next_slip.and_then(|slip| turn_to(say!("button-next-mistake"), slip.ply))),
        )
        .row(puzzles)
        .row(play_on.into_iter().chain([act(say!("button-analyze"), ply, StudyAction::Analyze)]))
        .row(ways_out.into_iter().chain([act(say!("button-share"), ply, StudyAction::Share)]))
        .row([phrases::play_button()])
}

fn move_number(ply: usize) -> usize {
    ply / 2 + 1
}

/// Says whether the start was already lost for one side, so that nobody is blamed for a game they could not win.
fn opening(game: &ChatGame, value: Value, slips: &[Slip], reader: &Reader<'_>) -> Text {
    let mover = game.play.start().turn();
    let doomed = match value {
        Value::Win(_) => Some(!mover),
        Value::Loss(_) => Some(mover),
        Value::Draw => None,
    };
    match (doomed.map(|side| reader.seat(game, side)), slips.is_empty()) {
        (Some(name), true) => say!("review-lost-from-start", name = name),
        (Some(name), false) => say!("review-began-lost", name = name),
        (None, true) => say!("review-flawless"),
        (None, false) => say!("review-began-level"),
    }
}

/// A remark for a player who resigned or ran out of time with a win or a draw still to be had.
fn not_lost(game: &ChatGame, table: &Table, reader: &Reader<'_>) -> Option<Text> {
    let (loser, last) = (!game.ending?.winner()?, game.play.position());
    let was_lost = match table.value(last).within(game.play.plies_left()) {
        Value::Win(_) => last.turn() != loser,
        Value::Loss(_) => last.turn() == loser,
        Value::Draw => false,
    };
    (!was_lost).then(|| say!("review-not-lost", name = reader.seat(game, loser)))
}

fn slip(game: &ChatGame, slip: &Slip, is_shown: bool, reader: &Reader<'_>) -> Text {
    let other = match reader {
        Reader::Own(..) => phrases::player(game.player(!slip.side)),
        Reader::Guest(..) => reader.seat(game, !slip.side),
    };
    // The best move is a spoiler, so that it can still be solved as a puzzle.
    let best =
        if reader.puzzle(game, slip).is_some() { Text::Spoiler(Box::new(slip.best.into())) } else { slip.best.into() };
    let cost = match slip.played_value {
        Value::Draw => say!("slip-let-draw", other = other),
        _ => say!("slip-let-win", other = other),
    };
    let better = match slip.best_value {
        Value::Win(plies) => say!("slip-would-win", move = best, moves = phrases::own_moves(plies)),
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
        .line(say!("replay-start", position = Text::from(play.start().to_string()).code()))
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
