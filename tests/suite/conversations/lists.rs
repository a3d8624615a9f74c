//! `/games`, `/history`, and a spectator's `/board`.

use lewthwaite::internals::chat::Platform;

use crate::{assert_has, support::world::World};

#[tokio::test]
async fn in_private_games_lists_all_yours_with_those_that_wait_first_and_brings_one() {
    let mut world = World::both().await;
    world.begin_apart("/challenge black").await;
    world.ann().go_to_group("-1");
    world.say("Ann", "/challenge @Cy convoy").await;
    world.say("Cy", "/accept").await;
    assert_has!(world.say("Ann", "/games").await, "One game here");
    let list = world.press("Ann", "All my games").await;
    assert_has!(list, "#1 Cy · convoy · your move\n#2 Bob · classic · their move", "[#1 Cy]\n[#2 Bob]");
    world.press("Ann", "Cy").await;
    assert_has!(world.say("Ann", "/move up").await, "Ann slid");
    world.go_to_group("-1");
    assert_has!(world.board(), "Cy 🌑 to move");
}

#[tokio::test]
async fn twenty_games_with_long_names_fit_one_message() {
    let mut world = World::discord().await;
    for number in 0..20 {
        world.say(&format!("{number}{}", "w".repeat(40)), "/challenge").await;
        world.say("Bob", "/accept").await;
    }
    assert_has!(world.bob().say("Bob", "/games").await, "Your 20 games", "[#20 ");
}

#[tokio::test]
async fn history_pages_from_the_newest_and_in_a_group_has_only_that_groups() {
    let mut world = World::both().await;
    world.begin_apart("/challenge").await;
    world.say("Bob", "/resign").await;
    world.room.platform = Platform::Telegram;
    world.go_to_group("-1");
    for number in 0..8 {
        world.wait(1).await;
        world.say("Ann", "/challenge").await;
        world.say(&format!("Rival{number}"), "/accept").await;
        world.say("Ann", "/resign").await;
    }
    let here = world.say("Ann", "/history").await;
    assert!(here.contains("#1 Rival7 · lost · classic · Mon 4 Jan") && !here.contains('▶'), "{here}");
    world.ann().say("Ann", "/history").await;
    assert_has!(world.press("Cy", "▶").await, "for someone else");
    assert_has!(world.press("Ann", "▶").await, "(edit)", "#9 Bob · 🏆 won", "[◀️]");
    assert_has!(world.press("Ann", "Bob").await, "🔍 Ann ⚪ vs Bob 🌑");
}

#[tokio::test]
async fn a_spectators_board_command_shows_the_game_or_asks_which() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Cy", "/board").await, "no game here");
    world.begin("/challenge").await;
    assert_has!(world.say("Cy", "/board").await, "Ann ⚪ vs Bob 🌑");
    world.say("Dee", "/play").await;
    assert_has!(world.say("Cy", "/board").await, "2 games here");
}
