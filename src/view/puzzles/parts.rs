use jiff::civil::Date;

use crate::{
    chat::{Action, CommandName, DeepLink, PuzzleAction, Room},
    domain::{
        Timestamp,
        people::Experience,
        puzzles::{Attempt, Crowd, Source},
        time::Zone,
    },
    rules::{Position, RuleSet},
    solver::Puzzle,
    view::{Draft, DraftButton, Text, button, phrases},
};

/// Where and when someone is solving.
pub struct Surroundings<'a> {
    pub room: &'a Room,
    /// The solver's puzzle rating, which practice shows.
    pub rating: i64,
    pub now: Timestamp,
    pub zone: Zone,
    pub experience: Experience,
    /// Those who have solved the same daily puzzle.
    pub crowd: Crowd,
    pub has_schedule: bool,
}

pub fn number(date: Date) -> i64 {
    Puzzle::number(date).into()
}

pub fn title(date: Date, rules: RuleSet) -> Text {
    Text::joined([say!("puzzle-title", number = number(date), date = date).bold(), rules.into()], " · ")
}

pub fn heading(attempt: &Attempt, around: &Surroundings<'_>) -> Draft {
    let rules = attempt.puzzle.rules;
    let name = match attempt.source {
        Source::Daily(date) | Source::Archive(date) => return title(date, rules).into(),
        Source::Practice(_) | Source::Again(_) => say!("practice-title", rating = around.rating),
        Source::OwnGame(_, ply) => say!("puzzle-from-game", number = ply / 2 + 1),
        Source::Shared => say!("puzzle-shared"),
        Source::Run | Source::Retry => say!("puzzle-from-run"),
    };
    Text::joined([name.bold(), rules.into()], " · ").into()
}

/// Why solving this puzzle counts for less than its heading suggests, if it does.
pub fn caveat(attempt: &Attempt) -> Option<Text> {
    match attempt.source {
        Source::Archive(_) => Some(say!("puzzle-from-archive")),
        Source::Again(_) => Some(say!("practice-again")),
        Source::Daily(_) | Source::Practice(_) | Source::OwnGame(..) | Source::Shared => None,
        Source::Run | Source::Retry => None,
    }
}

pub fn task_in(position: Position, rules: RuleSet, moves: usize) -> Text {
    let (side, other) = (phrases::side(position.turn()), phrases::side(!position.turn()));
    match rules.is_misere() {
        true => say!("puzzle-task-misere", side = side, moves = moves),
        false => say!("puzzle-task", side = side, other = other, moves = moves),
    }
}

pub fn task(attempt: &Attempt) -> Text {
    match attempt.source {
        Source::OwnGame(..) => say!("puzzle-task-missed", side = phrases::side(attempt.position().turn())),
        _ => task_in(attempt.position(), attempt.puzzle.rules, attempt.moves_left()),
    }
}

pub fn tally(tries: i64, hinted: bool, streak: i64) -> Text {
    let marks = [hinted.then(|| say!("puzzle-with-hint")), (streak > 0).then(|| format!("🔥{streak}").into())];
    Text::joined([say!("puzzle-tries", count = tries)].into_iter().chain(marks.into_iter().flatten()), " · ")
}

/// Buttons for the previous and next puzzles in the archive.
pub fn neighbours(attempt: &Attempt, around: &Surroundings<'_>) -> Vec<DraftButton> {
    let Source::Archive(date) = attempt.source else { return Vec::new() };
    let before = date.yesterday().ok().filter(|&before| number(before) >= 1);
    let after = date.tomorrow().ok().filter(|&after| after <= around.zone.date_at(around.now));
    let before = before.map(|day| button(format!("◀\u{fe0f} #{}", number(day)), Action::Day(day)).giving_way());
    before.into_iter().chain(after.map(|day| button(format!("#{} ▶\u{fe0f}", number(day)), Action::Day(day)))).collect()
}

pub fn practice_button() -> DraftButton {
    button(say!("button-practice"), Action::run(CommandName::Practice))
}

/// The buttons to show once the puzzle is solved or given up.
pub fn onward(attempt: &Attempt, around: &Surroundings<'_>) -> Vec<DraftButton> {
    match attempt.source {
        Source::Practice(_) | Source::Again(_) => {
            vec![button(say!("button-next-puzzle"), Action::Puzzle(attempt.id, attempt.revision, PuzzleAction::Next))]
        }
        Source::Daily(date) => {
            let earlier = date.yesterday().ok().filter(|&day| number(day) >= 1);
            [phrases::run_button(), practice_button()]
                .into_iter()
                .chain(earlier.map(|day| button(say!("button-archive"), Action::Day(day))))
                .collect()
        }
        Source::Archive(_) => neighbours(attempt, around).into_iter().chain([practice_button()]).collect(),
        Source::OwnGame(game, ply) => {
            vec![button(say!("button-review"), Action::ReviewAt(game, ply as u8)), practice_button()]
        }
        Source::Shared => vec![phrases::puzzle_button(), practice_button()],
        Source::Run | Source::Retry => {
            vec![button(say!("button-back"), Action::Open(DeepLink::RunEnd)), phrases::run_button()]
        }
    }
}
