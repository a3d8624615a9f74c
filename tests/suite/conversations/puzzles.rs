use jiff::civil::{Date, date};
use lewthwaite::{
    internals::{
        chat::{Action, DeepLink, Input},
        domain::{DAY, HOUR, coaching::Step, ids::LinkKey},
        platform::telegram,
        solver::{Puzzle, Tables},
    },
    rules::Position,
};

use crate::{
    assert_has,
    support::{
        games::label,
        screen::grid,
        world::{Setup, World},
    },
};

pub const MONDAY: Date = date(2027, 1, 4);

pub fn puzzle(date: Date) -> Puzzle {
    Puzzle::daily(Tables::shared().get_blocking(Puzzle::rules_on(date)), date)
}

async fn key_of_the_group(world: &World) -> LinkKey {
    LinkKey(world.rows("SELECT link_key FROM rooms WHERE channel = '-1'").await[0].parse().unwrap())
}

/// Presses the solver's moves, from that one on.
pub async fn solve(world: &mut World, who: &str, puzzle: &Puzzle, from: usize) -> String {
    let own: Vec<_> = puzzle.solution.iter().step_by(2).skip(from).collect();
    world.play([who, who], &own).await
}

#[tokio::test]
async fn the_group_sees_who_solved_it_and_no_move() {
    let (mut world, puzzle) = (World::telegram().await, puzzle(MONDAY));
    world.say("Ann", "/puzzle").await;
    let post = world.latest();
    world.press("Ann", "Solve").await;
    let wrong = puzzle.position.moves(puzzle.rules).find(|&slide| slide != puzzle.solution[0]).unwrap();
    world.press("Ann", &label(wrong)).await;
    world.press("Ann", "Hint").await;
    solve(&mut world, "Ann", &puzzle, 0).await;
    insta::assert_snapshot!(world.transcript);

    let updated = world.screen.messages_in(&post.room).remove(0);
    assert!(!updated.text().contains(['⬅', '⬆', '⬇', '➡']));
    assert_has!(world.press_on("Bob", &post, "Solve").await, grid(puzzle.position), "in 3 moves");
}

#[tokio::test]
async fn progress_survives_a_restart_and_typed_moves_work() {
    let (mut world, puzzle) = (World::discord().await, puzzle(MONDAY));
    world.say("Ann", "/puzzle").await;
    world.press("Ann", "Solve").await;
    world.say("Ann", &format!("/move {}", puzzle.solution[0])).await;
    world.restart_after(60).await;
    assert_has!(world.press("Ann", "Solve").await, "in 2 moves");
    assert_has!(world.press("Bob", "Hint").await, "someone else's puzzle");
    assert_has!(solve(&mut world, "Ann", &puzzle, 1).await, "Solved! 1 try", "Your streak: 1 day");
}

#[tokio::test]
async fn a_puzzle_begun_before_midnight_is_credited_after_it_and_the_streak_holds() {
    let (mut world, tuesday) = (World::telegram().await, puzzle(date(2027, 1, 5)));
    world.go_to_private_chat("Ann");
    world.wait(12 * HOUR - 60).await;
    world.say("Ann", "/puzzle").await;
    world.wait(120).await;
    assert_has!(solve(&mut world, "Ann", &puzzle(MONDAY), 0).await, "Lewthwaite #35 ✅ 1 try · 🔥1");
    world.go_to_group("-5");
    assert!(!world.say("Ann", "/puzzle").await.contains("Solved"));
    assert_has!(world.press("Ann", "Solve").await, grid(tuesday.position));
    assert_has!(solve(&mut world, "Ann", &tuesday, 0).await, "Ann · 1 try · 🔥2");
    world.wait(2 * DAY).await;
    assert_has!(world.say("Ann", "/stats").await, "2 solved, streak 0 (best 2)");
}

#[tokio::test]
async fn only_the_first_solve_counts_and_an_old_or_forged_link_gives_nothing() {
    let mut world = World::telegram().await;
    world.say("Ann", "/puzzle").await;
    let post = world.latest();
    world.press("Ann", "Solve").await;
    solve(&mut world, "Ann", &puzzle(MONDAY), 0).await;
    assert_has!(world.press_on("Ann", &post, "Solve").await, "Solved!");
    assert_eq!(world.rows("SELECT score FROM scores").await, ["1"; 3]);

    let key = key_of_the_group(&world).await;
    for forged in [date(2027, 1, 5), date(2027, 1, 3), Date::MAX] {
        assert_has!(world.say("Ann", &format!("/start {}", DeepLink::Puzzle(forged, key))).await, "not today's");
        let press = world.event("Ann", Input::Press { action: Some(Action::Solve(forged)), message: post.id.clone() });
        assert_has!(world.send(&press).await, "not today's");
    }
    world.wait(DAY).await;
    assert_has!(world.press_on("Bob", &post, "Solve").await, "not today's");
    assert_eq!(world.rows("SELECT count(*) FROM attempts").await, ["1"]);
}

