//! An admin ends a game or a tournament, unrated.

use super::{
    choosing,
    context::{Context, Handled, refuse, unknown_button},
    games, standings,
};
use crate::{
    chat::{Action, Answer, Command},
    domain::{
        game::Ending,
        ids::{GameId, TournamentId},
        tournament::Stage,
    },
    store::Subject,
    view::{lists, say},
};

/// Ends what was replied to, or the only thing going on; otherwise asks. A mention narrows the choice.
pub async fn typed(cx: &mut Context<'_>, command: &Command) -> Handled {
    cx.require_admin()?;
    match choosing::replied_subject(cx, command).await? {
        Some(Subject::Game(id) | Subject::Reminder(id)) => return game(cx, id).await,
        Some(Subject::Tournament(id)) => return by_admin(cx, id).await,
        _ => {}
    }
    let (games, running) = match command.mentions.first() {
        Some(target) => {
            let player = standings::known_player(cx, target).await?.person.id;
            (choosing::games_here(cx, player).await?, None)
        }
        None => {
            let games = cx.db.live_games_in(cx.place.id, lists::MOST_CHOICES).await?;
            (games, cx.db.live_tournament_in(cx.place.id).await?)
        }
    };
    match (&games[..], &running) {
        ([], None) => refuse(say!("refuse-nothing-to-abort")),
        ([only], None) => game(cx, only.id).await,
        ([], Some(only)) => tournament(cx, only.id).await,
        _ => {
            let whole = running.map(|running| (say!("tournament-title"), Action::AbortTournament(running.id)));
            let each = games.iter().map(|game| (lists::game_label(game), Action::Abort(game.id)));
            let choices = whole.into_iter().chain(each).collect();
            Ok(Answer::Private(cx.aside(lists::which(say!("which-abort"), None, choices))))
        }
    }
}

pub async fn game(cx: &mut Context<'_>, id: GameId) -> Handled {
    cx.require_admin()?;
    let mut game = games::load(cx, id).await?;
    if !game.is_live() {
        return refuse(say!("refuse-game-over"));
    }
    game.end(Ending::Aborted);
    cx.pressed = None;
    games::commit(cx, game).await
}

pub async fn by_admin(cx: &mut Context<'_>, id: TournamentId) -> Handled {
    cx.require_admin()?;
    cx.pressed = None;
    tournament(cx, id).await
}

/// Calls off a tournament and its live games. The caller has checked that the actor may.
pub async fn tournament(cx: &mut Context<'_>, id: TournamentId) -> Handled {
    let live = cx.db.live_tournament_in(cx.place.id).await?;
    let mut tournament = live.filter(|live| live.id == id).ok_or_else(unknown_button)?;
    tournament.stage = Stage::Cancelled;
    cx.db.save_tournament(&tournament).await?;
    for mut game in cx.db.live_games_of_tournament(id).await? {
        game.end(Ending::Aborted);
        games::impose(cx, game).await?;
    }
    cx.show(Subject::Tournament(id)).await
}
