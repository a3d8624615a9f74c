//! One member against the rest, within Telegram's limits.

use lewthwaite::internals::{
    chat::{Command, Event, Input, MessageId, Platform},
    domain::HOUR,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{games::long_game, world::World},
};

const WARNING: &str = "asking faster than I can answer";

async fn outbox(world: &World) -> usize {
    world.rows("SELECT id FROM posts WHERE queued_at IS NOT NULL").await.len()
}

/// Types these in turn, that many times in 15 s.
async fn flood(world: &mut World, commands: &[&str], times: usize) {
    for command in commands.iter().cycle().take(times) {
        world.say("Troll", command).await;
        world.pass(15_000 / times as i64).await;
        assert!(outbox(world).await <= 6, "{}", world.transcript);
    }
}

#[tokio::test]
async fn a_flood_from_any_topic_holds_no_board_up_for_five_seconds_and_its_sender_is_told_once() {
    let floods: [&[&str]; 4] = [
        &["/play", "/resign"],
        &["/challenge @vic", "/decline"],
        &["/challenge", "/decline"],
        &["/board", "/move x", "/abort"],
    ];
    for commands in floods {
        let mut world = World::paced().await;
        world.begin("/challenge").await;
        for (who, arrow) in [("Ann", "⬆"), ("Bob", "⬆"), ("Ann", "⬅")] {
            world.room.topic = Some(7);
            flood(&mut world, commands, 58).await;
            world.room.topic = None;
            assert_has!(world.press(who, arrow).await + &world.pass(5000).await, &format!("{who} slid {arrow}"));
        }
        world.flush().await;
        assert_eq!(world.transcript.matches(WARNING).count(), 1, "{commands:?}");
        assert_eq!(outbox(&world).await, 0);
    }
}

#[tokio::test]
async fn a_bystander_is_answered_within_ten_seconds_of_a_flood_even_during_a_quick_game() {
    for is_game_on in [false, true] {
        let mut world = World::paced().await;
        world.begin("/challenge").await;
        flood(&mut world, &["/help"], 100).await;
        let mut seen = world.say("Cy", "/stats").await;
        for _ in 0..10 {
            let game = world.game(1).await;
            if let Some(slide) = game.play.position().moves(game.play.rules()).next().filter(|_| is_game_on) {
                seen += &world.send(&world.move_event(&game, slide)).await;
            }
            seen += &world.pass(1000).await;
        }
        assert_has!(seen, "📊 Cy");
    }
}

#[tokio::test]
async fn someone_over_their_share_still_moves_has_every_press_answered_and_is_served_again_later() {
    let mut world = World::paced().await;
    world.say("Troll", "/challenge @Bob").await;
    world.press("Bob", "Accept").await;
    flood(&mut world, &["/help"], 100).await;
    world.say("Troll", "/help").await;
    for _ in 0..2 {
        assert_has!(world.press("Troll", "Playing").await, "(toast) You are asking faster");
    }
    world.say("Troll", "/move up").await;
    assert_eq!(world.rows("SELECT moves FROM games").await, ["up"]);
    world.pass(60_000).await;
    assert_has!(world.say("Troll", "/stats").await, "📊 Troll");
}

#[tokio::test]
async fn a_flood_with_a_move_in_each_game_shuts_out_no_answer_and_no_daily_post() {
    let mut world = World::paced().await;
    world.say("Admin", "/daily 12:02").await;
    for command in ["/play white", "/move up", "/resign"].iter().cycle().take(480) {
        world.say("Troll", command).await;
        world.pass(500).await;
        world.wait(0).await;
        assert!(outbox(&world).await <= 7);
    }
    assert_has!(world.transcript, "Puzzle #35");
    assert_has!(world.say("Cy", "/stats").await + &world.pass(10_000).await, "📊 Cy");
}

#[tokio::test]
async fn two_people_who_are_refused_alike_each_get_a_reply() {
    let mut world = World::paced().await;
    for who in ["Ann", "Bob"] {
        let command = Command { message: Some(MessageId(who.to_owned())), ..world.command("/abort") };
        world.submit(&world.event(who, Input::Command(command))).await;
    }
    assert_eq!(world.flush().await.matches("admins").count(), 2);
}

#[tokio::test]
async fn refusals_to_a_crowd_hold_no_board_up_for_five_seconds() {
    let mut world = World::paced().await;
    world.begin("/challenge").await;
    for (who, arrow) in [("Ann", "⬆"), ("Bob", "⬆"), ("Ann", "⬅"), ("Bob", "⬇")] {
        let mut seen = world.press(who, arrow).await;
        for number in 0..50 {
            let command = Command { message: Some(MessageId(number.to_string())), ..world.command("/abort") };
            seen += &world.send(&world.event(&format!("Member{}", number % 40), Input::Command(command))).await;
            seen += &world.pass(100).await;
        }
        assert_has!(seen, &format!("{who} slid {arrow}"));
    }
}

