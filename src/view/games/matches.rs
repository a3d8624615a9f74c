use crate::{
    domain::{
        competition::{Match, MatchResult},
        ids::GameId,
    },
    view::{Text, phrases},
};

pub fn is_last_leg(series: &Match, game: GameId) -> bool {
    series.legs.last().is_some_and(|leg| leg.game == game)
}

pub fn heading(series: &Match, game: GameId) -> Text {
    let number = series.legs.iter().take_while(|leg| leg.game != game).count() + 1;
    let [first, second] = series.players.each_ref().map(Text::short_name);
    let [first_points, second_points] = series.half_points().map(phrases::half_points);
    let score = Text::joined([first, Text::joined([first_points, second_points], "–"), second], " ");
    let kind = if series.rated { say!("match-rated") } else { say!("match-unrated") };
    say!("match-heading", kind = kind, number = number, score = score)
}

/// What the loser of the first game needs from the second.
pub fn number_to_beat(series: &Match) -> Option<Text> {
    let win = series.wins().next()?;
    let name = &series.players[1 - win.player];
    Some(match win.plies {
        0 => say!("match-cannot-beat", name = name),
        plies => say!("match-to-beat", name = name, plies = plies),
    })
}

pub fn result(series: &Match) -> Vec<Text> {
    let is_level = series.half_points() == [2, 2];
    let plies = |player| series.wins().find(|win| win.player == player).map_or(0, |win| win.plies);
    let verdict = series.result.and_then(|result| match result {
        MatchResult::Won(winner) if is_level => {
            let name = &series.players[winner];
            Some(say!("match-won-quicker", name = name, quicker = plies(winner), slower = plies(1 - winner)))
        }
        MatchResult::Won(winner) => Some(say!("match-won", name = &series.players[winner])),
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
