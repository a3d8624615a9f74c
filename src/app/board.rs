//! What a player does in a live game, by button or by command.

use super::{
    choosing::{self, Choice},
    context::{Context, Handled, Stop, refuse},
    games, guard, oracle, puzzle, typed_move,
};
use crate::{
    chat::{Action, Answer, BoardAction, Command, CommandName, Platform, RoomKind},
    domain::{
        game::{ChatGame, Ending, Request, Victory},
        ids::{GameId, PersonId, Revision},
    },
    rules::Side,
    store::Subject,
    view::{Draft, Text, analysis, lists, phrases, say},
};

pub async fn press(cx: &mut Context<'_>, id: GameId, revision: Revision, action: BoardAction) -> Handled {
    let game = games::load(cx, id).await?;
    let is_stale = game.revision != revision;
    let handled = match seat(cx, &game) {
        Ok(_) if is_stale => refuse(why_stale(cx, id).await?),
        Ok(side) => act(cx, game, side, action).await,
        Err(stop) => Err(stop),
    };
    // Where the bot cannot edit by itself, a press is the only chance to bring an old board up to date.
    match handled {
        Err(Stop::Refused(reason)) if is_stale && (cx.place.is_dormant || cx.place.room.kind == RoomKind::Guest) => {
            cx.postscripts.push(cx.notice(reason));
            cx.show(Subject::Game(id)).await
        }
        handled => handled,
    }
}

async fn why_stale(cx: &mut Context<'_>, id: GameId) -> anyhow::Result<Text> {
    // Elsewhere, the response to this very press brings the board up to date.
    if cx.place.room.platform != Platform::Telegram {
        return Ok(say!("refuse-stale"));
    }
    Ok(match cx.db.post_of(Subject::Game(id)).await? {
        _ if cx.place.is_dormant => say!("refuse-board-blocked"),
        Some(board) if board.is_queued => say!("refuse-catching-up"),
        _ => say!("refuse-stale"),
    })
}

/// `/move`, `/board`, `/resign`, `/hint` and `/undo`.
pub async fn typed(cx: &mut Context<'_>, command: &Command) -> Handled {
    let me = cx.actor()?.person.id;
    let game = match choosing::choose(cx, command, me, command.name != CommandName::Resign).await? {
        Choice::Game(game) => *game,
        Choice::Puzzle(attempt) => return puzzle::typed(cx, attempt, command).await,
        Choice::Several(games) => return ask_which(cx, command, me, &games),
        Choice::Nothing => return refuse(with_ways_to_begin(cx, say!("refuse-no-game"))),
    };
    if command.name == CommandName::Move && !command.text().is_empty() {
        require_turn(&game, seat(cx, &game)?)?;
    }
    match intent(command, &game)? {
        Some(action) => act(cx, game.clone(), seat(cx, &game)?, action).await,
        None => show(cx, game.id).await,
    }
}

pub async fn show(cx: &mut Context<'_>, id: GameId) -> Handled {
    let game = games::load(cx, id).await?;
    if cx.place.room.has_private_pages() {
        cx.db.set_puzzles_aside(&game).await?;
    }
    cx.show_at_foot(Subject::Game(id)).await
}

pub async fn list(cx: &mut Context<'_>) -> Handled {
    let games = cx.db.live_games_in(cx.place.id, lists::MOST_GAMES_LISTED).await?;
    if games.is_empty() {
        return refuse(with_ways_to_begin(cx, say!("refuse-no-games")));
    }
    let total = cx.db.count_live_games_in(cx.place.id).await?;
    Ok(Answer::Private(cx.aside(lists::games(&games, total))))
}

pub fn with_ways_to_begin(cx: &Context<'_>, reason: Text) -> Draft {
    let challenge = (cx.place.room.kind != RoomKind::Private).then(phrases::challenge_button);
    Draft::from(reason).row([phrases::play_button()].into_iter().chain(challenge))
}

