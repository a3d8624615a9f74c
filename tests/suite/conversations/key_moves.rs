//! Saying how well someone played.

use crate::{assert_has, support::world::World};

/// White wins with `down`, and loses with `up`.
const ONE_CHOICE: &str = "bwbbw/wwwbb/b.wbw/bwbwb/wbwbw w";

#[tokio::test]
async fn a_result_counts_each_persons_key_moves_and_stats_adds_them_up() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let result = world.play(["Ann", "Bob"], &crate::support::games::BLACK_WINS).await;
    // White is lost throughout, and so has no move that matters.
    assert_has!(result, "Key moves found: Bob 🌑 1 of 1\n");
    assert_has!(world.say("Bob", "/stats").await, "Key moves found in recent games: 1 of 1");
    assert!(!world.say("Ann", "/stats").await.contains("Key moves"));
}

#[tokio::test]
async fn a_match_says_nothing_of_them_until_both_games_are_over() {
    let mut world = World::telegram().await;
    world.begin(&format!("/match classic {ONE_CHOICE}")).await;
    let seen = world.play(["Ann"; 2], &["down"]).await + &world.say("Ann", "/stats").await;
    assert!(seen.contains("game 2 of 2") && !seen.contains("Key moves"), "{seen}");
    world.play(["Bob"; 2], &["up"]).await;
    assert_has!(world.say("Bob", "/resign").await, "Key moves found: Bob ⚪ 0 of 1, Ann 🌑 1 of 1");
    assert_has!(world.say("Ann", "/stats").await, "recent games: 1 of 1");
}

#[tokio::test]
async fn stats_has_the_record_against_each_level_without_the_ladder() {
    let mut world = World::discord().await;
    for command in ["/play easy", "/play hard", "/play hard", "/ladder"] {
        world.say("Ann", command).await;
        world.say("Ann", "/resign").await;
    }
    let stats = world.say("Ann", "/stats").await;
    assert_has!(stats, "vs Computer (easy): 0 won, 0 drawn, 1 lost", "vs Computer (hard): 0 won, 0 drawn, 2 lost");
    assert!(!stats.contains("perfect"), "{stats}");
}

#[tokio::test]
async fn a_start_that_was_set_by_hand_gives_none_since_it_could_be_a_puzzles() {
    let (mut world, puzzle) = (World::telegram().await, super::puzzles::puzzle(super::puzzles::MONDAY));
    world.begin(&format!("/challenge {} white", puzzle.position)).await;
    world.play(["Ann", "Bob"], &puzzle.solution[..1]).await;
    let seen = world.say("Ann", "/resign").await + &world.say("Ann", "/stats").await;
    assert!(seen.contains("resigned") && !seen.contains("Key moves"), "{seen}");
}
