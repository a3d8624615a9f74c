//! Clocks for a whole game.

use lewthwaite::{
    internals::{
        chat::{Action, Answer, Input, MessageId, Platform, Room, RoomKind},
        delivery::SendError,
        domain::{MINUTE, ids::PersonId},
    },
    rules::RuleSet,
};

use crate::{
    assert_has,
    support::{games::BLACK_WINS, world::World},
};

async fn times(world: &World) -> [i64; 2] {
    let times = world.game(1).await.times.unwrap();
    [times.white.left, times.black.left]
}

#[tokio::test]
async fn a_game_from_its_invitation_to_a_flag() {
    for mut world in [World::telegram().await, World::discord().await] {
        assert_has!(world.say("Ann", "/challenge @Bob 1+1").await, "1+1: 1 minute each, plus 1 second a move");
        assert_has!(world.press("Bob", "Accept").await, "⚪ 1:00 · 🌑 1:00", "Deadline: 12:02:00");
        for (who, seconds, slide, shown) in [
            ("Ann", 100, "up", "⚪ 1:00 · 🌑 1:00"),
            ("Bob", 119, "up", "⚪ 1:00 · 🌑 1:00"),
            ("Ann", 20, "left", "⚪ 0:41 · 🌑 1:00"),
            ("Bob", 0, "down", "⚪ 0:41 · 🌑 1:01"),
        ] {
            world.wait(seconds).await;
            assert_has!(world.play([who, who], &[slide]).await, shown);
        }
        assert!(!world.latest().text().contains("Deadline"));
        for _ in 0..40 {
            assert_eq!(world.wait(1).await, "", "a board ticked");
        }
        world.wait_unsent(999).await;
        assert!(world.game(1).await.is_live());
        world.wait_unsent(1).await;
        assert_has!(world.deliver().await, "⚪ 0:00 · 🌑 1:01", "Ann ⚪ ran out of time");
        assert_has!(world.press("Ann", "Rematch").await, "1+1");
    }
}

#[tokio::test]
async fn a_first_move_has_two_minutes_under_the_rules_for_a_move() {
    let mut world = World::telegram().await;
    world.begin("/challenge 3+2").await;
    world.wait(2 * MINUTE).await;
    world.begin("/challenge 3+2").await;
    world.play(["Ann", "Bob"], &["up"]).await;
    world.wait(2 * MINUTE).await;
    assert_eq!(world.rows("SELECT ending FROM games").await, ["dropped", "time"]);
}

#[tokio::test]
async fn whatever_comes_too_late_loses_though_no_timer_has_fired() {
    for command in ["/move left", "/draw", "/undo"] {
        let mut world = World::discord().await;
        world.begin("/challenge 1+0").await;
        world.play(["Ann", "Bob"], &BLACK_WINS[..2]).await;
        world.say("Bob", "/draw").await;
        world.wait(59).await;
        world.set_millis(world.millis() + 1000);
        assert_has!(world.say("Ann", command).await, "came too late", "Ann ⚪ ran out of time");
        assert_eq!(world.game(1).await.play.moves().len(), 2);
    }
}

