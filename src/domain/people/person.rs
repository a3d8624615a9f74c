use super::{experience::Experience, rating::Rating, wrong_codes::WrongCodes};
use crate::domain::{
    Timestamp,
    ids::{AccountId, LinkKey, PersonId},
};

/// Someone as others see them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// `None` once the person has been erased.
    pub account: Option<AccountId>,
    /// Their Telegram username, where that may be shown to tell them from a namesake.
    pub username: Option<String>,
}

impl Person {
    pub fn is_erased(&self) -> bool {
        self.account.is_none()
    }
}

/// A person with their settings and state that apply in every chat.
#[derive(Clone, Debug)]
pub struct Profile {
    pub person: Person,
    /// Their Telegram username, in lower case.
    pub handle: Option<String>,
    pub key: LinkKey,
    /// Chosen in `/settings`; otherwise their app's language counts.
    pub language: Option<String>,
    /// Whether they get optional notices. They are always told that a game has begun.
    pub reminders: bool,
    /// The name that strangers see. With `hides_name`, they see `alias` instead.
    pub safe_name: String,
    pub alias: String,
    pub hides_name: bool,
    /// Whether their tournament games go to their private chat.
    pub private_seats: bool,
    /// Whether the operator keeps them out of seeks and the open leaderboard.
    pub is_banned: bool,
    pub wrong_codes: WrongCodes,
    pub puzzle_rating: Rating,
    pub experience: Experience,
    /// About when they last used the bot. `None` if others have only named them.
    pub active_at: Option<Timestamp>,
}

impl Profile {
    pub fn name_for_strangers(&self) -> &str {
        if self.hides_name { &self.alias } else { &self.safe_name }
    }
}
