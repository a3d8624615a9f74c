use futures_util::FutureExt;
use lewthwaite::{
    internals::{
        chat::{Event, Input, Room},
        domain::ids::GameId,
        solver::{Tables, Value},
    },
    rules::{Game, Outcome, Position, RuleSet},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    assert_has,
    support::{
        games::{BLACK_WINS, long_game},
        screen::grid,
        world::World,
    },
};

#[tokio::test]
async fn a_whole_game_by_buttons_and_commands_then_a_rematch_with_sides_swapped() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.press("Ann", "⬆").await;
    world.say("Bob", "/move up").await;
    world.play(["Ann", "Bob"], &BLACK_WINS[2..]).await;
    world.press("Ann", "Rematch").await;
    world.press("Bob", "Accept").await;
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn moves_are_read_as_people_type_them() {
    let mut world = World::telegram().await;
    world.begin("/challenge convoy bwbwb/wbwbw/bw.wb/wbwbw/bbwwb w").await;
    let singles = ["up", "UP", "u", "↑", "⬆", "⬆\u{fe0f}", "  up . ", "c2", "C2.", "amunt", "arriba", "up1", "⬆️ up"];
    let doubles = ["up2", "up 2", "2 up", "⬆️2", "c1", "2 arriba"];
    for (typed, meant) in singles.map(|typed| (typed, "up")).into_iter().chain(doubles.map(|typed| (typed, "up2"))) {
        world.say("Ann", &format!("/move {typed}")).await;
        assert_eq!(world.rows("SELECT moves FROM games").await, [meant], "{typed}");
        world.say("Ann", "/undo").await;
        world.say("Bob", "/accept").await;
    }
}

#[tokio::test]
async fn bad_input_changes_nothing_and_names_its_cause() {
    let mut world = World::telegram().await;
    world.say("Ann", "/move up").await;
    for options in [
        "convyo",
        "b1",
        "30s",
        "classic convoy",
        "fair",
        "@Bob @Cy",
        "bwbwb/wbwbw w",
        "bwbwb/wbwbw/bw.wb/wbwbw/bwbwb",
        "bwbwb/wbwbw/bwwwb/wbbbw/bww.b b x",
        "bwbwb/wbwbw/bwwwb/wbbwb/bwwb. w",
    ] {
        world.say("Ann", &format!("/challenge {options}")).await;
    }
    assert_eq!(world.rows("SELECT count(*) FROM invitations").await, ["0"]);
    world.begin("/challenge 🎲").await;
    for (who, text) in [
        ("Ann", "/move up2"),
        ("Ann", "/move d2"),
        ("Ann", "/move up down"),
        ("Bob", "/move up"),
        ("Ann", "/resign now"),
    ] {
        world.say(who, text).await;
    }
    assert_eq!(world.rows("SELECT moves, ending FROM games").await, [" NULL"]);
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn a_double_tap_is_one_move_even_if_the_move_is_legal_again() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let first = world.latest();
    world.play(["Ann", "Bob"], &["left", "up"]).await;
    assert!(world.latest().button("➡").is_some() && first.button("➡").is_some());
    assert_has!(world.press_on("Ann", &first, "➡").await, "(toast) The board has changed");
    assert_eq!(world.rows("SELECT moves FROM games").await, ["left up"]);
}

#[tokio::test]
async fn a_spectator_the_waiting_player_and_a_late_press_each_get_their_own_reason() {
    let mut world = World::discord().await;
    world.begin("/challenge").await;
    let board = world.latest();
    assert_has!(world.press("Cy", "⬆").await, "(toast) You are not in this game");
    assert_has!(world.press("Bob", "⬆").await, "(toast) It's not your turn: waiting for Ann");
    world.say("Bob", "/resign").await;
    assert_has!(world.press_on("Ann", &board, "⬆").await, "(toast) This game is over");
    let forged = world.event("Ann", Input::Press { action: None, message: board.id });
    assert_has!(world.send(&forged).await, "(toast) That button no longer works");
    assert_eq!(world.rows("SELECT moves FROM games").await, [""]);
}

#[tokio::test]
async fn with_two_games_a_button_or_a_reply_knows_its_own_and_a_bare_move_asks() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let against_bob = world.latest();
    world.say("Ann", "/challenge @Cy").await;
    world.say("Cy", "/accept").await;
    assert_has!(world.say("Cy", "/games").await, "2 games here", "Ann vs Cy", "Ann vs Bob");
    assert_has!(world.say("Ann", "/move left").await, "Which game?");
    assert_has!(world.press("Bob", "Ann vs Cy").await, "That question is for someone else");
    world.press("Ann", "Ann vs Cy").await;
    assert!(world.screen.messages_in(&world.room).iter().all(|shown| !shown.text().contains("Which game?")));
    world.say("Cy", "/move up").await;
    let mut reply = world.command("/move down");
    reply.reply_to = Some((against_bob.id, None));
    world.send(&world.event("Ann", Input::Command(reply))).await;
    assert_eq!(world.rows("SELECT moves FROM games ORDER BY id").await, ["down", "left up"]);
}

#[tokio::test]
async fn a_game_belongs_to_its_room() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    let board = world.latest();
    world.room = Room { topic: Some(7), ..world.room.clone() };
    assert_has!(world.say("Ann", "/move up").await, "You have no game here");
    let elsewhere = Event { room: world.room.clone(), ..world.pressed("Ann", &board, board.actions().remove(0)) };
    assert_has!(world.send(&elsewhere).await, "Your board for that game is in another chat");
}

