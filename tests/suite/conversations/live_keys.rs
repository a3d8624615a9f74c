//! Who may open the live board, as whom, and for how long.

use lewthwaite::internals::{
    app::MiniAppLaunch,
    chat::{Action, BoardAction, CommandName, Platform, PrivacyAction, Scene, Setting, WatchKey},
    domain::{
        DAY, MINUTE,
        ids::{GameId, PersonId, RoomId},
    },
};

use super::privacy::erase;
use crate::{
    assert_has,
    support::world::{Setup, World},
};

const HOW_TO_GET_ANOTHER: &str = "press Live board in the chat";

async fn on_discord() -> World {
    let mut world = World::with_live_board(Platform::Discord).await;
    world.begin("/challenge 7d").await;
    world
}

#[tokio::test]
async fn a_link_is_private_and_works_once_within_15_minutes_and_its_tab_for_a_day() {
    let mut world = on_discord().await;
    let late = world.ask_for_link("Ann").await;
    assert!(!world.public_text().contains("plays as you"));
    world.wait(15 * MINUTE).await;
    assert_has!(world.open_key(&late).await.err().unwrap(), HOW_TO_GET_ANOTHER);

    let link = world.ask_for_link("Ann").await;
    world.wait(15 * MINUTE - 1).await;
    let tab = world.open_key(&link).await.unwrap().key;
    assert_has!(world.open_key(&link).await.err().unwrap(), HOW_TO_GET_ANOTHER);
    let stored = world.rows("SELECT * FROM passes").await.concat();
    assert!(!stored.contains(&link) && !stored.contains(&tab));

    world.restart_after(DAY - 1).await;
    let mut page = world.open_key(&tab).await.unwrap();
    assert_has!(page.slide("up").await, "Waiting for Bob");
    world.wait(2).await;
    assert_has!(page.look().await.unwrap_err(), HOW_TO_GET_ANOTHER);
    assert_has!(world.open_key(&tab).await.err().unwrap(), HOW_TO_GET_ANOTHER);
    world.prune().await;
    world.wait(DAY).await;
    world.prune().await;
    assert_eq!(world.rows("SELECT count(*) FROM passes").await, ["0"]);
}

#[tokio::test]
async fn a_new_link_ends_the_old_link_and_its_open_tab() {
    let mut world = on_discord().await;
    let (mut ann, mut bob) = (world.open_page("Ann").await, world.open_page("Bob").await);
    let action = ann.action_of("up".parse().unwrap()).await;
    let [old, new] = [world.ask_for_link("Ann").await, world.ask_for_link("Ann").await];
    assert_has!(ann.send(&action).await.unwrap_err(), HOW_TO_GET_ANOTHER);
    assert!(world.game(1).await.play.moves().is_empty());
    assert!(world.open_key(&old).await.is_err() && world.open_key(&new).await.is_ok() && bob.look().await.is_ok());
}

#[tokio::test]
async fn a_page_can_do_nothing_that_its_screen_does_not_offer() {
    let mut world = on_discord().await;
    let mut page = world.open_page("Ann").await;
    world.say("Ann", "/play").await;
    let other = world.game(2).await;
    let tables = "SELECT * FROM people; SELECT * FROM spaces; SELECT id, ending FROM games";
    let before = world.rows(tables).await;
    for forged in [
        Action::Board(other.id, other.revision, BoardAction::Resign),
        Action::Live(Scene::Game(other.id)),
        Action::Privacy(PersonId(1), PrivacyAction::Confirm),
        Action::Privacy(PersonId(1), PrivacyAction::Export),
        Action::Set(Setting::HideName(true)),
        Action::Abort(GameId(1)),
        Action::run(CommandName::Ladder),
    ] {
        assert_has!(page.send(&forged).await.unwrap(), "nothing was played", "Ann ⚪ to move");
    }
    assert_eq!(world.rows(tables).await, before);
}

