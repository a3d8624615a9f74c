use lewthwaite::internals::{
    domain::{DAY, MINUTE},
    solver::Level,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{games::BLACK_WINS, world::World},
};

pub async fn win_by_resignations(world: &mut World, winner: &str, loser: &str) -> String {
    world.say(winner, &format!("/match @{loser}")).await;
    world.press(loser, "Accept").await;
    world.get_going().await;
    world.say(loser, "/resign").await;
    world.say(loser, "/resign").await
}

#[tokio::test]
async fn at_one_win_each_the_quicker_takes_the_match() {
    let mut world = World::telegram().await;
    world.begin("/match classic centre").await;
    world.play(["Ann", "Bob"], &BLACK_WINS[..5]).await;
    world.transcript.clear();
    world.press("Bob", "⬆").await;
    let opening = std::mem::take(&mut world.transcript);
    let ending = world.play_out(2, |_| Level::Perfect, &mut ChaCha8Rng::seed_from_u64(1)).await;
    let figures = world.say("Ann", "/stats @Bob").await
        + &world.say("Ann", "/leaderboard").await
        + &world.press("Ann", "This week").await;
    insta::assert_snapshot!(format!("{opening}\n…\n{ending}\n{figures}"));
}

#[tokio::test]
async fn equal_plies_draw_and_giving_up_never_pays() {
    let mut world = World::telegram().await;
    world.begin("/match classic centre").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    assert_has!(world.play(["Bob", "Ann"], &BLACK_WINS).await, "The match is drawn", "Ann 1500 (+0)");

    world.begin("/match classic centre 1m").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    assert_has!(world.wait(MINUTE).await, "Ann won the match with the quicker win: 0 moves against 3");
    world.press("Bob", "Rematch").await;
    world.press("Ann", "Accept").await;
    assert_ne!(world.game(5).await.play.start(), world.game(4).await.play.start());
}

#[tokio::test]
async fn only_a_pairs_first_three_matches_of_a_day_are_rated_and_they_are_told_before() {
    let mut world = World::telegram().await;
    for _ in 0..3 {
        assert_has!(win_by_resignations(&mut world, "Ann", "Bob").await, "Ratings:");
    }
    assert_has!(world.say("Bob", "/match @Ann").await, "It will be unrated");
    world.say("Bob", "/decline").await;
    assert!(!win_by_resignations(&mut world, "Ann", "Bob").await.contains("Ratings:"));
    world.wait(DAY).await;
    assert_has!(win_by_resignations(&mut world, "Ann", "Bob").await, "Ratings:");
    assert_has!(world.say("Ann", "/stats").await, "Rated matches: 4 won", "streak: 4", "vs Bob: 10 won");
    world.go_to_group("-2");
    assert_has!(world.say("Ann", "/stats").await, "1500 (provisional)");
}

#[tokio::test]
async fn a_rated_game_gets_no_help_and_no_undo_from_anywhere() {
    let mut world = World::telegram().await;
    world.begin("/match").await;
    let game = world.game(1).await.play;
    let (slide, next) = game.start().successors(game.rules()).next().unwrap();
    world.say("Ann", &format!("/move {slide}")).await;
    assert_has!(world.say("Ann", "/undo").await, "no undo in a rated game");
    world.say("Bob", "/resign").await;
    assert_has!(world.press("Cy", "Review").await, "waits until the match is over");
    world.go_to_private_chat("Bob");
    for command in [format!("/analyze convoy {}", game.start()), format!("/play convoy {next}")] {
        assert_has!(world.say("Bob", &command).await, "from a rated match of yours");
    }
}

#[tokio::test]
async fn a_long_table_pages_shows_the_asker_and_pings_nobody() {
    let mut world = World::telegram().await;
    for number in 0..8 {
        win_by_resignations(&mut world, &format!("Winner{number}"), &format!("Loser{number}")).await;
    }
    let first = world.say("Loser7", "/leaderboard").await;
    assert_has!(first, "(new)\n", "1. Winner0 · 1662 (provisional)", "9. Loser1", "…\n9. Loser7 · 1338");
    assert_has!(world.press("Loser7", "▶").await, "9. Loser2", "[◀️]");
    world.wait(7 * DAY).await;
    world.press("Loser7", "◀").await;
    assert_has!(world.press("Loser7", "This week").await, "Nobody yet");
}

#[tokio::test]
async fn an_admin_aborts_a_match_unrated() {
    let mut world = World::telegram().await;
    world.begin("/match").await;
    world.say("Bob", "/resign").await;
    assert_has!(world.say("Bob", "/abort").await, "Only this chat's admins");
    assert_has!(world.say("Admin", "/abort").await, "An admin ended this game, unrated");
    assert_eq!(world.rows("SELECT result, (SELECT count(*) FROM standings) FROM matches").await, ["void 0"]);
}

#[tokio::test]
async fn the_computer_will_not_move_in_a_rated_position_that_its_game_has_wandered_into() {
    let mut world = World::telegram().await;
    world.begin("/match").await;
    world.rows("UPDATE games SET start = 'bbbwb/.wwbw/wbbwb/wbbww/wbwbw w'").await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/play perfect convoy .bbwb/bwwbw/wbbwb/wbbww/wbwbw b black").await;
    assert_has!(world.press("Ann", "⬆").await, "from a rated match of yours");
    assert_eq!(world.rows("SELECT DISTINCT moves FROM games").await, [""]);
}

#[tokio::test]
async fn a_nickname_is_shown_in_its_own_server_alone() {
    let mut world = World::discord().await;
    win_by_resignations(&mut world, "Ann", "Bob").await;
    for (server, nickname) in [("-1", "Annie"), ("-2", "Captain")] {
        world.go_to_group(server);
        let mut event = world.typed("Ann", "/play");
        event.actor.user.as_mut().unwrap().nickname = Some(nickname.to_owned());
        assert_has!(world.send(&event).await, format!("vs {nickname} 🌑"));
    }
    world.go_to_group("-1");
    assert_has!(world.say("Bob", "/leaderboard").await, "1. Annie");
    assert_has!(world.say("Bob", "/stats").await, "vs Annie");
}
