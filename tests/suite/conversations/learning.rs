use lewthwaite::{
    internals::{
        chat::{Action, CommandName},
        domain::coaching::{Step, Task, dominoes},
    },
    rules::Move,
};

use crate::{assert_has, support::world::World};

/// Follows the lesson to its end, by what it teaches and not by the solver.
pub async fn take_lesson(world: &mut World) {
    let mut furthest = 0;
    loop {
        let page = world.latest();
        let is_right = |action: &&Action| match **action {
            Action::LessonMove(step, position, slide) => match step.task() {
                Task::Trap => position.play(step.rules(), slide).unwrap().is_stuck(),
                Task::Win(hole) => position.move_from(dominoes::partner(hole, position.hole()).unwrap()) == Some(slide),
                Task::SlideSeveral => Move::count(slide) > 1,
                Task::GetStuck => slide.to_string() == "right",
                _ => true,
            },
            Action::Lesson(step) => step as usize > furthest,
            _ => false,
        };
        let Some(action) = page.actions().iter().find(is_right).cloned() else { return };
        if let Action::Lesson(step) = action {
            furthest = step as usize;
        }
        world.send(&world.pressed("Ann", &page, action)).await;
    }
}

#[tokio::test]
async fn the_lesson_moves_to_a_private_chat_and_ends_with_two_wins_against_perfect() {
    let mut world = World::telegram().await;
    world.say("Ann", "/rules").await;
    assert_has!(world.press("Ann", "Learn to play").await, "Lesson 1 of 3");
    assert_eq!(world.room.channel.as_str(), "id of Ann");
    take_lesson(&mut world).await;
    assert_eq!(world.transcript.matches("You beat the perfect player").count(), 2);
    assert_has!(
        world.transcript,
        "dominoes-c3.png",
        "dominoes-a1.png",
        "counters slid in one move",
        "More rules · 4/4"
    );
    assert_has!(world.transcript, "you will have no move, and so you win");
    assert_has!(world.press("Ann", "Try misère").await, "convoy-misere", "whoever cannot move wins");
}

#[tokio::test]
async fn the_rules_take_three_screens_and_lead_to_a_game() {
    let mut world = World::discord().await;
    assert_has!(world.say("Ann", "/learn").await, "Lesson 1 of 3");
    assert_has!(world.press("Ann", "⬆").await, "Lesson 2 of 3", "You slid ⬆️", "Whoever cannot move loses");
    let (trap, _) = Step::Trap.position().successors(Step::Trap.rules()).find(|(_, next)| next.is_stuck()).unwrap();
    let last = world.play(["Ann"; 2], &[trap]).await;
    assert_has!(last, "Lesson 3 of 3", "you have won", "[▶️ Play now]\n[🎓 The secret] [🎓 More rules]");
    assert_has!(world.press("Ann", "Play now").await, "Rung 1");
}

#[tokio::test]
async fn a_wrong_answer_in_the_lesson_lets_you_go_again() {
    let mut world = World::discord().await;
    world.say("Ann", "/learn").await;
    world.press("Ann", "⬆").await;

    assert_has!(world.press("Ann", "⬆").await, "Not that one", "(green: ");
}

#[tokio::test]
async fn help_fits_a_phone_and_its_pages_hold_every_command() {
    let mut world = World::telegram().await;
    assert!(world.say("Ann", "/help").await.lines().count() <= 12);
    for page in ["Playing", "Improving", "Competing", "This chat", "Options"] {
        world.press("Ann", page).await;
        world.press("Ann", "Back").await;
    }
    assert!(CommandName::ALL.iter().all(|name| world.transcript.contains(&format!("\n/{} · ", name.word()))));
}

#[tokio::test]
async fn a_replay_is_an_animation_with_the_move_list() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/replay").await, "not finished a game", "[🤖 Play the computer]");
    world.begin("/challenge").await;
    world.play(["Ann", "Bob"], &crate::support::games::BLACK_WINS).await;
    assert_has!(world.say("Ann", "/replay").await, "1.\u{a0}⬆️ ⬆️  2.\u{a0}⬅️ ⬇️  3.\u{a0}⬅️ ⬆️");
    assert!((world.latest().message.attachment.unwrap().make_blocking)().unwrap().starts_with(b"GIF89a"));
}
