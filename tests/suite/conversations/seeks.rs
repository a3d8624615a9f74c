use lewthwaite::internals::{
    app::Fate,
    chat::Platform,
    domain::{DAY, MINUTE},
};

use crate::{
    assert_has,
    support::{screen::refused_by_room, world::World},
};

async fn seek(world: &mut World, who: &str, options: &str) -> String {
    world.visit(Platform::Telegram, who).say(who, &format!("/seek {options}")).await
}

#[tokio::test]
async fn the_one_who_waited_is_told_and_moves_first() {
    let mut world = World::both().await;
    world.ann().say("Ann", "/seek classic").await;
    world.bob().say("Bob", "/seek 5m").await;
    world.wait(1).await;
    assert_eq!(world.ann().messages().len(), 1);
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn options_must_agree_unless_left_out_and_nobody_meets_themselves() {
    for (first, second, stored) in [
        ("", "", &["convoy 86400"][..]),
        ("classic 5m", "", &["classic 300"]),
        ("", "sandwich 1h", &["sandwich 3600"]),
        ("5m", "classic", &["classic 300"]),
        ("classic", "classic 5m", &["classic 300"]),
        ("5m", "classic 300s", &["classic 300"]),
        ("classic", "convoy", &[]),
        ("classic 5m", "1h", &[]),
    ] {
        let mut world = World::telegram().await;
        for _twice in 0..2 {
            seek(&mut world, "Ann", first).await;
        }
        seek(&mut world, "Bob", second).await;
        assert_eq!(world.rows("SELECT rules, clock FROM matches").await, stored, "{first:?} and {second:?}");
    }
}

#[tokio::test]
async fn the_nearest_rating_comes_first_and_then_whoever_has_waited_longest() {
    let mut world = World::telegram().await;
    for (minutes, who) in ["Ann", "Bob", "Cy", "Dee"].into_iter().enumerate() {
        seek(&mut world, who, &format!("{}m", minutes + 1)).await;
    }
    world.rows("UPDATE seeks SET rating = CASE id WHEN 1 THEN 1900 WHEN 2 THEN 1560 ELSE 1450 END").await;
    for (who, opponent) in [("Eve", "Cy"), ("Fay", "Dee"), ("Gus", "Bob"), ("Hal", "Ann")] {
        assert_has!(seek(&mut world, who, "").await, format!("{opponent} ⚪ vs {who} 🌑"));
    }
}

#[tokio::test]
async fn a_seek_ends_when_cancelled_replaced_lapsed_or_cut_off() {
    let mut world = World::telegram().await;
    seek(&mut world, "Ann", "1m").await;
    assert_has!(world.press("Ann", "Cancel").await, "stopped looking", "[🔎 Seek again]");
    seek(&mut world, "Bob", "2m").await;
    assert_has!(seek(&mut world, "Bob", "3m").await, "stopped looking", "3 minutes");
    assert_has!(world.wait(DAY).await, "(new)\nNo match could be found for Bob");
    seek(&mut world, "Cy", "4m").await;
    world.block("Cy").await;
    world.go_to_group("-1");
    assert_has!(world.say("Dee", "/seek").await, "match for Dee");
    assert_has!(world.press("Eve", "Cancel").await, "Someone else");
}

#[tokio::test]
async fn if_the_one_who_waited_never_moves_the_other_is_offered_a_fresh_seek() {
    for has_blocked in [false, true] {
        let mut world = World::both().await;
        world.ann().say("Ann", "/seek 5m").await;
        world.bob().say("Bob", "/seek classic").await;
        match has_blocked {
            true => drop(world.ann().block("Ann").await),
            false => drop(world.wait(0).await + &world.wait(5 * MINUTE).await),
        }
        assert_has!(world.bob().board(), "dropped, unrated", "/seek");
        assert_has!(world.press("Bob", "Seek again").await, "match for Bob", "classic · any clock");
        assert_eq!(world.rows("SELECT count(*) FROM standings").await, ["0"]);
    }
}

#[tokio::test]
async fn a_pairs_fourth_open_match_of_a_day_is_unrated() {
    let mut world = World::both().await;
    for kind in ["Rated", "Rated", "Rated", "Unrated"] {
        world.ann().say("Ann", "/seek").await;
        assert_has!(world.bob().say("Bob", "/seek").await, format!("{kind} match"));
        world.get_going().await;
        world.say("Bob", "/resign").await;
        world.say("Bob", "/resign").await;
    }
    assert_has!(world.say("Bob", "/stats").await, "0 won, 0 drawn, 3 lost");
}

#[tokio::test]
async fn resigning_the_first_game_gets_no_rated_draw_from_someone_who_never_came() {
    let mut world = World::both().await;
    world.ann().say("Ann", "/seek").await;
    world.bob().say("Bob", "/seek 1m").await;
    world.say("Bob", "/resign").await;
    let second = world.game(2).await.play;
    world.say("Bob", &format!("/move {}", second.position().moves(second.rules()).next().unwrap())).await;
    world.wait(MINUTE).await;
    assert_has!(world.board(), "a rating needs a move from both players");
    assert_eq!(world.rows("SELECT count(*) FROM standings").await, ["0"]);
}

#[tokio::test]
async fn a_seek_in_a_channel_that_refuses_the_bot_pairs_nobody_again() {
    let mut world = World::both().await;
    world.bob().go_to_group("7");
    world.say("Bob", "/seek").await;
    world.screen.state().broken_channels.insert("7".into(), refused_by_room(Fate::Forbidden));
    world.ann().say("Ann", "/seek").await;
    assert_has!(world.board(), "dropped, unrated", "Seek again");
}

#[tokio::test]
async fn nobody_is_paired_during_a_quick_game_and_their_seek_is_met_when_it_ends() {
    for is_seek_first in [true, false] {
        let mut world = World::telegram().await;
        for step in [is_seek_first, !is_seek_first] {
            match step {
                true => drop(world.say("Ann", "/seek 1m").await),
                false => drop(world.begin("/challenge 1m").await),
            }
        }
        world.go_to_private_chat("Cy");
        assert_has!(world.say("Cy", "/seek").await, "Looking for a rated match");
        assert_eq!(world.live_games().await.len(), 1);
        world.go_to_group("-1");
        assert_has!(world.message_with("Cancel").text(), "once your quick game is over");
        let seen = world.say("Bob", "/resign").await + &world.wait(1).await;
        assert_has!(seen, "Cy ⚪ vs Ann 🌑", "pings Ann");
        assert_eq!(world.rows("SELECT state FROM seeks").await, ["accepted", "accepted"]);
    }
}
