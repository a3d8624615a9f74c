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
    let again = match game.voting {
        Some(voting) => Action::Run(CommandName::Together, voting.clock.to_string()),
        None => Action::run(CommandName::Ladder),
    };
    let (next, play) = (rung.after(has_won).number(), |label| button(label, again));
    if !has_won {
        return result
            .lines((rung != Rung::FIRST).then(|| say!("ladder-down", rung = next)))
            .row([play(say!("button-try-again"))]);
    }
    if rung == Rung::TOP {
        let name = phrases::player(game.player(Side::White));
        return result.line(say!("ladder-top", name = name, rungs = rung.number()).bold()).row(
            game.voting
                .is_none()
                .then(|| share::button(DeepLink::Ladder, room))
                .into_iter()
                .chain([play(say!("button-play-now"))]),
        );
    }
    let rungs = Rung::TOP.number();
    let news = match game.is_new_best {
        true => say!("ladder-new-best", rung = next, rungs = rungs),
        false => say!("ladder-up", rung = next, rungs = rungs),
    };
    result.line(news).row([play(say!("button-next-rung"))])
}
