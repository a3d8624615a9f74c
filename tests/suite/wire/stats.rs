//! `lewthwaite stats`.

use std::fs;

use lewthwaite::internals::domain::DAY;
use serde_json::{Value, json};
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::{
    assert_has,
    support::{
        process::Bot,
        world::{Setup, World, rows},
    },
};

async fn stats(bot: &Bot) -> Value {
    let finished = bot.run(&["stats", "--json"], "").await;
    serde_json::from_str(&finished.out).expect(&finished.errors)
}

async fn solve_a_practice_puzzle(world: &mut World, who: &str) {
    world.go_to_private_chat(who);
    world.say(who, "/practice").await;
    let stored = world.rows("SELECT solution FROM attempts WHERE solved_at IS NULL").await.remove(0);
    for slide in stored.split(' ').step_by(2) {
        world.say(who, &format!("/move {slide}")).await;
    }
}

#[tokio::test]
async fn it_counts_the_last_day_the_last_week_and_all_even_while_the_writer_is_busy() {
    let bot = Bot::new(&[]);
    assert_has!(bot.run(&["stats"], "").await.errors, "there is no database");
    assert!(!bot.database().exists());
    let now = jiff::Timestamp::now().as_second() - 10 * DAY;
    let mut world = World::new(Setup { now, database: Some(&bot.database()), ..Setup::default() }).await;
    world.begin("/challenge").await;
    world.say("Bob", "/resign").await;
    world.wait(7 * DAY).await;
    solve_a_practice_puzzle(&mut world, "Cy").await;
    solve_a_practice_puzzle(&mut world, "Cy").await;
    world.wait(2 * DAY - 3600).await;
    world.go_to_group("-2");
    world.say("Ann", "/help").await;
    world.wait(2 * 3600).await;
    world.say("Ann", "/play").await;

    let mut writer = SqliteConnectOptions::new().filename(bot.database()).connect().await.unwrap();
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut writer).await.unwrap();
    let counts = |day, week, all| json!({ "day": day, "week": week, "all": all });
    let wanted = json!({ "people": counts(1, 2, 3), "chats": counts(1, 2, 3), "games": counts(0, 0, 1), "puzzles_solved": counts(0, 2, 2) });
    assert_eq!(stats(&bot).await, wanted);
    assert_has!(bot.run(&["stats"], "").await.out, "Active people           1          2          3");
}

#[tokio::test]
async fn it_reads_an_older_versions_database_and_leaves_it_as_it_is() {
    let bot = Bot::new(&[]);
    fs::write(bot.database(), "").unwrap();
    rows(&bot.database(), &fs::read_to_string("tests/releases/96ed16c/database.sql").unwrap()).await;
    let before = fs::read(bot.database()).unwrap();
    let counts = stats(&bot).await;
    let stored = "SELECT count(*) FROM people UNION ALL SELECT count(ended_at) FROM games
        UNION ALL SELECT count(solved_at) FROM attempts";
    assert_eq!(
        rows(&bot.database(), stored).await,
        ["people", "games", "puzzles_solved"].map(|key| counts[key]["all"].to_string())
    );
    assert!(fs::read(bot.database()).unwrap() == before);

    fs::write(bot.database(), "no database at all").unwrap();
    assert_has!(bot.run(&["stats"], "").await.errors, "it is damaged");
}
