//! What a player does in a live game, by button or by command.

use super::listing;
use crate::{
    app::{
        input::{typed_move, which_game},
        lifecycle::{game, notices, settle},
        request::{AnswerAt, Handled, Origin, Request, Stop, fair_play, is_kept_private, refuse, unknown_button},
        tables,
        tx::Tx,
    },
    chat::{Action, BoardAction, Command, CommandName, DeepLink},
    domain::{
        games::{ChatGame, Objection, Proposal, tap},
        ids::{GameId, PersonId, Revision},
    },
    rules::{Position, RuleSet, Side, Square},
    store::{PostAt, Subject},
    view::{Draft, Text, analysis, board::glimpse, link, lists, phrases, say, taps},
};

pub async fn press(tx: &mut Tx<'_>, request: &Request, id: GameId, revision: Revision, action: BoardAction) -> Handled {
    let game = which_game::load(tx, request, id).await?;
    let seat = seat(request, &game);
    if game.revision == revision {
        return act(tx, request, game, seat?, action).await;
    }
    if request.is_on_page {
        return refuse(say!("page-stale"));
    }
    // A revision from the future means that the whole data folder was restored, which the bot cannot detect.
    if revision > game.revision && game.is_live() {
        let board = draw_here(tx, request, &game, AnswerAt::Pressed).await?;
        return Ok(board.and(request.notice(say!("refuse-restored"))));
    }
    let is_tap = matches!(action, BoardAction::Move(_) | BoardAction::Miss(_));
    let side = game.side_of(request.actor()?.person.id);
    let first_tap = side.filter(|&side| is_tap && has_just_moved(&game, side, revision)).and(moves_just_made(&game));
    // The first tap was taken, and its board is still on its way.
    if request.room().answers_are_paced()
        && !request.here.is_dormant
        && let Some(moves) = first_tap.clone()
        && let Some(board) = tx.db.post_of(request.here.id, Subject::Game(id)).await?.filter(|board| board.is_queued)
    {
        return Ok(request.receipt(board.id, moves, true));
    }
    let reason = match (seat, first_tap.filter(|_| !request.here.is_dormant)) {
        (Ok(_), Some(moves)) => Text::joined([moves, say!("refuse-second-tap")], " ").into(),
        (Ok(_), None) => why_stale(tx, request, id).await?.into(),
        (Err(Stop::Refused(reason)), _) => *reason,
        (Err(fault), _) => return Err(fault),
    };
    // Where the bot cannot edit by itself, a press is the only chance to bring an old board up to date.
    let has_private_board = side.is_some() && game.is_unlisted_in(request.here.id);
    if request.here.is_dormant
        || !request.room().can_edit_unasked()
        || is_kept_private(&game, &request.here)
        || has_private_board
    {
        return Ok(draw_here(tx, request, &game, AnswerAt::Pressed).await?.and(request.notice(reason)));
    }
    refuse(reason)
}

/// Whether all that has happened since that revision is a move by `side`, and any answer from the computer.
fn has_just_moved(game: &ChatGame, side: Side, since: Revision) -> bool {
    let was_answered = game.turn() == side;
    (!was_answered || game.is_against_computer())
        && game.revision.0.checked_sub(since.0) == Some(1 + i64::from(was_answered))
}

fn moves_just_made(game: &ChatGame) -> Option<Text> {
    let has_any = !game.play.moves().is_empty() && (game.is_live() || game.play.outcome().is_some());
    has_any.then(|| Text::joined(phrases::last_moves(game), " "))
}

async fn why_stale(tx: &mut Tx<'_>, request: &Request, id: GameId) -> anyhow::Result<Text> {
    if !request.room().answers_are_paced() {
        return Ok(say!("refuse-stale"));
    }
    Ok(match tx.db.post_of(request.here.id, Subject::Game(id)).await? {
        _ if request.here.is_dormant => say!("refuse-board-blocked"),
        Some(board) if board.is_queued => say!("refuse-catching-up"),
        _ => say!("refuse-stale"),
    })
}

/// `/move`, `/board`, `/resign`, `/draw`, `/hint` and `/undo`, about whichever of `games` it may mean.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command, games: Vec<ChatGame>) -> Handled {
    let game = match <[_; 1]>::try_from(games) {
        Ok([game]) => game,
        Err(none) if none.is_empty() => return without_a_game(tx, request, command).await,
        Err(several) => return ask_which(request, command, request.actor()?.person.id, &several),
    };
    if game.is_hidden {
        // Everyone would read the answer to a typed command.
        request.in_private(DeepLink::Seat(game.id))?;
    }
    if command.name == CommandName::Move && !command.text().is_empty() {
        require_turn(&game, seat(request, &game)?)?;
    }
    match intent(request, command, &game)? {
        Some(action) => act(tx, request, game.clone(), seat(request, &game)?, action).await,
        None if seat(request, &game).is_ok() => bring(tx, request, game.id).await,
        None => show(tx, request, game.id).await,
    }
}

