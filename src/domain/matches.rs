//! Two games from one start, with sides swapped.

use std::cmp::Ordering;

use super::{
    clock::Clock,
    game::{Ending, Victory},
    ids::{GameId, MatchId, RoomId, TournamentId},
    person::Person,
};
use crate::rules::{Position, RuleSet, Side};

/// Only this many of a pair's matches are rated each day (UTC), so that two friends cannot farm points.
pub const RATED_A_DAY: i64 = 3;

#[derive(Clone, Debug)]
pub struct Match {
    pub id: MatchId,
    pub room: RoomId,
    /// The first is White in the first game.
    pub players: [Person; 2],
    pub rules: RuleSet,
    pub start: Position,
    /// Whether a rematch deals a `fair` start, and not a `shuffle`.
    pub fair: bool,
    pub clock: Clock,
    pub rated: bool,
    pub tie: Option<(TournamentId, usize)>,
    /// The games begun so far.
    pub legs: Vec<Leg>,
    pub result: Option<MatchResult>,
    pub rating_changes: Option<[RatingChange; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub game: GameId,
    pub ending: Option<Ending>,
    pub plies: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchResult {
    /// By the player with this index.
    Won(usize),
    Drawn,
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub rating: i64,
    pub change: i64,
}

/// A game's win, as it counts when each player has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegWin {
    pub player: usize,
    /// Zero for a win by resignation or on time, so that giving up never pays.
    pub plies: usize,
}

impl Match {
    pub fn wins(&self) -> impl Iterator<Item = LegWin> {
        self.legs.iter().enumerate().filter_map(|(index, leg)| match leg.ending? {
            Ending::Won(side, victory) => Some(LegWin {
                player: (index + usize::from(side == Side::Black)) % 2,
                plies: if victory == Victory::Stuck { leg.plies } else { 0 },
            }),
            _ => None,
        })
    }

    pub fn half_points(&self) -> [usize; 2] {
        let is_draw = |leg: &&Leg| matches!(leg.ending, Some(Ending::Repetition | Ending::PlyLimit));
        let mut points = [self.legs.iter().filter(is_draw).count(); 2];
        for win in self.wins() {
            points[win.player] += 2;
        }
        points
    }

    /// The result that the games give, once they give one.
    pub fn decide(&self) -> Option<MatchResult> {
        let endings: Vec<Ending> = self.legs.iter().filter_map(|leg| leg.ending).collect();
        if endings.iter().any(|ending| ending.is_void()) {
            return Some(MatchResult::Void);
        }
        if endings.len() < 2 {
            return None;
        }
        let plies = |player| self.wins().filter(|win| win.player == player).map(|win| win.plies).sum::<usize>();
        let [first, second] = self.half_points();
        Some(match first.cmp(&second).then(plies(1).cmp(&plies(0))) {
            Ordering::Greater => MatchResult::Won(0),
            Ordering::Less => MatchResult::Won(1),
            Ordering::Equal => MatchResult::Drawn,
        })
    }
}
