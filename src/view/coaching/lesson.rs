//! The pages of `/learn`.

use std::{collections::HashMap, sync::Arc};

use crate::{
    chat::{Action, Attachment, AttachmentKind},
    domain::coaching::{Chapter, Step, Task, dominoes},
    rules::{Direction, Move, Position, Side, Square},
    view::{Draft, Playable, Text, button, phrases, picture, taps},
};

/// The screens of the basics: a slide, a trap, and the win that the trap gives.
const BASIC_SCREENS: usize = 3;

fn heading(step: Step) -> Draft {
    let chapter = || Step::ALL.into_iter().filter(move |other| other.chapter() == step.chapter());
    let (number, total) = (chapter().take_while(|&other| other != step).count() + 1, chapter().count());
    let title = match step.chapter() {
        Chapter::Basics => return basic_heading(number),
        Chapter::Secret => say!("button-secret"),
        Chapter::OtherRules => say!("button-more-rules"),
    };
    Text::joined([title, format!("{number}/{total}").into()], " · ").bold().into()
}

fn basic_heading(number: usize) -> Draft {
    say!("lesson-heading", number = number, total = BASIC_SCREENS).bold().into()
}

/// Adds Next, or at the end of a chapter a game and the chapters to come.
fn onward(draft: Draft, step: Step) -> Draft {
    let secret = button(say!("button-secret"), Action::Lesson(Step::Colours));
    let other_rules = button(say!("button-more-rules"), Action::Lesson(Step::Convoy));
    match (step.next().filter(|next| next.chapter() == step.chapter()), step.chapter()) {
        (Some(next), _) => draft.row([button(say!("button-next"), Action::Lesson(next))]),
        (None, Chapter::Basics) => draft.row([phrases::play_now_button()]).row([secret, other_rules]),
        (None, Chapter::Secret) => draft.row([phrases::play_now_button()]).row([other_rules]),
        (None, Chapter::OtherRules) => {
            draft.row([phrases::play_now_button(), phrases::puzzle_button()]).row([secret, phrases::misere_button()])
        }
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

/// [`reading`] for an aside, which carries no file. It draws the dominoes as coloured squares.
pub fn reading_as_text(step: Step) -> Draft {
    let Task::Study(hole) = step.task() else { return reading(step) };
    let mut colours = HashMap::new();
    for halves in dominoes::pairing(hole).into_iter().flatten().map(<[Square; 2]>::from) {
        let beside = halves.iter().flat_map(|half| Direction::ALL.map(|direction| half.step(direction))).flatten();
        let taken: Vec<_> = beside.filter_map(|square| colours.get(&square).copied()).collect();
        let free = "🟥🟦🟩🟨🟪🟫".chars().find(|colour| !taken.contains(colour));
        colours.extend(halves.into_iter().zip(free.into_iter().cycle()));
    }
    let row = |row: [Square; 5]| String::from_iter(row.map(|square| colours.get(&square).unwrap_or(&'⬜'))).into();
    onward(heading(step).lines(Square::rows().map(row)).line(introduction(step)), step)
}

/// A position for the learner to move in. `answer` is the move that the computer has just made.
pub fn exercise(step: Step, position: Position, answer: Option<Move>, remark: Option<Text>) -> Draft {
    // The first game always gives advice. The second gives it only after a mistake.
    let advice = step.other_half(position).filter(|_| step == Step::Centre || remark.is_some());
    let answered = answer.map(|slide| say!("side-slid", side = phrases::side(Side::White), move = slide));
    let advice = advice.into_iter().flat_map(|slide| [say!("lesson-advice", move = slide), taps::where_to(slide)]);
    let guidance: Vec<_> = answered.into_iter().chain(advice).collect();
    let lines = match guidance.is_empty() {
        true => [remark, Some(introduction(step))],
        false => [remark.or(Some(introduction(step))), Some(Text::joined(guidance, " "))],
    };
    heading(step)
        .line(Text::board(position))
        .lines(lines.into_iter().flatten())
        .own_moves(Playable { position, rules: step.rules(), last: answer }, |slide| {
            Action::LessonMove(step, position, slide)
        })
}

/// The learner's first slide leads straight to the next exercise.
pub fn after_first_slide(played: Move) -> Draft {
    exercise(Step::Trap, Step::Trap.position(), None, Some(say!("lesson-slid", move = played)))
}

pub fn success(step: Step, position: Position, played: Move) -> Draft {
    let black = phrases::side(Side::Black);
    let (heading, praise) = match step.task() {
        Task::Trap => (basic_heading(BASIC_SCREENS), say!("lesson-trapped", black = black, hole = Text::Hole)),
        Task::GetStuck => (heading(step), say!("lesson-stuck", black = black)),
        Task::SlideSeveral => (heading(step), say!("lesson-slid-several", count = usize::from(played.count()))),
        _ => (heading(step), say!("lesson-won")),
    };
    onward(heading.line(Text::Grid(position)).line(praise), step)
}
