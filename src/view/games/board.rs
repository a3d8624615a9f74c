//! A game's live message. It has three lines at most: who plays, whose move it is, and the most pressing note.

use super::{matches, result, taps};
use crate::{
    chat::{Action, BoardAction, DeepLink, Room, Scene, TournamentAction},
    domain::{
        Timestamp,
        competition::Match,
        games::{ChatGame, Prompt, Proposal, RunningScore},
        ids::RoomId,
        people::Person,
        time::Clock,
    },
    rules::{Position, RuleSet, Side},
    solver::KeyMoves,
    view::{Draft, DraftButton, Playable, Text, button, link, phrases},
};

/// A private board recalls the first game's result until each player has moved once in the second.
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

/// `key_moves` are White's and Black's, for a game that is over.
pub fn board(
    game: &ChatGame,
    series: Option<&Match>,
    clock: ClockFace,
    key_moves: [KeyMoves; 2],
    here: Viewpoint<'_>,
) -> Draft {
    let (heading, grid) = (Draft::from(heading(game, series, here)), Text::Grid(game.play.position()));
    match game.ending {
        Some(ending) => result::finished(
            heading.line(grid).lines(phrases::times(game)),
            (game, ending),
            series,
            key_moves,
            here.room,
        ),
        None if game.seats_someone_in(here.id) => live(game, series, clock, None, here),
        None => heading
            .line(grid)
            .line(after_last_moves(game, say!("board-watched", player = phrases::seat(game, game.turn()))))
            .lines(phrases::times(game))
            .lines(phrases::misere_goal(game.play.rules()))
            .row([button(say!("button-play-here"), Action::Bring(game.id))])
            .live_as(Scene::Game(game.id)),
    }
}

/// The board that only one player of an unlisted match sees. It serves for both games.
/// `is_in_reach` says whether the player has a private chat with the bot.
pub fn private_board(
    game: &ChatGame,
    (side, is_in_reach): (Side, bool),
    (first_game, series): (Option<&ChatGame>, &Match),
    clock: ClockFace,
    key_moves: [KeyMoves; 2],
    here: Viewpoint<'_>,
) -> Draft {
    let mut seen = game.clone();
    (seen.seat_mut(side).room, seen.seat_mut(!side).room) = (here.id, RoomId::OPEN_LOBBY);
    if !game.is_live() {
        let ways_on = |(id, _)| {
            [
                button(say!("button-own-board"), Action::Tournament(id, TournamentAction::OwnBoard)),
                button(say!("button-own-matches"), Action::Tournament(id, TournamentAction::OwnGames)),
            ]
        };
        return board(&seen, Some(series), clock, key_moves, here).row(series.tie.into_iter().flat_map(ways_on));
    }
    let is_waiting = game.turn() != side;
    let note = first_result(game, first_game).or(is_waiting.then(|| say!("private-board-waiting")));
    let ways_on = [
        is_waiting.then(|| button(say!("button-show-board"), Action::Show(game.id))),
        (is_waiting && !is_in_reach).then(|| link(say!("button-open-private"), DeepLink::Welcome)),
    ];
    live(&seen, Some(series), clock, note, here).row(ways_on.into_iter().flatten())
}

/// Recalls how a match's first game ended, for someone whose one board has gone straight on to the second.
pub(super) fn first_result(game: &ChatGame, first_game: Option<&ChatGame>) -> Option<Text> {
    let first = first_game.filter(|_| game.play.moves().len() < OPENING_PLIES)?;
    Some(say!("private-board-first-game", result = result::result(first, first.ending?)))
}

/// A snapshot of an unlisted game, with no moves to press, for someone who has asked to see it.
pub fn glimpse(game: &ChatGame) -> Draft {
    let state = match game.ending {
        Some(ending) => result::result(game, ending),
        None => say!("board-waiting", player = phrases::seat(game, game.turn())),
    };
    let draft = Draft::from(phrases::pairing(game))
        .line(Text::Grid(game.play.position()))
        .line(state)
        .lines(phrases::times(game))
        .lines(phrases::misere_goal(game.play.rules()))
        .row([button(say!("button-show-board"), Action::Show(game.id))]);
    if game.is_live() { draft.live_as(Scene::Game(game.id)) } else { draft }
}

/// Whether the board pings the player on `side`, when it is a new message.
pub fn mentions(game: &ChatGame, series: Option<&Match>, side: Side, here: Viewpoint<'_>) -> bool {
    let is_in_a_group_here = game.is_live() && game.seat(side).room == here.id && !here.room.is_private();
    is_in_a_group_here && !game.seat(side).has_page_open && (game.is_restored || is_greeted(game, series, side, here))
}

