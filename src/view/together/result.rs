//! A chat's finished game, and who saw the right moves.

use super::table::Table;
use crate::{
    chat::{Action, ChatMatchAction, Room},
    domain::{competition::MatchResult, people::Person, together::ChatMatch},
    rules::Side,
    solver::{KeyMoves, KeyTurn},
    view::{Draft, Text, button, ladder, matches, phrases, result},
};

/// A list names so many people, and counts the rest.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub struct Honours {
    /// The best first.
    pub best: Vec<(Person, KeyMoves)>,
    pub decisions: Vec<Decision>,
}

/// The turn that decided a game, and who voted for a right move then.
pub struct Decision {
    /// In a match, which of its games, from 0.
    pub leg: Option<usize>,
    pub turn: KeyTurn,
    pub voters: Vec<Person>,
}

pub fn finished(table: Table<'_>, honours: &Honours, room: &Room) -> Draft {
    let game = table.game;
    let with_key_moves =
        |(voter, count): &(Person, KeyMoves)| Text::joined([Text::short_name(voter), phrases::key_moves(*count)], " ");
    let best = list(honours.best.iter().map(with_key_moves)).map(|names| say!("vote-best", names = names));
    let draft = Draft::from(table.heading())
        .line(Text::Grid(game.play.position()))
        .lines(game.play.outcome().map(|_| Text::joined(table.last_moves(), " ")))
        .lines(phrases::misere_goal(game.play.rules()).filter(|_| !result::says_the_goal(game)))
        .lines(game.ending.map(|ending| result::result(game, ending)))
        .lines(honours.decisions.iter().map(decision))
        .lines(best);
    let onward = match (game.rung(), table.series.filter(|series| series.ends_with(game.id))) {
        (Some(rung), _) => ladder::outcome(draft, game, rung, room),
        (None, Some(series)) => with_match_result(draft, table, series),
        (None, None) => draft,
    };
    onward.row([
        button(say!("button-review"), Action::Review(game.id)),
        button(say!("button-replay"), Action::Replay(game.id)),
    ])
}

fn with_match_result(draft: Draft, table: Table<'_>, series: &ChatMatch) -> Draft {
    let verdict = match series.result() {
        Some(MatchResult::Won(team)) if series.winner_by_forfeit().is_some() => {
            say!("match-won", name = table.names()[team].clone())
        }
        Some(MatchResult::Won(team)) => matches::victory(series.scorecard(), team, &table.names()),
        _ => say!("match-drawn"),
    };
    let [own, other] = [table.side, !table.side].map(|side| phrases::player(table.game.player(side)));
    let score = phrases::score(own, series.running_score(table.game).reseated(table.side, Side::White), other);
    draft
        .line(verdict)
        .line(say!("running-score", score = score))
        .row([button(say!("button-rematch"), Action::ChatMatch(series.id, ChatMatchAction::Rematch))])
}

fn decision(Decision { leg, turn, voters }: &Decision) -> Text {
    let (number, right) = (turn.ply / 2 + 1, Text::joined(turn.right.iter().copied(), " / "));
    let turn = match leg {
        Some(leg) => say!("vote-decided-in", game = leg + 1, number = number, move = right),
        None => say!("vote-decided", number = number, move = right),
    };
    let who = list(voters.iter().map(Text::short_name));
    Text::joined(
        [turn, who.map_or_else(|| say!("vote-seen-by-nobody"), |names| say!("vote-seen-by", names = names))],
        " ",
    )
}

fn list(names: impl ExactSizeIterator<Item = Text>) -> Option<Text> {
    let count = names.len();
    let rest = (count > MOST_NAMED).then(|| say!("and-more", count = count - MOST_NAMED));
    (count > 0).then(|| Text::joined([Text::joined(names.take(MOST_NAMED), ", ")].into_iter().chain(rest), " "))
}
