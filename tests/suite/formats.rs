//! What a release leaves behind must go on working: buttons, links and databases.

use std::{borrow::Cow, path::Path};

use lewthwaite::internals::{
    chat::{Action, DeepLink},
    domain::DAY,
    store::Store,
};
use sqlx::{ConnectOptions, migrate::Migrator, sqlite::SqliteConnectOptions};

use crate::{
    assert_has,
    support::world::{Setup, World, rows},
};

/// Add to this list, and never change it.
const BUTTONS: &str = r#"
{"run":["daily","09:00 Europe/Madrid"]}
{"k":[999999999,{"g":[9999999999,999,{"m":"right4"}]}]}
{"accept":1}
{"decline":1}
{"inline":[[999999999,"sandwich",499740,4294967295],false]}
{"g":[1,2,"hint"]}
{"g":[1,2,"undo"]}
{"g":[1,2,"resign"]}
{"g":[1,2,"agree"]}
{"g":[1,2,"refuse"]}
{"g":[1,2,"confirm"]}
{"show":1}
{"rematch":1}
{"abort":1}
{"abort_tournament":1}
{"review":1}
{"review_at":[1,200]}
{"play_on":[1,3]}
{"replay":1}
{"analyze":["sandwich",413837994,413837994]}
{"solve":"2027-01-04"}
{"p":[1,2,{"m":"up"}]}
{"p":[1,2,"hint"]}
{"p":[1,2,"next"]}
{"tournament":[1,"join"]}
{"tournament":[1,"leave"]}
{"tournament":[1,"start"]}
{"tournament":[1,"cancel"]}
{"table":["matches","week",0]}
{"table":["puzzles","ever",3]}
{"help":"competing"}
{"lesson":"dominoes"}
{"lesson_move":["sandwich",413837994,"left3"]}
{"settings":"own_language"}
{"set":{"language":"ca"}}
{"set":{"theme":"beach"}}
{"set":{"rules":null}}
{"set":{"start":"b2"}}
{"set":{"clock":"5m"}}
{"set":{"own_language":"es"}}
{"set":{"reminders":false}}
{"privacy":[1,"confirm"]}
{"join":"ABCD2345"}
{"cancel_seek":1}
{"i":[[999999999,23816796661000874,499740,4294967295],false]}
{"g":[1,2,"draw"]}
{"g":[1,2,"no_draw"]}
{"bring":1}
{"g":[1,2,{"x":"a1"}]}
{"x":["sandwich",413837994,"e5"]}
{"w":["sandwich",413837994,413837994,"right4"]}
{"fair_match":1}
{"next_level":1}
{"easier_level":1}
{"set":{"controls":"arrows"}}
{"history":[1,2]}
{"open_table":["week",0]}
{"set":{"hide_name":true}}
{"set":{"private_seats":false}}
{"abort_invitation":1}
{"abort_seek":1}
"abort_which"
{"block":1}
{"list":["blocks",{"page":1}]}
{"list":["bars","choose"]}
{"list":["bars",{"add":1}]}
{"list":["blocks",{"lift":1}]}
{"t":[9223372036854775807,"puzzles","week",65535]}
{"set":{"quiet":true}}
{"set":{"only_here":true}}
{"set":"everywhere"}
{"k":[999999999999,{"tournament":[999999999999,"forfeit"]}]}
{"tournament":[1,"stay"]}
{"tournament":[1,"stop_repeating"]}
{"tournament":[1,"call_off"]}
{"examine":["sandwich-misere",1487579818]}
{"which_rules":["convoy",413837994]}
{"play_from":["convoy",413837994]}
{"s":[{"g":999999999999},200,"puzzle"]}
{"s":[{"s":4503599627370495},200,"play_on"]}
{"e":[{"s":4503599627370495},200,1487579818,"right4"]}
{"share":"analysis_sandwich-misere_1487579818"}
{"day":"2027-01-04"}
{"y":["2027-01-04",9223372036854775807,17]}
{"p":[1,2,"give_up"]}
{"p":[1,2,"resume"]}
{"p":[1,2,{"solution":3}]}
{"p":[1,2,{"why":3}]}
{"tournament":[1,"show"]}
{"tournament":[1,"every_time"]}
{"v":[999999999999,99999999,"right4"]}
{"chat_match":[1,"rematch"]}
{"abort_chat_invitation":1}
{"set":{"together":false}}
{"tournament":[1,{"page":2}]}
{"tournament":[1,{"leaf":2}]}
{"tournament":[1,"own_games"]}
{"tournament":[1,"own_board"]}
{"table":["games","month",0]}
{"settings":"zone"}
{"set":{"zone":"America/Argentina/Buenos_Aires"}}
{"set":{"weekly":true}}
{"rehearsal":24}
{"welcome":true}
{"o":"retry_sandwich_1487579818"}
{"table":["runs","week",0]}
{"settings":"more"}
{"s":[{"s":4503599627370495},200,"more"]}
{"table":["ladder","ever",0]}
{"l":"game_999999999999"}
{"l":"day_2027-01-04_9223372036854775807"}
"#;

