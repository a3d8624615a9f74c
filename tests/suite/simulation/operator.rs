//! What the operator and their machine do to the bot.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
};

use lewthwaite::{
    internals::{
        app::{Adoption, AnotherBot},
        domain::{
            DAY, HOUR,
            competition::Period,
            ids::{AccountId, GameId},
            time::Zone,
            upkeep::Bot,
        },
    },
    rules::Move,
};
use rand::{Rng, seq::IndexedRandom};

use crate::support::world::{MONDAY_NOON, World};

type Accepted = HashMap<GameId, Vec<Move>>;

const ON_BUTTONS: [&str; 8] =
    ["games", "chat_matches", "invitations", "seeks", "tournaments", "attempts", "people", "exclusions"];

#[derive(Default)]
pub struct Operator {
    /// By how much the clock is wrong.
    pub skew: i64,
    backup: Option<(PathBuf, Accepted)>,
    /// The rows that restoring has undone.
    lost: HashSet<String>,
}

async fn ids(world: &World, tables: &[&str]) -> HashSet<String> {
    let selects: Vec<_> = tables.iter().map(|table| format!("SELECT '{table}', id FROM {table}")).collect();
    world.rows(&selects.join(" UNION ALL ")).await.into_iter().collect()
}

impl Operator {
    /// Wrong if it is right, and right if it is wrong; while the bot runs, or between two runs.
    pub async fn set_the_clock(&mut self, world: &mut World, random: &mut impl Rng) {
        let size = [45, HOUR, 2 * DAY, 365 * DAY].choose(random).unwrap() * [1, -1].choose(random).unwrap();
        let step = if self.skew == 0 { size } else { -self.skew };
        self.skew += step;
        if random.random_ratio(1, 4) {
            world.jump(step, 0).await;
            world.restart_after(0).await;
        } else {
            world.jump(step, random.random_range(1..15)).await;
        }
    }

    /// Returns whether it restored.
    pub async fn back_up_or_restore(&mut self, world: &mut World, accepted: &mut Accepted) -> bool {
        let Some((backup, accepted_by_then)) = self.backup.take() else {
            self.backup = Some((world.back_up().await, accepted.clone()));
            return false;
        };
        self.check_ids(world).await;
        let before = ids(world, &ON_BUTTONS).await;
        world.restore(&backup).await;
        self.lost.extend(before.difference(&ids(world, &ON_BUTTONS).await).cloned());
        *accepted = accepted_by_then;
        true
    }

    pub async fn check_ids(&self, world: &World) {
        assert_eq!(ids(world, &ON_BUTTONS).await.intersection(&self.lost).next(), None, "an id was given out twice");
    }

    /// Whatever the clock says, nothing here is old enough to go.
    pub async fn prune(&self, world: &mut World) {
        if world.millis() / 1000 > MONDAY_NOON + 30 * DAY {
            return;
        }
        let tables = ["games", "matches", "rooms", "spaces", "people"];
        let schedules = "SELECT id FROM rooms WHERE daily_time IS NOT NULL";
        let [week, month] = [Period::Week, Period::Month]
            .map(|period| period.number_at(world.millis() / 1000 - self.skew - 7 * DAY, &Zone::utc()));
        let scores = format!(
            "SELECT count(*) FROM scores WHERE period = 0 OR period BETWEEN {week} AND 9999 OR period >= {month}"
        );
        let before = (ids(world, &tables).await, world.rows(schedules).await, world.rows(&scores).await);
        world.prune().await;
        assert_eq!(before.0.difference(&ids(world, &tables).await).next(), None, "it was deleted early");
        assert_eq!((world.rows(schedules).await, world.rows(&scores).await), (before.1, before.2));
    }
}

pub async fn try_a_wrong_token(world: &World) {
    let bot = |id: u32| Bot { account: AccountId::new(id), name: format!("bot {id}") };
    let state = "SELECT account FROM bots UNION ALL SELECT total(revision) FROM posts UNION ALL SELECT total(deadline) FROM games";
    for served in &world.served {
        served.app.recognise(served.platform, &bot(1), Adoption::Refused).await.unwrap();
        let before = world.rows(state).await;
        assert!(
            served.app.recognise(served.platform, &bot(2), Adoption::Refused).await.unwrap_err().is::<AnotherBot>()
        );
        assert_eq!(world.rows(state).await, before);
    }
}