#[tokio::test]
async fn odd_names_read_literally_ping_nobody_and_leave_the_grid_whole() {
    let long = "👩‍👩‍👧".repeat(64);
    for name in [
        "@everyone",
        "<@&1>",
        "<3",
        "a_b*[",
        "&amp;",
        "{ $name }",
        "\u{e001}",
        "'; DROP TABLE games; --",
        "שלום",
        "a\nb\u{202e}",
        &long,
    ] {
        let mut world = World::discord().await;
        world.say(name, "/challenge").await;
        let seen = world.press("Bob", "Accept").await;
        assert_has!(seen, format!("\n{}\n", grid(Position::CENTRE)));
        assert!(!world.transcript.contains(", pings") && !seen.contains('\u{202e}'));
        let heading = seen.lines().nth(1).unwrap().strip_suffix(" ⚪ vs Bob 🌑 · classic").unwrap();
        let expected = match name {
            "שלום" => "\u{200e}\u{2068}שלום\u{2069}".to_owned(),
            "a\nb\u{202e}" => "a b".to_owned(),
            _ if name == long => "👩‍👩‍👧".repeat(4) + "…",
            _ => name.to_owned(),
        };
        assert_eq!(heading, expected);
    }
}

#[tokio::test]
async fn resigning_by_button_asks_first_and_leaves_the_moves_working() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    assert_has!(world.press("Ann", "Resign").await, "Ann, really give up?", "[Confirm]", "(green: ");
    assert_has!(world.press("Bob", "Confirm").await, "(toast)");
    assert!(!world.press("Ann", "⬆").await.contains("Confirm"));
    world.press("Bob", "Resign").await;
    assert_has!(world.press("Bob", "Confirm").await, "Ann ⚪ won: Bob 🌑 resigned");
}

#[tokio::test]
async fn the_right_winner_is_named_whichever_side_the_challenger_has() {
    for (side, [white, black]) in [("white", ["Ann", "Bob"]), ("black", ["Bob", "Ann"])] {
        let mut world = World::telegram().await;
        let command = format!("/challenge {side} 1m");
        world.begin(&command).await;
        assert_has!(
            world.play([white, black], &BLACK_WINS).await,
            format!("{black} 🌑 won: no move left for {white} ⚪")
        );
        world.begin(&command).await;
        assert_has!(world.say(black, "/resign").await, format!("{white} ⚪ won: {black} 🌑 resigned"));
        world.begin(&command).await;
        world.press(white, "⬆").await;
        assert_has!(world.wait(60).await, format!("{white} ⚪ won: {black} 🌑 ran out of time"));
    }
}

#[tokio::test]
async fn both_draws_end_a_game() {
    let mut world = World::telegram().await;
    let table = Tables::shared().get_blocking(RuleSet::Convoy);
    world.begin("/challenge convoy fair").await;
    let mut game: Game = world.game(1).await.play;
    while game.outcome().is_none() {
        game.play(table.move_values(game.position()).into_iter().find(|(_, value)| *value == Value::Draw).unwrap().0)
            .unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
    assert_eq!(game.positions().iter().filter(|&&position| position == game.position()).count(), 3);
    assert_has!(world.play(["Ann", "Bob"], game.moves()).await, "A draw: the same position occurred three times");

    world.begin("/challenge sandwich").await;
    let longest = long_game(200, &mut ChaCha8Rng::seed_from_u64(1));
    assert_has!(world.play(["Ann", "Bob"], longest.moves()).await, "A draw: each side has made 100 moves");
    assert_has!(world.say("Ann", "/replay").await, "📎 lewthwaite-game-2.gif");
    assert_has!(world.say("Ann", "/review").await, "more");
}

#[tokio::test]
async fn every_arrow_asks_to_be_drawn_as_an_emoji() {
    let mut world = World::telegram().await;
    world.say("Admin", "/settings arrows").await;
    assert_has!(world.begin("/challenge").await, "[⬅\u{fe0f}] [⬆\u{fe0f}] [⬇\u{fe0f}] [➡\u{fe0f}]");
}

#[tokio::test]
async fn past_a_limit_the_answer_is_quick_and_clear() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", &format!("/move {}", "x".repeat(501))).await, "over 500 characters");
    for _ in 0..10 {
        world.say("Ann", "/challenge").await;
    }
    assert_has!(world.say("Ann", "/challenge").await, "already have 10 open challenges");
    for _ in 0..20 {
        world.say("Bob", "/play white").await;
    }
    assert_has!(world.say("Bob", "/play").await, "20 games at once is the limit");
    assert_has!(world.say("Bob", "/move up").await, "Which game?", "#20");

    for _ in 0..120 {
        world.say("Flooder", "/rules").await;
    }
    assert_has!(world.say("Flooder", "/rules").await, "too much at once");
    assert_eq!(world.say("Flooder", "/rules").await, "");
    assert_has!(world.say("Cy", "/rules").await, "Whoever cannot move loses");
    world.wait(60).await;
    assert_has!(world.say("Flooder", "/rules").await, "Whoever cannot move loses");
}

#[tokio::test]
async fn a_copy_of_a_game_from_before_a_move_cannot_be_saved() {
    let mut world = World::telegram().await;
    world.say("Ann", "/challenge @Bob").await;
    world.press("Bob", "Accept").await;
    let id = GameId(world.rows("SELECT id FROM games").await[0].parse().unwrap());
    let mut stale = world.app.store().read().await.unwrap().game(id).await.unwrap().unwrap();
    world.say("Ann", "/move up").await;
    let moves = world.rows("SELECT moves FROM games").await;

    let saved = world.app.store().transact(move |db| async move { db.save_game(&mut stale, 0).await }.boxed()).await;
    assert_has!(saved.unwrap_err().to_string(), "has changed since it was read");
    assert_eq!(world.rows("SELECT moves FROM games").await, moves);
}
