//! Runs of puzzles, their tables, and what a solved daily puzzle says.

use lewthwaite::{
    internals::{
        chat::{Action, PuzzleAction},
        domain::{DAY, HOUR, ids::PersonId, puzzles::Attempt},
    },
    rules::Move,
};

use super::{
    privacy::erase,
    puzzles::{MONDAY, puzzle, solve},
};
use crate::{
    assert_has,
    support::{games::label, world::World},
};

async fn attempt(world: &World, who: &str) -> Attempt {
    let id = world.rows(&format!("SELECT id FROM people WHERE name = '{who}'")).await[0].parse().unwrap();
    world.app.store().read().await.unwrap().attempt_in_run(PersonId(id)).await.unwrap().unwrap()
}

async fn press(world: &mut World, who: &str, slide: Move) -> String {
    world.wait(1).await;
    let attempt = attempt(world, who).await;
    let action = Action::Puzzle(attempt.id, attempt.revision, PuzzleAction::Move(slide));
    let board = world.messages().into_iter().find(|shown| shown.actions().contains(&action)).unwrap();
    world.send(&world.pressed(who, &board, action)).await
}

async fn score(world: &mut World, who: &str, puzzles: usize) -> String {
    let mut seen = String::new();
    for _ in 0..puzzles {
        for _ in 0..attempt(world, who).await.moves_left() {
            let right = attempt(world, who).await.next_move().unwrap();
            seen = press(world, who, right).await;
        }
    }
    seen
}

async fn miss(world: &mut World, who: &str) -> String {
    let attempt = attempt(world, who).await;
    let wrong = attempt.position().moves(attempt.puzzle.rules).find(|&slide| Some(slide) != attempt.next_move());
    press(world, who, wrong.unwrap()).await
}

/// A whole run with that score. Returns what its last move showed.
async fn run(world: &mut World, who: &str, puzzles: usize) -> String {
    world.say(who, "/run").await;
    score(world, who, puzzles).await;
    miss(world, who).await;
    miss(world, who).await;
    miss(world, who).await
}

#[tokio::test]
async fn a_run_ends_at_the_third_wrong_move_and_each_miss_can_be_played_again() {
    let mut world = World::discord().await;
    world.go_to_private_chat("Ann");
    run(&mut world, "Ann", 1).await;
    world.press("Ann", "Share").await;
    world.press("Ann", "Missed 2").await;
    let solution = world.rows("SELECT solution FROM attempts WHERE kind = 'retry'").await.remove(0);
    world.play(["Ann"; 2], &solution.split(' ').step_by(2).collect::<Vec<_>>()).await;
    world.press("Ann", "Back").await;
    insta::assert_snapshot!(world.transcript.replace("\n>>> 1 s pass\n", ""));
    assert_eq!(world.rows("SELECT rated_at, best_run FROM people").await, ["NULL 1"]);
    assert_has!(world.press("Ann", "New run").await, "Score 0 · ❤️❤️❤️");
}

#[tokio::test]
async fn the_puzzles_lengthen_by_the_score_alone_and_each_new_rule_is_explained() {
    let mut world = World::telegram().await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/run").await;
    miss(&mut world, "Ann").await;
    let (mut lengths, mut explained) = (Vec::new(), Vec::new());
    for reached in 1..=30 {
        lengths.push(attempt(&world, "Ann").await.moves_left());
        let seen = score(&mut world, "Ann", 1).await;
        assert_has!(seen, format!("Score {reached} · ❤️❤️ · "));
        explained.extend(seen.contains(": slide one").then_some(reached));
    }
    assert!(lengths.is_sorted() && (lengths[0], lengths[29]) == (2, 8), "{lengths:?}");
    assert_eq!(explained, [6, 11]);
}

#[tokio::test]
async fn a_run_is_taken_up_anywhere_after_a_restart_and_a_repeated_tap_costs_nothing() {
    let mut world = World::discord().await;
    world.say("Ann", "/run").await;
    let (first, board) = (attempt(&world, "Ann").await, world.latest());
    let wrong = first.position().moves(first.puzzle.rules).find(|&slide| Some(slide) != first.next_move()).unwrap();
    for _double_tap in 0..2 {
        assert_has!(world.press_on("Ann", &board, &label(wrong)).await, "Score 0 · ❤️❤️ · ");
    }
    let second = attempt(&world, "Ann").await.puzzle;
    world.restart_after(40 * DAY).await;
    world.prune().await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/practice").await;
    assert_has!(world.say("Ann", "/run").await, "Score 0 · ❤️❤️ · ");
    assert_eq!(attempt(&world, "Ann").await.puzzle, second);
    assert_has!(world.say("Ann", &format!("/move {}", second.solution[0])).await, "is right");
}

#[tokio::test]
async fn the_solver_gives_no_help_with_a_runs_puzzle() {
    let mut world = World::discord().await;
    world.say("Ann", "/run").await;
    let (attempt, board) = (attempt(&world, "Ann").await, world.latest());
    use PuzzleAction::*;
    for action in [Hint, Next, GiveUp, Solution(1), Refutation(1)] {
        let forged = world.pressed("Ann", &board, Action::Puzzle(attempt.id, attempt.revision, action));
        assert_has!(world.send(&forged).await, "no hints, skips or undo");
    }
    assert_has!(world.say("Ann", "/hint").await, "no hints, skips or undo");
    let position = attempt.position();
    for command in ["/analyze", "/play", "/puzzle classic"] {
        assert_has!(world.say("Ann", &format!("{command} {position}")).await, "the puzzle of your run");
    }
    miss(&mut world, "Ann").await;
    assert_has!(world.say("Ann", &format!("/analyze {position}")).await, "wins in 2 moves");
}