/// What the command would do in that game; `None` only shows it.
fn intent(command: &Command, game: &ChatGame) -> Result<Option<BoardAction>, Text> {
    let text = command.text();
    Ok(match command.name {
        CommandName::Move if !text.is_empty() => {
            Some(BoardAction::Move(typed_move::resolve(&text, game.play.position(), game.play.rules())?))
        }
        CommandName::Resign => Some(BoardAction::Resign),
        CommandName::Hint => Some(BoardAction::Hint),
        CommandName::Undo => Some(BoardAction::Undo),
        _ => None,
    })
}

fn ask_which(cx: &Context<'_>, command: &Command, me: PersonId, games: &[ChatGame]) -> Handled {
    let intents: Vec<_> = games.iter().map(|game| intent(command, game)).collect();
    if let Some(Err(reason)) = intents.first()
        && intents.iter().all(Result::is_err)
    {
        return refuse(reason.clone());
    }
    let choice = |(game, intent): (&ChatGame, Result<Option<BoardAction>, Text>)| match intent {
        Ok(Some(action)) => (lists::game_label(game), Action::Board(game.id, game.revision, action)),
        Ok(None) | Err(_) => (lists::game_label(game), Action::Show(game.id)),
    };
    let question = if command.name == CommandName::Resign { say!("which-resign") } else { say!("which-game") };
    Ok(Answer::Private(cx.aside(lists::which(question, Some(me), games.iter().zip(intents).map(choice).collect()))))
}

fn seat(cx: &Context<'_>, game: &ChatGame) -> Handled<Side> {
    if !game.is_live() {
        return refuse(say!("refuse-game-over"));
    }
    Ok(game.side_of(cx.actor()?.person.id).ok_or_else(|| say!("refuse-spectator"))?)
}

fn require_turn(game: &ChatGame, side: Side) -> Handled<()> {
    if game.turn() != side {
        return refuse(say!("refuse-not-your-turn", name = phrases::player(game.player(game.turn()))));
    }
    Ok(())
}

pub async fn act(cx: &mut Context<'_>, mut game: ChatGame, side: Side, action: BoardAction) -> Handled {
    let now = cx.now();
    let resignation = Ending::Won(!side, Victory::Resignation);
    match (action, game.request) {
        (BoardAction::Move(slide), _) => {
            require_turn(&game, side)?;
            let (position, rules) = (game.play.position(), game.play.rules());
            game.slide(slide, now).map_err(|_| typed_move::illegal(slide, position, rules))?;
            if game.computer().is_some() && game.is_live() {
                guard::check_current(cx, &game).await?;
            }
        }
        (BoardAction::Hint, _) => return hint(cx, &game).await,
        (BoardAction::Resign, _) if cx.pressed.is_none() => game.end(resignation),
        (BoardAction::Resign, _) => game.request = Some(Request::Resign(side)),
        (BoardAction::Confirm, Some(Request::Resign(asker))) if asker == side => game.end(resignation),
        (BoardAction::Refuse, Some(Request::Resign(asker))) if asker == side => game.request = None,
        (BoardAction::Refuse, Some(Request::Undo(_))) => game.request = None,
        (BoardAction::Agree | BoardAction::Undo, Some(Request::Undo(asker))) if asker == side => {
            return refuse(say!("refuse-undo-asked"));
        }
        (BoardAction::Agree | BoardAction::Undo, Some(Request::Undo(asker))) => game.undo(asker, now),
        (BoardAction::Undo, _) => {
            if guard::rated_match(cx, &game).await?.is_some() {
                return refuse(say!("refuse-undo-rated"));
            }
            game.plies_to_undo(side).ok_or_else(|| say!("refuse-nothing-to-undo"))?;
            match game.computer() {
                Some(_) => game.undo(side, now),
                None => game.request = Some(Request::Undo(side)),
            }
        }
        (BoardAction::Confirm | BoardAction::Agree | BoardAction::Refuse, _) => {
            return refuse(say!("refuse-nothing-asked"));
        }
    }
    games::commit(cx, game).await
}

async fn hint(cx: &mut Context<'_>, game: &ChatGame) -> Handled {
    game.computer().ok_or_else(|| say!("refuse-no-hints"))?;
    guard::check_current(cx, game).await?;
    let (best, value) = oracle::best_move(game.play.rules(), game.play.position())?;
    Ok(cx.notice(analysis::hint(best, value)))
}
