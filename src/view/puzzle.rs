//! A room's daily post, and one person's puzzle board.

use jiff::civil::Date;

use super::{Draft, DraftButton, Playable, Text, button, phrases, taps};
use crate::{
    chat::{Action, CommandName, PuzzleAction},
    domain::{
        DAY, Timestamp,
        attempt::{Attempt, Solver},
        schedule::Schedule,
        zone::Zone,
    },
    rules::{Move, Position},
    solver::{Puzzle, Value},
};

pub const MOST_SOLVERS_LISTED: usize = 15;

/// What a puzzle's board says about the last thing done on it.
#[derive(Clone, Copy, Debug)]
pub enum Feedback {
    None,
    Right {
        played: Move,
        defence: Move,
    },
    /// `value` is that of `answer` for the defender, and `after` is the position that it leads to.
    Wrong {
        played: Move,
        answer: Move,
        value: Value,
        after: Position,
    },
    Hint(Move),
}

fn title(date: Date) -> Text {
    say!("puzzle-title", number = i64::from(Puzzle::number(date)), date = date).bold()
}

fn task(position: Position, moves: usize) -> Text {
    say!("puzzle-task", side = phrases::side(position.turn()), other = phrases::side(!position.turn()), moves = moves)
}

fn tally(tries: i64, hinted: bool, streak: i64) -> Text {
    let marks = [hinted.then(|| say!("puzzle-with-hint")), (streak > 0).then(|| format!("🔥{streak}").into())];
    Text::joined([say!("puzzle-tries", count = tries)].into_iter().chain(marks.into_iter().flatten()), " · ")
}

pub fn post(
    date: Date,
    puzzle: &Puzzle,
    yesterday: &Puzzle,
    (solvers, total): (&[Solver], usize),
    solve: DraftButton,
) -> Draft {
    let solver = |solver: &Solver| {
        Text::joined([Text::short_name(&solver.person), tally(solver.tries, solver.hinted, solver.streak)], " · ")
    };
    let solution = Text::Spoiler(Box::new(Text::joined(yesterday.solution.iter().copied(), " ")));
    Draft::from(title(date))
        .line(Text::Grid(puzzle.position))
        .line(task(puzzle.position, puzzle.solution.len().div_ceil(2)))
        .line(phrases::how_counters_move(puzzle.rules))
        .line(say!("puzzle-yesterday", solution = solution))
        .lines((total > 0).then(|| say!("puzzle-solvers", count = total).bold()))
        .lines(solvers.iter().map(solver))
        .lines((total > solvers.len()).then(|| say!("and-more", count = total - solvers.len())))
        .row([solve])
}

/// `rating` is the solver's puzzle rating, which practice shows.
pub fn board(attempt: &Attempt, feedback: Feedback, rating: i64) -> Draft {
    let position = attempt.position();
    let on_board = |action| Action::Puzzle(attempt.id, attempt.revision, action);
    let draft = Draft::from(attempt.date.map_or_else(|| say!("practice-title", rating = rating).bold(), title));
    if attempt.solved_at.is_some() {
        let result = tally(attempt.tries, attempt.hinted, attempt.streak);
        let draft = draft.line(Text::Grid(position)).line(say!("puzzle-solved", result = result.clone()));
        return match attempt.date {
            Some(date) => draft
                .line(say!("puzzle-share"))
                .line(say!("puzzle-share-line", number = i64::from(Puzzle::number(date)), result = result).code())
                .row([button(say!("button-practice"), Action::run(CommandName::Practice))]),
            None => draft.row([button(say!("button-next-puzzle"), on_board(PuzzleAction::Next))]),
        };
    }
    let (draft, remark) = match feedback {
        Feedback::None => (draft, None),
        Feedback::Right { played, defence } => (draft, Some(say!("puzzle-right", played = played, defence = defence))),
        Feedback::Hint(slide) => (draft, Some(say!("puzzle-hint", move = slide))),
        Feedback::Wrong { played, answer, value, after } => {
            let other = phrases::side(!position.turn());
            let why = say!(
                "puzzle-wrong",
                played = played,
                other = other,
                answer = answer,
                outlook = phrases::outlook(value)
            );
            (draft.line(why).line(Text::Grid(after)).line(say!("puzzle-try-again", number = attempt.tries)), None)
        }
    };
    let skip = attempt.date.is_none().then(|| button(say!("button-skip"), on_board(PuzzleAction::Next)));
    let hinted = if let Feedback::Hint(slide) = feedback { Some(taps::where_to(slide)) } else { None };
    let last = attempt.puzzle.solution.iter().take(attempt.progress).next_back().copied();
    let rules = attempt.puzzle.rules;
    draft
        .line(Text::board(position))
        .lines(remark)
        .lines(hinted)
        .line(task(position, attempt.moves_left()))
        .lines((attempt.progress == 0).then(|| phrases::how_counters_move(rules)))
        .line(taps::instruction(position, rules))
        .own_moves(Playable { position, rules, last }, |slide| on_board(PuzzleAction::Move(slide)))
        .row([button(say!("button-hint"), on_board(PuzzleAction::Hint))].into_iter().chain(skip))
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