#[tokio::test]
async fn a_watchers_key_is_for_one_match_and_one_chat_and_plays_nothing() {
    let mut world = World::with_live_board(Platform::Discord).await;
    world.begin("/match").await;
    let key = world.ask_for_link("Cy").await;
    let seen = world.open_key(&key).await.err().unwrap();
    assert_has!(seen, "(watches)", "to move", "You are watching");
    let Ok(Scene::Watch(genuine)) = key.parse() else { panic!("{key}") };
    let shown = world.app.watched_screen(genuine, None).await.unwrap().unwrap().message;
    assert!(shown.actions().next().is_none() && shown.board.unwrap().graph.is_empty());

    world.go_to_group("-2");
    world.begin("/challenge").await;
    for forged in [
        WatchKey { game: GameId(2), room: RoomId(2), ..genuine },
        WatchKey { room: RoomId(2), ..genuine },
        WatchKey { signature: [0; 12], ..genuine },
    ] {
        assert_has!(world.open_key(&Scene::Watch(forged).to_string()).await.err().unwrap(), "nothing to watch");
    }
    let from_elsewhere = world.pressed("Cy", &world.latest(), Action::Live(Scene::Game(GameId(1))));
    assert_has!(world.send(&from_elsewhere).await, "no longer works");

    world.go_to_group("-1");
    world.say("Ann", "/resign").await;
    assert_has!(world.open_key(&key).await.err().unwrap(), "game 2", "You are watching");
    world.say("Ann", "/resign").await;
    assert!(!world.app.watched_screen(genuine, None).await.unwrap().unwrap().is_live);
}

#[tokio::test]
async fn a_mini_app_goes_by_who_its_reader_is_whatever_its_link_says() {
    let mut world = World::with_live_board(Platform::Telegram).await;
    world.begin("/challenge").await;
    assert_has!(world.open_mini_app(world.launch("Cy")).await.err().unwrap(), "You are watching");
    assert_eq!(world.rows("SELECT name FROM people").await, ["Ann", "Bob"]);
    let unsigned = world.launch_of("Cy", Scene::Game(GameId(1)));
    assert_has!(world.open_mini_app(unsigned).await.err().unwrap(), "nothing to watch");
    for signed_at in [world.app.now() - DAY, world.app.now() + DAY, i64::MIN, i64::MAX] {
        let stale = MiniAppLaunch { signed_at, ..world.launch("Ann") };
        assert_has!(world.open_mini_app(stale).await.err().unwrap(), "cannot tell who you are");
    }

    world.say("Ann", "/resign").await;
    let review = world.launch_of("Cy", Scene::Review(GameId(1), 0));
    assert_has!(world.open_mini_app(review).await.err().unwrap(), "not in this game");
    world.visit(Platform::Telegram, "Ann").say("Ann", "/practice").await;
    assert_has!(world.open_mini_app(world.launch("Bob")).await.err().unwrap(), "Go back to the chat");

    let mut first = world.open_page("Ann").await;
    for _ in 0..4 {
        assert!(first.look().await.is_ok());
        world.open_page("Ann").await;
    }
    assert_has!(first.look().await.unwrap_err(), HOW_TO_GET_ANOTHER);
}

#[tokio::test]
async fn passes_are_exported_and_ended_by_erasure_and_by_a_restore() {
    let mut world = World::new(Setup { has_live_board: true, skips_ids: true, ..Setup::default() }).await;
    world.begin("/challenge").await;
    let (launch, mut ann, bob) = (world.launch("Ann"), world.open_page("Ann").await, world.open_page("Bob").await);
    let export = world.app.store().read().await.unwrap().export(ann.visit.reader.pass.person).await.unwrap();
    assert_has!(export["live_boards"][0]["scene"].to_string(), "game_");

    erase(world.visit(Platform::Telegram, "Ann"), "Ann").await;
    assert_has!(ann.look().await.unwrap_err(), HOW_TO_GET_ANOTHER);
    assert_has!(world.open_key(&ann.key).await.err().unwrap(), HOW_TO_GET_ANOTHER);
    let replayed = MiniAppLaunch { scene: Scene::Ladder, ..launch };
    assert_has!(world.open_mini_app(replayed).await.err().unwrap(), "cannot tell who you are");
    assert_eq!(world.rows("SELECT name FROM people WHERE account IS NOT NULL").await, ["Bob"]);

    assert!(world.open_key(&bob.key).await.is_ok());
    let backup = world.back_up().await;
    world.restore(&backup).await;
    assert_has!(world.open_key(&bob.key).await.err().unwrap(), HOW_TO_GET_ANOTHER);
}
