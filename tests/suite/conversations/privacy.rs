use jiff::civil::date;
use lewthwaite::internals::delivery::SendError;

use super::{puzzles, tournaments};
use crate::{assert_has, support::world::World};

const LEAVER: &str = "Zebedee";

async fn busy_world() -> World {
    let mut world = World::telegram().await;
    world.say(LEAVER, "/match @Bob").await;
    world.press("Bob", "Accept").await;
    world.get_going().await;
    world.say(LEAVER, "/resign").await;
    world.say(LEAVER, "/resign").await;
    tournaments::begin(&mut world, &[LEAVER, "Bob", "Cy", "Dee"]).await;
    world.say("Cy", "/challenge @ZEBEDEE").await;
    world.say(LEAVER, "/challenge").await;
    world.say(LEAVER, "/puzzle").await;
    world.press(LEAVER, "Solve").await;
    puzzles::solve(&mut world, LEAVER, &puzzles::puzzle(date(2027, 1, 4)), 0).await;
    world.say(LEAVER, "/play").await;
    world.say(LEAVER, "/privacy").await;
    world
}

#[tokio::test]
async fn an_export_has_your_data_and_nobody_elses() {
    let mut world = busy_world().await;
    world.press(LEAVER, "Export").await;
    let export: serde_json::Value =
        serde_json::from_slice(&(world.latest().message.attachment.unwrap().make_blocking)().unwrap()).unwrap();
    assert_eq!((&export["profile"][0]["name"], export["games"].as_array().unwrap().len()), (&LEAVER.into(), 4));
    assert_eq!((&export["ratings"][0]["losses"], &export["puzzles"][0]["date"]), (&1.into(), &"2027-01-04".into()));
    assert!(!export.to_string().contains("Bob"));
}

#[tokio::test]
async fn erasure_reaches_every_table_and_queued_message_and_opponents_keep_their_results() {
    let mut world = busy_world().await;
    let private = world.room.clone();
    world.screen.state().broken_channels.insert("-1".into(), SendError::Unreachable("down".into()));
    world.go_to_group("-1");
    world.say(LEAVER, "/board").await;
    world.room = private;
    world.press(LEAVER, "Erase").await;
    let question = world.latest();
    for _double_tap in 0..2 {
        assert_has!(world.press_on(LEAVER, &question, "Confirm").await, "I have forgotten you");
    }

    world.screen.state().broken_channels.clear();
    let later = world.flush().await;
    assert_has!(later, "Former player", "resigned", "beat Former player");
    assert!(!later.contains(LEAVER) && !later.contains("Solved by"), "{later}");
    for file in std::fs::read_dir(world.database.parent().unwrap()).unwrap() {
        let bytes = std::fs::read(file.as_ref().unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).to_lowercase().contains("zebedee"), "{file:?}");
    }
    world.go_to_group("-1");
    assert_has!(world.say("Bob", "/stats").await, "vs Former player");
    while !world.live_games().await.is_empty() {
        world.wait(300).await;
    }
    assert_has!(world.transcript, "No title");
}

/// In a room that has private pages.
pub async fn erase(world: &mut World, who: &str) {
    world.say(who, "/privacy").await;
    world.press(who, "Erase").await;
    assert_has!(world.press(who, "Confirm").await, "forgotten you");
}
