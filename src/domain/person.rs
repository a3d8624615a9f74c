use super::{
    ids::{LinkKey, PersonId},
    rating::Rating,
};

/// Someone as others see them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// The platform's id for them, until they are erased.
    pub account: Option<String>,
}

impl Person {
    pub fn is_erased(&self) -> bool {
        self.account.is_none()
    }
}

/// A person with what is theirs across chats.
#[derive(Clone, Debug)]
pub struct Profile {
    pub person: Person,
    /// Their Telegram username, in lower case.
    pub handle: Option<String>,
    pub key: LinkKey,
    /// Chosen in `/settings`; otherwise their app's language counts.
    pub language: Option<String>,
    pub reminders: bool,
    pub puzzle_rating: Rating,
}
