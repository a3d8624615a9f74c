//! What a rematch carries on, and what it does afresh.

use lewthwaite::rules::{Position, RuleSet};

use crate::{assert_has, support::world::World};

#[tokio::test]
async fn each_rematch_shows_the_running_score_whoever_asks() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.say("Bob", "/resign").await;
    assert_has!(world.press("Ann", "Rematch").await, "Score so far: Ann 1–0 Bob");
    assert_has!(world.press("Bob", "Accept").await, "Bob ⚪ 0–1 Ann 🌑");
    world.say("Bob", "/draw").await;
    assert_has!(world.say("Ann", "/draw").await, "Bob ⚪ ½–1½ Ann 🌑");
    assert_has!(world.press("Bob", "Rematch").await, "Score so far: Bob ½–1½ Ann");
    assert_has!(world.press("Ann", "Accept").await, "Ann ⚪ 1½–½ Bob 🌑");
    assert_eq!(world.game(3).await.play.start(), Position::CENTRE);
}

#[tokio::test]
async fn a_rematch_of_a_match_counts_matches() {
    let mut world = World::discord().await;
    world.begin("/match").await;
    for _ in 0..2 {
        world.say("Ann", "/resign").await;
    }
    assert_has!(world.press("Ann", "Rematch").await, "Score so far: Ann 0–1 Bob");
    world.press("Bob", "Accept").await;
    world.say("Bob", "/resign").await;
    assert_has!(world.say("Bob", "/resign").await, "Score so far: Bob 1–1 Ann");
}

#[tokio::test]
async fn a_dealt_start_is_dealt_again_between_people_and_against_the_computer() {
    for (command, dealt) in
        [("/challenge shuffle", "shuffle"), ("/challenge convoy fair", "fair"), ("/play shuffle", "shuffle")]
    {
        let mut world = World::telegram().await;
        let is_alone = command.starts_with("/play");
        let _ = if is_alone { world.say("Ann", command).await } else { world.begin(command).await };
        for _ in 0..2 {
            world.say("Ann", "/resign").await;
            world.press("Ann", "Rematch").await;
            if !is_alone {
                world.press("Bob", "Accept").await;
            }
        }
        let starts = world.rows("SELECT count(DISTINCT start), min(dealt), count(dealt) FROM games").await;
        assert_eq!(starts, [format!("3 {dealt} 3")]);
        assert!(world.board().contains("0–2") || world.board().contains("2–0"), "{}", world.board());
    }
}

#[tokio::test]
async fn fair_match_has_the_terms_of_a_plain_match() {
    for (defaults, rules, hours) in [("", RuleSet::Convoy, 24), ("sandwich 1h", RuleSet::Sandwich, 1)] {
        let mut world = World::telegram().await;
        world.say("Admin", &format!("/settings {defaults}")).await;
        world.begin("/challenge classic 5m").await;
        world.say("Ann", "/resign").await;
        world.press("Ann", "Fair match").await;
        world.press("Bob", "Accept").await;
        let game = world.game(2).await;
        assert_eq!((game.play.rules(), game.clock.unwrap().seconds_a_move()), (rules, hours * 3600));
        assert!(game.in_match.is_some() && game.play.start() != Position::CENTRE);
    }
}

#[tokio::test]
async fn replay_is_on_the_result() {
    let mut world = World::telegram().await;
    world.rows("INSERT INTO bots VALUES ('telegram', '1', '@some_bot')").await;
    world.begin("/challenge").await;
    world.say("Ann", "/resign").await;
    world.press("Bob", "Replay").await;
    assert_has!(world.latest().message.attachment.unwrap().key.unwrap(), "@some_bot", "white: 0, black: 2");
}
