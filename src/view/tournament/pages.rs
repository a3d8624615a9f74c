//! A table or a bracket, a page at a time.

use crate::{
    chat::{Action, TournamentAction},
    domain::competition::{Bracket, Fixture, Line, MOST_LISTED, Seed, Slot, Stage, System, Tournament},
    view::{DraftButton, Text, button, phrases},
};

/// While a table is changing, the leaders and the matches under way must fit a phone's screen together.
const LINES_WHILE_RUNNING: usize = 8;

/// A page's lines, the first of which gives the tournament's progress, and the buttons that turn the page.
pub fn page(tournament: &Tournament, page: usize, turn: fn(u16) -> TournamentAction) -> (Vec<Text>, Vec<DraftButton>) {
    let pages = if tournament.system == System::Knockout { bracket(tournament) } else { table(tournament) };
    let (count, page) = (pages.len(), page.min(pages.len().saturating_sub(1)));
    let to = |label: &'static str, page: usize| button(label, Action::Tournament(tournament.id, turn(page as u16)));
    let turns = [
        (page > 1).then(|| to("⏮\u{fe0f}", 0)),
        (page > 0).then(|| to("◀\u{fe0f}", page - 1)),
        (page + 1 < count).then(|| to("▶\u{fe0f}", page + 1)),
    ];
    let mut lines = pages.into_iter().nth(page).unwrap_or_default();
    lines.extend((count > 1).then(|| say!("page-of", page = page + 1, count = count)));
    (lines, turns.into_iter().flatten().collect())
}

pub fn name(tournament: &Tournament, seed: Seed) -> Text {
    Text::short_name(&tournament.entrants[seed].person)
}

pub fn progress(tournament: &Tournament) -> Text {
    let matches: Vec<_> = tournament.fixtures().into_iter().filter(|each| each.second.is_some()).collect();
    let count = |round: Option<usize>| {
        let of_it = || matches.iter().filter(|each| round.is_none_or(|round| round == each.round));
        let played = of_it().filter(|each| tournament.half_points(**each, each.first).is_some()).count();
        say!("tournament-played", played = played, count = of_it().count())
    };
    match (tournament.stage, tournament.system) {
        (Stage::Finished, _) => say!("tournament-final-table").bold(),
        (_, System::League) => count(None).bold(),
        _ => {
            let round = say!("tournament-round-of", round = tournament.round(), count = tournament.rounds());
            Text::joined([round.bold(), count(Some(tournament.round()))], " · ")
        }
    }
}

fn table(tournament: &Tournament) -> Vec<Vec<Text>> {
    let (table, is_running) = (tournament.table(), tournament.stage == Stage::Running);
    let line = |line: &Line| {
        let score = phrases::half_points(line.half_points);
        let is_out = !tournament.entrants[line.seed].is_playing();
        let score = Text::joined([score].into_iter().chain(is_out.then(|| say!("tournament-out"))), " ");
        say!("table-line", place = line.place, name = name(tournament, line.seed), score = score)
    };
    let rule = if tournament.system == System::League { say!("tie-break-league") } else { say!("tie-break-swiss") };
    let page = |(index, lines): (usize, &[Line])| {
        let is_broken =
            lines.windows(2).any(|two| two[0].half_points == two[1].half_points && two[0].place != two[1].place);
        let under_way =
            if index == 0 && is_running && !tournament.is_big() { under_way(tournament) } else { Vec::new() };
        let rule = (is_broken && !is_running).then(|| rule.clone());
        [progress(tournament)].into_iter().chain(lines.iter().map(line)).chain(rule).chain(under_way).collect()
    };
    table.chunks(if is_running { LINES_WHILE_RUNNING } else { MOST_LISTED }).enumerate().map(page).collect()
}

fn under_way(tournament: &Tournament) -> Vec<Text> {
    let line = |fixture: Fixture| match fixture.second {
        Some(second) if tournament.is_being_played(fixture.tie) => {
            Some(say!("tie-playing", a = name(tournament, fixture.first), b = name(tournament, second)))
        }
        None if fixture.round == tournament.round() => Some(say!("tie-bye", name = name(tournament, fixture.first))),
        _ => None,
    };
    tournament.fixtures().into_iter().filter_map(line).collect()
}

/// A knockout's pages. A small bracket is one page, from first round to final. A big one has the latest round first.
fn bracket(tournament: &Tournament) -> Vec<Vec<Text>> {
    let bracket = tournament.bracket();
    let mut rounds: Vec<_> = bracket.rounds().collect();
    if tournament.is_big() {
        rounds.truncate(tournament.round());
        rounds.reverse();
    }
    let of_round = |ties: std::ops::Range<usize>| ties.clone().map(move |tie| (ties.len(), tie));
    let ties = rounds.into_iter().flat_map(of_round);
    let ties: Vec<_> = ties.filter_map(|(size, number)| Some((size, tie(tournament, &bracket, number)?))).collect();
    let round = |ties: &[(usize, Text)]| {
        let title = say!("tournament-round", ties = ties[0].0, players = 2 * ties[0].0).bold();
        [title].into_iter().chain(ties.iter().map(|(_, line)| line.clone())).collect::<Vec<_>>()
    };
    ties.chunks(MOST_LISTED).map(|page| page.chunk_by(|a, b| a.0 == b.0).flat_map(round).collect()).collect()
}

/// A tie's line in the bracket. `None` for a bye.
fn tie(tournament: &Tournament, bracket: &Bracket, number: usize) -> Option<Text> {
    let name = |slot| match slot {
        Slot::Entrant(seed) => Some(name(tournament, seed)),
        Slot::Undecided => Some("?".into()),
        Slot::Bye => None,
    };
    let [first, second] = bracket.sides(number);
    Some(match bracket.winner(number) {
        Slot::Undecided if tournament.is_being_played(number) => {
            say!("tie-playing", a = name(first)?, b = name(second)?)
        }
        Slot::Undecided => say!("tie-waiting", a = name(first)?, b = name(second)?),
        winner => {
            let loser = if winner == first { second } else { first };
            say!("tie-decided", winner = name(winner)?, loser = name(loser)?)
        }
    })
}
