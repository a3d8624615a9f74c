use anyhow::Context as _;

use crate::{
    app::{
        request::{AnswerAt, Handled, Request, unknown_button},
        tables,
        tx::Tx,
    },
    chat::DeepLink,
    domain::coaching::{Step, Task},
    rules::{Game, Move, Position},
    solver::{Level, Value},
    view::{Draft, Text, lesson, phrases, say},
};

pub fn open(tx: &mut Tx<'_>, request: &Request, step: Step) -> Handled {
    let request = &request.in_private(link_to(step))?;
    let draft = match step.task() {
        Task::Study(_) if request.aside_link.is_some() => lesson::reading_as_text(step),
        Task::Read | Task::Study(_) => lesson::reading(step),
        Task::Win(_) => after_computer_moves(tx, step, step.position(), None)?,
        Task::AnyMove | Task::Trap | Task::SlideSeveral | Task::GetStuck => {
            lesson::exercise(step, step.position(), None, None)
        }
    };
    // A picture takes a message of its own, which stays in sight for the game that follows it.
    if !matches!(step.task(), Task::Study(_) | Task::Win(_)) {
        return Ok(request.page(draft, AnswerAt::Pressed));
    }
    let before = Step::ALL.into_iter().find(|earlier| earlier.next() == Some(step)).unwrap_or(step);
    Ok(request.disarm(lesson::passed(before)).and(request.page(draft, AnswerAt::Foot)))
}

pub fn slide(tx: &mut Tx<'_>, request: &Request, step: Step, position: Position, slide: Move) -> Handled {
    let request = &request.in_private(link_to(step))?;
    let next = position.play(step.rules(), slide).filter(|_| step.reaches(position)).ok_or_else(unknown_button)?;
    // Name the move, so that a second wrong move visibly changes the page.
    let tried = say!("side-slid", side = phrases::side(position.turn()), move = slide);
    let again = |remark| lesson::exercise(step, position, None, Some(Text::joined([tried, remark], " ")));
    let has_strayed = step.other_half(position).is_some_and(|half| half != slide);
    let draft = match step.task() {
        Task::AnyMove => lesson::after_first_slide(slide),
        Task::Trap if !next.is_stuck() => again(say!("lesson-not-trapped")),
        Task::GetStuck if !step.must_trap(next) => again(say!("lesson-not-stuck")),
        Task::SlideSeveral if slide.count() == 1 => {
            again(Text::joined([say!("lesson-only-one"), lesson::several()], " "))
        }
        Task::Win(_) if !next.is_stuck() => match tables::table(step.rules())?.value(next) {
            Value::Loss(_) => after_computer_moves(tx, step, next, has_strayed.then(|| say!("lesson-strayed")))?,
            Value::Win(_) | Value::Draw => again(say!("lesson-off-domino")),
        },
        _ => lesson::success(step, next, slide),
    };
    Ok(request.page(draft, AnswerAt::Pressed))
}

fn after_computer_moves(
    tx: &mut Tx<'_>,
    step: Step,
    position: Position,
    remark: Option<Text>,
) -> anyhow::Result<Draft> {
    let mut game = Game::new(step.rules(), position);
    let slide = Level::Perfect.choose(tables::table(step.rules())?, &game, &mut tx.random).context("no move")?;
    game.play(slide)?;
    Ok(lesson::exercise(step, game.position(), Some(slide), remark))
}

fn link_to(step: Step) -> DeepLink {
    if step == Step::Slide { DeepLink::Learn } else { DeepLink::Lesson(step) }
}
