//! Nobody can be pinged again and again.

use lewthwaite::internals::domain::{DAY, HOUR};

use crate::{assert_has, support::world::World};

fn pings(world: &World) -> usize {
    world.transcript.to_lowercase().matches("pings bob").count()
        + world.transcript.to_lowercase().matches("pings @bob").count()
}

fn invitations_posted(world: &World) -> usize {
    let is_invitation = |text: &&String| text.contains("Ann challenged") || text.contains("[");
    world.take_new().iter().filter(is_invitation).count()
}

#[tokio::test]
async fn repeating_or_withdrawing_a_challenge_makes_one_ping_and_one_message() {
    let repeats: [&[&str]; 3] = [
        &["/challenge @Bob", "/decline"],
        &["/challenge @Bob"],
        &["/challenge @Bob 5m", "/match @Bob", "/challenge @Bob convoy"],
    ];
    for commands in repeats {
        for mut world in [World::telegram().await, World::discord().await] {
            for command in commands.iter().cycle().take(99) {
                world.say("Ann", command).await;
            }
            // On Discord every command has a response, which only Ann sees.
            let all = world.screen.state().new_messages.len();
            assert!(all == 1 || world.room.responds_with_messages(), "{}", world.transcript);
            assert_eq!((pings(&world), invitations_posted(&world)), (1, 1), "{}", world.transcript);
            assert_has!(world.message_with("Accept").text(), "Asked again");
            assert_has!(world.press("Bob", "Accept").await, "to move");
        }
    }
}

#[tokio::test]
async fn an_old_accept_does_not_take_new_terms() {
    let mut world = World::telegram().await;
    world.say("Ann", "/challenge @Bob").await;
    let first = world.latest();
    world.say("Ann", "/match @Bob 1m").await;
    assert_has!(world.press_on("Bob", &first, "Accept").await, "no longer open");
}

#[tokio::test]
async fn no_other_room_decline_or_wait_earns_a_ping_until_a_game_or_a_day_later() {
    let mut world = World::telegram().await;
    world.say("Ann", "/challenge @Bob").await;
    world.press("Bob", "Decline").await;
    assert_has!(world.say("Ann", "/challenge @BOB").await, "(new)", "Accept");
    world.wait(HOUR).await;
    assert_has!(world.say("Ann", "/challenge @Bob").await, "(new)", "(old message deleted)");
    world.room.topic = Some(7);
    world.say("Ann", "/challenge @Bob").await;
    assert_eq!(pings(&world), 1);

    world.press("Bob", "Accept").await;
    world.say("Bob", "/resign").await;
    world.press("Ann", "Rematch").await;
    for _ in 0..3 {
        world.say("Ann", "/decline").await;
        world.press("Ann", "Rematch").await;
    }
    assert_eq!(pings(&world), 2);
    world.wait(DAY).await;
    assert_has!(world.say("Ann", "/challenge @Bob").await, "pings @Bob");
}

#[tokio::test]
async fn a_board_that_pinged_does_not_again_when_it_is_fetched() {
    let mut world = World::telegram().await;
    world.begin("/match").await;
    assert_has!(world.say("Ann", "/resign").await, "pings Bob");
    for who in ["Ann", "Cy"] {
        assert_has!(world.say(who, "/board").await, "(new)\n", "Bob ⚪ to move");
    }
}
