//! A game on the live board, which names the players beside the board and has one reader.

use super::{
    board,
    board::{ClockFace, Viewpoint},
    invitation, matches,
};
use crate::{
    chat::{Action, Standing},
    domain::{
        competition::Match,
        games::{ChatGame, Invitation, InvitationState, RunningScore},
        ids::RoomId,
    },
    rules::Side,
    solver::KeyMoves,
    view::{Draft, PageParts, Text, button, phrases},
};

/// A game with what its screen says beside it.
pub struct Shown<'a> {
    pub game: &'a ChatGame,
    pub series: Option<&'a Match>,
    /// In a match's second game, the first.
    pub first_game: Option<&'a ChatGame>,
    pub clock: ClockFace,
    /// White's and Black's, once the game is over.
    pub key_moves: [KeyMoves; 2],
}

/// The latest invitation to play a finished game again, with the running score that it would begin with.
pub struct Rematch {
    pub invitation: Invitation,
    pub score: Option<RunningScore>,
}

pub fn for_player(shown: &Shown<'_>, side: Side, rematch: Option<Rematch>, here: Viewpoint<'_>) -> Draft {
    // The page shows the times itself, counting down.
    let mut seen = ChatGame { times: None, ..shown.game.clone() };
    (seen.seat_mut(side).room, seen.seat_mut(!side).room) = (here.id, RoomId::OPEN_LOBBY);
    if seen.is_live() {
        let note = shown
            .game
            .was_interrupted()
            .then(|| say!("board-interrupted"))
            .or(board::first_result(&seen, shown.first_game));
        let mut parts = parts(shown);
        parts.standing.own_side = seen.is_between_people().then_some(side);
        let draft =
            board::live(&seen, shown.series, shown.clock, note, here).headed(heading(shown)).with_page_parts(parts);
        return if seen.turn() == side { draft } else { draft.without_moves() };
    }
    let review = |label, game: &ChatGame| button(label, Action::Review(game.id));
    let result = || board::board(&seen, shown.series, shown.clock, shown.key_moves, here);
    let first_review = shown.first_game.map(|first| review(say!("button-review-first"), first));
    match rematch {
        Some(Rematch { invitation, score }) if invitation.state == InvitationState::Open => {
            let is_own = seen.side_of(invitation.challenger.id) == Some(side);
            let offer = invitation::on_page(&invitation, is_own, score, here).line(Text::Grid(seen.play.position()));
            offer.row([review(say!("button-review"), &seen)]).with_page_parts(parts(shown))
        }
        closed => {
            let answer = closed.map(|rematch| invitation::closed(&rematch.invitation));
            // A tournament's next round is announced in the chat, and an inline message's own Review is a link there.
            let way_on = shown.series.and_then(|series| series.tie).map(|_| say!("page-go-back"));
            let reviews = [review(say!("button-review"), &seen)].into_iter().chain(first_review);
            dressed(result().lines(answer).lines(way_on).row(reviews), shown)
        }
    }
}

pub fn for_watcher(shown: &Shown<'_>, here: Viewpoint<'_>) -> Draft {
    let game = shown.game;
    if !game.is_live() {
        let untimed = ChatGame { times: None, ..game.clone() };
        return dressed(
            board::board(&untimed, shown.series, shown.clock, shown.key_moves, here).without_buttons(),
            shown,
        );
    }
    let status = board::after_last_moves(game, say!("side-to-move", side = phrases::seat(game, game.turn())));
    let draft = Draft::from(heading(shown))
        .line(Text::Grid(game.play.position()))
        .line(status)
        .lines(board::first_result(game, shown.first_game))
        .lines(phrases::misere_goal(game.play.rules()))
        .line(say!("page-watching"));
    draft.with_page_parts(parts(shown))
}

fn dressed(draft: Draft, shown: &Shown<'_>) -> Draft {
    draft.headed(heading(shown)).with_page_parts(parts(shown))
}

/// The chat's heading without the players, who stand beside the board.
fn heading(&Shown { game, series, .. }: &Shown<'_>) -> Text {
    let [white, black] = Side::ALL.map(Text::Counter);
    let occasion = series.map(|series| matches::occasion(series, game.id));
    let parts = [
        Some(phrases::rung(game).or(occasion).unwrap_or_else(|| say!("title"))),
        Some(game.play.rules().into()),
        game.clock.filter(|_| game.times.is_some()).map(phrases::clock),
        board::score(game, series).map(|score| phrases::score(white, score, black)),
    ];
    Text::joined(parts.into_iter().flatten(), " · ")
}

fn parts(&Shown { game, .. }: &Shown<'_>) -> PageParts {
    PageParts {
        last: game.play.moves().last().copied(),
        players: Some(Side::ALL.map(|side| phrases::player(game.player(side)))),
        standing: Standing {
            mover: game.is_live().then(|| game.turn()),
            deadline: game.deadline,
            winner: game.winner(),
            times: game.times.as_ref().map(|times| Side::ALL.map(|side| times.of(side).left)),
            flag_at: game.flag_at(),
            own_side: None,
        },
        graph: Vec::new(),
    }
}
