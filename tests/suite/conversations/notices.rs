//! Being told what has happened while you were away.

use lewthwaite::internals::{
    app::Fate,
    chat::Platform,
    domain::{DAY, MINUTE},
};

use crate::{
    assert_has,
    support::{games::BLACK_WINS, screen::refused_by_room, world::World},
};

/// The one new message that has come here, once the timers have run.
async fn told(world: &mut World) -> String {
    world.wait(1).await;
    let mut new = world.take_new();
    assert_eq!(new.len(), 1, "{new:?}");
    new.remove(0)
}

async fn assert_quiet(world: &mut World, seconds: i64) {
    world.take_new();
    world.wait(seconds).await;
    assert_eq!(world.take_new(), [""; 0]);
}

#[tokio::test]
async fn quick_play_sends_nothing_extra() {
    let mut world = World::both().await;
    world.begin_apart("/challenge").await;
    for (ply, word) in BLACK_WINS.into_iter().enumerate() {
        world.wait(25).await;
        let who = if ply % 2 == 0 {
            world.ann();
            "Ann"
        } else {
            world.bob();
            "Bob"
        };
        world.play([who; 2], &[word]).await;
    }
    world.wait(DAY).await;
    assert_eq!(world.screen.state().new_messages, []);
}

#[tokio::test]
async fn in_a_telegram_private_chat_the_board_itself_is_the_notice() {
    let mut world = World::both().await;
    let accept = world.ann().invite("Ann", "/challenge").await;
    world.wait(MINUTE).await;
    world.take_new();
    world.bob().say("Bob", &accept).await;
    assert_has!(told(world.ann()).await, "Ann ⚪ to move", "(green: ");
    world.press("Ann", "⬆").await;
    world.wait(30).await;
    world.bob().press("Bob", "⬆").await;
    assert_quiet(world.ann(), 28).await;
    world.wait(1).await;
    assert_has!(told(&mut world).await, "Bob slid");
    assert_quiet(&mut world, 60 * MINUTE).await;
    world.bob().say("Bob", "/draw").await;
    assert_has!(told(world.ann()).await, "Bob offered a draw");
    world.bob().say("Bob", "/resign").await;
    assert_has!(told(world.ann()).await, "Bob 🌑 resigned");
    assert_eq!(world.messages().len(), 1);
}

#[tokio::test]
async fn on_discord_a_plain_notice_leads_to_the_board_and_goes_once_it_is_heeded() {
    let mut world = World::both().await;
    world.begin_apart("/challenge").await;
    world.wait(MINUTE).await;
    world.ann().press("Ann", "⬆").await;
    assert_has!(told(world.bob()).await, "Bob, it's your move against Ann");
    assert_has!(world.press("Bob", "Show the board").await, "(new)", "Bob 🌑 to move");
    world.flush().await;
    assert_eq!(world.messages().len(), 1);
}

#[tokio::test]
async fn on_discord_whoever_must_open_a_second_game_is_told_unless_they_come_by_themselves() {
    let mut world = World::discord().await;
    world.begin("/match").await;
    let first = world.game(1).await;
    world.say(&crate::support::games::name_of(&first, first.turn()), "/resign").await;
    assert_has!(world.wait(MINUTE).await + &world.wait(1).await, "(new, pings ", "has begun");
}

#[tokio::test]
async fn a_group_hears_only_of_a_beginning_and_an_end_and_then_of_an_idle_turn() {
    let mut world = World::telegram().await;
    world.say("Ann", "/challenge @Bob 1h").await;
    world.wait(MINUTE).await;
    world.press("Bob", "Accept").await;
    assert_has!(world.wait(1).await, "(new, pings Ann)", "your game against Bob has begun");
    assert_has!(world.press("Ann", "⬆").await + &world.flush().await, "(old message deleted)");
    world.press("Ann", "Draw").await;
    assert_quiet(&mut world, 9 * MINUTE).await;
    assert_has!(world.wait(MINUTE).await, "(new, pings Bob)", "it's your move");
    let ending = world.wait(50 * MINUTE).await;
    assert_has!(ending, "(new, pings Ann, pings Bob)\n🔔 Ann, Bob: the game is over.\n🏆 Ann ⚪ won");

    for who in ["Bob", "Cy"] {
        world.say("Ann", &format!("/challenge @{who}")).await;
    }
    world.wait(MINUTE).await;
    world.press_on("Bob", &world.messages()[1], "Decline").await;
    assert_quiet(&mut world, DAY).await;
}