#[tokio::test]
async fn it_is_taken_wherever_two_people_have_a_clock() {
    let mut world = World::both().await;
    assert_has!(world.say("Ann", "/match @Bob 5+0").await, "5+0: 5 minutes each");
    world.press("Bob", "Accept").await;
    assert_has!(world.say("Ann", "/resign").await, "game 2", "⚪ 5:00 · 🌑 5:00");
    world.say("Ann", "/resign").await;
    assert_has!(world.say("Admin", "/tournament swiss 180+180 tomorrow 18:00").await, "180+180", "18:00");
    assert_has!(world.say("Admin", "/settings 1+1").await, "Default clock: 1+1");
    world.press("Admin", "Clock").await;
    assert_has!(world.press("Admin", "5+3").await, "Default clock: 5+3");
    assert_has!(world.say("Cy", "/challenge").await, "5+3");
    for word in ["0+1", "181+0", "3+181"] {
        assert_has!(world.say("Cy", &format!("/challenge {word}")).await, word, "1+0 to 180+180");
    }
    assert_has!(world.say("Cy", "/challenge 3+2 5m").await, "5m");
    assert_has!(world.say("Cy", "/play 3+2").await, "don't know the option");
    assert_has!(world.begin_apart("/challenge clock:３＋２").await, "⚪ 3:00 · 🌑 3:00");

    world.room = Room::whole_chat(Platform::Telegram, RoomKind::Inline, "inline");
    let outcome = world.handle(&world.event("Dee", Input::InlineQuery("180+180".into()))).await;
    let [Answer::Offers(offers)] = &outcome.answers[..] else { panic!("{outcome:?}") };
    let accept = offers.offers[0].message.actions().next().map(|action| Action::decode(&action.encode())).unwrap();
    world.handle(&world.event("Eve", Input::Press { action: accept, message: MessageId("inline".into()) })).await;
    assert_eq!(world.live_games().await.pop().unwrap().clock, "180+180".parse().ok());
}

#[tokio::test]
async fn only_seeks_that_both_name_it_get_it_and_they_lapse_in_ten_minutes() {
    for order in [["", "3+2"], ["3+2", ""], ["convoy", "convoy 3+2"], ["3+2", "convoy"], ["3+2", "5+3"]] {
        let mut world = World::both().await;
        world.ann().say("Ann", &format!("/seek {}", order[0])).await;
        world.bob().say("Bob", &format!("/seek {}", order[1])).await;
        assert!(world.live_games().await.is_empty(), "{order:?}");
    }
    let mut world = World::both().await;
    assert_has!(world.ann().say("Ann", "/seek 3+2").await, "look for 10 minutes");
    let export = world.app.store().read().await.unwrap().export(PersonId(1)).await.unwrap();
    assert_eq!(export["seeks"][0]["clock"], "3+2");
    assert_has!(world.wait(10 * MINUTE).await, "stopped looking");
    world.press("Ann", "Seek again").await;
    assert_has!(world.bob().say("Bob", "/seek classic 3+2").await, "⚪ 3:00 · 🌑 3:00");
}

#[tokio::test]
async fn after_an_outage_both_are_told_and_each_has_a_move_outside_the_clock() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1+1").await;
    world.play(["Ann", "Bob"], &BLACK_WINS[..2]).await;
    world.wait(20).await;
    let seen = world.restart_after(10 * MINUTE).await + &world.wait(1).await;
    assert_has!(seen, "Ann, your game against Bob was interrupted", "Bob, your game against Ann was interrupted");
    assert_has!(world.board(), "⚪ 0:40 · 🌑 1:00", "outside the clock", "Deadline");
    for (who, slide) in [("Ann", "left"), ("Bob", "down")] {
        world.wait(110).await;
        world.play([who, who], &[slide]).await;
    }
    assert_eq!(times(&world).await, [40_000, 60_000]);
    assert_has!(world.wait(40).await, "ran out of time");
}

#[tokio::test]
async fn a_platform_that_is_down_or_a_clock_that_jumps_costs_no_time() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1+0").await;
    world.play(["Ann", "Bob"], &BLACK_WINS[..2]).await;
    world.wait(10).await;
    world.set_down(Platform::Telegram, true).await;
    world.wait(300).await;
    world.play(["Ann", "Bob"], &["left"]).await;
    assert_eq!((times(&world).await, world.game(1).await.ending), ([50_000, 60_000], None));

    for jump in [3600, -3600] {
        let mut world = World::telegram().await;
        world.begin("/challenge 1+0").await;
        world.play(["Ann", "Bob"], &BLACK_WINS[..2]).await;
        world.jump(jump, 20).await;
        assert!(world.game(1).await.is_live(), "{jump}");
        world.wait(2 * MINUTE).await;
        assert_eq!(world.rows("SELECT ending FROM games").await, ["time"], "{jump}");
    }
}