/// A tournament's game and a match's second game begin by themselves, so their first board addresses its players.
fn is_greeted(game: &ChatGame, series: Option<&Match>, side: Side, here: Viewpoint<'_>) -> bool {
    let is_first_board = game.play.moves().is_empty() && here.room.boards_can_notify();
    let is_addressed =
        |series: &Match| side == game.turn() || (series.legs.len() == 1 && game.seat(side).room == here.id);
    is_first_board && series.is_some_and(|series| series.must_be_played() && is_addressed(series))
}

/// The players, with the score if there is one, then the rules and the occasion.
fn heading(game: &ChatGame, series: Option<&Match>, here: Viewpoint<'_>) -> Text {
    let seat = |side| match game.player(side).person() {
        Some(person) if game.is_between_people() && mentions(game, series, side, here) => {
            Text::joined([Text::mention(person), Text::Counter(side)], " ")
        }
        _ => phrases::seat(game, side),
    };
    let ([white, black], rules) = (Side::ALL.map(seat), game.play.rules());
    let pairing = match score(game, series) {
        Some(score) => Text::joined([phrases::score(white, score, black), rules.into()], " · "),
        None => say!("pairing", white = white, black = black, rules = rules),
    };
    // Where the board itself notifies the player, it says that a game has begun.
    let was_summoned = |side| game.seat(side).room == here.id && game.seat(side).told == Some(Prompt::Begun);
    let is_news = Side::ALL.into_iter().any(was_summoned) && game.is_live() && here.room.notifies_by_board();
    let parts = [phrases::rung(game), Some(pairing), series.map(|series| matches::occasion(series, game.id))];
    let heading = Text::joined(parts.into_iter().flatten(), " · ");
    Text::joined(is_news.then(|| say!("board-begun")).into_iter().chain([heading]), " ")
}

/// The score of the match, or else the running score of a rematch.
pub(super) fn score(game: &ChatGame, series: Option<&Match>) -> Option<RunningScore> {
    match series {
        Some(series) => matches::score(series, game),
        None => game.earlier_score.map(|_| game.running_score()),
    }
}

pub(super) fn after_last_moves(game: &ChatGame, prompt: Text) -> Text {
    Text::joined(phrases::last_moves(game).chain([prompt]), " ")
}

/// A board with its moves and controls. `own_note` is a note for one reader, if nothing is more pressing.
pub(super) fn live(
    game: &ChatGame,
    series: Option<&Match>,
    clock: ClockFace,
    own_note: Option<Text>,
    here: Viewpoint<'_>,
) -> Draft {
    let (mover, position, rules) = (game.seat(game.turn()), game.play.position(), game.play.rules());
    let (player, is_movers_board) = (phrases::seat(game, game.turn()), mover.room == here.id);
    let is_new = is_movers_board && !mover.experience.includes(rules);
    let prompt = match (is_movers_board, is_new) {
        (true, true) => Text::per_controls(
            say!("board-to-tap", player = player.clone(), how = taps::in_short(position, rules)),
            say!("board-to-move", player = player, hole = Text::Hole),
        ),
        (true, false) => say!("side-to-move", side = player),
        (false, _) => say!("board-waiting", player = player),
    };
    let (time, held) = match game.clock.map(|length| (length, clock)) {
        None => (None, None),
        Some((length, ClockFace::Until(at))) => {
            (Some(say!("board-deadline", moment = Text::Moment { at, within: length.seconds_a_move() })), None)
        }
        Some((Clock::WholeGame(_), ClockFace::Starting)) => (None, None),
        Some((length, ClockFace::Starting)) => {
            (Some(Text::joined(["⏱".into(), say!("clock-a-move", time = phrases::clock(length))], " ")), None)
        }
        Some((_, ClockFace::Stopped)) => {
            (None, Some(say!("board-clock-stopped", name = phrases::player(&mover.player))))
        }
        Some((_, ClockFace::AwaitingPress)) => {
            (None, Some(say!("board-clock-waits", name = phrases::player(&mover.player))))
        }
    };
    let times: Vec<_> = phrases::times(game).into_iter().chain(time).collect();
    let time = (!times.is_empty()).then(|| Text::joined(times, " "));
    let (question, controls) = controls(game, series, here);
    let notes = [
        game.is_restored.then(|| say!("board-restored")),
        question,
        held,
        game.was_interrupted().then(|| say!("board-interrupted")),
        own_note,
        game.draw_spent.map(|_| say!("board-no-draw")),
        series.and_then(|series| matches::number_to_beat(series.scorecard(), &matches::names(series))),
        is_new.then(|| phrases::what_is_new(rules, mover.experience)).flatten(),
        phrases::misere_goal(rules),
        series.and_then(|series| matches::running_score(series, game)),
    ];
    // The time has the third line to itself, or else follows the shorter line. A newcomer to `classic` has a long prompt.
    let (status, note) = (after_last_moves(game, prompt), notes.into_iter().flatten().next());
    let with_time = |line: Text| Text::joined([line].into_iter().chain(time.clone()), " ");
    let lines = match note {
        None => [Some(status), time.clone()],
        Some(note) if is_new && rules.normal() == RuleSet::Classic => [Some(status), Some(with_time(note))],
        Some(note) => [Some(with_time(status)), Some(note)],
    };
    let act = |action| Action::Board(game.id, game.revision, action);
    Draft::from(heading(game, series, here))
        .line(Text::board(position))
        .lines(lines.into_iter().flatten())
        .moves(
            Playable { position, rules, last: game.play.moves().last().copied() },
            |slide| act(BoardAction::Move(slide)),
            |square| act(BoardAction::Miss(square)),
        )
        .rows_of(3, controls)
        .live_as(Scene::Game(game.id))
}

