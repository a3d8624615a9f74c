//! A run's board, its end, and the news of a group's best.

use super::parts;
use crate::{
    chat::{Action, CommandName, DeepLink, PuzzleAction, Room, Scene},
    domain::{
        people::{Experience, Person},
        puzzles::{Attempt, Run},
    },
    rules::{Move, Position, RuleSet},
    view::{Draft, DraftButton, Playable, Text, button, phrases, share, taps},
};

/// What the move that was just made came to.
#[derive(Clone, Copy, Debug)]
pub enum Latest {
    Nothing,
    Right { played: Move, defence: Move },
    Solved,
    Missed(Move),
}

impl Latest {
    fn remark(self) -> Option<Text> {
        match self {
            Self::Nothing => None,
            Self::Right { played, defence } => Some(say!("puzzle-right", played = played, defence = defence)),
            Self::Solved => Some(say!("run-solved")),
            Self::Missed(played) => Some(say!("run-missed", played = played)),
        }
    }
}

pub fn board(run: &Run, attempt: &Attempt, latest: Latest, experience: Experience) -> Draft {
    let (position, rules) = (attempt.position(), attempt.puzzle.rules);
    let heading = [say!("run-score", score = run.score).bold(), "❤\u{fe0f}".repeat(run.lives()).into(), rules.into()];
    let is_unbegun = run.score == 0 && run.misses == 0 && attempt.progress == 0;
    let note = match run.brings_in_a_rule() {
        true => Some(phrases::how_counters_move(rules)),
        false => is_unbegun.then(|| say!("run-rules")),
    };
    let instruction = (is_unbegun && !experience.includes(rules)).then(|| taps::instruction(position, rules));
    let task = Text::joined([parts::task(attempt)].into_iter().chain(instruction), " ");
    let lines = match note {
        Some(note) => [Some(Text::joined(latest.remark().into_iter().chain([task]), " ")), Some(note)],
        None => [latest.remark(), Some(task)],
    };
    let last = attempt.puzzle.solution.iter().take(attempt.progress).next_back().copied();
    Draft::from(Text::joined(heading, " · "))
        .line(Text::board(position))
        .lines(lines.into_iter().flatten())
        .own_moves(Playable { position, rules, last }, |slide| {
            Action::Puzzle(attempt.id, attempt.revision, PuzzleAction::Move(slide))
        })
        .live_as(Scene::Puzzle(attempt.id))
}

pub fn end(run: &Run, latest: Latest, best: usize, missed: &[(RuleSet, Position)], room: &Room) -> Draft {
    let retry = |(&(rules, position), number): (&(RuleSet, Position), usize)| {
        button(say!("button-retry", number = number), Action::Open(DeepLink::Retry(rules, position)))
    };
    let shared = DeepLink::RunScore(run.score.try_into().unwrap_or(u16::MAX));
    Draft::default()
        .lines(matches!(latest, Latest::Missed(_)).then(|| say!("run-last-life")))
        .line(say!("run-over", score = run.score).bold())
        .line(say!("run-best", score = best))
        .line(say!("run-retry"))
        .row([new_run_button(), share::button(shared, room)])
        .row(missed.iter().zip(1..).map(retry))
}

pub fn announcement(runner: &Person, score: usize) -> Draft {
    Draft::from(say!("run-best-of-week", name = runner, score = score)).row([phrases::run_button()])
}

fn new_run_button() -> DraftButton {
    button(say!("button-new-run"), Action::run(CommandName::Run))
}
