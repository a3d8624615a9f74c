//! Ratings cannot be gamed, and the solver helps nobody cheat.

use lewthwaite::{
    internals::{
        chat::{Actor, Authority, Event},
        domain::DAY,
    },
    rules::{Position, RuleSet},
};

use super::{
    matches::win_by_resignations,
    privacy::erase,
    puzzles::{MONDAY, puzzle},
};
use crate::{assert_has, support::world::World};

pub fn anonymously(world: &World, command: &str) -> Event {
    Event { actor: Actor { authority: Authority::Admin, ..Actor::default() }, ..world.typed("Admin", command) }
}

/// Every position that many plies on.
fn plies_on(start: Position, rules: RuleSet, plies: usize) -> Vec<Position> {
    (0..plies)
        .fold(vec![start], |from, _| from.iter().flat_map(|at| at.successors(rules)).map(|(_, next)| next).collect())
}

#[tokio::test]
async fn an_admin_cannot_void_their_own_rated_match_even_anonymously() {
    let mut world = World::telegram().await;
    world.say("Admin", "/match @Bob").await;
    world.press("Bob", "Accept").await;
    world.say("Admin", "/resign").await;
    assert_has!(world.say("Admin", "/abort").await, "you cannot void it");
    assert_has!(world.send(&anonymously(&world, "/abort")).await, "Press Confirm");
    assert_has!(world.press("Admin", "Confirm").await, "you cannot void it");
    assert_has!(world.press("Bob", "Confirm").await, "Only this chat's admins");
    assert_eq!(world.rows("SELECT rated, result FROM matches").await, ["1 NULL"]);
    assert_has!(world.press("Admin2", "Confirm").await, "An admin ended this game");

    world.say("Admin", "/challenge @Bob").await;
    world.press("Bob", "Accept").await;
    assert_has!(world.say("Admin", "/abort").await, "An admin ended this game");
}

#[tokio::test]
async fn nor_by_calling_off_the_tournament_that_it_is_in() {
    let mut world = World::discord().await;
    world.say("Admin", "/tournament").await;
    for who in ["Admin", "Bob", "Cy", "Dee"] {
        world.press(who, "Join").await;
    }
    world.press("Admin", "Start").await;
    world.say("Admin", "/abort").await;
    assert_has!(world.press("Admin", "Tournament").await, "you cannot void it");
    assert_has!(world.press("Admin2", "Tournament").await, "called off");
}

#[tokio::test]
async fn neither_a_spectator_nor_a_player_gets_help_with_a_rated_game_some_plies_on() {
    let mut world = World::discord().await;
    world.begin("/match").await;
    let start = world.game(1).await.play.start();
    for plies in [0, 1, 2, 5] {
        for position in plies_on(start, RuleSet::Convoy, plies).into_iter().filter(|at| !at.is_stuck()).take(4) {
            for command in ["/analyze convoy", "/play convoy"] {
                assert_has!(world.say("Cy", &format!("{command} {position}")).await, "being played here");
                assert_has!(world.say("Bob", &format!("{command} {position}")).await, "rated match of yours");
            }
        }
    }
    world.say("Bob", "/resign").await;
    world.say("Bob", "/resign").await;
    assert_has!(world.say("Cy", &format!("/analyze convoy {start}")).await, "With best play");
}

#[tokio::test]
async fn a_rated_match_from_the_centre_keeps_nobody_else_from_playing() {
    let mut world = World::telegram().await;
    world.begin("/match classic centre").await;
    assert_has!(world.say("Cy", "/analyze").await, "being played here");
    assert_has!(world.say("Cy", "/play").await, "Cy 🌑 to move");
    world.say("Cy", "/resign").await;
    assert_has!(world.say("Cy", "/review").await, "🔍");
}

