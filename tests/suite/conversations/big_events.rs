//! Above 16 entrants, a round is one message in its room and some mentions, and boards are private.

use lewthwaite::{
    internals::{chat::Input, domain::games::ChatGame},
    rules::Side,
};

use super::clubs::{begin, players};
use crate::{
    assert_has,
    support::{
        games::{label, name_of},
        screen::Shown,
        world::World,
    },
};

fn first_move(game: &ChatGame) -> String {
    label(game.play.position().moves(game.play.rules()).next().unwrap())
}

fn private_board_of(world: &World, who: &str) -> Shown {
    let own = |shown: &Shown| world.screen.state().ephemeral.get(&shown.id).is_some_and(|reader| reader == who);
    world.messages().into_iter().find(own).unwrap()
}

#[tokio::test]
async fn on_telegram_a_round_is_one_message_and_a_mention_of_only_those_with_no_private_chat() {
    let (mut world, all) = (World::telegram().await, players(18));
    for who in &all[2..] {
        world.go_to_private_chat(who);
        world.say(who, "/start").await;
    }
    world.go_to_group("-1");
    begin(&mut world, "swiss 1h", &all).await;
    let round = world.latest();
    world.wait(700).await;
    assert_eq!((world.take_new().len(), world.latest().message.pings().count()), (2, 2));
    insta::assert_snapshot!(format!("{}\n\n{}", round.text(), world.latest().text()));
    assert!(world.live_games().await.iter().all(|game| game.deadline.is_some()));

    assert!(!world.say("Player5", "/tournament").await.contains("pings"));
    assert_has!(world.say("Player0", "/board").await, "in private", "[Play in private]");
    assert_has!(world.say("Stranger", "/games").await, "9 games here");
    assert_has!(world.press("Stranger", "#1").await, "🟧", "Waiting for");
    assert_has!(world.press("Player5", "▶").await, "(edit)", "Page 2 of 3");
    assert_has!(world.press_on("Stranger", &round, "My board").await, "not in that tournament");
    assert_has!(world.press_on("Player0", &round, "My board").await, "Player0", "[Resign]");
    assert_has!(
        world.press_on("Player0", &round, "My games").await,
        "Round 1 of 5",
        "being played",
        "[Table] [Withdraw]"
    );
    assert_has!(world.press("Player0", "Table").await, "Page 1 of 3");

    world.go_to_group("-1");
    world.take_new();
    world.wait(3600).await;
    let new = world.take_new();
    assert_eq!(new.len(), 2, "{new:?}");
    assert_has!(new[0], "Round 2 of 5");
}

#[tokio::test]
async fn on_discord_each_player_gets_a_board_of_their_own_that_follows_the_match() {
    let mut world = World::discord().await;
    begin(&mut world, "swiss 1h", &players(17)).await;
    world.wait(61).await;
    assert_eq!(world.take_new().len(), 2);
    let (round, game) = (world.message_with("Withdraw"), world.live_games().await.remove(0));
    let [white, black] = Side::ALL.map(|side| name_of(&game, side));
    assert_has!(world.press_on(&white, &round, "My board").await, "to move");
    assert_has!(world.press_on(&black, &round, "My board").await, "Waiting for");

    let seen = world.press_on(&white, &private_board_of(&world, &white), &first_move(&game)).await;
    assert_eq!((seen.matches("(edit)").count(), seen.matches("(new").count()), (2, 0), "{seen}");
    assert_has!(private_board_of(&world, &black).text(), "to move", "Deadline");

    // Once a board can no longer be edited, the clock runs all the same, and any press brings it up to date.
    world.screen.state().are_tokens_spent = true;
    let game = world.game(game.id.0).await;
    world.press_on(&black, &private_board_of(&world, &black), &first_move(&game)).await;
    assert!(world.game(game.id.0).await.deadline.is_some());
    assert_has!(
        world.press_on(&white, &private_board_of(&world, &white), "Draw").await,
        "(edit)",
        "to move",
        "has changed"
    );

    world.screen.state().are_tokens_spent = false;
    world.press_on(&white, &private_board_of(&world, &white), "Resign").await;
    assert!(!private_board_of(&world, &black).text().contains("really give up"));
    world.press_on(&white, &private_board_of(&world, &white), "Confirm").await;
    assert_has!(private_board_of(&world, &black).text(), "game 2 of 2", "to move", "First game: 🏆");
    assert_has!(world.press_on(&white, &round, "▶").await, "(new)", "Page 2 of 3");
    let state = world.screen.state();
    assert_eq!(state.messages.keys().filter(|id| !state.ephemeral.contains_key(id)).count(), 2);
}

#[tokio::test]
async fn clocks_wait_while_the_room_is_lost() {
    let mut world = World::telegram().await;
    begin(&mut world, "knockout 5m", &players(20)).await;
    world.block("Admin").await;
    world.wait(3600).await;
    assert_eq!(world.rows("SELECT count(*) FROM games WHERE ended_at IS NOT NULL").await, ["0"]);
    world.unblock("Admin").await;
    world.send(&world.event("Admin", Input::BotAdded)).await;
    world.wait(1).await;
    assert_has!(world.wait(300).await, "Round of 16");
}

#[tokio::test]
async fn a_round_mentions_those_on_the_move_first_and_a_replayed_tie_is_announced_too() {
    let mut world = World::discord().await;
    begin(&mut world, "knockout 1h", &players(17)).await;
    let (round, game) = (world.latest(), world.live_games().await.remove(0));
    let [white, black] = Side::ALL.map(|side| name_of(&game, side));
    assert_has!(world.wait(1).await, format!("Your board is ready: {white}, {black}\n"));
    assert_has!(world.press_on(&black, &round, "My board").await, "[Open private chat]");
    world.say(&white, "/resign").await;
    assert_has!(world.say(&black, "/resign").await, "The match is drawn", "[♟️ My board] [My games]");
    assert_has!(world.wait(1).await, format!("Your board is ready: {white}, {black}\n"));
    assert_has!(world.press_on(&white, &private_board_of(&world, &white), "My board").await, "game 1 of 2", "to move");
}
