//! Odd input, made by splicing pieces of real input. `PROPTEST_CASES=10000 cargo test fuzz` is a long run.

use lewthwaite::internals::{
    app::Handling,
    chat::{Action, Command, CommandName, Input},
};
use proptest::{prelude::*, sample::select};

use crate::support::{parsers, world::World};

const PIECES: &[&str] = &[
    "🌑⚪🌑⚪🌑⚪🌑⚪🌑⚪🌑⚪🟧⚪🌑⚪🌑⚪🌑⚪🌑⚪🌑⚪🌑",
    "⚪🌑⚪",
    "·",
    "🏆",
    "1.",
    "yesterday",
    "sat",
    "18:00",
    "feb",
    "6",
    "in",
    "2027-02-06",
    "9999-12-31",
    "0000-01-01",
    "weekly",
    "zone",
    "swiss",
    "up",
    "⬆\u{fe0f}",
    "2",
    "c2",
    "b2",
    "convoy",
    "misère",
    "sandwich-misere",
    "fair",
    "shuffle",
    "black",
    "perfect",
    "rules:",
    "=",
    "@",
    "@Bob",
    "/",
    "/move",
    ".",
    ",",
    "-",
    "+",
    ":",
    " ",
    "\n",
    "\0",
    "é",
    "İ",
    "ß",
    "٣",
    "🎲",
    "bwbwb/wbwbw/bw.wb/wbwbw/bwbwb",
    "w",
    "90s",
    "1.5",
    "days",
    "9pm",
    "09",
    "23:59",
    "UTC",
    "madrid",
    "Etc/GMT",
    "off",
    "99999999999999999999",
    "puzzle_",
    "review_",
    "join_",
    "seat_",
    "stats_",
    "play_convoy_",
    "quiet",
    "only here",
    "ABCD2345",
    "2027-01-04",
    "-009999-01-01",
    "_1",
    "english",
];

const BUTTONS: &[&str] = &[
    r#"{"g":[#,#,{"m":"up"}]}"#,
    r#"{"g":[#,#,"undo"]}"#,
    r#"{"g":[#,#,"confirm"]}"#,
    r#"{"k":[#,{"show":#}]}"#,
    r#"{"accept":#}"#,
    r#"{"rematch":#}"#,
    r#"{"g":[#,#,"draw"]}"#,
    r#"{"bring":#}"#,
    r#"{"g":[#,#,{"x":"c2"}]}"#,
    r#"{"x":["convoy",#,"a1"]}"#,
    r#"{"w":["convoy",#,#,"left4"]}"#,
    r#"{"fair_match":#}"#,
    r#"{"next_level":#}"#,
    r#"{"easier_level":#}"#,
    r#"{"cancel_seek":#}"#,
    r#"{"history":[#,#]}"#,
    r#"{"open_table":["ever",#]}"#,
    r#"{"i":[[1,#,#,1],true]}"#,
    r#"{"join":"ABCD234#"}"#,
    r#"{"abort":#}"#,
    r#"{"abort_invitation":#}"#,
    r#"{"abort_seek":#}"#,
    r#"{"block":#}"#,
    r#"{"list":["bars",{"add":#}]}"#,
    r#"{"list":["blocks",{"lift":#}]}"#,
    r#"{"list":["blocks",{"page":#}]}"#,
    r#"{"list":["blocks","choose"]}"#,
    r#"{"t":[#,"matches","week",#]}"#,
    r#"{"run":["start","play_convoy_#_white_easy"]}"#,
    r#"{"run":["start","stats_#_#"]}"#,
    r#"{"review_at":[#,#]}"#,
    r#"{"play_on":[#,#]}"#,
    r#"{"replay":#}"#,
    r#"{"p":[#,#,"next"]}"#,
    r#"{"analyze":["convoy",#,#]}"#,
    r#"{"table":["matches","week",#]}"#,
    r#"{"tournament":[#,"start"]}"#,
    r#"{"tournament":[#,{"page":#}]}"#,
    r#"{"tournament":[#,{"leaf":#}]}"#,
    r#"{"tournament":[#,"own_board"]}"#,
    r#"{"tournament":[#,"forfeit"]}"#,
    r#"{"tournament":[#,"stop_repeating"]}"#,
    r##"{"run":["tournament","#/# 18:00 monthly"]}"##,
    r#"{"run":["tournament","9999-12-31 23:59 in #m"]}"#,
    r#"{"run":["start","entrant_#"]}"#,
    r#"{"s":[{"g":#},#,"puzzle"]}"#,
    r#"{"s":[{"g":#},#,"analyze"]}"#,
    r#"{"s":[{"s":#},#,"share"]}"#,
    r#"{"e":[{"g":#},#,413837994,"right4"]}"#,
    r#"{"p":[#,0,{"why":#}]}"#,
    r#"{"p":[#,#,"give_up"]}"#,
    r#"{"y":["2027-01-03",#,#]}"#,
    r#"{"y":["-009999-01-01",#,#]}"#,
    r#"{"day":"9999-12-31"}"#,
    r##"{"run":["puzzle","#"]}"##,
    r#"{"run":["start","try_convoy_#"]}"#,
    r#"{"abort_tournament":#}"#,
    r#"{"inline":[[#,"classic",#,#],true]}"#,
    r#"{"lesson_move":["centre",#,"up"]}"#,
    r#"{"privacy":[#,"export"]}"#,
    r##"{"set":{"clock":"#m"}}"##,
    r#"{"solve":"9999-12-31"}"#,
    r#"{"run":["start","review_#"]}"#,
];
const NUMBERS: &[&str] =
    &["0", "1", "1", "2", "3", "-1", "255", "65535", "413837994", "4294967295", "9223372036854775807"];

fn texts() -> impl Strategy<Value = String> {
    let piece = prop_oneof![8 => select(PIECES).prop_map(String::from), 3 => Just(" ".to_owned()), 1 => ".{0,3}"];
    prop::collection::vec(piece, 0..7).prop_map(|pieces| pieces.concat())
}

fn buttons() -> impl Strategy<Value = String> {
    (select(BUTTONS), select(NUMBERS), select(NUMBERS))
        .prop_map(|(shape, first, second)| shape.replacen('#', first, 1).replace('#', second))
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn no_text_upsets_a_parser(text in prop_oneof![9 => texts(), 1 => buttons()]) {
        parsers::exercise(&text);
    }
}

#[test]
fn every_command_and_forged_button_is_answered_and_none_is_a_fault() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let world = std::cell::RefCell::new(runtime.block_on(async {
        let mut world = World::discord().await;
        world.say("Admin", "/play white").await;
        world.say("Admin", "/resign").await;
        world.begin("/match").await;
        world
    }));
    let inputs =
        (select(&["Ann", "Bob", "Admin"]), select(CommandName::ALL), texts(), prop::option::weighted(0.4, buttons()));
    proptest!(crate::seeded(2000), |((who, name, words, button) in inputs)| {
        let mut world = world.borrow_mut();
        let input = match button {
            Some(data) => Input::Press { action: Action::decode(&data), message: world.latest().id },
            None => Input::Command(Command::new(name, &words)),
        };
        world.set_millis(world.millis() + 1000);
        let event = world.event(who, input);
        let outcome = runtime.block_on(world.app.handle(&event));
        prop_assert!(matches!(outcome.handling, Handling::Done | Handling::Refused), "{outcome:?}");
        runtime.block_on(world.answer(&event, outcome));
        prop_assert!(!runtime.block_on(world.deliver()).is_empty());
    });
}
