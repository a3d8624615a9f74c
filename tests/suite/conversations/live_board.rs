//! Playing on the live board, beside the chat.

use lewthwaite::{
    internals::{
        chat::{Action, ButtonTarget, Platform, Scene},
        delivery::Pace,
        domain::{games::ChatGame, ids::GameId},
        platform::telegram,
        solver::{Level, Tables},
    },
    rules::{RuleSet, Side},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::puzzles::{MONDAY, puzzle};
use crate::{
    assert_has,
    support::{
        games::BLACK_WINS,
        pages::Page,
        world::{Setup, World},
    },
};

/// Ann has challenged Bob with that command, and both have the page open.
async fn two_pages(platform: Platform, command: &str) -> (World, Page, Page) {
    let mut world = World::with_live_board(platform).await;
    world.begin(command).await;
    let (ann, bob) = (world.open_page("Ann").await, world.open_page("Bob").await);
    (world, ann, bob)
}

async fn resign(page: &mut Page) -> String {
    page.press("Resign").await;
    page.press("Confirm").await
}

#[tokio::test]
async fn a_move_on_either_shows_on_the_other_and_is_never_played_twice() {
    for platform in [Platform::Telegram, Platform::Discord] {
        let mut world = World::with_live_board(platform).await;
        world.begin("/challenge").await;
        let mut ann = world.open_page("Ann").await;
        for pair in BLACK_WINS.chunks(2) {
            let action = ann.action_of(pair[0].parse().unwrap()).await;
            assert_has!(ann.send(&action).await.unwrap(), "Waiting for Bob");
            assert!(ann.screen().board.as_ref().unwrap().taps.is_empty());
            assert_has!(ann.send(&action).await.unwrap(), "(notice) The board had changed");
            assert_has!(world.deliver().await, "Ann slid", "Bob 🌑 to move");
            world.play(["Bob", "Ann"], &pair[1..]).await;
            assert_has!(ann.text().await, "Bob slid");
        }
        assert_eq!(world.rows("SELECT moves FROM games").await, [BLACK_WINS.join(" ")]);
        let result = ann.text().await;
        assert_has!(result, "Bob 🌑 won", "[Rematch]", "[Review]");
        assert!(!result.contains("Replay"), "{result}");
    }
}

#[tokio::test]
async fn a_match_goes_on_to_its_second_game_its_reviews_and_a_rematch() {
    let (mut world, mut ann, mut bob) = two_pages(Platform::Telegram, "/match classic centre").await;
    ann.slide("up").await;
    assert_has!(bob.press("Draw").await, "Draw offered");
    assert_has!(ann.press("Decline").await, "No draw");
    resign(&mut bob).await;
    assert_has!(ann.text().await, "game 2", "First game: 🏆 Ann ⚪ won");
    let seen = world.deliver().await;
    assert!(seen.contains("game 2") && !seen.contains("pings"), "{seen}");
    // A chat may review an unrated match's first game, but the graph would show every value.
    let early = world.open_mini_app(world.launch_of("Ann", Scene::Review(GameId(1), 0))).await;
    assert_has!(early.err().unwrap(), "waits until the match is over", "Go back to the chat");

    assert_has!(resign(&mut bob).await, "Ann won the match", "[Review the first game]");
    assert_has!(bob.press("Rematch").await, "[Cancel]");
    assert!(!world.deliver().await.contains("pings") && world.message_with("Accept").message.is_silent);
    ann.press("Review").await;
    ann.press("Back").await;
    assert_has!(ann.press("Decline").await, "declined", "[Rematch]");
    ann.press("Rematch").await;
    for _ in 0..4 {
        world.wait(25).await;
        ann.text().await;
    }
    ann.press("Review").await;
    bob.press("Accept").await;
    assert_has!(ann.text().await, "game 1", "[Resign]");
    assert_eq!(world.rows("SELECT count(*) FROM news").await, ["0"]);
}

#[tokio::test]
async fn the_ladder_leads_to_a_review_with_a_graph_its_puzzle_and_another_game() {
    let mut world = World::with_live_board(Platform::Discord).await;
    world.say("Ann", "/ladder").await;
    let (mut page, mut random) = (world.open_page("Ann").await, ChaCha8Rng::seed_from_u64(1));
    while let Some(game) = world.live_games().await.pop() {
        let best = Level::Perfect.choose(Tables::shared().get_blocking(game.play.rules()), &game.play, &mut random);
        page.slide(best.unwrap()).await;
    }
    assert_has!(page.press("Next rung").await, "Rung 2");
    assert_has!(world.deliver().await, "Rung 2");
    let table = Tables::shared().get_blocking(RuleSet::Classic);
    let slip_in = |game: &ChatGame| {
        game.play.position().successors(RuleSet::Classic).find(|&(_, next)| table.value(next).is_win())
    };
    let mut game = world.game(2).await;
    while slip_in(&game).is_none() {
        page.slide(table.best_defence(game.play.position()).unwrap()).await;
        game = world.game(2).await;
    }
    let (ply, missed) = (game.play.moves().len(), game.play.position());
    page.slide(slip_in(&game).unwrap().0).await;
    if world.game(2).await.is_live() {
        resign(&mut page).await;
    }

    page.press("Review").await;
    let graph = page.screen().board.clone().unwrap().graph;
    let points: Vec<_> =
        graph[ply..].iter().map(|point| (point.win.unwrap().0, point.is_slip, point.is_shown)).collect();
    assert_eq!(points, [(Side::White, true, true), (Side::Black, false, false), (Side::Black, false, false)]);
    assert_eq!(graph[0].win.unwrap().1, table.value(game.play.start()).plies().unwrap());
    page.send(&graph[2].action).await.unwrap();
    let mut page = world.open_key(&page.key).await.unwrap();
    assert!(page.screen().board.as_ref().unwrap().graph[2].is_shown);
    page.press("Puzzle").await;
    assert_has!(page.slide(table.best_defence(missed).unwrap()).await, "Solved");
    page.press("Review").await;
    assert_has!(page.press("Play now").await, "Rung 1");
}

#[tokio::test]
async fn a_groups_puzzle_opens_an_attempt_of_ones_own_and_leads_to_a_run() {
    for platform in [Platform::Telegram, Platform::Discord] {
        let mut world = World::with_live_board(platform).await;
        world.say("Bob", "/puzzle").await;
        let mut page = world.open_page("Ann").await;
        for slide in puzzle(MONDAY).solution.iter().step_by(2) {
            page.slide(slide).await;
        }
        let solved = page.text().await;
        assert!(solved.contains("Solved") && !solved.contains("?start="), "{solved}");
        world.flush().await;
        assert_has!(world.public_text(), "Ann · ");

        page.press("Puzzle run").await;
        let before = page.screen().board.as_ref().unwrap().position;
        if platform == Platform::Telegram {
            world.go_to_private_chat("Ann");
        }
        assert_has!(world.say("Ann", "/move up").await, "no game");
        world.say("Ann", "/run").await;
        let slide = world.rows("SELECT solution FROM attempts WHERE kind = 'run'").await.remove(0);
        world.say("Ann", &format!("/move {}", slide.split(' ').next().unwrap())).await;
        page.text().await;
        assert_ne!(page.screen().board.as_ref().unwrap().position, before);
    }
}

#[tokio::test]
async fn someone_on_the_page_is_not_pinged_until_they_look_away() {
    let mut world = World::with_live_board(Platform::Telegram).await;
    world.visit(Platform::Telegram, "Bob").say("Bob", "/help").await;
    world.go_to_group("-1");
    world.begin("/challenge 1d").await;
    let mut bob = world.open_page("Bob").await;
    for step in 0..12 {
        if step == 6 {
            world.play(["Ann", "Bob"], &["up"]).await;
        }
        assert!(!world.wait(25).await.contains("(new"));
        bob.text().await;
    }
    bob.visit.note_sight(false).await.unwrap();
    assert_has!(world.wait(61).await, "(new", "your move");
}

#[tokio::test]
async fn the_chats_board_waits_for_spare_messages_and_the_clock_does_not() {
    let mut world = World::new(Setup { pace: telegram::PACE, has_live_board: true, ..Setup::default() }).await;
    world.begin("/challenge 5m").await;
    world.flush().await;
    let mut pages = [world.open_page("Ann").await, world.open_page("Bob").await];
    world.screen.state().requests.clear();
    for (ply, slide) in BLACK_WINS[..5].iter().enumerate() {
        pages[ply % 2].slide(slide).await;
        assert_eq!(world.game(1).await.deadline, None);
        pages[1 - ply % 2].text().await;
        assert_eq!(world.game(1).await.deadline, Some(world.app.now() + 300));
        world.pass(1000).await;
    }
    assert_eq!(world.screen.state().requests.len(), 0);
    pages[1].visit.note_sight(false).await.unwrap();
    assert_has!(world.deliver().await, "Bob 🌑 to move");
}

#[tokio::test]
async fn the_button_takes_each_chats_form_crowds_no_screen_and_is_absent_when_off() {
    let mut world = World::with_live_board(Platform::Telegram).await;
    world.has_asides = true;
    world.begin("/challenge").await;
    assert!(matches!(world.latest().button("Live board"), Some(ButtonTarget::MainMiniApp(Scene::Watch(_)))));
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    assert!(world.latest().button("Live board").is_none());
    assert_has!(world.press("Ann", "Review").await, "Live board", "More options");
    assert_has!(world.press("Ann", "Live board").await, "It opens over this chat");
    assert_eq!(
        world.latest().button("Live board"),
        Some(ButtonTarget::MiniApp("https://bot.example.org/?open=review_1_0".into()))
    );
    for command in ["/play", "/ladder", "/run", "/practice", "/puzzle", "/puzzle yesterday", "/review"] {
        assert_has!(world.say("Ann", command).await, "Live board");
    }

    let mut off = World::discord().await;
    assert!(!off.begin("/challenge").await.contains("Live board"));
    let old_button = off.pressed("Ann", &off.latest(), Action::Live(Scene::Game(GameId(1))));
    assert_has!(off.send(&old_button).await, "turned off");
}

#[tokio::test]
async fn games_begun_on_the_page_share_one_message_and_a_bar_holds_there() {
    let mut world = World::new(Setup { pace: telegram::PACE, has_live_board: true, ..Setup::default() }).await;
    world.say("Ann", "/ladder").await;
    let mut page = world.open_page("Ann").await;
    world.take_new();
    for _ in 0..10 {
        resign(&mut page).await;
        page.press("Try again").await;
        world.flush().await;
    }
    assert_eq!((world.take_new().len(), world.rows("SELECT count(*) FROM games").await), (0, vec!["11".to_owned()]));
    assert!(matches!(world.latest().actions()[0], Action::Board(GameId(11), ..)));
    resign(&mut page).await;
    world.flush().await;
    world.wait(60).await;
    world.say("Admin", "/bar @Ann").await;
    assert_has!(page.press("Try again").await, "barred you");
}

#[tokio::test]
async fn a_press_on_the_page_does_not_bring_back_someone_who_has_left() {
    let (mut world, mut ann, _) = two_pages(Platform::Telegram, "/challenge").await;
    world.leave("Ann", Some("Admin")).await;
    ann.slide("up").await;
    assert_eq!(world.rows("SELECT count(*) FROM departures").await, ["1"]);
}

#[tokio::test]
async fn the_page_speaks_its_readers_language() {
    let mut world = World::with_live_board(Platform::Telegram).await;
    world.begin("/challenge").await;
    world.locales.insert("Bob", "de");
    let (ann, bob) = (world.open_page("Ann").await, world.open_page("Bob").await);
    assert_eq!([ann.screen().language, bob.screen().language], [Some("en"), Some("de")]);
}

#[tokio::test]
async fn a_rematch_reaches_a_page_that_another_process_serves() {
    let also = Some((Platform::Discord, Pace::UNLIMITED));
    let mut world = World::new(Setup { also, in_two_processes: true, has_live_board: true, ..Setup::default() }).await;
    world.begin_apart("/challenge").await;
    let mut bob = world.open_page("Bob").await;
    world.ann().say("Ann", "/resign").await;
    assert_has!(bob.press("Rematch").await, "[Cancel]");
    world.deliver().await;
    world.press("Ann", "Accept").await;
    assert_has!(bob.text().await, "[Resign]");
}
