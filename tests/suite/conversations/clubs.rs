//! Leagues and Swisses, and people who come and go.

use lewthwaite::{
    internals::domain::{competition::Tournament, games::ChatGame, ids::TournamentId},
    rules::Side,
};

use crate::{
    assert_has,
    support::{games::name_of, world::World},
};

pub fn players(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("Player{number}")).collect()
}

/// Admin opens it with those words, and starts it.
pub async fn begin(world: &mut World, words: &str, entrants: &[impl AsRef<str>]) -> String {
    world.say("Admin", &format!("/tournament {words}")).await;
    let sign_up = world.message_with("Join");
    for entrant in entrants {
        world.press_on(entrant.as_ref(), &sign_up, "Join").await;
    }
    world.take_new();
    world.press_on("Admin", &sign_up, "Start").await
}

pub async fn stored(world: &World) -> Tournament {
    let id = world.rows("SELECT min(id) FROM tournaments").await[0].parse().unwrap();
    world.app.store().read().await.unwrap().tournament(TournamentId(id)).await.unwrap().unwrap()
}

fn names(game: &ChatGame) -> [String; 2] {
    let mut names = Side::ALL.map(|side| name_of(game, side));
    names.sort();
    names
}

async fn under_way(world: &World) -> Vec<[String; 2]> {
    world.live_games().await.iter().map(names).collect()
}

async fn lose_match(world: &mut World, loser: &str) -> String {
    let own = world.live_games().await.into_iter().find(|game| names(game).contains(&loser.to_owned()));
    world.both_move(own.unwrap().id.0).await;
    world.say(loser, "/resign").await + &world.say(loser, "/resign").await
}

/// Of each pair, the name that comes first wins.
async fn play_to_the_end(world: &mut World) -> String {
    let mut seen = String::new();
    while let Some(game) = world.live_games().await.first() {
        world.both_move(game.id.0).await;
        seen = world.say(&names(game)[1], "/resign").await;
    }
    seen
}

const FOUR: [&str; 4] = ["Ann", "Bob", "Cy", "Dee"];

#[tokio::test]
async fn a_league_ends_in_a_new_table_and_a_title() {
    for mut world in [World::telegram().await, World::discord().await] {
        assert_has!(begin(&mut world, "league 5m", &FOUR).await, "Matches played: 0 of 6");
        assert_has!(
            play_to_the_end(&mut world).await,
            "(new)\n🏆 League · convoy · 5 minutes a move\nFinal table\n1. Ann · 3\n2. Bob · 2\n3. Cy · 1\n4. Dee · 0\n🥇 Champion: Ann"
        );
        assert_has!(world.say("Ann", "/stats").await, "Tournament titles: 1");
        assert!(!world.say("Bob", "/stats").await.contains("titles"));
        assert_has!(world.press("Bob", "Another like it").await, "League · convoy · 5 minutes", "Bob will start it");
    }
}

#[tokio::test]
async fn one_slow_match_holds_up_no_other_in_a_league() {
    let mut world = World::telegram().await;
    begin(&mut world, "league", &players(6)).await;
    let slow = under_way(&world).await.remove(0);
    while let Some([_, loser]) = under_way(&world).await.get(1) {
        world.say(loser, "/resign").await;
    }
    assert_eq!(under_way(&world).await, [slow]);
    assert_has!(world.say("Ann", "/tournament").await, "Matches played: 6 of 15");
}

#[tokio::test]
async fn what_nothing_separates_shares_the_title() {
    let mut world = World::telegram().await;
    begin(&mut world, "league", &FOUR[..3]).await;
    let mut seen = String::new();
    while let Some([one, other]) = under_way(&world).await.first() {
        seen = lose_match(&mut world, if (one.as_str(), other.as_str()) == ("Ann", "Cy") { one } else { other }).await;
    }
    assert_has!(seen, "1. Ann · 1", "1. Bob · 1", "1. Cy · 1", "Champions together");
    assert_has!(world.say("Cy", "/stats").await, "titles: 1");
}

#[tokio::test]
async fn a_swiss_has_rounds_a_bye_and_a_latecomer() {
    let mut world = World::telegram().await;
    assert_has!(begin(&mut world, "swiss 5m", &["Ann", "Bob", "Cy", "Dee", "Eve"]).await, "(new, pings Cy)\n🏆 Swiss");
    let mut seen = world.press("Fay", "Join").await;
    for [_, loser] in under_way(&world).await {
        lose_match(&mut world, &loser).await;
    }
    assert!(under_way(&world).await.concat().contains(&"Fay".to_owned()));
    play_to_the_end(&mut world).await;
    seen += &format!("…\n{}\n", world.message_with("Another").text());
    seen += &world.press("Fay", "My games").await;
    insta::assert_snapshot!(seen);
}

