use lewthwaite::{
    internals::{
        domain::{DAY, ids::PersonId},
        solver::Puzzle,
    },
    rules::RuleSet,
};

use super::puzzles::solve;
use crate::{
    assert_has,
    support::{games::label, screen::grid, world::World},
};

async fn in_hand(world: &World) -> Puzzle {
    let row =
        world.rows("SELECT rules || ',' || position || ',' || solution FROM attempts ORDER BY id DESC").await.remove(0);
    let [rules, position, solution] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
    Puzzle {
        rules: rules.parse().unwrap(),
        position: position.parse().unwrap(),
        solution: solution.split(' ').map(|word| word.parse().unwrap()).collect(),
    }
}

#[tokio::test]
async fn it_is_narrowed_to_any_rule_set_and_level_and_stays_so() {
    let mut world = World::discord().await;
    for rules in RuleSet::all_with_misere() {
        for (level, lengths) in [("easy", 2..=2), ("medium", 3..=4), ("hard", 5..=5), ("perfect", 6..=8)] {
            let seen = world.say("Ann", &format!("/practice {rules} {level}")).await;
            assert_eq!(seen.contains("Get stuck yourself"), rules.is_misere());
            let puzzle = in_hand(&world).await;
            assert_has!(solve(&mut world, "Ann", &puzzle, 0).await, "Solved!");
            world.press("Ann", "Next puzzle").await;
            let next = in_hand(&world).await;
            assert!(next.rules == rules && lengths.contains(&next.solution.len().div_ceil(2)), "{next:?}");
            world.wait(60).await;
        }
    }
    let mut world = World::telegram().await;
    world.say("Ann", "/practice misère easy").await;
    assert_has!(world.press("Ann", "Open private chat").await, "convoy-misere", "after 2 moves");
}

#[tokio::test]
async fn skip_says_its_cost_first_and_the_puzzle_comes_again_days_later() {
    let mut world = World::discord().await;
    world.say("Ann", "/practice").await;
    let skipped = in_hand(&world).await;
    assert_has!(world.press("Ann", "Skip").await, "costs 175 of your rating points");
    assert_has!(world.press("Ann", "Keep trying").await, "your rating 1500", "[Skip]");
    world.press("Ann", "Skip").await;
    assert_has!(
        world.press("Ann", "Confirm").await,
        "your rating 1325",
        grid(skipped.position),
        "Solution: ",
        "come again"
    );
    assert_has!(world.press("Ann", "▶").await, format!("White ⚪ slid {}", label(skipped.solution[0])));
    assert!(!world.press("Ann", "Next puzzle").await.contains("You missed"));
    let next = in_hand(&world).await;
    solve(&mut world, "Ann", &next, 0).await;

    let export = world.app.store().read().await.unwrap().export(PersonId(1)).await.unwrap();
    assert_eq!(export["puzzles_to_try_again"][0]["position"], skipped.position.to_string());
    world.wait(3 * DAY).await;
    assert!(!world.say("Ann", "/practice convoy").await.contains("You missed"));
    let rating = world.rows("SELECT rating FROM people").await;
    assert_has!(world.say("Ann", "/practice classic").await, "You missed this one", grid(skipped.position));
    assert_has!(world.press("Ann", "Skip").await, "Solution: ");
    assert_eq!(
        (world.rows("SELECT rating FROM people").await, world.rows("SELECT count(*) FROM missed_puzzles").await),
        (rating, vec!["1".into()])
    );
    world.say("Ann", "/privacy").await;
    world.press("Ann", "Erase").await;
    world.press("Ann", "Confirm").await;
    assert_eq!(world.rows("SELECT count(*) FROM missed_puzzles").await, ["0"]);
}

#[tokio::test]
async fn a_wrong_move_is_played_out_to_its_end() {
    let mut world = World::discord().await;
    world.say("Ann", "/practice").await;
    let puzzle = in_hand(&world).await;
    let wrong = puzzle.position.moves(puzzle.rules).find(|&slide| slide != puzzle.solution[0]).unwrap();
    world.press("Ann", &label(wrong)).await;
    let mut seen = world.press("Ann", "Play it out").await;
    assert_has!(seen, format!("best play: [{}]", label(wrong)));
    while seen.contains("[▶️]") {
        seen = world.press("Ann", "▶").await;
    }
    assert_has!(seen, "White ⚪ cannot move, so Black 🌑 has won");
    assert_has!(world.press("Ann", "Try again").await, grid(puzzle.position));
    assert_has!(solve(&mut world, "Ann", &puzzle, 0).await, "Solved! 2 tries");
}