#[tokio::test]
async fn blocking_the_bot_does_not_stop_ones_own_time() {
    let mut world = World::both().await;
    world.begin_apart("/challenge 1+0").await;
    world.both_move(1).await;
    world.ann().block("Ann").await;
    world.wait(MINUTE).await;
    assert_eq!(world.rows("SELECT ending, winner FROM games").await, ["time black"]);
}

#[tokio::test]
async fn the_invitation_leads_to_the_page_where_lag_is_given_back_up_to_a_second() {
    for platform in [Platform::Telegram, Platform::Discord] {
        let mut world = World::with_live_board(platform).await;
        assert!(!world.say("Cy", "/challenge @Dee 5m").await.contains("Live board"));
        world.say("Ann", "/challenge @Bob 1+0").await;
        let (mut ann, mut bob) = (world.open_page("Ann").await, world.open_page("Bob").await);
        assert_has!(ann.text().await, "begins here once it is accepted", "[Cancel]");
        assert_has!(bob.press("Accept").await, "Waiting for Ann");
        assert_has!(world.deliver().await, "Resign", "Live board");
        ann.slide("up").await;
        bob.slide("up").await;
        world.wait_unsent(300).await;
        ann.text().await;
        world.wait_unsent(5000).await;
        ann.slide("left").await;
        world.wait_unsent(4000).await;
        bob.slide("down").await;
        assert_eq!(times(&world).await, [55_000, 57_000]);
    }
}

#[tokio::test]
async fn the_page_of_an_open_invitation_is_only_its_challengers() {
    let mut world = World::with_live_board(Platform::Telegram).await;
    world.say("Ann", "/challenge 3+2").await;
    assert_has!(world.open_mini_app(world.launch("Bob")).await.err().unwrap(), "in the chat first");
    let mut ann = world.open_page("Ann").await;
    assert_has!(ann.press("Cancel").await, "withdr", "Go back to the chat");
}

#[tokio::test]
async fn a_group_that_is_lost_stops_both_times_as_they_stood_even_with_one_seat_elsewhere() {
    for is_ann_in_private in [false, true] {
        let mut world = World::telegram().await;
        world.begin("/challenge 1+0").await;
        world.play(["Ann", "Bob"], &BLACK_WINS[..3]).await;
        if is_ann_in_private {
            world.press("Ann", "Play in private").await;
            world.go_to_group("-1");
        }
        world.wait(45).await;
        world.block("Ann").await;
        world.wait(30 * MINUTE).await;
        assert_has!(world.unblock("Ann").await, "⚪ 1:00 · 🌑 0:15", "interrupted");
        assert_has!(world.wait(1).await + &world.wait(2 * MINUTE).await, "Bob 🌑 ran out of time");
    }
}

#[tokio::test]
async fn a_servers_outage_does_not_flag_the_player_who_was_waiting() {
    let mut world = World::both().await;
    let accept = world.ann().invite("Ann", "/challenge 1+0").await;
    world.bob().go_to_group("-2");
    world.say("Bob", &accept).await;
    world.both_move(1).await;
    world.send(&world.event("Bob", Input::Outage)).await;
    world.screen.state().broken_channels.insert("-2".to_owned(), SendError::Unreachable("down".to_owned()));
    let slide = world.game(1).await.play.position().moves(RuleSet::Classic).next().unwrap();
    world.ann().play(["Ann", "Ann"], &[slide]).await;
    world.wait(10 * MINUTE).await;
    assert_eq!((world.game(1).await.ending, times(&world).await), (None, [60_000; 2]));
}

#[tokio::test]
async fn a_game_whose_time_is_running_is_listed_before_one_with_a_day_to_go() {
    let mut world = World::both().await;
    world.begin_apart("/challenge convoy").await;
    world.begin_apart("/challenge 3+2").await;
    world.get_going().await;
    let list = world.ann().say("Ann", "/games").await;
    assert!(list.find("classic").unwrap() < list.find("convoy").unwrap(), "{list}");
}