#[tokio::test]
async fn a_crowd_cannot_make_the_queue_grow_without_end() {
    let mut world = World::paced().await;
    world.begin("/challenge").await;
    for number in 0..300 {
        world.say(&format!("Member{number}"), "/challenge").await;
    }
    assert!(outbox(&world).await <= 60);
    assert_has!(world.press("Ann", "⬆").await + &world.pass(5000).await, "Ann slid");
}

#[tokio::test]
async fn a_quick_game_slows_evenly() {
    let mut world = World::paced().await;
    world.begin("/challenge sandwich").await;
    world.pass(61_000).await;
    let script = long_game(60, &mut ChaCha8Rng::seed_from_u64(1));
    for &slide in script.moves() {
        let moved_at = world.millis();
        world.send(&world.move_event(&world.game(1).await, slide)).await;
        world.flush().await;
        assert!(world.millis() - moved_at <= 2100, "{} ms", world.millis() - moved_at);
        world.pass(1500).await;
    }
}

#[tokio::test]
async fn games_that_share_a_group_get_their_boards_by_turns() {
    let mut world = World::paced().await;
    for pair in 0..3 {
        world.say(&format!("White{pair}"), "/challenge sandwich").await;
        world.flush().await;
        world.press(&format!("Black{pair}"), "Accept").await;
    }
    world.flush().await;
    world.screen.state().turns_shown.clear();
    let script = long_game(40, &mut ChaCha8Rng::seed_from_u64(1));
    let (mut movers, mut order) = (vec![1, 2, 3], Vec::new());
    while order.len() < 24 {
        for id in movers {
            let game = world.game(id).await;
            world.submit(&world.move_event(&game, script.moves()[game.play.moves().len()])).await;
        }
        world.pass(1500).await;
        movers = world.screen.state().turns_shown.drain(..).map(|(_, game, _)| game.0).collect();
        order.extend(movers.clone());
    }
    assert!(order[6..].windows(4).all(|run| run[0] == run[3] && run[0] != run[1]), "{order:?}");
}

#[tokio::test]
async fn after_an_outage_moves_count_chatter_is_dropped_and_what_is_asked_now_goes_first() {
    let mut world = World::paced().await;
    world.begin("/challenge").await;
    world.restart_after(20 * HOUR).await;
    world.pass(61_000).await;
    let old = (0..200).map(|_| ("Ann", "/help")).chain([("Cy", "/stats"), ("Cy", "/move up"), ("Ann", "/move up")]);
    for (who, command) in old
        .chain([("Bob", "/move up"), ("Dee", "/challenge")])
        .chain([("Troll", "/play"), ("Troll", "/resign")].repeat(100))
    {
        world.submit(&Event { waited: 3600, ..world.typed(who, command) }).await;
    }
    world.submit(&world.typed("Eve", "/stats")).await;
    let seen = world.flush().await;
    assert!(seen.find("📊 Eve") < seen.find("Dee") && seen.matches("(new").count() == 5, "{seen}");
    assert_has!(seen, "Bob slid", "📊 Eve", "Dee challenged anyone");
}

#[tokio::test]
async fn clocks_get_their_time_back_once_however_the_catching_up_is_cut_short_and_every_board_is_redrawn() {
    const GAMES: usize = 4300;
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let copies = format!(
        "CREATE TEMP TABLE n AS WITH RECURSIVE c (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM c WHERE i < {GAMES}) SELECT i FROM c;
         INSERT INTO rooms (id, space_id, platform, kind, channel, topic, link_key) SELECT i, 1, 'telegram', 'group', -i, 0, i FROM n;
         INSERT INTO games (id, room_id, platform, white_id, black_id, rules, start, moves, revision, started_at, clock, deadline, wake_at)
             SELECT i, i, platform, white_id, black_id, rules, start, moves, revision, started_at, clock, deadline, deadline FROM n, games;
         INSERT INTO posts (room_id, platform, kind, subject_id, revision, repost_revision, urgent) SELECT i, 'telegram', 'game', i, 1, 0, 0 FROM n"
    );
    world.rows(&copies).await;
    let deadline = world.game(1).await.deadline.unwrap();
    world.set_millis(world.millis() + 2 * HOUR * 1000);
    world.app.resume(Platform::Telegram, i64::MAX).await.unwrap();
    let first_slice = world.app.catch_up(Platform::Telegram).await.unwrap().unwrap();
    assert!((1..500).contains(&first_slice.len()));

    world.restart_after(2 * HOUR).await;
    assert_eq!(world.rows("SELECT DISTINCT deadline FROM games").await, [(deadline + 4 * HOUR).to_string()]);
    // Each game has its board, and a notice for its mover.
    assert_eq!((outbox(&world).await, world.screen.state().messages.len()), (0, 2 * GAMES));
}
