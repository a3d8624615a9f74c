//! What the benchmarks share. Each of them uses only a part.
#![allow(dead_code)]

pub mod pages;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use lewthwaite::{
    internals::{
        chat::{Action, BoardAction},
        domain::ids::{GameId, Revision},
        store::Store,
    },
    rules::{Game, Move},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sqlx::{
    ConnectOptions, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use crate::support::{discord::Discord, games::long_game, wire::Seen, world::rows};

#[derive(Default)]
pub struct Timings(Vec<Duration>);

impl Timings {
    pub fn add(&mut self, taken: Duration) {
        self.0.push(taken);
    }

    pub async fn time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let began = Instant::now();
        let output = work.await;
        self.add(began.elapsed());
        output
    }

    /// In milliseconds.
    pub fn percentile(&mut self, percent: usize) -> f64 {
        self.0.sort();
        1e3 * self.0[(self.0.len() - 1) * percent / 100].as_secs_f64()
    }
}

/// One-row commits, through the same driver and as durable as the bot's.
pub struct BareCommits(SqliteConnection);

impl BareCommits {
    pub async fn beside(database: &Path) -> Self {
        let options = SqliteConnectOptions::new().filename(database.with_file_name("bare.db")).create_if_missing(true);
        let options = options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
        let mut connection = options.disable_statement_logging().connect().await.unwrap();
        sqlx::query("CREATE TABLE moves (id INTEGER PRIMARY KEY, word TEXT)").execute(&mut connection).await.unwrap();
        Self(connection)
    }

    pub async fn commit(&mut self) {
        sqlx::query("INSERT INTO moves (word) VALUES ('up')").execute(&mut self.0).await.unwrap();
    }
}

/// Live games with a clock, each in a chat of its own, and the moves that they are all to take.
/// Those with an odd number are on Telegram, and the others on Discord.
pub struct Crowd {
    pub script: Game,
    /// How many plies each has had, by its number.
    pub plies: Vec<usize>,
}

/// One game's next move.
pub struct Step {
    pub who: u64,
    pub board: Seen,
    pub slide: Move,
    pub action: Action,
}

impl Crowd {
    pub async fn seed(database: &Path, games: usize, now: i64) -> Self {
        if !database.exists() {
            Store::open(database).await.unwrap().close().await;
        }
        let (start, deadline) = (lewthwaite::rules::Position::CENTRE, now + 86_400);
        let sql = format!(
            "BEGIN;
             CREATE TEMP TABLE n AS WITH RECURSIVE c (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < {games})
                 SELECT i, iif(i % 2, 'telegram', 'discord') AS platform, iif(i % 2, -i, i) AS chat FROM c;
             INSERT INTO people (id, platform, account, name, handle, link_key, seen_at)
                 SELECT p, platform, p, 'Player' || p, iif(i % 2, 'player' || p, NULL), p, {now}
                 FROM (SELECT *, 2 * i AS p FROM n UNION ALL SELECT *, 2 * i + 1 FROM n);
             INSERT INTO spaces (id, platform, address, language) SELECT i, platform, chat, 'en' FROM n;
             INSERT INTO rooms (id, space_id, platform, kind, channel, topic, link_key) SELECT i, i, platform, 'group', chat, 0, i FROM n;
             INSERT INTO games (id, room_id, platform, white_id, black_id, rules, start, moves, revision, started_at, clock, deadline, wake_at)
                 SELECT i, i, platform, 2 * i, 2 * i + 1, 'sandwich', '{start}', '', 1, {now}, 86400, {deadline}, {deadline} FROM n;
             INSERT INTO posts (room_id, platform, kind, subject_id, message, revision, repost_revision, urgent)
                 SELECT i, platform, 'game', i, 1000000000 + i, 1, 0, 0 FROM n;
             COMMIT"
        );
        rows(database, &sql).await;
        Self { script: long_game(199, &mut ChaCha8Rng::seed_from_u64(1)), plies: vec![0; games + 1] }
    }

    /// Otherwise the bot finds at its login that they have all removed it.
    pub fn add_servers(&self, discord: &Discord) {
        discord.inner().servers.extend((2..self.plies.len() as i64).step_by(2));
    }

    pub fn advance(&mut self, game: usize) -> Step {
        let (ply, id) = (self.plies[game], game as i64);
        self.plies[game] += 1;
        let (slide, chat) = (self.script.moves()[ply], if game % 2 == 1 { -id } else { id });
        let action = Action::Board(GameId(id), Revision(1 + ply as i64), BoardAction::Move(slide));
        let board = Seen { chat, id: (1_000_000_000 + id).to_string(), ..Seen::default() };
        Step { who: (2 * game + ply % 2) as u64, board, slide, action }
    }

    /// Fails unless the database holds exactly the moves that were made.
    pub async fn assert_stored(&self, database: &Path) {
        let stored = rows(database, "SELECT sum(revision - 1) FROM games WHERE match_id IS NULL").await;
        assert_eq!(stored, [self.plies.iter().sum::<usize>().to_string()], "moves were refused or lost");
    }
}
