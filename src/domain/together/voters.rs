//! How well people voted.

use crate::{
    domain::games::ChatGame,
    rules::Side,
    solver::{KeyMoves, KeyTurn},
};

/// A person's votes in finished games.
#[derive(Clone, Copy, Debug, Default)]
pub struct VoterRecord {
    pub votes: usize,
    pub key_moves: KeyMoves,
}

/// How a chat voted on one key move.
#[derive(Clone, Copy, Debug)]
pub struct KeyVote {
    pub ply: usize,
    pub right: usize,
    pub cast: usize,
}

/// The turn of `side` that decided a finished game: the slip that cost it, or else the key move that it came nearest to
/// missing. `turns` are that side's.
pub fn deciding_turn<'a>(game: &ChatGame, side: Side, turns: &'a [KeyTurn], votes: &[KeyVote]) -> Option<&'a KeyTurn> {
    let costly = game.deciding(turns.iter().filter(|turn| turn.slip.is_some() && game.winner() != Some(side)));
    let percent_right = |turn: &&KeyTurn| {
        votes.iter().find(|vote| vote.ply == turn.ply).map_or(usize::MAX, |vote| 100 * vote.right / vote.cast)
    };
    let found = turns.iter().filter(|turn| turn.slip.is_none() && game.play.outcome().is_some());
    costly.or(found.min_by_key(percent_right))
}
