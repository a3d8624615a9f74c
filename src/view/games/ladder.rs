//! What a game on the ladder leads to.

use crate::{
    chat::{Action, CommandName, DeepLink, Room},
    domain::games::{ChatGame, Rung},
    rules::Side,
    view::{Draft, button, phrases, share},
};

/// Adds where a finished game has left its climber, and the way to the next one.
pub fn outcome(result: Draft, game: &ChatGame, rung: Rung, room: &Room) -> Draft {
    let has_won = game.winner() == Some(Side::White);
    let (next, play) = (rung.after(has_won).number(), |label| button(label, Action::run(CommandName::Ladder)));
    if !has_won {
        return result
            .lines((rung != Rung::FIRST).then(|| say!("ladder-down", rung = next)))
            .row([play(say!("button-try-again"))]);
    }
    if rung == Rung::TOP {
        let name = phrases::player(game.player(Side::White));
        return result
            .line(say!("ladder-top", name = name, rungs = rung.number()).bold())
            .row([share::button(DeepLink::Ladder, room), phrases::play_now_button()]);
    }
    let rungs = Rung::TOP.number();
    let news = match game.is_new_best {
        true => say!("ladder-new-best", rung = next, rungs = rungs),
        false => say!("ladder-up", rung = next, rungs = rungs),
    };
    result.line(news).row([play(say!("button-next-rung"))])
}