#[tokio::test]
async fn every_line_from_todays_puzzle_is_refused_in_the_same_words() {
    let mut world = World::discord().await;
    for date in [MONDAY, MONDAY.saturating_add(jiff::Span::new().days(4))] {
        let puzzle = puzzle(date);
        let refusal = world.say("Ann", &format!("/analyze {} {}", puzzle.rules, puzzle.position)).await;
        assert_has!(refusal, "today's puzzle");
        for position in (1..=4).flat_map(|plies| plies_on(puzzle.position, puzzle.rules, plies)) {
            world.pass(1000).await;
            assert_eq!(world.say("Ann", &format!("/analyze {} {position}", puzzle.rules)).await, refusal);
        }
        world.wait(4 * DAY).await;
    }
}

#[tokio::test]
async fn a_match_from_a_set_position_is_unrated_and_says_so_however_it_was_set() {
    const SET: &str = "bbbwb/.wwbw/wbbwb/wbbww/wbwbw w";
    let mut world = World::discord().await;
    world.say("Admin", &format!("/settings {SET}")).await;
    for command in [format!("/match {SET} @Bob"), "/match @Bob".to_owned(), "/match".to_owned()] {
        assert_has!(world.say("Ann", &command).await, "It will be unrated, since it starts from a set position");
        assert_has!(world.press("Bob", "Accept").await, "Unrated match");
        world.say("Bob", "/resign").await;
        world.say("Bob", "/resign").await;
    }
    assert_eq!(world.rows("SELECT count(*) FROM standings").await, ["0"]);
    assert_has!(world.say("Ann", "/match b2 @Bob").await, "It will be rated");
}

#[tokio::test]
async fn an_erased_opponents_matches_count_against_them_and_against_nobody_else() {
    let mut world = World::discord().await;
    for _ in 0..3 {
        win_by_resignations(&mut world, "Ann", "Bob").await;
    }
    erase(&mut world, "Bob").await;
    assert_has!(win_by_resignations(&mut world, "Ann", "Cy").await, "Ratings:");
    for who in ["Ann", "Bob", "Ann"] {
        assert!(!win_by_resignations(&mut world, "Ann", "Bob").await.contains("Ratings:"));
        erase(&mut world, who).await;
    }
    world.wait(2 * DAY).await;
    world.prune().await;
    assert_eq!(world.rows("SELECT count(*) FROM traces").await, ["0"]);
}

#[tokio::test]
async fn twenty_games_bar_a_seek_and_a_sign_up_but_hold_up_no_entrant() {
    let mut world = World::discord().await;
    world.say("Bob", "/tournament").await;
    for who in ["Ann", "Bob", "Cy", "Dee"] {
        world.press(who, "Join").await;
    }
    for _ in 0..20 {
        world.say("Ann", "/play easy").await;
        world.say("Eve", "/play easy").await;
    }
    assert_has!(world.say("Eve", "/seek").await, "20 games at once");
    assert_has!(world.press("Eve", "Join").await, "20 games at once");
    world.press("Bob", "Start").await;
    assert_eq!(world.rows("SELECT count(*) FROM games WHERE match_id").await, ["2"]);
}

#[tokio::test]
async fn no_side_door_values_a_move_of_the_puzzle() {
    let (mut world, puzzle) = (World::telegram().await, puzzle(MONDAY));
    world.say("Admin", "/settings quiet").await;
    let mut doors = 0;
    for (_, after) in puzzle.position.successors(puzzle.rules) {
        assert_has!(world.say("Ann", &format!("/play {after}")).await, "today's puzzle");
        // Other positions from which White can reach the same one.
        let with_turn = |position: Position, turn| format!("{} {turn}", &position.to_string()[..29]);
        for (_, before) in with_turn(after, 'w').parse::<Position>().unwrap().successors(puzzle.rules) {
            assert_has!(world.say("Ann", &format!("/analyze {}", with_turn(before, 'w'))).await, "today's puzzle");
            doors += usize::from(with_turn(before, 'w') != puzzle.position.to_string());
        }
    }
    assert!(doors > 0);
}
