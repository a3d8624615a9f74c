//! What someone from another chat learns of you, and what becomes of it.

use lewthwaite::internals::{chat::Platform, domain::DAY};

use crate::{assert_has, support::world::World};

fn export(world: &World) -> String {
    String::from_utf8((world.latest().message.attachment.unwrap().make_blocking)().unwrap()).unwrap()
}

/// Everything that Bob can see of Ann after a match and her offer of another.
async fn play_and_look_around(world: &mut World) -> String {
    world.bob().say("Bob", "/seek").await;
    world.wait(120).await;
    world.say("Bob", "/games").await;
    world.get_going().await;
    for _ in 0..2 {
        world.say("Bob", "/resign").await;
    }
    world.ann().press("Ann", "Rematch").await;
    for command in ["/history", "/stats", "/leaderboard", "/review", "/replay", "/privacy"] {
        world.bob().say("Bob", command).await;
    }
    world.press("Bob", "Export").await;
    world.take_new().concat() + &export(world)
}

#[tokio::test]
async fn a_stranger_sees_a_display_name_and_no_id_nickname_or_ping() {
    let mut world = World::both().await;
    world.ann().say("Ann", "/seek").await;
    let seen = play_and_look_around(&mut world).await;
    assert!(seen.contains("Ann") && !seen.contains("id of Ann") && !world.transcript.contains("pings"), "{seen}");

    world.go_to_group("7");
    let mut event = world.typed("Cy", "/seek");
    event.actor.user.as_mut().unwrap().nickname = Some("Captain".into());
    world.send(&event).await;
    world.ann().say("Ann", "/seek").await;
    assert_has!(world.board(), "Cy ⚪ vs Ann 🌑");
    assert_has!(world.wait(1).await, "(new, pings Captain)");
}

#[tokio::test]
async fn a_hidden_name_is_nowhere_and_its_stand_in_stays_the_same() {
    let mut world = World::both().await;
    world.ann().say("Ann", "/settings").await;
    let settings = world.press("Ann", "Hide my name").await;
    let alias = settings.split("Strangers see: ").nth(1).unwrap().lines().next().unwrap().to_owned();
    world.say("Ann", "/seek").await;
    let seen = play_and_look_around(&mut world).await;
    assert!(!seen.contains("Ann") && seen.contains(&format!("1. {alias} · 1662")), "{seen}");
    world.ann().go_to_group("-1");
    assert_has!(world.begin("/challenge").await, "Ann ⚪ vs");
}

#[tokio::test]
async fn a_name_is_never_a_link_a_command_or_a_username() {
    for (name, is_nameless, shown) in
        [("t.me/spam", false, "t·me∕spam"), ("/resign @all", false, "∕resign ＠all"), ("cy_1987", true, " ")]
    {
        let mut world = World::both().await;
        let mut event = world.visit(Platform::Discord, name).typed(name, "/seek");
        event.actor.user.as_mut().unwrap().is_nameless = is_nameless;
        world.send(&event).await;
        world.ann().say("Ann", "/seek").await;
        assert!(world.board().contains(shown) && !world.board().contains(name), "{}", world.board());
    }
}

#[tokio::test]
async fn export_erasure_and_pruning_cover_seeks_codes_seats_and_notices() {
    let mut world = World::both().await;
    world.begin_apart("/match").await;
    let code = world.ann().invite("Ann", "/challenge").await;
    world.say("Ann", "/seek classic").await;
    world.wait(120).await;
    world.say("Ann", "/privacy").await;
    world.press("Ann", "Export").await;
    assert_has!(export(&world), &code[8..], "\"seeks\": [\n", r#""board_channel": "id of Ann""#, "hides_name");
    world.press("Ann", "Erase").await;
    world.press("Ann", "Confirm").await;
    assert_has!(world.wait(1).await, "Bob won the match", "Former player");
    assert_has!(world.bob().say("Bob", &code).await, "not open");
    assert_has!(world.say("Bob", "/seek").await, "Looking for");
    assert_has!(world.press("Bob", "Rematch").await, "opponent has left");
    for file in std::fs::read_dir(world.database.parent().unwrap()).unwrap() {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains("Ann"));
    }

    let counts = "SELECT (SELECT count(*) FROM seeks), (SELECT count(*) FROM news), (SELECT count(*) FROM relays),
        (SELECT count(*) FROM posts), (SELECT count(*) FROM invitations), count(*) FROM games";
    for (erases, left) in [(false, "0 0 0 0 0 2"), (true, "0 0 0 0 0 0")] {
        if erases {
            world.say("Bob", "/privacy").await;
            world.press("Bob", "Erase").await;
            world.press("Bob", "Confirm").await;
        }
        for days in [1, 8] {
            world.wait(days * DAY).await;
        }
        world.prune().await;
        assert_eq!(world.rows(counts).await, [left]);
    }
}
