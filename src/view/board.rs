//! A game's live message.

use super::{Draft, Text, button, link, matches, phrases};
use crate::{
    chat::{Action, BoardAction, DeepLink, Room, RoomKind},
    domain::{
        Timestamp,
        game::{ChatGame, Ending, Request, Victory},
        matches::Match,
    },
    rules::{Game, RuleSet},
};

/// How to win is spelled out until each player has moved once.
const OPENING_PLIES: usize = 2;

pub fn board(game: &ChatGame, series: Option<&Match>, deadline: Option<Timestamp>, room: &Room) -> Draft {
    let draft = Draft::from(phrases::pairing(game))
        .lines(series.map(|series| matches::heading(series, game.id)))
        .line(Text::Grid(game.play.position()));
    match game.ending {
        None => live(draft, game, series, deadline),
        Some(ending) => finished(draft, game, ending, series, room),
    }
}

fn live(draft: Draft, game: &ChatGame, series: Option<&Match>, deadline: Option<Timestamp>) -> Draft {
    let (turn, rules, plies) = (game.turn(), game.play.rules(), game.play.moves().len());
    // These games begin by themselves, perhaps while their players are elsewhere.
    let just_begun = series.filter(|series| plies == 0 && (series.tie.is_some() || series.legs.len() > 1));
    let mover = match just_begun.and(game.player(turn).person()) {
        Some(person) => Text::joined([Text::mention(person), Text::Counter(turn)], " "),
        None => phrases::seat(game, turn),
    };
    let next_up = just_begun.filter(|series| series.legs.len() == 1).and(game.player(!turn).person());
    let prompt = say!("board-to-move", player = mover, hole = Text::Hole);
    let is_opening = plies < OPENING_PLIES;
    let on_board = |action| Action::Board(game.id, game.revision, action);
    let clock = game.clock.zip(deadline).map(|(clock, at)| Text::Moment { at, within: clock.seconds() });
    let draft = draft
        .line(Text::joined(last_moves(game).chain([prompt]), " "))
        .lines(next_up.map(|person| say!("tie-begun", name = Text::mention(person))))
        .lines((is_opening && rules != RuleSet::Classic).then(|| phrases::how_counters_move(rules)))
        .lines(is_opening.then(|| say!("board-goal")))
        .lines(series.and_then(matches::number_to_beat))
        .lines(clock.map(|moment| say!("board-deadline", moment = moment)))
        .moves(game.play.position(), rules, |slide| on_board(BoardAction::Move(slide)));
    let resign = button(say!("button-resign"), on_board(BoardAction::Resign));
    match (game.request, game.computer()) {
        (Some(Request::Resign(side)), _) => {
            draft.line(say!("board-confirm-resign", name = phrases::player(game.player(side)))).row([
                button(say!("button-confirm"), on_board(BoardAction::Confirm)),
                button(say!("button-keep-playing"), on_board(BoardAction::Refuse)),
            ])
        }
        (Some(Request::Undo(side)), _) => {
            let [asker, other] = [side, !side].map(|side| phrases::player(game.player(side)));
            draft.line(say!("board-undo-asked", asker = asker, other = other)).row([
                button(say!("button-accept-undo"), on_board(BoardAction::Agree)),
                button(say!("button-decline"), on_board(BoardAction::Refuse)),
                resign,
            ])
        }
        (None, Some((computer, _))) => {
            let undo = game.plies_to_undo(!computer).map(|_| button(say!("button-undo"), on_board(BoardAction::Undo)));
            draft
                .row([button(say!("button-hint"), on_board(BoardAction::Hint))].into_iter().chain(undo).chain([resign]))
        }
        (None, None) => draft.row([resign]),
    }
}

/// The last move, and the one before if the computer answered it at once.
fn last_moves(game: &ChatGame) -> impl Iterator<Item = Text> {
    let computer_moved_last = game.computer().is_some_and(|(side, _)| side != game.turn());
    let skipped = game.play.moves().len().saturating_sub(if computer_moved_last { 2 } else { 1 });
    game.play
        .moves()
        .iter()
        .zip(game.play.positions())
        .skip(skipped)
        .map(|(&slide, before)| say!("board-slid", name = phrases::player(game.player(before.turn())), move = slide))
}

fn finished(draft: Draft, game: &ChatGame, ending: Ending, series: Option<&Match>, room: &Room) -> Draft {
    let ended_by_a_move = game.play.outcome().is_some();
    let ends_series = series.filter(|series| series.result.is_some() && matches::is_last_leg(series, game.id));
    let has_rematch = series.is_none() || ends_series.is_some_and(|series| series.tie.is_none());
    let rematch = has_rematch.then(|| button(say!("button-rematch"), Action::Rematch(game.id)));
    let review = match room.kind {
        RoomKind::Inline => link(say!("button-review"), DeepLink::Review(game.id)),
        _ => button(say!("button-review"), Action::Review(game.id)),
    };
    draft
        .lines(ended_by_a_move.then(|| Text::joined(last_moves(game), " ")))
        .line(result(game, ending))
        .lines(ends_series.into_iter().flat_map(matches::result))
        .row(rematch.into_iter().chain([review]))
}

pub fn result(game: &ChatGame, ending: Ending) -> Text {
    match ending {
        Ending::Won(side, victory) => {
            let (winner, loser) = (phrases::seat(game, side), phrases::seat(game, !side));
            match victory {
                Victory::Stuck => say!("result-stuck", winner = winner, loser = loser),
                Victory::Resignation => say!("result-resignation", winner = winner, loser = loser),
                Victory::Time => say!("result-time", winner = winner, loser = loser),
            }
        }
        Ending::Repetition => say!("result-repetition"),
        Ending::PlyLimit => say!("result-ply-limit", plies = Game::MAX_PLIES),
        Ending::Dropped if game.play.moves().is_empty() => say!("result-dropped"),
        Ending::Dropped => say!("result-abandoned"),
        Ending::Aborted => say!("result-aborted"),
    }
}

/// `None` once the turn has passed.
pub fn reminder(game: &ChatGame) -> Option<Draft> {
    let waited_for = game.player(game.turn()).person().filter(|_| game.is_idle())?;
    let opponent = phrases::player(game.player(!game.turn()));
    let text = say!("reminder", name = Text::mention(waited_for), opponent = opponent);
    Some(Draft::from(text).row([button(say!("button-show-board"), Action::Show(game.id))]))
}
