//! The steps of `/learn`. All of a learner's state travels in the buttons.

use serde::{Deserialize, Serialize};

use super::dominoes;
use crate::rules::{Move, Position, RuleSet, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Slide,
    Trap,
    Colours,
    Dominoes,
    Centre,
    Elsewhere,
    Corner,
    Convoy,
    Sandwich,
    Misere,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Read,
    /// Look at the domino cover around this hole.
    Study(Square),
    AnyMove,
    Trap,
    /// Beat the perfect player as Black, from the chequered start with this hole.
    Win(Square),
    SlideSeveral,
    /// Leave the other side only replies after which the learner is stuck.
    GetStuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// How to move and how to win. Its last screen is the learner's win.
    Basics,
    Secret,
    OtherRules,
}

const CORNER: Square = Square::new(0, 0).unwrap();

impl Step {
    pub const ALL: [Self; 11] = [
        Self::Slide,
        Self::Trap,
        Self::Colours,
        Self::Dominoes,
        Self::Centre,
        Self::Elsewhere,
        Self::Corner,
        Self::Convoy,
        Self::Sandwich,
        Self::Misere,
        Self::Done,
    ];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn chapter(self) -> Chapter {
        match self {
            Self::Slide | Self::Trap => Chapter::Basics,
            Self::Colours | Self::Dominoes | Self::Centre | Self::Elsewhere | Self::Corner => Chapter::Secret,
            Self::Convoy | Self::Sandwich | Self::Misere | Self::Done => Chapter::OtherRules,
        }
    }

    pub fn rules(self) -> RuleSet {
        match self {
            Self::Convoy => RuleSet::Convoy,
            Self::Sandwich => RuleSet::Sandwich,
            Self::Misere => RuleSet::ClassicMisere,
            _ => RuleSet::Classic,
        }
    }

    pub fn task(self) -> Task {
        match self {
            Self::Slide => Task::AnyMove,
            Self::Trap => Task::Trap,
            Self::Colours | Self::Done => Task::Read,
            Self::Dominoes => Task::Study(Square::CENTRE),
            Self::Centre => Task::Win(Square::CENTRE),
            Self::Elsewhere => Task::Study(CORNER),
            Self::Corner => Task::Win(CORNER),
            Self::Convoy | Self::Sandwich => Task::SlideSeveral,
            Self::Misere => Task::GetStuck,
        }
    }

    pub fn position(self) -> Position {
        let written = match self {
            Self::Trap => "bwbbw/wwwbb/b.wbw/bwbwb/wbwbw w",
            Self::Convoy => "bwbwb/wbwbw/.wwwb/bbwbw/bwbwb w",
            Self::Sandwich => "bwbwb/bbwbw/.wbww/bbwbw/bwbww w",
            Self::Misere => "bw.bw/bwwwb/wbwbb/bwbww/wbwbb w",
            Self::Elsewhere | Self::Corner => return Position::chequered(CORNER).unwrap_or(Position::CENTRE),
            _ => return Position::CENTRE,
        };
        written.parse().unwrap_or(Position::CENTRE)
    }

    /// Whether `position` can arise in this step. Forged buttons could otherwise ask the solver about any position.
    pub fn reaches(self, position: Position) -> bool {
        // In `classic`, a square that has been filled never changes again.
        fn leads_to(from: Position, to: Position) -> bool {
            let fills_alike = |next: &Position| next.at(from.hole()) == to.at(from.hole());
            from == to || from.successors(RuleSet::Classic).any(|(_, next)| fills_alike(&next) && leads_to(next, to))
        }
        if matches!(self.task(), Task::Win(_)) {
            leads_to(self.position(), position)
        } else {
            position == self.position()
        }
    }

    /// Whether the side to move has a move, and each leaves the other side stuck.
    pub fn must_trap(self, position: Position) -> bool {
        !position.is_stuck() && position.successors(self.rules()).all(|(_, next)| next.is_stuck())
    }

    /// In a `Task::Win` step, the move that slides the other half of the hole's domino.
    pub fn other_half(self, position: Position) -> Option<Move> {
        let Task::Win(hole) = self.task() else { return None };
        let slide = position.move_from(dominoes::partner(hole, position.hole())?)?;
        position.play(self.rules(), slide).map(|_| slide)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_exercise_has_a_right_and_a_wrong_answer() {
        let answers = |step: Step| step.position().successors(step.rules());
        assert_eq!(answers(Step::Trap).filter(|(_, next)| next.is_stuck()).count(), 1);
        assert!(answers(Step::Trap).count() > 1);
        let gets_stuck: Vec<_> = answers(Step::Misere).map(|(_, next)| Step::Misere.must_trap(next)).collect();
        assert_eq!(gets_stuck, [false, true]);
        for step in [Step::Convoy, Step::Sandwich] {
            assert!(answers(step).any(|(slide, _)| slide.count() > 1), "{step:?}");
        }
        assert!(Step::Sandwich.position().moves(RuleSet::Convoy).all(|slide| slide.count() == 1));
    }
}
