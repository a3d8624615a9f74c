//! A game's live message.

use super::{matches, result, taps};
use crate::{
    chat::{Action, BoardAction, DeepLink, Room, TournamentAction},
    domain::{
        Timestamp,
        competition::Match,
        games::{ChatGame, Prompt, Proposal},
        ids::RoomId,
        people::Person,
    },
    rules::{Position, RuleSet, Side},
    view::{Draft, Playable, Text, button, link, phrases},
};

/// How to win is spelled out until each player has moved once.
const OPENING_PLIES: usize = 2;

/// The room that a screen is drawn for.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub id: RoomId,
    pub room: &'a Room,
}

#[derive(Clone, Copy, Debug)]
pub enum ClockFace {
    Until(Timestamp),
    /// The clock starts when the mover's own board is delivered, which is under way.
    Starting,
    /// The mover's board cannot be delivered.
    Stopped,
    /// The mover cannot be notified, so the clock starts when they next act.
    AwaitingPress,
}

impl Viewpoint<'_> {
    /// Pings the person if this is their own room and it is shared with others. Otherwise gives only their name.
    pub fn address(self, person: &Person, own_room: RoomId) -> Text {
        if own_room == self.id && !self.room.is_private() { Text::mention(person) } else { person.into() }
    }
}

pub fn board(game: &ChatGame, series: Option<&Match>, clock: ClockFace, here: Viewpoint<'_>) -> Draft {
    let position = game.play.position();
    // Where the board itself notifies the player, it says that a game has begun.
    let was_summoned = Side::ALL
        .map(|side| game.seat(side))
        .iter()
        .any(|seat| seat.room == here.id && seat.told == Some(Prompt::Begun));
    let is_news = was_summoned && game.is_live() && here.room.notifies_by_board();
    let is_away_tie = game.home != here.id && series.is_some_and(|series| series.tie.is_some());
    let called = |side| match game.player(side).person().filter(|_| game.is_between_people()) {
        Some(person) => here.address(person, game.seat(side).room),
        None => phrases::player(game.player(side)),
    };
    let restored =
        game.is_restored.then(|| say!("board-restored", white = called(Side::White), black = called(Side::Black)));
    let draft = Draft::default()
        .lines(restored)
        .lines(is_news.then(|| say!("board-begun")))
        .lines(is_away_tie.then(|| say!("tournament-title")))
        .line(phrases::pairing(game))
        .lines(series.map(|series| matches::heading(series, game.id)))
        .line(if game.is_live() && game.seats_someone_in(here.id) {
            Text::board(position)
        } else {
            Text::Grid(position)
        });
    match game.ending {
        Some(ending) => result::finished(draft, game, ending, series, here.room),
        None if game.seats_someone_in(here.id) => controls(live(draft, game, series, clock, here), game, here),
        None => draft
            .line(Text::joined(
                phrases::last_moves(game).chain([say!("board-watched", player = phrases::seat(game, game.turn()))]),
                " ",
            ))
            .lines(phrases::misere_goal(game.play.rules()))
            .row([button(say!("button-play-here"), Action::Bring(game.id))]),
    }
}

/// The board that only one player of an unlisted match sees. It serves for both games.
/// `is_in_reach` says whether the player has a private chat with the bot.
pub fn private_board(
    game: &ChatGame,
    (side, is_in_reach): (Side, bool),
    first_game: Option<&ChatGame>,
    series: &Match,
    clock: ClockFace,
    here: Viewpoint<'_>,
) -> Draft {
    let mut seen = game.clone();
    (seen.seat_mut(side).room, seen.seat_mut(!side).room) = (here.id, RoomId::OPEN_LOBBY);
    let is_fresh = game.is_live() && game.play.moves().len() < OPENING_PLIES;
    let first_result = first_game.filter(|_| is_fresh).and_then(|first| Some(result::result(first, first.ending?)));
    let is_waiting = game.is_live() && game.turn() != side;
    let tournament = series.tie.map(|(id, _)| id).filter(|_| !game.is_live());
    let ways_on = [
        is_waiting.then(|| button(say!("button-show-board"), Action::Show(game.id))),
        (is_waiting && !is_in_reach).then(|| link(say!("button-open-private"), DeepLink::Welcome)),
        tournament.map(|id| button(say!("button-own-board"), Action::Tournament(id, TournamentAction::OwnBoard))),
        tournament.map(|id| button(say!("button-own-matches"), Action::Tournament(id, TournamentAction::OwnGames))),
    ];
    board(&seen, Some(series), clock, here)
        .lines(first_result.map(|result| say!("private-board-first-game", result = result)))
        .lines(is_waiting.then(|| say!("private-board-waiting")))
        .lines((is_waiting && !is_in_reach).then(|| say!("tournament-needs-private")))
        .row(ways_on.into_iter().flatten())
}

/// A snapshot of an unlisted game, with no moves to press, for someone who has asked to see it.
pub fn glimpse(game: &ChatGame) -> Draft {
    let state = match game.ending {
        Some(ending) => result::result(game, ending),
        None => say!("board-waiting", player = phrases::seat(game, game.turn())),
    };
    Draft::from(phrases::pairing(game))
        .line(Text::Grid(game.play.position()))
        .line(state)
        .lines(phrases::misere_goal(game.play.rules()))
        .row([button(say!("button-show-board"), Action::Show(game.id))])
}

/// Whether the board pings the player on `side`, when it is a new message.
pub fn mentions(game: &ChatGame, series: Option<&Match>, side: Side, here: Viewpoint<'_>) -> bool {
    let is_in_a_group_here = game.is_live() && game.seat(side).room == here.id && !here.room.is_private();
    is_in_a_group_here && (game.is_restored || is_greeted(game, series, side, here))
}

