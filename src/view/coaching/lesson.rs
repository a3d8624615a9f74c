//! The pages of `/learn`.

use std::sync::Arc;

use crate::{
    chat::{Action, Attachment, AttachmentKind},
    domain::coaching::{Step, Task},
    rules::{Move, Position, Side},
    view::{Draft, Playable, Text, button, phrases, picture, taps},
};

fn heading(step: Step) -> Draft {
    say!("lesson-heading", number = step as usize + 1, total = Step::ALL.len()).bold().into()
}

fn onward(draft: Draft, step: Step) -> Draft {
    match step.next() {
        Some(next) => draft.row([button(say!("button-next"), Action::Lesson(next))]),
        None => draft.row([phrases::play_button(), phrases::puzzle_button()]).row([phrases::misere_button()]),
    }
}

fn introduction(step: Step) -> Text {
    let [white, black] = Side::ALL.map(phrases::side);
    match step {
        Step::Slide => Text::per_controls(
            say!("lesson-tap", white = white.clone(), hole = Text::Hole),
            say!("lesson-slide", white = white, hole = Text::Hole),
        ),
        Step::Trap => say!("lesson-trap", white = white, black = black, hole = Text::Hole),
        Step::Colours => say!("lesson-colours", hole = Text::Hole),
        Step::Dominoes => say!("lesson-dominoes", white = white, black = black),
        Step::Centre => say!("lesson-centre", black = black),
        Step::Elsewhere => say!("lesson-elsewhere"),
        Step::Corner => say!("lesson-corner", black = black),
        Step::Convoy => Text::joined([say!("lesson-convoy"), several()], " "),
        Step::Sandwich => say!("lesson-sandwich"),
        Step::Misere => say!("lesson-misere", white = white, black = black),
        Step::Done => Text::joined([say!("lesson-done"), say!("misere-offer")], "\n"),
    }
}

pub fn several() -> Text {
    Text::per_controls(say!("lesson-several-tap"), say!("lesson-several-arrows"))
}

/// The page of a step that the learner has moved on from.
pub fn passed(step: Step) -> Draft {
    match step.task() {
        Task::Win(_) => heading(step).line(say!("lesson-won")),
        _ => reading(step).without_buttons(),
    }
}

/// The page of a step that asks for no move.
pub fn reading(step: Step) -> Draft {
    let draft = match step.task() {
        Task::Study(hole) => heading(step).attach(Attachment {
            name: format!("lewthwaite-dominoes-{hole}.png"),
            kind: AttachmentKind::Picture,
            key: Some(format!("dominoes {hole}")),
            make_blocking: Arc::new(move || Ok(picture::dominoes_png(hole)?)),
        }),
        _ => heading(step).lines(step.next().map(|_| Text::Grid(step.position()))),
    };
    onward(draft.line(introduction(step)), step)
}

/// A position for the learner to move in. `answer` is the move that the computer has just made.
pub fn exercise(step: Step, position: Position, answer: Option<Move>, remark: Option<Text>) -> Draft {
    // The first game always gives advice. The second gives it only after a mistake.
    let advice = step.other_half(position).filter(|_| step == Step::Centre || remark.is_some());
    heading(step)
        .line(Text::board(position))
        .lines(remark)
        .line(introduction(step))
        .lines(answer.map(|slide| say!("side-slid", side = phrases::side(Side::White), move = slide)))
        .lines(advice.map(|slide| say!("lesson-advice", move = slide)))
        .lines(advice.map(taps::where_to))
        .own_moves(Playable { position, rules: step.rules(), last: answer }, |slide| {
            Action::LessonMove(step, position, slide)
        })
}

pub fn success(step: Step, position: Position, played: Move) -> Draft {
    let praise = match step.task() {
        Task::Trap => say!("lesson-trapped", black = phrases::side(Side::Black), hole = Text::Hole),
        Task::Win(_) => say!("lesson-won"),
        Task::GetStuck => say!("lesson-stuck", black = phrases::side(Side::Black)),
        Task::SlideSeveral => say!("lesson-slid-several", count = usize::from(played.count())),
        _ => say!("lesson-slid", move = played, black = phrases::side(Side::Black)),
    };
    onward(heading(step).line(Text::Grid(position)).line(praise), step)
}
