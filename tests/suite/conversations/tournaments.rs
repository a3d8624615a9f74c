use lewthwaite::{
    internals::{domain::DAY, solver::Level},
    rules::Side,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{
        games::name_of,
        world::{Setup, World},
    },
};

pub async fn begin(world: &mut World, entrants: &[impl AsRef<str>]) -> String {
    world.say(entrants[0].as_ref(), "/tournament 5m").await;
    for entrant in entrants {
        world.press(entrant.as_ref(), "Join").await;
    }
    world.press(entrants[0].as_ref(), "Start").await
}

#[tokio::test]
async fn people_join_by_button_and_only_the_organiser_starts() {
    let mut world = World::telegram().await;
    world.say("Ann", "/tournament").await;
    world.press("Ann", "Join").await;
    assert_has!(world.press("Ann", "Join").await, "already joined");
    assert_has!(world.press("Ann", "Start").await, "at least 3");
    for number in 0..63 {
        world.press(&format!("Player{number}"), "Join").await;
    }
    assert_has!(world.press("Late", "Join").await, "full at 64");
    assert_has!(world.press("Player1", "Start").await, "Only Ann or an admin");
    assert_has!(world.press("Player1", "Leave").await, "Joined (63)");
    assert_has!(world.wait(DAY).await, "not started within a day");
}

#[tokio::test]
async fn the_best_rated_gets_the_bye_and_a_twice_drawn_tie_goes_to_the_higher_seed() {
    let mut world = World::telegram().await;
    world.begin("/match").await;
    world.get_going().await;
    world.say("Bob", "/resign").await;
    world.say("Bob", "/resign").await;
    let opening = begin(&mut world, &["Bob", "Cy", "Ann"]).await;
    for who in ["Bob", "Cy", "Bob", "Cy"] {
        world.say(who, "/resign").await;
    }
    let starts = world.rows("SELECT count(*), count(DISTINCT start) FROM matches WHERE result = 'drawn'").await;
    assert_eq!(starts, ["2 2"]);
    insta::assert_snapshot!(format!("{opening}\n…\n{}", world.wait(300).await));
}

#[tokio::test]
async fn an_admin_calls_off_a_running_tournament() {
    let mut world = World::telegram().await;
    begin(&mut world, &["Ann", "Bob", "Cy", "Dee"]).await;
    world.say("Admin", "/abort").await;
    assert_has!(world.press("Admin", "Tournament").await, "called off");
    assert!(world.live_games().await.is_empty());
}

#[tokio::test]
async fn every_size_ends_with_one_champion_through_resignations_timeouts_and_restarts() {
    for size in 3..=16 {
        let mut random = ChaCha8Rng::seed_from_u64(size);
        let mut world = World::new(Setup { seed: size, ..Setup::default() }).await;
        begin(&mut world, &(0..size).map(|number| format!("Player{number} {}", "long".repeat(10))).collect::<Vec<_>>())
            .await;
        while let Some(game) = world.live_games().await.choose(&mut random) {
            let resignation = world.typed(&name_of(game, *Side::ALL.choose(&mut random).unwrap()), "/resign");
            match random.random_range(0..20) {
                0 => drop(world.wait(300).await),
                1..=2 => {
                    world.submit(&resignation).await;
                    world.restart_after(random.random_range(0..1000)).await;
                    world.send(&resignation).await;
                }
                3..=8 => drop(world.send(&resignation).await),
                _ => drop(world.play_out(game.id.0, |_| Level::Easy, &mut random).await),
            }
        }
        let brackets: Vec<_> = world
            .screen
            .messages_in(&world.room)
            .into_iter()
            .filter(|shown| shown.text().starts_with("🏆 Tournament"))
            .collect();
        let (count, text) = (brackets.len(), brackets[0].text());
        assert_eq!(
            (count, text.matches("Champion").count(), text.matches(" beat ").count()),
            (1, 1, size as usize - 1),
            "{text}"
        );
        let counted = "SELECT coalesce(sum(wins + draws + losses), 0) = 2 * (SELECT count(*) FROM matches WHERE rated) FROM standings";
        assert_eq!(world.rows(counted).await, ["1"], "size {size}");
    }
}