/// A tournament's game and a match's second game begin by themselves, so their first board addresses its players.
fn is_greeted(game: &ChatGame, series: Option<&Match>, side: Side, here: Viewpoint<'_>) -> bool {
    let is_first_board = game.play.moves().is_empty() && here.room.boards_can_notify();
    let is_addressed =
        |series: &Match| side == game.turn() || (series.legs.len() == 1 && game.seat(side).room == here.id);
    is_first_board && series.is_some_and(|series| series.must_be_played() && is_addressed(series))
}

fn live(draft: Draft, game: &ChatGame, series: Option<&Match>, clock: ClockFace, here: Viewpoint<'_>) -> Draft {
    let (turn, rules, plies) = (game.turn(), game.play.rules(), game.play.moves().len());
    let (position, last) = (game.play.position(), game.play.moves().last().copied());
    let act = |action| Action::Board(game.id, game.revision, action);
    let called = |side| {
        let person = game.player(side).person().filter(|_| is_greeted(game, series, side, here))?;
        Some(here.address(person, game.seat(side).room))
    };
    let mover = match called(turn) {
        Some(name) => Text::joined([name, Text::Counter(turn)], " "),
        None => phrases::seat(game, turn),
    };
    let (is_movers_board, next_up) = (game.seat(turn).room == here.id, called(!turn));
    let prompt = match is_movers_board {
        true => Text::per_controls(
            say!("board-to-tap", player = mover.clone(), how = taps::how(position, rules)),
            say!("board-to-move", player = mover, hole = Text::Hole),
        ),
        false => say!("board-waiting", player = mover),
    };
    let is_opening = plies < OPENING_PLIES;
    let clock = game.clock.map(|length| match clock {
        ClockFace::Until(at) => say!("board-deadline", moment = Text::Moment { at, within: length.seconds() }),
        ClockFace::Starting => Text::joined(["⏱".into(), say!("clock-a-move", time = phrases::clock(length))], " "),
        ClockFace::Stopped => say!("board-clock-stopped", name = phrases::player(game.player(turn))),
        ClockFace::AwaitingPress => say!("board-clock-waits", name = phrases::player(game.player(turn))),
    });
    draft
        .line(Text::joined(phrases::last_moves(game).chain([prompt]), " "))
        .lines(next_up.map(|name| say!("tie-begun", name = name)))
        .lines((is_opening && rules.normal() != RuleSet::Classic).then(|| phrases::how_counters_move(rules)))
        .lines(phrases::misere_goal(rules).or_else(|| is_opening.then(|| say!("board-goal"))))
        .lines(series.and_then(matches::number_to_beat))
        .lines(clock)
        .moves(
            Playable { position, rules, last },
            |slide| act(BoardAction::Move(slide)),
            |square| act(BoardAction::Miss(square)),
        )
}

/// Adds any standing proposal, and the buttons under the moves, for the players who sit in this room.
fn controls(draft: Draft, game: &ChatGame, here: Viewpoint<'_>) -> Draft {
    let act = |label, action| button(label, Action::Board(game.id, game.revision, action));
    let name = |side| phrases::player(game.player(side));
    let is_here = |side| game.seat(side).room == here.id;
    let resign = act(say!("button-resign"), BoardAction::Resign);
    let in_private =
        here.room.has_few_messages().then(|| link(say!("button-play-in-private"), DeepLink::Seat(game.id)));
    let answers = |asker: Side, yes, no| match is_here(!asker) {
        true => vec![yes, act(say!("button-decline"), no)],
        false => vec![act(say!("button-cancel"), no)],
    };
    match (game.proposal, game.computer(), game.draw_offer) {
        (Some(Proposal::Resign(side)), ..) if is_here(side) => {
            draft.line(say!("board-confirm-resign", name = name(side))).row([
                act(say!("button-confirm"), BoardAction::Confirm),
                act(say!("button-keep-playing"), BoardAction::Refuse),
            ])
        }
        (Some(Proposal::Undo(side)), ..) => draft
            .line(match is_here(!side) {
                true => say!("board-undo-asked", asker = name(side), other = name(!side)),
                false => say!("board-undo-sent", other = name(!side)),
            })
            .row(
                answers(side, act(say!("button-accept-undo"), BoardAction::Agree), BoardAction::Refuse)
                    .into_iter()
                    .chain([resign]),
            ),
        (_, Some((computer, _)), _) => {
            let undo = game.plies_to_undo(!computer).map(|_| act(say!("button-undo"), BoardAction::Undo));
            // Analysis is offered only from a custom start, since a game from a chequered start is a real contest.
            let start = game.play.start();
            let examine = Action::Examine(game.play.rules(), game.play.position());
            let analyze =
                (Position::chequered(start.hole()) != Some(start)).then(|| button(say!("button-analyze"), examine));
            draft
                .row([act(say!("button-hint"), BoardAction::Hint)].into_iter().chain(undo).chain([resign]))
                .row(analyze.into_iter().chain(in_private))
        }
        (.., Some(side)) => draft
            .line(match is_here(!side) {
                true => say!("board-draw-offered", asker = name(side), other = name(!side)),
                false => say!("board-draw-sent", other = name(!side)),
            })
            .row(answers(side, act(say!("button-accept-draw"), BoardAction::Draw), BoardAction::NoDraw))
            .row([resign].into_iter().chain(in_private)),
        (.., None) => draft
            .lines(game.draw_spent.map(|_| say!("board-no-draw")))
            .row([resign, act(say!("button-draw"), BoardAction::Draw)].into_iter().chain(in_private)),
    }
}
