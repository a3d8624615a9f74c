//! `/bar`, Only here, Quiet and `/abort`.

use lewthwaite::internals::{
    chat::{ChannelId, Input, Platform},
    domain::{DAY, HOUR},
};

use super::{fair_play::anonymously, matches::win_by_resignations};
use crate::{assert_has, support::world::World};

/// Another topic or channel of the same space.
fn go_to_room(world: &mut World, number: i32) {
    match world.room.platform {
        Platform::Telegram => world.room.topic = Some(number),
        _ => world.room.channel = ChannelId::new(number),
    }
}

#[tokio::test]
async fn someone_barred_begins_and_joins_nothing_in_the_space_and_finishes_their_game() {
    for mut world in [World::telegram().await, World::discord().await] {
        world.begin("/challenge").await;
        world.say("Cy", "/tournament").await;
        world.press("Bob", "Join").await;
        world.say("Bob", "/challenge").await;
        world.say("Bob", "/seek").await;
        assert_has!(world.say("Ann", "/bar @Bob").await, "Only this chat's admins");
        let seen = world.send(&anonymously(&world, "/bar @Bob")).await;
        assert_has!(
            seen,
            "Barred: Bob",
            "An admin cleared the challenge",
            "An admin ended the search",
            "Nobody has joined"
        );

        world.say("Cy", "/challenge").await;
        world.say("Cy", "/puzzle").await;
        assert_has!(world.say("Cy", "/challenge @Bob").await, "cannot play in this chat");
        assert_has!(world.say("Bob", "/resign").await, "Bob 🌑 resigned");
        for label in ["Accept", "Join", "Rematch", "Solve"] {
            assert_has!(world.press("Bob", label).await, "barred you");
        }
        world.go_to_group("-1");
        go_to_room(&mut world, 7);
        for command in ["/challenge", "/match @Cy", "/play", "/seek", "/tournament", "/puzzle"] {
            assert_has!(world.say("Bob", command).await, "barred you");
        }
        world.go_to_group("-2");
        assert_has!(world.say("Bob", "/play").await, "to move");
    }
}

#[tokio::test]
async fn a_bar_reaches_a_rematch_from_a_private_seat() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.say("Admin", "/bar @Bob").await;
    world.press("Bob", "Play in private").await;
    world.say("Bob", "/resign").await;
    assert_has!(world.press("Bob", "Rematch").await, "barred you");
}

#[tokio::test]
async fn buttons_alone_bar_and_unbar() {
    let mut world = World::telegram().await;
    world.say("Bob", "/play").await;
    world.transcript.clear();
    world.say("Ann", "/settings").await;
    world.press("Ann", "Barred").await;
    for label in ["Barred", "Add someone", "Bob"] {
        world.press("Admin", label).await;
    }
    world.press("Bob", "Unbar Bob").await;
    world.press("Admin", "Unbar Bob").await;
    insta::assert_snapshot!(world.transcript);
    assert_has!(world.say("Bob", "/challenge").await, "Accept");
}

#[tokio::test]
async fn only_here_points_from_elsewhere_and_lets_games_finish() {
    for mut world in [World::telegram().await, World::discord().await] {
        go_to_room(&mut world, 5);
        world.say("Admin", "/daily 13:00").await;
        world.begin("/challenge").await;
        go_to_room(&mut world, 7);
        world.say("Ann", "/settings").await;
        assert_has!(world.press("Ann", "Only here").await, "Only this chat's admins");
        assert_has!(world.press("Admin", "Only here").await, "[✅ Only here]");
        assert_has!(world.say("Cy", "/play").await, "to move");

        go_to_room(&mut world, 5);
        let mut pointers = 0;
        for command in ["/play", "/help", "/settings", "/move up"] {
            pointers += world.say("Cy", command).await.matches("I play only in #7").count();
        }
        assert_eq!(pointers, if world.room.has_private_pages() { 4 } else { 1 });
        assert!(!world.wait(HOUR).await.contains("Puzzle #"));
        assert_has!(world.say("Cy", "/play").await, "I play only in #7");
        assert_has!(world.say("Ann", "/move up").await + &world.press("Bob", "⬆").await, "Ann slid", "Bob slid");
        world.say("Ann", "/resign").await;
        assert_has!(world.press("Ann", "Rematch").await, "I play only in #7");

        assert_has!(world.send(&anonymously(&world, "/settings only here")).await, "[✅ Only here]");
        assert_has!(world.wait(DAY).await, "Puzzle #");
        go_to_room(&mut world, 9);
        assert_has!(world.say("Cy", "/play").await, "I play only in #5, #7");
        world.say("Admin", "/settings").await;
        world.press("Admin", "Everywhere").await;
        assert_has!(world.say("Cy", "/play").await, "to move");
    }
}

#[tokio::test]
async fn deleting_the_only_marked_room_frees_the_rest() {
    let mut world = World::discord().await;
    world.say("Admin", "/settings solo aquí").await;
    world.send(&world.event("Admin", Input::RoomDeleted)).await;
    go_to_room(&mut world, 7);
    assert_has!(world.say("Cy", "/play").await, "to move");
}

#[tokio::test]
async fn a_quiet_telegram_group_gets_links_to_its_own_records_and_to_the_game_that_was_asked_for() {
    let mut world = World::telegram().await;
    win_by_resignations(&mut world, "Ann", "Bob").await;
    world.send(&anonymously(&world, "/settings quiet")).await;
    for (command, shown) in [
        ("/play hard convoy white", "Cy ⚪ vs Computer (hard) 🌑 · convoy"),
        ("/stats @Bob", "Rating here: 1338"),
        ("/leaderboard", "1. Ann · 1662"),
    ] {
        world.go_to_group("-1");
        assert!(!world.say("Cy", command).await.contains(shown));
        assert_has!(world.press("Cy", "Open private chat").await, shown);
    }
    assert_has!(world.press("Cy", "This week").await, "1. Ann · 1 out of 1");
    assert_has!(world.say("Cy", "/settings quiet").await, "for groups and servers");
    world.go_to_group("-1");
    assert_has!(world.begin("/challenge").await, "Ann ⚪ to move");
    world.say("Admin", "/settings quiet off").await;
    assert_has!(world.say("Cy", "/leaderboard").await, "1. Ann");
}

#[tokio::test]
async fn abort_clears_an_invitation_or_a_seek_and_reaches_a_named_players_game_in_another_room() {
    let mut world = World::telegram().await;
    world.say("Ann", "/challenge @Bob").await;
    assert_has!(world.say("Admin", "/abort").await, "An admin cleared the challenge from Ann");
    assert!(world.messages().iter().all(|shown| shown.button("Accept").is_none()));
    world.begin("/challenge").await;
    world.say("Cy", "/seek").await;
    world.say("Admin", "/abort").await;
    assert_has!(world.press("Admin", "Seek: Cy").await, "An admin ended the search");

    world.go_to_group("-2");
    assert_has!(world.say("Admin", "/abort @Bob").await, "No game, challenge or tournament");
    world.go_to_group("-1");
    go_to_room(&mut world, 7);
    world.say("Admin", "/abort @Bob").await;
    assert_eq!(world.rows("SELECT ending FROM games").await, ["aborted"]);
}

#[tokio::test]
async fn buttons_alone_abort_and_ask_first() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.say("Ann", "/start").await;
    world.press("Ann", "Settings").await;
    assert_has!(world.press("Ann", "Abort").await, "Only this chat's admins");
    assert_has!(world.press("Admin", "Abort").await, "Which one should end");
    assert_has!(world.press("Admin", "Ann vs Bob").await, "An admin ended this game");
}