#[tokio::test]
async fn a_challenger_who_left_just_before_the_game_began_is_told_once_it_waits_for_them() {
    let mut world = World::telegram().await;
    world.begin("/challenge black 5m").await;
    assert_quiet(&mut world, 2 * MINUTE).await;
    world.press("Bob", "⬆").await;
    assert_has!(world.wait(1).await, "pings Ann", "has begun");
}

#[tokio::test]
async fn an_open_private_chat_gets_the_news_of_a_groups_games_and_several_things_make_one_message() {
    let mut world = World::telegram().await;
    world.ann().say("Ann", "/start").await;
    world.take_new();
    world.go_to_group("-1");
    for who in ["Bob", "Cy", "Dee", "Eve"] {
        world.say("Ann", &format!("/challenge @{who} 1h")).await;
    }
    world.wait(MINUTE).await;
    for (who, text) in [("Bob", "/accept"), ("Cy", "/accept"), ("Dee", "/decline")] {
        world.say(who, text).await;
    }
    let notice = told(world.ann()).await;
    assert_has!(notice, "against Bob has begun", "against Cy has begun", "was declined");
    assert_has!(world.press("Ann", "Cy").await, "Ann ⚪ vs Cy 🌑");
    world.go_to_group("-1");
    assert_quiet(&mut world, 30 * MINUTE).await;
    world.wait(DAY).await;
    assert_has!(world.ann().take_new().pop().unwrap(), "lapsed", "dropped");
}

#[tokio::test]
async fn the_end_of_one_game_and_the_beginning_of_the_next_are_one_message() {
    let mut world = World::both().await;
    world.begin_apart("/match").await;
    world.wait(2 * MINUTE).await;
    world.ann().take_new();
    world.bob().say("Bob", "/resign").await;
    assert_has!(told(world.ann()).await, "Bob ⚪ 0–1 Ann 🌑", "game 2 of 2");
}

#[tokio::test]
async fn the_setting_turns_off_all_but_a_beginning() {
    let mut world = World::both().await;
    world.ann().say("Ann", "/settings").await;
    world.press("Ann", "Stop reminders").await;
    let accept = world.invite("Ann", "/challenge black").await;
    world.wait(MINUTE).await;
    world.take_new();
    world.bob().say("Bob", &accept).await;
    assert_has!(told(world.ann()).await, "Bob ⚪ vs Ann 🌑");
    for text in ["/move up", "/draw", "/resign"] {
        world.bob().say("Bob", text).await;
        world.wait(20 * MINUTE).await;
    }
    assert_eq!(world.ann().take_new(), [""; 0]);
}

#[tokio::test]
async fn a_direct_message_that_is_refused_falls_back_on_the_seats_room() {
    let mut world = World::discord().await;
    world.visit(Platform::Discord, "Ann").say("Ann", "/start").await;
    world.screen.state().broken_channels.insert("id of Ann".into(), refused_by_room(Fate::Forbidden));
    world.go_to_group("-1");
    world.say("Ann", "/challenge @Bob 1h").await;
    world.wait(MINUTE).await;
    world.press("Bob", "Accept").await;
    assert_has!(world.wait(1).await + &world.wait(1).await, "pings Ann", "has begun");
    assert_has!(world.wait(10 * MINUTE).await, "⏰");
    let tries = world.screen.state().requests.iter().filter(|(_, channel)| channel == "id of Ann").count();
    assert_eq!(tries, 1);
}

#[tokio::test]
async fn asking_again_and_again_tells_someone_who_is_away_once() {
    let mut world = World::both().await;
    world.begin_apart("/challenge").await;
    world.ann().press("Ann", "⬆").await;
    world.wait(2 * MINUTE).await;
    world.bob().take_new();
    for _ in 0..10 {
        world.ann().say("Ann", "/undo").await;
        world.wait(1).await;
        world.press("Ann", "Cancel").await;
    }
    assert_has!(told(world.bob()).await, "Ann asked to take back a move");
}
