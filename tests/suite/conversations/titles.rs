//! Ratings and titles need play, and an event keeps the shape that it started with.

use lewthwaite::{
    internals::chat::{Action, Input, MessageId, TournamentAction},
    rules::Side,
};

use super::clubs::{begin, players, stored};
use crate::{
    assert_has,
    support::{games::name_of, world::World},
};

async fn champions(world: &World) -> Vec<String> {
    world.rows("SELECT name FROM entrants JOIN people ON id = person_id WHERE champion").await
}

async fn press(world: &mut World, who: &str, action: TournamentAction) -> String {
    let action = Some(Action::Tournament(stored(world).await.id, action));
    world.send(&world.event(who, Input::Press { action, message: MessageId("unknown".into()) })).await
}

/// Settles the oldest live game in favour of the lower-numbered player. Returns whether there was one.
async fn settle_one(world: &mut World, with_play: bool) -> bool {
    let Some(game) = world.live_games().await.into_iter().next() else { return false };
    if with_play {
        world.both_move(game.id.0).await;
    }
    world.say(&Side::ALL.map(|side| name_of(&game, side)).into_iter().max().unwrap(), "/resign").await;
    true
}

#[tokio::test]
async fn a_match_is_rated_only_if_both_players_moved_whatever_their_colours() {
    let mut world = World::telegram().await;
    world.say("Ann", "/match 1m").await;
    world.wait(8 * 3600).await;
    world.press("Eve", "Accept").await;
    world.say("Eve", "/resign").await;
    let game = world.live_games().await.remove(0);
    world.send(&world.move_event(&game, game.play.position().moves(game.play.rules()).next().unwrap())).await;
    world.wait(1).await;
    assert_has!(world.wait(61).await, "ran out of time", "a rating needs a move from both players");
    assert_eq!(world.rows("SELECT count(*) FROM standings").await, ["0"]);

    world.begin("/match 1m").await;
    for _ in 0..2 {
        let game = world.live_games().await.remove(0);
        world.send(&world.move_event(&game, game.play.position().moves(game.play.rules()).next().unwrap())).await;
        world.say("Bob", "/resign").await;
    }
    assert_eq!(world.rows("SELECT count(*) FROM standings").await, ["2"]);
}

#[tokio::test]
async fn a_black_who_never_comes_is_knocked_out_unrated() {
    let mut world = World::telegram().await;
    begin(&mut world, "knockout 1m", &players(3)).await;
    let game = world.live_games().await.remove(0);
    world.send(&world.move_event(&game, game.play.position().moves(game.play.rules()).next().unwrap())).await;
    for _ in 0..2 {
        world.wait(60).await;
    }
    assert_eq!(world.rows("SELECT result, rated FROM matches ORDER BY id").await[0], "first 0");
    assert_eq!(world.rows("SELECT count(*) FROM standings").await, ["0"]);
}

#[tokio::test]
async fn a_title_needs_a_match_in_which_both_sides_moved() {
    for system in ["knockout", "league", "swiss"] {
        for with_play in [false, true] {
            let mut world = World::telegram().await;
            begin(&mut world, system, &players(4)).await;
            while settle_one(&mut world, with_play).await {}
            assert_eq!(champions(&world).await, Vec::from_iter(with_play.then_some("Player0")), "{system}");
            assert_has!(world.message_with("Another").text(), if with_play { "Champion: Player0" } else { "No title" });
        }
    }
}

#[tokio::test]
async fn a_title_goes_to_the_best_who_is_still_in() {
    let mut world = World::telegram().await;
    begin(&mut world, "league", &players(4)).await;
    let leaders_points = "SELECT count(*) FROM matches JOIN people p ON p.id IN (first_id, second_id) WHERE name = 'Player0' AND result IS NOT NULL";
    // The leader's last match is settled while the other last match goes on.
    while world.rows(leaders_points).await != ["3"] {
        let live = world.live_games().await;
        let own =
            live.iter().find(|game| Side::ALL.iter().any(|&side| name_of(game, side) == "Player0")).unwrap_or(&live[0]);
        world.both_move(own.id.0).await;
        world.say(&Side::ALL.map(|side| name_of(own, side)).into_iter().max().unwrap(), "/resign").await;
    }
    world.leave("Player0", None).await;
    while settle_one(&mut world, true).await {}
    assert_eq!(champions(&world).await, ["Player1"]);
}

#[tokio::test]
async fn latecomers_change_neither_the_rounds_nor_where_the_boards_are() {
    let mut world = World::discord().await;
    begin(&mut world, "swiss", &players(16)).await;
    for action in [TournamentAction::Join, TournamentAction::Leave] {
        for who in ["Late1", "Late2"] {
            press(&mut world, who, action).await;
            assert_eq!(stored(&world).await.rounds(), 4);
        }
    }
    while settle_one(&mut world, false).await {}
    assert_eq!(
        world.rows("SELECT max(round) FROM pairings UNION ALL SELECT max(offstage) FROM games").await,
        ["4", "0"]
    );
}
