//! `/block`.

use lewthwaite::internals::{
    chat::{Action, ListAction},
    domain::{DAY, ids::PersonId, people::List},
};

use super::privacy::erase;
use crate::{assert_has, support::world::World};

const NOT_AVAILABLE: &str = "That game is not available.\n";

#[tokio::test]
async fn someone_blocked_can_neither_challenge_nor_accept_and_is_not_told_why() {
    for mut world in [World::telegram().await, World::discord().await] {
        world.begin("/challenge").await;
        world.say("Bob", "/resign").await;
        world.say("Bob", "/match @Ann").await;
        assert_has!(world.say("Ann", "/block @Bob").await, "was declined");
        world.say("Ann", "/challenge").await;
        let refusals = [
            world.say("Bob", "/challenge @Ann").await,
            world.press("Bob", "Accept").await,
            world.press("Bob", "Rematch").await,
        ];
        assert!(refusals.iter().all(|refusal| refusal.ends_with(NOT_AVAILABLE)), "{refusals:?}");
        assert_eq!(world.say("Ann", "/challenge @Bob").await.contains("/block list"), world.room.has_private_pages());
        assert_has!(world.press("Cy", "Accept").await, "to move");
    }
}

#[tokio::test]
async fn a_telegram_group_learns_nothing_from_the_bot_and_an_unseen_username_can_be_blocked() {
    let mut world = World::telegram().await;
    assert_eq!(
        world.say("Ann", "/block @Troll").await,
        "(new)\nDone. The list is in our private chat.\n[Open private chat]\n"
    );
    assert_has!(world.say("Troll", "/challenge @Ann").await, NOT_AVAILABLE);
    assert!(!world.say("Ann", "/block").await.contains("Troll"));
    assert_has!(world.press("Ann", "Open private chat").await, "[Unblock Troll]");
}

#[tokio::test]
async fn buttons_alone_block_and_unblock() {
    let mut world = World::discord().await;
    world.say("Bob", "/challenge @Ann").await;
    world.say("Dee", "/help").await;
    world.say("Ann", "/help").await;
    world.press("Ann", "This chat").await;
    world.transcript.clear();
    for label in ["Blocked", "Add someone", "Bob", "Unblock Bob"] {
        world.press("Ann", label).await;
    }
    insta::assert_snapshot!(world.transcript);
    assert_has!(world.say("Bob", "/challenge @Ann").await, "Accept");

    let forged = Action::List(List::Blocks, ListAction::Add(PersonId(3)));
    assert_has!(world.send(&world.pressed("Ann", &world.latest(), forged)).await, "no longer works");
}

#[tokio::test]
async fn a_long_list_has_pages_and_only_its_owner_lifts_from_it() {
    let mut world = World::discord().await;
    for number in 0..11 {
        world.say("Ann", &format!("/block @Troll{number}")).await;
    }
    assert_has!(world.say("Ann", "/block @Ann").await, "That is you");
    world.say("Ann", "/block").await;
    assert_has!(world.press("Ann", "▶").await, "Troll2, Troll1, Troll0");
    assert_has!(world.press("Troll0", "Unblock Troll0").await, "not on your list");
}

#[tokio::test]
async fn a_stranger_is_blocked_from_the_result_across_platforms_and_stays_a_stranger() {
    let mut world = World::both().await;
    world.bob().say("Bob", "/settings").await;
    world.press("Bob", "Hide my name").await;
    world.begin_apart("/challenge").await;
    world.say("Bob", "/resign").await;
    world.press("Bob", "Rematch").await;
    assert_has!(world.ann().press("Ann", "Block").await, "They will not be told");
    assert!(!world.say("Ann", "/block").await.contains("Bob"));

    let accept = world.invite("Ann", "/challenge").await;
    assert_has!(world.bob().say("Bob", &accept).await, NOT_AVAILABLE);
    assert_has!(world.press("Bob", "Rematch").await, NOT_AVAILABLE);
    for _ in 0..2 {
        world.bob().say("Bob", "/seek").await;
        world.ann().say("Ann", "/seek convoy").await;
        world.bob().say("Bob", "/seek 5m").await;
    }
    assert_eq!(world.rows("SELECT count(*) FROM matches").await, ["0"]);
    world.go_to_private_chat("Cy");
    assert_has!(world.say("Cy", "/seek").await, "Rated match");
}

#[tokio::test]
async fn erasure_removes_ones_own_blocks_and_sheds_nobody_elses_for_a_year() {
    let mut world = World::discord().await;
    world.say("Ann", "/block @Bob").await;
    world.say("Admin", "/bar @Bob").await;
    world.say("Bob", "/block @Cy").await;
    let export = world.app.store().read().await.unwrap().export(PersonId(2)).await.unwrap();
    assert_eq!(["blocks", "bars"].map(|list| export[list].as_array().unwrap().len()), [1, 1]);
    for (days, left) in [(100, "2"), (366, "0")] {
        erase(&mut world, "Bob").await;
        world.wait(days * DAY).await;
        world.prune().await;
        assert_eq!(world.rows("SELECT count(*) FROM exclusions").await, [left]);
        assert_eq!(world.say("Bob", "/play").await.contains("barred you"), days == 100);
        world.go_to_group("-2");
        assert_eq!(world.say("Bob", "/challenge @Ann").await.contains(NOT_AVAILABLE), days == 100);
        world.go_to_group("-1");
    }
}

#[tokio::test]
async fn blocking_a_stranger_does_not_show_who_they_are() {
    let mut world = World::discord().await;
    world.go_to_private_chat("Ann");
    let accept = world.invite("Ann", "/challenge").await;
    world.bob().say("Bob", &accept).await;
    world.say("Bob", "/resign").await;
    world.go_to_private_chat("Ann");
    world.press("Ann", "Block").await;
    world.go_to_group("-1");
    assert_has!(world.say("Ann", "/challenge @Bob").await, "Accept");
    assert_has!(world.press("Bob", "Accept").await, NOT_AVAILABLE);
}
