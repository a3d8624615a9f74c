//! What is private stays in a Telegram group, for the eyes of whoever pressed.

use lewthwaite::internals::{
    chat::{Action, ButtonTarget, PuzzleAction},
    domain::{DAY, coaching::Step},
};

use super::{
    learning::take_lesson,
    puzzles::{MONDAY, puzzle, solve},
};
use crate::{
    assert_has,
    support::{
        games::{BLACK_WINS, label},
        world::World,
    },
};

async fn world() -> World {
    let mut world = World::telegram().await;
    world.has_asides = true;
    world
}

fn assert_each_leads_to_the_private_chat(world: &World) {
    let state = world.screen.state();
    for shown in state.ephemeral.keys().filter_map(|id| state.messages.get(id)).filter(|it| !it.message.rows.is_empty())
    {
        let is_link = |target| matches!(target, &ButtonTarget::PrivateChat(_));
        assert!(shown.message.rows.iter().flatten().any(|button| is_link(&button.target)), "{}", shown.text());
    }
}

#[tokio::test]
async fn a_puzzle_is_resumed_by_solve_or_in_private_and_takes_no_typed_move() {
    let (mut world, puzzle) = (world().await, puzzle(MONDAY));
    world.say("Ann", "/puzzle").await;
    let post = world.latest();
    world.press("Ann", "Solve").await;
    world.press("Ann", &label(puzzle.solution[0])).await;
    for command in ["/hint", "/board", &format!("/move {}", puzzle.solution[2])] {
        assert_has!(world.say("Ann", command).await, "You have no game here");
    }
    assert_has!(world.press_on("Ann", &post, "Solve").await, "in 2 moves");
    assert_has!(world.press_on("Ann", &world.aside_of("Ann"), "Open private chat").await, "in 2 moves");
    solve(&mut world, "Ann", &puzzle, 1).await;
    world.room = post.room;
    assert_has!(world.public_text(), "Solved by 1");
    assert!(!world.public_text().contains(['⬅', '⬆', '⬇', '➡']));
}

#[tokio::test]
async fn a_private_button_that_is_forged_onto_a_public_message_leaves_it_alone() {
    let mut world = world().await;
    world.say("Ann", "/puzzle").await;
    let (post, before) = (world.latest(), world.public_text());
    world.press("Ann", "Solve").await;
    let Action::Puzzle(id, revision, _) = world.aside_of("Ann").actions().pop().unwrap() else { panic!("no hint") };
    let hint = Action::Puzzle(id, revision, PuzzleAction::Hint);
    assert_has!(world.send(&world.pressed("Ann", &post, hint.clone())).await, "💡 Try");
    world.has_asides = false;
    assert!(world.send(&world.pressed("Ann", &post, hint)).await.starts_with("(toast)"));
    assert_eq!(world.public_text(), before);
}

#[tokio::test]
async fn the_lesson_practice_a_run_a_review_and_yesterday_stay_in_the_group() {
    let mut world = world().await;
    world.begin("/challenge").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    for (command, title) in [("/practice", "Practice"), ("/run", "Score 0"), ("/puzzle 3", "Puzzle #3")] {
        assert!(!world.say("Ann", command).await.contains(title));
        assert_has!(world.press("Ann", "Open here").await, title);
    }
    world.say("Ann", "/puzzle").await;
    world.say("Ann", "/rules").await;
    let before = world.public_text();
    world.press("Ann", "Learn to play").await;
    take_lesson(&mut world).await;
    assert_has!(world.press("Ann", "Yesterday").await, "Solution:");
    for label in ["▶", "Review", "▶", "Analyze", "Review", "Share"] {
        world.press("Ann", label).await;
    }
    assert_has!(world.transcript, "More rules · 4/4", "🔍 Analysis", "Pass this on");
    assert!(!world.room.is_private() && world.public_text() == before, "{}", world.public_text());
    assert_each_leads_to_the_private_chat(&world);
}

#[tokio::test]
async fn a_quiet_group_sees_nothing_of_a_game_against_the_computer() {
    for command in ["/play hard", "/ladder"] {
        let mut world = world().await;
        world.say("Admin", "/settings quiet").await;
        world.say("Ann", command).await;
        let before = world.public_text();
        world.press("Ann", "Open here").await;
        let game = world.game(1).await;
        let slide = game.play.position().moves(game.play.rules()).next().unwrap();
        assert_has!(world.press("Ann", &label(slide)).await, "(edit)", "Ann slid");
        if world.game(1).await.is_live() {
            world.press("Ann", "Resign").await;
            world.press("Ann", "Confirm").await;
        }
        assert_has!(world.press("Ann", "Review").await, "🔍 ");
        world.press("Ann", if command == "/ladder" { "Try again" } else { "Rematch" }).await;
        assert_has!(world.press("Ann", "Play in private").await, "(new)", "to move");
        world.say("Ann", "/resign").await;
        world.wait(DAY).await;
        world.go_to_group("-1");
        assert_eq!(world.public_text(), before);
    }
}

