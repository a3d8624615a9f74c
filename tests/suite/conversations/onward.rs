//! Every screen leads somewhere, and nobody is set up to lose unawares.

use lewthwaite::internals::{
    chat::{Action, Answer, Input, MessageId, Platform, Room, RoomKind},
    domain::{MINUTE, coaching::Step},
    solver::Level,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::learning::take_lesson;
use crate::{
    assert_has,
    support::{games::BLACK_WINS, world::World},
};

#[tokio::test]
async fn the_result_of_a_forced_start_offers_a_fair_match_and_keeps_the_trick() {
    let mut world = World::telegram().await;
    world.begin("/challenge 5m").await;
    let result = world.play(["Ann", "Bob"], &BLACK_WINS).await;
    assert_has!(result, "one side can always force a win", "[Rematch] [⚖️ Fair match]\n[Review] [Replay]");
    assert!(!result.contains("Black") && !result.contains("domino"));
    assert_has!(world.press("Ann", "Fair match").await, "a match of two games", "convoy · shuffled start · 1 day");
    assert_has!(world.press("Bob", "Rematch").await, "Ann challenged you first");
    assert_has!(world.press("Bob", "Fair match").await, "Rated match, game 1 of 2");

    world.go_to_group("-2");
    world.begin("/challenge convoy fair").await;
    assert!(!world.say("Ann", "/resign").await.contains("Fair"));
}

#[tokio::test]
async fn where_a_match_cannot_be_held_it_is_a_game_from_a_level_start() {
    let mut world = World::telegram().await;
    let query = world.event("Ann", Input::InlineQuery(String::new()));
    let Answer::Offers(mut offers) = world.handle(&query).await.answers.remove(0) else { panic!("no offers") };
    world.room = Room { kind: RoomKind::Inline, ..world.group("inline") };
    world.screen.inherit(world.room.clone(), MessageId("inline".into()), offers.offers.remove(0).message);
    assert_has!(world.press("Bob", "Accept").await, "(green: ");
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    assert_has!(world.press("Ann", "Fair game").await, "convoy · fair start");
    assert_has!(world.press("Bob", "Accept").await, "Bob ⚪ 1–0 Ann 🌑 · convoy");
}

#[tokio::test]
async fn against_the_computer_a_rematch_is_on_the_winning_side_and_a_win_offers_the_next_level() {
    let mut world = World::telegram().await;
    world.say("Ann", "/play easy white").await;
    assert!(!world.say("Ann", "/resign").await.contains("Next level"));
    assert_has!(world.press("Ann", "Rematch").await, "Computer (easy) ⚪ 1–0 Ann 🌑");
    world.say("Ann", "/resign").await;
    assert_has!(world.press("Ann", "Rematch").await, "Computer (easy) ⚪ 2–0 Ann 🌑");
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (id, level) in (3..).zip(["medium", "hard", "perfect"]) {
        assert_has!(world.play_out(id, |_| Level::Perfect, &mut random).await, format!("[Next level: {level}]"));
        assert_has!(world.press("Ann", "Next level").await, format!("Computer ({level}) ⚪ vs Ann 🌑"));
    }
    assert!(!world.play_out(6, |_| Level::Perfect, &mut random).await.contains("Next level"));
}

#[tokio::test]
async fn a_review_leads_back_and_on() {
    let mut world = World::discord().await;
    world.begin("/challenge").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    world.press("Ann", "Review").await;
    assert_has!(world.press("Ann", "▶").await, "(edit)", "[Play on from here]");
    assert_has!(world.press("Ann", "More options").await, "(edit)", "[Replay]");
    assert_has!(world.press("Ann", "Back").await, "here Bob 🌑 slid", "[◀️]");
}

#[tokio::test]
async fn a_chat_has_one_copy_of_a_review_and_of_a_replay() {
    for (platform, label) in
        [(Platform::Telegram, "Review"), (Platform::Telegram, "Replay"), (Platform::Discord, "Replay")]
    {
        let mut world = World::both().await;
        world.room.platform = platform;
        world.begin("/challenge").await;
        world.say("Ann", "/resign").await;
        if label == "Replay" {
            world.press("Ann", "Review").await;
        }
        world.press("Ann", label).await;
        let count = world.messages().len();
        assert!(world.press("Bob", label).await.starts_with("(toast)"));
        assert_has!(world.say("Ann", &format!("/{label}")).await, "(new)", "(old message deleted)");
        world.wait(10 * MINUTE).await;
        assert_has!(world.press("Bob", label).await, "(new)", "(old message deleted)");
        assert_eq!(world.messages().len(), count);
    }
}

#[tokio::test]
async fn only_the_lessons_last_page_has_buttons() {
    for mut world in [World::telegram().await, World::discord().await] {
        world.go_to_private_chat("Ann");
        world.say("Ann", "/learn").await;
        take_lesson(&mut world).await;
        let actions: Vec<_> = world.messages().iter().flat_map(|page| page.actions()).collect();
        assert!(world.messages().len() == 5 && actions == world.latest().actions(), "{actions:?}");
    }
}

#[tokio::test]
async fn pruning_keeps_track_of_a_fresh_review_of_an_old_game() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.say("Ann", "/resign").await;
    world.restart_after(8 * 24 * 60 * MINUTE).await;
    world.say("Ann", "/review").await;
    world.restart_after(2 * 24 * 60 * MINUTE).await;
    world.prune().await;
    assert_has!(world.say("Ann", "/review").await, "(new)", "(old message deleted)");
}

#[tokio::test]
async fn a_loss_to_the_computer_offers_the_level_below() {
    let mut world = World::telegram().await;
    world.say("Ann", "/play").await;
    world.say("Ann", "/resign").await;
    assert_has!(world.press("Ann", "Easier: easy").await, "Computer (easy) ⚪ vs Ann 🌑");
    assert!(!world.say("Ann", "/resign").await.contains("Easier"));
}

#[tokio::test]
async fn the_lesson_answers_each_wrong_move_and_says_when_the_dominoes_are_left() {
    let mut world = World::telegram().await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/learn").await;
    let mut remarks = std::collections::HashSet::new();
    for step in [Step::Trap, Step::Centre] {
        world.send(&world.pressed("Ann", &world.latest(), Action::Lesson(step))).await;
        let page = world.latest();
        for tap in page.actions().into_iter().filter(|action| matches!(action, Action::LessonMove(..))) {
            assert!(remarks.insert(world.send(&world.pressed("Ann", &page, tap)).await));
        }
    }
    assert_has!(remarks.into_iter().collect::<String>(), "Not that one", "not the other half");
}
