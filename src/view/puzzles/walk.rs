//! A line of play to step through: a solution, or what follows a wrong move.

use jiff::civil::Date;

use super::{parts, parts::Surroundings};
use crate::{
    chat::{Action, PuzzleAction},
    domain::{ids::LinkKey, puzzles::Attempt},
    rules::{Move, Position, RuleSet},
    solver::{Puzzle, Value},
    view::{Draft, PageParts, Text, analysis, button, phrases},
};

/// Shows a line of play after `ply` of its moves. `label` introduces the list of moves.
fn walk(
    heading: Draft,
    label: Text,
    (start, rules, line): (Position, RuleSet, &[Move]),
    ply: usize,
    to: impl Fn(u8) -> Action,
) -> Draft {
    let ply = ply.min(line.len());
    let position = line[..ply].iter().fold(start, |position, &slide| position.play(rules, slide).unwrap_or(position));
    let listed = line.iter().enumerate().map(|(at, &slide)| match at + 1 == ply {
        true => Text::joined(["[".into(), slide.into(), "]".into()] as [Text; 3], ""),
        false => slide.into(),
    });
    let slid =
        ply.checked_sub(1).map(|last| say!("side-slid", side = phrases::side(!position.turn()), move = line[last]));
    let state = match position.is_stuck() {
        true => analysis::verdict(position, if rules.is_misere() { Value::Win(0) } else { Value::Loss(0) }, 0),
        false => say!("side-to-move", side = phrases::side(position.turn())),
    };
    let steps =
        [ply.checked_sub(1).map(|ply| ("◀\u{fe0f}", ply)), (ply < line.len()).then_some(("▶\u{fe0f}", ply + 1))];
    heading
        .line(Text::Grid(position))
        .with_page_parts(PageParts { last: line[..ply].last().copied(), ..PageParts::default() })
        .line(Text::joined(slid.into_iter().chain([state]), " "))
        .lines(phrases::misere_goal(rules))
        .line(Text::joined([label, Text::joined(listed, " ")], " "))
        .row(steps.into_iter().flatten().map(|(label, ply)| button(label, to(ply as u8))))
}

pub fn solution(heading: Draft, attempt: &Attempt, ply: usize, around: &Surroundings<'_>) -> Draft {
    let to = |ply| Action::Puzzle(attempt.id, attempt.revision, PuzzleAction::Solution(ply));
    walk(heading, say!("puzzle-solution"), (attempt.puzzle.position, attempt.puzzle.rules, attempt.solution()), ply, to)
        .lines(attempt.wish().map(|_| say!("practice-comes-again")))
        .row(parts::onward(attempt, around))
}

pub fn past_solution(date: Date, puzzle: &Puzzle, key: LinkKey, ply: usize) -> Draft {
    let line = (puzzle.position, puzzle.rules, &puzzle.solution[..]);
    walk(parts::title(date, puzzle.rules).into(), say!("puzzle-solution"), line, ply, |ply| {
        Action::Solution(date, key, Some(ply))
    })
    .row([parts::practice_button(), phrases::puzzle_button()])
}

pub fn refutation(heading: Draft, attempt: &Attempt, line: &[Move], ply: usize) -> Draft {
    let act = |action| Action::Puzzle(attempt.id, attempt.revision, action);
    let (start, rules) = (attempt.position(), attempt.puzzle.rules);
    let end = line.iter().try_fold(start, |position, &slide| position.play(rules, slide));
    walk(heading, say!("puzzle-refutation"), (start, rules, line), ply, |ply| act(PuzzleAction::Refutation(ply)))
        .lines(end.filter(|end| !end.is_stuck()).map(|_| say!("puzzle-goes-on")))
        .row([button(say!("button-try-again"), act(PuzzleAction::Resume))])
}