#[tokio::test]
async fn a_refused_aside_opens_the_same_thing_in_the_private_chat() {
    for (command, title) in [
        ("/practice convoy", "· convoy"),
        ("/run", "Score 0"),
        ("/learn", "Lesson 1"),
        ("/ladder", "Rung 1"),
        ("/stats", "📊 Ann"),
    ] {
        let mut world = world().await;
        world.screen.state().refuses_asides = true;
        world.say("Admin", "/settings quiet").await;
        world.say("Ann", command).await;
        let before = world.public_text();
        assert_has!(world.press("Ann", "Open here").await, title);
        assert!(world.room.is_private());
        world.go_to_group("-1");
        assert_eq!(world.public_text(), before);
    }
}

#[tokio::test]
async fn personal_data_is_shown_only_in_the_private_chat() {
    let mut world = world().await;
    assert!(!world.say("Ann", "/privacy").await.contains("Open here"));
    world.say("Ann", "/help").await;
    world.press("Ann", "This chat").await;
    assert_has!(world.press("Ann", "Your data").await, "Export");
    assert!(world.room.is_private());
}

#[tokio::test]
async fn a_quiet_game_is_not_listed_opened_by_others_or_answered_in_public() {
    let mut world = world().await;
    world.say("Admin", "/settings quiet").await;
    world.say("Ann", "/play").await;
    world.press("Ann", "Open here").await;
    for command in ["/hint", "/move up4"] {
        assert!(!world.say("Ann", command).await.contains(['⬅', '⬆', '⬇', '➡']));
    }
    assert_has!(world.say("Bob", "/games").await, "No games are going on here");
    let forged = world.pressed("Bob", &world.latest(), Action::Show(world.game(1).await.id));
    assert_has!(world.send(&forged).await, "no longer works");
}

#[tokio::test]
async fn a_past_puzzle_and_the_lesson_go_on_in_private_from_where_they_were() {
    let (mut world, past) = (world().await, puzzle(jiff::civil::date(2026, 12, 28)));
    world.say("Ann", "/puzzle 2026-12-28").await;
    world.press("Ann", "Open here").await;
    world.press("Ann", &label(past.solution[0])).await;
    assert_has!(world.press_on("Ann", &world.aside_of("Ann"), "Open private chat").await, "in 2 moves");

    world.go_to_group("-1");
    world.screen.state().refuses_asides = true;
    world.send(&world.pressed("Ann", &world.latest(), Action::Lesson(Step::Dominoes))).await;
    let link = world.screen.state().opened.unwrap();
    world.go_to_private_chat("Ann");
    assert_has!(world.say("Ann", &format!("/start {link}")).await, "into dominoes");
}

#[tokio::test]
async fn a_spectator_goes_on_with_a_review_in_private_and_an_outsider_cannot() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    world.press("Cy", "Review").await;
    assert_has!(world.press("Cy", "More options").await, "Analyze", "Share");
    world.go_to_private_chat("Dee");
    assert_has!(world.say("Dee", "/start review_1").await, "You are not in this game");
}

#[tokio::test]
async fn a_move_in_a_run_that_cannot_be_answered_in_private_shows_nothing_of_its_worth() {
    let mut world = world().await;
    world.say("Ann", "/run").await;
    let post = world.latest();
    world.press("Ann", "Open here").await;
    world.rows("UPDATE runs SET misses = 2").await;
    world.has_asides = false;
    let moves = world.aside_of("Ann").actions().into_iter();
    for action in moves.filter(|action| matches!(action, Action::Puzzle(.., PuzzleAction::Move(_)))) {
        world.send(&world.pressed("Ann", &post, action)).await;
        assert!(world.screen.state().opened.unwrap().to_string().starts_with("run_"));
    }
}

#[tokio::test]
async fn solve_is_answered_in_a_group_that_has_no_message_to_spare() {
    let mut world = World::paced().await;
    world.has_asides = true;
    world.say("Ann", "/puzzle").await;
    let post = world.latest();
    for number in 0..80 {
        world.submit(&world.typed(&format!("Player{number}"), "/stats")).await;
    }
    assert_has!(world.press_on("Ann", &post, "Solve").await, "in 3 moves");
}

#[tokio::test]
async fn the_page_for_sharing_a_solved_puzzle_has_its_squares() {
    let mut world = World::discord().await;
    world.say("Ann", "/puzzle").await;
    world.press("Ann", "Solve").await;
    solve(&mut world, "Ann", &puzzle(MONDAY), 0).await;
    assert_has!(world.press("Ann", "Share").await, "Pass this on", "🟩🟩🟩");
}
