//! Who wins two games from one start, with sides swapped. Player 0 is White in the first.

use std::cmp::Ordering;

use crate::{
    domain::{
        games::{Ending, Victory},
        ids::GameId,
    },
    rules::Side,
};

#[derive(Clone, Copy, Debug)]
pub struct Scorecard<'a> {
    pub legs: &'a [Leg],
    pub first_mover: Side,
}

#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub game: GameId,
    pub ending: Option<Ending>,
    pub plies: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchResult {
    /// Holds the winner's index among the players.
    Won(usize),
    Drawn,
    Void,
}

/// A won game of a match. If each player wins one, the win in fewer plies takes the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegWin {
    pub player: usize,
    /// Zero for a win by resignation or on time, so that giving up never pays.
    pub plies: usize,
    /// The winner's own moves among those plies.
    pub moves: usize,
}

impl Scorecard<'_> {
    pub fn wins(self) -> impl Iterator<Item = LegWin> {
        self.legs.iter().enumerate().filter_map(move |(index, leg)| {
            let Ending::Won(side, victory) = leg.ending? else { return None };
            let plies = if victory == Victory::Stuck { leg.plies } else { 0 };
            let moves = (plies + usize::from(side == self.first_mover)) / 2;
            Some(LegWin { player: (index + usize::from(side == Side::Black)) % 2, plies, moves })
        })
    }

    pub fn half_points(self) -> [usize; 2] {
        let is_draw = |leg: &&Leg| matches!(leg.ending, Some(Ending::Repetition | Ending::PlyLimit | Ending::Agreed));
        let mut points = [self.legs.iter().filter(is_draw).count(); 2];
        for win in self.wins() {
            points[win.player] += 2;
        }
        points
    }

    /// `None` while there is more to play.
    pub fn decide(self) -> Option<MatchResult> {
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
