use lewthwaite::internals::{
    chat::{Answer, Input, MessageId, Room, RoomKind},
    domain::DAY,
};

use crate::{assert_has, support::world::World};

#[tokio::test]
async fn two_people_who_accept_together_make_one_game() {
    let mut world = World::telegram().await;
    world.say("Ann", "/challenge").await;
    let invitation = world.latest();
    let [bob, cy] = ["Bob", "Cy"].map(|who| world.pressed(who, &invitation, invitation.actions().remove(0)));
    tokio::join!(world.submit(&bob), world.submit(&cy));
    assert_has!(world.deliver().await, "no longer open");
    assert_eq!(world.rows("SELECT count(*) FROM games").await, ["1"]);
}

#[tokio::test]
async fn challenging_yourself_or_a_bot_offers_the_computer() {
    let mut world = World::telegram().await;
    for (whom, reason) in
        [("@ann", "challenge yourself"), ("@otherbot", "Bots can't play"), ("@bot", "To play against me")]
    {
        assert_has!(world.say("Ann", &format!("/challenge {whom}")).await, reason, "[🤖 Play the computer]");
    }
    assert_has!(world.press("Ann", "Play the computer").await, "Computer (medium) ⚪ vs Ann 🌑");
}

#[tokio::test]
async fn a_challenger_who_vanishes_holds_up_nobody() {
    let mut world = World::telegram().await;
    world.say("Cy", "/challenge @Dee").await;
    assert_has!(world.begin("/challenge").await, "Ann ⚪ vs Bob 🌑");
    assert_has!(world.wait(DAY).await, "The challenge from Cy lapsed");
}

#[tokio::test]
async fn a_closed_invitation_no_longer_offers_accept() {
    let mut world = World::telegram().await;
    for (who, answer) in [("Bob", "/decline"), ("Ann", "/decline"), ("", ""), ("Bob", "/accept")] {
        world.say("Ann", "/challenge @Bob").await;
        let invitation = world.latest();
        world.press("Cy", "Accept").await;
        let _ = if who.is_empty() { world.wait(DAY).await } else { world.say(who, answer).await };
        assert!(world.screen.messages_in(&world.room).iter().all(|shown| shown.button("Accept").is_none()));
        assert_has!(world.press_on("Bob", &invitation, "Accept").await, "no longer open");
    }
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn options_come_in_any_order() {
    let mut world = World::discord().await;
    world.begin("/challenge 2 days BLACK b2 convoy").await;
    let stored = world.rows("SELECT rules, start, clock, black_id FROM games").await;
    assert_eq!(stored, ["convoy bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w 172800 1"]);
}

#[tokio::test]
async fn a_rematch_that_both_ask_for_begins_once() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.say("Ann", "/resign").await;
    world.press("Ann", "Rematch").await;
    assert_has!(world.press("Ann", "Rematch").await, "already asked");
    assert_has!(world.press("Bob", "Rematch").await, "Bob ⚪ 1–0 Ann 🌑");
    assert_has!(world.press("Bob", "Rematch").await, "already begun");
}

#[tokio::test]
async fn two_people_who_challenge_each_other_have_one_invitation() {
    for mut world in [World::telegram().await, World::discord().await] {
        world.say("Ann", "/challenge @Bob").await;
        assert_has!(world.say("Bob", "/challenge @Ann convoy").await, "Ann challenged you first");
        assert_eq!(world.messages().iter().filter(|shown| shown.button("Accept").is_some()).count(), 1);
        assert_has!(world.press("Bob", "Accept").await, "Ann ⚪ vs Bob 🌑 · classic");
    }
}

#[tokio::test]
async fn inline_play_takes_options_and_keeps_its_last_board_when_a_rematch_comes_to_nothing() {
    let mut world = World::telegram().await;
    let offers = async |world: &World, typed: &str| {
        let Answer::Offers(offers) =
            world.handle(&world.event("Ann", Input::InlineQuery(typed.into()))).await.answers.remove(0)
        else {
            panic!("no offers")
        };
        offers
    };
    assert_has!(offers(&world, "convoy blak").await.complaint.unwrap(), "“blak”");
    let offer = offers(&world, "5m Black b2 sand").await.offers.remove(0);
    world.room = Room { kind: RoomKind::Inline, ..world.group("inline") };
    world.screen.inherit(world.room.clone(), MessageId("inline".into()), offer.message);
    assert_has!(world.press("Bob", "Accept").await, "Bob ⚪ vs Ann 🌑 · sandwich", "Deadline: 12:05:00");
    assert_eq!(world.game(1).await.play.start().hole().to_string(), "b2");
    world.press("Bob", "Resign").await;
    let last = world.press("Bob", "Confirm").await;
    world.press("Bob", "Rematch").await;
    assert_eq!(world.press("Ann", "Decline").await, last);
    world.press("Bob", "Rematch").await;
    assert_eq!(world.wait(DAY).await, last);
}
