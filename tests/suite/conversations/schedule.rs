use lewthwaite::internals::{
    app::{Fate, suggestions},
    chat::OptionName,
    delivery::SendError,
    domain::{DAY, HOUR, MINUTE},
};

use crate::{
    assert_has,
    support::{
        screen::refused_by_room,
        world::{Setup, World},
    },
};

#[tokio::test]
async fn times_and_zones_are_read_as_people_type_them() {
    let mut world = World::telegram().await;
    world.say("Ann", "/daily").await;
    world.say("Ann", "/daily 9").await;
    for words in ["9", "09.00 europe/MADRID", "9pm new york", "UTC+2 15:30", "25:00", "9:00 Atlantis", "9:00 Madird"] {
        world.say("Admin", &format!("/daily {words}")).await;
    }
    world.press("Admin", "Europe/Madrid").await;
    world.say("Admin", "/daily off").await;
    insta::assert_snapshot!(world.transcript);
    assert_eq!(world.wait(2 * DAY).await, "");
    assert_eq!(suggestions(OptionName::Zone, "madr", Default::default()), ["Europe/Madrid"]);
}

#[tokio::test]
async fn each_local_date_has_one_post_when_the_clocks_change() {
    for (friday, dates) in
        [("2027-03-26T12:00Z", ["27 Mar", "28 Mar", "29 Mar"]), ("2027-10-29T12:00Z", ["30 Oct", "31 Oct", "1 Nov"])]
    {
        let mut world =
            World::new(Setup { now: friday.parse::<jiff::Timestamp>().unwrap().as_second(), ..Setup::default() }).await;
        world.say("Admin", "/daily 02:30 Madrid").await;
        let mut seen = String::new();
        for _ in 0..3 * 48 {
            seen += &world.wait(30 * MINUTE).await;
        }
        let titles: Vec<_> = seen.lines().filter(|line| line.contains("Puzzle #")).collect();
        assert!(titles.len() == 3 && titles.iter().zip(dates).all(|(title, date)| title.contains(date)), "{titles:?}");
    }
}

#[tokio::test]
async fn a_restart_posts_nothing_twice_and_after_three_days_only_todays() {
    let mut world = World::telegram().await;
    world.say("Admin", "/daily 13:00").await;
    assert_has!(world.wait(HOUR).await, "Puzzle #35");
    assert_eq!(world.restart_after(1).await, "");
    assert_has!(world.say("Admin", "/daily 14:00").await, "Tue 5 Jan");
    let seen = world.restart_after(3 * DAY + 2 * HOUR).await;
    assert!(seen.contains("Puzzle #38") && seen.matches("(new)").count() == 1, "{seen}");
}

#[tokio::test]
async fn a_chat_that_is_gone_is_paused_and_no_schedule_is_deleted() {
    let mut world = World::discord().await;
    for chat in ["well", "gone", "forbidden", "failing"] {
        world.go_to_group(chat);
        world.say("Admin", "/daily 13:00").await;
    }
    let faults =
        [refused_by_room(Fate::RoomGone), refused_by_room(Fate::Forbidden), SendError::Unreachable("500".into())];
    world
        .screen
        .state()
        .broken_channels
        .extend(["gone", "forbidden", "failing"].map(String::from).into_iter().zip(faults));
    assert_eq!(world.wait(HOUR).await.matches("Puzzle #35").count(), 1);
    world.screen.state().broken_channels.clear();
    assert_eq!(world.flush().await.matches("Puzzle #35").count(), 1);
    assert_eq!(world.rows("SELECT channel FROM rooms WHERE daily_time IS NOT NULL AND gone_at").await, ["gone"]);
    assert_eq!(world.wait(DAY).await.matches("Puzzle #36").count(), 3);
}

#[tokio::test]
async fn a_process_keeps_time_only_for_its_own_platform() {
    let mut telegram = World::telegram().await;
    telegram.say("Admin", "/daily 13:00").await;
    let platform = lewthwaite::internals::chat::Platform::Terminal;
    let mut terminal = World::new(Setup { platform, database: Some(&telegram.database), ..Setup::default() }).await;
    assert_eq!(terminal.wait(HOUR).await, "");
    assert_has!(telegram.wait(HOUR).await, "Puzzle #35");
}
