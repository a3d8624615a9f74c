//! Nobody loses on time who has not had their whole clock, in true time and with their platform served.

use std::collections::HashMap;

use lewthwaite::internals::delivery::Millis;

use crate::support::world::World;

#[derive(Default)]
pub struct TimeGiven {
    /// By a game's id and moves.
    turns: HashMap<String, Millis>,
    began: Millis,
    waiting: Vec<String>,
}

const TURN: &str = "id || ':' || replace(moves, ' ', ',')";

/// `conversations::blitz_accounts` checks a time for the whole game to the millisecond.
const HAS_NO_FLAG: &str = "coalesce(min(white_millis, black_millis), 1) > 0";

async fn turns_being_served(world: &World) -> Vec<String> {
    let working = world.served.iter().filter(|served| !served.is_down);
    let platforms: Vec<_> = working.map(|served| format!("'{}'", served.platform.name())).collect();
    world
        .rows(&format!("SELECT {TURN} FROM games WHERE ended_at IS NULL AND platform IN ({})", platforms.join(",")))
        .await
}

impl TimeGiven {
    pub async fn before(&mut self, world: &World) {
        (self.began, self.waiting) = (world.millis(), turns_being_served(world).await);
    }

    pub async fn after(&mut self, world: &World) {
        for turn in self.waiting.drain(..) {
            *self.turns.entry(turn).or_default() += world.millis() - self.began;
        }
        for row in world
            .rows(&format!("SELECT {TURN}, clock FROM games WHERE ending = 'time' AND clock AND {HAS_NO_FLAG}"))
            .await
        {
            let (turn, clock) = row.split_once(' ').unwrap();
            let given = self.turns.get(turn).copied().unwrap_or(0);
            // Clocks count whole seconds.
            assert!(
                given + 2000 >= 1000 * clock.parse::<Millis>().unwrap(),
                "{turn} was lost after {given} ms of {clock} s"
            );
        }
    }
}
