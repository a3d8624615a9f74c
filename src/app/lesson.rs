use anyhow::Context as _;

use super::{
    context::{Context, Handled, unknown_button},
    oracle,
};
use crate::{
    chat::DeepLink,
    domain::lesson::{Step, Task},
    rules::{Game, Move, Position},
    solver::{Level, Value},
    view::{Draft, lesson, say},
};

pub fn open(cx: &mut Context<'_>, step: Step) -> Handled {
    cx.require_privacy(DeepLink::Learn)?;
    let draft = match step.task() {
        Task::Read | Task::Study(_) => lesson::reading(step),
        Task::Win(_) => after_computer_moves(cx, step, step.position())?,
        Task::AnyMove | Task::Trap | Task::SlideSeveral => lesson::exercise(step, step.position(), None, None),
    };
    // A picture takes a message of its own, which stays in sight for the game that follows it.
    if matches!(step.task(), Task::Study(_) | Task::Win(_)) {
        cx.pressed = None;
    }
    Ok(cx.page(draft))
}

pub fn slide(cx: &mut Context<'_>, step: Step, position: Position, slide: Move) -> Handled {
    cx.require_privacy(DeepLink::Learn)?;
    let next = position.play(step.rules(), slide).filter(|_| step.reaches(position)).ok_or_else(unknown_button)?;
    let again = |remark| lesson::exercise(step, position, None, Some(remark));
    let draft = match step.task() {
        Task::Trap if !next.is_stuck() => again(say!("lesson-not-trapped")),
        Task::SlideSeveral if slide.count() == 1 => again(say!("lesson-only-one")),
        Task::Win(_) if !next.is_stuck() => match oracle::table(step.rules())?.value(next) {
            Value::Loss(_) => after_computer_moves(cx, step, next)?,
            Value::Win(_) | Value::Draw => again(say!("lesson-off-domino")),
        },
        _ => lesson::success(step, next, slide),
    };
    Ok(cx.page(draft))
}

fn after_computer_moves(cx: &mut Context<'_>, step: Step, position: Position) -> anyhow::Result<Draft> {
    let mut game = Game::new(step.rules(), position);
    let slide = Level::Perfect.choose(oracle::table(step.rules())?, &game, &mut cx.moment.random).context("no move")?;
    game.play(slide)?;
    Ok(lesson::exercise(step, game.position(), Some(slide), None))
}
