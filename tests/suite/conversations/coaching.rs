use lewthwaite::{
    internals::solver::{Level, Tables, Value},
    rules::{RuleSet, Side},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{games::BLACK_WINS, world::World},
};

#[tokio::test]
async fn the_computer_answers_in_the_same_update_with_hints_and_undo() {
    let mut world = World::telegram().await;
    world.say("Ann", "/play perfect white").await;
    world.press("Ann", "⬆").await;
    world.press("Ann", "Hint").await;
    world.press("Ann", "Undo").await;
    world.say("Ann", "/undo").await;
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn the_default_side_wins_with_best_play_and_the_other_loses_to_perfect() {
    let (mut world, mut random) = (World::telegram().await, ChaCha8Rng::seed_from_u64(1));
    for (id, options) in (1..).zip(["", "convoy shuffle", "sandwich a1", "shuffle"]) {
        world.say("Ann", &format!("/play perfect {options}")).await;
        let seen = world.play_out(id, |_| Level::Perfect, &mut random).await;
        assert_has!(seen, "🏆 Ann");
    }
    world.say("Ann", "/play perfect white").await;
    assert_has!(world.play_out(5, |_| Level::Perfect, &mut random).await, "🏆 Computer (perfect)");
    world.say("Ann", "/play convoy fair").await;
    let fair = world.game(6).await;
    assert_eq!(Tables::shared().get_blocking(RuleSet::Convoy).value(fair.play.start()), Value::Draw);
    assert!(fair.player(Side::White).person().is_some() && fair.clock.is_none());
}

#[tokio::test]
async fn a_kill_cannot_come_between_a_move_and_the_computers_answer() {
    let mut world = World::telegram().await;
    world.say("Ann", "/play white").await;
    world.submit(&world.typed("Ann", "/move up")).await;
    assert_has!(world.restart_after(5).await, "Ann slid ⬆️. Computer (medium) slid", "Ann ⚪ to move");
}

#[tokio::test]
async fn classic_has_no_fair_start_and_offers_shuffle() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/play easy fair").await, "classic has no fair start");
    assert_has!(world.press("Ann", "Use shuffle").await, "Computer (easy)");
}

#[tokio::test]
async fn between_people_there_are_no_hints_and_an_undo_needs_consent() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    assert_has!(world.say("Ann", "/hint").await, "no hints between people");
    world.press("Ann", "⬆").await;
    world.say("Ann", "/undo").await;
    assert_has!(world.press("Ann", "Accept undo").await, "up to your opponent");
    world.press("Bob", "Decline").await;
    assert_eq!(world.rows("SELECT moves FROM games").await, ["up"]);
    world.say("Ann", "/undo").await;
    world.press("Bob", "Accept undo").await;
    assert_eq!(world.rows("SELECT moves FROM games").await, [""]);
}

#[tokio::test]
async fn a_review_names_the_deciding_move_steps_through_and_plays_on() {
    let mut world = World::telegram().await;
    world.begin("/challenge convoy").await;
    world
        .play_out(1, |who| if who == "Ann" { Level::Perfect } else { Level::Easy }, &mut ChaCha8Rng::seed_from_u64(2))
        .await;
    world.transcript.clear();
    assert_has!(world.press("Bob", "Review").await, "let Ann win", "would have won");
    world.press("Bob", "▶").await;
    world.press("Bob", "◀").await;
    world.press("Bob", "Play on").await;
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn a_review_does_not_blame_a_player_who_was_lost_from_the_start() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    let review = world.say("Ann", "/review").await;
    assert_has!(review, "lost from the first move for Ann");
    assert!(!review.contains("would have"));
}

#[tokio::test]
async fn a_review_says_when_someone_gave_up_too_soon() {
    let mut world = World::telegram().await;
    for (who, gave_up_too_soon) in [("Ann", false), ("Bob", true)] {
        world.begin("/challenge").await;
        world.say(who, "/resign").await;
        assert_eq!(world.say(who, "/review").await.contains("was not yet lost"), gave_up_too_soon);
    }
}

#[tokio::test]
async fn an_analysis_values_every_move_and_walks_on() {
    let mut world = World::discord().await;
    world.say("Ann", "/analyze convoy bwbwb/wbwbw/.wbww/wbwbb/bwbwb w").await;
    world.press("Ann", "⬇").await;
    insta::assert_snapshot!(world.transcript);
}
