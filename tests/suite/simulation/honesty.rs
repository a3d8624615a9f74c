//! The four rules of honest results, checked after every step against what people did and were sent.

use std::collections::{HashMap, HashSet};

use lewthwaite::{
    internals::{
        delivery::Millis,
        domain::{
            games::{ChatGame, Ending, Victory},
            ids::GameId,
        },
    },
    rules::Side,
};

use crate::support::world::World;

/// Someone who acted this long before their clock began has just acted.
const JUST_NOW: Millis = 61_000;

/// A match in which both players moved. Its first player is White in its first game, and Black in its second.
const PLAYED: &str = "(SELECT m.id FROM matches m JOIN games g ON g.match_id = m.id GROUP BY m.id
    HAVING max(moves LIKE '% %' OR moves <> '' AND white_id = first_id) AND max(moves LIKE '% %' OR moves <> '' AND white_id = second_id))";

#[derive(Default)]
pub struct Referee {
    last_check: Millis,
    /// The games that were live at the last check.
    live: HashSet<i64>,
    /// For each seat whose clock has yet to start, since when its player must have acted or been notified.
    unwarned: HashMap<(i64, Side), Millis>,
}

impl Referee {
    pub fn from_now(world: &World) -> Self {
        Self { last_check: world.millis(), ..Self::default() }
    }

    /// Call it as the bot stops for so many seconds.
    pub async fn note_interruption(&mut self, world: &World, seconds: i64) {
        let hit = format!("SELECT id FROM games WHERE ended_at IS NULL AND {seconds} > max(15, clock / 20)");
        for id in world.rows(&hit).await {
            self.unwarned.extend(Side::ALL.map(|side| ((id.parse().unwrap(), side), world.millis() + 1)));
        }
    }

    pub async fn check(&mut self, world: &World) {
        let report = format!(
            "SELECT 'live', id, deadline IS NOT NULL FROM games WHERE ended_at IS NULL AND clock IS NOT NULL;
             SELECT 'rated without play', id FROM matches WHERE first_change IS NOT NULL AND id NOT IN {PLAYED};
             SELECT 'a title without play', tournament_id FROM entrants e WHERE champion AND (presence <> 'playing'
                 OR NOT EXISTS (SELECT 1 FROM matches WHERE tournament_id = e.tournament_id
                     AND person_id IN (first_id, second_id) AND id IN {PLAYED}));
             SELECT 'boards that moved', tournament_id FROM matches m JOIN games ON match_id = m.id
                 WHERE tournament_id GROUP BY tournament_id HAVING min(offstage) < max(offstage);
             SELECT 'a round too many', id FROM tournaments JOIN pairings ON tournament_id = id WHERE 1 << round >= 2 * starters"
        );
        let mut live = HashSet::new();
        for row in world.rows(&report).await {
            let ["live", id, is_ticking] = row.split(' ').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let id = id.parse().unwrap();
            if live.insert(id) && !self.live.contains(&id) {
                self.unwarned.extend(Side::ALL.map(|side| ((id, side), self.last_check - JUST_NOW)));
            }
            if is_ticking == "1" && Side::ALL.iter().any(|&side| self.unwarned.contains_key(&(id, side))) {
                self.check_clock(world, &world.game(id).await).await;
            }
        }
        for &id in self.live.difference(&live) {
            if let Some(game) = world.find_game(GameId(id)).await {
                check_ending(world, &game).await;
            }
        }
        (self.live, self.last_check) = (live, world.millis());
    }

    async fn check_clock(&mut self, world: &World, game: &ChatGame) {
        let Some(since) = self.unwarned.remove(&(game.id.0, game.turn())) else { return };
        let account = game.player(game.turn()).person().unwrap().account.as_ref().unwrap().to_string();
        let knows = world.screen.state().last_contact.get(&account).is_some_and(|&at| at >= since);
        assert!(knows || remover(world, game, game.turn()).await.is_some(), "a clock runs unannounced: {game:?}");
    }
}

/// Who removed that player from the group of their seat, or `NULL`. `None` if they are still there.
async fn remover(world: &World, game: &ChatGame, side: Side) -> Option<String> {
    let (person, room) = (game.player(side).person()?.id.0, game.seat(side).room.0);
    let select = format!(
        "SELECT remover_id FROM departures JOIN rooms USING (space_id) WHERE person_id = {person} AND id = {room}"
    );
    world.rows(&select).await.pop()
}

async fn check_ending(world: &World, game: &ChatGame) {
    let mut by_opponent = Vec::new();
    for side in Side::ALL {
        let Some(remover) = remover(world, game, side).await else { continue };
        let is_by_opponent = remover == game.player(!side).person().unwrap().id.0.to_string();
        by_opponent.extend(is_by_opponent.then_some(side));
        let has_escaped = side == game.turn() && game.ending == Some(Ending::Dropped) && !game.play.moves().is_empty();
        let has_paid =
            matches!(game.ending, Some(Ending::Won(winner, Victory::Time | Victory::Absence)) if winner != side);
        assert!(!(has_escaped || is_by_opponent && has_paid), "leaving or removing paid: {game:?}");
    }
    let blames_a_remover = matches!(game.ending, Some(Ending::Voided | Ending::Won(_, Victory::Removal)));
    assert!(!blames_a_remover || !by_opponent.is_empty(), "nobody removed their opponent: {game:?}");
}
