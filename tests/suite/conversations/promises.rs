//! The promises of `docs/privacy.md` about what is kept and for how long. `privacy` and `strangers` test the others.

use jiff::civil::date;
use lewthwaite::internals::{
    chat::Input,
    domain::{DAY, HOUR},
};

use super::{privacy::erase, puzzles};
use crate::{assert_has, support::world::World};

async fn count(world: &World, rows: &str) -> usize {
    world.rows(&format!("SELECT count(*) FROM {rows}")).await[0].parse().unwrap()
}

async fn run_for_days(world: &mut World, days: i64) {
    world.wait(days * DAY).await;
    world.prune().await;
}

#[tokio::test]
async fn a_chat_that_removed_the_bot_goes_within_days_of_the_thirtieth_though_the_bot_stops_every_night() {
    for hours_a_day in [1, 16] {
        let mut world = World::telegram().await;
        world.say("Ann", "/rules").await;
        world.block("Admin").await;
        let mut days = 0;
        while count(&world, "spaces WHERE id > 0").await > 0 && days < 60 {
            world.wait(hours_a_day * HOUR).await;
            world.prune().await;
            world.restart_after((24 - hours_a_day) * HOUR).await;
            days += 1;
        }
        assert!((31..=37).contains(&days), "{days} days at {hours_a_day} hours a day");
    }
}

#[tokio::test]
async fn someone_who_never_played_goes_after_ninety_days_or_with_a_private_chat_or_a_setting_after_a_year() {
    let mut world = World::discord().await;
    world.say("Glancer", "/rules").await;
    world.say("Chooser", "/settings").await;
    world.press("Chooser", "Stop reminders").await;
    world.say("Blocker", "/block @Blocked").await;
    world.say("Player", "/play").await;
    world.go_to_private_chat("Visitor");
    world.say("Visitor", "/start").await;
    for (days, kept) in [
        (89, "Blocked Blocker Chooser Glancer Player Visitor"),
        (2, "Blocked Blocker Chooser Player Visitor"),
        (275, "Blocked Blocker Player"),
    ] {
        run_for_days(&mut world, days).await;
        assert_eq!(world.rows("SELECT name FROM people ORDER BY name").await.join(" "), kept);
    }
}

#[tokio::test]
async fn closed_invitations_seeks_and_notices_go_within_eight_days() {
    let mut world = World::telegram().await;
    world.ann().say("Ann", "/seek").await;
    world.say("Ann", "/challenge").await;
    world.wait(DAY).await;
    for table in ["seeks", "invitations", "news"] {
        assert!(count(&world, table).await > 0, "{table}");
    }
    run_for_days(&mut world, 8).await;
    for table in ["seeks", "invitations", "news"] {
        assert_eq!(count(&world, table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn erasure_takes_a_name_off_the_last_weeks_lists_of_solvers_and_cannot_reach_older_ones() {
    for (days, is_reached) in [(6, true), (9, false)] {
        let mut world = World::telegram().await;
        world.say("Zebedee", "/puzzle").await;
        let post = world.latest().id;
        world.press("Zebedee", "Solve").await;
        puzzles::solve(&mut world, "Zebedee", &puzzles::puzzle(date(2027, 1, 4)), 0).await;
        run_for_days(&mut world, days).await;
        erase(&mut world, "Zebedee").await;
        world.flush().await;
        assert_eq!(!world.screen.state().messages[&post].text().contains("Zebedee"), is_reached);
        assert_eq!(count(&world, "solvers").await, 0);
    }
}

#[tokio::test]
async fn erasure_forgets_records_and_who_removed_whom_and_leaves_no_trace_without_a_limit_to_keep() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.say("Bob", "/resign").await;
    world.say("Cy", "/rules").await;
    world.leave("Cy", Some("Ann")).await;
    world.ann().say("Ann", "/privacy").await;
    world.press("Ann", "Export").await;
    let export =
        String::from_utf8((world.latest().message.attachment.unwrap().make_blocking)().unwrap().to_vec()).unwrap();
    let export: serde_json::Value = serde_json::from_str(&export).unwrap();
    assert_eq!((&export["records"][0]["wins"], &export["members_removed"][0]["chat"]), (&1.into(), &"-1".into()));
    erase(&mut world, "Ann").await;
    for rows in ["records WHERE wins", "rivalries WHERE wins", "departures WHERE remover_id", "traces"] {
        assert_eq!(count(&world, rows).await, 0, "{rows}");
    }
    world.go_to_group("-1");
    assert_has!(world.say("Bob", "/stats").await, "vs Former player: 0 won");
}

#[tokio::test]
async fn no_typed_text_is_stored() {
    let mut world = World::telegram().await;
    world.say("Ann", "/challenge xylophone").await;
    world.go_to_private_chat("Ann");
    world.send(&world.event("Ann", Input::Unknown("xylophone".to_owned()))).await;
    for file in std::fs::read_dir(world.database.parent().unwrap()).unwrap() {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains("xylophone"));
    }
}