/// Any standing proposal, and the buttons under the moves, for the players who sit in this room.
fn controls(game: &ChatGame, series: Option<&Match>, here: Viewpoint<'_>) -> (Option<Text>, Vec<DraftButton>) {
    let act = |label, action| Some(button(label, Action::Board(game.id, game.revision, action)));
    let name = |side| phrases::player(game.player(side));
    let is_here = |side| game.seat(side).room == here.id;
    let resign = act(say!("button-resign"), BoardAction::Resign);
    let may_undo = |side| is_here(side) && game.player(side).person().is_some() && game.has_moved(side);
    let has_undo = Side::ALL.into_iter().any(may_undo) && series.is_none_or(|series| !series.rated);
    let undo = act(say!("button-undo"), BoardAction::Undo).filter(|_| has_undo);
    let in_private =
        here.room.has_few_messages().then(|| link(say!("button-play-in-private"), DeepLink::Seat(game.id)));
    let answers = |asker: Side, yes, no| match is_here(!asker) {
        true => [yes, act(say!("button-decline"), no)],
        false => [None, act(say!("button-cancel"), no)],
    };

    let (question, buttons) = match (game.proposal, game.draw_offer) {
        (Some(Proposal::Resign(side)), _) if is_here(side) => (
            Some(say!("board-confirm-resign", name = name(side))),
            vec![
                act(say!("button-confirm"), BoardAction::Confirm),
                act(say!("button-keep-playing"), BoardAction::Refuse),
            ],
        ),
        (Some(Proposal::Undo(side)), _) => {
            let [yes, no] = answers(side, act(say!("button-accept-undo"), BoardAction::Agree), BoardAction::Refuse);
            let question = match is_here(!side) {
                true => say!("board-undo-asked", asker = name(side), other = name(!side)),
                false => say!("board-undo-sent", other = name(!side)),
            };
            (Some(question), vec![yes, no, resign])
        }
        (_, Some(side)) => {
            let [yes, no] = answers(side, act(say!("button-accept-draw"), BoardAction::Draw), BoardAction::NoDraw);
            let question = match is_here(!side) {
                true => say!("board-draw-offered", asker = name(side), other = name(!side)),
                false => say!("board-draw-sent", other = name(!side)),
            };
            (Some(question), vec![yes, no, resign, in_private])
        }
        _ if game.rung().is_some() => (None, vec![resign, in_private]),
        _ if game.is_against_computer() => {
            // Analysis is offered only from a custom start, since a game from a chequered start is a real contest.
            let start = game.play.start();
            let examine = Action::Examine(game.play.rules(), game.play.position());
            let analyze =
                (Position::chequered(start.hole()) != Some(start)).then(|| button(say!("button-analyze"), examine));
            (None, vec![act(say!("button-hint"), BoardAction::Hint), undo, resign, analyze, in_private])
        }
        _ => (None, vec![resign, act(say!("button-draw"), BoardAction::Draw), undo, in_private]),
    };
    (question, buttons.into_iter().flatten().collect())
}
