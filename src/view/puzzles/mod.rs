//! A room's daily post, and one person's puzzle from its first move to its solution.

mod daily;
mod parts;
mod solved;
mod walk;

pub use daily::{MOST_SOLVERS_LISTED, Yesterday, no_schedule, post, schedule, too_late};
pub use parts::Surroundings;
pub use walk::past_solution;

use super::{Draft, Playable, Text, button, phrases, taps};
use crate::{
    chat::{Action, PuzzleAction},
    domain::puzzles::{Attempt, Source},
    rules::{Move, Position},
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
    /// `value` is that of `answer` for the defender, and `after` is the position that it leads to.
    Wrong {
        played: Move,
        answer: Move,
        value: Value,
        after: Position,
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
    let again = say!("puzzle-try-again", number = attempt.tries);
    let (draft, remark) = match feedback {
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
        Feedback::None => (draft, None),
        Feedback::Right { played, defence } => (draft, Some(say!("puzzle-right", played = played, defence = defence))),
        Feedback::Hint(slide) => (draft, Some(say!("puzzle-hint", move = slide))),
        Feedback::LeftStuck { played } => {
            (draft.line(say!("puzzle-left-stuck", played = played, other = other)).line(again), None)
        }
        Feedback::TooSlow { played } => (draft.line(say!("puzzle-too-slow", played = played)).line(again), None),
        Feedback::Wrong { played, answer, value, after } => {
            let why = say!(
                "puzzle-wrong",
                played = played,
                other = other,
                answer = answer,
                outlook = phrases::outlook(value)
            );
            (draft.line(why).line(Text::Grid(after)).line(again), None)
        }
    };
    let play_out =
        matches!(feedback, Feedback::Wrong { .. }).then(|| act(say!("button-play-out"), PuzzleAction::Refutation(1)));
    let way_out = match attempt.source {
        Source::Daily(_) => None,
        Source::Practice(_) | Source::Again(_) => Some(act(say!("button-skip"), PuzzleAction::Next)),
        _ => Some(act(say!("button-solution"), PuzzleAction::GiveUp)),
    };
    let hinted = if let Feedback::Hint(slide) = feedback { Some(taps::where_to(slide)) } else { None };
    let last = attempt.puzzle.solution.iter().take(attempt.progress).next_back().copied();
    draft
        .line(Text::board(position))
        .lines(remark)
        .lines(hinted)
        .line(parts::task(attempt))
        .lines((attempt.progress == 0).then(|| phrases::how_counters_move(rules)))
        .lines(phrases::misere_goal(rules))
        .line(taps::instruction(position, rules))
        .own_moves(Playable { position, rules, last }, |slide| {
            Action::Puzzle(attempt.id, attempt.revision, PuzzleAction::Move(slide))
        })
        .row([act(say!("button-hint"), PuzzleAction::Hint)].into_iter().chain(play_out).chain(way_out))
        .row(parts::neighbours(attempt, around))
}
