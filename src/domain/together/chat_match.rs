//! A match between two chats, from its invitation on.

use crate::{
    domain::{
        Timestamp,
        competition::{Leg, MatchResult, Scorecard},
        games::{ChatGame, Code, InvitationState, RunningScore},
        ids::{ChatMatchId, GameId, RoomId},
        time::VoteClock,
    },
    rules::{RuleSet, Side},
};

#[derive(Clone, Debug)]
pub struct ChatMatch {
    pub id: ChatMatchId,
    pub inviter: RoomId,
    /// `None` until some chat takes the code. The invitee is White in the first game, since its people are there.
    pub invitee: Option<RoomId>,
    pub code: Option<Code>,
    pub rematch_of: Option<ChatMatchId>,
    pub rules: RuleSet,
    pub clock: VoteClock,
    pub state: InvitationState,
    pub expires_at: Timestamp,
    pub legs: Vec<Leg>,
}

impl ChatMatch {
    pub fn rooms(&self) -> impl Iterator<Item = RoomId> {
        self.invitee.into_iter().chain([self.inviter])
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.state == InvitationState::Open && now < self.expires_at
    }

    /// Its start is always dealt, with White to move.
    pub fn scorecard(&self) -> Scorecard<'_> {
        Scorecard { legs: &self.legs, first_mover: Side::White }
    }

    /// The team that has won because the other resigned or stopped voting, which ends the match at once.
    pub fn winner_by_forfeit(&self) -> Option<usize> {
        self.scorecard().wins().find(|win| win.plies == 0).map(|win| win.player)
    }

    pub fn result(&self) -> Option<MatchResult> {
        self.winner_by_forfeit().map(MatchResult::Won).or(self.scorecard().decide())
    }

    /// Whether the match is over, and this was its last game.
    pub fn ends_with(&self, game: GameId) -> bool {
        self.result().is_some() && self.legs.last().is_some_and(|last| last.game == game)
    }

    /// The two chats' score in matches, with this one counted if it is over, for the sides as they are in `leg`.
    pub fn running_score(&self, leg: &ChatGame) -> RunningScore {
        let before = leg.earlier_score.unwrap_or_default();
        match self.result() {
            Some(MatchResult::Won(team)) => before.after(Side::ALL.into_iter().find(|&side| leg.team(side) == team)),
            Some(MatchResult::Drawn) => before.after(None),
            Some(MatchResult::Void) | None => before,
        }
    }
}