/// A spectator's `/board` shows what is being played.
async fn without_a_game(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    if command.name == CommandName::Board {
        match &tx.db.live_games_in(request.here.id, 2).await?.0[..] {
            [] => {}
            [only] => return show(tx, request, only.id).await,
            _ => return listing::live(tx, request).await,
        }
    }
    if request.room().is_private() && !tx.db.live_games_of(request.actor()?.person.id).await?.is_empty() {
        return listing::live(tx, request).await;
    }
    refuse(phrases::with_ways_to_begin(say!("refuse-no-game"), request.room()))
}

/// `/accept` and `/decline`, when they answer an offer on a board.
pub async fn answer_offer(tx: &mut Tx<'_>, request: &Request, game: ChatGame, side: Side, accepts: bool) -> Handled {
    let action = match (game.proposal == Some(Proposal::Undo(!side)), accepts) {
        (true, true) => BoardAction::Agree,
        (true, false) => BoardAction::Refuse,
        (false, true) => BoardAction::Draw,
        (false, false) => BoardAction::NoDraw,
    };
    act(tx, request, game, side, action).await
}

/// Moves the actor's seat to their private chat, or to a room that has one of the game's boards.
pub async fn bring(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    let mut game = match request.room().is_private() {
        true => tx.db.game(id).await?.ok_or_else(unknown_button)?,
        false => which_game::load(tx, request, id).await?,
    };
    // A link may be followed just after its match has gone on to the second game.
    if let Some(series) = game.in_match.filter(|_| !game.is_live())
        && let Some(last) = tx.db.match_by_id(series).await?.legs.last()
    {
        game = tx.db.game(last.game).await?.unwrap_or(game);
    }
    let side = seat(request, &game)?;
    notices::note_presence(tx, &mut game, side, request.is_on_page).await?;
    let has_moved = game.seat(side).room != request.here.id;
    if has_moved {
        game::move_seat(tx, &mut game, side, request.here.id).await?;
    }
    tx.db.save_game(&mut game, tx.now).await?;
    let answer_at = if request.room().is_one_message() { AnswerAt::Pressed } else { AnswerAt::Foot };
    let board = turn_to(tx, request, &game, answer_at).await?;
    if has_moved {
        game::draw(tx, &game, PostAt::ItsMessage).await?;
    }
    Ok(board)
}

pub async fn show(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    let mut game = which_game::load(tx, request, id).await?;
    if let Ok(side) = seat(request, &game) {
        notices::note_presence(tx, &mut game, side, request.is_on_page).await?;
        tx.db.save_game(&mut game, tx.now).await?;
    }
    turn_to(tx, request, &game, AnswerAt::Foot).await
}

/// Answers with the board, and sets any puzzle aside so that a typed move means this game again.
async fn turn_to(tx: &mut Tx<'_>, request: &Request, game: &ChatGame, answer_at: AnswerAt) -> Handled {
    if request.room().has_private_pages() && !request.is_on_page {
        tx.db.set_puzzles_aside(request.here.id, game).await?;
    }
    draw_here(tx, request, game, answer_at).await
}

async fn draw_here(tx: &mut Tx<'_>, request: &Request, game: &ChatGame, answer_at: AnswerAt) -> Handled {
    if request.is_on_page || !game.is_unlisted_in(request.here.id) {
        return request.show_board(tx, game, answer_at).await;
    }
    let side = request.profile.as_ref().and_then(|me| game.side_of(me.person.id));
    match side.and_then(|side| game::private_board(game, side)) {
        Some(private_board) if request.room().has_private_pages() => request.show(tx, private_board, answer_at).await,
        Some(_) => {
            let way_in = link(say!("button-play-in-private"), DeepLink::Seat(game.id));
            refuse(Draft::from(say!("continue-in-private")).row([way_in]))
        }
        None => Ok(request.page(glimpse(game), AnswerAt::Foot)),
    }
}

/// The action that the command means in `game`, or `None` if it only shows the board.
fn intent(request: &Request, command: &Command, game: &ChatGame) -> Handled<Option<BoardAction>> {
    let text = command.text();
    Ok(match command.name {
        CommandName::Move if !text.is_empty() => {
            Some(BoardAction::Move(typed_move::resolve(request, command, game.play.position(), game.play.rules())?))
        }
        CommandName::Resign => Some(BoardAction::Resign),
        CommandName::Draw => Some(BoardAction::Draw),
        CommandName::Hint => Some(BoardAction::Hint),
        CommandName::Undo => Some(BoardAction::Undo),
        _ => None,
    })
}

