//! Blocks and bars: lists of people who are kept away.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::person::Person;
use crate::domain::ids::{AccountId, ExclusionId, PersonId, RoomId, SpaceId};

pub const LONGEST_LIST: usize = 500;

/// Buttons carry these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Blocks,
    Bars,
}

/// Whose list it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeper {
    Person(PersonId),
    Space(SpaceId),
}

#[derive(Clone, Debug)]
pub enum Excluded {
    Known(Person),
    /// Listed apart from the same person by name, or the list would show who a stranger is.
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

    /// Whether it is that person, under the name that they have in a game with that home. To match a stranger with
    /// someone known would show the blocker who they are.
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