#[tokio::test]
async fn a_rush_of_500_solvers_fits_one_message_and_takes_few_edits() {
    let (mut world, puzzle) = (World::new(Setup { pace: telegram::PACE, ..Setup::default() }).await, puzzle(MONDAY));
    world.say("Ann", "/puzzle").await;
    let post = world.latest();
    let link = DeepLink::Puzzle(MONDAY, key_of_the_group(&world).await);
    for number in 0..500 {
        let who = format!("{number} {}", "👩‍🔬".repeat(20));
        world.go_to_private_chat(&who);
        let moves = puzzle.solution.iter().step_by(2).map(|slide| format!("/move {slide}"));
        for text in [format!("/start {link}")].into_iter().chain(moves) {
            world.submit(&world.typed(&who, &text)).await;
        }
        world.set_millis(world.millis() + 200);
        world.deliver().await;
    }
    world.flush().await;
    assert_has!(world.screen.messages_in(&post.room)[0].text(), "Solved by 500", "…and 485 more");
    let edits = world.screen.state().requests.iter().filter(|(_, chat)| chat == "-1").count() - 1;
    assert!(edits <= 12, "{edits} edits in 100 s");
}

#[tokio::test]
async fn the_solver_will_not_help_with_todays_puzzle_even_mirrored_or_one_move_on() {
    let (mut world, puzzle) = (World::telegram().await, puzzle(MONDAY));
    let text = puzzle.position.to_string();
    let mirrored: Position =
        format!("{} w", text[..29].split('/').rev().collect::<Vec<_>>().join("/")).parse().unwrap();
    for position in
        [puzzle.position, mirrored].into_iter().chain(mirrored.successors(puzzle.rules).map(|(_, next)| next))
    {
        for command in ["/analyze", "/play", "/analyze convoy"] {
            assert_has!(world.say("Ann", &format!("{command} {position}")).await, "That is today's puzzle");
        }
    }
    world.wait(2 * DAY).await;
    assert_has!(world.say("Ann", &format!("/analyze {text}")).await, "White ⚪ wins in 3 moves");
}

#[tokio::test]
async fn practice_follows_the_player() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/practice").await, "in private");
    assert_has!(world.press("Ann", "Open private chat").await, "your rating 1500", "in 3 moves");
    for _ in 0..4 {
        let solution = world.rows("SELECT solution FROM attempts").await.remove(0);
        assert_has!(world.play(["Ann"; 2], &solution.split(' ').step_by(2).collect::<Vec<_>>()).await, "Solved!");
        world.press("Ann", "Next puzzle").await;
    }
    let length = async |world: &World| world.rows("SELECT solution FROM attempts").await[0].split(' ').count();
    let hardest = length(&world).await;
    for _ in 0..8 {
        for label in ["Skip", "Confirm", "Next puzzle"] {
            world.press("Ann", label).await;
        }
    }
    assert!(hardest >= 9 && length(&world).await < hardest, "{}", world.transcript);
}

#[tokio::test]
async fn an_open_practice_puzzle_gets_no_analysis_and_does_not_capture_a_later_games_commands() {
    let mut world = World::discord().await;
    world.say("Ann", "/practice").await;
    let position = world.rows("SELECT position FROM attempts").await.remove(0);
    assert_has!(world.say("Ann", &format!("/analyze {position}")).await, "your practice puzzle");
    world.begin("/challenge").await;
    world.say("Ann", "/move up").await;
    assert_has!(world.say("Ann", "/undo").await, "asked to take back a move");
}

#[tokio::test]
async fn a_hint_costs_a_try_in_the_table() {
    let mut world = World::discord().await;
    for who in ["Ann", "Bob"] {
        world.say(who, "/puzzle").await;
        world.press(who, "Solve").await;
        if who == "Ann" {
            world.press(who, "Hint").await;
        }
        solve(&mut world, who, &puzzle(MONDAY), 0).await;
    }
    assert_has!(world.say("Ann", "/leaderboard").await, "1. Bob · 1 solved in 1 try", "2. Ann · 1 solved in 2 tries");
}

#[tokio::test]
async fn a_forged_lesson_button_is_no_oracle() {
    let (mut world, puzzle) = (World::discord().await, puzzle(MONDAY));
    world.say("Ann", "/learn").await;
    for step in [Step::Centre, Step::Trap] {
        let forged =
            world.pressed("Ann", &world.latest(), Action::LessonMove(step, puzzle.position, puzzle.solution[0]));
        assert_has!(world.send(&forged).await, "no longer works");
    }
}
