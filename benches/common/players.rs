//! Imagined players, who stand in for people against the computer.

use lewthwaite::{
    internals::solver::{Level, Table, best_within, move_values_in},
    rules::{Game, Position, Side},
};
use rand::{Rng, seq::IndexedRandom};

/// Plays a game in which `side` sees every end within `sight` plies, and otherwise moves at random.
pub fn play(table: &Table, start: Position, (side, sight): (Side, u16), level: Level, rng: &mut impl Rng) -> Game {
    let mut game = Game::new(table.rules(), start);
    while let Some(slide) = match game.position().turn() == side {
        true => best_within(sight, &move_values_in(table, &game)).choose(rng).copied(),
        false => level.choose(table, &game, rng),
    } {
        game.play(slide).expect("both choose legal moves");
    }
    game
}
