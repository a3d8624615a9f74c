//! Past puzzles and their solutions, and never today's.

use jiff::civil::date;
use lewthwaite::internals::{
    chat::{Action, ButtonTarget, DeepLink, PuzzleAction},
    domain::{HOUR, ids::LinkKey},
};

use super::puzzles::{MONDAY, puzzle, solve};
use crate::{
    assert_has,
    support::{screen::grid, world::World},
};

const ARROWS: [char; 4] = ['⬅', '⬆', '⬇', '➡'];

#[tokio::test]
async fn a_past_puzzle_opens_by_date_or_number_and_counts_for_nothing() {
    let mut world = World::discord().await;
    for (typed, meant) in [
        ("yesterday", "Puzzle #34 · Sun 3 Jan"),
        ("ayer", "Puzzle #34"),
        ("#12", "Puzzle #12 · Sat 12 Dec"),
        ("2026-12-24", "Puzzle #24"),
        ("Thu 24 Dec", "Puzzle #24"),
        ("24/12", "Puzzle #24"),
        ("friday", "Puzzle #32"),
        ("35", "[🧩 Solve]"),
        ("36", "No puzzle is out for 2027-01-05"),
        ("tomorrow", "No puzzle is out"),
        ("0", "from #1 to today's, #35"),
        ("99999999", "can't read “99999999”"),
        ("soon", "can't read “soon”"),
        ("1", "[#2 ▶️]"),
    ] {
        assert_has!(world.say("Ann", &format!("/puzzle {typed}")).await, meant);
    }
    assert_has!(world.press("Ann", "#2").await, "(edit)", "Puzzle #2", "[◀️ #1] [#3 ▶️]");
    assert_has!(solve(&mut world, "Ann", &puzzle(date(2026, 12, 2)), 0).await, "Solved!", "Lewthwaite #2");
    assert_has!(world.say("Ann", "/stats").await, "0 solved", "rating: 1500");
    assert_eq!(world.rows("SELECT count(*) FROM scores").await, ["0"]);
    world.say("Ann", "/puzzle 34").await;
    assert_has!(world.press("Ann", "Solution").await, "Solution: ");
    let today = world.press("Ann", "#35").await;
    assert!(today.contains("Puzzle #35") && !today.contains("Solution"), "{today}");
}

#[tokio::test]
async fn yesterday_has_a_board_of_its_own_to_step_through_in_private() {
    let (mut world, sunday) = (World::telegram().await, puzzle(date(2027, 1, 3)));
    assert!(!world.say("Ann", "/puzzle").await.contains(ARROWS));
    assert_has!(world.say("Ann", "/puzzle yesterday").await, "in private");
    world.transcript.clear();
    assert_has!(world.press("Ann", "Yesterday").await, grid(sunday.position));
    world.press("Ann", "▶").await;
    insta::assert_snapshot!(world.transcript);
    for _ in 2..sunday.solution.len() {
        world.press("Ann", "▶").await;
    }
    assert_has!(world.press("Ann", "▶").await, "cannot move, so White ⚪ has won");
}

#[tokio::test]
async fn nothing_reveals_a_puzzle_that_is_still_today_s_for_the_asker() {
    let mut world = World::telegram().await;
    world.say("Admin", "/settings zone Los Angeles").await;
    world.say("Ann", "/puzzle").await;
    let western = world.latest();
    world.press_on("Ann", &western, "Solve").await;
    let Some(Action::Puzzle(id, revision, _)) = world.message_with("Hint").actions().pop() else { panic!("no board") };
    for action in [PuzzleAction::GiveUp, PuzzleAction::Next, PuzzleAction::Solution(0), PuzzleAction::Refutation(1)] {
        let forged = world.pressed("Ann", &world.latest(), Action::Puzzle(id, revision, action));
        assert_has!(world.send(&forged).await, "no longer works");
    }
    world.go_to_private_chat("Cy");
    world.say("Cy", "/settings zone Los Angeles").await;
    world.go_to_group("-2");
    world.say("Admin", "/settings zone Tokyo").await;
    world.wait(13 * HOUR).await;
    world.say("Bob", "/puzzle").await;
    let eastern = world.latest();
    let Some(ButtonTarget::Action(Action::Solution(_, key, _))) = eastern.button("Yesterday") else {
        panic!("no link")
    };

    assert_has!(world.press_on("Bob", &eastern, "Yesterday").await, "Solution: ");
    assert_has!(world.press_on("Cy", &eastern, "Yesterday").await, "still today's puzzle in another chat");
    assert_has!(world.press_on("Ann", &eastern, "Yesterday").await, "can still solve that one");
    let links =
        [DeepLink::Day(MONDAY), DeepLink::Solution(MONDAY, LinkKey(1)), DeepLink::Solution(date(2027, 1, 5), key)];
    let (rules, start) = (puzzle(MONDAY).rules, puzzle(MONDAY).position);
    let links = links.into_iter().chain([DeepLink::Try(rules, start), DeepLink::Analysis(rules, start)]);
    let asked = links.map(|link| format!("/start {link}")).chain([
        "/puzzle yesterday".into(),
        format!("/puzzle {start}"),
        format!("/analyze {start} up"),
    ]);
    for text in asked {
        let seen = world.say("Ann", &text).await;
        assert!(!seen.contains("Solution") && !seen.contains("wins") && !seen.contains("shared"), "{text}: {seen}");
    }
    world.wait(9 * HOUR).await;
    assert_has!(world.press_on("Ann", &eastern, "Yesterday").await, "Solution: ");
    assert_has!(world.press_on("Dee", &western, "Solve").await, "not today's", "[📚 Archive]");
}

#[tokio::test]
async fn a_link_from_a_friend_whose_day_has_begun_opens_and_a_later_one_does_not() {
    let mut world = World::telegram().await;
    world.go_to_private_chat("Ann");
    assert_has!(world.say("Ann", "/start day_2027-01-05").await, "Puzzle #36", "[💡 Hint]");
    assert_has!(world.say("Ann", "/start day_2027-01-06").await, "No puzzle is out");
}

#[tokio::test]
async fn a_link_from_the_west_is_still_that_day_s_puzzle_to_someone_of_no_known_zone() {
    let mut world = World::telegram().await;
    world.wait(14 * HOUR).await;
    world.go_to_private_chat("Ann");
    let seen = world.say("Ann", "/start day_2027-01-04").await;
    assert!(seen.contains("Puzzle #35") && !seen.contains("Solution"), "{seen}");
    world.go_to_private_chat("Bob");
    world.say("Bob", "/settings zone Madrid").await;
    assert_has!(world.say("Bob", "/start day_2027-01-04").await, "From the archive", "[Solution]");
}