#[tokio::test]
async fn nobody_joins_a_swiss_in_its_last_round_or_a_league_late() {
    for (format, is_last_round) in [("swiss", true), ("league", false)] {
        let mut world = World::telegram().await;
        world.say("Admin", &format!("/tournament {format}")).await;
        let sign_up = world.latest();
        for entrant in FOUR {
            world.press(entrant, "Join").await;
        }
        world.press("Admin", "Start").await;
        for [_, loser] in under_way(&world).await.iter().filter(|_| is_last_round) {
            lose_match(&mut world, loser).await;
        }
        assert_has!(world.press_on("Eve", &sign_up, "Join").await, "has closed");
    }
}

#[tokio::test]
async fn withdrawing_from_a_match_asks_first_and_gives_a_league_s_other_matches_away() {
    for mut world in [World::telegram().await, World::discord().await] {
        begin(&mut world, "league", &FOUR).await;
        assert_has!(world.press("Ann", "Withdraw").await, "That resigns the match");
        assert_has!(world.press("Bob", "Confirm").await, "for someone else");
        assert_has!(world.press("Ann", "Keep playing").await, "still in");
        assert_eq!(under_way(&world).await.len(), 2);
        world.press("Ann", "Withdraw").await;
        assert_has!(world.press("Ann", "Confirm").await, "You have withdrawn", "4. Ann · 0 (out)");
        assert_has!(world.press("Ann", "Withdraw").await, "already out");
        assert_has!(play_to_the_end(&mut world).await, "1. Bob · 3\n2. Cy · 2\n3. Dee · 1\n4. Ann · 0 (out)");
        assert_eq!(world.rows("SELECT count(*) FROM matches").await, ["4"]);
    }
}

#[tokio::test]
async fn a_withdrawal_between_matches_is_undone_by_join() {
    let mut world = World::telegram().await;
    begin(&mut world, "league", &FOUR[..3]).await;
    let playing = under_way(&world).await.concat();
    let idle = FOUR.into_iter().find(|name| !playing.contains(&name.to_string())).unwrap();
    assert_has!(world.press(idle, "Withdraw").await, "Join brings you back", "Matches played: 2 of 3");
    assert_has!(world.press(idle, "Join").await, "You are in", "Matches played: 0 of 3");
    assert_has!(play_to_the_end(&mut world).await, "1. Ann · 2\n2. Bob · 1\n3. Cy · 0\n");
}

#[tokio::test]
async fn someone_who_misses_two_matches_is_told_and_paired_no_more() {
    let mut world = World::telegram().await;
    begin(&mut world, "league 5m", &players(6)).await;
    let mut seen = String::new();
    while let Some(game) = world.live_games().await.iter().min_by_key(|game| names(game)[0] == "Player0") {
        let [first, second] = names(game);
        seen += &match (first.as_str(), name_of(game, game.turn()).as_str()) {
            ("Player0", "Player0") => world.wait(300).await,
            ("Player0", _) => {
                world.send(&world.move_event(game, game.play.position().moves(game.play.rules()).next().unwrap())).await
            }
            _ => {
                world.both_move(game.id.0).await;
                world.say(&second, "/resign").await
            }
        };
        if seen.contains("You have missed 2 matches") {
            break;
        }
    }
    assert_has!(seen, "pings Player0)", "You have missed 2 matches", "Player0 · 0 (out)");
    let forged =
        world.pressed("Player0", &world.latest(), serde_json::from_str(r#"{"tournament":[1,"join"]}"#).unwrap());
    assert_has!(world.send(&forged).await, "cannot come back");
    assert_has!(play_to_the_end(&mut world).await, "Champion: Player1");
    assert_eq!(world.rows("SELECT count(*) FROM matches").await, ["12"]);
}

#[tokio::test]
async fn an_erased_or_barred_entrant_is_paired_no_more() {
    let mut world = World::discord().await;
    begin(&mut world, "league", &["Ann", "Bob", "Cy", "Dee", "Eve", "Fay"]).await;
    world.say("Admin", "/bar @Fay").await;
    world.say("Eve", "/privacy").await;
    let export =
        world.app.store().read().await.unwrap().export(stored(&world).await.entrants[0].person.id).await.unwrap();
    assert_eq!(
        (&export["tournaments"][0]["format"], &export["tournaments"][0]["misses"]),
        (&"league".into(), &0.into())
    );
    world.press("Eve", "Erase").await;
    world.press("Eve", "Confirm").await;
    assert_has!(world.press("Fay", "Join").await, "barred");
    let end = play_to_the_end(&mut world).await;
    assert_has!(end, "1. Ann · 5", "Former player · 0 (out)", "Fay · ");
    let met = "SELECT count(*) FROM matches JOIN people p ON p.id IN (first_id, second_id) WHERE name IN ('', 'Fay')";
    assert_eq!(world.rows(met).await, ["2"]);
}

#[tokio::test]
async fn a_latecomer_who_leaves_unpaired_adds_no_round() {
    let mut world = World::telegram().await;
    begin(&mut world, "swiss", &FOUR).await;
    assert_has!(world.press("Eve", "Join").await, "Round 1 of 2");
    assert_has!(world.press("Eve", "Withdraw").await, "Round 1 of 2");
}
