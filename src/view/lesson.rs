//! The pages of `/learn`.

use std::sync::Arc;

use super::{Draft, Text, button, phrases, picture};
use crate::{
    chat::{Action, Attachment, AttachmentKind},
    domain::{
        dominoes,
        lesson::{Step, Task},
    },
    rules::{Move, Position, Side},
};

fn heading(step: Step) -> Draft {
    say!("lesson-heading", number = step as usize + 1, total = Step::ALL.len()).bold().into()
}

fn onward(draft: Draft, step: Step) -> Draft {
    match step.next() {
        Some(next) => draft.row([button(say!("button-next"), Action::Lesson(next))]),
        None => draft.row([phrases::play_button(), phrases::puzzle_button()]),
    }
}

fn introduction(step: Step) -> Text {
    let [white, black] = Side::ALL.map(phrases::side);
    match step {
        Step::Slide => say!("lesson-slide", white = white, hole = Text::Hole),
        Step::Trap => say!("lesson-trap", white = white, black = black, hole = Text::Hole),
        Step::Colours => say!("lesson-colours", hole = Text::Hole),
        Step::Dominoes => say!("lesson-dominoes", white = white, black = black),
        Step::Centre => say!("lesson-centre", black = black),
        Step::Elsewhere => say!("lesson-elsewhere"),
        Step::Corner => say!("lesson-corner", black = black),
        Step::Convoy => say!("lesson-convoy"),
        Step::Sandwich => say!("lesson-sandwich"),
        Step::Done => say!("lesson-done"),
    }
}

/// A step that asks for no move.
pub fn reading(step: Step) -> Draft {
    let draft = match step.task() {
        Task::Study(hole) => heading(step).attach(Attachment {
            name: format!("lewthwaite-dominoes-{hole}.png"),
            kind: AttachmentKind::Picture,
            make_blocking: Arc::new(move || Ok(picture::dominoes_png(hole)?)),
        }),
        _ => heading(step).lines(step.next().map(|_| Text::Grid(step.position()))),
    };
    onward(draft.line(introduction(step)), step)
}

/// A position for the learner to move in. `answer` is the move that the computer has just made.
pub fn exercise(step: Step, position: Position, answer: Option<Move>, remark: Option<Text>) -> Draft {
    let advice = match step.task() {
        // The second game is the learner's own, until they go wrong.
        Task::Win(hole) if step == Step::Centre || remark.is_some() => dominoes::partner(hole, position.hole())
            .and_then(|partner| position.move_from(partner))
            .filter(|&slide| position.play(step.rules(), slide).is_some()),
        _ => None,
    };
    heading(step)
        .line(Text::Grid(position))
        .lines(remark)
        .line(introduction(step))
        .lines(answer.map(|slide| say!("board-slid", name = phrases::side(Side::White), move = slide)))
        .lines(advice.map(|slide| say!("lesson-advice", move = slide)))
        .moves(position, step.rules(), |slide| Action::LessonMove(step, position, slide))
}

pub fn success(step: Step, position: Position, played: Move) -> Draft {
    let praise = match step.task() {
        Task::Trap => say!("lesson-trapped", black = phrases::side(Side::Black), hole = Text::Hole),
        Task::Win(_) => say!("lesson-won"),
        Task::SlideSeveral => say!("lesson-slid-several", count = usize::from(played.count())),
        _ => say!("lesson-slid", move = played, black = phrases::side(Side::Black)),
    };
    onward(heading(step).line(Text::Grid(position)).line(praise), step)
}
