use super::matches;
use crate::{
    chat::{Action, DeepLink, Room},
    domain::{
        competition::Match,
        games::{ChatGame, Ending, Victory},
    },
    rules::{Game, Side},
    solver::Level,
    view::{Draft, DraftButton, Text, button, link, phrases},
};

pub fn finished(draft: Draft, game: &ChatGame, ending: Ending, series: Option<&Match>, room: &Room) -> Draft {
    let ended_by_a_move = game.play.outcome().is_some();
    let ends_series = series.filter(|series| series.result.is_some() && matches::is_last_leg(series, game.id));
    let has_rematch = series.is_none() || ends_series.is_some_and(|series| series.tie.is_none());
    let rematch = has_rematch.then(|| button(say!("button-rematch"), Action::Rematch(game.id)));
    let fresh_seek = fresh_seek(game, series);
    // A match needs a second message, so where the bot cannot post one, offer a single game from a fair start.
    let label = if room.can_post_unasked() { say!("button-fair-match") } else { say!("button-fair-game") };
    let fair = (game.is_lopsided() && !ending.is_void()).then(|| button(label, Action::FairMatch(game.id)));
    let has_beaten_perfect =
        game.computer().is_some_and(|(side, level)| level == Level::Perfect && ending.winner() == Some(!side));
    let is_mastered = has_beaten_perfect && !game.play.rules().is_misere();
    let review = match room.is_one_message() {
        true => link(say!("button-review"), DeepLink::Review(game.id)),
        false => button(say!("button-review"), Action::Review(game.id)),
    };
    draft
        .lines(ended_by_a_move.then(|| Text::joined(phrases::last_moves(game), " ")))
        .lines(phrases::misere_goal(game.play.rules()).filter(|_| !says_the_goal(game)))
        .line(result(game, ending))
        .lines(ends_series.into_iter().flat_map(matches::result))
        .lines(is_mastered.then(|| say!("misere-offer")))
        .lines(fresh_seek.is_some().then(|| say!("seek-again")))
        .lines(
            fair.is_some()
                .then(|| if room.can_post_unasked() { say!("lopsided-match") } else { say!("lopsided-game") }),
        )
        .row(fresh_seek.or(rematch).into_iter().chain(fair).chain([review]))
        .row(other_level(game))
        .row(is_mastered.then(phrases::misere_button))
        .row(game.home.is_lobby().then(|| button(say!("button-block"), Action::Block(game.id))))
}

/// A button for a harder level after a win against the computer, or an easier one after a loss.
fn other_level(game: &ChatGame) -> Option<DraftButton> {
    let (computer, level) = game.computer()?;
    Some(if game.ending?.winner()? == computer {
        button(say!("button-easier-level", level = phrases::level(level.easier()?)), Action::EasierLevel(game.id))
    } else {
        button(say!("button-next-level", level = phrases::level(level.harder()?)), Action::NextLevel(game.id))
    })
}

/// Whether the result line already says if being stuck wins or loses.
pub fn says_the_goal(game: &ChatGame) -> bool {
    matches!(game.ending, Some(Ending::Won(_, Victory::Stuck)))
}

pub fn result(game: &ChatGame, ending: Ending) -> Text {
    result_between(game, ending, |side| phrases::seat(game, side))
}

/// The result line, with `seat` naming the players.
pub fn result_between(game: &ChatGame, ending: Ending, seat: impl Fn(Side) -> Text) -> Text {
    match ending {
        Ending::Won(side, victory) => {
            let (winner, loser) = (seat(side), seat(!side));
            match victory {
                Victory::Stuck if game.play.rules().is_misere() => say!("result-stuck-wins", winner = winner),
                Victory::Stuck => say!("result-stuck", winner = winner, loser = loser),
                Victory::Resignation => say!("result-resignation", winner = winner, loser = loser),
                Victory::Absence => say!("result-absence", winner = winner, loser = loser),
                Victory::Removal => say!("result-removal", winner = winner, loser = loser),
                Victory::Time => say!("result-time", winner = winner, loser = loser),
            }
        }
        Ending::Repetition => say!("result-repetition"),
        Ending::Agreed => say!("result-agreed"),
        Ending::PlyLimit => say!("result-ply-limit", plies = Game::MAX_PLIES),
        Ending::Dropped if game.play.moves().is_empty() => say!("result-dropped"),
        Ending::Dropped => say!("result-abandoned"),
        Ending::Voided => say!("result-voided"),
        Ending::Aborted => say!("result-aborted"),
    }
}

/// A button to seek again, after a match from a seek in which the seeker who waited never moved.
pub fn fresh_seek(game: &ChatGame, series: Option<&Match>) -> Option<DraftButton> {
    let words = series?.sought.clone().filter(|_| game.ending == Some(Ending::Dropped))?;
    Some(phrases::seek_again_button(words))
}
