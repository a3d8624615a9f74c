//! A room's daily post, and its schedule.

use jiff::civil::Date;

use super::parts;
use crate::{
    chat::{Action, CommandName, Room, Scene},
    domain::{
        DAY, Timestamp,
        ids::LinkKey,
        puzzles::Solver,
        time::{Schedule, Zone},
    },
    solver::Puzzle,
    view::{Draft, Text, button, phrases},
};

pub const MOST_SOLVERS_LISTED: usize = 15;
const MOST_CROWNED: usize = 5;

/// A room's streak and solvers on the day before a daily post.
pub struct Yesterday {
    pub streak: i64,
    /// The best first.
    pub solvers: Vec<Solver>,
}

impl Yesterday {
    fn lines(&self, room: &Room) -> impl Iterator<Item = Text> {
        let streak = match room.is_private() {
            true => say!("puzzle-streak", count = self.streak),
            false => say!("puzzle-group-streak", count = self.streak),
        };
        let best = self.solvers.chunk_by(|a, b| (a.hinted, a.tries) == (b.hinted, b.tries)).next();
        let crowns = best.filter(|_| !room.is_private()).map(|best| {
            let names = best
                .iter()
                .take(MOST_CROWNED)
                .map(|each| Text::joined(["👑".into(), Text::short_name(&each.person)], " "));
            let more = (best.len() > MOST_CROWNED).then(|| say!("and-more", count = best.len() - MOST_CROWNED));
            let names = Text::joined([Text::joined(names, ", ")].into_iter().chain(more), " ");
            say!("puzzle-crown", names = names, result = parts::tally(best[0].tries, best[0].hinted, 0))
        });
        (self.streak > 0).then_some(streak).into_iter().chain(crowns)
    }
}

pub fn post(
    date: Date,
    puzzle: &Puzzle,
    yesterday: &Yesterday,
    (solvers, total): (&[Solver], usize),
    (room, key): (&Room, LinkKey),
) -> Draft {
    let solver = |solver: &Solver| {
        Text::joined(
            [Text::short_name(&solver.person), parts::tally(solver.tries, solver.hinted, solver.streak)],
            " · ",
        )
    };
    let day_before = date.yesterday().ok().filter(|&day| parts::number(day) >= 0);
    let look_back = |day| button(say!("button-yesterday"), Action::Solution(day, key, None));
    Draft::default()
        .lines(yesterday.lines(room))
        .line(parts::title(date, puzzle.rules))
        .line(Text::Grid(puzzle.position))
        .line(parts::task_in(puzzle.position, puzzle.rules, puzzle.solution.len().div_ceil(2)))
        .line(phrases::how_counters_move(puzzle.rules))
        .lines((total > 0).then(|| say!("puzzle-solvers", count = total).bold()))
        .lines(solvers.iter().map(solver))
        .lines((total > solvers.len()).then(|| say!("and-more", count = total - solvers.len())))
        .row([button(say!("button-solve"), Action::Solve(date))].into_iter().chain(day_before.map(look_back)))
        .live_as(Scene::Daily(date, key))
}

pub fn too_late(date: Date, today: Date) -> Draft {
    let anyway = (date < today && parts::number(date) >= 1).then(|| button(say!("button-archive"), Action::Day(date)));
    Draft::from(say!("refuse-puzzle-over")).row([phrases::puzzle_button()].into_iter().chain(anyway))
}

pub fn schedule(schedule: &Schedule, next: Timestamp) -> Draft {
    let time = schedule.time.strftime("%H:%M").to_string();
    let next = Text::Moment { at: next, within: DAY };
    Draft::from(say!("daily-on", time = time, zone = schedule.zone.name().to_owned(), moment = next))
        .row([button(say!("button-daily-off"), Action::Run(CommandName::Daily, "off".to_owned()))])
}

pub fn no_schedule(zone: &Zone) -> Draft {
    let at = |time: &'static str| button(time, Action::Run(CommandName::Daily, time.to_owned()));
    Draft::from(say!("daily-off"))
        .line(say!("settings-zone", zone = zone.name().to_owned()))
        .row(["07:00", "12:00", "18:00"].map(at))
}
