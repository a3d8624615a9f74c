//! A room's daily post, and one person's puzzle from its first move to its solution.

mod daily;
mod parts;
pub mod run;
mod solved;
mod walk;

pub use daily::{MOST_SOLVERS_LISTED, Yesterday, no_schedule, post, schedule, too_late};
pub use parts::Surroundings;
pub use solved::result_to_share;
pub use walk::past_solution;

use super::{Draft, Playable, Text, button, phrases, taps};
use crate::{
    chat::{Action, PuzzleAction, Scene},
    domain::puzzles::{Attempt, Source},
    rules::Move,
    solver::Value,
};

/// What a puzzle's board says about the last thing done on it.
#[derive(Clone, Debug)]
pub enum Feedback {
    None,
    Right {
        played: Move,
        defence: Move,
    },
    /// `value` is that of `answer` for the defender.
    Wrong {
        played: Move,
        answer: Move,
        value: Value,
    },
    /// In misère, the move left the other side stuck, which wins for that side.
    LeftStuck {
        played: Move,
    },
    /// The move would win, but for a repetition or the ply limit in the game that the puzzle is from.
    TooSlow {
        played: Move,
    },
    Hint(Move),
    /// Asks to confirm a skip, which costs `cost` rating points.
    Skipping {
        cost: i64,
    },
    /// `Solution` and `Refutation` show a line of play after the given number of plies.
    Solution(usize),
    Refutation(Vec<Move>, usize),
}

pub fn board(attempt: &Attempt, feedback: Feedback, around: &Surroundings<'_>) -> Draft {
    let (position, rules) = (attempt.position(), attempt.puzzle.rules);
    let act = |label, action| button(label, Action::Puzzle(attempt.id, attempt.revision, action));
    let draft = parts::heading(attempt, around);
    let other = phrases::side(!position.turn());

    let remark = match feedback {
        _ if attempt.solved_at.is_some() => return solved::solved(draft, attempt, around),
        Feedback::Solution(ply) => return walk::solution(draft, attempt, ply, around),
        _ if attempt.is_given_up() => return walk::solution(draft, attempt, 0, around),
        Feedback::Refutation(line, ply) => return walk::refutation(draft, attempt, &line, ply),
        Feedback::Skipping { cost } => {
            return draft
                .line(Text::Grid(position))
                .line(parts::task(attempt))
                .line(say!("puzzle-skip-cost", points = cost))
                .row([
                    act(say!("button-confirm-skip"), PuzzleAction::GiveUp),
                    act(say!("button-keep-trying"), PuzzleAction::Resume),
                ]);
        }
        Feedback::None => None,
        Feedback::Right { played, defence } => Some(say!("puzzle-right", played = played, defence = defence)),
        Feedback::Hint(slide) => Some(Text::joined([say!("puzzle-hint", move = slide), taps::where_to(slide)], " ")),
        Feedback::LeftStuck { played } => Some(say!("puzzle-left-stuck", played = played, other = other)),
        Feedback::TooSlow { played } => Some(say!("puzzle-too-slow", played = played)),
        Feedback::Wrong { played, answer, value } => Some(say!(
            "puzzle-wrong",
            played = played,
            other = other,
            answer = answer,
            outlook = phrases::outlook(value)
        )),
    };
    let is_wrong = matches!(feedback, Feedback::Wrong { .. } | Feedback::LeftStuck { .. } | Feedback::TooSlow { .. });
    let is_new = !around.experience.includes(rules) && remark.is_none();
    let task = [
        is_wrong.then(|| say!("puzzle-try-again", number = attempt.tries)),
        Some(parts::task(attempt)),
        is_new.then(|| taps::instruction(position, rules)),
    ];
    // The task states the goal, so a newcomer needs only to be told how counters slide.
    let explanation = is_new.then(|| phrases::how_counters_move(rules)).or(phrases::misere_goal(rules));
    let note = parts::caveat(attempt).or(explanation).filter(|_| remark.is_none());
    let play_out =
        matches!(feedback, Feedback::Wrong { .. }).then(|| act(say!("button-play-out"), PuzzleAction::Refutation(1)));
    let way_out = match attempt.source {
        Source::Daily(_) => None,
        Source::Practice(_) | Source::Again(_) => Some(act(say!("button-skip"), PuzzleAction::Next)),
        _ => Some(act(say!("button-solution"), PuzzleAction::GiveUp)),
    };

    let last = attempt.puzzle.solution.iter().take(attempt.progress).next_back().copied();
    draft
        .line(Text::board(position))
        .lines(remark)
        .line(Text::joined(task.into_iter().flatten(), " "))
        .lines(note)
        .own_moves(Playable { position, rules, last }, |slide| {
            Action::Puzzle(attempt.id, attempt.revision, PuzzleAction::Move(slide))
        })
        .row([act(say!("button-hint"), PuzzleAction::Hint)].into_iter().chain(play_out).chain(way_out))
        .row(parts::neighbours(attempt, around))
        .live_as(Scene::Puzzle(attempt.id))
}
