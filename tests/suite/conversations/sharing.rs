//! Reviews, analyses and puzzles that are passed on, and the ways from one to another.

use lewthwaite::internals::{
    chat::{ButtonTarget, Platform},
    solver::{Level, Tables, slips},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{games::label, screen::grid, world::World},
};

/// Bob throws away a win.
async fn play(world: &mut World) {
    world.begin("/challenge convoy").await;
    let level = |who: &str| if who == "Ann" { Level::Perfect } else { Level::Easy };
    world.play_out(1, level, &mut ChaCha8Rng::seed_from_u64(2)).await;
}

fn command_in(seen: &str, name: &str) -> String {
    let rest = &seen[seen.find(name).expect(seen)..];
    rest[..rest.find(" to ").unwrap()].to_owned()
}

#[tokio::test]
async fn a_shared_review_opens_for_anyone_and_names_only_the_sharer_until_they_are_erased() {
    let mut world = World::both().await;
    play(&mut world).await;
    let own = world.visit(Platform::Telegram, "Bob").say("Bob", "/review").await;
    world.press("Bob", "Share").await;
    let Some(ButtonTarget::Share(link, _)) = world.latest().button("Share") else { panic!("no link") };
    let payload = link.to_string();
    assert!(payload.len() > 17, "{payload}");

    world.visit(Platform::Telegram, "Eve");
    assert_has!(world.say("Eve", "/start review_1").await, "not in this game");
    assert_has!(world.say("Eve", "/start shared_1-0").await, "not shared");
    world.transcript.clear();
    let shared = world.say("Eve", &format!("/start {payload}")).await;
    assert_eq!(shared.lines().nth(2), own.lines().nth(2));
    insta::assert_snapshot!(shared);
    for label in ["▶", "Analyze", "Review", "Play on"] {
        world.press("Eve", label).await;
    }
    assert!(
        !world.transcript.contains("Ann") && world.transcript.contains("Computer (perfect)"),
        "{}",
        world.transcript
    );

    world.visit(Platform::Telegram, "Bob").say("Bob", "/privacy").await;
    world.press("Bob", "Erase").await;
    world.press("Bob", "Confirm").await;
    let typed = format!("/review {}", payload.trim_start_matches("shared_"));
    let seen = world.visit(Platform::Discord, "Fay").say("Fay", &typed).await;
    assert!(seen.contains("White ⚪ vs Black 🌑") && !seen.contains("Bob") && !seen.contains("Ann"), "{seen}");
    assert_has!(world.say("Fay", "/review please").await, "“please” is not the code");
}

#[tokio::test]
async fn on_discord_each_thing_is_shared_as_a_command_that_opens_it() {
    let mut world = World::discord().await;
    play(&mut world).await;
    world.press("Bob", "Review").await;
    let review = command_in(&world.press("Bob", "Share").await, "/review");
    let analysis = world.press("Bob", "Analyze").await;
    let position = command_in(&world.press("Bob", "Share").await, "/analyze");
    world.say("Bob", "/practice").await;
    let solution = world.rows("SELECT solution FROM attempts").await.remove(0);
    world.play(["Bob"; 2], &solution.split(' ').step_by(2).collect::<Vec<_>>()).await;
    let puzzle = command_in(&world.press("Bob", "Share").await, "/puzzle");

    world.go_to_group("-2");
    assert_has!(world.say("Eve", &review).await, "White ⚪ vs Bob 🌑");
    assert_eq!(
        world.say("Eve", &position).await.lines().skip(1).take(8).collect::<Vec<_>>(),
        analysis.lines().skip(1).take(8).collect::<Vec<_>>()
    );
    assert_has!(world.say("Eve", &puzzle).await, "A shared puzzle");
    assert_has!(world.play(["Eve"; 2], &solution.split(' ').step_by(2).collect::<Vec<_>>()).await, "Solved!");
    assert_has!(world.say("Eve", "/puzzle bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w").await, "no puzzle");
}

#[tokio::test]
async fn review_analysis_and_play_lead_to_each_other() {
    let mut world = World::telegram().await;
    play(&mut world).await;
    world.visit(Platform::Telegram, "Bob").say("Bob", "/review").await;
    let review = world.press("Bob", "◀").await;
    let board = &review[review.find("convoy\n").unwrap() + 7..]
        [..review.lines().skip(2).take(5).map(|row| row.len() + 1).sum::<usize>() - 1];
    assert_has!(world.press("Bob", "Analyze").await, "Analysis", board);
    let first = world.latest().actions().into_iter().find(|action| action.encode().starts_with(r#"{"e""#)).unwrap();
    assert_has!(world.send(&world.pressed("Bob", &world.latest(), first)).await, "[Start over] [Review]");
    assert_eq!(world.press("Bob", "Review").await, review);
    world.press("Bob", "Analyze").await;
    assert_has!(world.press("Bob", "Play on").await, "Computer (perfect)", board);
    assert_has!(world.press_on("Bob", &world.message_with("Hint"), "Analyze").await, "(new)\n🔍 Analysis", board);
}

#[tokio::test]
async fn a_win_that_was_thrown_away_is_a_puzzle() {
    for mut world in [World::telegram().await, World::discord().await] {
        play(&mut world).await;
        let game = world.game(1).await.play;
        let slip = *slips(Tables::shared().get_blocking(game.rules()), &game).first().unwrap();
        let is_offered_to_the_winner = world.say("Ann", "/review").await.contains("🧩 Puzzle");
        assert_eq!(is_offered_to_the_winner, world.room.platform == Platform::Telegram);
        world.say("Bob", "/review").await;
        assert_has!(
            world.press("Bob", "🧩 Puzzle").await,
            grid(game.positions()[slip.ply]),
            "Black 🌑 to move. Find the winning move"
        );
        assert_has!(world.press("Bob", &label(slip.played)).await, "❌", "Try 2");
        assert_has!(world.press("Bob", &label(slip.best)).await, "Solved! 2 tries", "[Review]");
        assert_has!(world.say("Bob", "/stats").await, "rating: 1500");
    }
}
