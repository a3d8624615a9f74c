use super::{ladder, matches};
use crate::{
    chat::{Action, DeepLink, Room},
    domain::{
        competition::Match,
        games::{ChatGame, Ending, Victory},
    },
    rules::{Game, Side},
    solver::{KeyMoves, Level},
    view::{Draft, DraftButton, Text, button, link, phrases},
};

/// Adds the result to a board. `key_moves` are White's and Black's.
pub fn finished(
    board: Draft,
    (game, ending): (&ChatGame, Ending),
    series: Option<&Match>,
    key_moves: [KeyMoves; 2],
    room: &Room,
) -> Draft {
    let board = board
        .lines(game.play.outcome().map(|_| Text::joined(phrases::last_moves(game), " ")))
        .lines(phrases::misere_goal(game.play.rules()).filter(|_| !says_the_goal(game)))
        .line(result(game, ending))
        .lines(self::key_moves(game, key_moves));
    // An inline message can show nothing else, so these open in the private chat.
    let opens =
        |label, action, payload| if room.is_one_message() { link(label, payload) } else { button(label, action) };
    let has_slipped_on_ladder = game.rung().is_some() && key_moves[0].found < key_moves[0].faced;
    let label = if has_slipped_on_ladder { say!("button-review-slip") } else { say!("button-review") };
    let looks_back = [
        opens(label, Action::Review(game.id), DeepLink::Review(game.id)),
        opens(say!("button-replay"), Action::Replay(game.id), DeepLink::Replay(game.id)),
    ];
    if let Some(rung) = game.rung() {
        return ladder::outcome(board, game, rung, room).row(looks_back);
    }

    let ends_series = series.filter(|series| series.result.is_some() && matches::is_last_leg(series, game.id));
    let has_rematch = series.is_none() || ends_series.is_some_and(|series| series.tie.is_none());
    let rematch = has_rematch.then(|| button(say!("button-rematch"), Action::Rematch(game.id)));
    let fresh_seek = fresh_seek(game, series);
    // A match needs a second message, so where the bot cannot post one, offer a single game from a fair start.
    let (label, reason) = match room.can_post_unasked() {
        true => (say!("button-fair-match"), say!("lopsided-match")),
        false => (say!("button-fair-game"), say!("lopsided-game")),
    };
    let fair = (game.is_lopsided() && !ending.is_void()).then(|| button(label, Action::FairMatch(game.id)));
    let has_beaten_perfect =
        game.computer().is_some_and(|(side, level)| level == Level::Perfect && ending.winner() == Some(!side));
    let is_mastered = has_beaten_perfect && !game.play.rules().is_misere();
    board
        .lines(ends_series.into_iter().flat_map(matches::result))
        .lines(ends_series.and_then(|series| matches::running_score(series, game)))
        .lines(is_mastered.then(|| say!("misere-offer")))
        .lines(fresh_seek.is_some().then(|| say!("seek-again")))
        .lines(fair.is_some().then_some(reason))
        .row(
            fresh_seek
                .or(rematch)
                .into_iter()
                .chain(fair)
                .chain(other_level(game))
                .chain(is_mastered.then(phrases::misere_button)),
        )
        .row(
            looks_back
                .into_iter()
                .chain(game.home.is_lobby().then(|| button(say!("button-block"), Action::Block(game.id)))),
        )
}

/// How many key moves each person found, if any of them faced one.
fn key_moves(game: &ChatGame, counts: [KeyMoves; 2]) -> Option<Text> {
    let of_person = |(side, count): (Side, KeyMoves)| {
        let person = game.player(side).person().filter(|_| count.faced > 0)?;
        Some(Text::joined([Text::short_name(person), Text::Counter(side), phrases::key_moves(count)], " "))
    };
    let counts: Vec<_> = Side::ALL.into_iter().zip(counts).filter_map(of_person).collect();
    (!counts.is_empty()).then(|| say!("result-key-moves", counts = Text::joined(counts, ", ")))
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
        Ending::PlyLimit => say!("result-ply-limit", moves = Game::MAX_PLIES / 2),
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
