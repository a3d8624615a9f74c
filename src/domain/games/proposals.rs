//! What players propose on a board, and who may answer it.

use super::{
    game::{ChatGame, Ending, Proposal, Victory},
    seat::Prompt,
};
use crate::{domain::Timestamp, rules::Side};

/// Why a proposal, or an answer to one, changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NothingAsked,
    UndoAsked,
    NothingToUndo,
    DrawOffered,
    DrawSpent,
    ComputerPlaysOn,
}

impl ChatGame {
    pub fn resign(&mut self, side: Side) {
        self.end(Ending::Won(!side, Victory::Resignation));
    }

    pub fn propose_resignation(&mut self, side: Side) {
        self.proposal = Some(Proposal::Resign(side));
    }

    pub fn confirm_resignation(&mut self, side: Side) -> Result<(), Objection> {
        if self.proposal != Some(Proposal::Resign(side)) {
            return Err(Objection::NothingAsked);
        }
        self.resign(side);
        Ok(())
    }

    /// The computer agrees at once. If the opponent has already asked for an undo, this agrees to it.
    pub fn propose_undo(&mut self, side: Side, now: Timestamp) -> Result<(), Objection> {
        if let Some(Proposal::Undo(_)) = self.proposal {
            return self.agree_to_undo(side, now);
        }
        self.plies_to_undo(side).ok_or(Objection::NothingToUndo)?;
        match self.computer() {
            Some(_) => self.undo(side, now),
            None => {
                self.proposal = Some(Proposal::Undo(side));
                self.seat_mut(!side).add_prompt(Prompt::Offer);
            }
        }
        Ok(())
    }

    pub fn agree_to_undo(&mut self, side: Side, now: Timestamp) -> Result<(), Objection> {
        match self.proposal {
            Some(Proposal::Undo(asker)) if asker == side => return Err(Objection::UndoAsked),
            Some(Proposal::Undo(asker)) => self.undo(asker, now),
            _ => return Err(Objection::NothingAsked),
        }
        Ok(())
    }

    /// Either side can dismiss an undo request, but only the resigning side can cancel a resignation.
    pub fn dismiss_proposal(&mut self, side: Side) -> Result<(), Objection> {
        let dismissed = self.proposal.take_if(|proposal| *proposal != Proposal::Resign(!side));
        dismissed.map(drop).ok_or(Objection::NothingAsked)
    }

    /// Offers a draw, or takes the one on offer.
    pub fn propose_draw(&mut self, side: Side) -> Result<(), Objection> {
        match self.draw_offer {
            _ if self.is_against_computer() => return Err(Objection::ComputerPlaysOn),
            Some(offerer) if offerer == side => return Err(Objection::DrawOffered),
            Some(_) => self.end(Ending::Agreed),
            None if self.draw_spent == Some(side) => return Err(Objection::DrawSpent),
            None => {
                self.draw_offer = Some(side);
                self.seat_mut(!side).add_prompt(Prompt::Offer);
            }
        }
        Ok(())
    }

    /// Declines the offer, or withdraws it.
    pub fn dismiss_draw(&mut self) -> Result<(), Objection> {
        self.draw_spent = Some(self.draw_offer.take().ok_or(Objection::NothingAsked)?);
        Ok(())
    }

    /// How many plies lead back to before that side's last move, if it has moved.
    pub fn plies_to_undo(&self, side: Side) -> Option<usize> {
        let plies = if self.turn() == side { 2 } else { 1 };
        (self.play.moves().len() >= plies).then_some(plies)
    }

    fn undo(&mut self, side: Side, now: Timestamp) {
        for _ in 0..self.plies_to_undo(side).unwrap_or(0) {
            self.play.undo();
            self.undo_charge();
        }
        self.draw_offer = None;
        self.begin_turn(now);
    }
}
