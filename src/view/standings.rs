//! `/stats` and `/leaderboard`. Names here never ping.

use super::{Draft, Text, button, phrases};
use crate::{
    chat::{Action, CommandName, Room},
    domain::{
        competition::{
            Contest, Entry, MATCHES_TO_SETTLE, Period, Record, Standing, TABLE_PAGE, standings::first_day_of_week,
        },
        games::{Best, Climb, Player, Rung},
        ids::LinkKey,
        people::Person,
        puzzles::Streak,
        together::VoterRecord,
    },
    solver::{KeyMoves, Level},
};

pub const MOST_RIVALS_LISTED: usize = 3;
pub const RECENT_GAMES: usize = 20;
const MOST_IN_A_WEEKLY_TABLE: usize = 5;

pub struct Stats {
    pub person: Person,
    /// The standing in this space, unless that is the person's private chat.
    pub standing: Option<Standing>,
    /// The standing in matches between strangers.
    pub open: Option<Standing>,
    pub against_people: Record,
    pub against_levels: Vec<(Level, Record)>,
    pub climb: Climb,
    pub best_run: usize,
    /// Over the latest [`RECENT_GAMES`].
    pub key_moves: KeyMoves,
    pub voting: VoterRecord,
    /// In the order to show them.
    pub rivals: Vec<(Person, Record)>,
    /// Tournaments won.
    pub titles: usize,
    pub streak: Streak,
    pub puzzle_rating: i64,
}

pub struct Leaderboard {
    pub contest: Contest,
    pub period: Period,
    pub page: u16,
    pub length: i64,
    pub entries: Vec<Entry>,
    pub own: Option<Entry>,
    /// Whether this is the leaderboard of matches between strangers, and not this space's.
    pub is_open: bool,
    /// The key of the room that the leaderboard belongs to, if it is shown in another room.
    pub linked: Option<LinkKey>,
}

fn record(record: Record) -> Text {
    say!("record", wins = record.wins, draws = record.draws, losses = record.losses)
}

fn rating(value: i64, matches: i64) -> Text {
    if matches < MATCHES_TO_SETTLE { say!("rating-provisional", rating = value) } else { value.into() }
}

fn standing(standing: Standing, title: fn(Text) -> Text) -> impl Iterator<Item = Text> {
    let Standing { record: matches, streak, best_streak, .. } = standing;
    let streak = (best_streak > 0).then(|| say!("stats-streak", current = streak, best = best_streak));
    let rating = title(rating(standing.rating.rounded(), matches.played()));
    [rating, say!("stats-matches", record = record(matches))].into_iter().chain(streak)
}

pub fn stats(stats: &Stats, linked: Option<LinkKey>) -> Draft {
    let rival = |(rival, games): &(Person, Record)| {
        say!("stats-rival", name = Text::short_name(rival), record = record(*games))
    };
    let against_level = |&(level, games): &(Level, Record)| {
        (games.played() > 0)
            .then(|| say!("stats-rival", name = phrases::player(&Player::Computer(level)), record = record(games)))
    };
    let key_moves = say!("stats-key-moves", count = phrases::key_moves(stats.key_moves));
    let climb = say!(
        "stats-ladder",
        rung = stats.climb.rung.number(),
        best = best_rung(stats.climb.best.unwrap_or(Best::Reached(Rung::FIRST)))
    );
    let table = linked
        .map_or(Action::run(CommandName::Leaderboard), |key| Action::TableOf(key, Contest::Matches, Period::Ever, 0));
    let Streak { current, best, solved } = stats.streak;
    Draft::from(say!("stats-heading", name = &stats.person).bold())
        .lines(stats.standing.into_iter().flat_map(|own| standing(own, |rating| say!("stats-rating", rating = rating))))
        .lines(
            stats.open.into_iter().flat_map(|own| standing(own, |rating| say!("stats-open-rating", rating = rating))),
        )
        .lines((stats.titles > 0).then(|| say!("stats-titles", count = stats.titles)))
        .line(say!("stats-games", record = record(stats.against_people)))
        .lines(stats.rivals.iter().take(MOST_RIVALS_LISTED).map(rival))
        .line(climb)
        .lines(stats.against_levels.iter().filter_map(against_level))
        .lines((stats.key_moves.faced > 0).then_some(key_moves))
        .lines((stats.voting.votes > 0).then(|| {
            say!("stats-voter", votes = stats.voting.votes, count = phrases::key_moves(stats.voting.key_moves))
        }))
        .line(say!("stats-puzzles", solved = solved, current = current, best = best, rating = stats.puzzle_rating))
        .lines((stats.best_run > 0).then(|| say!("run-best", score = stats.best_run)))
        .row([button(say!("button-leaderboard"), table)])
}

fn best_rung(best: Best) -> Text {
    match best {
        Best::Reached(rung) => rung.number().into(),
        Best::Top => format!("{} 👑", Rung::TOP.number()).into(),
    }
}