#[tokio::test]
async fn only_the_last_two_runs_keep_their_puzzles_and_all_go_with_an_erasure() {
    let mut world = World::discord().await;
    for score in [2, 0, 1] {
        run(&mut world, "Ann", score).await;
    }
    assert_eq!(world.rows("SELECT count(DISTINCT position) FROM run_puzzles").await, ["7"]);
    world.wait(15 * DAY).await;
    world.prune().await;
    assert_eq!(world.rows("SELECT score FROM runs").await, ["0", "1"]);
    assert_has!(world.say("Ann", "/stats").await, "Best score in a run: 2");
    world.say("Ann", "/privacy").await;
    world.press("Ann", "Export").await;
    let export: serde_json::Value =
        serde_json::from_slice(&(world.latest().message.attachment.unwrap().make_blocking)().unwrap()).unwrap();
    assert_eq!([&export["profile"][0]["best_run"], &export["runs"][1]["score"]], [2, 1]);
    erase(&mut world, "Ann").await;
    let left = "SELECT count(*) FROM runs UNION ALL SELECT count(*) FROM run_puzzles UNION ALL SELECT max(best_run) FROM people";
    assert_eq!(world.rows(left).await, ["0"; 3]);
}

#[tokio::test]
async fn tables_list_each_persons_best_wherever_they_ran_it() {
    let mut world = World::discord().await;
    run(&mut world, "Ann", 3).await;
    world.wait(7 * DAY).await;
    run(&mut world, "Ann", 2).await;
    run(&mut world, "Ann", 1).await;
    for who in ["Bob", "Cy"] {
        world.go_to_private_chat(who);
        run(&mut world, who, 2).await;
    }
    world.go_to_group("-1");
    world.say("Bob", "/leaderboard").await;
    assert_has!(world.latest().text(), "Runs · All time\n1. Ann · 3\n2. Bob · 2\n[");
    assert_has!(world.press("Bob", "This week").await, "Runs · This week\n1. Ann · 2\n1. Bob · 2\n[");
}

#[tokio::test]
async fn a_groups_best_of_the_week_is_announced_at_most_once_an_hour_and_never_under_quiet() {
    const NEWS: &str = "best puzzle run here";
    let mut world = World::discord().await;
    assert!(!run(&mut world, "Ann", 0).await.contains(NEWS));
    assert_has!(run(&mut world, "Ann", 1).await, "(new)\n🏃 This week's best puzzle run here: Ann, with 1.\n[");
    assert!(!run(&mut world, "Bob", 2).await.contains(NEWS));
    world.wait(HOUR).await;
    assert!(!run(&mut world, "Ann", 2).await.contains(NEWS));
    world.go_to_private_chat("Ann");
    assert!(!run(&mut world, "Ann", 3).await.contains(NEWS));
    world.go_to_group("-1");
    world.say("Admin", "/settings quiet").await;
    assert!(!run(&mut world, "Bob", 4).await.contains(NEWS));
    world.say("Admin", "/settings quiet off").await;
    assert_has!(run(&mut world, "Ann", 5).await, "Ann, with 5");
    assert!(!world.transcript.contains("pings"));
}

#[tokio::test]
async fn a_run_that_a_telegram_group_sent_to_the_private_chat_still_counts_as_begun_there() {
    let mut world = World::telegram().await;
    world.say("Ann", "/run").await;
    world.press("Ann", "Open private chat").await;
    run(&mut world, "Ann", 1).await;
    world.go_to_group("-1");
    assert_has!(world.latest().text(), "Ann, with 1");
}

#[tokio::test]
async fn a_shared_result_has_a_square_for_each_move_and_five_solvers_make_a_crowd() {
    let (mut world, puzzle) = (World::discord().await, puzzle(MONDAY));
    world.go_to_private_chat("Ann");
    world.say("Ann", "/puzzle").await;
    let wrong = puzzle.position.moves(puzzle.rules).find(|&slide| slide != puzzle.solution[0]).unwrap();
    world.play(["Ann"; 2], &[wrong, puzzle.solution[0]]).await;
    world.press("Ann", "Hint").await;
    assert_has!(solve(&mut world, "Ann", &puzzle, 1).await, "\n🟨💡🟩\n", "[🏃 Puzzle run]");
    for (who, count) in ["Bob", "Cy", "Dee", "Eve"].into_iter().zip(2..) {
        world.go_to_private_chat(who);
        world.say(who, "/puzzle").await;
        let seen = solve(&mut world, who, &puzzle, 0).await;
        assert!(seen.contains("\n🟩🟩🟩\n") && !seen.contains("Ann"), "{seen}");
        assert_eq!(seen.contains("Solvers so far: 5. With no slip: 80%."), count == 5, "{seen}");
    }
    erase(&mut world, "Eve").await;
    assert_eq!(world.rows("SELECT solved, with_no_slip FROM crowds").await, ["4 3"]);
}
