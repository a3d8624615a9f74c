use super::analysis;
use crate::{
    chat::{Action, GraphPoint, Reviewed, Scene, SharedReview, StudyAction},
    domain::{games::ChatGame, ids::LinkKey, people::Person},
    rules::{Game, Position, Side},
    solver::{Slip, Table, Value, slips},
    view::{Draft, DraftButton, PageParts, Text, button, phrases, result},
};

/// More mistakes would not fit a message. A button steps through the rest.
const MOST_SLIPS_LISTED: usize = 6;

/// Which of a review's buttons are shown, since all of them would crowd a phone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    First,
    /// The first ones but for a game to play, which leaves room for an aside's link.
    Fewest,
    Others,
}

pub enum Reader {
    /// Someone from the game's own chats, with their side if the page is theirs alone.
    Own(Option<Side>),
    /// Anyone with a shared review's key. Only the person who shared it is named.
    Guest(LinkKey, Option<Person>),
}

impl Reader {
    /// A side's name as this reader may see it, with its counter.
    fn seat(&self, game: &ChatGame, side: Side) -> Text {
        match (self, game.player(side).person()) {
            (Self::Guest(_, Some(sharer)), Some(player)) if sharer.id == player.id => {
                Text::joined([sharer.into(), Text::Counter(side)], " ")
            }
            (Self::Guest(..), _) if game.computer().is_none_or(|(computers, _)| computers != side) => {
                phrases::side(side)
            }
            _ => phrases::seat(game, side),
        }
    }

    /// A button that opens a missed win as a puzzle.
    fn puzzle(&self, game: &ChatGame, slip: &Slip) -> Option<DraftButton> {
        let &Self::Own(side) = self else { return None };
        let is_theirs = game.computer().is_none_or(|(computers, _)| computers != slip.side)
            && side.is_none_or(|side| side == slip.side);
        let (label, ply) =
            (say!("button-missed", counter = Text::Counter(slip.side), number = move_number(slip.ply)), slip.ply as u8);
        (is_theirs && slip.best_value.is_win())
            .then(|| button(label, Action::Study(Reviewed::Game(game.id), ply, StudyAction::Puzzle)))
    }
}

/// The review, turned to the position after `ply` plies, or else to the move that decided the game.
pub fn review(game: &ChatGame, table: &Table, ply: Option<usize>, reader: Reader, controls: Controls) -> Draft {
    let seat = |side| reader.seat(game, side);
    let (plies, slips) = (game.play.moves().len(), &slips(table, &game.play));
    let ply = ply.or(game.deciding(slips.iter()).map(|slip| slip.ply)).unwrap_or(0).min(plies);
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
    let pairing = say!("pairing", white = seat(Side::White), black = seat(Side::Black), rules = game.play.rules());
    let draft = Draft::from(say!("review-heading", pairing = pairing))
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
        .rows_of(3, buttons(game, slips, ply, &reader, controls));
    let (reviewed, scene) = match reader {
        Reader::Own(_) => (Reviewed::Game(game.id), Scene::Review(game.id, ply as u8)),
        Reader::Guest(key, _) => (Reviewed::Shared(key), Scene::SharedReview(SharedReview(key, ply as u8))),
    };
    let graph = graph(&game.play, table, slips, (reviewed, ply));
    let parts = PageParts { last: game.play.moves()[..ply].last().copied(), graph, ..PageParts::default() };
    if controls == Controls::Others { draft } else { draft.live_as(scene).with_page_parts(parts) }
}

/// The value of each position of the game, for the live board.
fn graph(game: &Game, table: &Table, slips: &[Slip], (reviewed, shown): (Reviewed, usize)) -> Vec<GraphPoint> {
    let point = |(ply, &position): (usize, &Position)| GraphPoint {
        win: match table.value(position).within(Game::MAX_PLIES - ply) {
            Value::Win(plies) => Some((position.turn(), plies)),
            Value::Loss(plies) => Some((!position.turn(), plies)),
            Value::Draw => None,
        },
        is_slip: slips.iter().any(|slip| slip.ply == ply),
        is_shown: ply == shown,
        action: Action::Study(reviewed, ply as u8, StudyAction::Review),
    };
    game.positions().iter().enumerate().map(point).collect()
}

fn buttons(game: &ChatGame, slips: &[Slip], ply: usize, reader: &Reader, controls: Controls) -> Vec<DraftButton> {
    let (reviewed, way_out) = match *reader {
        Reader::Guest(key, _) => (Reviewed::Shared(key), phrases::learn_button()),
        Reader::Own(..) => (Reviewed::Game(game.id), button(say!("button-replay"), Action::Replay(game.id))),
    };
    let act = |label, ply: usize, action| button(label, Action::Study(reviewed, ply as u8, action));
    let turn_to = |label: Text, to: usize| (to != ply).then(|| act(label, to, StudyAction::Review));
    let (earlier, later) = slips.split_at(slips.partition_point(|slip| slip.ply < ply));
    let from_here = || later.iter().chain(earlier);
    let buttons = match controls {
        Controls::First | Controls::Fewest => [
            turn_to("◀\u{fe0f}".into(), ply.saturating_sub(1)),
            turn_to("▶\u{fe0f}".into(), game.play.moves().len().min(ply + 1)),
            from_here()
                .find_map(|slip| turn_to(say!("button-next-mistake"), slip.ply))
                .map(|next| if controls == Controls::Fewest { next.giving_way() } else { next }),
            from_here().find_map(|slip| reader.puzzle(game, slip)),
            match (reader, game.rung()) {
                (Reader::Own(..), Some(_)) if controls == Controls::First => Some(phrases::play_now_button()),
                _ if controls == Controls::Fewest => None,
                _ => play_on(game, reviewed, ply),
            }
            .map(DraftButton::giving_way),
            Some(act(say!("button-more"), ply, StudyAction::More)),
        ],
        Controls::Others => [
            Some(act(say!("button-analyze"), ply, StudyAction::Analyze)),
            Some(way_out),
            Some(act(say!("button-share"), ply, StudyAction::Share)),
            play_on(game, reviewed, ply).or(Some(phrases::play_button())),
            None,
            Some(act(say!("button-back"), ply, StudyAction::Review)),
        ],
    };
    buttons.into_iter().flatten().collect()
}

fn play_on(game: &ChatGame, reviewed: Reviewed, ply: usize) -> Option<DraftButton> {
    let action = Action::Study(reviewed, ply as u8, StudyAction::PlayOn);
    (!game.play.positions()[ply].is_stuck()).then(|| button(say!("button-play-on"), action))
}

fn move_number(ply: usize) -> usize {
    ply / 2 + 1
}

/// Says whether the start was already lost for one side, so that nobody is blamed for a game they could not win.
fn opening(game: &ChatGame, value: Value, slips: &[Slip], reader: &Reader) -> Text {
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
fn not_lost(game: &ChatGame, table: &Table, reader: &Reader) -> Option<Text> {
    let (loser, last) = (!game.ending?.winner()?, game.play.position());
    let was_lost = match table.value(last).within(game.play.plies_left()) {
        Value::Win(_) => last.turn() != loser,
        Value::Loss(_) => last.turn() == loser,
        Value::Draw => false,
    };
    (!was_lost).then(|| say!("review-not-lost", name = reader.seat(game, loser)))
}

fn slip(game: &ChatGame, slip: &Slip, is_shown: bool, reader: &Reader) -> Text {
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