#[test]
fn buttons_and_links_keep_their_spelling() {
    for data in BUTTONS.trim().lines() {
        assert_eq!(Action::decode(data).map(|action| action.encode()).as_deref(), Some(data));
    }
    for payload in [
        "puzzle_2027-01-04_123",
        "review_7",
        "learn",
        "practice",
        "privacy",
        "join_ABCD2345",
        "seat_7",
        "games",
        "tournament",
        "welcome",
        "blocks",
        "table_123",
        "stats_123_7",
        "entrant_7",
        "board_7",
        "day_2027-01-04",
        "solution_2027-01-04_123",
        "try_convoy-misere_413837994",
        "missed_7_12",
        "shared_ff12-3",
        "practice_any_hard",
        "ladder",
        "replay_7",
        "run_123",
        "ran",
        "lesson_dominoes",
        "score_12",
        "retry_convoy_413837994",
        "options_7_12",
        "live_ladder",
        "live_invitation_7",
        "live_puzzle_7",
        "live_review_7_12",
        "live_shared_ff12-3",
        "live_watch_999999999999_999999999999_00112233445566778899aabb",
        "play_sandwich_413837994_white_perfect",
    ] {
        assert_eq!(DeepLink::read(payload).unwrap().to_string(), payload);
    }
}

/// Rows as each version of the schema holds them. Those of a later version go on top of the earlier ones.
const SAMPLES: [&str; 17] = [
    "INSERT INTO people VALUES (1, 'telegram', 'id of Ann', 'Ann', 'ann', 11, NULL, 0), (2, 'telegram', 'id of Bob', 'Bob', 'bob', 12, 'en', 0);
     INSERT INTO spaces (id, platform, address, language) VALUES (1, 'telegram', '-1', 'en');
     INSERT INTO rooms VALUES (1, 1, 'telegram', 'group', '-1', 0, 13, 0, NULL);
     INSERT INTO games VALUES (1, 1, 'telegram', 1, 2, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, NULL, NULL, NULL, 0, 0, NULL);
     INSERT INTO posts VALUES (1, 1, 'telegram', 'game', 1, NULL, 2, 0, 1, 0, 0);",
    "UPDATE rooms SET daily_time = '13:00:00', daily_zone = 'Europe/Madrid', daily_due_at = 1799150400;
     INSERT INTO attempts VALUES (1, 1, NULL, '2027-01-04', 'classic', 'wwbww/bwwbb/ww.wb/bbwwb/wbbbb w', 'down left down right right', 5, 2, 0, 4, 1, NULL, 1);",
    "INSERT INTO standings VALUES (1, 1, 1662310894, 290318965, 59999, 1799000000, 1, 0, 0, 1, 1);
     INSERT INTO scores VALUES (1, 'matches', 0, 1, 1662, 1);",
    "INSERT INTO seeks VALUES (1, 2, 1, 'telegram', -1, 'convoy', NULL, 1500, 'open', 1799150400);",
    "UPDATE spaces SET arrows = 1 WHERE id = 1;",
    "INSERT INTO downtimes VALUES (1, 'telegram', 1799000000, 1799000100, 0);",
    "INSERT INTO exclusions VALUES (1, NULL, 1, NULL, 'dee', 0, 1799000000);",
    "INSERT INTO bots VALUES ('telegram', '4242', '@test_bot'); INSERT INTO departures VALUES (2, 1, 0);",
    "INSERT INTO tournaments (id, room_id, platform, organiser_id, system, rules, clock, stage, expires_at)
         VALUES (1, 1, 'telegram', 1, 'swiss', 'convoy', 300, 'finished', 0);
     INSERT INTO entrants VALUES (1, 1, 0, 'playing', 0, 1); INSERT INTO pairings VALUES (1, 0, 1, 0, NULL);",
    "INSERT INTO streak_days VALUES (1, 1, '2027-01-03', 1, 9); INSERT INTO shares VALUES (255, 1, 1);",
    "UPDATE people SET active_at = 1799000000; INSERT INTO puzzle_counts VALUES (1798999800, 2);",
    "UPDATE departures SET remover_id = 1; INSERT INTO records VALUES (1, 1, 'easy', 2, 0, 1);",
"UPDATE people SET rung = 3, best_rung = 21 WHERE id = 1; INSERT INTO members VALUES (2, 1);",
"UPDATE people SET best_run = 7 WHERE id = 1; INSERT INTO runs VALUES (1, 1, 1, 7, 3, 1799000000);",
    "UPDATE rooms SET chat_rung = 5 WHERE id = 1; INSERT INTO voter_records VALUES (1, 1, 9, 3, 4);",
    "INSERT INTO passes VALUES (1, 'digest', 0, 1, 1, 'game_1', 'en', 1799150400); UPDATE games SET white_page_open = 1;",
    "UPDATE tournaments SET clock = 703002;",
];