fn line(entry: &Entry, contest: Contest, period: Period) -> Text {
    let score = match (contest, period) {
        (Contest::Matches, Period::Ever) => rating(entry.score, entry.effort),
        (Contest::Runs, _) => entry.score.into(),
        (Contest::Ladder, _) => say!("table-rung", rung = best_rung(Best::of_score(entry.score as usize))),
        (Contest::Puzzles, _) => say!("table-solved", solved = entry.score, tries = entry.effort),
        _ => say!("table-points", points = phrases::half_points(entry.score as usize), played = entry.effort),
    };
    say!("table-line", place = entry.place, name = Text::short_name(&entry.person), score = score)
}

/// The weekly post of leaderboards. `None` if they are all empty.
pub fn last_week(week: i64, tables: &[(Contest, Vec<Entry>)]) -> Option<Draft> {
    let table = |(contest, entries): &(Contest, Vec<Entry>)| {
        let lines = entries.iter().take(MOST_IN_A_WEEKLY_TABLE).map(|entry| line(entry, *contest, Period::Week));
        [contest_name(*contest).bold()].into_iter().chain(lines).collect::<Vec<_>>()
    };
    let lines: Vec<_> = tables.iter().filter(|(_, entries)| !entries.is_empty()).flat_map(table).collect();
    let heading = say!("table-last-week", date = first_day_of_week(week)).bold();
    let ways_on =
        [phrases::challenge_button(), button(say!("button-leaderboard"), Action::run(CommandName::Leaderboard))];
    (!lines.is_empty()).then(|| Draft::from(heading).lines(lines).row(ways_on))
}

pub fn leaderboard(table: &Leaderboard, room: &Room) -> Draft {
    let &Leaderboard { contest, period, page, .. } = table;
    let is_own = |entry: &Entry| table.own.as_ref().is_some_and(|own| own.person.id == entry.person.id);
    let line =
        |entry: &Entry| if is_own(entry) { line(entry, contest, period).bold() } else { line(entry, contest, period) };
    let own_elsewhere = table.own.as_ref().filter(|_| !table.entries.iter().any(is_own));
    let empty = match contest {
        Contest::Matches | Contest::Games if table.is_open => say!("table-no-open-matches"),
        Contest::Matches => say!("table-no-matches"),
        Contest::Games => say!("table-no-games"),
        Contest::Puzzles => say!("table-no-puzzles"),
        Contest::Ladder => say!("table-no-climbers"),
        Contest::Runs => say!("table-no-runs"),
    };
    let is_open = table.is_open && contest == Contest::Matches;
    let of = |contest, period, page| match table.linked {
        Some(key) => Action::TableOf(key, contest, period, page),
        None => Action::Table(contest, period, page),
    };
    let same = |period, page| {
        if is_open { Action::OpenTable(period, page) } else { of(contest, period, page) }
    };
    let turn = |label: &'static str, page| button(label, same(period, page));
    let name = if is_open { say!("table-open") } else { contest_name(contest) };
    // The terminal has both its own matches and open ones, so it gets a button for the open leaderboard.
    let open = (room.is_personal() && !room.is_private() && !table.is_open)
        .then(|| button(say!("table-open"), Action::OpenTable(period, 0)));
    let next = page.checked_add(1).filter(|&next| i64::from(next) * TABLE_PAGE < table.length);
    Draft::from(say!("table-heading", contest = name, period = period_name(period)).bold())
        .lines(is_open.then(|| say!("table-open-meaning")))
        .lines(table.entries.iter().map(line))
        .lines(table.entries.is_empty().then_some(empty))
        .lines(own_elsewhere.into_iter().flat_map(|own| ["…".into(), line(own)]))
        .rows_of(
            3,
            Contest::ALL
                .into_iter()
                .filter(|&other| other != contest)
                .map(|other| button(contest_name(other), of(other, period, 0)))
                .chain(open),
        )
        .row(
            contest
                .periods()
                .iter()
                .copied()
                .filter(|&other| other != period && page == 0)
                .map(|other| button(period_name(other), same(other, 0))),
        )
        .row(
            page.checked_sub(1)
                .map(|page| turn("◀\u{fe0f}", page))
                .into_iter()
                .chain(next.map(|page| turn("▶\u{fe0f}", page))),
        )
}

fn contest_name(contest: Contest) -> Text {
    match contest {
        Contest::Matches => say!("table-matches"),
        Contest::Puzzles => say!("table-puzzles"),
        Contest::Games => say!("table-games"),
        Contest::Ladder => say!("table-ladder"),
        Contest::Runs => say!("table-runs"),
    }
}

fn period_name(period: Period) -> Text {
    match period {
        Period::Week => say!("table-week"),
        Period::Month => say!("table-month"),
        Period::Ever => say!("table-ever"),
    }
}