fn ask_which(request: &Request, command: &Command, me: PersonId, games: &[ChatGame]) -> Handled {
    let mut intents: Vec<_> = games.iter().map(|game| intent(request, command, game)).collect();
    if intents.iter().all(Result::is_err) {
        intents.swap_remove(0)?;
    }
    let choice = |(game, intent): (&ChatGame, Handled<Option<BoardAction>>)| match intent {
        Ok(Some(action)) => (lists::game_label(game), Action::Board(game.id, game.revision, action)),
        Ok(None) | Err(_) => (lists::game_label(game), Action::Show(game.id)),
    };
    let question = if command.name == CommandName::Resign { say!("which-resign") } else { say!("which-game") };
    Ok(request.page(lists::which(question, Some(me), games.iter().zip(intents).map(choice).collect()), AnswerAt::Foot))
}

fn seat(request: &Request, game: &ChatGame) -> Handled<Side> {
    if !game.is_live() {
        return refuse(say!("refuse-game-over"));
    }
    Ok(game.side_of(request.actor()?.person.id).ok_or_else(|| say!("refuse-spectator"))?)
}

fn require_turn(game: &ChatGame, side: Side) -> Handled<()> {
    if game.turn() != side {
        return refuse(say!("refuse-not-your-turn", name = phrases::player(game.player(game.turn()))));
    }
    Ok(())
}

async fn act(tx: &mut Tx<'_>, request: &Request, mut game: ChatGame, side: Side, action: BoardAction) -> Handled {
    notices::note_presence(tx, &mut game, side, request.is_on_page).await?;
    let thought_until = game::thought_until(tx, &game, request.room().platform).await?;
    if side == game.turn() && game.is_out_of_time(thought_until) {
        let game = settle::lose_on_time(tx, game).await?;
        return Ok(turn_to(tx, request, &game, AnswerAt::Pressed)
            .await?
            .and(request.notice(say!("refuse-out-of-time"))));
    }
    match action {
        BoardAction::Move(slide) => {
            require_turn(&game, side)?;
            let (position, rules) = (game.play.position(), game.play.rules());
            game.charge_move(thought_until);
            game.slide(slide, tx.now).map_err(|_| typed_move::illegal(slide, position, rules))?;
            if game.is_against_computer() && game.rung().is_none() && game.is_live() {
                fair_play::check_current(tx, request, &game).await?;
            }
        }
        BoardAction::Miss(square) => {
            require_turn(&game, side)?;
            return refuse(why_no_move(game.play.position(), game.play.rules(), square));
        }
        BoardAction::Hint | BoardAction::Undo if game.rung().is_some() => return refuse(say!("refuse-ladder-help")),
        BoardAction::Hint => return hint(tx, request, &game).await,
        // A button is easily hit by mistake, so ask for confirmation.
        BoardAction::Resign if matches!(request.origin, Origin::Pressed(_)) => game.propose_resignation(side),
        BoardAction::Resign => game.resign(side),
        BoardAction::Confirm => game.confirm_resignation(side).map_err(objection)?,
        BoardAction::Undo if fair_play::rated_match(tx, &game).await?.is_some() => {
            return refuse(say!("refuse-undo-rated"));
        }
        BoardAction::Undo => game.propose_undo(side, tx.now).map_err(objection)?,
        BoardAction::Agree => game.agree_to_undo(side, tx.now).map_err(objection)?,
        BoardAction::Draw => game.propose_draw(side).map_err(objection)?,
        BoardAction::NoDraw => game.dismiss_draw().map_err(objection)?,
        BoardAction::Refuse => game.dismiss_proposal(side).map_err(objection)?,
    }
    let game = settle::change(tx, game).await?;
    let board = turn_to(tx, request, &game, AnswerAt::Pressed).await?;
    let is_tap = matches!((action, &request.origin), (BoardAction::Move(_), Origin::Pressed(_)))
        && request.room().answers_are_paced();
    Ok(match board.post().zip(is_tap.then(|| moves_just_made(&game)).flatten()) {
        Some((post, moves)) => board.and(request.receipt(post, moves, false)),
        None => board,
    })
}

pub fn why_no_move(position: Position, rules: RuleSet, square: Square) -> Text {
    tap::meaning(position, rules, square).map_or_else(|miss| taps::miss(miss, position, rules), |_| unknown_button())
}

fn objection(objection: Objection) -> Text {
    match objection {
        Objection::NothingAsked => say!("refuse-nothing-asked"),
        Objection::DrawSpent => say!("refuse-draw-spent"),
        Objection::DrawOffered => say!("refuse-draw-offered"),
        Objection::ComputerPlaysOn => say!("refuse-draw-computer"),
        Objection::UndoAsked => say!("refuse-undo-asked"),
        Objection::NothingToUndo => say!("refuse-nothing-to-undo"),
    }
}

async fn hint(tx: &mut Tx<'_>, request: &Request, game: &ChatGame) -> Handled {
    game.computer().ok_or_else(|| say!("refuse-no-hints"))?;
    fair_play::check_current(tx, request, game).await?;
    let (best, value) = tables::best_move_in(&game.play)?;
    let on_the_table = tables::table(game.play.rules())?.value(game.play.position());
    Ok(request.notice(analysis::hint(best, value, on_the_table.is_out_of_reach(game.play.plies_left()))))
}
