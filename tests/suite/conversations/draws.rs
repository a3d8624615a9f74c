use crate::{assert_has, support::world::World};

#[tokio::test]
async fn an_offer_stands_until_the_next_move_of_the_one_who_got_it() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    assert_has!(world.press("Ann", "Draw").await, "Ann offered a draw. Bob, do you agree?");
    assert_has!(world.press("Ann", "Draw").await, "already offered");
    assert_has!(world.press("Cy", "Draw").await, "not in this game");
    assert_has!(world.press("Ann", "⬆").await, "offered a draw");
    assert!(!world.press("Bob", "⬆").await.contains("offered"));
    assert_has!(world.say("Bob", "/draw").await, "Bob offered a draw");
    assert_has!(world.say("Ann", "/decline").await, "No draw");
    assert_has!(world.say("Bob", "/draw").await, "once this turn");
    assert!(world.game(1).await.is_live());
}

#[tokio::test]
async fn it_is_taken_by_the_button_by_draw_or_by_accept_and_never_by_the_computer() {
    let mut world = World::discord().await;
    for answer in ["Draw", "/draw", "/accept"] {
        world.begin("/challenge").await;
        world.say("Ann", "/draw").await;
        let seen = if answer == "Draw" { world.press("Bob", answer).await } else { world.say("Bob", answer).await };
        assert_has!(seen, "A draw, by agreement", "[Rematch]");
    }
    assert_has!(world.say("Ann", "/stats").await, "vs Bob: 0 won, 3 drawn");
    world.say("Ann", "/play").await;
    assert_has!(world.say("Ann", "/draw").await, "always plays on");
}

#[tokio::test]
async fn a_match_drawn_by_agreement_earns_nothing_but_a_win_with_one_draw_counts() {
    let mut world = World::telegram().await;
    world.begin("/match").await;
    for who in ["Ann", "Bob", "Ann"] {
        world.say(who, "/draw").await;
    }
    assert_has!(world.say("Bob", "/draw").await, "drawn by agreement, so it changes no rating");
    assert_eq!(
        world.rows("SELECT (SELECT count(*) FROM standings) + count(*) FROM scores WHERE contest = 'matches'").await,
        ["0"]
    );
    world.begin("/match").await;
    world.get_going().await;
    world.say("Bob", "/resign").await;
    world.say("Bob", "/draw").await;
    assert_has!(world.say("Ann", "/draw").await, "Bob ⚪ ½–1½ Ann 🌑", "Ann 1662");
}
