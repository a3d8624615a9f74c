//! What a reader sees, by Unicode's bidirectional algorithm.

use lewthwaite::{
    internals::chat::{Platform, typing::plain},
    rules::{Position, RuleSet},
};
use unicode_bidi::{BidiInfo, Level};

use super::{language, speaking};
use crate::{
    assert_has,
    support::{games::BLACK_WINS, screen::grid, world::World},
};

/// From left to right. Apps take a line's direction from its first letter, from the message's, or from their own language.
fn on_screen(text: &str, is_right_to_left: Option<bool>) -> String {
    let level = is_right_to_left.map(|is| if is { Level::rtl() } else { Level::ltr() });
    let line = |line: &str| {
        let info = BidiInfo::new(line, level);
        info.paragraphs
            .iter()
            .map(|paragraph| info.reorder_line(paragraph, paragraph.range.clone()))
            .collect::<String>()
    };
    plain(&text.replace('\u{fe0f}', "").lines().map(line).collect::<Vec<_>>().join("\n"))
}

fn shows(world: &World, wanted: &[&str], in_any_app: bool) {
    let text = world.latest().message.plain();
    let by_message = BidiInfo::new(&text.replace('\n', " "), None).paragraphs[0].level.is_rtl();
    let apps = [None, Some(by_message), Some(false), Some(in_any_app)];
    for (app, wanted) in apps.into_iter().flat_map(|app| wanted.iter().map(move |wanted| (app, wanted))) {
        assert_has!(on_screen(&text, app), wanted);
    }
}

#[tokio::test]
async fn boards_moves_scores_and_codes_keep_their_order() {
    for (tag, names) in [("ar", ["Ann", "Bob"]), ("ar", ["علي", "Bob"]), ("en", ["علي", "דנה"]), ("ru", ["דנה", "Bob"])]
    {
        let (mut world, is_arabic) = (speaking(language(tag), Platform::Telegram).await, tag == "ar");
        world.locales.extend(names.map(|who| (who, tag)));
        world.say("Admin", "/settings arrows").await;
        world.say(names[0], "/match classic centre").await;
        world.say(names[1], "/accept").await;
        world.say(names[0], "/move up").await;
        let moved = Position::CENTRE.play(RuleSet::Classic, "up".parse().unwrap()).unwrap();
        shows(&world, &[&grid(moved), &on_screen(names[0], None)], is_arabic);
        world.play([names[1], names[0]], &BLACK_WINS[1..]).await;
        let [first, second] = names.map(|name| on_screen(name, None));
        shows(&world, &[&format!("{second} ⚪ 1-0 {first} 🌑")], is_arabic);
        world.say(names[1], "/resign").await;
        world.say(names[0], "/analyze convoy bwwbb/wbwbw/ww.ww/wbwbb/bbwbb w").await;
        shows(&world, &["bwwbb/wbwbw/ww.ww/wbwbb/bbwbb w", "⬅2", "🌑⚪⚪🌑🌑\n"], is_arabic);

        world.go_to_private_chat(names[0]);
        world.say(names[0], "/puzzle 2030-01-02").await;
        shows(&world, &["2030-01-02"], is_arabic);
        world.say(names[0], "/challenge").await;
        let code = world.rows("SELECT code FROM invitations WHERE code IS NOT NULL").await.remove(0);
        shows(&world, &[&format!("/accept {code}")], is_arabic);
        world.say(names[0], "/help").await;
        shows(&world, &["/challenge", "/seek"], is_arabic);
        world.say(names[0], "/board").await;
        shows(&world, &["/challenge", "/play"], is_arabic);
        world.say(names[0], "/settings text").await;
        world.say(names[0], "/play white convoy").await;
        shows(&world, &["  a b c d e", if tag == "en" { "3 B W _ W B" } else { "3 X O _ O X" }], is_arabic);
    }
}

#[tokio::test]
async fn a_list_of_moves_runs_left_to_right_in_arabic() {
    let mut world = speaking(language("ar"), Platform::Discord).await;
    world.say("Ann", "/challenge @Bob").await;
    world.say("Bob", "/accept").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    world.say("Ann", "/replay").await;
    let text = plain(&world.latest().message.plain()).replace('\u{fe0f}', "");
    shows(&world, &[text.lines().find(|line| line.starts_with("1.")).unwrap()], true);
    world.say("Ann", "/puzzle yesterday").await;
    world.press("Ann", &language("ar").text("button-solution")).await;
    shows(&world, &["⬅3 ⬆ ➡ ➡2 ⬇"], true);
}
