//! Looking for a match with anyone.

use super::{
    LIFETIME,
    invitation::{Format, InvitationState, Terms},
};
use crate::{
    domain::{
        MINUTE, Timestamp,
        ids::{RoomId, SeekId},
        people::Person,
        time::Clock,
    },
    rules::{RuleSet, Start},
};

#[derive(Clone, Debug)]
pub struct Seek {
    pub id: SeekId,
    pub seeker: Person,
    pub room: RoomId,
    pub lobby: RoomId,
    pub wish: Wish,
    pub state: InvitationState,
    pub expires_at: Timestamp,
    /// Whether it is passed over until its owner's quick game has ended.
    pub is_held: bool,
}

/// A seek for a clock for the whole game lapses this soon, since its owner must be there when the match begins.
const BRIEF_LIFETIME: i64 = 10 * MINUTE;

/// The options of a seek. `None` accepts any value, other than a clock for the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wish {
    pub rules: Option<RuleSet>,
    pub clock: Option<Clock>,
}

impl Wish {
    /// The terms of a match between two compatible wishes. What neither names takes a match's default.
    pub fn terms_with(self, other: Self) -> Terms {
        Terms {
            format: Format::Match,
            rules: self.rules.or(other.rules).unwrap_or(RuleSet::Convoy),
            start: Start::Shuffle,
            side: None,
            clock: self.clock.or(other.clock).unwrap_or(Clock::DAY),
        }
    }

    pub fn is_for_whole_game(self) -> bool {
        self.clock.and_then(Clock::whole_game).is_some()
    }

    /// For how many seconds a seek with this wish stays open.
    pub fn lifetime(self) -> i64 {
        if self.is_for_whole_game() { BRIEF_LIFETIME } else { LIFETIME }
    }

    /// The wish as typed options.
    pub fn words(self) -> String {
        let words = [self.rules.map(|rules| rules.to_string()), self.clock.map(|clock| clock.to_string())];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
