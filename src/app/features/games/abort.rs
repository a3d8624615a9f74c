//! An admin ends a game or a tournament, unrated.

use crate::{
    app::{
        input::{target, which_game},
        lifecycle::settle,
        request::{Handled, Request, Spot, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Action, Command},
    domain::{
        game::Ending,
        ids::{GameId, TournamentId},
    },
    store::Subject,
    view::{lists, say},
};

/// Ends what was replied to, or the only thing going on; otherwise asks. A mention narrows the choice.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    request.require_admin()?;
    match which_game::replied_subject(tx, request, command).await? {
        Some(Subject::Game(id) | Subject::Reminder(id)) => return game(tx, request, id).await,
        Some(Subject::Tournament(id)) => return tournament(tx, request, id).await,
        _ => {}
    }
    let (games, running) = match command.mentions.first() {
        Some(target) => {
            let player = target::known_player(tx, request, target).await?.person.id;
            let mut games = tx.db.live_games_of(player).await?;
            games.retain(|game| game.home == request.place.id);
            (games, None)
        }
        None => {
            let games = tx.db.live_games_begun_in(request.place.id, lists::MOST_CHOICES).await?;
            (games, tx.db.live_tournament_in(request.place.id).await?)
        }
    };
    match (&games[..], &running) {
        ([], None) if command.mentions.is_empty() && tx.db.live_games_in(request.place.id, 0).await?.1 > 0 => {
            refuse(say!("refuse-abort-elsewhere"))
        }
        ([], None) => refuse(say!("refuse-nothing-to-abort")),
        ([only], None) => game(tx, request, only.id).await,
        ([], Some(only)) => tournament(tx, request, only.id).await,
        _ => {
            let whole = running.map(|running| (say!("tournament-title"), Action::AbortTournament(running.id)));
            let each = games.iter().map(|game| (lists::game_label(game), Action::Abort(game.id)));
            let choices = whole.into_iter().chain(each).collect();
            Ok(request.page(lists::which(say!("which-abort"), None, choices), Spot::AtFoot))
        }
    }
}

pub async fn game(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    request.require_admin()?;
    let mut game = which_game::load(tx, request, id).await?;
    // Everyone is the admin of their own chat, and may have a seat there.
    if game.home != request.place.id {
        return refuse(say!("refuse-abort-elsewhere"));
    }
    if !game.is_live() {
        return refuse(say!("refuse-game-over"));
    }
    game.end(Ending::Aborted);
    let board = request.show(tx, Subject::Game(id), Spot::AtFoot).await?;
    settle::change(tx, game).await?;
    Ok(board)
}

pub async fn tournament(tx: &mut Tx<'_>, request: &Request, id: TournamentId) -> Handled {
    request.require_admin()?;
    let live = tx.db.live_tournament_in(request.place.id).await?;
    settle::call_off(tx, live.filter(|live| live.id == id).ok_or_else(unknown_button)?).await?;
    request.show(tx, Subject::Tournament(id), Spot::AtFoot).await
}