async fn database_of_version(path: &Path, version: usize) {
    let mut connection = SqliteConnectOptions::new().filename(path).create_if_missing(true).connect().await.unwrap();
    let mut migrator = Migrator::new(Path::new("migrations")).await.unwrap();
    let all = migrator.migrations.to_vec();
    assert_eq!(all.len(), SAMPLES.len(), "a new migration needs sample rows");
    for (count, sample) in (1..=version).zip(SAMPLES) {
        migrator.migrations = Cow::Owned(all[..count].to_vec());
        migrator.run(&mut connection).await.unwrap();
        sqlx::raw_sql(sample).execute(&mut connection).await.unwrap();
    }
    sqlx::Connection::close(connection).await.unwrap();
}

#[tokio::test]
async fn a_database_of_every_version_opens_whole_and_a_game_from_before_clocks_has_none() {
    for version in 1..=SAMPLES.len() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.db");
        database_of_version(&path, version).await;
        let mut world = World::new(Setup { database: Some(&path), ..Setup::default() }).await;
        let board = world.deliver().await;
        assert!(board.contains("Ann slid ⬆️. Bob 🌑 to move") && !board.contains("Deadline"), "{board}");
        let first = world.latest();
        assert_eq!(first.message.is_tapped(), version < 5);
        let stats = world.say("Ann", "/stats").await;
        assert_eq!((stats.contains("1 solved, streak 1"), stats.contains("1662")), (version >= 2, version >= 3));
        assert_eq!(stats.contains("titles: 1"), version >= 9);
        assert_eq!(stats.contains("Best score in a run: 7"), version >= 14);
        assert_eq!(stats.contains("by vote: 3 of 4"), version >= 15);
        assert_has!(stats, if version >= 13 { "rung 3 (best 20 👑)" } else { "rung 1 (best 1)" });
        assert_eq!(world.say("Ann", "/puzzle").await.contains("Group streak: 9 days"), version >= 10);
        assert_eq!(world.say("Dee", "/tournament").await.contains("barred you"), version >= 7);
        if version >= 4 {
            assert_has!(world.say("Cy", "/seek").await, "vs Cy 🌑 · convoy");
            world.say("Cy", "/resign").await;
            world.say("Cy", "/resign").await;
        }
        assert_eq!(world.wait(30 * DAY).await.contains("Puzzle #"), version >= 2);
        assert_has!(world.press_on("Bob", &first, "⬆").await, "Ann ⚪ to move");
    }
}

#[tokio::test]
async fn earlier_titles_games_streaks_and_zones_are_carried_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    database_of_version(&path, 3).await;
    let past = "INSERT INTO tournaments VALUES (1, 1, 'telegram', 1, 'classic', 300, 'finished', 0);
        INSERT INTO entrants VALUES (1, 1, 0), (1, 2, 1);
        INSERT INTO matches VALUES (1, 1, 1, 2, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 0, 300, 1, 1, 1, 'second', 1400, -100, 1600, 100, 0);
        UPDATE games SET ending = 'resignation', winner = 'black', ended_at = 1799060000, match_id = 1;
        INSERT INTO dailies VALUES (1, 1, '2026-12-31'), (2, 1, '2027-01-01'), (3, 1, '2027-01-02'), (4, 1, '2027-01-03');
        INSERT INTO solvers VALUES (1, 1, 1), (2, 1, 0), (3, 1, 1), (4, 2, 1)";
    rows(&path, past).await;
    let mut world = World::new(Setup { database: Some(&path), ..Setup::default() }).await;
    assert_has!(world.say("Bob", "/puzzle").await, "Group streak: 2 days");
    assert_has!(world.say("Bob", "/stats").await, "titles: 1", "Games: 1 won", "vs Ann: 1 won");
    assert!(!world.say("Ann", "/stats").await.contains("titles"));
    world.say("Ann", "/leaderboard").await;
    for label in ["This month", "All games", "This week", "All time"] {
        assert_has!(world.press("Ann", label).await, "1. Bob · 1 out of 1\n2. Ann · 0 out of 1");
    }
    world.say("Admin", "/daily off").await;
    assert_has!(world.say("Ann", "/settings").await, "Time zone: Europe/Madrid");
}

#[tokio::test]
async fn a_damaged_newer_or_foreign_database_is_refused_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let [newer, torn, text, foreign] = ["newer", "torn", "text", "foreign"].map(|name| folder.path().join(name));
    for path in [&newer, &torn] {
        Store::open(path).await.unwrap().close().await;
    }
    rows(&newer, "INSERT INTO _sqlx_migrations VALUES (9999, 'later', CURRENT_TIMESTAMP, 1, x'00', 0)").await;
    let mut bytes = std::fs::read(&torn).unwrap();
    bytes[3 * 4096..12 * 4096].fill(0xAB);
    std::fs::write(&torn, bytes).unwrap();
    std::fs::write(&text, "not a database\n".repeat(100)).unwrap();
    std::fs::write(&foreign, "").unwrap();
    rows(&foreign, "CREATE TABLE recipes (name TEXT)").await;

    for (path, reason) in [(newer, "newer version"), (torn, "damaged"), (text, "damaged"), (foreign, "another program")]
    {
        let before = std::fs::read(&path).unwrap();
        assert_has!(format!("{:#}", Store::open(&path).await.err().unwrap()), reason, "left untouched");
        assert!(std::fs::read(&path).unwrap() == before, "{path:?} was changed");
    }
}
