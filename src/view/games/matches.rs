use crate::{
    domain::{
        competition::{Match, MatchResult, Scorecard},
        games::{ChatGame, RunningScore},
        ids::GameId,
    },
    rules::Side,
    view::{Text, phrases},
};

pub fn is_last_leg(series: &Match, game: GameId) -> bool {
    series.legs.last().is_some_and(|leg| leg.game == game)
}

/// What kind of match it is, and which of its games.
pub fn occasion(series: &Match, game: GameId) -> Text {
    let number = series.legs.iter().take_while(|leg| leg.game != game).count() + 1;
    let kind = match (series.tie, series.rated) {
        (Some(_), _) => say!("tournament-title"),
        (None, true) => say!("match-rated"),
        (None, false) => say!("match-unrated"),
    };
    say!("match-heading", kind = kind, number = number)
}

/// The match's own score, for the sides as they are in `leg`, once it has one.
pub fn score(series: &Match, leg: &ChatGame) -> Option<RunningScore> {
    let [white, black] = series.scorecard().half_points();
    let side = leg.side_of(series.players[0].id).filter(|_| white + black > 0)?;
    Some(RunningScore { white, black }.reseated(Side::White, side))
}

/// In a rematch, the score in matches.
pub fn running_score(series: &Match, leg: &ChatGame) -> Option<Text> {
    let [white, black] = Side::ALL.map(|side| phrases::player(leg.player(side)));
    leg.earlier_score.map(|_| say!("running-score", score = phrases::score(white, series.running_score(leg), black)))
}

/// What the loser of the first game needs from the second.
pub fn number_to_beat(card: Scorecard<'_>, names: &[Text; 2]) -> Option<Text> {
    let win = card.wins().next()?;
    let name = names[1 - win.player].clone();
    Some(match win.plies {
        0 => say!("match-cannot-beat", name = name),
        _ => say!("match-to-beat", name = name, moves = win.moves),
    })
}

pub fn names(series: &Match) -> [Text; 2] {
    series.players.each_ref().map(Text::from)
}

/// Says who won, and if each won a game, by how much.
pub fn victory(card: Scorecard<'_>, winner: usize, names: &[Text; 2]) -> Text {
    let moves = |player| card.wins().find(|win| win.player == player).map_or(0, |win| win.moves);
    let name = names[winner].clone();
    match card.half_points() == [2, 2] {
        true => say!("match-won-quicker", name = name, quicker = moves(winner), slower = moves(1 - winner)),
        false => say!("match-won", name = name),
    }
}

pub fn result(series: &Match) -> Vec<Text> {
    let verdict = series.result.and_then(|result| match result {
        MatchResult::Won(winner) => Some(victory(series.scorecard(), winner, &names(series))),
        MatchResult::Drawn if series.is_drawn_by_agreement() => Some(say!("match-drawn-by-agreement")),
        MatchResult::Drawn => Some(say!("match-drawn")),
        MatchResult::Void => None,
    });
    let ratings = series.rating_changes.map(|changes| {
        let each = series.players.iter().zip(changes).map(|(person, rated)| {
            Text::joined([Text::short_name(person), format!("{} ({:+})", rated.rating, rated.change).into()], " ")
        });
        let ratings = Text::joined(each, ", ");
        if series.home.is_lobby() {
            say!("match-open-ratings", ratings = ratings)
        } else {
            say!("match-ratings", ratings = ratings)
        }
    });
    let is_unplayed = verdict.is_some() && !series.was_played() && !series.is_drawn_by_agreement();
    verdict.into_iter().chain(ratings.or_else(|| is_unplayed.then(|| say!("match-unplayed")))).collect()
}
