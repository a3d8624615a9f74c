//! A match: two games from one start, with sides swapped.

use super::{
    scorecard::{Leg, MatchResult, Scorecard},
    standings::Standing,
};
use crate::{
    domain::{
        Timestamp,
        games::{ChatGame, Ending, RunningScore, Victory},
        ids::{MatchId, PersonId, RoomId, TournamentId},
        people::{Person, Score},
        time::Clock,
    },
    rules::{Position, RuleSet, Side},
};

/// Only this many of a pair's matches are rated each day (UTC), so that two friends cannot farm points.
pub const RATED_A_DAY: i64 = 3;

#[derive(Clone, Debug)]
pub struct Match {
    pub id: MatchId,
    pub home: RoomId,
    /// The first player is White in the first game.
    pub players: [Person; 2],
    pub rules: RuleSet,
    pub start: Position,
    /// Whether a rematch deals a `fair` start, and not a `shuffle`.
    pub fair: bool,
    pub clock: Clock,
    pub rated: bool,
    pub tie: Option<(TournamentId, usize)>,
    /// For a match from a seek, the options of the later seeker, as they would be typed.
    pub sought: Option<String>,
    pub legs: Vec<Leg>,
    pub result: Option<MatchResult>,
    pub rating_changes: Option<[RatingChange; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub rating: i64,
    pub change: i64,
}

/// What a rated match does to one player.
#[derive(Clone, Copy, Debug)]
pub struct Reckoning {
    pub standing: Standing,
    pub change: RatingChange,
    /// What to add to the all-time leaderboard, which holds the rating: all of it after a first match, or the change.
    pub table_gain: i64,
    pub half_points: i64,
}

impl MatchResult {
    /// Each player's new standing, from the standings that the two had before the match.
    pub fn reckon(self, before: [Standing; 2], now: Timestamp) -> [Reckoning; 2] {
        [0, 1].map(|player| {
            let (score, half_points) = match self {
                Self::Won(winner) if winner == player => (Score::Win, 2),
                Self::Won(_) => (Score::Loss, 0),
                Self::Drawn | Self::Void => (Score::Draw, 1),
            };
            let own = before[player];
            let standing = own.after(score, before[1 - player].rating, now);
            let rating = standing.rating.rounded();
            let change = RatingChange { rating, change: rating - own.rating.rounded() };
            let table_gain = if own.record.played() == 0 { rating } else { change.change };
            Reckoning { standing, change, table_gain, half_points }
        })
    }
}

impl Match {
    /// Whether an unplayed game is lost, not dropped: game two must not void game one, and a tournament needs a winner.
    pub fn must_be_played(&self) -> bool {
        self.legs.len() > 1 || self.tie.is_some()
    }

    /// Takes the result that the games give, once they give one. White's absence from the first game forfeits both.
    pub fn settle(&mut self) -> Option<MatchResult> {
        let never_came = matches!(self.legs[..], [Leg { plies: 0, ending: Some(Ending::Won(_, Victory::Time)), .. }]);
        let result = if never_came {
            MatchResult::Won(self.scorecard().wins().next()?.player)
        } else {
            self.scorecard().decide()?
        };
        self.result = Some(result);
        self.rated &= self.was_played() && result != MatchResult::Void && !self.is_drawn_by_agreement();
        self.result
    }

    /// Whether both players have made a move, which a rating or a title needs.
    pub fn was_played(&self) -> bool {
        self.has_moved(0) && self.has_moved(1)
    }

    fn has_moved(&self, player: usize) -> bool {
        self.sides_of(player).any(|(side, leg)| leg.plies > usize::from(side != self.start.turn()))
    }

    /// Each game so far, with the side that the player had in it.
    fn sides_of(&self, player: usize) -> impl Iterator<Item = (Side, &Leg)> {
        Side::ALL.into_iter().cycle().skip(player).zip(&self.legs)
    }

    /// The player who let their clock run out and never made a move.
    pub fn absentee(&self) -> Option<&Person> {
        let has_timed_out =
            |player| self.sides_of(player).any(|(side, leg)| leg.ending == Some(Ending::Won(!side, Victory::Time)));
        (0..2).find(|&player| !self.has_moved(player) && has_timed_out(player)).map(|player| &self.players[player])
    }

    pub fn is_behind(&self, person: PersonId) -> bool {
        let (own, points) = (usize::from(self.players[1].id == person), self.scorecard().half_points());
        points[own] < points[1 - own]
    }

    /// An agreed draw makes the match unrated, or two friends could hand each other points without a move.
    pub fn is_drawn_by_agreement(&self) -> bool {
        self.result == Some(MatchResult::Drawn) && self.legs.iter().any(|leg| leg.ending == Some(Ending::Agreed))
    }

    pub fn scorecard(&self) -> Scorecard<'_> {
        Scorecard { legs: &self.legs, first_mover: self.start.turn() }
    }

    /// The running score with this match counted, if it has a result, for the sides as they are in `leg`.
    pub fn running_score(&self, leg: &ChatGame) -> RunningScore {
        let before = leg.earlier_score.unwrap_or_default();
        match self.result {
            Some(MatchResult::Won(winner)) => before.after(leg.side_of(self.players[winner].id)),
            Some(MatchResult::Drawn) => before.after(None),
            Some(MatchResult::Void) | None => before,
        }
    }
}
