//! Blocks and bars: lists of people who are kept away.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::person::Person;
use crate::domain::ids::{AccountId, ExclusionId, PersonId, RoomId, SpaceId};

pub const LONGEST_LIST: usize = 500;

/// The variants' names are part of button data, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Blocks,
    Bars,
}

/// The owner of a list: a person for blocks, or a space for bars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeper {
    Person(PersonId),
    Space(SpaceId),
}

#[derive(Clone, Debug)]
pub enum Excluded {
    Known(Person),
    /// Someone met as a stranger. Listed apart from `Known`, or the list would reveal who the stranger is.
    Stranger(Person),
    /// A Telegram username whose owner has not been seen yet.
    Handle(String),
}

#[derive(Clone, Debug)]
pub struct Exclusion {
    pub id: ExclusionId,
    pub who: Excluded,
}

impl Excluded {
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Known(one), Self::Known(other)) | (Self::Stranger(one), Self::Stranger(other)) => one.id == other.id,
            (Self::Handle(one), Self::Handle(other)) => one == other,
            _ => false,
        }
    }

    /// Whether this entry is person `id` as seen in a game at `home`: a stranger in a lobby, and known elsewhere.
    /// Matching across the two would reveal to the blocker who a stranger is.
    pub fn is(&self, id: PersonId, home: RoomId) -> bool {
        self.person().is_some_and(|person| person.id == id) && matches!(self, Self::Stranger(_)) == home.is_lobby()
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Known(person) | Self::Stranger(person) => Some(person),
            Self::Handle(_) => None,
        }
    }
}

/// 24 bits of a hash: enough to know an erased account again, and too few to find it, as hundreds of ids share each.
pub fn trace(account: &AccountId) -> i64 {
    let digest = Sha256::digest(account.as_str());
    u32::from_be_bytes([0, digest[0], digest[1], digest[2]]).into()
}
