//! What sets apart a game that a chat plays by vote.

use super::{game::ChatGame, seat::Player};
use crate::{
    domain::ids::{ChatMatchId, RoomId},
    rules::{Move, Side},
};

impl ChatGame {
    pub fn chat_match(&self) -> Option<ChatMatchId> {
        Some(self.voting?.leg?.0)
    }

    /// The side that the chat in `room` votes for.
    pub fn side_voting_in(&self, room: RoomId) -> Option<Side> {
        let votes_there = |&side: &Side| self.seat(side).room == room && matches!(self.player(side), Player::Chat(_));
        [self.turn(), !self.turn()].into_iter().find(votes_there)
    }

    /// Which chat has `side`: 0 for the one that is White in the first game, or else 1.
    pub fn team(&self, side: Side) -> usize {
        let leg = self.voting.and_then(|voting| voting.leg).map_or(0, |(_, leg)| leg);
        (leg + usize::from(side == Side::Black)) % 2
    }

    /// The game as it is shown in `room`, where the chat that plays from there needs no made-up name.
    pub fn seen_from(mut self, room: RoomId) -> Self {
        if let Some(side) = self.side_voting_in(room) {
            self.seat_mut(side).player = Player::Chat(None);
        }
        self
    }

    /// The mover's only move, if they have no choice.
    pub fn forced_move(&self) -> Option<Move> {
        let mut moves = self.play.position().moves(self.play.rules());
        moves.next().filter(|_| moves.next().is_none())
    }
}
